"""Setting up OpenID Connect providers."""

from typing import TYPE_CHECKING

from sqlalchemy import delete, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.providers import (
    DEFAULT_SCOPES,
    Provider,
    ProviderCheck,
    ProviderCreate,
    ProviderRule,
    ProviderRuleSet,
    ProviderUpdate,
)
from aliquot.model.errors import ConflictError, InvalidError, UnavailableError
from aliquot.server.accounts.mapping import rules_of
from aliquot.server.accounts.tables import IdentityRow, ProviderRow, RuleRow
from aliquot.server.audit import log as audit
from aliquot.server.db.database import Database
from aliquot.server.db.named import choose, get_named, peek_named, require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import public_url
from aliquot.server.tenancy import roles
from aliquot.server.tenancy.tables import GroupRow
from aliquot.server.tenancy.tree import find_organization, groups_of, label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import ROLES, Permission
from aliquot.server.web.routing import Router, read

if TYPE_CHECKING:
    from aliquot.server.accounts.oidc import Registration

router = Router("accounts")

_CALLBACK_PATH = "/sign-in/callback"
_PLAIN_FIELDS = {"label", "client_id", "domains", "trust_addresses", "create_users"}


@router.get("/providers", Permission.INSPECT_PLATFORM)
def list_providers(tx: Transaction, paging: Paging) -> Page[Provider]:
    return paging.page(tx, select(ProviderRow), _view, ProviderRow.name)


@router.get("/providers/{provider}", Permission.INSPECT_PLATFORM)
def get_provider(tx: Transaction, provider: Ref) -> Provider:
    return _view(tx, peek_named(tx, ProviderRow, provider))


@router.post("/providers", Permission.MANAGE_PLATFORM, status=201)
def create_provider(tx: Transaction, caller: Caller, body: ProviderCreate) -> Provider:
    """Does not call the provider: `check` does."""
    require_free_name(tx.peek_all(ProviderRow), body.name)
    row = ProviderRow(
        id=tx.new_id("idp"),
        name=body.name,
        label=body.name,
        issuer=body.issuer,
        client_id=body.client_id,
        scopes=DEFAULT_SCOPES,
        organization_id=find_organization(tx, caller, body.organization).id,
        domains=[],
        trust_addresses=False,
        create_users=True,
    )
    return _change(tx, caller, tx.add(row), body, "provider.create")


@router.patch("/providers/{provider}", Permission.MANAGE_PLATFORM)
def update_provider(
    tx: Transaction, caller: Caller, provider: Ref, body: ProviderUpdate
) -> Provider:
    """Null removes `client_secret` or `default_group`. Rules apply at each user's next sign-in."""
    return _change(tx, caller, get_named(tx, ProviderRow, provider), body, "provider.update")


@router.delete("/providers/{provider}", Permission.MANAGE_PLATFORM)
def delete_provider(tx: Transaction, provider: Ref) -> None:
    """Its users keep their accounts, groups and roles, and need another way to sign in."""
    row = get_named(tx, ProviderRow, provider)
    for table in (RuleRow, IdentityRow):
        tx.db.execute(delete(table).where(table.provider_id == row.id))
    tx.delete(row)
    audit.record(tx, "provider.delete", row.name, row.id, row.organization_id)


@router.get("/providers/{provider}/check", Permission.INSPECT_PLATFORM)
async def check_provider(database: Database, provider: Ref) -> ProviderCheck:
    """Fetches its description and keys. Only signing in can show that the client is right."""
    from aliquot.server.accounts import oidc

    us = await read(database, lambda tx: registration(tx, peek_named(tx, ProviderRow, provider)))
    try:
        await oidc.check(us)
    except UnavailableError as error:
        return ProviderCheck(problem=error.message)
    return ProviderCheck()


def registration(tx: Transaction, row: ProviderRow) -> "Registration":
    from aliquot.server.accounts.oidc import Registration

    secret = tx.context.keyring.unseal(row.sealed_secret).decode() if row.sealed_secret else None
    back = public_url(tx, _CALLBACK_PATH)
    return Registration(row.issuer, row.client_id, secret, row.scopes, back)


def refuse_deleting_mapped_tenant(tx: Transaction, tenant_id: str) -> None:
    rule = tx.first(RuleRow, RuleRow.group_id == tenant_id)
    for row in tx.peek_all(ProviderRow):
        is_named = tenant_id in (row.organization_id, row.default_group_id)
        if is_named or (rule and rule.provider_id == row.id):
            raise ConflictError(
                f"The provider {row.name} puts people into {label_of(tx, tenant_id)}: change that "
                "first.",
                "in_use",
            )


def _change(
    tx: Transaction, caller: Caller, row: ProviderRow, body: ProviderUpdate, action: str
) -> Provider:
    # Whoever chooses the provider can sign in as its users, in any role.
    caller.require_holding(ROLES["platform_admin"], "set up a provider")
    for field, value in body.model_dump(include=_PLAIN_FIELDS, exclude_none=True).items():
        setattr(row, field, value)
    row.label = row.label or row.name
    if body.scopes is not None:
        row.scopes = " ".join(dict.fromkeys(["openid", *body.scopes.replace(",", " ").split()]))
    if "client_secret" in body.model_fields_set:
        secret = body.client_secret
        row.sealed_secret = tx.context.keyring.seal(secret.encode()) if secret else None
    groups = groups_of(tx, row.organization_id)
    if "default_group" in body.model_fields_set:
        row.default_group_id = _group_id(tx, row, groups, body.default_group)
    if row.trust_addresses and not row.domains:
        raise InvalidError("To trust a provider's addresses, name the domains that it speaks for.")
    if body.rules is not None:
        _replace_rules(tx, row, groups, body.rules)
    details = body.model_dump(exclude_unset=True, exclude={"client_secret"})
    details |= {"client_secret": "changed"} if "client_secret" in body.model_fields_set else {}
    audit.record(tx, action, row.name, row.id, row.organization_id, **details)
    return _view(tx, row)


def _replace_rules(
    tx: Transaction, row: ProviderRow, groups: list[GroupRow], rules: list[ProviderRuleSet]
) -> None:
    tx.db.execute(delete(RuleRow).where(RuleRow.provider_id == row.id))
    for position, rule in enumerate(rules):
        role = roles.find_role(tx, row.organization_id, rule.role) if rule.role else None
        tx.add(
            RuleRow(
                provider_id=row.id,
                position=position,
                claim=rule.claim,
                value=rule.value,
                group_id=_group_id(tx, row, groups, rule.group),
                group_role=rule.group_role,
                role=role and (role.custom_id or role.name),
            )
        )


def _group_id(
    tx: Transaction, row: ProviderRow, groups: list[GroupRow], ref: str | None
) -> str | None:
    if ref is None:
        return None
    organization, slash, name = ref.rpartition("/")
    if slash and organization.casefold() != (own := label_of(tx, row.organization_id)).casefold():
        raise InvalidError(f"{ref} is not a group of {own}, which {row.name} signs people in to.")
    return choose(GroupRow, groups, name).id


def _view(tx: Transaction, row: ProviderRow) -> Provider:
    return Provider(
        id=row.id,
        name=row.name,
        label=row.label,
        issuer=row.issuer,
        client_id=row.client_id,
        has_client_secret=row.sealed_secret is not None,
        scopes=row.scopes,
        organization=label_of(tx, row.organization_id),
        default_group=row.default_group_id and label_of(tx, row.default_group_id),
        domains=row.domains,
        trust_addresses=row.trust_addresses,
        create_users=row.create_users,
        rules=[
            ProviderRule(
                claim=rule.claim,
                value=rule.value,
                group=rule.group_id and label_of(tx, rule.group_id),
                group_role=rule.group_role,
                role=rule.role and roles.find_role(tx, row.organization_id, rule.role).name,
            )
            for rule in rules_of(tx, row.id)
        ],
        redirect_uri=public_url(tx, _CALLBACK_PATH),
    )
