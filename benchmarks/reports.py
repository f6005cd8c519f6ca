"""Does a report cost more as the ledger grows?

Usage: python -m benchmarks.reports [--entries 100000 1000000] [--users 2000]

The same users, in 40 groups on two offerings, are charged at random moments of one year. The
charges are written in bulk, and taken into the roll-ups by the server's own code. Reports are then
asked for through the SDK, on SQLite. The peer sums the same ledger by user with one query, and its
figures must be the report's. Times are CPU time, the best of five. Exits 1 past the target.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path
from random import Random

from sqlalchemy import insert, select

from aliquot.model.clock import DAY, HOUR
from aliquot.model.quantities import parse_credits
from aliquot.server.billing.rollups import roll_up
from aliquot.server.credits.tables import EntryRow
from aliquot.server.identity.tables import UserRow
from aliquot.server.sessions.usage import PostingRow, Use
from tests.support.billing import at
from tests.support.world import World, a_node

TARGET = 1.5
_GROUPS = 40
_AT_ONCE = 5000
_YEAR = {"since": "2027-04-01", "until": "2028-04-01"}
REPORTS = {
    "a year by organization": ("organization", _YEAR),
    "a year by group, plotted": ("group", _YEAR | {"plot": True}),
    "a year by user, plotted": ("user", _YEAR | {"plot": True}),
    "47 days by offering, plotted": (
        "offering",
        {"since": "2027-09-17", "until": "2027-11-03", "plot": True},
    ),
}


def add_users(world: World, count: int) -> list[dict[str, str]]:
    groups = [world.group(f"org-{number % 4}/group-{number}") for number in range(_GROUPS)]
    ids = {group.path: group.id for group in world.admin.groups.list()}
    organizations = {each.name: each.id for each in world.admin.organizations.list()}
    users = []
    with world.server.database.write() as tx:
        pattern = dict(tx.db.execute(select(UserRow.__table__)).mappings().first())
        for number in range(count):
            group, id_ = groups[number % _GROUPS], tx.new_id("usr")
            theirs = {"organization_id": organizations[group.partition("/")[0]]}
            tx.append(UserRow, **pattern | theirs | {"id": id_, "email": f"{number}@example.test"})
            users.append(theirs | {"group_id": ids[group], "user_id": id_})
    return users


def charge(world: World, users: list[dict[str, str]], entries: int) -> None:
    random, start = Random(1), at(_YEAR["since"])
    offerings = [offering.id for offering in world.admin.offerings.list()]
    moments = sorted(start + random.randrange(366 * DAY) for _ in range(entries))
    for first in range(0, entries, _AT_ONCE):
        ledger, postings = [], []
        for moment in moments[first : first + _AT_ONCE]:
            user, cost = random.choice(users), random.randrange(1, 10**6)
            payer = {"source_id": user["user_id"], "target_id": user["user_id"]}
            ledger.append(payer | {"at": moment, "kind": "charge", "amount": cost, "note": ""})
            place = {"workspace_id": "", "offering_id": random.choice(offerings), "region": "main"}
            use = Use(cost=cost, running_ms=HOUR // 2, card_ms=HOUR // 8)
            postings.append(user | place | use._asdict() | {"day": moment // DAY * DAY})
        with world.server.database.write() as tx:
            tx.db.connection().execute(insert(EntryRow), ledger)
            tx.db.connection().execute(insert(PostingRow), postings)
            while roll_up(tx):
                pass


def from_ledger(world: World) -> dict[str, int]:
    by_user = "SELECT source_id, sum(amount) FROM ledger WHERE kind = 'charge' GROUP BY source_id"
    return dict(world.sql(by_user))


def milliseconds(worlds: list[World], act) -> list[float]:
    """The sizes take turns, so that a busy moment does not fall on one of them."""
    best = [float("inf")] * len(worlds)
    for _ in range(5):
        for index, world in enumerate(worlds):
            began = time.process_time()
            act(world)
            best[index] = min(best[index], 1000 * (time.process_time() - began))
    return best


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--entries", type=int, nargs=2, default=[100_000, 1_000_000])
    parser.add_argument("--users", type=int, default=2000)
    arguments = parser.parse_args()

    with ExitStack() as stack:
        worlds = []
        for entries in arguments.entries:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            nodes = [a_node(), a_node("node-2", model="NVIDIA H100")]
            world = stack.enter_context(World(folder, nodes=nodes))
            world.ends_with_check = False
            charge(world, add_users(world, arguments.users), entries)
            rows = world.admin.reports.usage("user", **_YEAR).rows
            if {row.id: parse_credits(row.credits) for row in rows} != from_ledger(world):
                raise SystemExit("The report differs from the ledger.")
            worlds.append(world)

        times = {
            name: milliseconds(worlds, lambda w, by=by, of=of: w.admin.reports.usage(by, **of))
            for name, (by, of) in REPORTS.items()
        }
        worst = max(large / small for small, large in times.values())
        times["peer: the ledger, by user"] = milliseconds(worlds, from_ledger)

    print(f"{'ms of CPU':<32}{arguments.entries[0]:>10,}{arguments.entries[1]:>11,}{'ratio':>8}")
    for name, (small, large) in times.items():
        print(f"{name:<32}{small:>10.1f}{large:>11.1f}{large / small:>8.2f}")
    print(f"{'target':<53}{TARGET:>8.2f}")
    return worst > TARGET


if __name__ == "__main__":
    sys.exit(int(main()))
