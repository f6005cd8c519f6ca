"""The audit log. A row is part of the transaction that it describes."""

import json
from typing import Any

from sqlalchemy.orm import Mapped, mapped_column

from aliquot.model.clock import DAY
from aliquot.server.db.base import Base, Serial
from aliquot.server.db.changes import EVERYONE, Kind
from aliquot.server.db.pruning import Batch
from aliquot.server.db.transaction import Transaction


class AuditRow(Base):
    __tablename__ = "audit"

    id: Mapped[Serial]
    at: Mapped[int]
    actor: Mapped[str]
    action: Mapped[str]
    target: Mapped[str]
    target_id: Mapped[str]
    organization_id: Mapped[str | None] = mapped_column(index=True)
    group_id: Mapped[str | None] = mapped_column(index=True)
    details: Mapped[dict[str, Any]]
    searchable: Mapped[str]
    """All of its text, case-folded here because SQLite folds only ASCII."""


def record(
    tx: Transaction,
    action: str,
    target: str,
    target_id: str,
    organization_id: str | None = None,
    group_id: str | None = None,
    /,
    **details: object,
) -> None:
    """The organization and group decide which admins see the row."""
    if not tx.changes:
        tx.changed(Kind.AUDIT, EVERYONE)
    words = [tx.actor, action, target, target_id, json.dumps(details, ensure_ascii=False)]
    tx.append(
        AuditRow,
        at=tx.now,
        actor=tx.actor,
        action=action,
        target=target,
        target_id=target_id,
        organization_id=organization_id,
        group_id=group_id,
        details=details,
        searchable=" ".join(words).casefold(),
    )


def forget_old_audit(batch: Batch) -> None:
    if days := batch.tx.context.settings.audit_days:
        batch.delete_before(AuditRow.at, batch.tx.now - days * DAY)
