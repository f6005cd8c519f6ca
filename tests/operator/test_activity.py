"""What counts as idle."""

import pytest

from aliquot.model.clock import MINUTE, SECOND
from aliquot.model.sync import RunReport
from aliquot.operator.activity import Activity
from aliquot.runtimes.interface import Sample
from tests.support.runs import a_member


class Watched:
    def __init__(self, card, every=SECOND):
        self.activity, self.now, self.every = Activity(), 0, every
        self.run = RunReport(id="run", state="running", holds=[a_member(cards=card)])

    def uses(self, duration, **sample):
        """The last measure, after steady use for this long."""
        for _ in range(duration // self.every):
            self.now += self.every
            samples = {self.run.id: Sample(**sample)}
            [measure] = self.activity.measure([self.run], samples, {"simulated"}, self.now)
        return measure


@pytest.mark.parametrize("every", [SECOND, 20 * SECOND])
@pytest.mark.parametrize("cpu_milli", [100, 1000])
def test_the_idle_clock_starts_when_a_silent_computation_ends(every, cpu_milli):
    run = Watched(["simulated"], every)
    busy = run.uses(10 * MINUTE, cpu_milli=cpu_milli)
    assert (busy.cpu_idle_ms, busy.card_idle_ms) == (0, 0)
    idle = run.uses(MINUTE, cpu_milli=2)
    assert (idle.cpu_idle_ms, idle.card_idle_ms) == (MINUTE, MINUTE)


def test_a_tab_that_polls_is_idle():
    run = Watched(["simulated"])
    for _ in range(30):
        run.uses(SECOND, cpu_milli=150, card_percent=15)
        measure = run.uses(9 * SECOND, cpu_milli=0, card_percent=0)
    assert measure.cpu_idle_ms == measure.card_idle_ms == 5 * MINUTE - SECOND


def test_any_work_on_a_real_card_is_activity_whatever_the_cpu_does():
    run = Watched(["real"])
    on_card = run.uses(MINUTE, cpu_milli=0, card_percent=1)
    assert (on_card.card_idle_ms, on_card.cpu_idle_ms) == (0, MINUTE - SECOND)
    on_cpu = run.uses(MINUTE, cpu_milli=1000, card_percent=0)
    assert (on_cpu.card_idle_ms, on_cpu.cpu_idle_ms) == (MINUTE, 0)


def test_time_that_was_not_measured_is_never_idle():
    run = Watched(["real"])
    run.uses(MINUTE, cpu_milli=0, card_percent=0)
    unknown = run.uses(MINUTE)
    assert (unknown.card_idle_ms, unknown.cpu_idle_ms) == (None, None)
    assert run.uses(SECOND, cpu_milli=0, card_percent=0).card_idle_ms == SECOND


def test_a_run_without_a_card_has_had_it_idle_all_along():
    assert Watched([]).uses(MINUTE, cpu_milli=1000).card_idle_ms == MINUTE - SECOND


def test_a_resumed_session_has_a_whole_new_idle_period():
    run = Watched(["simulated"])
    run.uses(10 * MINUTE, cpu_milli=0)
    run.run.id = "next run"
    assert run.uses(SECOND, cpu_milli=0).cpu_idle_ms == 0
