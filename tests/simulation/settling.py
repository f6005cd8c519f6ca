"""What must come to pass once the faults stop."""

import json
from collections import Counter
from fractions import Fraction
from functools import partial

from aliquot.model.clock import SECOND
from tests.simulation.dice import BrokenError
from tests.simulation.model import VRAM_MIB, WHOLE_CARD

# The longest waits are a long poll whose reply was lost, and a node that has refused a session.
_WAITS_SECONDS = (1, 11, 11, 31, 31, 31, 31, 31, 31)
_SHARES = {"S": 16, "M": 8, "L": 4, "XL": 2, "exclusive": 1}


def settle(simulation) -> None:
    """First as things stand, then with all runs finished, and at last with everything stopped."""
    books, ask = simulation.books, simulation.calls.ask
    simulation.dice.calm = True
    simulation.repair_everything()
    while simulation.network.delayed:
        simulation.happen(simulation.network.deliver_delayed)
    simulation.come_to_rest()
    _await_agreement(simulation)

    for cluster in simulation.clusters.values():
        for run in cluster.hardware.running():
            simulation.happen(partial(cluster.hardware.finish, run))
    _await_agreement(simulation)

    for id_ in books.column("SELECT id FROM schedules ORDER BY rowid"):
        ask("delete_schedule", schedule=id_)
    for id_ in books.column("SELECT id FROM arrays WHERE ended_at IS NULL ORDER BY rowid"):
        ask("stop_array", array=id_)
    for id_ in books.column("SELECT id FROM sessions WHERE want != 'terminated' ORDER BY serial"):
        ask("stop_session", session=id_)
    _await_agreement(simulation)

    problems = [
        *books.column("SELECT id || ' is ' || state FROM sessions WHERE state != 'terminated'"),
        *books.column("SELECT id || ' still has credits held' FROM accounts WHERE held"),
        *books.column("SELECT id || ' is ' || state FROM arrays WHERE ended_at IS NULL"),
        *(problem for check in ask("run_check")["checks"] for problem in check["problems"]),
    ]
    if lost := simulation.model.acknowledged - set(books.column("SELECT id FROM sessions")):
        problems.append(f"{sorted(lost)} were acknowledged, but are not stored")
    if problems:
        raise BrokenError("settling", "; ".join(problems))
    for _ in books.rows("SELECT 1 FROM books WHERE closed_until"):
        simulation.dice.note("ledger", "a month was closed")


def _await_agreement(simulation) -> None:
    for seconds in _WAITS_SECONDS:
        simulation.pass_time(seconds * SECOND)
        simulation.come_to_rest()
        problem = next(_disagreements(simulation), None) or next(_needless_waits(simulation), None)
        if problem is None:
            return
    raise BrokenError("settling", problem)


def _disagreements(simulation):
    books = simulation.books
    yield from books.column(
        "SELECT id || ' is ' || state || ', but should be ' || want FROM sessions "
        "WHERE state != want AND (state, want) != ('queued', 'running')"
    )
    yield from books.column(
        "SELECT id || ' is unconfirmed' FROM runs WHERE NOT (live OR confirmed)"
    )
    yield from books.column("SELECT run_id || ' is a stray' FROM bookings WHERE stray_in NOT NULL")
    yield from books.column("SELECT id || ' is listed as a stray' FROM strays")
    yield from books.column("SELECT name || ' is unreachable' FROM clusters WHERE NOT reachable")
    yield from books.column("SELECT id || ' is ' || state FROM volumes WHERE state != 'ready'")
    yield from books.column("SELECT id || ' is still there' FROM volumes WHERE purging")
    yield from books.column(
        "SELECT id || ' is still deferred' FROM sessions WHERE deferred_until < ?",
        simulation.server.wall.now,
    )
    for id_ in books.column("SELECT id FROM sessions WHERE state != 'terminated'"):
        if id_ in simulation.model.stopped:
            yield f"{id_} was stopped, but has not ended"

    hardware = [cluster.hardware for cluster in simulation.clusters.values()]
    runs = {id_: run.state for it in hardware for id_, run in it.runs.items()}
    live = dict.fromkeys(books.column("SELECT id FROM runs WHERE live"), "running")
    if runs != live:
        yield f"the hardware has {runs}, but the books have {list(live)}"
    volumes = {id_ for it in hardware for id_ in it.volumes}
    if unknown := volumes - set(books.column("SELECT id FROM volumes")):
        yield f"the hardware has the volumes {sorted(unknown)}, but the books do not"
    stored = [json.loads(it) for it in books.column("SELECT report FROM nodes WHERE present")]
    nodes = {node.name: node.model_dump() for it in hardware for node in it.present_nodes()}
    if {node["name"]: node for node in stored} != nodes:
        yield "the stored nodes are not those of the hardware"


def _needless_waits(simulation):
    """Room may be kept for an earlier request or for a class, and only then does what fits wait."""
    for id_, owner_id, needs in simulation.books.rows(
        "SELECT id, owner_id, needs FROM sessions WHERE state = 'queued' AND deferred_for IS NULL"
    ):
        wait = simulation.calls.ask("get_session", session=id_)["wait"]
        simulation.dice.note("still waiting", reason := wait and wait["reason"], id_)
        if reason in (None, "behind_others", "preempting"):
            yield f"{id_} fits by the scheduler's own word, but waits: {wait}"
        if reason not in ("reserved", "booked", "volume_unavailable"):
            owner = simulation.model.users[owner_id]
            if node := _node_with_room(simulation, owner, json.loads(needs)):
                yield f"{id_} fits on {node}, but waits: {wait}"


def _node_with_room(simulation, owner, needs: dict) -> str | None:
    """It judges only a preset of one member, and errs on the side of no room."""
    books, model, size = simulation.books, simulation.model, needs["size"]
    if needs["members"] > 1 or needs["volume_ids"] or size["tier"] not in _SHARES:
        return None
    homes = books.column(
        "SELECT cluster_id FROM volumes WHERE owner_id = ? AND name = 'home' "
        "AND deleted_at IS NULL ORDER BY created_at, id",
        owner.id,
    )
    if (cluster_id := needs["cluster_id"] or next(iter(homes), None)) not in homes:
        return None
    [funds] = books.column(
        "SELECT available + (SELECT total(amount) FROM holds WHERE user_id = id AND resting) "
        "FROM accounts WHERE id = ?",
        owner.id,
    )
    cluster, share = model.names[cluster_id], Fraction(1, _SHARES[size["tier"]])
    live = model.live_runs()
    for node in simulation.clusters[cluster].hardware.nodes.values():
        offering, cards = model.offerings[node.cards[0].uuid], share * size["gpus"]
        wanted = Counter(
            sessions=1,
            vram_mib=cards * VRAM_MIB[offering],
            cores_percent=cards * 100,
            cpu_milli=cards * node.cpu_milli / len(node.cards),
            memory_mib=cards * node.memory_mib / len(node.cards),
        )
        members = [member for run in live for member in run.members if member["node"] == node.name]
        with_room = [
            card
            for card in node.cards
            if _used(members, "vram_mib", card.uuid) <= (1 - share) * card.vram_mib
            and _used(members, "cores", card.uuid) <= (1 - share) * WHOLE_CARD
        ]
        if (
            len(with_room) >= size["gpus"]
            and node.name not in model.cordoned
            and _used(members, "cpu_milli") + wanted["cpu_milli"] <= node.cpu_milli
            and _used(members, "memory_mib") + wanted["memory_mib"] <= node.memory_mib
            and funds * 12 >= model.price(offering, cluster, cards, needs["spot"])
            and not model.passed_quota(owner, wanted, live)
        ):
            return node.name
    return None


def _used(members: list[dict], field: str, card: str | None = None) -> int:
    return sum(member[field] for member in members if card is None or card in member["cards"])
