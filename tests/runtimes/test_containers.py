"""The shell text that starts a container's command, run here without a container."""

import shlex
import subprocess
import sys
from pathlib import Path

from aliquot.runtimes.containers import PRELUDE, START_CHECKS, command_of
from tests.support.runs import a_run

READ_SETTING = """
from jupyterlab_server.settings_utils import _get_overrides
print(_get_overrides("")[0]["@jupyterlab/apputils-extension:notification"]["fetchNews"])
"""


def test_jupyterlab_in_a_container_does_not_ask_whether_to_fetch_news(tmp_path):
    script = f"{PRELUDE}{START_CHECKS}exec python3 -c {shlex.quote(READ_SETTING)}"
    notebook = a_run().model_copy(update={"command": None})
    env = {
        "PATH": f"{Path(sys.executable).parent}:/usr/bin:/bin",
        "HOME": tmp_path,
        "ALIQUOT_WORKDIR": tmp_path,
        "JUPYTER_RUNTIME_DIR": tmp_path / "jupyter",
    }
    said = subprocess.check_output(["sh", "-c", script, "sh", *command_of(notebook)], env=env)
    assert said == b"false\n"
