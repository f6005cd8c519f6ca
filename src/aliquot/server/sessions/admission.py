"""Committing the scheduler's decisions, each checked again against what is stored."""

import copy
import re
from collections.abc import Sequence

from aliquot.model.api.sessions import Oversold
from aliquot.model.clock import SECOND
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import format_credits
from aliquot.model.sync import MemberSpec, Mount, RunSpec
from aliquot.scheduler.values import Booking, Request, minimum_hold
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.credits import holds
from aliquot.server.credits.tables import AccountRow, HoldRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet import bookings
from aliquot.server.fleet.overselling import overselling_of, oversold_on
from aliquot.server.fleet.tables import ClusterRow, NodeRow, card_id
from aliquot.server.fleet.views import is_schedulable
from aliquot.server.sessions import gangs
from aliquot.server.sessions.control import stop
from aliquot.server.sessions.history import transition, warn
from aliquot.server.sessions.quotas import count_run, excess, tally_of
from aliquot.server.sessions.tables import QUEUED, STARTING, RunRow, SessionRow, TallyRow
from aliquot.server.sessions.terms import request_for
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import ensure_home
from aliquot.server.tenancy.tree import label_of


def admit(tx: Transaction, plan: Sequence[Booking]) -> set[str]:
    """Returns the sessions that were admitted. The snapshot was out of date for the others."""
    batch = _Batch(tx, plan)
    return {booking.id for booking in plan if batch.admit(booking)}


class _Batch:
    """Loads what a plan touches once, and keeps sums that include the admissions so far."""

    def __init__(self, tx: Transaction, plan: Sequence[Booking]) -> None:
        self._tx = tx
        self._sessions = tx.load(SessionRow, [booking.id for booking in plan])
        self._nodes = tx.load(NodeRow, [p.node for booking in plan for p in booking.placements])
        self._loads = bookings.loads_of(tx, self._nodes)
        tx.load(AccountRow, [booking.tenant.user for booking in plan])
        self._requests = {id_: self._request(session) for id_, session in self._sessions.items()}
        tx.load(TallyRow, [scope for booking in plan for scope in booking.tenant])
        self._first_clusters: dict[str, str] = {}

    def admit(self, booking: Booking) -> bool:
        tx, session = self._tx, self._sessions[booking.id]
        request = self._requests[booking.id]
        if request is None or not self._is_allowed(booking, request):
            return False
        members = self._place(booking)
        if members is None:
            return False
        cluster_id = self._nodes[booking.placements[0].node].cluster_id
        # A user's first start makes their home, which the others would have followed.
        first = self._first_clusters.setdefault(session.owner_id, cluster_id)
        if first != cluster_id and first in (request.shape.clusters or ()):
            return False
        try:
            home = ensure_home(tx, session.owner_id, cluster_id)
        except AliquotError as error:
            stop(tx, session, "start_failed", error.message)
            return False
        for placement, member in zip(booking.placements, members, strict=True):
            self._loads[placement.node].add(member, booking.spot)
        oversold = oversold_on(tx, [self._nodes[at.node] for at in booking.placements])
        spec = _spec(tx, session, members, home, _cap_of(booking, request))
        _start_run(tx, session, booking, tx.peek(ClusterRow, cluster_id), spec, oversold)
        if not any(mount.is_home for mount in spec.mounts):
            warn(tx, session, "scratch_home", gangs.SCRATCH_HOME)
        return True

    def _request(self, session: SessionRow) -> Request | None:
        if session.state != QUEUED or session.deferred_for:
            return None
        try:
            return request_for(self._tx, session)
        except AliquotError:
            return None

    def _is_allowed(self, booking: Booking, request: Request) -> bool:
        option, shape = booking.option, request.shape
        amounts = option.amounts(shape.members)
        nodes = [self._nodes[placement.node] for placement in booking.placements]
        least = minimum_hold(option.price_per_hour)
        return (
            option in shape.options
            and booking.spot == request.spot
            and all(node.cluster_id in (option.clusters or shape.clusters or ()) for node in nodes)
            and all(node.pool_id in (shape.pools or ()) for node in nodes)
            and all(shape.nodes is None or node.id in shape.nodes for node in nodes)
            and all(is_schedulable(self._tx, node) for node in nodes)
            and not any(
                excess(quota, amounts, tally_of(self._tx, quota.scope).amounts)
                for quota in request.quotas
            )
            and (not least or holds.can_cover(self._tx, booking.tenant.user, least))
        )

    def _place(self, booking: Booking) -> list[MemberSpec] | None:
        option, members = booking.option, []
        # Members of one run may share a node, so they are tried on copies.
        several = len(booking.placements) > 1
        loads = {p.node: self._loads[p.node] for p in booking.placements}
        loads = copy.deepcopy(loads) if several else loads
        for rank, placement in enumerate(booking.placements):
            node = self._nodes[placement.node]
            uuids = {card_id(node.id, card.uuid): card.uuid for card in node.report.cards}
            terms = overselling_of(self._tx, node)
            member = MemberSpec(
                rank=rank,
                node=node.name,
                cpu_milli=option.cpu_milli,
                memory_mib=option.memory_mib,
                cards=[uuids.get(id_, id_) for id_ in placement.cards],
                vram_mib=option.vram_mib,
                cores=option.cores,
                exclusive=option.exclusive,
                borrows=booking.spot and terms.lends,
            )
            if not loads[node.id].has_room_for(member, node.report, terms, booking.spot):
                return None
            if several:
                loads[node.id].add(member, booking.spot)
            members.append(member)
        return members


def _cap_of(booking: Booking, request: Request) -> int | None:
    """On a seat that another group has booked for later, the scheduler sets a shorter one."""
    planned = booking.ends_by and booking.ends_by - booking.started_at
    return min(filter(None, (request.max_runtime_ms, planned)), default=None)


def _spec(
    tx: Transaction,
    session: SessionRow,
    members: list[MemberSpec],
    home: VolumeRow,
    max_runtime_ms: int | None,
) -> RunSpec:
    volumes = [home, *(tx.peek(VolumeRow, id_) for id_ in session.needs.volume_ids)]
    settings = tx.context.settings
    return RunSpec(
        id=tx.new_id("run"),
        session_id=session.id,
        session_name=session.name,
        organization_id=session.organization_id,
        user_id=session.owner_id,
        user_name=login_name(label_of(tx, session.owner_id)),
        members=members,
        command=session.program.command,
        ray=session.program.ray,
        image=session.program.image,
        workdir=session.program.workdir,
        circle=session.program.circle,
        mounts=[
            Mount(
                volume_id=volume.id,
                name=volume.name,
                is_home=volume is home,
                read_only=volume.read_only and volume.owner_id != session.owner_id,
                source=volume.source,
            )
            for volume in volumes
            if not (volume is home and gangs.leaves_home(tx, session.needs, home))
        ],
        grace_ms=settings.grace_seconds * SECOND,
        start_deadline_ms=settings.start_deadline_seconds * SECOND,
        # Nobody should be handed a session whose command exits at once.
        settle_ms=SECOND // 2 if session.kind == "interactive" and session.program.command else 0,
        max_runtime_ms=max_runtime_ms,
    )


def login_name(email: str) -> str:
    name = re.sub(r"[^a-z0-9_-]", "", email.partition("@")[0])[:32]
    return name if re.match(r"[a-z_]", name) and name != "root" else "user"


def _start_run(
    tx: Transaction,
    session: SessionRow,
    booking: Booking,
    cluster: ClusterRow,
    spec: RunSpec,
    oversold: Oversold | None,
) -> None:
    option = booking.option
    amounts = option.amounts(len(spec.members))
    if session.runs:
        hold = tx.get(HoldRow, session.id)
        holds.set_resting(tx, hold, False)
    else:
        hold = holds.open_hold(tx, session.id, session.owner_id)
    holds.fill(tx, hold, option.price_per_hour)

    session.runs += 1
    session.run_id, session.cluster_id = spec.id, cluster.id
    tx.append(
        RunRow,
        id=spec.id,
        session_id=session.id,
        number=session.runs,
        owner_id=session.owner_id,
        group_id=session.group_id,
        organization_id=session.organization_id,
        workspace_id=session.workspace_id,
        cluster_id=cluster.id,
        region=cluster.region,
        offering_id=peek_named(tx, OfferingRow, option.model).id if option.model else None,
        price_per_hour=option.price_per_hour,
        spot=booking.spot,
        oversold=oversold,
        spec=spec,
        max_runtime_ms=spec.max_runtime_ms,
        vram_mib=amounts.vram_mib,
        cores=amounts.cores,
        cpu_milli=amounts.cpu_milli,
        memory_mib=amounts.memory_mib,
        live=True,
        confirmed=False,
        seen=False,
        stopping=False,
        queued_at=session.queued_at,
        admitted_at=tx.now,
        running_ms=0,
        paid=0,
        written_off=0,
    )
    count_run(tx, booking.tenant, amounts, 1)
    bookings.book(tx, cluster.id, spec.id, spec.members, spot=booking.spot)
    tx.changed(Kind.RUN, spec.id, cluster.id)
    price = format_credits(option.price_per_hour)
    terms = "free of charge" if price == "0" else f"at {price} credit{'s' * (price != '1')} an hour"
    message = f"Starting on {gangs.nodes_of(spec.members)}, {terms}."
    transition(tx, session, STARTING, None, message)
