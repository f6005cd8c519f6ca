"""Each parser gives a value or its own refusal, and never gets stuck."""

import re
import shutil
from pathlib import Path

import pytest

import aliquot
from tests.fuzz import odd_values as odd
from tests.fuzz.effort import EFFORT, random_for, some
from tests.fuzz.parsers import PARSERS
from tests.fuzz.sealing import sealed


def inputs(random, parser):
    first = parser.samples[0]
    mutated = {str: odd.mutated_text, bytes: odd.mutated_bytes}.get(type(first), odd.mutated_json)
    if isinstance(first, str):
        yield from some(random, odd.TEXTS, 30)
    for unit in some(random, [*odd.MARKS, "a", "1", "a ", "1,", "ssh-"] * 9, 2 * parser.takes_much):
        at, run = random.randrange(len(first)), unit * (60_000 // len(unit))
        yield first[:at] + (run if isinstance(first, str) else run.encode()) + first[at:]
    for _ in range(parser.tries * EFFORT):
        yield mutated(random, random.choice(parser.samples))


@pytest.mark.parametrize("name", PARSERS)
def test_a_parser_gives_a_value_or_its_own_refusal(name, faults, tmp_path, monkeypatch):
    parser, folder = PARSERS[name], tmp_path / "a" / "b"
    folder.mkdir(parents=True)
    monkeypatch.chdir(folder)
    for sample in parser.samples:
        parser.read(sample)
    # A workbook is read by a program of its own.
    with sealed(tmp_path, programs=name == "workbook_file"):
        for given in inputs(random_for(name), parser):
            with faults.trying(repr(given), parser.refusals):
                parser.read(given)
    shutil.rmtree(folder)
    faults.assert_none()


def test_every_function_that_is_named_as_a_parser_is_fuzzed():
    source = "".join(file.read_text() for file in Path(aliquot.__file__).parent.rglob("*.py"))
    assert set(re.findall(r"^def _?(parse_\w+)", source, re.MULTILINE)) - set(PARSERS) == set()
