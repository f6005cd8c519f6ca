"""What-ifs: the ways in which a replay can differ from the trace and from the live defaults."""

import re
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

from aliquot.model.clock import SECOND
from aliquot.model.errors import InvalidError, TooLargeError
from aliquot.model.quantities import format_cpu, format_duration, format_size
from aliquot.replay.trace import CARD_MILLI, MAX_NODES, Machine, Need, Owner, Trace
from aliquot.scheduler.values import Tenant
from aliquot.tables.rows import quoted

Packing = Literal["learned", "best-fit"]
Order = Literal["fair", "first-come"]

MIN_WEIGHT, MAX_WEIGHT = 0.001, 1000


@dataclass(frozen=True, slots=True)
class UserLimits:
    """Caps on what each user holds at once."""

    sessions: int | None = None
    card_milli: int | None = None
    cpu_milli: int | None = None
    memory_mib: int | None = None

    def any(self) -> bool:
        return self != UserLimits()

    def allow(self, need: Need) -> bool:
        asked = (1, need.total_milli, need.members * need.cpu_milli, need.members * need.memory_mib)
        caps = (self.sessions, self.card_milli, self.cpu_milli, self.memory_mib)
        return all(cap is None or amount <= cap for amount, cap in zip(asked, caps, strict=True))


@dataclass(frozen=True, slots=True)
class Scenario:
    packing: Packing = "learned"
    order: Order = "fair"
    add_nodes: tuple[str, ...] = ()
    """Each like `4xA100`."""
    weights: tuple[str, ...] = ()
    """Each like `lab/vision=2`."""
    limits: UserLimits = UserLimits()
    max_runtime_ms: int | None = None
    best_effort_as_spot: bool = False
    spot_backlog: int = 0
    """If above zero, spot requests ignore their times and are repeated, so that this many wait."""
    grace_ms: int = 30 * SECOND
    window: tuple[int, int] | None = None
    """The part of the trace that the figures cover, in time from its first arrival."""

    def unchanged(self) -> "Scenario":
        return Scenario(grace_ms=self.grace_ms, window=self.window)

    def span_of(self, trace: Trace) -> tuple[int, int] | None:
        first = min(task.arrives_at for task in trace.tasks)
        return (first + self.window[0], first + self.window[1]) if self.window else None

    def changes(self) -> list[str]:
        """In words; none for the unchanged run."""
        limits = self.limits
        changes = [f"{self.packing} packing"] if self.packing != "learned" else []
        changes += [f"{self.order} order"] if self.order != "fair" else []
        changes += [f"nodes added: {nodes}" for nodes in self.add_nodes]
        changes += [f"weight {weight}" for weight in self.weights]
        if limits.sessions is not None:
            changes.append(f"sessions a user: {limits.sessions}")
        if limits.card_milli is not None:
            changes.append(f"cards a user: {limits.card_milli / CARD_MILLI:g}")
        if limits.cpu_milli is not None:
            changes.append(f"{format_cpu(limits.cpu_milli)} a user")
        if limits.memory_mib is not None:
            changes.append(f"{format_size(limits.memory_mib)} of memory a user")
        if self.max_runtime_ms is not None:
            changes.append(f"runtime cap {format_duration(self.max_runtime_ms)}")
        changes += ["best-effort requests as spot"] if self.best_effort_as_spot else []
        changes += [f"{self.spot_backlog} spot requests always wait"] if self.spot_backlog else []
        return changes

    def fleet(self, trace: Trace) -> list[Machine]:
        machines = list(trace.machines)
        taken = {machine.name for machine in machines}
        names = (name for number in count(1) if (name := f"added-{number}") not in taken)
        for text in self.add_nodes:
            copies, template = _nodes_to_add(text, trace.machines)
            if len(machines) + copies > MAX_NODES:
                raise TooLargeError(f"--add-nodes goes past the limit of {MAX_NODES:,} nodes.")
            machines += [replace(template, name=next(names)) for _ in range(copies)]
        return machines

    def weight_by_scope(self, trace: Trace) -> dict[str, float]:
        owners = {task.owner for task in trace.tasks}
        weights = {}
        for text in self.weights:
            target, _, number = text.rpartition("=")
            if not target or not re.fullmatch(r"\d*\.?\d+", number.strip(), re.ASCII):
                raise InvalidError(f"{quoted(text)} is not a weight: write it like lab/vision=2.")
            if not MIN_WEIGHT <= float(number) <= MAX_WEIGHT:
                raise InvalidError(f"A weight must be from {MIN_WEIGHT} to {MAX_WEIGHT}.")
            weights[_scope_named(target.strip(), owners)] = float(number)
        return weights


def tenant_of(owner: Owner) -> Tenant:
    """The scheduler's scopes share one namespace, so each says its level."""
    return Tenant(
        f"organization:{owner.organization}", f"group:{owner.group_path}", f"user:{owner.user}"
    )


def _scope_named(target: str, owners: set[Owner]) -> str:
    scopes = {
        scope
        for owner in owners
        for scope, given in zip(tenant_of(owner), owner, strict=True)
        if given and target in (scope, scope.partition(":")[2], given)
    }
    if not scopes:
        raise InvalidError(f"No request has the organization, group or user {quoted(target)}.")
    if len(scopes) > 1:
        choices = " or ".join(map(quoted, sorted(scopes)[:5]))
        raise InvalidError(f"{quoted(target)} names more than one tenant: write {choices}.")
    return scopes.pop()


def _nodes_to_add(text: str, machines: list[Machine]) -> tuple[int, Machine]:
    match = re.fullmatch(r"([1-9][0-9]{0,8})\s*[xX×]\s*(.+)", text.strip())
    if not match:
        raise InvalidError(
            f"{quoted(text)} is not a number of nodes to add: write it like 4xA100, "
            "with a card model or the name of a node to copy."
        )
    copies, wanted = int(match[1]), match[2]
    like = [machine for machine in machines if machine.name == wanted] or [
        machine for machine in machines if machine.model.casefold() == wanted.casefold()
    ]
    if not like:
        models = ", ".join(sorted({machine.model for machine in machines if machine.model})[:20])
        known = f"the models are: {models}" if models else "no node has cards"
        raise InvalidError(f"No node is named {quoted(wanted)} or has that model; {known}.")
    return copies, max(like, key=lambda it: (it.cards, it.cpu_milli, it.memory_mib))
