"""Why a request waits, and the nearest one that would not."""

from dataclasses import replace
from fractions import Fraction

from aliquot.model.api.sessions import Alternative, MemberPlacement, Quote, SessionCreate, Wait
from aliquot.model.clock import to_datetime
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import WHOLE_CARD, format_credits
from aliquot.scheduler.values import Booking, Request, Waiting
from aliquot.server.catalog.presets import SHARES
from aliquot.server.catalog.tables import OfferingRow, PresetRow
from aliquot.server.credits.ledger import account_of
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction
from aliquot.server.dispatch.dispatcher import Dispatcher
from aliquot.server.dispatch.snapshot import Snapshot
from aliquot.server.fleet.overselling import oversold_on
from aliquot.server.fleet.tables import ClusterRow, NodeRow
from aliquot.server.sessions import submission
from aliquot.server.sessions.billing import running_costs
from aliquot.server.sessions.deferrals import wait_of
from aliquot.server.sessions.sizes import size_of_preset
from aliquot.server.sessions.tables import SessionRow, Size
from aliquot.server.sessions.terms import request_for, shape_for
from aliquot.server.sessions.views import option_fields
from aliquot.server.web.caller import Caller

_OWN_LIMITS = ("over_quota", "no_credits", "over_budget")


def explain_wait(dispatcher: Dispatcher, tx: Transaction, session_id: str) -> Wait | None:
    with dispatcher.snapshot(tx) as snapshot:
        waiting = snapshot.set_aside.get(session_id) or snapshot.scheduler.explain(
            session_id, tx.now
        )
        return _wait(tx, snapshot, tx.get(SessionRow, session_id), waiting) if waiting else None


def quote(dispatcher: Dispatcher, tx: Transaction, caller: Caller, asked: SessionCreate) -> Quote:
    draft = submission.draft(tx, caller, asked)
    request = request_for(tx, draft)
    with dispatcher.snapshot(tx) as snapshot:
        snapshot.learn_tenants(tx, [request.tenant])
        outcome = snapshot.scheduler.preview(request, tx.now)
        wait = _wait(tx, snapshot, draft, outcome) if isinstance(outcome, Waiting) else None
    booking = outcome if isinstance(outcome, Booking) else None
    if deferred := wait_of(draft):
        booking, wait = None, deferred
    option = booking.option if booking else request.shape.options[0]
    placed = booking.placements if booking else ()
    nodes = tx.load(NodeRow, [placement.node for placement in placed])
    node = nodes.get(placed[0].node) if placed else None
    cluster = tx.peek(ClusterRow, node.cluster_id if node else min(request.shape.clusters or ()))
    offering = matching(tx.peek_all(OfferingRow), option.model or "")
    account, (accrued, price) = account_of(tx, draft.owner_id), running_costs(tx, draft.owner_id)
    return Quote(
        starts_now=booking is not None,
        members=request.shape.members,
        **option_fields(option),
        wallet_seconds=account.seconds_left(accrued, price + option.price_per_hour),
        cluster=cluster.name if node else None,
        node=node.name if node else None,
        cards=[card for placement in placed for card in placement.cards],
        placements=[
            MemberPlacement(rank=rank, node=nodes[id_].name, cards=list(cards))
            for rank, (id_, cards) in enumerate(placed)
            if id_ in nodes
        ],
        simulated=bool(offering and offering.simulated),
        enforcement=cluster.facts.enforcement if cluster.facts else None,
        spot=request.spot,
        oversold=oversold_on(tx, nodes.values()),
        wait=wait,
    )


def _wait(tx: Transaction, snapshot: Snapshot, session: SessionRow, waiting: Waiting) -> Wait:
    # A page of one user's sessions asks the same question many times.
    key = (
        session.owner_id,
        session.group_id,
        session.needs,
        session.priority,
        session.max_runtime_ms,
        snapshot.scheduler.count_reservations_before(waiting.position or 1),
    )
    # One that fits is about to start, and needs no other size.
    fits = waiting.reason in ("behind_others", "preempting")
    if not fits and key not in tx.memo:
        tx.memo[key] = _alternative(tx, snapshot, session)
    return Wait(
        reason=waiting.reason,
        message=f"{waiting.message[:1].upper()}{waiting.message[1:].rstrip('.')}.",
        position=None if waiting.reason in _OWN_LIMITS else waiting.position,
        estimated_start_at=to_datetime(waiting.estimated_start_at),
        alternative=None if fits else tx.memo[key],
    )


def _alternative(tx: Transaction, snapshot: Snapshot, session: SessionRow) -> Alternative | None:
    try:
        request = request_for(tx, session)
    except AliquotError:
        return None
    for size in _nearest_sizes(tx, session.needs.size, request):
        needs = session.needs.model_copy(update={"size": size})
        try:
            shape = shape_for(tx, session.owner_id, session.group_id, needs)
        except AliquotError:
            continue
        other = replace(request, shape=shape)
        outcome = snapshot.scheduler.preview(other, tx.now) if shape != request.shape else None
        if isinstance(outcome, Booking):
            return Alternative(
                preset=size.preset or "",
                gpus=size.gpus,
                offering=outcome.option.model,
                price_per_hour=format_credits(outcome.option.price_per_hour),
            )
    return None


def _nearest_sizes(tx: Transaction, size: Size, request: Request) -> list[Size]:
    """Presets on any offering, from the request's own size downwards; then the larger ones."""
    option = request.shape.options[0]
    wanted = Fraction(option.cores * option.cards, WHOLE_CARD)
    sizes = [
        size_of_preset(preset, gpus)
        for preset in tx.peek_all(PresetRow)
        if bool(SHARES[preset.tier]) == bool(size.gpus)
        for gpus in (range(1, size.gpus + 1) if preset.tier == "exclusive" else (1,))
    ]

    def distance(other: Size) -> tuple[bool, Fraction, str]:
        share = SHARES[other.tier or "cpu"] * other.gpus
        return share > wanted, abs(share - wanted), other.preset or ""

    return sorted(sizes, key=distance)
