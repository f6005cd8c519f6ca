"""Logins to private image registries."""

from sqlalchemy import select

from aliquot.model.api.catalog import Registry, RegistrySet
from aliquot.model.api.common import Page, Ref
from aliquot.model.errors import ForbiddenError, NotFoundError
from aliquot.model.sync import RegistryLogin
from aliquot.server.audit import log as audit
from aliquot.server.catalog.references import canonical_host, full_reference
from aliquot.server.catalog.tables import RegistryRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.tenancy.tree import find_organization, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

MAX_REGISTRIES = 100

router = Router("catalog")


@router.get("/registries", Permission.OVERSEE)
def list_registries(tx: Transaction, caller: Caller, paging: Paging) -> Page[Registry]:
    query = select(RegistryRow).where(
        caller.administered_rows(RegistryRow.organization_id, RegistryRow.organization_id)
    )
    return paging.page(tx, query, _view, RegistryRow.host, RegistryRow.id)


@router.post("/registries", Permission.MANAGE_ORGANIZATION)
def set_registry(tx: Transaction, caller: Caller, body: RegistrySet) -> Registry:
    """Replaces any login to the same host for the same organization."""
    if not (body.organization or caller.is_platform_admin):
        raise ForbiddenError("Only a platform admin can add a login for all: name an organization.")
    organization_id = body.organization and find_organization(tx, caller, body.organization).id
    host = canonical_host(body.host)
    same = (RegistryRow.host == host, RegistryRow.organization_id == organization_id)
    if (row := tx.first(RegistryRow, *same)) is None:
        held = count_rows(tx, RegistryRow.organization_id == organization_id)
        require_fewer(held, MAX_REGISTRIES, "registry logins", body.organization or "The platform")
        row = tx.add(RegistryRow(id=tx.new_id("reg"), host=host, organization_id=organization_id))
    row.username = body.username
    row.sealed_password = tx.context.keyring.seal(body.password.encode())
    audit.record(tx, "registry.set", host, row.id, organization_id, username=row.username)
    return _view(tx, row)


@router.delete("/registries/{registry}", Permission.MANAGE_ORGANIZATION)
def delete_registry(tx: Transaction, caller: Caller, registry: Ref) -> None:
    row = tx.find(RegistryRow, registry)
    if row is None or not caller.administers(row.organization_id or ""):
        raise NotFoundError(f"There is no registry login {registry!r}: give its id.")
    tx.delete(row)
    audit.record(tx, "registry.delete", row.host, row.id, row.organization_id)


def login_for(tx: Transaction, image: str, organization_id: str) -> RegistryLogin | None:
    """The organization's own comes before the one for everyone."""
    host = full_reference(image).partition("/")[0]
    logins = {row.organization_id: row for row in tx.peek_all(RegistryRow) if row.host == host}
    if (row := logins.get(organization_id) or logins.get(None)) is None:
        return None
    password = tx.context.keyring.unseal(row.sealed_password).decode()
    return RegistryLogin(host=host, username=row.username, password=password)


def forget_tenant(tx: Transaction, tenant_id: str) -> None:
    for row in tx.all(RegistryRow, RegistryRow.organization_id == tenant_id):
        tx.delete(row)


def _view(tx: Transaction, row: RegistryRow) -> Registry:
    organization = row.organization_id and label_of(tx, row.organization_id)
    return Registry(id=row.id, host=row.host, username=row.username, organization=organization)
