"""The list of commands, and how each failure becomes one sentence and an exit code."""

import gc
import io
import os
import sys
from collections.abc import Sequence

from aliquot import __version__

# Each is "MODULE:NAME" in this package: a function with Typer's annotations, or a `typer.Typer`
# of subcommands. A module is imported only when its command is used. All get `--json`.
COMMANDS: dict[str, dict[str, tuple[str, str]]] = {
    "Sessions": {
        "start": ("launch:start", "Start JupyterLab, or a command of your own"),
        "run": ("job:run", "Run a job and stream its output"),
        "ps": ("sessions:ps", "List sessions"),
        "show": ("sessions:show", "Show one session"),
        "events": ("sessions:events", "Show a session's history"),
        "queue": ("sessions:queue", "List what waits, and why"),
        "pause": ("sessions:pause", "Free a session's cards; its volumes stay"),
        "resume": ("launch:resume", "Start a paused session again"),
        "extend": ("sessions:extend", "Put off an idle pause"),
        "stop": ("sessions:stop", "End a session"),
        "array": ("arrays:app", "Follow and stop the jobs of `run --array`"),
        "schedule": ("schedules:app", "Run jobs at set times"),
        "recipe": ("recipes:app", "Manage templates of a session"),
        "workspace": ("workspaces:app", "Gather a project's sessions, volumes and costs"),
        "volume": ("storage:volume_app", "Manage space that outlives sessions"),
    },
    "Models": {
        "serve": ("serving:serve", "Put a model behind an OpenAI-compatible URL"),
        "endpoint": ("endpoints:app", "Manage endpoints, their keys and their use"),
    },
    "Inside a session": {
        "open": ("opening:open_", "Open a session in the browser"),
        "logs": ("logs:logs", "Print a session's output"),
        "exec": ("executing:exec_", "Run a command in a session"),
        "shell": ("executing:shell", "Open a shell in a session"),
        "cp": ("copying:cp", "Copy files into or out of a session"),
        "ssh": ("ssh:ssh", "Reach a session with OpenSSH"),
        "ssh-config": ("ssh:ssh_config", "Make `ssh NAME.aliquot` and VS Code Remote work"),
        "app": ("apps:app", "Manage and share a session's web apps"),
    },
    "Monitoring": {
        "top": ("top:top", "Watch what is held beside what is used"),
        "advice": ("advice:advice", "Show which smaller preset would have done"),
        "dashboard": ("dashboards:app", "Draw and manage dashboards"),
        "metrics": ("metrics:app", "Query the history of metrics"),
        "idle": ("advice:idle", "Show idle cards by group, and what the reaper gave back"),
    },
    "Your account": {
        "login": ("account:login", "Sign in to a server"),
        "logout": ("account:logout", "Forget the saved login"),
        "whoami": ("account:whoami", "Show who you are, and where"),
        "password": ("account:password", "Set or change your password"),
        "two-factor": ("two_factor:app", "Make signing in take a code from an app"),
        "key": ("keys:app", "Manage API keys"),
        "ssh-key": ("ssh:key_app", "Manage SSH keys"),
        "secret": ("secrets:app", "Manage values that sessions get as variables"),
        "inbox": ("inbox:app", "Read what the platform has told you"),
        "webhook": ("webhooks:app", "Have notifications sent to a program or Slack"),
        "console": ("opening:console", "Open the web console, signed in"),
        "wallet": ("wallet:wallet", "Show your credits"),
        "statement": ("wallet:statement", "List what came into and left a wallet"),
    },
    "Administration": {
        "credits": ("wallet:credits_app", "Ask for, allocate, reclaim and refund credits"),
        "allowance": ("allowances:app", "Give credits every day, week or month"),
        "org": ("people:org_app", "Manage organizations"),
        "group": ("people:group_app", "Manage groups and their members"),
        "user": ("people:user_app", "Manage users"),
        "role": ("roles:app", "Manage custom roles"),
        "service-account": ("service_accounts:app", "Manage accounts for programs"),
        "provider": ("providers:app", "Set up signing in through OpenID Connect"),
        "sign-up": ("sign_ups:app", "Let people make accounts, and approve them"),
        "branding": ("branding:app", "Set the platform's name, logo and colour"),
        "policy": ("policy:app", "Show and set limits"),
        "offering": ("catalog:offering_app", "Manage card models and their rates"),
        "preset": ("catalog:preset_app", "Manage session sizes"),
        "image": ("catalog:image_app", "Manage container images"),
        "registry": ("registries:app", "Manage logins to private image registries"),
        "cluster": ("clusters:app", "Manage clusters"),
        "node": ("fleet:node_app", "Show, cordon and drain nodes"),
        "node-pool": ("fleet:node_pool_app", "Manage named sets of nodes"),
        "stray": ("strays:app", "Deal with runs and volumes that the server does not know"),
        "reservation": ("reservations:app", "Book room for a group, once or weekly"),
        "storage-pool": ("storage:pool_app", "Manage the stores that hold volumes"),
        "audit": ("audit:audit", "Search the log of who did what"),
        "alerts": ("alerts:alerts", "List the alerts that fire"),
        "alert-rule": ("alerts:rule_app", "Manage what raises an alert"),
        "silence": ("alerts:silence_app", "Mute alerts for a time"),
        "mail": ("mail:app", "Set up and test the sending of mail"),
        "outbox": ("outbox:app", "Show mails and webhook calls, and retry them"),
        "check": ("check:check", "Verify that credits, bookings and runs agree"),
    },
    "Billing": {
        "report": ("reports:report", "Show use and cost by tenant, offering or region"),
        "billing": ("billing:app", "Subscribe, cancel, buy credits and set billing details"),
        "invoice": ("invoices:app", "Show and download invoices, and record payments"),
        "plan": ("plans:plan_app", "Manage the plans that organizations can subscribe to"),
        "pack": ("plans:pack_app", "Manage the credit packs that organizations can buy"),
    },
    "This machine": {
        "up": ("machine:up", "Run Aliquot on this machine"),
        "server": ("server:server", "Run the server alone, for clusters to join"),
        "database": ("server:database_app", "Move an installation to PostgreSQL"),
        "down": ("machine:down", "Pause all sessions and stop it"),
        "backup": ("backups:backup", "Copy the state and its keys to one file"),
        "restore": ("backups:restore", "Put a backup in place of the state"),
        "join": ("joining:join", "Make this machine a cluster of a server"),
        "operator": ("joining:operator", "Run a cluster's operator alone"),
        "gateway": ("joining:gateway", "Run a cluster's gateway alone"),
        "doctor": ("joining:doctor", "Name what a machine or cluster lacks"),
    },
    "Planning": {
        "replay": ("replay:replay", "Run the scheduler over a trace, with what-ifs"),
        "history": ("replay:history_app", "Export what has run, as a trace to replay"),
    },
}

_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main() -> None:
    # Imports make only lasting objects; scanning them at the default pace is a third of a start.
    gc.set_threshold(20_000, 10, 20)
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:  # the shell has closed it
            setattr(sys, name, open(os.devnull, mode))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    try:
        code = run(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        code = _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out, and would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        code = _PIPE_CLOSED if isinstance(error, BrokenPipeError) else 1
    gc.freeze()  # or Python would spend a fifth of a short command collecting on its way out
    sys.exit(code)


def run(arguments: Sequence[str]) -> int:
    """Runs one command line and returns its exit code."""
    if list(arguments) == ["--version"]:
        print(f"aliquot {__version__}")
        return 0

    import typer

    from aliquot.cli import loading, output

    output.use_json(False)
    try:
        loading.invoke(COMMANDS, arguments)
    except typer.Exit as end:
        return end.exit_code
    except (typer.Abort, KeyboardInterrupt):
        return _INTERRUPTED
    except BrokenPipeError:
        return _PIPE_CLOSED
    except Exception as error:
        if os.environ.get("ALIQUOT_DEBUG"):
            raise
        output.note(_sentence(error))
        return 1
    return 0


def _sentence(error: Exception) -> str:
    from pydantic import ValidationError

    from aliquot.model.errors import AliquotError

    if isinstance(error, ValidationError):
        from aliquot.client._values import explain

        error = explain(error)
    if isinstance(error, AliquotError):
        return error.message
    if isinstance(error, OSError) and error.strerror:
        return f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
    return f"Unexpected {type(error).__name__}: {error} (ALIQUOT_DEBUG=1 shows where)."
