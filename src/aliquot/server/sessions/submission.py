"""Turning a request into a queued session, or refusing it with the reason."""

import json

from pydantic import TypeAdapter, ValidationError
from sqlalchemy import bindparam, select

from aliquot.model.api.catalog import ImageReference
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.clock import SECOND
from aliquot.model.errors import ConflictError, InvalidError
from aliquot.model.quantities import format_duration
from aliquot.server.catalog.tables import ImageRow
from aliquot.server.db.changes import Kind
from aliquot.server.db.named import choose, matching, peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow, NodePoolRow
from aliquot.server.policies.resolution import Rules, rules_for
from aliquot.server.secrets.store import require_all
from aliquot.server.sessions.apps import check_new_app, set_app
from aliquot.server.sessions.deferrals import await_others, set_job_terms
from aliquot.server.sessions.gangs import command_of, together_from
from aliquot.server.sessions.history import record
from aliquot.server.sessions.sizes import size_from
from aliquot.server.sessions.tables import (
    QUEUED,
    RUNNING,
    TERMINATED,
    UNFINISHED,
    EventRow,
    Needs,
    Program,
    SessionRow,
)
from aliquot.server.sessions.terms import request_for
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import volumes_of
from aliquot.server.tenancy.tree import group_for, target_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import count_rows, require_fewer
from aliquot.server.workspaces.lookup import workspace_to_use

_REFERENCE: TypeAdapter[str] = TypeAdapter(ImageReference)

_LIVE_WITH_NAME = select(SessionRow.id).where(
    SessionRow.owner_id == bindparam("owner"),
    SessionRow.name == bindparam("name"),
    SessionRow.state != TERMINATED,
)


def submit(tx: Transaction, caller: Caller, asked: SessionCreate) -> SessionRow:
    session = draft(tx, caller, asked)
    require_free_name(tx, caller, asked.name)
    return queue(tx, session, asked)


def require_free_name(tx: Transaction, caller: Caller, name: str | None) -> None:
    if name and tx.db.scalar(_LIVE_WITH_NAME, {"owner": caller.user_id, "name": name}):
        raise ConflictError(
            f"You have a session called {name!r}: stop it, or choose another name.", "name_taken"
        )


def queue(tx: Transaction, session: SessionRow, asked: SessionCreate | None = None) -> SessionRow:
    """Stores a draft, and the apps that were `asked` for with it. It refuses nothing."""
    tally = (queue, session.owner_id)
    tx.memo[tally] = tx.memo.get(tally, 0) + 1
    if asked and asked.apps:
        for name, app in asked.apps.items():
            set_app(tx, session, name, app)
    if session.job:
        await_others(tx, session.id, session.job.after)
    tx.changed(Kind.SESSION, session.id)
    session.serial = tx.position
    tx.append_row(session)
    message = session.deferred_for or "Queued."
    tx.append(EventRow, session_id=session.id, at=tx.now, kind=QUEUED, reason=None, message=message)
    record(tx, session, "create", kind=session.kind, preset=session.needs.size.preset)
    return session


def draft(tx: Transaction, caller: Caller, asked: SessionCreate) -> SessionRow:
    """The session that `asked` would be. Nothing is stored."""
    if asked.kind == "job" and not asked.command:
        raise InvalidError("A job needs a command.")
    if asked.command and not asked.command[0]:
        raise InvalidError("The command is empty.")
    workspace = (
        workspace_to_use(tx, caller, asked.workspace, asked.group) if asked.workspace else None
    )
    if workspace:
        group = target_of(tx, workspace.group_id)
    else:
        group = group_for(tx, caller, target_of(tx, caller.user_id), asked.group)
    rules = rules_for(tx, caller.user_id, group.id)
    _require_within_policy(asked, rules)
    _require_room(tx, caller.user_id)
    wanted = None if asked.image_optional and not _runs_images(tx) else asked.image
    image, min_cuda = _image(tx, wanted)
    pools = [pool for pool in tx.peek_all(NodePoolRow) if pool.id in rules.usable_pools]
    id_ = tx.new_id("ses")
    word = "job" if asked.kind == "job" else "session" if asked.command else "notebook"
    word = "ray" if asked.ray else word
    session = SessionRow(
        id=id_,
        name=asked.name or f"{word}-{id_[4:10]}",
        live_name=asked.name,
        kind=asked.kind,
        owner_id=caller.user_id,
        group_id=group.id,
        organization_id=caller.organization_id,
        workspace_id=workspace.id if workspace else None,
        needs=Needs(
            size=size_from(tx, asked),
            members=asked.members,
            together=together_from(asked),
            works_in_home=_works_in_home(asked),
            spot=asked.spot,
            min_cuda=min_cuda,
            named_image=image if wanted else None,
            volume_ids=_volume_ids(tx, caller, asked.volumes),
            cluster_id=asked.cluster and peek_named(tx, ClusterRow, asked.cluster).id,
            region=asked.region,
            node_pool_id=asked.node_pool and choose(NodePoolRow, pools, asked.node_pool).id,
        ),
        program=Program(
            command=command_of(asked),
            ray=asked.ray,
            image=image,
            workdir=asked.workdir or None,
            secrets=_secrets(tx, caller, asked),
        ),
        sealed_env=tx.context.keyring.seal(json.dumps(asked.env).encode()) if asked.env else None,
        priority=asked.priority,
        max_runtime_ms=asked.max_runtime_seconds and asked.max_runtime_seconds * SECOND,
        want=RUNNING,
        state=QUEUED,
        warnings={},
        version=1,
        queued_at=tx.now,
        avoid_nodes=[],
        runs=0,
        past_running_ms=0,
        past_cost=0,
        refunded=0,
        created_at=tx.now,
    )
    request_for(tx, session)
    set_job_terms(tx, caller, session, asked)
    for name, app in (asked.apps or {}).items():
        check_new_app(tx, session, name, app)
    return session


def _require_room(tx: Transaction, user_id: str) -> None:
    # Each new session takes a position in the change log. So a count need not be taken again
    # until the log has moved on by as many as there was room for.
    room_until = tx.cached((_require_room, user_id), lambda: [0])
    if tx.position < room_until[0]:
        return
    most = tx.context.settings.max_sessions_per_user
    stored = count_rows(tx, SessionRow.state.in_(UNFINISHED), SessionRow.owner_id == user_id)
    held = stored + tx.memo.get((queue, user_id), 0)
    require_fewer(held, most, "unfinished sessions", advice="stop some, or let them end")
    room_until[0] = tx.head.position + most - stored


def _require_within_policy(asked: SessionCreate, rules: Rules) -> None:
    highest, longest = rules.limit("max_priority"), rules.limit("max_runtime_seconds")
    # The default priority is lowered silently, or a policy below 0 would refuse plain requests.
    if highest is not None and asked.priority and asked.priority > highest:
        raise InvalidError(
            f"Policy allows you a priority of at most {highest}, not {asked.priority}.",
            "over_quota",
        )
    if longest is not None and (asked.max_runtime_seconds or 0) > longest:
        raise InvalidError(
            f"Policy caps your sessions' runtime at {format_duration(longest * SECOND)}.",
            "over_quota",
        )


def _secrets(tx: Transaction, caller: Caller, asked: SessionCreate) -> tuple[str, ...]:
    if twice := next((name for name in asked.secrets if name in asked.env), None):
        raise InvalidError(f"{twice} is given both as a variable and as a secret.")
    require_all(tx, caller.user_id, asked.secrets)
    return tuple(dict.fromkeys(asked.secrets))


def _image(tx: Transaction, ref: str | None) -> tuple[str | None, int]:
    images = tx.peek_all(ImageRow)
    if ref is None:
        default = next((image for image in images if image.default), None)
        # Where no cluster runs images, the default one must not make demands on CUDA.
        return (default.reference, default.min_cuda) if default and _runs_images(tx) else (None, 0)
    if image := matching(images, ref) or next((i for i in images if i.reference == ref), None):
        return image.reference, image.min_cuda
    try:
        return _REFERENCE.validate_python(ref), 0
    except ValidationError:
        raise InvalidError(f"{ref!r} is not an image of the catalog or a registry.") from None


def _works_in_home(asked: SessionCreate) -> bool:
    top = (asked.workdir or "").removeprefix("~").removeprefix("./").strip("/").partition("/")[0]
    is_absolute = (asked.workdir or "").startswith("/")
    return not is_absolute and top not in ("", ".", *asked.volumes)


def _runs_images(tx: Transaction) -> bool:
    return any(cluster.facts and cluster.facts.runs_images for cluster in tx.peek_all(ClusterRow))


def _volume_ids(tx: Transaction, caller: Caller, refs: list[str]) -> tuple[str, ...]:
    mountable = volumes_of(tx, caller.user_id)
    chosen = {row.id: row for row in (choose(VolumeRow, mountable, ref) for ref in refs)}
    names = [row.name for row in chosen.values()]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise InvalidError(f"Two of these volumes would both appear at ~/{twice}.")
    return tuple(id_ for id_, row in chosen.items() if not row.is_home)
