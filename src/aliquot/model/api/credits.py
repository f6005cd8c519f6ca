"""Wallets, statements and transfers. Amounts are decimal strings."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from aliquot.model.api.common import Credits, Ref, Text
from aliquot.model.message import Input, Message


class Wallet(Message):
    """For a user, `available`, `held` and `spent` add up to what they were allocated."""

    owner: str
    available: str
    held: str
    spent: str
    price_per_hour: str
    """Of what the owner runs now."""
    seconds_left: int | None
    """How long the wallet lasts at that price; null if nothing costs."""


class Allocation(Input):
    amount: Credits
    target: Ref
    """`ORG`, `ORG/GROUP` or an e-mail address."""
    group: Ref | None = None
    """For a user in several groups: the one that gives or takes back."""
    through: bool = False
    """Move the credits through every level that the caller administers, not just the last."""
    note: Text = ""


class Allocations(Input):
    """They are made in order: all of them, or none."""

    allocations: Annotated[list[Allocation], Field(min_length=1, max_length=5000)]


class LedgerEntry(Message):
    id: int
    at: datetime
    kind: str
    """`allocate`, `reclaim`, `hold`, `release`, `charge`, `correction` or `refund`."""
    amount: str
    source: str
    target: str
    session_id: str | None
    note: str


class Refund(Input):
    amount: Credits | None = None
    """By default, all that the session has cost."""
    note: Text = ""


class WriteOff(Message):
    """Running time that a wallet could not pay for."""

    run_id: str
    session_id: str
    owner: str
    amount: str
    at: datetime
