"""`backup` and `restore`."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from aliquot.cli import output
from aliquot.cli.machine import chosen_installation, named_folder, option
from aliquot.cli.text import count, moment
from aliquot.client.discovery import default_data_dir
from aliquot.model.errors import ConflictError

if TYPE_CHECKING:
    from aliquot.local.restoring import Restored

File = Annotated[Path, typer.Argument(metavar="FILE", help="The backup.")]
Database = Annotated[
    str | None,
    option("URL", "PostgreSQL [the one that `up` remembers].", envvar="ALIQUOT_DATABASE_URL"),
]


def backup(
    file: File,
    data_dir: Annotated[
        str | None, option("FOLDER", "Which installation [the one that `up` runs].")
    ] = None,
    database: Database = None,
    volumes: Annotated[
        bool, typer.Option("--volumes", help="Add this machine's volumes, and its runs' logs.")
    ] = False,
) -> None:
    """Copy the state and its keys to one private file, while Aliquot runs or not."""
    from aliquot.local.backing_up import back_up

    saved = back_up(file, chosen_installation(data_dir), database, output.note, volumes=volumes)
    held = "" if saved.volumes is None else f", with {count(saved.volumes, 'volume')}"
    output.result(saved, f"Wrote {saved.file} ({saved.size_bytes:,} bytes){held}.")
    if not volumes:
        output.note("It leaves volumes out: --volumes adds those on this machine.")
    output.note("It holds the keys to every stored secret, so keep it private.")
    if saved.left_out:
        raise ConflictError(
            f"The backup lacks {count(len(saved.left_out), 'file')} that --json lists, such as "
            f"{saved.left_out[0]}."
        )


def restore(
    file: File,
    data_dir: Annotated[
        str | None, option("FOLDER", "Where to; it may be new [~/.local/share/aliquot].")
    ] = None,
    database: Database = None,
    volumes: Annotated[
        bool, typer.Option("--volumes", help="Also replace volumes that exist; the old are kept.")
    ] = False,
    latest: Annotated[
        bool,
        typer.Option("--latest", help="Nothing has happened since the backup, as when moving."),
    ] = False,
) -> None:
    """Put a backup in place of the state, and keep what it replaces. End the server first."""
    from aliquot.local import restoring

    folder = default_data_dir() if data_dir is None else named_folder(data_dir)
    restored = restoring.restore(restoring.RestoreFlags(file, folder, database, volumes, latest))
    taken = moment(restored.created_at)
    output.result(restored, f"Restored the state of {taken} in {restored.data_dir}.")
    for line in _what_to_know(restored, latest):
        output.note(line)


def _what_to_know(restored: "Restored", latest: bool) -> Iterator[str]:
    for folder in restored.kept:
        yield f"What it replaced is kept in {folder}."
    if restored.kept_schema:
        yield f"The tables that it replaced are kept in the schema {restored.kept_schema}."
    if not restored.has_volumes:
        yield "The backup holds no volumes, so those here are left as they are."
    if restored.restored_volumes:
        yield f"Put back {count(len(restored.restored_volumes), 'volume')}."
    if untouched := restored.untouched_volumes:
        yield f"Left {count(len(untouched), 'volume')} as found; --volumes replaces them too."
    if paused := restored.paused_sessions:
        yield f"Paused {count(len(paused), 'queued session')} that may have run since."
    if halted := restored.halted_arrays:
        yield f"Halted {count(len(halted), 'array')} whose other jobs may have run since."
    if spared := restored.spared_volumes:
        yield f"Spared {count(len(spared), 'deleted volume')}: see `aliquot volume list --deleted`."
    for id_, described in restored.later_volumes.items():
        yield f"{id_} will be a stray. It was {described}."
    if numbers := " and ".join(restored.next_numbers):
        yield f"Numbers go on from {numbers}. Months invoiced since will be invoiced again."
    for name in restored.clusters_to_rejoin:
        yield f"The keys of {name} have changed since: `aliquot cluster rotate {name}` lets it in."
    if not latest:
        yield "Keys, passwords and users that were revoked since work again: revoke them anew."
        yield "Once it runs, `aliquot stray list` shows the runs and volumes made since."
