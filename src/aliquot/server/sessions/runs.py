"""A stored run in the terms of those who follow it: the scheduler, its operator and its volumes."""

import json
from collections import defaultdict

from sqlalchemy import ColumnElement

from aliquot.model.sync import DesiredRun
from aliquot.scheduler.values import Booking, Option, Placement
from aliquot.server.catalog.registries import login_for
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import card_id, node_id
from aliquot.server.secrets.store import reveal
from aliquot.server.sessions.tables import TERMINATED, UNFINISHED, Program, RunRow, SessionRow
from aliquot.server.storage.tables import VolumeRow


def option_of(tx: Transaction, run: RunRow) -> Option:
    member = run.spec.members[0]
    return Option(
        cpu_milli=member.cpu_milli,
        memory_mib=member.memory_mib,
        cards=len(member.cards),
        model=tx.peek(OfferingRow, run.offering_id).name if run.offering_id else None,
        vram_mib=member.vram_mib,
        cores=member.cores,
        exclusive=member.exclusive,
        price_per_hour=run.price_per_hour,
    )


def booking_of(tx: Transaction, run: RunRow) -> Booking:
    nodes = [node_id(run.cluster_id, member.node) for member in run.spec.members]
    began = run.started_at or run.admitted_at
    return Booking(
        id=run.session_id,
        tenant=run.tenant,
        option=option_of(tx, run),
        placements=tuple(
            Placement(node, tuple(card_id(node, uuid) for uuid in member.cards))
            for node, member in zip(nodes, run.spec.members, strict=True)
        ),
        started_at=run.admitted_at,
        ends_by=run.max_runtime_ms and began + run.max_runtime_ms,
        spot=run.spot,
        leaving=run.spot and run.stopping,
    )


def desired_run(
    tx: Transaction, run: RunRow, sealed_env: bytes | None, program: Program
) -> DesiredRun:
    keyring = tx.context.keyring
    env = json.loads(keyring.unseal(sealed_env)) if sealed_env else {}
    secrets = {
        "env": env if run.stopping else env | reveal(tx, run.owner_id, program.secrets),
        "app_secret": "" if run.spec.command else keyring.app_secret(run.id),
        "registry": run.spec.image and login_for(tx, run.spec.image, run.organization_id),
    }
    return DesiredRun(
        spec=run.spec.model_copy(update=secrets),
        want="stopped" if run.stopping else "running",
        seen=run.seen,
    )


def secret_users(tx: Transaction, user_id: str, name: str) -> list[str]:
    theirs = tx.all(SessionRow, SessionRow.state.in_(UNFINISHED), SessionRow.owner_id == user_id)
    return [row.name for row in theirs if row.want != TERMINATED and name in row.program.secrets]


def volume_users(tx: Transaction, volume_ids: list[str]) -> dict[str, list[str]]:
    volumes = tx.load(VolumeRow, volume_ids).values()
    users_of_any: ColumnElement[bool] = SessionRow.owner_id.in_({it.owner_id for it in volumes})
    if sharing := {volume.organization_id for volume in volumes if volume.group_id}:
        users_of_any |= SessionRow.organization_id.in_(sharing)
    homes = {
        (volume.owner_id, volume.cluster_id): volume.id
        for volume in volumes
        if volume.is_home and volume.deleted_at is None
    }
    users: dict[str, list[str]] = defaultdict(list)
    sessions = tx.all(SessionRow, SessionRow.state.in_(UNFINISHED), users_of_any)
    for session in sorted(sessions, key=lambda row: row.serial):
        home = homes.get((session.owner_id, session.cluster_id or ""))
        for id_ in (*session.needs.volume_ids, home):
            if id_ in volume_ids:
                users[id_].append(session.id)
    return users
