"""How a subject reaches the ones after it. Hooks run inside the transaction and may refuse it."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from aliquot.model.api.fleet import CheckResult
    from aliquot.model.api.fleet_map import Availability
    from aliquot.model.api.sessions import Quote, SessionCreate, Wait
    from aliquot.model.serving import RouteEndpoint
    from aliquot.server.db.transaction import Transaction
    from aliquot.server.sessions.tables import SessionRow
    from aliquot.server.web.caller import Caller


class RunningCosts(NamedTuple):
    accrued: int
    """Used, but not yet posted to the ledger."""
    price_per_hour: int


class Contract(NamedTuple):
    """The terms on which an organization uses the platform."""

    plan: str | None
    limits: dict[str, Any]
    offering_ids: frozenset[str] | None
    """None is all."""
    suspension: str | None


@dataclass(frozen=True)
class Hooks:
    authenticate: Callable[[Transaction, str], Caller]
    """Given an API key."""
    cluster_program: Callable[[Transaction, str], tuple[str, str] | None]
    """Given a key, the id of its cluster and the program there that has it."""
    fund_new_user: Callable[[Transaction, Caller, str, str, int], None]
    """Given the user, their group and an amount."""
    user_disabled: Callable[[Transaction, str], None]
    member_leaving: Sequence[Callable[[Transaction, str, str], object]]
    """Given the user and the group."""
    end_membership: Callable[[Transaction, str, str], None]
    """Given a user and one of their groups. It stops their sessions there, and does not refuse."""
    tenant_deleting: Sequence[Callable[[Transaction, str], None]]
    cluster_deleting: Sequence[Callable[[Transaction, str], None]]
    session_changed: Sequence[Callable[[Transaction, SessionRow], None]]
    """Given a session that has just entered a new state."""
    session_warned: Callable[[Transaction, SessionRow, str], None]
    """Given a session, and the reason of its new warning."""
    chores: Sequence[Callable[[Transaction], None]]
    """What falls due with time. Housekeeping gives each a transaction of its own."""
    find_awaited: Callable[[Transaction, Caller, Sequence[str]], dict[str, str]]
    """Given jobs and arrays to wait for: the names, by id, of those that have yet to end."""
    running_costs: Callable[[Transaction, Sequence[str]], dict[str, RunningCosts]]
    """For each of these users."""
    contract: Callable[[Transaction, str], Contract]
    """Given an organization. It is cached, so asking costs no query."""
    checks: Sequence[Callable[[Transaction], CheckResult]]
    """What later subjects add to `aliquot check`."""
    drain_runs: Callable[[Transaction, list[str], bool], None]
    """Given runs, and whether jobs are to be queued again."""
    volume_users: Callable[[Transaction, list[str]], dict[str, list[str]]]
    """The sessions that mount each of these volumes."""
    secret_users: Callable[[Transaction, str, str], list[str]]
    """The names of the sessions that have yet to end, given a user and one of their secrets."""
    endpoint_routes: Callable[[Transaction, str, set[str] | None], list[RouteEndpoint]]
    """Given a cluster, and the endpoints that have changed or None for all."""
    explain_wait: Callable[[Transaction, str], Wait | None]
    """Given a queued session."""
    seats_held: Callable[[Transaction], dict[str, int]]
    """By reservation."""
    quote: Callable[[Transaction, Caller, SessionCreate], Quote]
    availability: Callable[[Transaction, Caller, str | None], list[Availability]]
    """Given a group."""
