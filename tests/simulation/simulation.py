"""One installation, and the choice of what happens to it next."""

from functools import partial
from pathlib import Path

from aliquot.model.clock import DAY, HOUR, MINUTE, SECOND, next_month_start
from aliquot.server.settings import ServerSettings
from tests.simulation.calls import Calls
from tests.simulation.clocks import Clock
from tests.simulation.cluster import Cluster
from tests.simulation.dice import BrokenError, Dice
from tests.simulation.faults import FAULTS
from tests.simulation.invariants import Invariants
from tests.simulation.model import VRAM_MIB, User
from tests.simulation.network import Network
from tests.simulation.people import AMOUNTS, RATES, Admins, Users, decimal
from tests.simulation.server import ServerProgram
from tests.support.world import BEGINNING, a_node
from tests.support.world import _fresh_database as fresh_database

# How readily each loop gets its turn once it is due. The others only watch, and take long.
_LOOP_WEIGHTS = {"The scheduler": 20, "Jobs": 4, "Housekeeping": 1}
_OTHER_LOOPS_WEIGHT = 0.04
_WAITS_MS = {
    300: 6,
    2 * SECOND: 6,
    11 * SECOND: 4,
    MINUTE: 3,
    11 * MINUTE: 2,
    HOUR: 1,
    9 * HOUR: 0.2,
    8 * DAY: 0.1,
}
_MAX_STEPS_TO_REST = 3000


class Simulation:
    def __init__(self, dice: Dice, folder: Path) -> None:
        self.dice = dice
        fresh_database(folder, "sqlite")
        self.books = Invariants(dice, folder / "aliquot.db")
        self.model, self.clusters = self.books.model, self.books.clusters
        self.server = ServerProgram(dice, ServerSettings(data_dir=folder), Clock(BEGINNING))
        self.server.after_commit, self.server.meddle = self.books.check_books, self._meddle
        self.network = Network(dice, self.server)
        self.calls = Calls(dice, self.network, self.server)
        self._users = Users(dice, self.calls, self.books, self.server.wall)
        self._admins = Admins(dice, self.calls, self.books, self.server.wall)
        self._faults = {
            partial(self._strike, name, fault): weight * dice.emphasis(name)
            for name, (weight, fault) in FAULTS.items()
        }

    def close(self) -> None:
        for program in self._programs():
            if program.is_up:
                program.kill()
        self.books.close()

    def install(self) -> None:
        self.server.start()
        self._add_people()
        for offering, vram_mib in VRAM_MIB.items():
            rate = self.model.rates[offering, None] = self.dice.choice(RATES[1:])
            body = {"name": offering, "model": offering, "vram_mib": vram_mib}
            self.calls.ask("create_offering", body | {"rate": decimal(rate)})
        for name in ["east", "west"][: self.dice.choice([1, 1, 2])]:
            self._add_cluster(name)
        self.come_to_rest()
        if self.dice.chance(0.3):
            ratio, lends = self.model.oversold["east-0"] = self.dice.choice([(2, False), (1, True)])
            body = {"name": "shared", "core_ratio": ratio, "lend_unused": lends}
            self.calls.ask("create_node_pool", body)
            self.calls.ask("update_node", {"pool": "shared"}, node="east-0")

    def step(self) -> None:
        """One event: a call, a delivery, a loop's step, a run's progress, a wait or a fault."""
        events = self._work() | self._repairs() | self._faults
        events |= {self._users.act: 5, self._admins.act: 1.8, self._wait: 3}
        if self.network.delayed:
            events[self.network.deliver_delayed] = 1.5
        if any(cluster.hardware.running() for cluster in self.clusters.values()):
            events[self._run_changes] = 1.2 * (self.dice.emphasis("exits") or 0.2)
        self.pass_time(self.dice.randrange(15))
        self.happen(self.dice.pick(events))

    def happen(self, event) -> None:
        """The event, all that the programs do about it at once, and the invariants."""
        self.dice.steps += 1
        event()
        for program in self._programs():
            program.run_due()
        self.books.check_hardware()
        if self.dice.broken:
            raise self.dice.broken

    def come_to_rest(self) -> None:
        """Until nothing more happens without time passing."""
        self.happen(lambda: None)
        for _ in range(_MAX_STEPS_TO_REST):
            events = {event: weight for event, weight in self._work().items() if weight >= 1}
            if not events:
                return
            self.happen(self.dice.pick(events))
        raise BrokenError("settling", "the programs never come to rest")

    def pass_time(self, ms: int) -> None:
        self.calls.clock_travel += ms
        clocks = [cluster.clock for cluster in self.clusters.values()]
        for clock in (self.server.wall, self.server.monotonic, *clocks):
            clock.advance(ms)

    def repair_everything(self) -> None:
        for repair in self._repairs():
            self.happen(repair)

    def _programs(self) -> list:
        return [self.server, *self.clusters.values()]

    def _work(self) -> dict:
        events = {
            partial(self.server.step_loop, name): _LOOP_WEIGHTS.get(name, _OTHER_LOOPS_WEIGHT)
            for name in self.server.due_loops()
        }
        if self.network.deliverable():
            events[self.network.deliver_next] = 70
        for cluster in self.clusters.values():
            for run in cluster.hardware.under_way():
                events[partial(cluster.hardware.progress, run)] = 6
        return events

    def _repairs(self) -> dict:
        events = {program.start: 8 for program in self._programs() if not program.is_up}
        if self.network.cuts:
            events[self.network.cuts.clear] = 0.7
        for hardware in (cluster.hardware for cluster in self.clusters.values()):
            if hardware.missing_nodes or hardware.failed_cards or hardware.broken_calls:
                events[hardware.repair] = 0.7
        return events

    def _meddle(self) -> None:
        deliver = partial(self.network.deliver_next, requests_only=True)
        self.dice.choice([deliver, self._users.pause, self._admins.obstruct])()

    def _wait(self) -> None:
        now = self.server.wall.now
        if self.dice.chance(0.01 * self.dice.emphasis("month ends")):
            name, ms = "to a month's end", max(0, next_month_start(now) - now - 5 * MINUTE)
        else:
            longest = self.dice.pick(_WAITS_MS)
            name, ms = f"up to {longest / SECOND:g} s", self.dice.randint(longest // 2, longest)
        self.dice.note("wait", name, ms)
        self.pass_time(ms)

    def _run_changes(self) -> None:
        runs = [(c.hardware, run) for c in self.clusters.values() for run in c.hardware.running()]
        hardware, run = self.dice.choice(runs)
        end = self.dice.choice([("exited", 0), ("exited", 1), ("out_of_memory", 137), None])
        if end:
            hardware.finish(run, *end)
        else:
            run.is_idle = not run.is_idle

    def _strike(self, name: str, fault) -> None:
        cluster = self.dice.choice(list(self.clusters.values()))
        if struck := fault(self, cluster):
            self.dice.note("fault", name, struck)

    def _add_people(self) -> None:
        ask, model = self.calls.ask, self.model
        groups = ["acme/vision", "acme/speech", "uni/lab"][: self.dice.randint(1, 3)]
        for organization in dict.fromkeys(group.partition("/")[0] for group in groups):
            model.names[ask("create_organization", {"name": organization})["id"]] = organization
        for group in groups:
            organization, name = group.split("/")
            made = ask("create_group", {"name": name}, organization=organization)
            model.names[made["id"]] = group
        for name in ["ada", "bob", "cy", "dee"][: self.dice.randint(2, 4)]:
            email, group = f"{name}@example.test", self.dice.choice(groups)
            id_ = ask("create_user", {"email": email, "group": group})["id"]
            model.names[id_] = email
            model.users[id_] = User(id_, email, ask("create_key", {"user": email})["key"], group)
            amount = self.dice.choice(AMOUNTS[2:])
            body = {"amount": decimal(amount), "target": email, "through": True}
            ask("allocate_credits", body, effect=partial(model.move, amount, None, email))

    def _add_cluster(self, name: str) -> None:
        nodes = []
        for number in range(self.dice.randint(1, 3)):
            offering, cards = self.dice.choice(list(VRAM_MIB)), self.dice.choice([1, 2, 2, 4])
            nodes.append(a_node(f"{name}-{number}", cards, offering, VRAM_MIB[offering]))
            self.model.offerings |= {card.uuid: offering for card in nodes[-1].cards}
        cluster = self.clusters[name] = Cluster(self.dice, self.network, self.model, name, nodes)
        made = self.calls.ask("create_cluster", {"name": name, "region": name})
        self.model.names[made["id"]] = name
        keys = {"operator_key": cluster.key, "gateway_key": f"gateway-{cluster.key}"}
        self.calls.ask("join", {"token": made["join_token"], **keys})
        cluster.start()
