"""The inbox, what people want mailed, the mail server, webhooks, and the outbox behind them."""

import ipaddress
import re
from datetime import datetime
from typing import Annotated, Literal
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Email, Name, Ref, Text
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

MAX_WEBHOOKS = 20
"""For one user or tenant."""


OTHER = "other"
TOPICS = {
    "session": "A session that had to wait starts, or one fails",
    "job": "A job ends",
    "pause": "A pause is near, or has happened",
    "card": "A card that you use fails",
    "credits": "Credits run low, arrive or are asked for",
    "billing": "Invoices and suspensions",
    "account": "Your account",
    "endpoint": "Your endpoints",
    "alert": "An alert fires or resolves (platform admins)",
    OTHER: "Anything else",
}


def topic_of(kind: str) -> str:
    topic = kind.partition(".")[0]
    return topic if topic in TOPICS else OTHER


def _topic(name: str) -> str:
    if name not in TOPICS:
        raise InvalidError(f"There is no topic {name!r}: choose from {', '.join(TOPICS)}.")
    return name


def _webhook_url(url: str) -> str:
    # A refusal does not repeat it, since a chat service's address is itself the secret.
    url = url.strip()
    try:
        parts = urlsplit(url)
        is_sound = bool(parts.scheme in ("http", "https") and parts.hostname and parts.port != 0)
    except ValueError:
        is_sound = False
    if not (is_sound and re.fullmatch(r"[!-\[\]-~]+", url)):
        raise InvalidError(
            "A webhook's address looks like https://example.org/path, in ASCII with no spaces."
        )
    if "@" in parts.netloc:
        raise InvalidError("A webhook's address cannot hold a login: verify its signature instead.")
    return url


def _network(text: str) -> str:
    try:
        return str(ipaddress.ip_network(text.strip(), strict=False))
    except ValueError:
        raise InvalidError(f"{text!r} is not an address or network like 10.2.0.0/16.") from None


def _host(host: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9_-]{1,63}(\.[A-Za-z0-9_-]{1,63})*\.?|[0-9a-fA-F:]+", host):
        raise InvalidError(f"{host!r} is not a host's name or address; its port is given apart.")
    return host


def _sender(address: str) -> str:
    if not re.fullmatch(r"[\w.+=-]+@[\w-]+(\.[\w-]+)*", address, re.ASCII):
        raise InvalidError(f"{address!r} cannot send mail: give a plain ASCII address.")
    return address


TopicName = Annotated[str, Field(max_length=50), AfterValidator(_topic)]
Topics = Annotated[list[TopicName], Field(max_length=50)]
WebhookUrl = Annotated[str, Field(max_length=2000), AfterValidator(_webhook_url)]
WebhookFormat = Literal["standard", "slack"]
MailSecurity = Literal["starttls", "tls", "none"]
DeliveryState = Literal["waiting", "sent", "failed"]


class Notification(Message):
    id: str
    at: datetime
    kind: str
    """`TOPIC.EVENT`, such as `job.ended`."""
    title: str
    text: str
    link: str | None
    """A path of the console."""
    link_label: str | None
    read: bool


class Unread(Message):
    count: int


class MarkRead(Input):
    ids: Annotated[list[Ref], Field(max_length=1000)] | None = None
    """By default, all."""


class TopicPreference(Message):
    topic: str
    description: str
    mail: bool


class Preferences(Message):
    mail_is_configured: bool
    topics: list[TopicPreference]
    """The inbox gets all of them."""


class PreferencesUpdate(Input):
    mail: Annotated[dict[TopicName, bool], Field(max_length=50)]
    """Topics that are left out stay as they are."""


class MailServer(Message):
    host: str
    port: int
    security: str
    username: str | None
    sender: str


class MailSettings(Message):
    server: MailServer | None


class MailServerUpdate(Input):
    host: Annotated[str, Field(max_length=253), AfterValidator(_host)]
    port: Annotated[int, Field(ge=1, le=65535)] | None = None
    """By default 587 with `starttls`, 465 with `tls`, and 25 with `none`."""
    security: MailSecurity = "starttls"
    username: Text | None = None
    password: Annotated[str | None, Field(max_length=2000, repr=False)] = None
    """Left out, the stored one is kept, provided that only the sender has changed."""
    sender: Annotated[Email, AfterValidator(_sender)]


class MailTest(Input):
    to: Email | None = None
    """By default, the caller."""


class Webhook(Message):
    id: str
    name: str
    owner: str
    """A user's address, `ORG/GROUP`, `ORG` or `platform`."""
    origin: str
    """The rest of its address may be a secret, and is not shown."""
    format: str
    topics: list[str]
    """With none, it hears all."""
    enabled: bool
    waiting: int
    error: str | None
    """Why the last call failed, if it did."""
    created_at: datetime


class NewWebhook(Webhook):
    secret: str
    """What its calls are signed with. It is shown only this once."""


class WebhookCreate(Input):
    name: Name
    url: Annotated[WebhookUrl, Field(repr=False)]
    owner: Ref | None = None
    """`ORG/GROUP`, `ORG` or `platform`. By default, the caller."""
    format: WebhookFormat = "standard"
    topics: Topics = []


class WebhookUpdate(Input):
    url: Annotated[WebhookUrl | None, Field(repr=False)] = None
    topics: Topics | None = None
    enabled: bool | None = None


class WebhookNetworks(Message):
    allowed: list[str]


class WebhookNetworksSet(Input):
    allowed: Annotated[
        list[Annotated[str, Field(max_length=50), AfterValidator(_network)]], Field(max_length=100)
    ]
    """The private networks that users' and tenants' webhooks may reach."""


class Delivery(Message):
    """One mail, or one call of a webhook."""

    id: str
    webhook_id: str | None
    recipient: str
    """An address, or a webhook's name."""
    kind: str
    title: str
    state: str
    """`waiting`, `sent` or `failed`."""
    attempts: int
    error: str | None
    created_at: datetime
    next_attempt_at: datetime | None
