"""What the platform has acknowledged, and what each of those things must then look like."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path

from tests.e2e.actions import bill, log_of

OUTPUT_BYTES = 50_000

# Both note each start in the home volume, where the platform cannot tidy the evidence.
JOB = f"""name=$1$ALIQUOT_ARRAY_INDEX; echo $ALIQUOT_RUN_ID >> $name.starts; sleep $2
yes "$(printenv $4)" | head -c {OUTPUT_BYTES} > $name.out; echo $name; exit $3"""
LASTING = """trap 'echo term $ALIQUOT_RUN_ID $$ >> $1.life; sleep 0.2 & wait; exit 0' TERM
echo start $ALIQUOT_RUN_ID $$ >> $1.life; while :; do sleep 3600 & wait; done"""


@dataclass
class Job:
    name: str
    seconds: float
    exit_code: int
    secret: str
    secret_value: str
    is_verified: bool = False

    @property
    def command(self):
        arguments = (self.name, self.seconds, self.exit_code, self.secret)
        return ["sh", "-c", JOB, "job", *map(str, arguments)]

    def verify(self, owner, session):
        starts = _lines(owner.home / f"{self.name}.starts")
        assert len(starts) <= 1, f"{session.id} was started {len(starts)} times"
        if session.state != "terminated":
            assert not self.is_verified, f"{session.id} had ended, and is now {session.state}"
            return
        reason = "failed" if self.exit_code else "completed"
        assert (session.reason, session.exit_code) == (reason, self.exit_code), session
        assert starts, f"{session.id} never ran"
        assert session.running_seconds >= self.seconds, session
        assert Decimal(session.cost) == bill(session.price_per_hour, 1, session.running_seconds)
        if not self.is_verified:
            whole = (f"{self.secret_value}\n" * OUTPUT_BYTES)[:OUTPUT_BYTES]
            assert (owner.home / f"{self.name}.out").read_text() == whole, session
            assert log_of(owner.client, session) == f"{self.name}\n", session
            self.is_verified = True


@dataclass
class Lasting:
    """A session that runs until told otherwise. It is told only once it has done as last told."""

    id: str
    is_job: bool
    life: Path
    want: str = "running"
    reason: str | None = None
    story: list[str] = field(default_factory=lambda: ["start"])
    """What its process should have noted, once the platform has caught up."""

    @property
    def noted(self):
        """Each event, with its run and process."""
        return [line.split() for line in _lines(self.life)]

    def has_caught_up(self, session):
        return session.state == self.want and [event for event, *_ in self.noted] == self.story

    def is_put_off(self, session):
        """A start that a kill cut short is refused, and tried again a minute later."""
        is_again = session.state == "queued" or session.runs > self.story.count("start")
        return self.want == "running" and is_again and len(self.noted) < len(self.story)

    def was_told(self, want):
        if want == "running":
            self.story.append("start")
        elif self.want == "running":
            self.story.append("term")
        self.want, self.reason = want, None

    def lost_its_supervisor(self):
        self.want, self.reason = "terminated" if self.is_job else "paused", "lost"

    def verify(self, session):
        is_put_off, noted = self.is_put_off(session), self.noted
        events = [event for event, *_ in noted]
        assert events == self.story[: len(events)], f"{self.id} did {events}, not {self.story}"
        assert len(set(map(tuple, noted))) == len(noted), f"{self.id} repeated itself: {noted}"
        if is_put_off or (session.state in ("queued", "starting") and self.want == "running"):
            return
        assert self.has_caught_up(session), f"{self.id} did {events} and is {session}"
        assert self.reason in (None, session.reason), session
        alive = [run for event, run, pid in noted if event == "start" and _runs(run, pid)]
        assert len(alive) == (session.state == "running"), f"{alive} live on in {session}"


def assert_exactly_once(kind, acknowledged, stored):
    lost, extra = Counter(acknowledged) - Counter(stored), Counter(stored) - Counter(acknowledged)
    assert not lost, f"{kind} acknowledged but lost: {sorted(lost)}"
    assert not extra, f"{kind} stored twice, or never acknowledged: {sorted(extra)}"


def _lines(path):
    return path.read_text().splitlines() if path.exists() else []


def _runs(run_id, pid):
    try:
        return run_id.encode() in Path(f"/proc/{pid}/environ").read_bytes()
    except OSError:
        return False
