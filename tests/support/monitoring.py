"""Metrics in a `World`, which takes no samples unless asked to."""

from aliquot.model.clock import SECOND
from aliquot.model.readings import READINGS_PATH, CardReading, NodeReading, Readings


def send_readings(world, cluster=None, by_card=None, disk=None, **figures) -> None:
    """Every card reads `figures` (`celsius=90`), but for those that `by_card` has by uuid."""
    cluster = cluster or world.cluster
    nodes = [
        NodeReading(
            name=node.name,
            cpu_percent=25,
            memory_percent=50,
            disk_percent=disk,
            cards=[
                CardReading(uuid=card.uuid, **(by_card or {}).get(card.uuid, figures))
                for card in node.cards
            ],
        )
        for node in cluster.nodes.values()
    ]
    body = Readings(nodes=nodes).model_dump()
    reply = world.request("PUT", READINGS_PATH, cluster.operator_key, json=body)
    assert reply.is_success, reply.text


def sample(world, after=10 * SECOND, **figures) -> None:
    """Moves the clock, sends readings if any `figures` are given, and takes one sample."""
    world.advance(after)
    if figures:
        send_readings(world, **figures)
    world.server.monitor.step(world.now)
