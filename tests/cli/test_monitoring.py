import json

import pytest

from aliquot.cli import common
from aliquot.model.clock import MINUTE
from tests.support.monitoring import sample
from tests.support.world import World


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """Commands run as `lab.who`, on a clock that the test moves."""
    with World(tmp_path / "world") as world:
        world.who, world.ada = world.admin, world.user("ada")
        monkeypatch.setattr(
            common, "Client", lambda *_, **__: world.client(world.who.credentials.key)
        )
        world.session = world.start(world.ada, preset="exclusive", name="work")
        sample(world, percent=10, celsius=40)
        sample(world, 30_000, percent=80, celsius=71)
        yield world


def test_top_and_history_show_a_dash_or_a_dot_where_nothing_was_measured(aliquot, lab):
    assert aliquot.row("top", "100%") == "node-1 0 A100 100% 80% 40 GiB - 71°C - - 0"
    assert aliquot.row("top nodes", "node-1") == "node-1 main 25% 50% - 1"
    assert aliquot.json("top cards --limit 1 --where card=1")["card"]["total"] == 1
    history = aliquot.row("metrics query card_utilization --last 30s", "Card")
    assert history == "Card utilisation ▂··█ 80% 45% 80%"
    assert "71°C" in aliquot.row("dashboard show node --where node=node-1", "Hottest")
    assert "LABEL=VALUE" in aliquot.refusal("top --where node")

    lab.who = lab.ada
    assert (
        aliquot.row("top", "work")
        == "work ada@acme.test node-1 1 0.2 40 GiB 20 GiB 0.5 100 MiB 1/h"
    )
    assert "platform admin" in aliquot.refusal("top cards")
    assert "card_power" not in aliquot("metrics list").out


def test_a_dashboard_goes_through_a_file_unchanged(aliquot, lab, tmp_path):
    file = tmp_path / "board.json"
    made = aliquot.json("dashboard create First --copy tenant --share acme")
    file.write_text(aliquot("dashboard show first --json").out, encoding="utf-16")
    assert aliquot.json("dashboard create Second", "--file", file)["widgets"] == made["widgets"]
    assert aliquot.json("dashboard update First --share none")["shared_with"] is None

    for content, words in [
        ("{\n,", "line 2"),
        ("[" * 10**5, "nested"),
        ("{}", "no list of `widgets`"),
        (json.dumps([made["widgets"][0], {"title": "B", "colour": "red"}]), "widget 2, colour"),
    ]:
        file.write_text(content)
        assert words in aliquot.refusal("dashboard update Second --file", file)
    assert aliquot.json("dashboard show Second")["version"] == 1


def test_advice_is_shown_and_applied_and_idle_cards_are_listed(aliquot, lab):
    lab.cluster.set_activity(lab.session)
    lab.cluster.run_of(lab.session).spec.members[0].vram_mib = 8192  # it measures half of this
    lab.sql("UPDATE runs SET peaks = NULL")
    lab.advance(10 * MINUTE, every=40_000)
    assert aliquot.row("idle", "ada@") == f"work {lab.session.id} ada@acme.test 1 10m"

    lab.who = lab.ada
    assert (
        aliquot.row("advice", "work")
        == "work This ran in 4 GiB; preset M would have cost an eighth."
    )
    assert aliquot.json("advice work --apply --no-wait")["preset"] == "M"
