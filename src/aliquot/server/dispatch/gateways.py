"""The server's side of the sync with gateways."""

from collections import defaultdict
from contextlib import suppress

from sqlalchemy import select, update

from aliquot.model import routing
from aliquot.model.clock import SECOND
from aliquot.model.errors import UnavailableError
from aliquot.model.ids import is_id
from aliquot.model.routing import GatewayAddress, Route, RouteApp, RouteRun, Routes, Use
from aliquot.model.tickets import export_public_key
from aliquot.server.db.changes import Kind
from aliquot.server.db.database import Database
from aliquot.server.db.transaction import Transaction, chunks
from aliquot.server.dispatch.operators import Wait
from aliquot.server.fleet.clusters import gateways_cluster
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.identity.keys import revoked_ids
from aliquot.server.sessions import apps
from aliquot.server.sessions.meter import note_typing
from aliquot.server.sessions.tables import UNFINISHED, AppRow, RunRow, SessionRow
from aliquot.server.ssh import keys as ssh_keys
from aliquot.server.ssh.locating import host_key_seed
from aliquot.server.web.routing import Router, in_turn, long_poll

router = Router("sync", prefix="")

_NOTE_CONTACT_EVERY_MS = 30 * SECOND


@router.put(routing.HELLO_PATH, None)
def store_gateway_address(tx: Transaction, token: str, body: GatewayAddress) -> None:
    cluster = gateways_cluster(tx, token)
    if cluster.gateway != body:
        tx.get(ClusterRow, cluster.id).gateway = body


@router.post(routing.USE_PATH, None)
def store_use(tx: Transaction, token: str, body: Use) -> None:
    cluster_id = gateways_cluster(tx, token).id
    note_typing(tx, cluster_id, body.typed_in)
    for login in body.ssh_logins:
        ssh_keys.note_login(tx, cluster_id, login)


@router.get(routing.ROUTES_PATH, None)
async def get_routes(
    database: Database,
    token: str,
    epoch: str | None = None,
    position: int | None = None,
    wait: Wait = 0,
) -> Routes:
    cluster_id = await in_turn(database, lambda: _note_contact(database, token))
    return await long_poll(
        database,
        [(Kind.SESSION, cluster_id), (Kind.ENDPOINT, cluster_id), Kind.ACCESS, Kind.RULES],
        wait,
        lambda tx: routes_after(tx, token, epoch, position),
        lambda seen: (
            seen.revoked is not None or any((seen.routes, seen.endpoints, seen.removed_endpoints))
        ),
    )


def _note_contact(database: Database, token: str) -> str:
    with database.read() as tx:
        cluster_id = gateways_cluster(tx, token).id
        this = ClusterRow.id == cluster_id
        seen_at = tx.db.scalar(select(ClusterRow.gateway_seen_at).where(this)) or 0
    if seen_at < max(database.opened_at, tx.now - _NOTE_CONTACT_EVERY_MS):
        # Revocations must reach the gateway even while nothing can be written.
        with suppress(UnavailableError), database.write() as tx:
            tx.db.connection().execute(
                update(ClusterRow).where(this).values(gateway_seen_at=tx.now)
            )
    return cluster_id


def routes_after(tx: Transaction, token: str, epoch: str | None, position: int | None) -> Routes:
    cluster_id = gateways_cluster(tx, token).id
    changes = tx.changes_after(epoch, position)
    here = (SessionRow.cluster_id == cluster_id, SessionRow.state.in_(UNFINISHED))
    if changes is None:
        sessions, users = list(tx.all(SessionRow, *here)), None
    else:
        ids = [c.key for c in changes if (c.kind, c.cluster_id) == (Kind.SESSION, cluster_id)]
        if any(change.kind == Kind.RULES for change in changes):  # a policy or a membership
            shared = select(AppRow.session_id).join(SessionRow).where(*here)
            ids += tx.db.scalars(shared.where(AppRow.sharing != apps.PRIVATE))
        sessions = list(tx.load(SessionRow, ids).values())
        users = {c.key for c in changes if c.kind == Kind.ACCESS and is_id(c.key, "usr")}
    session_apps = _apps_of(tx, sessions)
    runs = tx.load(RunRow, [session.run_id or "" for session in sessions])
    access_changed = changes is None or any(change.kind == Kind.ACCESS for change in changes)
    told = {c.key for c in changes or () if (c.kind, c.cluster_id) == (Kind.ENDPOINT, cluster_id)}
    wanted = None if changes is None else told
    endpoints = tx.hooks.endpoint_routes(tx, cluster_id, wanted) if wanted != set() else []
    return Routes(
        epoch=tx.head.epoch,
        position=tx.head.position,
        full=changes is None,
        cluster_id=cluster_id,
        ticket_key=export_public_key(tx.context.keyring.ticket_key),
        routes=[
            _route(tx, session, runs[session.run_id or ""], cluster_id, session_apps[session.id])
            for session in sessions
        ],
        revoked=revoked_ids(tx) if access_changed else None,
        ssh_keys=ssh_keys.keys_by_user(tx, users),
        ssh_host_seed=host_key_seed(tx, cluster_id).hex() if changes is None else None,
        endpoints=endpoints,
        removed_endpoints=sorted(told - {endpoint.id for endpoint in endpoints}),
        console_url=tx.context.settings.public_url,
    )


def _apps_of(tx: Transaction, sessions: list[SessionRow]) -> dict[str, list[RouteApp]]:
    found = defaultdict(list)
    for ids in chunks(session.id for session in sessions if session.state in UNFINISHED):
        for app in tx.all(AppRow, AppRow.session_id.in_(ids)):
            found[app.session_id].append(apps.route_of(tx, tx.get(SessionRow, app.session_id), app))
    return found


def _route(
    tx: Transaction, session: SessionRow, run: RunRow, cluster_id: str, its_apps: list[RouteApp]
) -> Route:
    reachable = None
    if run.live and run.started_at is not None and run.cluster_id == cluster_id:
        secret = None if run.spec.command else tx.context.keyring.app_secret(run.id)
        reachable = RouteRun(id=run.id, members=len(run.spec.members), app_secret=secret)
    return Route(
        session_id=session.id,
        name=session.name,
        owner_id=session.owner_id,
        state=session.state,
        message=session.message,
        warnings=list(session.warnings.values()),
        run=reachable,
        ended_run_id=None if run.live else run.id,
        apps=its_apps,
    )
