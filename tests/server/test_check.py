"""`check` finds each kind of corruption. Every other test shows that it raises no false alarm."""

from aliquot.model.clock import HOUR, SECOND
from tests.support.world import a_node

# An update (planted with +, undone with -), the check that must notice it, and its words.
CORRUPTIONS = [
    ("accounts SET available = available {} 1 WHERE id LIKE 'usr-%'", "ledger", "the ledger says"),
    ("accounts SET spent = spent {} 1 WHERE id LIKE 'org-%'", "ledger", "were issued"),
    ("grants SET amount = amount {} 1 WHERE giver_id LIKE 'grp-%'", "ledger", "differs from"),
    ("holds SET amount = amount {} 1", "holds", "add up to"),
    ("holds SET resting = NOT resting", "holds", "does not match its state"),
    ("runs SET paid = paid {} 1 WHERE NOT live", "bills", "the ledger charged"),
    ("runs SET running_ms = running_ms {} 60000 WHERE NOT live", "bills", "was settled"),
    ("runs SET written_off = written_off {} 1 WHERE live", "bills", "was settled"),
    ("bookings SET vram_mib = vram_mib {} 40000", "capacity", "card 0 of node-1 is overbooked"),
    ("bookings SET cores = cores {} 10000", "capacity", "card 0 of node-1 is overbooked"),
    ("bookings SET cpu_milli = cpu_milli {} 64000", "capacity", "CPU or memory"),
    ("tallies SET sessions = sessions {} 1", "quotas", "differs from their live runs"),
    ("runs SET live = NOT live", "runs", "with no live run"),
    ("runs SET live = NOT live", "runs", "0 bookings for 1 live members"),
]


def found(world, name):
    report = world.admin.check()
    assert not report.ok
    return " ".join(next(check.problems for check in report.checks if check.name == name))


def busy(world):
    ada = world.user("ada")
    world.cluster.nodes["node-1"].cards.pop()
    world.settle()
    ended, running = world.run(ada), world.start(ada)
    world.advance(HOUR)
    world.cluster.end(ended)
    world.settle()
    return ended, running


def test_each_wrong_value_is_found(world):
    busy(world)
    for update, check, words in CORRUPTIONS:
        world.sql("UPDATE " + update.format("+"))
        assert words in found(world, check), update
        world.sql("UPDATE " + update.format("-"))
    assert world.admin.check().ok


def test_rows_that_are_missing_or_left_over_are_found(world):
    ended, running = busy(world)
    world.ends_with_check = False
    world.sql("UPDATE holds SET session_id = :id", id=ended.id)
    assert f"{running.id} has no hold" in found(world, "holds")
    assert f"{ended.id} has ended or never run, but has a hold" in found(world, "holds")
    world.sql(
        "INSERT INTO ledger (at, kind, amount, source_id, target_id, note) "
        "SELECT at, kind, amount, source_id, target_id, note FROM ledger WHERE kind = 'charge'"
    )
    assert "but the ledger says" in found(world, "ledger")
    world.sql("UPDATE bookings SET run_id = 'run-000000000000'")
    assert "run-000000000000 has 1 bookings for 0 live members" in found(world, "runs")


def test_a_run_or_a_booked_card_that_the_operator_no_longer_sees_is_found(world):
    _, running = busy(world)
    world.ends_with_check = False
    world.now += SECOND
    world.cluster.send(world.cluster.next_report().model_copy(update={"measures": []}))
    assert f"{running.id} should be running" in found(world, "runs")
    world.cluster.nodes["node-1"] = a_node(cards=0)
    world.settle()
    assert "no longer has the booked card" in found(world, "capacity")
