"""What a check has to say."""

from typing import Literal

from aliquot.model.message import Message


class Finding(Message):
    check: str
    """A stable name."""
    status: Literal["ok", "warning", "fault"]
    """With a warning Aliquot works, but does less than it could."""
    message: str
    remedy: str | None = None


def ok(check: str, message: str) -> Finding:
    return Finding(check=check, status="ok", message=message)


def warning(check: str, message: str, remedy: str | None = None) -> Finding:
    return Finding(check=check, status="warning", message=message, remedy=remedy)


def fault(check: str, message: str, remedy: str | None = None) -> Finding:
    return Finding(check=check, status="fault", message=message, remedy=remedy)
