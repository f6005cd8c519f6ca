"""The options that describe a session, shared by `start`, `run` and `resume`."""

import functools
import inspect
import os
from collections.abc import Callable
from typing import Annotated, Any

import typer
from typer.core import TyperCommand

from aliquot.cli.common import completing
from aliquot.client import Client, InvalidError
from aliquot.client._sessions import SessionOptions, SizeOptions

Command = Callable[..., None]


def _option(
    flag: str, metavar: str, about: str, names: Callable[[Client], Any] | None = None
) -> Any:
    return typer.Option(
        *flag.split(), metavar=metavar, help=about, autocompletion=names and completing(names)
    )


def size_options(
    preset: Annotated[
        str | None,
        _option(
            "--preset",
            "NAME",
            "S, M, L, XL, exclusive, cpu, or another from `preset list`.",
            lambda client: client.presets.list(),
        ),
    ] = None,
    vram: Annotated[
        str | None,
        _option("--vram", "SIZE", "Card memory. Alone, it takes the rest in proportion."),
    ] = None,
    cores: Annotated[
        str | None, _option("--cores", "PERCENT", "Share of a card's compute.")
    ] = None,
    gpus: Annotated[str | None, _option("--gpus", "N", "Cards. Alone, whole ones.")] = None,
    offering: Annotated[
        str | None,
        _option(
            "--offering",
            "NAME",
            "Card model; by default, the cheapest with room.",
            lambda client: client.offerings.list(),
        ),
    ] = None,
    cpu: Annotated[str | None, _option("--cpu", "N", "CPUs, such as 2 or 0.5.")] = None,
    memory: Annotated[str | None, _option("--memory", "SIZE", "Main memory.")] = None,
) -> SizeOptions:
    return SizeOptions(
        preset=preset,
        vram=vram,
        cores=None if cores is None else _percent(cores),
        gpus=None if gpus is None else _card_count(gpus),
        offering=offering,
        cpu=cpu,
        memory=memory,
    )


def session_options(
    name: Annotated[str | None, _option("--name", "NAME", "By default, one is made up.")] = None,
    members: Annotated[
        int | None, _option("--members", "N", "Start this many of that size together, as a gang.")
    ] = None,
    prefer_same: Annotated[
        str | None, _option("--prefer-same", "rack|rdma", "Keep members together if there is room.")
    ] = None,
    require_same: Annotated[
        str | None, _option("--require-same", "rack|rdma", "Wait until they can be together.")
    ] = None,
    ray: Annotated[
        bool, typer.Option("--ray", help="Make the members a Ray cluster; CMD runs on its head.")
    ] = False,
    image: Annotated[
        str | None,
        _option(
            "--image",
            "IMAGE",
            "From `image list`, or a registry reference.",
            lambda client: client.images.list(),
        ),
    ] = None,
    volume: Annotated[
        list[str] | None,
        _option(
            "--volume -v",
            "NAME",
            "Mount it at ~/NAME. Can be repeated.",
            lambda client: client.volumes.list(),
        ),
    ] = None,
    env: Annotated[
        list[str] | None,
        _option("--env -e", "K=V", "Set a variable; K alone copies yours. Can be repeated."),
    ] = None,
    secret: Annotated[
        list[str] | None,
        _option(
            "--secret",
            "NAME",
            "Set a variable from `secret list`. Can be repeated.",
            lambda client: client.secrets.list(),
        ),
    ] = None,
    workdir: Annotated[str | None, _option("--workdir", "DIR", "By default, $HOME.")] = None,
    priority: Annotated[
        int | None, _option("--priority", "N", "Higher goes first; by default, 0.")
    ] = None,
    spot: Annotated[
        bool,
        typer.Option("--spot", help="Pay less, and be queued again when others want the room."),
    ] = False,
    max_runtime: Annotated[
        str | None, _option("--max-runtime", "DURATION", "A cap, which may let it start sooner.")
    ] = None,
    group: Annotated[
        str | None, _option("--group", "ORG/GROUP", "Under which of your groups it runs.")
    ] = None,
    workspace: Annotated[
        str | None,
        _option(
            "--workspace",
            "NAME",
            "Count it and its cost in this workspace.",
            lambda client: client.workspaces.list(),
        ),
    ] = None,
    cluster: Annotated[str | None, _option("--cluster", "NAME", "Run in this cluster.")] = None,
    region: Annotated[str | None, typer.Option(metavar="NAME", help="Only in this region.")] = None,
    node_pool: Annotated[
        str | None, _option("--node-pool", "NAME", "Run on this pool's nodes.")
    ] = None,
) -> SessionOptions:
    return SessionOptions(
        name=name,
        members=members,
        prefer_same=prefer_same,
        require_same=require_same,
        ray=ray or None,
        image=image,
        volumes=volume,
        env=dict(map(_variable, env or ())),
        secrets=secret,
        workdir=workdir,
        priority=priority,
        spot=spot or None,
        max_runtime=max_runtime,
        group=group,
        workspace=workspace,
        cluster=cluster,
        region=region,
        node_pool=node_pool,
    )


def with_options(*groups: Callable[..., Any]) -> Callable[[Command], Command]:
    """Gives a command the parameters of `groups`, and passes it their results as `options`."""
    shared = {group: inspect.signature(group).parameters for group in groups}

    def decorate(command: Command) -> Command:
        @functools.wraps(command)
        def call(**values: Any) -> None:
            options: dict[str, Any] = {}
            for group, names in shared.items():
                options |= group(**{name: values.pop(name) for name in names})
            command(options=options, **values)

        own = dict(inspect.signature(command).parameters)
        del own["options"]
        parameters = [
            parameter.replace(kind=parameter.KEYWORD_ONLY)
            for some in (*shared.values(), own)
            for parameter in some.values()
        ]
        call.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
        vars(call)["__signature__"] = inspect.Signature(parameters)
        return call

    return decorate


def ends_with_command(command: Command) -> Command:
    """Our options end where the user's command begins, even if they left out the `--`."""
    vars(command)["command_settings"] = {"context_settings": {"allow_interspersed_args": False}}
    return command


def ends_with_session_and_command(command: Command) -> Command:
    """The same, but our options may stand on either side of the session's name."""
    vars(command)["command_settings"] = {"cls": _CommandAfterSession}
    return command


class _CommandAfterSession(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        options: list[Any] = [it for it in self.params if it.param_type_name == "option"]
        take_value = {flag for it in options if not it.is_flag for flag in it.opts}
        has_session = False
        words = enumerate(args)
        for index, word in words:
            if word == "--":
                break
            if word in take_value:
                next(words, None)
            elif not word.startswith("-"):
                if has_session:
                    return super().parse_args(ctx, [*args[:index], "--", *args[index:]])
                has_session = True
        return super().parse_args(ctx, args)


def _percent(text: str) -> float:
    try:
        return float(text.strip().removesuffix("%"))
    except ValueError:
        raise InvalidError(f"{text!r} is not a percentage: write it like 25.") from None


def _card_count(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise InvalidError(
            f"--gpus takes a whole number, not {text!r}. "
            "For part of a card, give --vram, --cores or --preset."
        ) from None


def _variable(assignment: str) -> tuple[str, str]:
    name, equals, value = assignment.partition("=")
    if not equals and name not in os.environ:
        raise InvalidError(f"{name!r} is not set in this shell: write --env NAME=VALUE.")
    return name, value if equals else os.environ[name]
