"""`join`, `operator`, `gateway` and `doctor`: a cluster's side of things."""

from pathlib import Path
from typing import Annotated

import typer

from aliquot.cli import output
from aliquot.cli.machine import log_warnings, option, show_ready
from aliquot.cli.text import count
from aliquot.cli.trust import establish_trust, has_fingerprint
from aliquot.client.credentials import normal_url
from aliquot.model.errors import InvalidError


def join(
    url: Annotated[
        str | None, typer.Argument(metavar="URL", help="The server.", show_default=False)
    ] = None,
    token: Annotated[
        str | None,
        option("TOKEN", "From `cluster add`; needed only once.", envvar="ALIQUOT_JOIN_TOKEN"),
    ] = None,
    fingerprint: Annotated[
        str | None, option("SHA256", "Pin the server's own CA if it has this fingerprint.")
    ] = None,
    ca_file: Annotated[Path | None, option("FILE", "The CA of the server, in PEM.")] = None,
    data_dir: Annotated[
        Path | None, option("FOLDER", "Holds keys and volumes [~/.local/share/aliquot-cluster].")
    ] = None,
    runtime: Annotated[str | None, option("NAME", "process or docker [process].")] = None,
    simulate_gpus: Annotated[
        str | None, option("CARDS", "Pretend to have these: 2xA100:80GiB, or none.")
    ] = None,
    cards: Annotated[str | None, option("LIST", "Use only these cards: 0-3, 0,2 or all.")] = None,
    trust_users: Annotated[
        bool | None,
        typer.Option(help="On the process runtime, run everyone's sessions.", show_default=False),
    ] = None,
    listen: Annotated[str | None, option("ADDRESS", "The gateway's address [all].")] = None,
    port: Annotated[
        int | None, option("PORT", "The gateway's port [8701].", min=1, max=65_535)
    ] = None,
    public_url: Annotated[str | None, option("URL", "Where users reach the gateway.")] = None,
    tls_cert: Annotated[Path | None, option("FILE", "The gateway's certificate chain.")] = None,
    tls_key: Annotated[Path | None, option("FILE", "The key of --tls-cert.")] = None,
    tls_ca: Annotated[Path | None, option("FILE", "The CA of --tls-cert, if private.")] = None,
    session_domain: Annotated[
        str | None, option("DOMAIN", "Serve sessions at ID.DOMAIN; needs wildcard DNS.")
    ] = None,
    session_ports: Annotated[
        str | None, option("A-B", "Serve sessions on these ports; needs no DNS.")
    ] = None,
    ssh_port: Annotated[
        int | None, option("PORT", "The port of SSH to sessions.", min=1, max=65_535)
    ] = None,
) -> None:
    """Make this machine a cluster of a server, in the foreground.

    Everything is remembered, so later starts need only `aliquot join`. The value `default` forgets
    an option.
    """
    from aliquot.local.joining import JoinedDirectory, JoinFlags, run_join

    log_warnings()
    directory = JoinedDirectory(data_dir)
    before = directory.membership()
    if url is None and before is None:
        raise InvalidError("This machine has not joined yet: `aliquot join URL --token TOKEN`.")
    url = normal_url(url or (before.server_url if before else ""))
    pinned = before.server_ca if before else None
    is_pinned = fingerprint is None or (pinned and has_fingerprint(pinned, fingerprint))
    if before and before.server_url == url and is_pinned and not ca_file:
        ca = pinned  # without asking the server, which may be away
    else:
        ca = establish_trust(url, fingerprint, ca_file, lambda: pinned)
    given = {
        "runtime": runtime,
        "simulate_gpus": simulate_gpus,
        "cards": cards,
        "trust_users": trust_users,
        "listen": listen,
        "port": port,
        "public_url": public_url,
        "tls_cert": tls_cert,
        "tls_key": tls_key,
        "tls_ca": tls_ca,
        "session_domain": session_domain,
        "session_ports": session_ports,
        "given_ssh_port": ssh_port,
    }
    flags = JoinFlags(url, ca, (token or "").strip() or None, given)
    run_join(directory, flags, show_ready, output.note)


def operator() -> None:
    """Run a cluster's operator, from its ALIQUOT_* settings."""
    from aliquot.operator.main import main

    main()


def gateway() -> None:
    """Run a cluster's gateway, from its ALIQUOT_* settings."""
    from aliquot.gateway.main import main

    main()


def doctor(
    data_dir: Annotated[
        Path | None, option("FOLDER", "That of `up` or `join`, if not the usual one.")
    ] = None,
    runtime: Annotated[
        str | None, option("NAME", "Check for process or docker [the one in use].")
    ] = None,
    server: Annotated[str | None, option("URL", "The server to reach [the one in use].")] = None,
    kubernetes: Annotated[
        bool, typer.Option("--kubernetes", help="Check the kubeconfig's cluster, not this machine.")
    ] = False,
) -> None:
    """Name what this machine or a cluster lacks, and how to mend it. Changes nothing."""
    from aliquot.local.doctor.examination import examine

    findings = examine(data_dir, runtime, server, kubernetes=kubernetes)
    faults = sum(finding.status == "fault" for finding in findings)
    warnings = sum(finding.status == "warning" for finding in findings)
    lines = []
    for finding in findings:
        lines.append(f"{finding.status:<9}{finding.check:<19}{finding.message}")
        lines += [f"{'':<28}{finding.remedy}"] if finding.remedy else []
    output.result(findings, *lines, "", f"{count(faults, 'fault')}, {count(warnings, 'warning')}.")
    if faults:
        raise typer.Exit(1)
