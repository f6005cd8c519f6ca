"""Mails and webhook calls, and what became of them."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import Newest, connect
from aliquot.client import Client, UnavailableError
from aliquot.model.api.notifications import Delivery

app = typer.Typer()


@app.command("list")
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


@app.command()
def retry(message: Annotated[str, typer.Argument(metavar="ID")]) -> None:
    """Try a message now, even if it had been given up."""
    with connect() as client:
        delivery = client.outbox.retry(message)
    output.result(delivery, f"{delivery.id} is being tried again.")


def print_outcome(client: Client, delivery: Delivery) -> None:
    delivery = client.outbox.wait(delivery.id)
    if delivery.state != "sent":
        raise UnavailableError(delivery.error or "It still waits: see `aliquot outbox list`.")
    output.result(delivery, f"Sent to {delivery.recipient}.")
