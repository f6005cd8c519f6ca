import csv
import json

import pytest

from aliquot.cli.main import run


class Desk:
    """Runs `aliquot replay` on two tables given as text."""

    def __init__(self, folder, capsys):
        self.folder = folder
        self._capsys = capsys

    def run(self, nodes, requests, *options, expect=0):
        (self.folder / "nodes.csv").write_text(nodes)
        (self.folder / "requests.csv").write_text(requests)
        code = run(["replay", "--nodes", "nodes.csv", "--requests", "requests.csv", *options])
        printed = self._capsys.readouterr()
        assert code == expect, printed.err
        return printed

    def json(self, nodes, requests, *options):
        printed = self.run(nodes, requests, "--json", "--placements", "placed.csv", *options)
        return json.loads(printed.out)

    def refusal(self, nodes, requests, *options):
        printed = self.run(nodes, requests, *options, expect=1)
        (sentence,) = printed.err.splitlines()
        assert not printed.out
        return sentence

    def placed(self):
        with (self.folder / "placed.csv").open(newline="") as file:
            return {row["name"]: row for row in csv.DictReader(file)}

    def starts(self):
        return {
            name: float(row["start_time"]) for name, row in self.placed().items() if row["node"]
        }


@pytest.fixture
def desk(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return Desk(tmp_path, capsys)
