"""A run's folder: made once, before anything starts, and the proof that it has been begun."""

import fcntl
import json
import logging
import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Self

from aliquot.model.files import write_private
from aliquot.model.message import Message
from aliquot.model.sync import MemberReport, RunReport, RunSpec
from aliquot.runtimes.interface import Member
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.process.supervisor import records
from aliquot.runtimes.process.supervisor.records import Plan, Status
from aliquot.runtimes.process.watching import WatchedMember
from aliquot.runtimes.rendezvous import Place

log = logging.getLogger(__name__)

_RECORD = "run.json"
_SUPERVISE = Path(__file__).with_name("supervisor") / "supervise.py"


class RunRecord(Message):
    spec: RunSpec
    boot_id: str
    ports: list[int]
    """Each member's `$PORT`, and then each one's peer port."""


def boot_id() -> str:
    return Path("/proc/sys/kernel/random/boot_id").read_text().strip()


class Run:
    def __init__(self, layout: Layout, record: RunRecord) -> None:
        self.spec = record.spec
        self.ports = record.ports
        self._layout = layout
        same_boot = record.boot_id == boot_id()
        self.members = [
            WatchedMember(layout, Member(self.spec.id, member.rank), same_boot=same_boot)
            for member in self.spec.members
        ]

    @classmethod
    def create(cls, layout: Layout, spec: RunSpec, ports: list[int]) -> Self:
        record = RunRecord(spec=spec, boot_id=boot_id(), ports=ports)
        run = cls(layout, record)
        for member in run.members:
            member.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_private(layout.run(spec.id) / _RECORD, record.model_dump_json())
        return run

    @classmethod
    def load_all(cls, layout: Layout) -> list[Self]:
        runs = []
        for folder in layout.runs.iterdir():
            try:
                record = RunRecord.model_validate_json((folder / _RECORD).read_bytes())
            except FileNotFoundError:  # nothing starts before the record is written
                shutil.rmtree(folder)
            except (OSError, ValueError):
                log.error("Ignoring %s, which does not hold a readable run", folder)
            else:
                runs.append(cls(layout, record))
        return runs

    @property
    def places(self) -> list[Place]:
        count = len(self.members)
        return [
            Place("127.0.0.1", *pair) for pair in zip(self.ports, self.ports[-count:], strict=False)
        ]

    @property
    def has_ended(self) -> bool:
        return all(member.has_ended for member in self.members)

    def launch(self, member: WatchedMember, plan: Plan) -> subprocess.Popen[bytes]:
        """The process returned forks the supervisor and exits."""
        folder = member.folder
        self._layout.log(member.id).mkdir(parents=True, exist_ok=True)
        (folder / records.PLAN).write_text(json.dumps(plan))
        with (
            (folder / records.LOCK).open("w") as lock,
            (folder / records.ERRORS).open("w") as errors,
        ):
            # Taken here and inherited, so there is no moment when a live member looks dead.
            fcntl.flock(lock, fcntl.LOCK_EX)
            return subprocess.Popen(
                [sys.executable, "-I", "-S", _SUPERVISE, folder],
                stdin=lock,
                stdout=subprocess.DEVNULL,
                stderr=errors,
                cwd="/",
                env={name: os.environ[name] for name in ["LD_LIBRARY_PATH"] if name in os.environ},
                start_new_session=True,
            )

    def stop(self) -> None:
        for member in self.members:
            member.stop()

    def observe(self) -> RunReport:
        for member in self.members:
            member.refresh()
        statuses = [member.status for member in self.members]
        ended = sorted((s for s in statuses if "ended_at" in s), key=lambda s: s["ended_at"])
        failure = next(filter(_is_failure, ended), None)
        if failure:
            self.stop()  # the other members cannot go on without it
        ran = all("running_since" in status for status in statuses)
        report = RunReport(
            id=self.spec.id,
            state="ended" if self.has_ended else "running" if ran else "starting",
            running_ms=max((status["running_ms"] for status in statuses), default=0) if ran else 0,
            members=[
                MemberReport(
                    rank=member.id.rank,
                    exit_code=member.status.get("exit_code") if member.has_ended else None,
                )
                for member in self.members
            ],
            holds=self.spec.members,
            session_id=self.spec.session_id,
            session_name=self.spec.session_name,
            user_name=self.spec.user_name,
            address=self.places[0].peer,
        )
        if self.has_ended:
            report.cause = failure["cause"] if failure else "exited"
            report.message = failure.get("message") if failure else None
            if failure and failure["cause"] != "stopped":
                report.failed_member = next(m.id.rank for m in self.members if m.status is failure)
        return report


def _is_failure(status: Status) -> bool:
    return status["cause"] != "exited" or status.get("exit_code") != 0
