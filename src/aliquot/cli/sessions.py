"""Looking at sessions, and pausing and stopping them."""

import shlex
from collections.abc import Callable
from typing import Annotated

import typer

from aliquot.cli import output, text
from aliquot.cli.arrays import is_array
from aliquot.cli.arrays import stop as stop_array
from aliquot.cli.common import (
    AllUsers,
    InWorkspace,
    Newest,
    NoWait,
    OwnedBy,
    SessionArgument,
    complete_session,
    connect,
)
from aliquot.cli.progress import wait_for
from aliquot.client import Client, Session, Usage

Several = Annotated[
    list[str],
    typer.Argument(metavar="SESSION", help="Names or ids.", autocompletion=complete_session),
]


def ps(
    terminated: Annotated[bool, typer.Option("--all", "-a", help="Add the terminated.")] = False,
    all_users: AllUsers = False,
    user: OwnedBy = None,
    workspace: InWorkspace = None,
    state: Annotated[
        str | None, typer.Option("--state", metavar="STATE", help="Only those in this state.")
    ] = None,
    limit: Newest = None,
) -> None:
    """List your sessions, newest first."""
    with connect() as client:
        sessions = client.sessions.list(
            terminated=terminated or state == "terminated",
            all_users=all_users,
            owner=user,
            workspace=workspace,
            state=state,
            limit=limit,
        )
    columns: dict[str, Callable[[Session], object]] = {
        "NAME": lambda session: session.name,
        "ID": lambda session: session.id,
        "OWNER": lambda session: session.owner,
        "STATE": text.state,
        "COST": lambda session: session.cost,
        "CARDS": _cards,
    }
    if not all_users:
        del columns["OWNER"]
    output.listing(sessions, columns, "No sessions.")
    for session in () if output.wants_json() else sessions:
        for warning in session.warnings:
            output.note(f"Warning for {session.name}: {warning}")


def show(session: SessionArgument) -> None:
    """Show a session: its state and why, what it holds and uses, and what it has cost."""
    with connect() as client:
        found = client.sessions.get(session)
    cap = found.max_runtime_seconds
    output.details(
        found,
        {
            "Name": found.name,
            "Id": found.id,
            "State": text.state(found),
            "Why": None if found.wait else found.message,
            "Exit code": found.exit_code,
            "Kind": text.labelled(found.kind, Ray=found.ray),
            "Owner": f"{found.owner} in {found.group}",
            "Workspace": found.workspace,
            "Command": shlex.join(found.command) if found.command else "JupyterLab",
            "Folder": found.workdir,
            "Retries": f"{found.failed_tries} of {found.retries} used" if found.retries else None,
            "Image": found.image,
            "Volumes": ", ".join(found.volumes),
            "Preset": found.preset,
            "Size": text.holding(found),
            "Placed": text.placement(found),
            "Using": found.usage and _usage(found.usage),
            "Priority": found.priority or None,
            "Price": text.price(found.price_per_hour),
            "Cost": text.count(found.cost, "credit"),
            "Ran": f"{text.duration(found.running_seconds)} in {text.count(found.runs, 'run')}",
            "Capped at": cap and text.duration(cap),
            "Created": text.moment(found.created_at),
            "Ended": text.moment(found.ended_at),
        },
    )
    for line in text.waiting(found.wait, found.name) if found.wait else ():
        output.say(line)
    for warning in found.warnings:
        output.say(f"Warning: {warning}")


def events(session: SessionArgument) -> None:
    """List what has happened to a session, oldest first."""
    with connect() as client:
        output.listing(
            client.sessions.events(session),
            {
                "TIME": lambda event: text.moment(event.at),
                "EVENT": lambda event: event.kind,
                "MESSAGE": lambda event: event.message or event.reason,
            },
            "Nothing has happened yet.",
        )


def queue() -> None:
    """List the queued sessions that you may see, and why each waits."""
    with connect() as client:
        waiting = client.sessions.queue()
    output.listing(
        waiting,
        {
            "#": lambda session: session.wait and session.wait.position,
            "NAME": lambda session: session.name,
            "OWNER": lambda session: session.owner,
            "AGE": lambda session: text.age(session.created_at),
            "START": lambda session: session.wait and text.soon(session.wait.estimated_start_at),
            "WHY": lambda session: session.wait.message if session.wait else session.message,
        },
        "Nothing is waiting.",
    )


def pause(sessions: Several, no_wait: NoWait = False) -> None:
    """End a session's processes and free its cards. Only files on volumes are kept."""
    with connect() as client:
        _change(client, sessions, client.sessions.pause, None if no_wait else "paused")


def extend(session: SessionArgument) -> None:
    """Put off the idle pause that a session has been warned of."""
    with connect() as client:
        extended = client.sessions.extend(session)
    output.result(extended, f"{extended.name} keeps running: its idle time starts afresh.")


def stop(sessions: Several, no_wait: NoWait = False) -> None:
    """End a session, or a whole array, for good. Files on volumes, and its logs, are kept."""
    with connect() as client:
        if len(sessions) == 1 and is_array(client, sessions[0]):
            stop_array(sessions[0], no_wait)
        else:
            _change(client, sessions, client.sessions.stop, None if no_wait else "terminated")


def _change(
    client: Client, names: list[str], ask: Callable[[Session], Session], until: str | None
) -> None:
    # All are looked up first, so that a misspelt name changes nothing.
    found = [client.sessions.get(name) for name in names]
    sessions = [ask(session) for session in found]
    if until:
        with Client(client.credentials) as patient:
            sessions = [wait_for(patient, one, lambda now: now.state == until) for one in sessions]
    output.result(
        sessions if len(sessions) > 1 else sessions[0],
        *(
            f"{session.name} is {session.state}; it ran for "
            f"{text.duration(session.running_seconds)} and cost "
            f"{text.count(session.cost, 'credit')}."
            for session in sessions
        ),
    )


def _cards(session: Session) -> str | None:
    if not session.gpus:
        return None
    share = f"{session.cores_percent:g}%"
    if not text.is_slice(session):
        share = f"{session.gpus}x"
    elif session.gpus > 1:
        share = f"{session.gpus}x {share}"
    if session.members > 1:
        share = f"{session.members} members, {share}"
    return f"{share} {session.offering or 'card'} {', '.join(text.caveats(session))}".rstrip()


def _usage(usage: Usage) -> str:
    measured = {
        "{} of a card": None if usage.card_percent is None else f"{usage.card_percent:.0f}%",
        "{} of VRAM": text.size(usage.vram_mib),
        "{}": text.cpus(usage.cpu_milli),
        "{} of memory": text.size(usage.memory_mib),
        "idle for {}": text.duration(usage.idle_seconds) if usage.idle_seconds else None,
    }
    return ", ".join(phrase.format(value) for phrase, value in measured.items() if value)
