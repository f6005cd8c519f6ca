"""No argument, file, variable, input or answer makes a command end with a traceback."""

import json
import re
from dataclasses import replace
from functools import cache
from pathlib import Path

import httpx2
import pytest
from typer.core import TyperArgument

import aliquot
from aliquot.cli.main import COMMANDS
from tests.fuzz import odd_values as odd
from tests.fuzz.backups import RECORDED, recorded_files
from tests.fuzz.effort import EFFORT, ONLY, random_for, some, some_or_all
from tests.fuzz.parsers import NODES, PARSERS, REQUESTS, picture
from tests.fuzz.shell import Line, Shell, commands, confined
from tests.support.world import ADMIN_KEY, URL

# What a shell can pass: no NUL, and no surrogate but those that stand for bytes.
_TEXTS = [text for text in odd.TEXTS if not re.search("[\0\ud800]", text)]
_NUMBERS = [str(number) for number in (*odd.INTEGERS, *odd.FLOATS)]
_FILES = {
    "nodes": NODES,
    "requests": REQUESTS,
    "logo": picture("PNG"),
    "roster": PARSERS["roster"].samples[0],
    "recipe": b"name: new\npreset: S\ncommand: [a]\n",
    "ssh-key": PARSERS["ssh_key_file"].samples[0],
    "dashboard": b'{"name": "new", "widgets": [{"queries": [{"metric": "queue_depth"}]}]}',
    "restore": RECORDED.read_bytes(),
    "folder": None,
}
_LOGIN = ".config/aliquot/login.json"
_DATA = ".local/share/aliquot"
_PROGRAMS = {*COMMANDS["This machine"]}
_KNOWN_AS = {
    **dict.fromkeys(COMMANDS["Inside a session"] | COMMANDS["Sessions"], "session"),
    **{name: name for name in ("array", "schedule", "recipe", "workspace", "volume")},
    "org": "organization",
    "role": "custom_role",
    "alert-rule": "rule",
    "service-account": "account",
    "outbox": "delivery",
    "request": "credit_request",
}
_BY_METAVAR = {
    "SIZE": "1GiB",
    "DURATION": "1h",
    "TIME": "2027-04-01",
    "DATE": "2027-04-01",
    "N": "1",
}


@pytest.fixture
def shell(installations):
    filled = installations("sqlite")

    def server(request):
        if not str(request.url).startswith(URL):
            raise httpx2.ConnectError("Network is unreachable")
        if "wait" in request.url.params or request.url.path.endswith("/events"):
            request.url = request.url.copy_set_param("wait", 0)
        reply = filled.world._transport.handle_request(request)
        shell.has_written |= request.method != "GET" and reply.is_success
        return reply

    shell = Shell(filled.folder, server, filled.step_loops)
    shell.filled, shell.has_written = filled, False
    with confined(shell, filled.folder):
        yield shell


def is_number(parameter) -> bool:
    return bool(re.search(r"\b(int|float)\b", str(parameter.type_descriptor.annotation)))


def plausible(random, name, parameter, known) -> str:
    """A value that may well be accepted, so that the command gets as far as it can."""
    kind = str(parameter.type_descriptor.annotation)
    if "Literal" in kind:
        return random.choice(re.findall("'(.*?)'", kind))
    if is_number(parameter):
        return "1"
    subject, metavar = name.split()[0], parameter.metavar or ""
    own = parameter.name.strip("_")
    if own in _FILES and own != "recipe":
        return own
    if own == "file" or metavar == "FILE" or "Path" in kind:
        return subject if subject in _FILES else "roster"
    if own in ("command", "argv"):
        return "true"
    keys = [own, _KNOWN_AS.get(own), metavar.lower(), own.removesuffix("s")]
    if own in ("name", "id", "ref") and not name.endswith(("create", "add")):
        keys.insert(0, _KNOWN_AS.get(subject, subject.replace("-", "_")))
    if metavar.startswith("ORG/GROUP"):
        keys.insert(0, "group")
    return next((known[key] for key in keys if key in known), _BY_METAVAR.get(metavar, "1"))


def a_line(random, name, known, odd_one=None) -> Line:
    options, arguments = [], []
    for parameter in commands()[name].params:
        is_argument = isinstance(parameter, TyperArgument)
        chance = 0.7 if is_argument else 1.2 / len(commands()[name].params)
        if not (parameter is odd_one or parameter.required or random.random() < chance):
            continue
        value = plausible(random, name, parameter, known)
        if parameter is odd_one:
            edge = random.choice(_NUMBERS if is_number(parameter) else _TEXTS)
            value = random.choice([edge, edge, edge, odd.mutated_text(random, value), "folder"])
            value = re.sub("[\0\ud800]", "", value).lstrip("/")
        if is_argument:
            arguments.append(value)
        elif parameter.is_flag:
            options.append(parameter.opts[0])
        else:
            options += [parameter.opts[0], value]
    return Line([*name.split(), *options, *arguments], b"a long enough line\n" * 3, files=_FILES)


def run(shell, faults, random, line, note="") -> int | None:
    key = random.choice([ADMIN_KEY, ADMIN_KEY, shell.filled.cast.owner.credentials.key])
    with faults.trying(f"{line.arguments} {note}"):
        return shell.run(line, key)


def every_command(shell, test, count):
    chosen = some_or_all(random_for(test), filter(ONLY.search, commands()), count)
    for number, name in enumerate(chosen):
        yield name, random_for(name)
        if shell.has_written and (EFFORT > 1 or number % 10 == 0):
            shell.has_written = False
            shell.filled.put_back()


def test_every_command_takes_an_odd_value_for_any_argument(shell, faults):
    codes = []
    for name, random in every_command(shell, "arguments", 300):
        valued = [one for one in commands()[name].params if not getattr(one, "is_flag", False)]
        for parameter in some(random, valued * 60 or [None], 1 + len(valued) // 4):
            line = a_line(random, name, shell.filled.known, parameter)
            codes.append(run(shell, faults, random, line))
            faults.count(name, codes[-1] == 0)
        for _ in range(EFFORT - 1):
            faults.count(
                name, run(shell, faults, random, a_line(random, name, shell.filled.known)) == 0
            )
    faults.assert_none()
    assert codes.count(0) > len(codes) / 20


@cache
def variables() -> list[str]:
    root = Path(aliquot.__file__).parents[2]
    text = "".join(file.read_text() for file in (root / "docs").glob("*.md"))
    ours = set(re.findall(r"ALIQUOT_[A-Z_]*[A-Z]", text)) - {"ALIQUOT_DEBUG"}
    for_all = [
        *(f"ALIQUOT_{name}" for name in ("URL", "API_KEY", "CA_FILE", "CLIENT_CERT", "DATA_DIR")),
        *("XDG_CONFIG_HOME", "XDG_STATE_HOME", "COLUMNS", "HTTPS_PROXY", "SSL_CERT_FILE"),
    ]
    return for_all, sorted(ours)


def in_odd_surroundings(random, line, is_program) -> Line:
    def damaged(content):
        spoilt = odd.mutated_bytes(random, content or b"")
        return random.choice([spoilt, spoilt, spoilt, b"", b"\xff\xfe\0", b"[" * 5000, None])

    login = odd.mutated_json(random, {"url": "https://a.invalid", "key": "a", "ca": "a"})
    login = random.choice([json.dumps(login).encode(), damaged(b'{"url": "a", "key": "a"}')])
    variable = random.choice(variables()[is_program])
    env = {
        "ALIQUOT_URL": random.choice([URL, "https://a.invalid"]),
        variable: random.choice(_TEXTS),
    }
    changes = [
        {"stdin": damaged(line.stdin)},
        {"pipe_is_closed": True},
        {"files": _FILES | {_LOGIN: login}, "env": {"ALIQUOT_URL": "", "ALIQUOT_API_KEY": ""}},
        *[{"env": env}] * (9 if is_program else 1),
    ]
    if is_program:
        state = recorded_files() | {"up.lock": b"{}", "join.json": b"{}", "cluster/format": b"1"}
        name = random.choice(sorted(state))
        state[name] = damaged(state[name])
        changes += [{"files": _FILES | {f"{_DATA}/{it}": state[it] for it in state}}] * 9
    if named := [name for name in line.arguments if name in _FILES]:
        name = random.choice(named)
        changes += [{"files": _FILES | {name: damaged(_FILES[name])}}] * 6
    return replace(line, **random.choice(changes))


def test_every_command_takes_odd_input_files_variables_and_a_closed_pipe(shell, faults):
    for name, random in every_command(shell, "surroundings", 60):
        is_program = name.split()[0] in _PROGRAMS
        for _ in range(EFFORT * (8 if is_program else 1)):
            line = in_odd_surroundings(random, a_line(random, name, shell.filled.known), is_program)
            good = _FILES | {f"{_DATA}/{it}": data for it, data in recorded_files().items()}
            changed = {name: data for name, data in line.files.items() if data != good.get(name)}
            run(shell, faults, random, line, f"{line.env} {changed!s:.300} {line.stdin}")
    faults.assert_none()


def garbled(random, reply: httpx2.Response) -> httpx2.Response:
    status, content = reply.status_code, reply.content
    if random.random() < 0.75 and "json" in reply.headers.get("content-type", "") and content:
        changed = odd.mutated_json(random, json.loads(content), keeping_types=random.random() < 0.8)
        return httpx2.Response(status, content=json.dumps(changed))
    status = random.choice([status, status, status, 204, 302, 400, 401, 429, 500, 503, 999])
    headers = random.choice([{}, {"location": "http://["}, {"retry-after": "nan"}])
    return httpx2.Response(status, headers=headers, content=odd.mutated_bytes(random, content))


_BREAKDOWNS = [httpx2.ConnectError, httpx2.ReadTimeout, httpx2.RemoteProtocolError]


def test_every_command_takes_a_server_that_is_away_or_answers_garbage(shell, faults):
    real = shell.server
    for name, random in every_command(shell, "garbage", 100):

        def server(request, random=random):
            if random.random() < 0.05:
                raise random.choice(_BREAKDOWNS)("It went away.")
            is_for_gateway = not str(request.url).startswith(URL)
            reply = httpx2.Response(200, json={"a": "b"}) if is_for_gateway else real(request)
            return garbled(random, reply) if random.random() < 0.7 else reply

        shell.server = server
        for _ in range(EFFORT):
            run(shell, faults, random, a_line(random, name, shell.filled.known))
    faults.assert_none()
