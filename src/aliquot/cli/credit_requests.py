"""Asking for credits, and answering."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import connect

app = typer.Typer()

Id = Annotated[str, typer.Argument(metavar="ID", help="From `credits requests`.")]
Answer = Annotated[str | None, typer.Option(metavar="TEXT", help="Sent to whoever asked.")]


@app.command()
def request(
    amount: Annotated[str, typer.Argument(metavar="AMOUNT", help="Credits, such as 100 or 2.5.")],
    reason: Annotated[str | None, typer.Option(metavar="TEXT", help="What for.")] = None,
    target: Annotated[
        str | None,
        typer.Option("--to", metavar="TARGET", help="An ORG or ORG/GROUP that you administer."),
    ] = None,
    group: Annotated[
        str | None, typer.Option(metavar="ORG/GROUP", help="Which of your groups to ask.")
    ] = None,
) -> None:
    """Ask the admins above you for credits."""
    with connect() as client:
        made = client.credit_requests.create(amount, reason, target=target, group=group)
    asked = text.count(made.amount, "credit")
    output.result(made, f"Asked the admins of {made.source} for {asked} ({made.id}).")


@app.command()
def requests(
    everything: Annotated[bool, typer.Option("--all", help="Add the answered ones.")] = False,
) -> None:
    """List the requests that wait: your own, and those to you."""
    with connect() as client:
        output.listing(
            client.credit_requests.list(state=None if everything else "pending"),
            {
                "ID": lambda it: it.id,
                "FOR": lambda it: it.target,
                "FROM": lambda it: it.source,
                "AMOUNT": lambda it: it.amount,
                "STATE": lambda it: f"{it.state} ({it.granted})" if it.granted else it.state,
                "AGE": lambda it: text.age(it.created_at),
                "REASON": lambda it: it.reason,
            },
            "No requests." if everything else "No requests wait.",
        )


@app.command()
def approve(
    request: Id,
    amount: Annotated[
        str | None, typer.Option(metavar="N", help="By default, what was asked for.")
    ] = None,
    through: Annotated[
        bool, typer.Option("--through", help="Pass through every level that you administer.")
    ] = False,
    answer: Answer = None,
) -> None:
    """Grant a request."""
    with connect() as client:
        done = client.credit_requests.approve(request, amount, through=through, answer=answer)
    output.result(done, f"Gave {done.target} {text.count(done.granted or 0, 'credit')}.")


@app.command()
def decline(request: Id, answer: Answer = None) -> None:
    """Turn a request down."""
    with connect() as client:
        done = client.credit_requests.decline(request, answer)
    output.result(done, f"Declined the request of {done.requester}.")


@app.command()
def withdraw(request: Id) -> None:
    """Take back a request of your own."""
    with connect() as client:
        done = client.credit_requests.withdraw(request)
    output.result(done, f"Withdrew the request for {text.count(done.amount, 'credit')}.")
