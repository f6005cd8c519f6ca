"""Today's surface against that of every release, and the comparison against planted breaks."""

import copy
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Annotated, Literal, TypedDict, Unpack

import pytest
import typer
from fastapi import FastAPI, Query
from pydantic import Field, create_model

from aliquot.model.message import Input, Message
from tests.releases import surface
from tests.releases.surface import commands, routes, sdk
from tests.releases.surface.breaks import breaks
from tests.releases.surface.entries import as_text, from_text

RELEASES = Path(__file__).parent


@cache
def today(part):
    return surface.PARTS[part]()


def broken(old, new):
    """The old one goes through its text, as a recording does."""
    return list(breaks(from_text(as_text(old)), new))


@pytest.mark.parametrize("part", surface.PARTS)
def test_nothing_that_was_released_has_broken(part):
    found = [
        f"Since {file.parents[1].name}: {sentence}"
        for file in sorted(RELEASES.glob(f"*/surface/{part}.txt"))
        for sentence in breaks(from_text(file.read_text(encoding="utf-8")), today(part))
    ]
    assert not found, "\n".join([*found, "See docs/compatibility.md."])


def test_a_recording_reads_back_whole_and_notices_what_is_taken_out(tmp_path):
    known = {
        "api": ("reply Session", "exit_code"),
        "charts": ("aliquot-cluster", "gateway", "ssh", "port"),
        "commands": ("run", "--detach"),
        "errors": ("never_fits",),
        "metrics": ("aliquot_sessions", "state"),
        "permissions": ("role member", "use"),
        "protocol": ("/sync/v1/desired GET", "200 json", "runs", "(each)", "spec", "env"),
        "sdk": ("client.sessions", "run", "vram"),
        "variables": ("ALIQUOT_ARRAY_INDEX",),
        "webhooks": ("events", "job.ended"),
    }
    surface.record(tmp_path)
    for part in surface.PARTS:
        recorded = from_text((tmp_path / "surface" / f"{part}.txt").read_text(encoding="utf-8"))
        assert recorded == today(part), part
        level = changed = copy.deepcopy(today(part))
        for name in known[part][:-1]:
            level = level[name].children
        del level[known[part][-1]]
        assert list(breaks(recorded, changed)) == [f"{' > '.join(known[part])} is gone."]


GONE = object()
ASKED = {
    "name": (Annotated[str, Field(max_length=20)], ...),
    "size": (Annotated[int, Field(ge=1, le=8)], 1),
    "kind": (Literal["job", "shell"] | None, None),
    "tags": (list[str], []),
    "env": (dict[str, str], {}),
}
GIVEN = {"id": (str, ...), "cost": (int, ...), "note": (str | None, ...), "at": (datetime, ...)}


def an_api(asked=None, given=None, path="/things", status=201, name="create_thing", limit=100):
    def model(title, base, usual, changes):
        fields = {k: v for k, v in (usual | (changes or {})).items() if v is not GONE}
        return create_model(title, __base__=base, **fields)

    Asked, Thing = model("Asked", Input, ASKED, asked), model("Thing", Message, GIVEN, given)  # noqa: N806
    app = FastAPI()

    @app.post(path, status_code=status, operation_id=name)
    def handle(body: Asked, most: int = Query(limit)) -> Thing: ...

    return routes.described(app.openapi())


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"path": "/items"}, "/things POST is gone."),
        ({"status": 200}, "/things POST > 201 json is gone."),
        ({"name": "make_thing"}, "has the operation make_thing, and had create_thing."),
        ({"limit": 50}, "query most has the default 50, and had 100."),
        ({"limit": ...}, "query most is now required."),
        ({"asked": {"tags": GONE}}, "input Asked > tags is gone."),
        ({"asked": {"owner": (str, ...)}}, "input Asked > owner is new, and required."),
        ({"asked": {"size": (ASKED["size"][0], ...)}}, "size is now required."),
        ({"asked": {"size": (ASKED["size"][0], 2)}}, "size has the default 2, and had 1."),
        ({"asked": {"size": (Annotated[int, Field(ge=1, le=4)], 1)}}, "max is 4, and was 8."),
        ({"asked": {"size": (Annotated[int, Field(ge=2, le=8)], 1)}}, "min is 2, and was 1."),
        ({"asked": {"name": (Annotated[str, Field(max_length=9)], ...)}}, "max_length is 9"),
        ({"asked": {"name": (Annotated[str, Field(pattern="^a b")], ...)}}, "pattern is ^a b"),
        ({"asked": {"name": (int, ...)}}, "name no longer accepts string."),
        ({"asked": {"kind": (Literal["job"] | None, None)}}, "no longer accepts `shell`."),
        ({"asked": {"kind": (Literal["job", "shell"], None)}}, "no longer accepts null."),
        ({"asked": {"tags": (list[int], [])}}, "tags > (each) no longer accepts string."),
        ({"asked": {"tags": (Annotated[list[str], Field(max_length=5)], [])}}, "was not set."),
        (
            {"asked": {"env": (dict[Annotated[str, Field(pattern="^A")], str], {})}},
            "env > (key) is narrower",
        ),
        ({"given": {"cost": GONE, "price": (int, ...)}}, "reply Thing > cost is gone."),
        ({"given": {"cost": (int | None, ...)}}, "cost may now be null, and was integer."),
        ({"given": {"cost": (float, ...)}}, "cost may now be number, and was integer."),
        ({"given": {"at": (str, ...)}}, "at may now be string, and was date-time."),
        (
            {"given": {"id": (str, Field(exclude_if=lambda id_: not id_))}},
            "id may now be missing.",
        ),
    ],
)
def test_a_break_of_the_api_is_named(change, said):
    (sentence,) = broken(an_api(), an_api(**change))
    assert said in sentence


def test_an_api_that_takes_more_and_promises_more_breaks_nothing():
    asked = {
        "name": (str, "unnamed"),
        "size": (Annotated[float, Field(ge=0, le=16)], 1),
        "kind": (str | None, None),
        "owner": (str | None, None),
    }
    wider = an_api(asked, given={"note": (str, ...), "owner": (str, ...)})
    assert broken(an_api(), an_api(path="/more") | wider) == []


def a_method(parameters, returns="list[str]"):
    class Options(TypedDict, total=False):
        spot: bool

    scope = {"Unpack": Unpack, "Options": Options, "Literal": Literal}
    exec(f"def run(self, {parameters}) -> {returns}: ...", scope)
    return {"run": sdk.signature(scope["run"])}


METHOD = "name: str, size: int | str = 1, *, wait: bool = False, **more: Unpack[Options]"


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("name:", "title:", ["run > name is gone.", "run > title is new, and required."]),
        ("str, size", "str, cpu: int = 0, size", ["run > size has moved from position 2 to 3."]),
        (
            "size: int | str = 1, *,",
            "*, size: int | str = 1,",
            ["run > size has moved from position 2 to being given only by name."],
        ),
        ("name: str,", "name: str, /,", ["run > name can no longer be given by name."]),
        ("int | str", "int", ["run > size no longer accepts str."]),
        ("False", "True", ["run > wait has the default true, and had false."]),
        (", **more: Unpack[Options]", "", ["run > spot is gone."]),
        (", *,", ", *, group: str,", ["run > group is new, and required."]),
        (", *,", ", cpu: int = 0, *, group: str = '',", []),
        (", *,", ",", []),
        ("int | str", "str | float | None", []),
        ("**more: Unpack[Options]", "spot: bool | None = None", []),
    ],
)
def test_a_break_of_the_sdk_is_named(old, new, said):
    assert old in METHOD
    assert broken(a_method(METHOD), a_method(METHOD.replace(old, new))) == said


def test_a_method_may_not_return_something_else():
    assert broken(a_method(METHOD), a_method(METHOD, "list[str | None]")) == [
        "run may now be list[None|str], and was list[str]."
    ]


def a_command(parameters):
    scope = {"typer": typer, "Annotated": Annotated, "Literal": Literal}
    exec(f"def copy({parameters}): ...", scope)
    app = typer.Typer(add_completion=False)
    app.command()(scope["copy"])
    return {"cp": commands.command_entry(typer.main.get_command(app))}


COMMAND = (
    "source: str, target: str, mode: Literal['all', 'new'] = 'all', "
    "env: Annotated[list[str] | None, typer.Option('--env', '-e')] = None"
)


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (", '-e'", "", "cp > -e is gone."),
        ("source: str, target: str", "target: str, source: str", "SOURCE has moved from position"),
        ("target: str,", "target: str, how: str,", "cp > HOW is new, and required."),
        ("'all', 'new'", "'all', 'old'", "cp > --mode no longer accepts `new`."),
        ("= 'all'", "= 'new'", "cp > --mode has the default new, and had all."),
        ("list[str]", "str", "cp > --env has lost repeats."),
        ("mode:", "force: bool = False, mode:", None),
    ],
)
def test_a_break_of_a_command_is_named(old, new, said):
    found = broken(a_command(COMMAND), a_command(COMMAND.replace(old, new)))
    assert said in found[0] if said else found == []
