from collections.abc import Sequence
from typing import Any

from sqlalchemy import bindparam, select

from aliquot.model.api.sessions import MemberPlacement, Session, Usage
from aliquot.model.clock import SECOND, to_datetime
from aliquot.model.errors import AliquotError
from aliquot.model.quantities import cores_to_percent, cost_of, format_credits, format_size
from aliquot.model.sync import Measure
from aliquot.scheduler.values import Option
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import matching
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.fleet.tables import ClusterRow, card_id, node_id
from aliquot.server.sessions.deferrals import wait_of
from aliquot.server.sessions.meter import idle_ms, idle_rules
from aliquot.server.sessions.runs import option_of
from aliquot.server.sessions.sizes import card_option, cpu_option
from aliquot.server.sessions.tables import PAUSED, PREEMPTED, QUEUED, Needs, RunRow, SessionRow
from aliquot.server.sessions.terms import request_for
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import volumes_of
from aliquot.server.tenancy.tree import label_of, preload_users
from aliquot.server.workspaces.lookup import name_of

_FULL_VOLUMES = select(VolumeRow.id, VolumeRow.name, VolumeRow.size_mib).where(
    VolumeRow.id.in_(bindparam("ids", expanding=True)),
    VolumeRow.used_mib >= VolumeRow.size_mib,
    VolumeRow.source.is_(None),
)


def session_views(tx: Transaction, rows: Sequence[SessionRow]) -> list[Session]:
    runs = tx.load(RunRow, [row.run_id for row in rows if row.run_id])
    full = _full_volumes(tx, [run for run in runs.values() if run.live])
    if len(rows) > 1:
        preload_users(tx, [id_ for row in rows for id_ in (row.owner_id, row.group_id)])
    usage = _usage(tx, [run for run in runs.values() if run.live and run.measure])
    return [_view(tx, row, runs.get(row.run_id or ""), full, usage.get(row.id)) for row in rows]


def session_view(tx: Transaction, row: SessionRow) -> Session:
    return session_views(tx, [row])[0]


def option_fields(option: Option) -> dict[str, Any]:
    return {
        "offering": option.model,
        "gpus": option.cards,
        "vram_mib": option.vram_mib,
        "cores_percent": cores_to_percent(option.cores),
        "cpu_milli": option.cpu_milli,
        "memory_mib": option.memory_mib,
        "price_per_hour": format_credits(option.price_per_hour),
    }


def _view(
    tx: Transaction, row: SessionRow, run: RunRow | None, full: dict[str, str], usage: Usage | None
) -> Session:
    live = run if run and run.live else None
    option, max_runtime_ms = _terms(tx, row, run)
    offering = matching(tx.peek_all(OfferingRow), option.model) if option.model else None
    cluster = tx.peek(ClusterRow, row.cluster_id) if row.cluster_id else None
    wait = wait_of(row)
    # A writer must not wait for the scheduler, which may itself be waiting to write.
    if row.state == QUEUED and not wait and not tx.writes:
        wait = tx.hooks.explain_wait(tx, row.id)
    reason, message = (wait.reason, wait.message) if wait else (row.reason, row.message)
    if wait and row.reason == PREEMPTED:
        reason, message = PREEMPTED, f"{row.message} {wait.message}"
    if live and cluster and not cluster.reachable:
        reason = "unreachable"
        message = f"Its cluster, {cluster.name}, is not reporting; it may well be running still."
    running_ms = live.running_ms if live else 0
    accrued = cost_of(live.price_per_hour, running_ms) - live.written_off if live else 0
    mounts = live.spec.mounts if live else []
    members = run.spec.members if run and row.state not in (QUEUED, PAUSED) else []
    placements = [
        MemberPlacement(
            rank=member.rank,
            node=member.node,
            cards=[
                card_id(node_id(row.cluster_id or "", member.node), id_) for id_ in member.cards
            ],
        )
        for member in members
    ]
    mountable = volumes_of(tx, row.owner_id) if row.needs.volume_ids else []
    names = {volume.id: volume.name for volume in mountable}
    return Session(
        id=row.id,
        name=row.name,
        kind=row.kind,
        state=row.state,
        reason=reason,
        message=message,
        warnings=[
            *row.warnings.values(),
            *(full[m.volume_id] for m in mounts if m.volume_id in full),
        ],
        exit_code=row.exit_code,
        version=row.version,
        owner=label_of(tx, row.owner_id),
        group=label_of(tx, row.group_id),
        workspace=name_of(tx, row.workspace_id),
        workspace_id=row.workspace_id,
        command=row.program.command,
        image=row.program.image,
        volumes=[names.get(id_, id_) for id_ in row.needs.volume_ids],
        priority=row.priority,
        spot=row.needs.spot,
        preset=row.needs.size.preset,
        members=row.needs.members,
        ray=row.program.ray,
        **option_fields(option),
        cost=format_credits(row.past_cost + accrued - row.refunded),
        running_seconds=(row.past_running_ms + running_ms) / SECOND,
        max_runtime_seconds=max_runtime_ms and max_runtime_ms // SECOND,
        runs=row.runs,
        retries=row.job.retries if row.job else 0,
        failed_tries=row.job.failed_tries if row.job else 0,
        parent_id=row.parent_id,
        array_index=row.job.array_index if row.job else None,
        workdir=row.program.workdir,
        cluster=cluster.name if cluster else None,
        node=members[0].node if members else None,
        cards=[card for placement in placements for card in placement.cards],
        placements=placements,
        simulated=bool(offering and offering.simulated),
        enforcement=cluster.facts.enforcement if cluster and cluster.facts else None,
        oversold=run.oversold if run and members else None,
        usage=usage,
        wait=wait,
        created_at=to_datetime(row.created_at),
        ended_at=to_datetime(row.ended_at),
    )


def _terms(tx: Transaction, row: SessionRow, run: RunRow | None) -> tuple[Option, int | None]:
    if run and row.state not in (QUEUED, PAUSED):
        return option_of(tx, run), run.max_runtime_ms
    try:
        request = request_for(tx, row)
    except AliquotError:
        return _as_asked(tx, row.needs), row.max_runtime_ms
    return request.shape.options[0], request.max_runtime_ms


def _as_asked(tx: Transaction, needs: Needs) -> Option:
    """What a session that cannot be admitted now would take and cost if it could."""
    size = needs.size
    if not size.gpus:
        return cpu_option(tx, size)
    offerings = [it for it in tx.peek_all(OfferingRow) if size.offering_id in (None, it.id)]
    fitting = [it for it in offerings if it.vram_mib >= max(1, size.vram_mib or 0)]
    unknown = Option(size.cpu_milli or 0, size.memory_mib or 0, size.gpus, None, size.vram_mib or 0)
    options = (card_option(needs, offering) for offering in fitting)
    return min(options, key=lambda option: option.price_per_hour, default=unknown)


def _usage(tx: Transaction, runs: Sequence[RunRow]) -> dict[str, Usage]:
    """By session."""
    if not runs:
        return {}
    rules_of = idle_rules(tx)
    return {
        run.session_id: _measured(
            run.measure, idle_ms(run.measure, run.typed_at, rules_of(*run.tenant), tx.now)
        )
        for run in runs
        if run.measure
    }


def _measured(measure: Measure, idle: int | None) -> Usage:
    return Usage(
        card_percent=measure.card_percent,
        vram_mib=measure.vram_mib,
        cpu_milli=measure.cpu_milli,
        memory_mib=measure.memory_mib,
        idle_seconds=None if idle is None else idle / SECOND,
    )


def _full_volumes(tx: Transaction, runs: Sequence[RunRow]) -> dict[str, str]:
    return {
        id_: f"The volume {name} is full ({format_size(size)}): delete files, or grow it."
        for ids in chunks(mount.volume_id for run in runs for mount in run.spec.mounts)
        for id_, name, size in tx.db.execute(_FULL_VOLUMES, {"ids": ids})
    }
