"""Faults that are steps by themselves. Others strike within a delivery, a commit or a call.

Each returns what it has struck, if it found anything.
"""

from collections.abc import Callable

from aliquot.model.clock import HOUR, MINUTE, SECOND

FAULTS: dict[str, tuple[float, Callable]] = {}

_JUMPS_MS = (2 * SECOND, MINUTE, HOUR)


def _fault(name: str, weight: float):
    def register(fault):
        FAULTS[name] = weight, fault

    return register


@_fault("server crashes", 0.05)
def _(simulation, _cluster):
    if not simulation.server.is_up:
        return None
    simulation.server.kill()
    return "the server"


@_fault("server's clock jumps", 0.15)
def _(simulation, _cluster):
    ms = simulation.dice.choice(_JUMPS_MS) * simulation.dice.choice([-1, 1])
    simulation.server.wall.now += ms
    simulation.calls.clock_travel += abs(ms)
    return f"{ms} ms"


@_fault("cluster's clock jumps ahead", 0.1)
def _(simulation, cluster):
    cluster.clock.now += (ms := simulation.dice.choice(_JUMPS_MS))
    return f"{cluster.name}, {ms} ms"


@_fault("operator crashes", 0.3)
def _(_simulation, cluster):
    if not cluster.is_up:
        return None
    cluster.kill()
    return cluster.name


@_fault("partition", 0.15)
def _(simulation, cluster):
    cut = simulation.dice.choice([("requests",), ("replies",), ("requests", "replies")])
    simulation.network.cuts[cluster.name] = cut
    return cluster.name, cut


@_fault("node is lost", 0.08)
def _(simulation, cluster):
    cluster.hardware.lose_node(node := simulation.dice.choice(list(cluster.hardware.nodes)))
    return node


@_fault("card fails", 0.08)
def _(simulation, cluster):
    cards = [card.uuid for node in cluster.hardware.nodes.values() for card in node.cards]
    cluster.hardware.lose_card(card := simulation.dice.choice(cards))
    return card


@_fault("run vanishes", 0.15)
def _(simulation, cluster):
    """Only one that operator and server have heard of: nobody could know that any other has run."""
    stored = simulation.books.column("SELECT id FROM runs WHERE live AND seen")
    seen = cluster.hardware.told_of.intersection(stored)
    runs = [run for run in cluster.hardware.alive() if run.spec.id in seen]
    if not runs:
        return None
    cluster.hardware.vanish(run := simulation.dice.choice(runs))
    return run.spec.id


@_fault("runtime breaks down", 0.15)
def _(simulation, cluster):
    calls = ["start", "stop", "observe", "forget", "sync_volume", "list_volumes", "inventory"]
    cluster.hardware.broken_calls.add(call := simulation.dice.choice(calls))
    return cluster.name, call
