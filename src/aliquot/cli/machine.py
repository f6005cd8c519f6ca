"""`up` and `down`: a whole installation on this machine."""

from pathlib import Path
from typing import Annotated, Any

import typer

from aliquot.cli import output
from aliquot.cli.text import count
from aliquot.client.discovery import default_data_dir, find_local_server, running_servers
from aliquot.model.errors import InvalidError
from aliquot.model.logs import start_logging

_KEPT = " Remembered."


def option(metavar: str, text: str, **more: Any) -> Any:
    return typer.Option(metavar=metavar, help=text, show_default=False, **more)


def named_folder(text: str) -> Path:
    if not text.strip():
        raise InvalidError("--data-dir is empty: name a folder.")
    return Path(text)


def chosen_installation(data_dir: str | None) -> Path:
    """The one that is named, else the one that runs, else the default."""
    if data_dir is not None:
        return named_folder(data_dir)
    running = find_local_server()
    is_a_guess = running and running.data_dir != default_data_dir().resolve()
    if is_a_guess and len(running_servers()) > 1:
        raise InvalidError("Several installations are running: choose one with --data-dir.")
    return running.data_dir if running else default_data_dir()


def up(
    data_dir: Annotated[
        str | None, option("FOLDER", "Holds all state and volumes [~/.local/share/aliquot].")
    ] = None,
    port: Annotated[
        int | None, option("PORT", "The server's port [8700]." + _KEPT, min=1, max=65_535)
    ] = None,
    simulate_gpus: Annotated[
        str | None, option("CARDS", "Pretend to have these: 2xA100:80GiB, or none." + _KEPT)
    ] = None,
    cards: Annotated[
        str | None, option("LIST", "Use only these cards: 0-3, 0,2 or all." + _KEPT)
    ] = None,
    runtime: Annotated[str | None, option("NAME", "process or docker [process]." + _KEPT)] = None,
    database: Annotated[
        str | None,
        option("URL", "PostgreSQL, in place of SQLite." + _KEPT, envvar="ALIQUOT_DATABASE_URL"),
    ] = None,
    trust_users: Annotated[
        bool,
        typer.Option(
            "--trust-users", help="Run everyone's sessions, as you, with nothing between them."
        ),
    ] = False,
    listen: Annotated[
        str | None, option("ADDRESS", "Serve other machines too, over TLS; 0.0.0.0 is all.")
    ] = None,
    public_url: Annotated[str | None, option("URL", "Where users reach the server.")] = None,
    tls_cert: Annotated[Path | None, option("FILE", "Your own certificate chain, in PEM.")] = None,
    tls_key: Annotated[Path | None, option("FILE", "The key of --tls-cert.")] = None,
    session_domain: Annotated[
        str | None, option("DOMAIN", "Serve sessions at ID.DOMAIN; needs wildcard DNS.")
    ] = None,
    session_ports: Annotated[
        str | None, option("A-B", "Serve sessions on these ports; needs no DNS.")
    ] = None,
    gateway_port: Annotated[
        int | None, option("PORT", "The port of session traffic." + _KEPT, min=1, max=65_535)
    ] = None,
    ssh_port: Annotated[
        int | None, option("PORT", "The port of SSH to sessions." + _KEPT, min=1, max=65_535)
    ] = None,
    demo: Annotated[
        bool,
        typer.Option(
            "--demo", help="A simulated fleet with users and sessions, in a folder of its own."
        ),
    ] = False,
) -> None:
    """Run Aliquot on this machine, in the foreground.

    Options marked Remembered are kept in the data directory for later starts.
    """
    from aliquot.local.demo import default_data_dir as demo_dir
    from aliquot.local.network import NetworkFlags
    from aliquot.local.up import UpFlags, run_up

    log_warnings()
    network = NetworkFlags(
        port,
        listen,
        public_url,
        tls_cert,
        tls_key,
        session_domain,
        session_ports,
        gateway_port,
        ssh_port,
    )
    usual = demo_dir() if demo else default_data_dir()
    folder = usual if data_dir is None else named_folder(data_dir)
    flags = UpFlags(folder, network, simulate_gpus, cards, runtime, database, trust_users, demo)
    run_up(flags, show_ready, output.note)


def down(
    data_dir: Annotated[
        str | None, option("FOLDER", "Which installation [the one that `up` runs].")
    ] = None,
) -> None:
    """Pause all sessions, and stop what `up` started."""
    from aliquot.local.down import run_down

    log_warnings()
    paused = run_down(chosen_installation(data_dir), output.note)
    sessions = f"Paused {count(len(paused), 'session')}" if paused else "No session was running"
    output.result(paused, f"{sessions}, and Aliquot is down.")


def show_ready(facts: object, lines: list[str]) -> None:
    output.result(facts, *lines)
    print(end="", flush=True)


def log_warnings() -> None:
    start_logging("server", "WARNING")
