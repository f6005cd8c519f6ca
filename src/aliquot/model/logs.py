"""How the programs log: as text, or with ALIQUOT_LOG_FORMAT=json as one JSON object a line."""

import json
import logging
import os
import random
import re
from contextvars import ContextVar
from datetime import UTC, datetime

from aliquot.model.errors import AliquotError, InvalidError

REQUEST_ID_HEADER = "X-Request-Id"

request_id: ContextVar[str | None] = ContextVar("request_id", default=None)

_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR")
_SOUND_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")


def begin_request(offered: str = "") -> str:
    """Keeps the id that a proxy in front has given it, so that both logs can be joined."""
    id_ = offered if _SOUND_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"
    request_id.set(id_)
    return id_


def own_failure(program: str) -> AliquotError:
    return AliquotError(f"The {program} failed on request {request_id.get()}; its log says why.")


def facts(**values: object) -> dict[str, object]:
    """As a log call's `extra`, they become fields of the JSON object."""
    return {"facts": values}


def start_logging(program: str, usual_level: str) -> None:
    form = _setting("ALIQUOT_LOG_FORMAT", ("text", "json"), "text")
    # JSON is for a collector, where an error's request id should find its line.
    level = _setting("ALIQUOT_LOG_LEVEL", _LEVELS, "INFO" if form == "json" else usual_level)
    handler = logging.StreamHandler()
    handler.setFormatter(_Json(program) if form == "json" else _Text(program))
    logging.basicConfig(level="ERROR" if level == "ERROR" else "WARNING", handlers=[handler])
    logging.getLogger("aliquot").setLevel(level)
    logging.captureWarnings(True)


def _setting(name: str, choices: tuple[str, ...], usual: str) -> str:
    value = os.environ.get(name) or usual
    if value not in choices:
        raise InvalidError(f"{name} cannot be {value!r}: choose from {', '.join(choices)}.")
    return value


class _Text(logging.Formatter):
    def __init__(self, program: str) -> None:
        super().__init__(f"%(asctime)s %(levelname)s {program}: %(message)s%(request)s")

    def format(self, record: logging.LogRecord) -> str:
        record.request = f" (request {id_})" if (id_ := request_id.get()) else ""
        return super().format(record)


class _Json(logging.Formatter):
    def __init__(self, program: str) -> None:
        super().__init__()
        self._program = program

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "program": self._program,
            "logger": record.name,
            "message": record.getMessage().strip(),
            "request_id": request_id.get(),
            "exception": self.formatException(record.exc_info) if record.exc_info else None,
            **getattr(record, "facts", {}),
        }
        return json.dumps({name: value for name, value in line.items() if value is not None})
