"""Webhooks."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import Name, completing, connect
from aliquot.cli.outbox import print_outcome
from aliquot.client import InvalidError
from aliquot.model.api.notifications import TOPICS, NewWebhook

app = typer.Typer()
WebhookName = Annotated[
    str,
    typer.Argument(metavar="WEBHOOK", autocompletion=completing(lambda c: c.webhooks.list())),
]
Topics = Annotated[
    list[str] | None,
    typer.Option("--topic", metavar="TOPIC", help=f"Only these, of: {', '.join(TOPICS)}; or all."),
]


@app.command("list")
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


@app.command()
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
        made = client.webhooks.create(
            name, url, owner=owner, format="slack" if slack else None, topics=_chosen(topics)
        )
    _print_secret(made)


@app.command()
def update(
    webhook: WebhookName,
    url: Annotated[str | None, typer.Option("--url", metavar="URL")] = None,
    topics: Topics = None,
    enabled: Annotated[bool | None, typer.Option("--enable/--disable")] = None,
) -> None:
    """Change a webhook. What waits for it is tried again at once."""
    with connect() as client:
        changed = client.webhooks.update(webhook, url=url, topics=_chosen(topics), enabled=enabled)
    output.result(changed, f"Updated webhook {changed.name}.")


@app.command()
def rotate(webhook: WebhookName) -> None:
    """Replace its secret."""
    with connect() as client:
        _print_secret(client.webhooks.rotate(webhook))


@app.command("test")
def try_webhook(webhook: WebhookName) -> None:
    """Call it, and say how that fared."""
    with connect() as client:
        print_outcome(client, client.webhooks.test(webhook))


@app.command()
def delete(webhook: WebhookName) -> None:
    """Remove a webhook, and what waits for it."""
    with connect() as client:
        client.webhooks.delete(webhook)
    output.done(f"Deleted webhook {webhook}.")


@app.command()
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


def _chosen(topics: list[str] | None) -> list[str] | None:
    return [] if topics == ["all"] else topics or None


def _print_secret(webhook: NewWebhook) -> None:
    if webhook.format == "slack":
        output.result(webhook, f"Try it with `aliquot webhook test {webhook.name}`.")
        return
    output.note(f"Calls of {webhook.name} are signed with this secret, shown only now:")
    output.result(webhook, webhook.secret)
