"""The inbox, mail, webhooks and the outbox."""

import sys
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Name, Newest, can_prompt, completing, connect
from aliquot.client import Client, InvalidError, UnavailableError
from aliquot.model.api.notifications import TOPICS, Delivery, MailSettings, NewWebhook, Preferences

inbox_app = typer.Typer()
mail_app = typer.Typer()
webhook_app = typer.Typer()
outbox_app = typer.Typer()

WebhookName = Annotated[
    str,
    typer.Argument(metavar="WEBHOOK", autocompletion=completing(lambda c: c.webhooks.list())),
]
Topics = Annotated[
    list[str] | None,
    typer.Option("--topic", metavar="TOPIC", help=f"Only these, of: {', '.join(TOPICS)}; or all."),
]


@inbox_app.command("list")
def list_inbox(
    all_: Annotated[bool, typer.Option("--all", help="Those that you have read too.")] = False,
    limit: Newest = 50,
) -> None:
    """List what the platform has told you, newest first."""
    with connect() as client:
        output.listing(
            client.notifications.list(unread=not all_, limit=limit),
            {
                "ID": lambda notice: notice.id,
                "WHEN": lambda notice: text.moment(notice.at),
                "TITLE": lambda notice: notice.title,
                "TEXT": lambda notice: " ".join(notice.text.split()),
            },
            "Nothing here." if all_ else "Nothing unread.",
        )


@inbox_app.command()
def read(ids: Annotated[list[str] | None, typer.Argument(metavar="[ID]...")] = None) -> None:
    """Mark these as read, or all."""
    with connect() as client:
        unread = client.notifications.mark_read(ids or None)
    output.result(unread, f"{unread.count} left unread.")


@inbox_app.command()
def preferences(
    mail: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Mail it to me.")] = None,
    no_mail: Annotated[list[str] | None, typer.Option(metavar="TOPIC", help="Do not.")] = None,
) -> None:
    """Show or choose which topics are mailed to you. The inbox gets all."""
    wanted = dict.fromkeys(mail or (), True) | dict.fromkeys(no_mail or (), False)
    with connect() as client:
        inbox = client.notifications
        _print_preferences(inbox.set_mail(**wanted) if wanted else inbox.preferences())


@mail_app.command("show")
def show_mail() -> None:
    """Show the SMTP server."""
    with connect() as client:
        _print_mail(client.mail.get())


@mail_app.command("set")
def set_mail(
    host: Annotated[str, typer.Argument(metavar="HOST")],
    sender: Annotated[str, typer.Option("--from", metavar="EMAIL", help="Mails come from it.")],
    port: Annotated[int | None, typer.Option(help="By default 587, 465 or 25.")] = None,
    security: Annotated[str, typer.Option(metavar="starttls|tls|none")] = "starttls",
    username: Annotated[str | None, typer.Option(metavar="NAME")] = None,
) -> None:
    """Name the SMTP server. A password is asked for, or read from standard input."""
    password = None
    if username:
        asked = can_prompt() and typer.prompt("Password", hide_input=True)
        password = asked or sys.stdin.readline().rstrip("\r\n")
    with connect() as client:
        settings = client.mail.set(
            host, port=port, security=security, sender=sender, username=username, password=password
        )
    _print_mail(settings)
    output.note("Try it with `aliquot mail test`.")


@mail_app.command("test")
def try_mail(to: Annotated[str | None, typer.Argument(metavar="[EMAIL]")] = None) -> None:
    """Send a mail, by default to yourself, and say how it fared."""
    with connect() as client:
        _print_outcome(client, client.mail.test(to))


@mail_app.command("delete")
def delete_mail() -> None:
    """Send no more mail."""
    with connect() as client:
        client.mail.delete()
    output.done("Mail is no longer set up.")


@webhook_app.command("list")
def list_webhooks() -> None:
    """List your webhooks, and those of what you administer."""
    with connect() as client:
        output.listing(
            client.webhooks.list(),
            {
                "ID": lambda hook: hook.id,
                "NAME": lambda hook: hook.name,
                "OWNER": lambda hook: hook.owner,
                "CALLS": lambda hook: hook.origin,
                "FORMAT": lambda hook: hook.format,
                "TOPICS": lambda hook: ", ".join(hook.topics) or "all",
                "WAITING": lambda hook: hook.waiting,
                "STATE": lambda hook: (hook.error or "on") if hook.enabled else "off",
            },
            "No webhooks.",
        )


@webhook_app.command()
def create(
    name: Name,
    url: Annotated[str, typer.Argument(metavar="URL")],
    owner: Annotated[
        str | None, typer.Option(metavar="ORG[/GROUP]|platform", help="By default, you.")
    ] = None,
    slack: Annotated[bool, typer.Option("--slack", help="It is a Slack webhook.")] = False,
    topics: Topics = None,
) -> None:
    """Have an address called with what its owner is told."""
    with connect() as client:
        made = client.webhooks.create(name, url, owner=owner, slack=slack, topics=_chosen(topics))
    _print_secret(made)


@webhook_app.command()
def update(
    webhook: WebhookName,
    url: Annotated[str | None, typer.Option("--url", metavar="URL")] = None,
    topics: Topics = None,
    enabled: Annotated[bool | None, typer.Option("--on/--off")] = None,
) -> None:
    """Change a webhook. What waits for it is tried again at once."""
    with connect() as client:
        changed = client.webhooks.update(webhook, url=url, topics=_chosen(topics), enabled=enabled)
    output.result(changed, f"Updated webhook {changed.name}.")


@webhook_app.command()
def rotate(webhook: WebhookName) -> None:
    """Replace its secret."""
    with connect() as client:
        _print_secret(client.webhooks.rotate(webhook))


@webhook_app.command("test")
def try_webhook(webhook: WebhookName) -> None:
    """Call it, and say how that fared."""
    with connect() as client:
        _print_outcome(client, client.webhooks.test(webhook))


@webhook_app.command()
def delete(webhook: WebhookName) -> None:
    """Remove a webhook, and what waits for it."""
    with connect() as client:
        client.webhooks.delete(webhook)
    output.done(f"Deleted webhook {webhook}.")


@webhook_app.command()
def allow(
    networks: Annotated[list[str] | None, typer.Argument(metavar="[NETWORK]...")] = None,
    remove: Annotated[bool, typer.Option("--remove", help="Take these off the list.")] = False,
) -> None:
    """Show or add to the private networks that users' and tenants' webhooks may reach."""
    with connect() as client:
        known = client.webhooks.networks()
        if networks and remove:
            if unlisted := set(networks) - set(known.allowed):
                listed = ", ".join(known.allowed) or "nothing"
                raise InvalidError(f"{min(unlisted)} is not on the list, which has {listed}.")
            known = client.webhooks.allow([one for one in known.allowed if one not in networks])
        elif networks:
            known = client.webhooks.allow([*known.allowed, *networks])
    output.result(known, *known.allowed or ["Only public addresses."])


@outbox_app.command("list")
def list_outbox(
    webhook: Annotated[str | None, typer.Option(metavar="NAME", help="Only its calls.")] = None,
    state: Annotated[str | None, typer.Option(metavar="waiting|sent|failed")] = None,
    limit: Newest = 50,
) -> None:
    """List mails and webhook calls, newest first."""
    with connect() as client:
        output.listing(
            client.outbox.list(webhook=webhook, state=state, limit=limit),
            {
                "ID": lambda one: one.id,
                "QUEUED": lambda one: text.moment(one.created_at),
                "TO": lambda one: one.recipient,
                "TITLE": lambda one: one.title,
                "STATE": lambda one: one.state,
                "TRIES": lambda one: one.attempts,
                "ERROR": lambda one: one.error,
            },
            "No messages.",
        )


@outbox_app.command()
def retry(message: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Try a message now, even if it had been given up."""
    with connect() as client:
        delivery = client.outbox.retry(message)
    output.result(delivery, f"{delivery.id} is being tried again.")


def _chosen(topics: list[str] | None) -> list[str] | None:
    return [] if topics == ["all"] else topics or None


def _print_preferences(known: Preferences) -> None:
    output.result(known)
    rows = [(one.topic, text.yes(one.mail), one.about) for one in known.topics]
    output.table(["TOPIC", "MAIL", "WHEN"], rows)
    if not known.mail_is_configured:
        output.note("No mail is sent until a platform admin runs `aliquot mail set`.")


def _print_mail(settings: MailSettings) -> None:
    if (server := settings.server) is None:
        output.result(settings, "Mail is not set up: see `aliquot mail set --help`.")
        return
    output.details(
        settings,
        {
            "Server": f"{server.host}:{server.port}",
            "Security": server.security,
            "User name": server.username,
            "From": server.sender,
        },
    )


def _print_secret(webhook: NewWebhook) -> None:
    if webhook.format == "slack":
        output.result(webhook, f"Try it with `aliquot webhook test {webhook.name}`.")
        return
    output.note(f"Calls of {webhook.name} are signed with this secret, shown only now:")
    output.result(webhook, webhook.secret)


def _print_outcome(client: Client, delivery: Delivery) -> None:
    delivery = client.outbox.wait(delivery.id)
    if delivery.state != "sent":
        raise UnavailableError(delivery.error or "It still waits: see `aliquot outbox list`.")
    output.result(delivery, f"Sent to {delivery.recipient}.")
