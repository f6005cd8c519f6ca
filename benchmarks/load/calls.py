"""The common calls of each role, and sending them at a steady pace."""

import asyncio
import itertools
import time
from collections import defaultdict
from collections.abc import Awaitable, Callable
from functools import partial

from benchmarks.load.building import session_body
from benchmarks.load.living import Living

Call = Callable[[Living], Awaitable[object]]

_KEPT_PAUSED = 5


def get(role: str, path: str) -> Call:
    return lambda life: life.ask(life.someone(role), "GET", path)


def of_a_session(method: str, path: str, **options) -> Call:
    def ask(life: Living) -> Awaitable:
        owner, spec = life.a_run()
        return life.ask(owner, method, path.format(spec["session_id"]), **options)

    return ask


def chart(role: str, *metrics: str, by: tuple[str, ...] = ()) -> Call:
    body = {"queries": [{"metric": metric, "by": by} for metric in metrics]}
    return lambda life: life.ask(life.someone(role), "POST", "/metrics/query", json=body)


async def session_chart(life: Living, as_admin: bool = False) -> None:
    owner, spec = life.a_run()
    metrics = ("session_cards_used", "session_cards_held")
    queries = [{"metric": metric, "where": {"session": spec["session_id"]}} for metric in metrics]
    await life.ask(None if as_admin else owner, "POST", "/metrics/query", json={"queries": queries})


async def quote(life: Living) -> None:
    await life.ask(
        life.someone("member"), "POST", "/sessions/quote", json=session_body(life.random)
    )


async def submit(life: Living) -> None:
    await life.submit(
        life.without_session.pop() if life.without_session else life.someone("member")
    )


async def stop(life: Living) -> None:
    owner, spec = life.a_run(claim=True)
    await life.ask(owner, "POST", f"/sessions/{spec['session_id']}/stop")
    life.without_session.append(owner)


async def pause(life: Living) -> None:
    owner, spec = life.a_run(claim=True)
    await life.ask(owner, "POST", f"/sessions/{spec['session_id']}/pause")
    life.paused.append((owner, spec))


async def resume(life: Living) -> None:
    while not life.paused or life.paused[0][1]["id"] in life.operator.started:  # noqa: ASYNC110
        await asyncio.sleep(0.1)
    owner, spec = life.paused.pop(0)
    await life.ask(owner, "POST", f"/sessions/{spec['session_id']}/resume")


async def make_key(life: Living) -> None:
    """As each sign-in does. It also empties the server's cache of users and policies."""
    name = life.random.randbytes(8).hex()
    await life.ask(life.someone("member"), "POST", "/keys", json={"name": name})


async def give_credits(life: Living) -> None:
    admin = life.someone("organization admin")
    body = {"target": admin.email, "amount": "1", "through": True}
    await life.ask(admin, "POST", "/credits/allocations", json=body)


async def show_node(life: Living) -> None:
    await life.ask(None, "GET", f"/nodes/{life.random.choice(life.fleet.nodes).name}")


def _oversight(role: str) -> dict[str, Call]:
    return {
        "sessions": get(role, "/sessions?all_users=true"),
        "queue": get(role, "/queue?limit=5"),
        "users": get(role, "/users"),
        "wallets": get(role, "/credits/wallets"),
        "volumes": get(role, "/volumes?all_users=true"),
        "audit log": get(role, "/audit"),
    }


COMMON: dict[str, dict[str, Call]] = {
    "member": {
        "whoami": get("member", "/me"),
        "wallet": get("member", "/wallet"),
        "statement": get("member", "/wallet/statement"),
        "unread notices": get("member", "/notifications/unread"),
        "sessions": get("member", "/sessions"),
        "past sessions": get("member", "/sessions?terminated=true"),
        "waiting sessions": get("waiter", "/sessions"),
        "a session": of_a_session("GET", "/sessions/{}"),
        "its events": of_a_session("GET", "/sessions/{}/events"),
        "its advice": of_a_session("GET", "/sessions/{}/advice"),
        "its chart": session_chart,
        "latest metrics": get("member", "/metrics/latest"),
        "shared apps": get("member", "/apps"),
        "volumes": get("member", "/volumes"),
        "availability": get("member", "/availability"),
        "quote": quote,
        "submit": submit,
        "ticket": of_a_session("POST", "/sessions/{}/tickets", json={"purpose": "logs"}),
        "pause": pause,
        "resume": resume,
        "stop": stop,
        "make a key": make_key,
    },
    "group admin": _oversight("group admin"),
    "organization admin": {
        **_oversight("organization admin"),
        "groups": get("organization admin", "/groups"),
        "find a user": get("organization admin", "/users?search=user7."),
        "chart by group": chart("organization admin", "group_cards_held", by=("group",)),
        "usage report": get("organization admin", "/reports/usage?by=group"),
        "give credits": give_credits,
    },
    "platform admin": {
        **_oversight("platform admin"),
        "a session's chart": partial(session_chart, as_admin=True),
        "nodes": get("platform admin", "/nodes"),
        "a node": show_node,
        "clusters": get("platform admin", "/clusters"),
        "alerts": get("platform admin", "/alerts?state=firing"),
        "chart of the fleet": chart("platform admin", "fleet_cards_booked", "fleet_cards_used"),
    },
}

WHOLE_FLEET: dict[str, Call] = {
    "fleet map": get("platform admin", "/fleet/map"),
    "hottest cards": get("platform admin", "/metrics/latest?kind=card&sort=card_temperature"),
    "chart of all cards": chart("platform admin", "card_utilization"),
    "idle cards": get("platform admin", "/idle-cards"),
    "search all sessions": get("platform admin", "/sessions?all_users=true&search=user7.3@org1."),
    "check": get("platform admin", "/check"),
}
"""Each has to look at every node or session."""


async def timed(call: Call, life: Living) -> float:
    began = time.perf_counter()
    await call(life)
    return time.perf_counter() - began


async def keep_calling(life: Living, each_second: float, seconds: float) -> dict[str, list[float]]:
    """How long each call took. None waits for the last, so a stall counts for all that it hits."""

    async def send(name: str, call: Call) -> None:
        times[name].append(await timed(call, life))

    times: dict[str, list[float]] = defaultdict(list)
    calls = [(f"{role}: {name}", it) for role, some in COMMON.items() for name, it in some.items()]
    while len(life.paused) < _KEPT_PAUSED:
        await pause(life)
    rounds = range(max(1, round(each_second * seconds / len(calls))))
    order = itertools.chain.from_iterable(life.random.sample(calls, len(calls)) for _ in rounds)
    began = time.monotonic()
    async with asyncio.TaskGroup() as tasks:
        for number, (name, call) in enumerate(order):
            await asyncio.sleep(began + number / each_second - time.monotonic())
            tasks.create_task(send(name, call))
    return {name: times[name] for name, _ in calls}
