"""What the books ought to say, worked out from the manual with none of the server's code.

It hears of each request that the server commits, and of each admission, since where and when a
session starts is the scheduler's choice.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction

HOUR = 3_600_000
WHOLE_CARD = 10_000
VRAM_MIB = {"A100": 40 * 1024, "L4": 24 * 1024}
QUOTAS = ("sessions", "vram_mib", "cores_percent", "cpu_milli", "memory_mib")


@dataclass(frozen=True)
class User:
    id: str
    email: str
    key: str
    group: str
    """As `ORG/GROUP`."""

    @property
    def organization(self) -> str:
        return self.group.partition("/")[0]


@dataclass
class Run:
    session_id: str
    owner: User
    cluster: str
    members: list[dict]
    spot: bool
    price: int
    ms: int = 0
    end: str | None = None

    @property
    def cost(self) -> int:
        return self.price * self.ms // HOUR

    @property
    def amounts(self) -> Counter:
        total = Counter(sessions=1)
        for member in self.members:
            cards = len(member["cards"])
            total["vram_mib"] += member["vram_mib"] * cards
            total["cores_percent"] += Fraction(member["cores"] * cards, 100)
            total["cpu_milli"] += member["cpu_milli"]
            total["memory_mib"] += member["memory_mib"]
        return total


class Model:
    def __init__(self, last_report) -> None:
        """`last_report` gives the stream and sequence that the server last took from a cluster."""
        self._last_report = last_report
        self.users: dict[str, User] = {}
        self.names: dict[str, str] = {}
        """Of wallets' owners and of clusters, by id."""
        self.offerings: dict[str, str] = {}
        """By card."""
        self.rates: dict[tuple[str, str | None], int] = {}
        """By offering and region. Each cluster is a region of the same name."""
        self.spot_factors = dict.fromkeys(VRAM_MIB, Fraction(1, 2))
        self.policies: dict[str, dict] = defaultdict(dict)
        self.oversold: dict[str, tuple[int, bool]] = {}
        """By node: its pool's core ratio, and whether that lends."""
        self.given = Counter()
        self.refunded = Counter()
        self.runs: dict[str, Run] = {}
        self.disabled: set[str] = set()
        self.cordoned: set[str] = set()
        self.stopped: set[str] = set()
        self.acknowledged: set[str] = set()
        self.deleted_volumes: set[str] = set()

    def live_runs(self) -> list[Run]:
        return [run for run in self.runs.values() if not run.end]

    def move(self, amount: int, giver: str | None, receiver: str) -> None:
        """With no giver, the platform issues the credits. A reclaim is a negative amount."""
        self.given[receiver] += amount
        if giver:
            self.given[giver] -= amount

    def price(self, offering: str, cluster: str, cards: Fraction, spot: bool) -> int:
        rate = self.rates.get((offering, cluster))
        price = int(cards * (self.rates[offering, None] if rate is None else rate))
        return int(price * self.spot_factors[offering]) if spot else price

    def admit(self, spec: dict, cluster: str, spot: bool) -> Run:
        members, price = spec["members"], 0
        if cards := [card for member in members for card in member["cards"]]:
            offering, member = self.offerings[cards[0]], members[0]
            occupancy = max(
                Fraction(member["vram_mib"], VRAM_MIB[offering]),
                Fraction(member["cores"], WHOLE_CARD),
            )
            price = self.price(offering, cluster, occupancy * len(cards), spot)
        run = Run(spec["session_id"], self.users[spec["user_id"]], cluster, members, spot, price)
        self.runs[spec["id"]] = run
        return run

    def report(self, cluster: str, report) -> None:
        if self._last_report(cluster) != (report.stream, report.sequence):
            return
        for said in report.runs:
            if (run := self.runs.get(said.id)) and not run.end:
                is_last_word = said.state == "ended" and said.cause != "lost"
                run.ms = said.running_ms if is_last_word else max(run.ms, said.running_ms)
                run.end = said.cause
        for measure in report.measures or ():
            if (run := self.runs.get(measure.run_id)) and not run.end:
                run.ms = max(run.ms, measure.running_ms)

    def write_off(self, cluster: str) -> None:
        for run in self.live_runs():
            if run.cluster == cluster:
                run.end = "written off"

    def limit(self, user: User, field: str) -> int | None:
        levels = (user.email, user.group, user.organization, "global")
        values = (self.policies[level].get(field) for level in levels)
        return next((value for value in values if value is not None), None)

    def passed_quota(self, user: User, wanted: Counter, others: list[Run]) -> str | None:
        """A limit that was lowered below what runs stops only those who want more of that."""
        for scope in (user.email, user.group, user.organization):
            used = Counter()
            for run in others:
                if scope in (run.owner.email, run.owner.group, run.owner.organization):
                    used += run.amounts
            for field in QUOTAS:
                limit = self.policies[scope].get(f"total_{field}")
                limit = self.limit(user, f"max_{field}") if scope == user.email else limit
                if limit is not None and wanted[field] and used[field] + wanted[field] > limit:
                    return f"{field} of {scope} is {used[field] + wanted[field]}, over {limit}"
        return None
