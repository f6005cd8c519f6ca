"""A plain model of wallets and sessions, written from the manual and sharing no server code.

It does not model holds. It knows only that one is never more than an hour's price, and from that
says when the server must admit, pause or write off, when it must not, and when it may do either.
"""

from dataclasses import dataclass, field

HOUR = 3_600_000
SLOTS = 4
"""Every session takes half of one of two cards."""

LIVE = ("running", "pausing", "terminating")


@dataclass
class Session:
    owner: str
    is_job: bool
    state: str = "queued"
    want: str = "running"
    runs: list[list[int]] = field(default_factory=list)
    """The price and the running time of each."""
    written_off: int = 0
    refunded: int = 0

    @property
    def cost(self) -> int:
        return sum(price * ms // HOUR for price, ms in self.runs) - self.written_off - self.refunded

    @property
    def price(self) -> int:
        return self.runs[-1][0] if self.state in LIVE else 0

    def ask(self, want: str) -> bool:
        """Returns whether that is accepted."""
        if self.want == "terminated":
            return want == "terminated"
        if self.state not in LIVE:
            self.state = "queued" if want == "running" else want
        elif want != "running":
            self.state = {"paused": "pausing", "terminated": "terminating"}[want]
        self.want = want
        return True

    def end_run(self, cause: str) -> None:
        if cause == "exited" and (self.is_job or self.state == "running"):
            self.want = "terminated"
        elif cause == "lost" and self.want == "running":
            self.want = "terminated" if self.is_job else "paused"
        self.state = "queued" if self.want == "running" else self.want


@dataclass
class Platform:
    rate: int
    given: dict[str, int]
    sessions: dict[str, Session] = field(default_factory=dict)

    def of(self, owner: str) -> list[Session]:
        return [session for session in self.sessions.values() if session.owner == owner]

    def live(self) -> list[str]:
        return [id_ for id_, session in self.sessions.items() if session.state in LIVE]

    def spent(self, owner: str) -> int:
        return sum(session.cost for session in self.of(owner))

    def balance(self, owner: str) -> int:
        return self.given[owner] - self.spent(owner)

    def surely_free(self, owner: str, besides: Session | None = None) -> int:
        """The balance, less the most that live runs can be holding."""
        return self.balance(owner) - sum(s.price for s in self.of(owner) if s is not besides)

    def may_admit(self, session: Session) -> bool:
        return len(self.live()) < SLOTS and self.balance(session.owner) >= self.rate // 2 // 12

    def must_admit(self, session: Session) -> bool:
        return self.may_admit(session) and self.surely_free(session.owner) >= self.rate // 2 // 12

    def admit(self, session: Session) -> None:
        session.state = "running"
        session.runs.append([self.rate // 2, 0])
