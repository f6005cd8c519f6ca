"""Advice from measured peaks, and what admins are told of idle cards."""

from unittest.mock import patch

import pytest

from aliquot.model.clock import HOUR, MINUTE, SECOND
from tests.support.monitoring import sample
from tests.support.scripted_cluster import Run
from tests.support.world import GIB, World, a_node, refused

BEAT = 40 * SECOND


@pytest.fixture
def lab(tmp_path):
    with World(tmp_path, nodes=[a_node(cards=4)]) as world:
        yield world


def use(world, ms, **figures):
    """For so long, every run measures these."""
    figures = {"card_percent": 5, "vram_mib": GIB, **figures}
    measure = Run.measure
    with patch.object(Run, "measure", lambda *a: measure(*a).model_copy(update=figures)):
        world.advance(ms, every=BEAT)


def test_a_session_is_restarted_in_the_smallest_preset_that_fits_its_peak(world):
    ada, admin = world.user("ada"), world.admin
    session = world.start(ada, preset="exclusive", name="work")
    use(world, BEAT, vram_mib=6 * GIB, card_percent=90)
    assert "less than 10m" in ada.advice.get(session).reason
    use(world, 10 * MINUTE)

    (advice,) = ada.advice.list()
    assert advice.message == (
        "This ran in 6 GiB; preset L would have cost a quarter. Its busiest moments took 90% of a "
        "card, and would take longer on 25%."
    )
    assert (advice.price_per_hour, advice.current_price_per_hour) == ("0.25", "1")
    assert admin.advice.get(session.id).advice == advice
    with refused("forbidden", "Only its owner"):
        admin.advice.apply(session.id)
    with refused("advice_changed"):
        ada.advice.apply(session, preset="S")

    ada.advice.apply(session, preset="L")
    resized = world.get(session)
    assert (resized.state, resized.runs, resized.vram_mib) == ("running", 2, 10 * GIB)
    assert resized.price_per_hour == advice.price_per_hour
    with refused("no_advice", "No smaller preset"):
        ada.advice.apply(session)


def test_a_preset_needs_room_for_vram_memory_cpu_and_card_work(lab):
    ada = lab.user("ada")

    def advised(**figures):
        job = lab.run(ada, preset="exclusive")
        use(lab, BEAT, **figures)
        lab.cluster.end(job, exit_code=figures.get("exit_code"))
        lab.settle()
        found = ada.advice.get(job)
        return found.advice.preset if found.advice else found.reason

    assert advised() == "S"
    assert advised(vram_mib=4 * GIB) == "M"
    assert advised(vram_mib=5 * GIB) == "L"
    assert advised(memory_mib=20 * GIB) == "XL"
    assert advised(cpu_milli=3000) == "L"
    assert advised(card_percent=40) == "XL"
    assert advised(card_percent=0, vram_mib=0) == "cpu"
    assert "No smaller preset" in advised(card_percent=95)
    assert "measured for less" in advised(vram_mib=None)
    assert "failed" in advised(exit_code=1)


def test_a_job_is_resized_only_once_its_owner_has_paused_it(lab):
    ada = lab.user("ada")
    job = lab.run(ada, preset="XL")
    use(lab, 10 * MINUTE)
    with refused("not_paused", "would lose its work"):
        ada.advice.apply(job)
    ada.sessions.pause(job)
    lab.settle()
    assert ada.advice.get(job).advice.message.endswith("preset S would have cost an eighth.")
    ada.advice.apply(job)
    assert (lab.get(job).state, lab.get(job).preset) == ("running", "S")


def test_cards_that_are_only_given_whole_get_no_advice_of_a_slice(tmp_path):
    node = a_node(cards=1)
    node.cards[0].max_slices = 1
    with World(tmp_path, nodes=[node]) as world:
        session = world.start(world.admin, preset="exclusive")
        use(world, 10 * MINUTE)
        assert "No smaller preset" in world.admin.advice.get(session).reason


def test_admins_see_idle_cards_by_group_and_what_the_reaper_gave_back(world):
    ada, rival = world.user("ada"), world.user("rival", "rival/lab", role="organization_admin")
    lead = world.user("lead", role="group_admin")
    world.admin.policies.set("global", idle_timeout="20m")
    idle, _ = world.start(ada, preset="XL", name="idle"), world.start(rival, preset="L")
    world.cluster.set_activity(idle)
    world.advance(6 * MINUTE)
    for _ in range(18):
        sample(world)

    report = world.admin.advice.idle_cards()
    assert [(s.name, s.cards, s.idle_seconds) for s in report.sessions] == [("idle", 0.5, 540)]
    assert [
        (g.group, g.cards_idle, g.held_card_hours, g.used_card_hours, g.idle_card_hours)
        for g in report.groups
    ] == [("acme/vision", 0.5, 0.025, 0, 0.025), ("rival/lab", 0, 0.013, 0.01, 0)]
    theirs = rival.advice.idle_cards()
    assert ([group.group for group in theirs.groups], theirs.sessions) == (["rival/lab"], [])

    world.advance(12 * MINUTE, every=6 * MINUTE)
    assert world.get(idle).state == "paused"
    world.advance(4 * HOUR)
    ada.sessions.resume(idle)
    world.advance(HOUR)

    def given_back(last):
        (group,) = lead.advice.idle_cards(last=last).groups
        return group.reaped, group.returned_card_hours, group.saved

    assert given_back("7d") == (1, 2, "2")
    assert given_back("2h") == (0, 0.5, "0.5")
