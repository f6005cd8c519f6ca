"""What is kept on disk about a run: the proof that it was begun, and how it ended."""

import logging
import shutil

from aliquot.model.files import write_private
from aliquot.model.message import Message
from aliquot.model.sync import EndCause, RunSpec
from aliquot.runtimes.layout import Layout

log = logging.getLogger(__name__)

_FILE = "containers.json"


class Ending(Message):
    at: int
    cause: EndCause
    message: str | None = None
    exit_code: int | None = None

    @property
    def is_failure(self) -> bool:
        return self.cause != "exited" or self.exit_code != 0


class MemberRecord(Message):
    rank: int
    running_since: int | None = None
    ending: Ending | None = None


class RunRecord(Message):
    spec: RunSpec
    members: list[MemberRecord]
    boot_id: str
    asked_at: int
    subnet: str | None = None
    """Set once its containers exist. From then on none is ever made again."""
    addresses: list[str] = []
    stop_at: int | None = None
    failure: str | None = None
    """Why we are stopping it, if it is for a start that did not succeed."""

    def save(self, layout: Layout) -> None:
        write_private(layout.run(self.spec.id) / _FILE, self.model_dump_json())


def load_records(layout: Layout) -> list[RunRecord]:
    records = []
    for folder in layout.runs.iterdir():
        try:
            records.append(RunRecord.model_validate_json((folder / _FILE).read_bytes()))
        except FileNotFoundError:
            if not any(folder.glob("*.json")):  # nothing starts before the record is written
                shutil.rmtree(folder)
        except (OSError, ValueError):
            log.error("Ignoring %s, which does not hold a readable run", folder)
    return records
