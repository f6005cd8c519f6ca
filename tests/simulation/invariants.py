"""What must hold at every moment. The books are read with plain SQL, past the server."""

import json
import sqlite3
from collections import Counter, defaultdict

from tests.simulation.model import HOUR, VRAM_MIB, WHOLE_CARD, Model

_BALANCES = {
    "allocate": ("available", "available"),
    "reclaim": ("available", "available"),
    "hold": ("available", "held"),
    "release": ("held", "available"),
    "charge": ("held", "spent"),
    "correction": ("spent", "held"),
    "refund": ("spent", "available"),
}


class Invariants:
    def __init__(self, dice, database_file) -> None:
        self._dice, self._fail = dice, dice.fail
        self._db = sqlite3.connect(database_file, isolation_level=None)
        self.model = Model(self._last_report)
        self.clusters = {}
        self._version = None
        self._cursors = Counter()
        self._ledger = Counter()
        self._runs, self._holds, self._bookings = {}, [], []
        self._charged, self._paid, self._written_off = Counter(), Counter(), Counter()
        self._paid_by, self._just_corrected = Counter(), Counter()
        self._volume_mib = {}
        self._commands = set()
        for id_, available in self.rows("SELECT id, available FROM accounts"):  # the first admin's
            self.model.names[id_], self.model.given[id_] = id_, available

    def close(self) -> None:
        self._db.close()

    def rows(self, query: str, *values) -> list[tuple]:
        return self._db.execute(query, values).fetchall()

    def column(self, query: str, *values) -> list:
        return [row[0] for row in self._db.execute(query, values)]

    def check_books(self) -> None:
        """After each commit, unless it has changed nothing."""
        version = self.rows("PRAGMA data_version")
        if version == self._version:
            return
        self._version = version
        self._follow_ledger()
        self._check_runs()
        self._check_wallets()
        self._check_bookings()
        self._check_sessions()
        self._check_volume_space()

    def check_hardware(self) -> None:
        for cluster in self.clusters.values():
            hardware = cluster.hardware
            if hardware.has_changed:
                hardware.has_changed = False
                alive = [self.model.runs[run.spec.id] for run in hardware.alive()]
                self._check_load(
                    "on the hardware", [(m, run.spot) for run in alive for m in run.members]
                )
                self._check_alive_runs_are_booked(cluster)
                if wanted := hardware.deleted_volumes - self.model.deleted_volumes:
                    self._fail("volumes", f"{sorted(wanted)} went, though nobody deleted them")

    def _new_rows(self, table: str, columns: str) -> list[tuple]:
        query = f"SELECT rowid, {columns} FROM {table} WHERE rowid > ? ORDER BY rowid"
        rows = self.rows(query, self._cursors[table])
        if rows:
            self._cursors[table] = rows[-1][0]
        return [row[1:] for row in rows]

    def _last_report(self, cluster: str) -> tuple | None:
        query = "SELECT stream, sequence FROM cluster_contacts JOIN clusters ON id = cluster_id"
        return next(iter(self.rows(f"{query} WHERE name = ?", cluster)), None)

    def _follow_ledger(self) -> None:
        self._just_corrected.clear()
        for entry in self._new_rows("ledger", "kind, amount, source_id, target_id, run_id, at"):
            kind, amount, source, target, run_id, _ = entry
            self._dice.note("ledger", kind, entry[1:])
            leaves, enters = _BALANCES[kind]
            self._ledger[source, leaves] -= amount
            self._ledger[target, enters] += amount
            self._just_corrected[source] += amount * (kind == "correction")
            if run_id:
                self._charged[run_id] += amount if kind == "charge" else -amount
                self._runs.pop(run_id, None)  # so that it is checked again

    def _check_runs(self) -> None:
        for spec, cluster_id, spot in self._new_rows("runs", "spec, cluster_id, spot"):
            self._check_admission(json.loads(spec), self.model.names[cluster_id], bool(spot))
        query = (
            "SELECT id, live, price_per_hour, running_ms, posted_ms, paid, written_off FROM runs"
        )
        for row in self.rows(query):
            run = self.model.runs[row[0]]
            if self._runs.get(row[0]) != (state := (row, run.ms, run.end)):
                self._runs[row[0]] = state
                self._check_bill(run, *row)

    def _check_admission(self, spec: dict, cluster: str, spot: bool) -> None:
        model = self.model
        others = model.live_runs()
        run = model.admit(spec, cluster, spot)
        kind = "gang" if len(run.members) > 1 else "spot" if spot else "plain"
        self._dice.note("admitted", kind, (spec["id"], run.session_id, run.members, run.price))
        if excess := model.passed_quota(run.owner, run.amounts, others):
            self._fail("quotas", f"with {spec['id']}, {excess}")
        if any(other.session_id == run.session_id for other in others):
            self._fail("once", f"{run.session_id} has two live runs")
        if run.owner.email in model.disabled or run.session_id in model.stopped:
            self._fail("admission", f"{run.session_id} was stopped, or its owner is disabled")
        if any(member["node"] in model.cordoned for member in run.members):
            self._fail("admission", f"{spec['id']} is on a cordoned node")
        [held] = self.column("SELECT amount FROM holds WHERE session_id = ?", run.session_id)
        if not run.price // 12 <= held <= run.price:
            self._fail("credits", f"{spec['id']} costs {run.price} an hour, and holds {held}")

    def _check_bill(self, run, id_, live, price, running_ms, posted_ms, paid, written_off) -> None:
        stored, expected = (bool(live), price, running_ms), (not run.end, run.price, run.ms)
        if stored != expected:
            self._fail("bills", f"{id_} has (live, price, ms) {stored}, not {expected}")
        due = run.cost if run.end else run.price * min(posted_ms, run.ms) // HOUR
        if paid + written_off != due or min(paid, written_off) < 0 or paid != self._charged[id_]:
            detail = f"paid {paid}, charged {self._charged[id_]}, written off {written_off}"
            self._fail("bills", f"{id_} cost {due}: {detail}")
        truth = self.clusters[run.cluster].hardware.history.get(id_)
        if run.ms > (truth.most_ms if truth else 0):
            self._fail("bills", f"{id_} is billed for {run.ms} ms, more than was measured")
        if truth and run.end not in (None, "lost", "written off"):
            ran = truth.state == "ended" and truth.running_ms(0)
            if ran != run.ms or truth.state != "ended":
                self._fail("bills", f"{id_} ended with {run.ms} ms, but is {truth.state} ({ran})")
        if written_off > self._written_off[id_]:
            self._check_write_off(id_, run)
        self._paid_by[run.owner.id] += paid - self._paid[id_]
        self._paid[id_], self._written_off[id_] = paid, written_off

    def _check_write_off(self, id_: str, run) -> None:
        """The wallet was empty. All that it can have now has since come from other runs."""
        self._dice.note("ledger", "write-off", id_)
        freed = self._just_corrected[run.owner.id] + sum(
            amount
            for session_id, user_id, amount, resting in self._holds
            if user_id == run.owner.id and session_id != run.session_id and not resting
        )
        query = "SELECT total(amount) FROM holds WHERE user_id = ? AND resting"
        left = self._ledger[run.owner.id, "available"] + self.column(query, run.owner.id)[0]
        if left > freed:
            self._fail("bills", f"part of {id_} was written off, though its owner has {left}")

    def _check_wallets(self) -> None:
        model, ledger = self.model, self._ledger
        self._holds = self.rows("SELECT session_id, user_id, amount, resting FROM holds")
        in_holds = Counter()
        for _, user_id, amount, _ in self._holds:
            in_holds[user_id] += amount
        total = 0
        for id_, *balances in self.rows("SELECT id, available, held, spent FROM accounts"):
            available, held, spent = balances
            name = model.names[id_]
            total += available + held + spent
            entered = [ledger[id_, "available"], ledger[id_, "held"], ledger[id_, "spent"]]
            if min(balances) < 0 or balances != entered:
                self._fail("credits", f"{name} has {balances}, and the ledger says {entered}")
            if sum(balances) != model.given[name]:
                self._fail("credits", f"{name} has {balances}, but was given {model.given[name]}")
            if held != in_holds[id_]:
                self._fail("credits", f"{name} holds {held}, but {in_holds[id_]} in holds")
            if spent != (owed := self._paid_by[id_] - model.refunded[id_]):
                self._fail("bills", f"{name} has spent {spent}, not {owed}")
        if total != model.given.total():
            self._fail("credits", f"wallets have {total}, but {model.given.total()} were issued")

    def _check_bookings(self) -> None:
        fields = ("node", "cards", "vram_mib", "cores", "exclusive", "cpu_milli", "memory_mib")
        bookings = self.rows(
            f"SELECT run_id, spot, name, {', '.join(fields[1:])} "
            "FROM bookings JOIN nodes ON nodes.id = node_id"
        )
        if bookings != self._bookings:
            self._bookings = bookings
            members = [
                (
                    dict(zip(fields, row[2:], strict=True)) | {"cards": json.loads(row[3])},
                    self.model.runs[row[0]].spot,
                )
                for row in bookings
            ]
            self._check_load("in the books", members)
        for cluster in self.clusters.values():
            self._check_alive_runs_are_booked(cluster)

    def _check_alive_runs_are_booked(self, cluster) -> None:
        """A cluster that was written off takes no work until it reports, so it needs no books."""
        booked = {row[0] for row in self._bookings}
        free = [run.spec.id for run in cluster.hardware.alive() if run.spec.id not in booked]
        if free and self.column("SELECT reachable FROM clusters WHERE name = ?", cluster.name)[0]:
            self._fail("capacity", f"{free[0]} is on the hardware, but its room counts as free")

    def _check_load(self, where: str, members: list[tuple[dict, bool]]) -> None:
        on_nodes, on_cards = defaultdict(list), defaultdict(list)
        for member, spot in members:
            ratio, lends = self.model.oversold.get(member["node"], (1, False))
            on_nodes[member["node"]].append((member, spot and lends))
            for card in member["cards"]:
                on_cards[card, ratio].append((member, spot and lends))

        def total(field, users, lent_too=True):
            return sum(member[field] for member, borrows in users if lent_too or not borrows)

        nodes = {n: it for c in self.clusters.values() for n, it in c.hardware.nodes.items()}
        for name, users in on_nodes.items():
            if (
                total("cpu_milli", users, lent_too=False) > nodes[name].cpu_milli
                or total("memory_mib", users) > nodes[name].memory_mib
            ):
                self._fail("capacity", f"{name} is overbooked {where}: {users}")
        for (card, ratio), users in on_cards.items():
            if (
                total("vram_mib", users) > VRAM_MIB[self.model.offerings[card]]
                or total("cores", users, lent_too=False) > WHOLE_CARD * ratio
                or len(users) > (1 if total("exclusive", users) else 16)
            ):
                self._fail("capacity", f"{card} is overbooked {where}: {users}")

    def _check_sessions(self) -> None:
        # Every submission has a command of its own.
        for id_, parent_id, program in self._new_rows("sessions", "id, parent_id, program"):
            if program in self._commands and not parent_id:
                self._fail("once", f"{id_} was made from a request that had been served")
            self._commands.add(program)
        for id_, kind, reason in self._new_rows("session_events", "session_id, kind, reason"):
            self._dice.note("session", f"{kind} ({reason})" if reason else kind, id_)

    def _check_volume_space(self) -> None:
        query = "SELECT owner_id, sum(size_mib) FROM volumes WHERE deleted_at IS NULL GROUP BY 1"
        before, self._volume_mib = self._volume_mib, dict(self.rows(query))
        for owner_id, mib in self._volume_mib.items():
            if mib > before.get(owner_id, 0):
                limit = self.model.limit(self.model.users[owner_id], "max_volume_mib")
                if limit is not None and mib > limit:
                    self._fail("quotas", f"{owner_id} has {mib} MiB of volumes, over {limit}")
