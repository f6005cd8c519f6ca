from sqlalchemy import Select, select

from aliquot.model.api.common import Page, Ref
from aliquot.model.api.notifications import (
    Delivery,
    DeliveryState,
    MailServerUpdate,
    MailSettings,
    MailTest,
    NewWebhook,
    Webhook,
    WebhookCreate,
    WebhookNetworks,
    WebhookNetworksSet,
    WebhookUpdate,
)
from aliquot.model.errors import NotFoundError
from aliquot.server.audit import log as audit
from aliquot.server.db.transaction import Transaction
from aliquot.server.notices.outbox import MAIL
from aliquot.server.notices.tables import OutboxRow
from aliquot.server.notifications import deliveries, mail_server, webhooks
from aliquot.server.notifications.tables import WebhookRow
from aliquot.server.web.caller import Caller
from aliquot.server.web.paging import Paging
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("notifications")


@router.get("/mail", Permission.INSPECT_PLATFORM)
def get_mail_settings(tx: Transaction) -> MailSettings:
    return MailSettings(server=mail_server.current(tx))


@router.put("/mail", Permission.MANAGE_PLATFORM)
def set_mail_server(tx: Transaction, body: MailServerUpdate) -> MailSettings:
    mail_server.configure(tx, body)
    return get_mail_settings(tx)


@router.post("/mail/test", Permission.MANAGE_PLATFORM, status=202)
def send_test_mail(tx: Transaction, caller: Caller, body: MailTest | None = None) -> Delivery:
    return deliveries.view(tx, mail_server.send_test(tx, (body and body.to) or caller.email))


@router.delete("/mail", Permission.MANAGE_PLATFORM)
def delete_mail_server(tx: Transaction) -> None:
    mail_server.remove(tx)


@router.get("/webhook-networks", Permission.INSPECT_PLATFORM)
def get_webhook_networks(tx: Transaction) -> WebhookNetworks:
    return WebhookNetworks(allowed=webhooks.allowed_networks(tx))


@router.put("/webhook-networks", Permission.MANAGE_PLATFORM)
def set_webhook_networks(tx: Transaction, body: WebhookNetworksSet) -> WebhookNetworks:
    webhooks.allow_networks(tx, body.allowed)
    return get_webhook_networks(tx)


@router.get("/webhooks", Permission.VIEW)
def list_webhooks(tx: Transaction, caller: Caller, paging: Paging) -> Page[Webhook]:
    """The caller's own, and those of what they administer."""
    ids = [row.id for row in webhooks.visible(tx, caller)]
    query = select(WebhookRow).where(WebhookRow.id.in_(ids))
    return paging.page(tx, query, webhooks.view, WebhookRow.name, WebhookRow.id)


@router.post("/webhooks", Permission.ACCOUNT, status=201)
def create_webhook(tx: Transaction, caller: Caller, body: WebhookCreate) -> NewWebhook:
    return webhooks.create(tx, caller, body)


@router.patch("/webhooks/{webhook}", Permission.ACCOUNT)
def update_webhook(tx: Transaction, caller: Caller, webhook: Ref, body: WebhookUpdate) -> Webhook:
    row = webhooks.find_to_change(tx, caller, webhook)
    webhooks.update(tx, row, body)
    return webhooks.view(tx, row)


@router.post("/webhooks/{webhook}/rotate", Permission.ACCOUNT)
def rotate_webhook(tx: Transaction, caller: Caller, webhook: Ref) -> NewWebhook:
    """A new secret, which signs every call from now on."""
    return webhooks.rotate(tx, webhooks.find_to_change(tx, caller, webhook))


@router.post("/webhooks/{webhook}/test", Permission.ACCOUNT, status=202)
def send_test_call(tx: Transaction, caller: Caller, webhook: Ref) -> Delivery:
    return deliveries.view(tx, webhooks.send_test(tx, webhooks.find_to_change(tx, caller, webhook)))


@router.delete("/webhooks/{webhook}", Permission.ACCOUNT)
def delete_webhook(tx: Transaction, caller: Caller, webhook: Ref) -> None:
    """What still waits for it is dropped."""
    webhooks.remove(tx, webhooks.find_to_change(tx, caller, webhook))


@router.get("/outbox", Permission.VIEW)
def list_deliveries(
    tx: Transaction,
    caller: Caller,
    paging: Paging,
    webhook: Ref | None = None,
    state: DeliveryState | None = None,
) -> Page[Delivery]:
    """Calls of the caller's webhooks, newest first, and for a platform admin all mail."""
    query = _visible(tx, caller)
    if webhook:
        query = query.where(OutboxRow.recipient == webhooks.find(tx, caller, webhook).id)
    if state:
        query = query.where(OutboxRow.state == state)
    return paging.page(tx, query, deliveries.view, OutboxRow.serial, OutboxRow.id, descending=True)


@router.get("/outbox/{delivery}", Permission.VIEW)
def get_delivery(tx: Transaction, caller: Caller, delivery: Ref) -> Delivery:
    return deliveries.view(tx, _find(tx, caller, delivery))


@router.post("/outbox/{delivery}/retry", Permission.ACCOUNT)
def retry_delivery(tx: Transaction, caller: Caller, delivery: Ref) -> Delivery:
    """Tries it now, even if it had been given up."""
    row = _find(tx, caller, delivery)
    if row.channel == MAIL:
        caller.require(Permission.MANAGE_PLATFORM)
    else:
        webhooks.find_to_change(tx, caller, row.channel)
    deliveries.retry(tx, row)
    audit.record(tx, "outbox.retry", row.recipient, row.id)
    return deliveries.view(tx, row)


def _visible(tx: Transaction, caller: Caller) -> Select[OutboxRow]:
    channels = [row.id for row in webhooks.visible(tx, caller)]
    if caller.can(Permission.INSPECT_PLATFORM):
        channels.append(MAIL)
    return select(OutboxRow).where(OutboxRow.channel.in_(channels))


def _find(tx: Transaction, caller: Caller, id_: str) -> OutboxRow:
    if row := tx.db.scalar(_visible(tx, caller).where(OutboxRow.id == id_)):
        return row
    raise NotFoundError(f"There is no message {id_!r}.")
