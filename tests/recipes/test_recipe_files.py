"""A recipe file gives the same request however an editor saved it, or a message with the line."""

import codecs

import pytest

from aliquot.client._recipes import read_recipe_file
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.model.recipes.recipe import read_recipe

CLEAN = """\
# Für die Übung
name: train
command: [python, train.py, --out, ${{ out }}]
vram: 10GiB
cpu: 0.5
max_runtime: 1h30m
priority: 2
volumes: [data]
env:
  COUNTRY: no
  AMP: on
  VERSION: 1.10
  ZIP: 01234
  AT: 12:30
  CITY: Zürich
  EMPTY:
parameters:
  out: 2027-01-31
"""
EXPECTED = {
    "command": ["python", "train.py", "--out", "2027-01-31"],
    "vram_mib": 10240,
    "cpu_milli": 500,
    "max_runtime_seconds": 5400,
    "priority": 2,
    "volumes": ["data"],
    "env": {
        "COUNTRY": "no",
        "AMP": "on",
        "VERSION": "1.10",
        "ZIP": "01234",
        "AT": "12:30",
        "CITY": "Zürich",
        "EMPTY": "",
    },
}
SAVED = {
    "clean": CLEAN.encode(),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 big-endian": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 with no mark": CLEAN.encode("utf-16-le"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "CRLF": CLEAN.replace("\n", "\r\n").encode(),
    "CR": CLEAN.replace("\n", "\r").encode(),
    "no last line break": CLEAN.rstrip().encode(),
    "blanks at the ends": CLEAN.replace("\n", " \t\n\n").encode(),
    "tabs after colons": CLEAN.replace(": ", ":\t").encode(),
    "no-break spaces after colons": CLEAN.replace(": ", ":\xa0").encode(),
    "document marks": f"%YAML 1.2\n---\n{CLEAN}...\n---\n".encode(),
    "other spellings": CLEAN.replace("max_runtime", "Max-Runtime")
    .replace("env:", "variables:")
    .replace("[data]", "data")
    .replace("[python, train.py, --out, ${{ out }}]", "python train.py \\\n  --out ${{out}}")
    .replace("command: python", "command: |\n  python")
    .encode(),
    "anchors": CLEAN.replace(
        "env:\n  COUNTRY: no", "x-base: &b {COUNTRY: no}\nenv:\n  <<: *b"
    ).encode(),
}

BOMB = "x-0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"x-{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 30)
)
FAULTS = [
    ("env:\n\tA: b", "line 2: it is indented with a tab"),
    ("env:\n  A: b\n\tB: c", "line 3: it is indented with a tab"),
    ("env:\n\xa0\xa0A: b", "line 2: it is indented with a no-break space"),
    ("preset: L\nimage: x\npreset: S", "line 3: 'preset' is given twice, first on line 1"),
    ("preset: L\nPreset: S", "line 2: 'Preset' is given twice"),
    ("env:\n  A: 1\n  A: 2", "line 3: 'A' is given twice"),
    ("env: {A: 1}\nvariables: {A: 2}", "line 2: variables repeats what line 1 says"),
    (BOMB, "line 5: with its aliases written out"),
    (f"x-a: &a {'x' * 99_000}\ncommand: [*a, *a]", "line 2: with its aliases written out"),
    (
        f"parameters: {{a: {'x' * 99_000}}}\nimage: " + "${{a}}" * 9000,
        "line 2: with its parameters",
    ),
    ("command: &a [*a]", "line 1: *a names no anchor"),
    ("env: " + "[" * 100, "line 1: it is nested more than 10 deep"),
    ("env: " + "[" * 100_000, "line 1: "),
    ("```yaml\npreset: L\n```", "line 1: remove the lines of ```"),
    ("command: ls\xa0-l", "line 1: the command holds a no-break space"),
    ("image: !!python/object/apply:os.system [ls]", "line 1: the tag"),
    ("preset: L\n---\npreset: S", "line 3: a second recipe begins"),
    ("# nothing\n", "line 1: the recipe is empty"),
    ("- a\n- b", "line 1: a recipe should be lines of `key: value`"),
    ("preset: L\nimage: 'open\ngpus: 1", "line 2: this is not valid YAML"),
    ("preset: L\n\x1b[0m", "line 2: remove the control character"),
    ("gpus: 1\nvram: 10", "line 2: The size '10' has no unit"),
    ("\ngpus: two", "line 2: gpus should be a valid integer"),
    ("env:\n  A: b\n  LD_PRELOAD: x", "line 3: LD_PRELOAD cannot be set"),
    ("env:\n  A: b\n  B: [c]", "line 3: B should be a valid string"),
    ("ports:\n  demo: 70000", "line 2: port should be less than"),
    ("command: [x, ${{ y }}]", "line 1: y is not listed under parameters"),
    ("command: [x, '{{ y }}']\nparameters: {y: 1}", "line 1: write the parameter as ${{ y }}"),
    ("command: a && b", "line 1: the command holds &, but a command is not run by a shell"),
    ('command: echo "$HOME"', "line 1: the command holds $"),
    ("command: echo “a b”", "line 1: the command holds the typographic quote “"),
    ("command: [bash, -lc, 'echo ${{ y }}']\nparameters: {y: 1}", "line 1: a shell would run"),
    (
        "command: env A=1 /bin/sh -e -c 'x ${{ y }}'\nparameters: {y: 1}",
        "line 1: a shell would run",
    ),
    (
        "command: [${{ s }}, -c, 'x ${{ y }}']\nparameters: {y: 1, s: sh}",
        "line 1: a shell would run",
    ),
]


def request(text, parameters=None, **overrides):
    made = read_recipe(text, "r.yaml").session_request(parameters or {}, SessionCreate(**overrides))
    return made.model_dump(exclude_unset=True)


@pytest.mark.parametrize("saved", SAVED)
def test_a_file_gives_the_same_request_however_it_was_saved(tmp_path, saved):
    (tmp_path / "r.yaml").write_bytes(SAVED[saved])
    assert request(read_recipe_file(tmp_path / "r.yaml")) == EXPECTED


@pytest.mark.parametrize(("text", "message"), FAULTS, ids=[message for _, message in FAULTS])
def test_a_fault_is_named_with_its_line(text, message):
    with pytest.raises(InvalidError) as refusal:
        request(text)
    assert refusal.value.message.startswith(f"r.yaml, {message}")


def test_a_parameter_reaches_a_shell_only_as_a_variable_or_an_argument():
    text = """
    command: sh -c 'echo "$A" "$1"' sh ${{ a }}
    env: ["A=${{ a }}${{ b }}"]
    gpus: ${{ b }}
    parameters: {a: {description: Any text}, b: {choices: [1, 2], default: 1}}
    """
    value = "$(reboot) \"'\n${{ b }} \\1"
    assert request(text, {"a": value}) == {
        "command": ["sh", "-c", 'echo "$A" "$1"', "sh", value],
        "env": {"A": value + "1"},
        "gpus": 1,
    }
    with pytest.raises(InvalidError, match="b is one of 1, 2, not '3'"):
        request(text, {"a": "", "b": "3"})


def test_options_win_over_the_recipe_and_drop_what_they_contradict():
    text = "{preset: L, gpus: 2, offering: A100, env: {A: 1, B: 2}, secrets: [C], volumes: [v]}"
    made = request(text, vram_mib=5, env={"A": "x", "C": "y"}, secrets=["B"], volumes=["w", "v"])
    assert made == {
        "vram_mib": 5,
        "gpus": 2,
        "offering": "A100",
        "env": {"A": "x", "C": "y"},
        "secrets": ["B"],
        "volumes": ["v", "w"],
    }
    assert request(text, gpus=0).keys() == {"gpus", "env", "secrets", "volumes"}
