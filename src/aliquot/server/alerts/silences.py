"""A silence keeps matching alerts from being told of. They still fire and resolve."""

from collections.abc import Mapping, Sequence
from fnmatch import fnmatchcase
from typing import get_args

from aliquot.model.api.alerts import MAX_SILENCES, Severity, Silence, SilenceCreate
from aliquot.model.clock import DAY, SECOND, from_datetime, to_datetime
from aliquot.model.errors import InvalidError, NotFoundError
from aliquot.server.alerts.tables import AlertRow, SilenceRow
from aliquot.server.audit import log as audit
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.transaction import Transaction
from aliquot.server.web.counts import require_fewer

_FURTHEST_START_MS = 366 * DAY


def matches(matchers: Mapping[str, str], labels: Mapping[str, str]) -> bool:
    return all(
        name in labels and fnmatchcase(labels[name], pattern.replace("[", "[[]"))
        for name, pattern in matchers.items()
    )


def require_known(names: Sequence[str], known: Sequence[str]) -> None:
    """A misspelt label would match nothing, and nobody would notice."""
    if unknown := [name for name in names if name.removesuffix("_id") not in known]:
        raise InvalidError(f"There is no label {unknown[0]!r}: choose from {', '.join(known)}.")


def active(tx: Transaction) -> Sequence[SilenceRow]:
    return tx.all(SilenceRow, SilenceRow.starts_at <= tx.now, SilenceRow.ends_at > tx.now)


def silence_of(alert: AlertRow, silences: Sequence[SilenceRow]) -> str | None:
    labels = {**alert.labels, "rule": alert.rule, "severity": alert.severity}
    return next((row.id for row in silences if matches(row.matchers, labels)), None)


def create(
    tx: Transaction, new: SilenceCreate, labels: Sequence[str], rules: Sequence[str]
) -> SilenceRow:
    if not new.matchers:
        raise InvalidError("A silence needs a matcher, such as node=gpu-7, or rule=* for all.")
    require_known(list(new.matchers), ["rule", "severity", *labels])
    for label, known in (("rule", rules), ("severity", get_args(Severity))):
        pattern = new.matchers.get(label, "*")
        if not any(matches({label: pattern}, {label: value}) for value in known):
            raise InvalidError(f"No {label} matches {pattern!r}: choose from {', '.join(known)}.")
    starts_at = from_datetime(new.starts_at) if new.starts_at else tx.now
    ends_at = starts_at + new.duration_seconds * SECOND
    if ends_at <= tx.now:
        raise InvalidError("That silence would have ended already.")
    if starts_at > tx.now + _FURTHEST_START_MS:
        raise InvalidError("A silence must start within a year.")
    require_fewer(
        len(tx.all(SilenceRow, SilenceRow.ends_at > tx.now)),
        MAX_SILENCES,
        "silences",
        "The platform",
        "end one first",
    )
    row = SilenceRow(
        id=tx.new_id("sil"),
        matchers=new.matchers,
        starts_at=starts_at,
        ends_at=ends_at,
        note=new.note,
        created_by=tx.actor,
    )
    _record(tx, "silence.create", tx.add(row))
    return row


def end(tx: Transaction, id_: str) -> None:
    row = tx.find(SilenceRow, id_)
    if row is None:
        raise NotFoundError(f"There is no silence {id_!r}.")
    if row.ends_at > tx.now:
        row.starts_at, row.ends_at = min(row.starts_at, tx.now), tx.now
        _record(tx, "silence.end", row)


def view(tx: Transaction, row: SilenceRow) -> Silence:
    state = "pending" if tx.now < row.starts_at else "active" if tx.now < row.ends_at else "expired"
    return Silence(
        id=row.id,
        matchers=row.matchers,
        state=state,
        starts_at=to_datetime(row.starts_at),
        ends_at=to_datetime(row.ends_at),
        note=row.note,
        created_by=row.created_by,
    )


def _record(tx: Transaction, action: str, row: SilenceRow) -> None:
    tx.changed(Kind.ALERT, EVERYONE)
    target = " ".join(f"{name}={value}" for name, value in row.matchers.items())
    until = to_datetime(row.ends_at).isoformat()
    audit.record(tx, action, target, row.id, until=until, note=row.note)
