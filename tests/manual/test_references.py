"""Whatever the manual names exists, and whatever the product offers is in the manual."""

import ast
import inspect
import re
from functools import cache
from pathlib import Path

import pytest

from aliquot.client import Client
from aliquot.gateway.settings import GatewaySettings
from aliquot.model.api.common import API_PREFIX
from aliquot.operator.settings import OperatorSettings
from aliquot.server.api import bare_api
from aliquot.server.settings import ServerSettings
from tests.manual import command_lines
from tests.manual.pages import CHECKOUT, NOT_RUN, PAGES, SAVED_AS, Page

BLOCKS = [block for page in PAGES.values() for block in page.blocks]
SPANS = [span for page in PAGES.values() for span in page.spans]
ALL_CODE = SPANS + [(block.place, block.text) for block in BLOCKS]

TOOLS = ("benchmarks", "scripts", "tests")
FLAGS_OF_HELM = {"--cert-file", "--key-file"}
WORDS_OF_OTHERS = {"authorized_keys", "init_process_group"}
MADE_BY_THE_READER = {block.marks.get(SAVED_AS) for block in BLOCKS}
SETTINGS = {
    f"ALIQUOT_{name.upper()}"
    for program in (ServerSettings, OperatorSettings, GatewaySettings)
    for name in program.model_fields
    if name != "kubernetes"  # the chart's values stand for these
}


@cache
def files(*folders):
    found = (path for folder in folders for path in (CHECKOUT / folder).rglob("*"))
    return [path for path in found if path.is_file() and path.suffix != ".pyc"]


def text_of(*folders):
    return "\n".join(path.read_text(errors="ignore") for path in files(*folders))


def linked(page):
    """For each link within the checkout: its place, the file and the anchor."""
    for place, target in page.links:
        if not re.match(r"https?://", target):
            file, _, anchor = target.partition("#")
            yield place, (page.path.parent / file).resolve() if file else page.path, anchor


def test_every_link_leads_to_a_file_and_a_heading():
    broken = [
        f"{place}: {file.name}#{anchor}"
        for page in PAGES.values()
        for place, file, anchor in linked(page)
        if not file.exists() or (anchor and anchor not in PAGES[file.name].anchors)
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    listed = {file for _, file, _ in linked(PAGES["README.md"])}
    assert [path.name for path in files("docs") if path not in listed] == []


def test_every_block_is_run_or_says_why_not_or_holds_no_command():
    unchecked = [
        block.place
        for block in BLOCKS
        if not block.is_example
        and NOT_RUN not in block.marks
        and (
            block.language not in ("", "text", "json", "yaml")
            or any(command_lines.calls(block.text))
        )
    ]
    assert unchecked == []


def test_every_command_in_a_block_parses():
    faults = [
        f"{block.place}: aliquot {' '.join(words)}: {fault}"
        for block in BLOCKS
        for words in command_lines.calls(block.text)
        if (fault := command_lines.fault_in_call(words))
    ]
    assert faults == []


def test_python_that_is_not_run_still_parses():
    for block in BLOCKS:
        if block.language == "python":
            ast.parse(block.text, block.place)


def test_every_command_in_a_sentence_exists_with_its_flags():
    ours = set(command_lines.root().commands) - {"ssh"}  # that is OpenSSH's
    in_the_table = {name for _, names, _ in PAGES["cli.md"].rows("Commands") for name in names}
    faults = [
        f"{place}: {span}: {fault}"
        for place, span in SPANS
        if span.split()[0] in ("aliquot", *ours)
        if not (place.startswith("cli.md") and span in in_the_table)
        if (fault := command_lines.fault_in_mention(span.removeprefix("aliquot").split()))
    ]
    assert faults == []


def test_every_flag_that_stands_alone_exists():
    commands = [command_lines.root(), *command_lines.leaves().values()]
    known = FLAGS_OF_HELM.union(*map(command_lines.flags, commands))
    known |= set(re.findall(r'add_?(?:argument|option)\(\s*"(--[a-z-]+)', text_of(*TOOLS)))
    named = ((place, re.match("--[a-z][a-z-]*", span)) for place, span in SPANS)
    assert [f"{place}: {flag[0]}" for place, flag in named if flag and flag[0] not in known] == []


def test_the_table_of_commands_has_all_and_no_others():
    listed = {
        (command, *below.split())
        for commands, subcommands, _ in PAGES["cli.md"].rows("Commands")
        for command in commands
        for below in subcommands or [""]
    }
    assert listed == set(command_lines.leaves())


def test_the_table_of_calls_has_all_and_no_others():
    def methods(thing):
        return {name for name, _ in inspect.getmembers(thing, inspect.ismethod) if name[0] != "_"}

    with Client("http://localhost:8700", "unused") as client:
        real = {("client", name) for name in methods(client) - {"close"}}
        for part in Client.__annotations__:
            real |= {(part, name) for name in methods(getattr(client, part))}
    rows = PAGES["sdk.md"].rows("Calls")
    assert {(part, name) for parts, names in rows for part in parts for name in names} == real


def test_every_variable_that_is_named_exists():
    known = SETTINGS | set(re.findall(r"ALIQUOT_\w+", text_of("src", "deploy", *TOOLS)))
    unknown = [
        f"{place}: {name}"
        for place, code in ALL_CODE
        for name in re.findall(r"ALIQUOT_\w+", code)
        if name not in known
    ]
    assert unknown == []


def test_every_setting_is_on_the_page_of_settings():
    assert SETTINGS - {span for _, span in PAGES["settings.md"].spans} == set()


def test_every_route_that_is_named_exists():
    routes = [
        re.compile(re.sub(r"{.*?}", "[^/]+", f"{method.upper()} {path}".replace(API_PREFIX, "")))
        for path, methods in bare_api().openapi()["paths"].items()
        for method in methods
    ]
    named = [
        (place, span.partition("?")[0].replace(API_PREFIX, ""))
        for place, span in SPANS
        if re.match(r"(GET|POST|PUT|PATCH|DELETE) /(?!v1/|readyz|healthz|api/v1/openapi)", span)
        if not place.startswith(("gateway.md", "protocol.md"))  # those are not the API's
    ]
    assert [it for it in named if not any(route.fullmatch(it[1]) for route in routes)] == []


def test_every_field_code_and_reason_that_is_named_is_in_the_source():
    source = text_of("src", "deploy")
    names = {span for _, span in SPANS if re.fullmatch(r"[a-z]+(_[a-z]+)+", span)}
    assert {name for name in names if name not in source} - WORDS_OF_OTHERS == set()


def test_every_source_file_and_make_target_that_is_named_exists():
    paths = [f"/{path.relative_to(CHECKOUT)}" for path in files("src", "deploy", *TOOLS)]
    targets = re.findall(r"^([a-z-]+):", (CHECKOUT / "Makefile").read_text(), re.M)
    missing = []
    for place, span in SPANS:
        if re.fullmatch(r"[a-z_]+(/\w+)+\.(py|sh)", span) and span not in MADE_BY_THE_READER:
            missing += [] if any(it.endswith(f"/{span}") for it in paths) else [(place, span)]
    for place, code in ALL_CODE:
        for module in re.findall(r"python -m ((?:aliquot|benchmarks|tests|scripts)[\w.]*)", code):
            stem = "/" + module.replace(".", "/")
            if not any(it.endswith((f"{stem}.py", f"{stem}/__main__.py")) for it in paths):
                missing.append((place, module))
        named = re.findall(r"^make ([a-z-]+)", code, re.M)
        missing += [(place, target) for target in named if target not in targets]
    assert missing == []


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("aliquot lanch", "not a command"),
        ("sudo aliquot volume make data", "not a command"),
        ("KEY=$(aliquot key create script)", "does not take"),
        ("tar c . | aliquot exec train \\\n  --tyy -- tar x", "--tyy"),
        ("aliquot volume create data  # --size 1GiB", "--size"),
    ],
)
def test_a_wrong_command_in_a_block_is_noticed(script, fault):
    (words,) = command_lines.calls(script)
    assert fault in command_lines.fault_in_call(words)


@pytest.mark.parametrize("span", ["lanch", "volume make NAME", "logs S [--tail N]"])
def test_a_wrong_command_in_a_sentence_is_noticed(span):
    assert command_lines.fault_in_mention(span.split())


@pytest.mark.parametrize("text", ["<!-- not run -->\n```sh\n```", "<!-- prints: 1 -->\nWords."])
def test_a_mark_with_no_reason_or_no_block_is_noticed(text):
    with pytest.raises(AssertionError, match="mark"):
        _ = Page(Path("page.md"), text).blocks
