"""`aliquot up --demo`: a simulated installation with something to look at, made through the API."""

import contextlib
import sys
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from aliquot.client import Client, Credentials, Session
from aliquot.client.discovery import xdg_dir
from aliquot.model.api.people import GroupRole
from aliquot.model.errors import ConflictError

RUNTIME = {
    "simulate_gpus": "4xA100:80GiB,4xA100:80GiB,2xH100:80GiB,4xL4:24GiB,4xL4:24GiB",
    "simulate_nodes": True,
    "node_cpu": "64",
    "node_memory": "512GiB",
    "trust_users": True,
}

_RATES = {"L4": "0.5", "A100": "2", "H100": "4"}
_VISION, _LANGUAGE = "university/vision", "university/language"
_COURSE, _PRODUCT = "university/ml-course", "company/product"
_PATIENCE = "60s"

# A simulated card is as busy as its session keeps a CPU, so all of these together stay small.
_WORK = """\
import itertools, math, os, sys, time
os.nice(19)
for step in itertools.count(1):
    busy = float(sys.argv[1]) / 100 * (1 + math.sin(step / 20) / 3)
    until = time.process_time() + busy
    while time.process_time() < until:
        pass
    time.sleep(1 - busy)
    if step % 10 == 1:
        print(f"simulated step {step}", flush=True)
"""


class _Person(NamedTuple):
    group: str
    funds: int | None
    is_group_admin: bool = False


_PEOPLE = {
    "lead-1": _Person(_VISION, 2000, is_group_admin=True),
    "researcher-1": _Person(_VISION, 800),
    "researcher-2": _Person(_LANGUAGE, 1200),
    "teacher-1": _Person(_COURSE, 100, is_group_admin=True),
    "student-1": _Person(_COURSE, 20),
    "student-2": _Person(_COURSE, 20),
    "student-3": _Person(_COURSE, None),
    "engineer-1": _Person(_PRODUCT, 1500, is_group_admin=True),
}
_ADMIN = "admin"


class _Work(NamedTuple):
    owner: str
    name: str
    state: str
    """Where it is meant to come to rest."""
    offering: str
    preset: str
    command: Sequence[str] | None
    """None for JupyterLab."""
    is_job: bool = False
    gpus: int | None = None
    volumes: Sequence[str] = ()


def _busy(percent: float) -> list[str]:
    return [sys.executable, "-I", "-S", "-c", _WORK, str(percent)]


_IDLE = ["sleep", "86400"]
_PREPARE = ["sh", "-c", "mkdir -p data/tables && seq 1000 > data/tables/numbers.csv && ls -R data"]
_FAIL = ["sh", "-c", "echo 'This job fails on purpose.' >&2; exit 3"]

# In order: those that are to wait come after what they wait for.
_SESSIONS = (
    _Work(_ADMIN, "prepare-data", "terminated", "L4", "S", _PREPARE, True, volumes=["data"]),
    _Work(_ADMIN, "broken-job", "terminated", "L4", "S", _FAIL, True),
    _Work(_ADMIN, "draft", "paused", "L4", "M", None),
    _Work(_ADMIN, "explore", "running", "A100", "M", None, volumes=["data"]),
    _Work(_ADMIN, "train-small", "running", "A100", "M", _busy(4), True),
    _Work("lead-1", "train-large", "running", "A100", "exclusive", _busy(6), True, gpus=2),
    _Work("researcher-1", "segmentation", "running", "A100", "XL", _busy(3)),
    _Work("researcher-1", "left-open", "running", "A100", "L", _IDLE),
    _Work("researcher-2", "tokenizer", "running", "A100", "L", _busy(2), True),
    _Work("researcher-2", "evaluate", "running", "L4", "XL", _busy(1)),
    _Work("student-1", "homework-1", "running", "L4", "S", _busy(5)),
    _Work("student-2", "homework-1", "running", "L4", "M", _IDLE),
    _Work("engineer-1", "fine-tune", "running", "H100", "exclusive", _busy(4), True),
    _Work("engineer-1", "benchmark", "running", "H100", "XL", _IDLE),
    _Work("engineer-1", "fine-tune-next", "queued", "H100", "exclusive", _IDLE, True),
    _Work("student-1", "homework-2", "queued", "L4", "S", _IDLE),
    _Work("student-3", "homework-1", "queued", "L4", "S", _IDLE),
)


def default_data_dir() -> Path:
    return xdg_dir("XDG_DATA_HOME", ".local/share").with_name("aliquot-demo")


def fill(admin: Client, is_ending: Callable[[], bool]) -> None:
    """Adds what is missing, and resumes what the last end paused."""
    if _email(next(reversed(_PEOPLE))) not in {user.email for user in admin.users.list()}:
        _set_up_platform(admin)
    known = {(s.owner, s.name): s for s in admin.sessions.list(all_users=True, terminated=True)}
    with contextlib.ExitStack() as held:
        clients = {name: held.enter_context(_acting_as(admin, name)) for name in _PEOPLE}
        clients[_ADMIN] = admin
        emails = {name: client.me().email for name, client in clients.items()}
        started = []
        for work in _SESSIONS:
            if is_ending():
                return
            client, before = clients[work.owner], known.get((emails[work.owner], work.name))
            if before is None:
                session = _start(client, work)
            elif before.state == "paused" != work.state:
                session = client.sessions.resume(before)
            else:
                continue
            if work.state != "queued":
                # Admitted before the next is asked for, so that the right ones are left to wait.
                watched = client.sessions.watch(session, timeout=_PATIENCE)
                next(now for now in watched if now.state != "queued" or _cannot_start(now))
                started.append((work, session))
    for work, session in started:
        if not _cannot_start(admin.sessions.get(session)):
            until = "terminated" if work.state == "terminated" else "running"
            admin.sessions.wait(session, until, timeout=_PATIENCE)
        if work.state == "paused":
            admin.sessions.pause(session)


def _cannot_start(session: Session) -> bool:
    return session.wait is not None and session.wait.reason != "behind_others"


def _email(name: str) -> str:
    return f"{name}@example.org"


def _set_up_platform(admin: Client) -> None:
    """The people come last, so that a start which was cut short does all of this again."""
    repeated = contextlib.suppress(ConflictError)
    for offering, rate in _RATES.items():
        admin.offerings.update(offering, rate=rate)
    for organization in ("university", "company"):
        with repeated:
            admin.organizations.create(organization)
            admin.credits.allocate(5000, organization)
    for group in (_VISION, _LANGUAGE, _COURSE, _PRODUCT):
        with repeated:
            admin.groups.create(group)
            admin.credits.allocate(500, group)
    with repeated:
        admin.node_pools.create("company-only")
    for node in admin.nodes.list():
        if node.cards[0].offering == "H100":
            admin.nodes.update(node.id, pool="company-only")
    admin.nodes.cordon(admin.nodes.list()[-1].id, note="To show a cordoned node")
    admin.policies.set("global", max_runtime="8h")
    admin.policies.set("company", node_pools=["company-only"])
    admin.policies.set("university", total_vram="640GiB", max_sessions=4)
    admin.policies.set(_COURSE, max_sessions=1, max_vram="12GiB", idle_timeout="2h")
    for name, person in _PEOPLE.items():
        role: GroupRole = "admin" if person.is_group_admin else "member"
        with repeated:
            admin.users.create(_email(name), group=person.group, role=role, credits=person.funds)


@contextlib.contextmanager
def _acting_as(admin: Client, name: str) -> Iterator[Client]:
    key = admin.keys.create(user=_email(name), name="demo", expires_in="10m")
    try:
        with Client(Credentials(admin.url, key.key)) as client:
            yield client
    finally:
        admin.keys.revoke(key.id)


def _start(client: Client, work: _Work) -> Session:
    for name in work.volumes:
        with contextlib.suppress(ConflictError):
            client.volumes.create(name, "20GiB")
    submit: Callable[..., Session] = client.sessions.run if work.is_job else client.sessions.start
    return submit(
        work.command,
        name=work.name,
        offering=work.offering,
        preset=work.preset,
        gpus=work.gpus,
        volumes=work.volumes,
    )
