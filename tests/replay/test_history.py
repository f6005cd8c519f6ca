"""The platform's own history goes out through the real server and back into `replay`."""

import csv
from datetime import UTC, datetime

import pytest

from aliquot.model.api.sessions import HistoryNode, HistoryRun
from aliquot.replay.history import nodes_table, requests_table
from aliquot.replay.reading import read_trace
from aliquot.replay.trace import Need, Owner
from tests.support.installation import TWO_CARDS, Installation

REPLAY = ("replay", "--nodes", "past/nodes.csv", "--requests", "past/requests.csv")


def test_an_admin_exports_what_ran_and_replays_it(tmp_path):
    with Installation(tmp_path) as platform:
        shell = platform.start(*TWO_CARDS).shell
        assert "nothing to export" in shell.refusal("history", "export", "past")
        for size in (("--preset", "L"), ("--gpus", "2"), ("--preset", "cpu")):
            shell.run("run", *size, "--max-runtime", "1h", "--", "sleep", "0.2")
        seconds = [session["running_seconds"] for session in shell.json("ps", "--all")]

        assert shell.json("history", "export", "past", "--since", "1h")["requests"] == 3
        assert "--force" in shell.refusal("history", "export", "past")
        assert "in that time" in shell.refusal("history", "export", "old", "--until", "1h")
        member = platform.shell_of(platform.add_user("member@example.org"))
        member.refusal("history", "export", "past")
        assert not (member.home / "past").exists()

    with (shell.home / "past" / "requests.csv").open(newline="") as file:
        rows = list(csv.DictReader(file))
    asked = [(row["num_gpu"], row["gpu_milli"], row["max_runtime"]) for row in rows]
    assert asked == [("1", "250", "3600"), ("2", "1000", "3600"), ("0", "0", "3600")]
    lasted = [float(row["deletion_time"]) - float(row["creation_time"]) for row in rows]
    assert sorted(lasted) == pytest.approx(sorted(seconds), abs=0.002)

    result = shell.json(*REPLAY, "--add-nodes", "1xA100", "--compare")
    assert result["baseline"]["fleet"] == {"nodes": 1, "cards": 2}
    assert result["baseline"]["requests"]["started"] == 3
    assert list(result["waits"]["by_group"]) == ["default/default"]
    assert result["allocation"]["peak_cards_percent"] == 50
    assert result["notes"] == []


def test_awkward_names_and_the_smallest_slices_survive_the_export(tmp_path):
    node = HistoryNode(name="n", cpu_milli=1, memory_mib=1, cards=1, model="T4", vram_mib=15360)
    moment = datetime(2027, 1, 1, tzinfo=UTC)
    run = HistoryRun(
        id="r",
        organization="=lab",
        group="=lab/王, 芳",
        user="+kim@example.org",
        priority=-1,
        cpu_milli=1,
        memory_mib=1,
        cards=1,
        card_milli=0,
        model="T4",
        queued_at=moment,
        started_at=moment,
        running_seconds=1.234,
        max_runtime_seconds=None,
    )
    (tmp_path / "nodes.csv").write_bytes(nodes_table([node]))
    (tmp_path / "requests.csv").write_bytes(requests_table([run]))

    trace = read_trace(tmp_path / "nodes.csv", tmp_path / "requests.csv", timed=True)
    (task,) = trace.tasks
    assert [machine.name for machine in trace.machines] == ["n"]
    assert task.owner == Owner("=lab", "王, 芳", "+kim@example.org")
    assert (task.need, task.priority, task.lasts_ms) == (Need(1, 1, 1, 1, ("T4",)), -1, 1234)
