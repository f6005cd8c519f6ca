"""The shell script that is process 1 of each pod, and the note that it leaves.

Kubernetes gives times in whole seconds, does not say whether a program exited before or after the
signal, and signals only process 1. The script makes up for all three.
"""

import re
from dataclasses import dataclass

from aliquot.runtimes.containers import PRELUDE, START_CHECKS

_NOTE = "/dev/termination-log"

SCRIPT = f"""\
exec 2>&1
fail() {{ printf 'failed %s\\n' "$1" >>{_NOTE}; printf '%s\\n' "$1"; exit 127; }}
{PRELUDE}{START_CHECKS}\
[ -w "$HOME" ] || echo "aliquot: your home volume cannot be written to."
df -Pk "$HOME" 2>/dev/null | grep -Eqs ' 0 +[0-9]+%' &&
  echo "aliquot: your home volume is full: delete files, or grow it."
read -r aliquot_began aliquot_idle </proc/uptime
[ -s {_NOTE} ] && exit 143
{{ (exec "$@" 2>&1); }} 2>/dev/null
aliquot_code=$?
if [ -s {_NOTE} ]; then
  while grep -qs '^PPid:.1$' /proc/[0-9]*/status; do sleep 0.1; done
fi
read -r aliquot_ended aliquot_idle </proc/uptime
grep -qs '^oom_kill [1-9]' /sys/fs/cgroup/memory.events /sys/fs/cgroup/memory/memory.oom_control &&
  echo out_of_memory >>{_NOTE}
echo "ran $aliquot_began $aliquot_ended" >>{_NOTE}
exit $aliquot_code
"""
"""Runs "$@" in the foreground, since a background job would ignore Ctrl-C for good. After a signal
it waits for orphans, such as a trainer that is saving while its launcher has gone."""

STOP_HOOK = f"echo signalled >>{_NOTE}; kill -TERM -1; kill -CONT -1; exit 0"


@dataclass(frozen=True)
class Note:
    """The session could write this itself, so it only refines what the kubelet has seen."""

    signalled: bool
    failure: str | None
    out_of_memory: bool
    ran_ms: int | None


def read_note(text: str) -> Note:
    ran = re.search(r"^ran (\d{1,12})\.(\d\d) (\d{1,12})\.(\d\d)$", text, re.MULTILINE)
    failure = re.match(r"failed (.{1,500})", text)
    return Note(
        signalled=text.startswith("signalled"),
        failure=failure[1] if failure else None,
        out_of_memory="out_of_memory" in text.splitlines(),
        ran_ms=(int(ran[3] + ran[4]) - int(ran[1] + ran[2])) * 10 if ran else None,
    )
