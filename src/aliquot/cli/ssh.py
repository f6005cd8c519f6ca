"""SSH: keys, settings for OpenSSH, and `aliquot ssh`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import access, executing, openssh, output, text
from aliquot.cli.common import SessionArgument, connect
from aliquot.cli.options import ends_with_command
from aliquot.cli.ssh_proxy import SUFFIX
from aliquot.client import ConflictError, InvalidError, NotFoundError
from aliquot.model.files import write_private
from aliquot.model.ssh_keys import MAX_FILE_BYTES, PublicKey, decode_key_file, read_public_keys

key_app = typer.Typer()

_NO_KEY = "You have no SSH key here: add one with `aliquot ssh-key add`."


@key_app.command("add")
def add_key(
    file: Annotated[
        str | None,
        typer.Argument(
            metavar="FILE", help="A public key; - reads standard input [yours in ~/.ssh]."
        ),
    ] = None,
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="By default, the key's comment.")
    ] = None,
) -> None:
    """Register a public key, or each of a file of several."""
    path = None if file == "-" else Path(file).expanduser() if file else _usual_key()
    keys = _read(path)
    with connect() as client:
        added = [client.ssh_keys.add(key.text, name=name or key.comment or None) for key in keys]
        output.result(
            added[0] if len(added) == 1 else added,
            *(f"Added {key.name} ({key.fingerprint})." for key in added),
        )
        try:
            if path:
                openssh.remember_key_file(path)
            if openssh.own_config().exists():
                options = openssh.prepare(client, client.ssh_keys.list())
                if openssh.is_installed(options):
                    write_private(openssh.own_config(), openssh.config_text(options))
                    return
        except OSError as error:
            output.note(f"Cannot keep your SSH settings up to date: {error.strerror}.")
    if not output.wants_json():
        output.note("Next: `aliquot ssh NAME`, or `aliquot ssh-config` for `ssh NAME.aliquot`.")


def _read(path: Path | None) -> list[PublicKey]:
    if path is None:
        return read_public_keys(decode_key_file(sys.stdin.buffer.read(MAX_FILE_BYTES + 1)))
    try:
        return openssh.read_key_file(path)
    except InvalidError as error:
        raise InvalidError(f"{path}: {error.message}", error.code) from None


def _usual_key() -> Path:
    for name in openssh.USUAL_KEYS:
        if (path := openssh.users_config().with_name(f"{name}.pub")).is_file():
            return path
    raise NotFoundError("~/.ssh has no usual key: name one, or make one with `ssh-keygen`.")


@key_app.command("list")
def list_keys() -> None:
    """List your SSH keys."""
    with connect() as client:
        output.listing(
            client.ssh_keys.list(),
            {
                "ID": lambda key: key.id,
                "NAME": lambda key: key.name,
                "FINGERPRINT": lambda key: key.fingerprint,
                "LAST USED": lambda key: text.moment(key.last_used_at) or "never",
            },
            _NO_KEY,
        )


@key_app.command("remove")
def remove_key(
    key: Annotated[str, typer.Argument(metavar="KEY", help="Its id, name or fingerprint.")],
) -> None:
    """Remove a key, and cut the connections that were made with it."""
    with connect() as client:
        ids = (it.id for it in client.ssh_keys.list() if it.fingerprint == key)
        client.ssh_keys.remove(next(ids, key))
    output.done(f"Removed {key}.")


def ssh_config(
    only_print: Annotated[
        bool, typer.Option("--print", help="Print a file for `ssh -F`; leave ~/.ssh alone.")
    ] = False,
) -> None:
    """Make `ssh NAME.aliquot` work for all your sessions, and with it VS Code Remote."""
    with connect() as client:
        keys = client.ssh_keys.list()
        config = openssh.config_text(openssh.prepare(client, keys))
    if only_print:
        output.result({"config": config}, *config.splitlines())
    else:
        write_private(openssh.own_config(), config)
        verb = "now includes" if openssh.include_in_users_config() else "includes"
        output.result(
            {"config": config, "path": str(openssh.own_config())},
            f"{openssh.users_config()} {verb} {openssh.own_config()}.",
            f"Reach a session with `ssh NAME{SUFFIX}`, also from scp, rsync and VS Code.",
        )
    if not keys:
        output.note(_NO_KEY)


@ends_with_command
def ssh(
    session: SessionArgument,
    arguments: Annotated[
        list[str] | None,
        typer.Argument(metavar="[SSH OPTIONS] [COMMAND...]", help="Passed on to ssh."),
    ] = None,
    resume: access.Resume = False,
) -> None:
    """Run OpenSSH's ssh to a session: a shell, a command, or -L to forward a port."""
    arguments = arguments or []
    arguments = arguments[1:] if arguments[:1] == ["--"] else arguments
    with connect() as client:
        found = access.running(client, session.removesuffix(SUFFIX), resume)
        keys, program = client.ssh_keys.list(), shutil.which("ssh")
        if not (keys and program):
            lack = _NO_KEY if program else "This machine has no ssh."
            if arguments and arguments[0].startswith("-"):
                raise ConflictError(lack)
            output.note(f"{lack} Using `aliquot exec` in its place.")
            executing.execute(
                found.id, [*executing.SHELL, *(["-c", " ".join(arguments)] * bool(arguments))]
            )
        options = [f"-o{name}={value}" for name, value in openssh.prepare(client, keys)]
    argv = [str(program), *options, found.id + SUFFIX, *arguments]
    if os.name == "nt":  # where exec leaves two programs reading the console
        raise typer.Exit(subprocess.call(argv))
    os.execv(argv[0], argv)
