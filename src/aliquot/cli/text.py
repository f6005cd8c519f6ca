"""How values of the API are written for people."""

from datetime import UTC, datetime

from aliquot.client import Alternative, Quote, Session, User, Wait
from aliquot.model.clock import SECOND
from aliquot.model.quantities import format_cpu, format_duration, format_size


def size(mib: int | None) -> str | None:
    return None if mib is None else format_size(mib)


def cpus(milli: int | None) -> str | None:
    return None if milli is None else format_cpu(milli)


def duration(seconds: float) -> str:
    return format_duration(max(0, round(seconds * SECOND)))


def moment(when: datetime | None) -> str | None:
    """In the local zone."""
    return None if when is None else f"{when.astimezone():%Y-%m-%d %H:%M:%S}"


def soon(when: datetime | None) -> str | None:
    return f"in {duration((when - datetime.now(UTC)).total_seconds())}" if when else None


def age(when: datetime) -> str:
    return duration((datetime.now(UTC) - when).total_seconds())


def count(number: int | str, noun: str) -> str:
    return f"{number} {noun}{'' if str(number) == '1' else 's'}"


def price(per_hour: str) -> str:
    return "free" if per_hour == "0" else f"{count(per_hour, 'credit')} an hour"


def yes(flag: bool) -> str:
    return "yes" if flag else "no"


def sentence(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else text + "."


def is_slice(request: Session | Quote) -> bool:
    return request.gpus > 0 and request.cores_percent < 100


def resources(request: Session | Quote) -> str:
    """Such as `20 GiB and 25% of one A100, 2 CPU, 8 GiB of memory`."""
    cards = f"{'one' if request.gpus == 1 else request.gpus} {request.offering or 'card'}"
    if not request.gpus:
        cards = "no card"
    elif is_slice(request):
        each = "" if request.gpus == 1 else "each of "
        cards = f"{size(request.vram_mib)} and {request.cores_percent:g}% of {each}{cards}"
    each = f"{request.members} members, each with " if request.members > 1 else ""
    return f"{each}{cards}, {cpus(request.cpu_milli)}, {size(request.memory_mib)} of memory"


def caveats(session: Session | Quote) -> list[str]:
    """What is less than it seems about a session's cards."""
    labels = ["simulated"] if session.simulated else []
    if is_slice(session) and session.enforcement == "none":
        labels.append("unenforced")
    if session.spot:
        labels.append("spot")
    if (pool := session.oversold) and pool.core_ratio > 1 and is_slice(session):
        labels.append(f"cores oversold ×{pool.core_ratio:g}")
    if pool and pool.lend_unused:
        labels.append("may borrow" if session.spot else "lends what it leaves unused")
    return labels


def waiting(wait: Wait, session: str | None = None) -> list[str]:
    """Why a dry run or the named session waits, where it stands, and what would start now."""
    lines = [sentence(wait.message)]
    if wait.reason == "no_credits":
        lines.append("An admin of your group can allocate more; `--preset cpu` needs none.")
    standing = [] if wait.position is None else [f"number {wait.position} in the queue"]
    if wait.estimated_start_at:
        standing.append(f"expected to start by {moment(wait.estimated_start_at)}")
    if standing:
        lines.append(f"It is {' and '.join(standing)}.")
    if wait.alternative:
        flags = _flags(wait.alternative)
        if session:  # a new session would queue behind this one
            flags = f"aliquot resume {session} {flags}"
        lines.append(f"This would start now: {flags} ({price(wait.alternative.price_per_hour)}).")
    return lines


def _flags(alternative: Alternative) -> str:
    flags = f"--preset {alternative.preset}"
    if alternative.gpus > 1:
        flags += f" --gpus {alternative.gpus}"
    if alternative.offering:
        flags += f" --offering {alternative.offering}"
    return flags


def groups(person: User) -> str:
    return ", ".join(
        membership.group + ("" if membership.role == "member" else f" ({membership.role})")
        for membership in person.groups
    )


def user(person: User) -> dict[str, str]:
    return {
        "User": person.email,
        "Name": person.name,
        "Organization": person.organization,
        "Role": person.role,
        "Groups": groups(person),
    }


def state(session: Session) -> str:
    """Such as `paused (idle)` or `terminated (exit 3)`."""
    if session.reason == "failed" and session.exit_code is not None:
        return f"{session.state} (exit {session.exit_code})"
    return f"{session.state} ({session.reason})" if session.reason else session.state


def outcome(session: Session) -> str:
    """Where a session stands and why, in one sentence."""
    verb = "has ended" if session.state == "terminated" else f"is {session.state}"
    cause = session.message or session.reason
    return sentence(f"{session.name} {verb}" + (f": {cause}" if cause else ""))


def holding(session: Session | Quote) -> str:
    labels = ", ".join(caveats(session))
    return resources(session) + (f" ({labels})" if labels else "")


def placement(request: Session | Quote) -> str | None:
    if request.node is None:
        return request.cluster
    if request.members > 1:
        ranks: dict[str, list[str]] = {}
        for member in request.placements:
            ranks.setdefault(member.node, []).append(str(member.rank))
        nodes = ", ".join(f"{node} ({' '.join(there)})" for node, there in ranks.items())
        return f"{nodes} in {request.cluster}"
    cards = f", on {', '.join(request.cards)}" if request.cards else ""
    return f"{request.node} in {request.cluster}{cards}"


def labelled(subject: str, **labels: bool) -> str:
    """Such as `A100 (simulated)`."""
    true = ", ".join(label for label, applies in labels.items() if applies)
    return f"{subject} ({true})" if true else subject
