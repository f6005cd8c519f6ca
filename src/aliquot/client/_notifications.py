"""The inbox, mail, webhooks and the outbox."""

from __future__ import annotations

import builtins
import time
from collections.abc import Sequence

from aliquot.client._http import Namespace, Query, path
from aliquot.client._values import Duration, body, length_of
from aliquot.model.api.notifications import (
    Delivery,
    MailServerUpdate,
    MailSettings,
    MailTest,
    MarkRead,
    NewWebhook,
    Notification,
    Preferences,
    PreferencesUpdate,
    Unread,
    Webhook,
    WebhookCreate,
    WebhookFormat,
    WebhookNetworks,
    WebhookNetworksSet,
    WebhookUpdate,
)

_POLL_SECONDS = 0.2


class Notifications(Namespace):
    def list(
        self, *, unread: bool = False, limit: int | None = None
    ) -> builtins.list[Notification]:
        """Newest first."""
        return self._http.list(Notification, "/notifications", {"unread": unread}, limit)

    def unread(self) -> int:
        return self._http.get(Unread, "/notifications/unread").count

    def mark_read(self, ids: Sequence[str] | None = None) -> Unread:
        """By default, all."""
        return self._http.post(Unread, "/notifications/read", body(MarkRead, ids=ids))

    def preferences(self) -> Preferences:
        return self._http.get(Preferences, "/notifications/preferences")

    def set_mail(self, **topics: bool) -> Preferences:
        """Whether each topic is mailed to you, as in `set_mail(job=False)`."""
        request = body(PreferencesUpdate, mail=topics)
        return self._http.call("PATCH", Preferences, "/notifications/preferences", request)


class Mail(Namespace):
    """The SMTP server that the platform sends through."""

    def get(self) -> MailSettings:
        return self._http.get(MailSettings, "/mail")

    def set(
        self,
        host: str,
        *,
        sender: str,
        port: int | None = None,
        security: str | None = None,
        username: str | None = None,
        password: str | None = None,
    ) -> MailSettings:
        """`security` is `starttls` (the default), `tls` or `none`."""
        login = {"username": username, "password": password}
        request = body(
            MailServerUpdate, host=host, port=port, security=security, sender=sender, **login
        )
        return self._http.call("PUT", MailSettings, "/mail", request)

    def delete(self) -> None:
        self._http.send("DELETE", "/mail")

    def test(self, to: str | None = None) -> Delivery:
        """Queues a mail, by default to you. `outbox.wait` says how it fared."""
        return self._http.post(Delivery, "/mail/test", body(MailTest, to=to))


class Webhooks(Namespace):
    def list(self) -> builtins.list[Webhook]:
        return self._http.list(Webhook, "/webhooks")

    def create(
        self,
        name: str,
        url: str,
        *,
        owner: str | None = None,
        format: WebhookFormat | None = None,  # noqa: A002
        topics: Sequence[str] | None = None,
    ) -> NewWebhook:
        """`owner` is `ORG/GROUP`, `ORG` or `platform`; by default, you."""
        request = body(WebhookCreate, name=name, url=url, owner=owner, format=format, topics=topics)
        return self._http.post(NewWebhook, "/webhooks", request)

    def update(
        self,
        webhook: str,
        *,
        url: str | None = None,
        topics: Sequence[str] | None = None,
        enabled: bool | None = None,
    ) -> Webhook:
        request = body(WebhookUpdate, url=url, topics=topics, enabled=enabled)
        return self._http.call("PATCH", Webhook, path("webhooks", webhook), request)

    def rotate(self, webhook: str) -> NewWebhook:
        return self._http.post(NewWebhook, path("webhooks", webhook, "rotate"))

    def test(self, webhook: str) -> Delivery:
        """Queues a call. `outbox.wait` says how it fared."""
        return self._http.post(Delivery, path("webhooks", webhook, "test"))

    def delete(self, webhook: str) -> None:
        self._http.send("DELETE", path("webhooks", webhook))

    def networks(self) -> WebhookNetworks:
        return self._http.get(WebhookNetworks, "/webhook-networks")

    def allow(self, networks: Sequence[str]) -> WebhookNetworks:
        """Replaces the private networks that users' and tenants' webhooks may reach."""
        request = body(WebhookNetworksSet, allowed=networks)
        return self._http.call("PUT", WebhookNetworks, "/webhook-networks", request)


class Outbox(Namespace):
    def list(
        self, *, webhook: str | None = None, state: str | None = None, limit: int | None = None
    ) -> builtins.list[Delivery]:
        """Newest first."""
        query: Query = {"webhook": webhook, "state": state}
        return self._http.list(Delivery, "/outbox", query, limit)

    def get(self, delivery: str) -> Delivery:
        return self._http.get(Delivery, path("outbox", delivery))

    def retry(self, delivery: str) -> Delivery:
        return self._http.post(Delivery, path("outbox", delivery, "retry"))

    def wait(self, delivery: str, *, timeout: Duration = "45s") -> Delivery:
        """Until it has been sent or has met an error, or the time is up."""
        deadline = time.monotonic() + length_of(timeout)
        while True:
            found = self.get(delivery)
            if found.state != "waiting" or found.error or time.monotonic() >= deadline:
                return found
            time.sleep(_POLL_SECONDS)
