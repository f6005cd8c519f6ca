"""Builds an installation with every kind of object, and records it for later releases to open."""

import gzip
import lzma
import os
import re
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from unittest.mock import patch

from aliquot.client.credentials import SavedLogin, save_login
from aliquot.local.backing_up import back_up
from aliquot.local.certificates import Authority
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.model.files import write_private
from aliquot.runtimes.process.supervisor.records import PLAN, read_status
from aliquot.server.db.leadership import ReplicaRow
from tests.releases.answers import ask_everything
from tests.releases.furnishing import TEAM, furnish
from tests.releases.opened import operating, reopened
from tests.releases.stored import BACKUP, FILES, pack
from tests.support.waiting import wait_until
from tests.support.world import ADMIN_KEY, URL, World

_TABLES = "SELECT name FROM sqlite_master WHERE type = 'table'"
_RESUMED = 'echo "$(cat data/result) $TOKEN" >> data/starts; exec sleep 600'
_UNHEARD = "until [ -e data/go ]; do sleep 0.02; done; echo done; exit 3"


def record_installation(release: Path) -> None:
    folder = release / "installation"
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name).resolve()
        data = scratch / "data"
        with World(data) as world:
            furnish(world)
            facts = _use_its_own_machine(world, scratch)
            with world.server.database.write() as tx:  # only servers on PostgreSQL leave one
                tx.add(ReplicaRow(id="srv-000000000000", beat=1))
        _tidy(data)
        require_no_empty_table(data)

        copy = shutil.copytree(data, scratch / "copy")
        with reopened(copy, None, facts["now"]) as world:
            facts["answers"] = ask_everything(world, facts["keys"])
        folder.mkdir(parents=True, exist_ok=True)
        pack(scratch, facts, folder)
        back_up(folder / BACKUP, data, None, print, volumes=True, clock=lambda: facts["now"])
        require_no_path(
            folder, [scratch, Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2]]
        )


def require_no_empty_table(data: Path) -> None:
    empty = []
    for file in data.glob("*.db"):
        with closing(sqlite3.connect(file)) as db:
            for (table,) in db.execute(_TABLES).fetchall():
                if not db.execute(f'SELECT 1 FROM "{table}"').fetchone():
                    empty.append(table)
    assert not empty, f"No row in {', '.join(empty)}: make one in tests/releases/furnishing.py"


def require_no_path(folder: Path, paths: list[Path]) -> None:
    for file in folder.iterdir():
        unpacked = {BACKUP: gzip.decompress, FILES: lzma.decompress}.get(file.name, bytes)
        content = unpacked(file.read_bytes())
        found = [str(path) for path in paths if _names(content, path)]
        assert not found, f"{file.name} names {', '.join(found)}"


def _names(content: bytes, path: Path) -> bool:
    """Whole, since a system's Python is in `/usr`, and a user's address has `/usr-`."""
    return bool(re.search(re.escape(bytes(path)) + rb"(?![\w-])", content))


def _use_its_own_machine(world, scratch):
    """Leaves a paused session, and a job whose end its operator has yet to hear of."""
    data, password = world.settings.data_dir, "the password of the release"
    write_private(data / "admin.key", f"{ADMIN_KEY}\n")
    DataDirectory(data).remember(Remembered(port=8700, simulate_gpus="1xT4:16GiB"))
    authority = Authority(data / "tls", datetime.now(UTC))
    owner = world.user("grace", TEAM)
    owner.change_password(password)
    owner.secrets.set("TOKEN", "sealed-é")
    with patch.dict(os.environ, XDG_CONFIG_HOME=str(scratch / "config")):
        save_login(SavedLogin(url=URL, key=owner.credentials.key, ca=authority.pem.decode()))

    with operating(world, world.server.join_token("local")) as until:
        until(lambda: all(cluster.state == "ready" for cluster in world.admin.clusters.list()))
        volume = owner.volumes.create("data", "1GiB", cluster="local")
        files = data / "cluster/volumes" / volume.id
        until(files.exists)
        (files / "result").write_text("42")
        (files / "latest").symlink_to("result")
        where = {"preset": "S", "cluster": "local", "volumes": ["data"]}
        paused = owner.sessions.start(command=["sh", "-c", _RESUMED], secrets=["TOKEN"], **where)
        job = owner.sessions.run(["sh", "-c", _UNHEARD], **where)
        until(lambda: (files / "starts").exists() and owner.sessions.get(job).state == "running")
        owner.sessions.pause(paused)
        until(lambda: len(list((data / "cluster/runs").iterdir())) == 1)
    (files / "go").touch()
    (member,) = (data / "cluster/runs").glob("*/0")
    wait_until(lambda: read_status(member)["state"] == "ended")
    return {
        "now": world.now,
        "keys": {"admin": ADMIN_KEY, "ada": world.admin.keys.create(user="ada@acme.test").key},
        "email": owner.email,
        "password": password,
        "paused": paused.id,
        "unheard": job.id,
        "volume": volume.id,
        "authority": authority.fingerprint,
        "cluster": {
            "name": world.cluster.name,
            "operator_key": world.cluster.operator_key,
            "nodes": [node.model_dump() for node in world.cluster.nodes.values()],
            "facts": world.cluster.facts.model_dump(),
        },
    }


def _tidy(data):
    """Drops what names this machine's folders. The next run makes all of it again."""
    cluster = data / "cluster"
    for folder in [data / "replaced", cluster / "programs", *cluster.glob("volumes/*/.aliquot")]:
        shutil.rmtree(folder)
    for path in list(data.rglob("*")):
        is_absolute = path.is_symlink() and path.readlink().is_absolute()
        if (
            is_absolute
            or path.name in (PLAN, "reserve", "up.lock")
            or path.is_fifo()
            or path.is_socket()
        ):
            path.unlink(missing_ok=True)
    with closing(sqlite3.connect(data / "aliquot.db", isolation_level=None)) as db:
        db.execute(
            "UPDATE audit SET target = 'earlier', searchable = action WHERE action LIKE 'backup.%'"
        )
        db.execute("VACUUM")
