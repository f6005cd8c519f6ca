"""Webhooks of users, groups, organizations and the platform."""

from __future__ import annotations

import base64
import secrets
from collections.abc import Sequence
from contextlib import suppress
from typing import TYPE_CHECKING
from urllib.parse import urlsplit

from sqlalchemy import delete, func, select

from aliquot.model.api.notifications import (
    MAX_WEBHOOKS,
    NewWebhook,
    Webhook,
    WebhookCreate,
    WebhookUpdate,
)
from aliquot.model.clock import MINUTE, to_datetime
from aliquot.model.errors import (
    ConflictError,
    ForbiddenError,
    InvalidError,
    NotFoundError,
    RateLimitedError,
)
from aliquot.model.ids import is_id
from aliquot.server.audit import log as audit
from aliquot.server.db.named import require_free_name
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import PLATFORM, Item, public_url
from aliquot.server.notices.tables import WAITING, OutboxRow
from aliquot.server.notifications import deliveries, reach, routing
from aliquot.server.notifications.tables import AllowedNetworkRow, WebhookRow
from aliquot.server.tenancy.tree import find_target, label_of, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer
from aliquot.server.web.permissions import Permission

if TYPE_CHECKING:
    from aliquot.server.notifications.calling import WebhookSender

TESTS_A_MINUTE = 10


def visible(tx: Transaction, caller: Caller) -> list[WebhookRow]:
    return [row for row in tx.peek_all(WebhookRow) if _is_theirs(tx, caller, row.owner_id)]


def find(tx: Transaction, caller: Caller, ref: str) -> WebhookRow:
    found = [row for row in visible(tx, caller) if ref.casefold() in (row.id, row.name.casefold())]
    if not found:
        raise NotFoundError(f"There is no webhook {ref!r}.")
    if len(found) > 1:
        raise InvalidError(f"Several owners have a webhook {ref!r}: give its id.", "ambiguous")
    return tx.get(WebhookRow, found[0].id)


def find_to_change(tx: Transaction, caller: Caller, ref: str) -> WebhookRow:
    row = find(tx, caller, ref)
    _require_managing(caller, row.owner_id)
    return row


def create(tx: Transaction, caller: Caller, new: WebhookCreate) -> NewWebhook:
    owner_id = _owner_meant(tx, caller, new.owner)
    _require_managing(caller, owner_id)
    if owner_id == caller.user_id:  # not for a stranger who has only just signed up
        caller.require(Permission.USE)
    siblings = [row for row in tx.peek_all(WebhookRow) if row.owner_id == owner_id]
    require_free_name(siblings, new.name)
    require_fewer(len(siblings), MAX_WEBHOOKS, "webhooks", label_of(tx, owner_id))
    row = WebhookRow(
        id=tx.new_id("whk"),
        name=new.name,
        owner_id=owner_id,
        format=new.format,
        topics=sorted(set(new.topics)),
        enabled=True,
        created_at=tx.now,
    )
    _set_url(tx, row, new.url)
    secret = _new_secret(tx, row)
    tx.add(row)
    audit.record(tx, "webhook.create", *audit_subject(tx, row), origin=row.origin)
    return NewWebhook(**dict(view(tx, row)), secret=secret)


def update(tx: Transaction, row: WebhookRow, asked: WebhookUpdate) -> None:
    if asked.url is not None:
        _set_url(tx, row, asked.url)
    if asked.topics is not None:
        row.topics = sorted(set(asked.topics))
    if asked.enabled is not None:
        row.enabled = asked.enabled
    deliveries.try_now(tx, row.id)
    changes = asked.model_dump(exclude_none=True, exclude={"url"})
    audit.record(tx, "webhook.update", *audit_subject(tx, row), origin=row.origin, **changes)


def rotate(tx: Transaction, row: WebhookRow) -> NewWebhook:
    secret = _new_secret(tx, row)
    audit.record(tx, "webhook.rotate", *audit_subject(tx, row))
    return NewWebhook(**dict(view(tx, row)), secret=secret)


def remove(tx: Transaction, row: WebhookRow) -> None:
    audit.record(tx, "webhook.delete", *audit_subject(tx, row))
    tx.db.execute(delete(OutboxRow).where(OutboxRow.recipient == row.id))
    tx.delete(row)


def forget_owner(tx: Transaction, owner_id: str) -> None:
    for row in tx.all(WebhookRow, WebhookRow.owner_id == owner_id):
        remove(tx, row)


def send_test(tx: Transaction, row: WebhookRow) -> OutboxRow:
    if not row.enabled:
        raise ConflictError(f"The webhook {row.name} is turned off.", "webhook_disabled")
    recent = select(func.count()).where(
        OutboxRow.recipient == row.id,
        OutboxRow.kind == deliveries.TEST,
        OutboxRow.created_at > tx.now - MINUTE,
    )
    if (tx.db.scalar(recent) or 0) >= TESTS_A_MINUTE:
        raise RateLimitedError(f"A webhook takes {TESTS_A_MINUTE} tests a minute: wait a little.")
    audit.record(tx, "webhook.test", *audit_subject(tx, row))
    item = Item(title=f"A test of {row.name}", text=f"{tx.actor} asked for it.", url=public_url(tx))
    return routing.call(tx, row, deliveries.TEST, item, tx.now, {})


def allowed_networks(tx: Transaction) -> list[str]:
    return sorted(row.network for row in tx.peek_all(AllowedNetworkRow))


def allow_networks(tx: Transaction, networks: Sequence[str]) -> None:
    stored = {row.network: row for row in tx.all(AllowedNetworkRow)}
    for network in stored.keys() - set(networks):
        tx.delete(stored[network])
    for network in set(networks) - stored.keys():
        tx.add(AllowedNetworkRow(network=network))
    audit.record(tx, "webhook.allow_networks", PLATFORM, PLATFORM, networks=list(networks))


def view(tx: Transaction, row: WebhookRow) -> Webhook:
    its = OutboxRow.recipient == row.id
    last_tried = select(OutboxRow.error).where(its, OutboxRow.attempts > 0)
    return Webhook(
        id=row.id,
        name=row.name,
        owner=label_of(tx, row.owner_id),
        origin=row.origin,
        format=row.format,
        topics=row.topics,
        enabled=row.enabled,
        waiting=tx.db.scalar(select(func.count()).where(its, OutboxRow.state == WAITING)) or 0,
        error=tx.db.scalar(last_tried.order_by(OutboxRow.serial.desc()).limit(1)),
        created_at=to_datetime(row.created_at),
    )


def audit_subject(tx: Transaction, row: WebhookRow) -> tuple[str, str, str | None, str | None]:
    if row.owner_id == PLATFORM:
        return row.name, row.id, None, None
    return row.name, row.id, *target_of(tx, row.owner_id).audit_subject[2:]


def sender_for(tx: Transaction, webhook_id: str) -> WebhookSender | None:
    # Imported here, since many installations never call a webhook.
    from aliquot.server.notifications.calling import WebhookSender

    row, keyring = tx.find(WebhookRow, webhook_id), tx.context.keyring
    if row is None or not row.enabled:
        return None
    url, secret = keyring.unseal(row.sealed_url).decode(), keyring.unseal(row.sealed_secret)
    return WebhookSender(url, secret, row.format, _reach_of(tx, row), tx.context.clock)


def _is_theirs(tx: Transaction, caller: Caller, owner_id: str) -> bool:
    """Admins have their tenants' webhooks, but never another user's."""
    if owner_id == PLATFORM:
        return caller.can(Permission.INSPECT_PLATFORM)
    if is_id(owner_id, "usr"):
        return owner_id == caller.user_id
    return target_of(tx, owner_id).is_administered_by(caller)


def _require_managing(caller: Caller, owner_id: str) -> None:
    """A custom role may see a tenant or the platform without having a say in it."""
    if owner_id == PLATFORM:
        caller.require(Permission.MANAGE_PLATFORM)
    elif is_id(owner_id, "org"):
        caller.require(Permission.MANAGE_ORGANIZATION)
    elif is_id(owner_id, "grp"):
        caller.require(Permission.MANAGE_GROUP)


def _owner_meant(tx: Transaction, caller: Caller, ref: str | None) -> str:
    if ref is None:
        return caller.user_id
    if ref.casefold() == PLATFORM:
        return PLATFORM
    owner = find_target(tx, caller, ref)
    if owner.level != "user":
        owner.require_admin(caller)
    elif owner.id != caller.user_id:
        raise ForbiddenError("Only its owner can make a personal webhook.")
    return owner.id


def _reach_of(tx: Transaction, row: WebhookRow) -> Sequence[str]:
    return reach.EVERYWHERE if row.owner_id == PLATFORM else allowed_networks(tx)


def _set_url(tx: Transaction, row: WebhookRow, url: str) -> None:
    parts, networks = urlsplit(url), _reach_of(tx, row)
    host, may_reach = parts.hostname or "", True
    # This only refuses early what is plain to see. Each call checks what the name resolves to.
    with suppress(ValueError):
        may_reach = reach.may_reach("127.0.0.1" if host == "localhost" else host, networks)
    if not may_reach:
        raise InvalidError(
            f"{host} is a private address: a platform admin can allow it with "
            "`aliquot webhook allow`.",
            "private_address",
        )
    row.origin = f"{parts.scheme}://{parts.netloc}"
    row.sealed_url = tx.context.keyring.seal(url.encode())


def _new_secret(tx: Transaction, row: WebhookRow) -> str:
    secret = secrets.token_bytes(32)
    row.sealed_secret = tx.context.keyring.seal(secret)
    return f"whsec_{base64.b64encode(secret).decode()}"
