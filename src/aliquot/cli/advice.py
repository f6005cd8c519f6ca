"""Where more is held than is used."""

from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.common import NoWait, complete_session, connect
from aliquot.cli.figures import Last, shown
from aliquot.cli.launch import bring_up
from aliquot.client import InvalidError


def advice(
    session: Annotated[
        str | None, typer.Argument(metavar="[SESSION]", autocompletion=complete_session)
    ] = None,
    apply: Annotated[
        bool,
        typer.Option("--apply", help="Restart or resume it at that size. Only volumes survive."),
    ] = False,
    no_wait: NoWait = False,
) -> None:
    """Show which smaller preset would have done, going by measured peaks."""
    with connect() as client:
        if session is None:
            if apply:
                raise InvalidError("Name the session to resize: aliquot advice SESSION --apply.")
            output.listing(
                client.advice.list(),
                {"SESSION": lambda each: each.session_name, "ADVICE": lambda each: each.message},
                "There is no advice. `aliquot advice SESSION` says why not.",
            )
        elif apply:
            bring_up(client, client.advice.apply(session), no_wait)
        else:
            found = client.advice.get(session)
            output.result(found, found.advice.message if found.advice else f"None. {found.reason}")
            if found.advice and found.advice.can_apply:
                output.say(f"`aliquot advice {session} --apply` starts it again that way.")


def idle(last: Last = "7d") -> None:
    """Show the cards that are held but idle, by group, and what the reaper gave back."""
    with connect() as client:
        report = client.advice.idle_cards(last=last)
    output.result(report)
    if not report.groups:
        output.say("No cards were held in this period.")
        return
    headings = ["GROUP", "HELD NOW", "IDLE NOW", "CARD-HOURS HELD", "USED", "IDLE", "GIVEN BACK"]
    rows = []
    for row in report.groups:
        hours = (row.held_card_hours, row.used_card_hours, row.idle_card_hours)
        figures = (row.cards_held, row.cards_idle, *hours, row.returned_card_hours)
        rows.append([row.group, *(shown(figure, "cards") for figure in figures), row.reaped])
    output.table([*headings, "PAUSES"], rows)
    if report.sessions:
        output.say()
        output.table(
            ["IDLE SESSION", "ID", "OWNER", "CARDS", "FOR"],
            (
                [s.name, s.id, s.owner, shown(s.cards, "cards"), text.duration(s.idle_seconds)]
                for s in report.sessions
            ),
        )
