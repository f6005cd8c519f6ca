"""The names of the things that use is labelled with."""

from collections.abc import Iterable

from sqlalchemy import select

from aliquot.model.clock import HOUR
from aliquot.model.quantities import MICRO, format_credits
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.identity.tables import UserRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.workspaces.lookup import path_of
from aliquot.server.workspaces.tables import WorkspaceRow


def names_of(tx: Transaction, label: str, ids: Iterable[str]) -> dict[str, str]:
    if label == "user_id":
        emails = select(UserRow.id, UserRow.email)
        found = (tx.db.execute(emails.where(UserRow.id.in_(some))) for some in chunks(ids))
        return {id_: email for rows in found for id_, email in rows}
    return {id_: id_ and _name(tx, label, id_) for id_ in set(ids)}


def format_hours(ms: int) -> str:
    return format_credits(ms * MICRO // HOUR)


def _name(tx: Transaction, label: str, id_: str) -> str:
    if label == "workspace_id":
        return path_of(tx, tx.peek(WorkspaceRow, id_))
    if label == "offering_id":
        return tx.peek(OfferingRow, id_).name
    return id_ if label == "region" else label_of(tx, id_)
