"""A session's web apps, and who may open them."""

from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.common import SessionArgument, complete_session, connect
from aliquot.client import App, NotFoundError
from aliquot.model.api.apps import AppKind, Sharing

app = typer.Typer()

AppName = Annotated[
    str, typer.Argument(metavar="APP", help="vscode, tensorboard, a port's number, or a name.")
]


@app.command()
def add(
    session: SessionArgument,
    name: AppName,
    share: Annotated[
        Sharing | None, typer.Option(help="With the session's group, or with anyone [private].")
    ] = None,
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, metavar="N", help="The session's port.")
    ] = None,
    folder: Annotated[
        str | None, typer.Option(metavar="PATH", help="What VS Code opens or TensorBoard reads.")
    ] = None,
    kind: Annotated[AppKind | None, typer.Option(help="If the name does not say.")] = None,
) -> None:
    """Give an app an address of its own, or change one."""
    with connect() as client:
        _show(client.apps.set(session, name, sharing=share, port=port, folder=folder, kind=kind))


@app.command()
def share(
    session: SessionArgument,
    name: AppName,
    sharing: Annotated[Sharing, typer.Argument(metavar="private|group|public")],
) -> None:
    """Say who may open an app. Those who lose it are cut off."""
    with connect() as client:
        is_known = any(found.name == name for found in client.apps.list(session))
        if not (is_known or name.isdigit() or name in ("vscode", "tensorboard")):
            raise NotFoundError(f"{session} has no app {name!r}: `aliquot app list` shows them.")
        _show(client.apps.set(session, name, sharing=sharing))


@app.command("list")
def list_apps(
    session: Annotated[
        str | None,
        typer.Argument(metavar="SESSION", help="Only its own.", autocompletion=complete_session),
    ] = None,
) -> None:
    """List your apps, and those that are shared with you."""
    with connect() as client:
        output.listing(
            client.apps.list(session),
            {
                "SESSION": lambda it: it.session_name,
                "SESSION ID": lambda it: it.session_id,
                "APP": lambda it: it.name,
                "OWNER": lambda it: it.owner,
                "SHARING": _sharing,
                "URL": lambda it: it.url,
            },
            "No apps: add one with `aliquot app add SESSION PORT`.",
        )


@app.command()
def remove(session: SessionArgument, name: AppName) -> None:
    """Take an app's address away. Its program keeps running."""
    with connect() as client:
        client.apps.remove(session, name)
    output.done(f"Removed {name} from {session}.")


def _sharing(it: App) -> str:
    return f"{it.sharing} (policy forbids {it.clamped_from})" if it.clamped_from else it.sharing


def _show(it: App) -> None:
    who = {"private": "you", "group": f"members of {it.group}", "public": "anyone with the URL"}
    session = it.session_name if it.sharing == "private" else it.session_id
    output.details(
        it,
        {
            "App": f"{it.name} of {it.session_name}",
            "Port": it.port,
            "Folder": it.folder,
            "Open to": who.get(it.sharing, it.sharing),
            "URL": it.url,
            "Sign in": "" if it.sharing == "public" else f"aliquot open {session} --app {it.name}",
        },
    )
