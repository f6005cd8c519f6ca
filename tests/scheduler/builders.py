"""Small fleets and requests for the scheduler's tests."""

from dataclasses import replace

from aliquot.model.quantities import WHOLE_CARD
from aliquot.scheduler.core import Scheduler
from aliquot.scheduler.values import Booking, Card, Node, Option, Placement, Request, Shape, Tenant

GIB = 1024
VRAM = 80 * GIB


def node(name, cards=1, model="A100", cpu=64, memory=256, **more):
    if isinstance(cards, int):
        cards = tuple(Card(f"card{index}", model, VRAM) for index in range(cards))
    return Node(name, cpu * 1000, memory * GIB, tuple(cards), **more)


def fleet(*nodes, **settings):
    scheduler = Scheduler(**settings)
    for each in nodes:
        scheduler.put_node(each)
    return scheduler


def whole(cards=1, model="A100", cpu=1, memory=1, **more):
    return Option(cpu * 1000, memory * GIB, cards, model, VRAM, WHOLE_CARD, exclusive=True, **more)


def part(share, model="A100", cpu=1, memory=1, cards=1, **more):
    sizes = {"vram_mib": round(VRAM * share), "cores": round(WHOLE_CARD * share)}
    return Option(cpu * 1000, memory * GIB, cards, model, **{**sizes, **more})


def no_card(cpu=1, memory=1):
    return Option(cpu * 1000, memory * GIB)


def tenant(user, group="group", organization="organization"):
    return Tenant(organization, group, user)


def request(name, *options, at=0, by=None, priority=0, cap=None, quotas=(), **shape):
    return Request(name, Shape(options, **shape), at, by or Tenant(), priority, cap, quotas)


def running(name, option, on, *cards, by=None, since=0, until=None):
    placement = Placement(on, tuple(f"card{index}" for index in cards))
    return Booking(name, by or Tenant(), option, (placement,), since, until)


def spot(work):
    return replace(work, spot=True)


def started(scheduler, *requests, now=0):
    """Queue the requests, plan, and name what starts."""
    for each in requests:
        scheduler.enqueue(each)
    return [booking.id for booking in scheduler.plan(now)]


def node_of(booking):
    return booking.placements[0].node
