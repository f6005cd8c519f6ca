"""A session's apps: VS Code, TensorBoard and ports, and who may open each."""

from sqlalchemy import ColumnElement, and_, or_

from aliquot.model.api.apps import MAX_APPS, App, AppUpdate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import ConflictError, ForbiddenError, InvalidError, NotFoundError
from aliquot.model.ids import is_id
from aliquot.model.routing import RouteApp
from aliquot.server.db.changes import Kind
from aliquot.server.db.transaction import Transaction, cached
from aliquot.server.policies.resolution import rules_for
from aliquot.server.sessions.history import record, touch
from aliquot.server.sessions.lookup import find_own_session
from aliquot.server.sessions.origins import origin_of
from aliquot.server.sessions.tables import TERMINATED, AppRow, SessionRow
from aliquot.server.tenancy.tables import MembershipRow
from aliquot.server.tenancy.tree import label_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.counts import require_fewer

PRIVATE, GROUP, PUBLIC = "private", "group", "public"
_PROGRAMS = ("vscode", "tensorboard")


def set_app(tx: Transaction, session: SessionRow, name: str, asked: AppUpdate) -> AppRow:
    if session.state == TERMINATED:
        raise ConflictError(f"{session.name} has ended.", "not_running")
    own = tx.all(AppRow, AppRow.session_id == session.id)
    app = next((row for row in own if row.name == name), None)
    if app is None:
        require_fewer(len(own), MAX_APPS, "apps", session.name, "remove one first")
        app = tx.add(_new_app(tx, session, name, asked))
    _check(tx, session, app, asked)
    app.port = asked.port or app.port
    app.folder = app.folder if asked.folder is None else asked.folder or None
    app.sharing = asked.sharing or app.sharing
    tx.db.flush()
    touch(tx, session)
    record(tx, session, "set_app", app=name, kind=app.kind, port=app.port, sharing=app.sharing)
    return app


def check_new_app(tx: Transaction, session: SessionRow, name: str, asked: AppUpdate) -> None:
    _check(tx, session, _new_app(tx, session, name, asked), asked)


def remove_app(tx: Transaction, session: SessionRow, name: str) -> None:
    app = _named(tx, session.id, name)
    if app is None:
        raise NotFoundError(f"{session.name} has no app {name!r}.")
    tx.delete(app)
    touch(tx, session)
    record(tx, session, "remove_app", app=name)


def find_to_open(tx: Transaction, caller: Caller, ref: str, name: str) -> tuple[SessionRow, AppRow]:
    """An app that is shared with the caller, or their own, which is made if its name says how."""
    theirs = tx.find(SessionRow, ref) if is_id(ref, "ses") else None
    if theirs and theirs.owner_id != caller.user_id and theirs.group_id in caller.group_ids:
        app = _named(tx, theirs.id, name)
        if app and sharing_of(tx, theirs, app) != PRIVATE:
            # The gateway may not have heard that they have joined the group.
            tx.changed(Kind.SESSION, theirs.id, theirs.cluster_id)
            return theirs, app
    session = find_own_session(tx, caller, ref, to="open the private apps of")
    if app := _named(tx, session.id, name):
        return session, app
    if name in _PROGRAMS or name.isdigit():
        return session, set_app(tx, session, name, AppUpdate())
    raise NotFoundError(f"{session.name} has no app {name!r}: `aliquot app list` shows them.")


def visible_apps(caller: Caller) -> ColumnElement[bool]:
    """On apps joined with their sessions: the caller's own, and those shared with them."""
    shared = and_(AppRow.sharing != PRIVATE, SessionRow.group_id.in_(caller.group_ids))
    return or_(SessionRow.owner_id == caller.user_id, shared)


def sharing_of(tx: Transaction, session: SessionRow, app: AppRow) -> str:
    """A public app is left to its group for as long as policy forbids more."""
    return GROUP if app.sharing == PUBLIC and not _may_publish(tx, session) else app.sharing


def app_view(tx: Transaction, app: AppRow) -> App:
    session = tx.get(SessionRow, app.session_id)
    sharing = sharing_of(tx, session, app)
    return App(
        id=app.id,
        name=app.name,
        kind=app.kind,
        port=app.port,
        folder=app.folder,
        sharing=sharing,
        clamped_from=None if sharing == app.sharing else app.sharing,
        url=origin_of(tx, session, app),
        session_id=session.id,
        session_name=session.name,
        session_state=session.state,
        owner=label_of(tx, session.owner_id),
        group=label_of(tx, session.group_id),
        created_at=to_datetime(app.created_at),
    )


def route_of(tx: Transaction, session: SessionRow, app: AppRow) -> RouteApp:
    sharing = sharing_of(tx, session, app)
    return RouteApp(
        id=app.id,
        name=app.name,
        kind=app.kind,
        port=app.port,
        folder=app.folder,
        origin=origin_of(tx, session, app),
        public=sharing == PUBLIC,
        shared_with=frozenset() if sharing == PRIVATE else _members_of(tx, session.group_id),
    )


def _new_app(tx: Transaction, session: SessionRow, name: str, asked: AppUpdate) -> AppRow:
    kind = name if name in _PROGRAMS else asked.kind or "port"
    port = asked.port
    if name.isdigit():
        kind, port = "port", port or int(name)
    if kind == "port" and not (port and port < 2**16):
        raise InvalidError(f"The app {name} needs a port, from 1 to 65535.")
    return AppRow(
        id=tx.new_id("app"),
        session_id=session.id,
        name=name,
        kind=kind,
        port=port,
        sharing=PRIVATE,
        created_at=tx.now,
    )


def _check(tx: Transaction, session: SessionRow, app: AppRow, asked: AppUpdate) -> None:
    if asked.kind not in (None, app.kind):
        raise ConflictError(f"The app {app.name} is of the kind {app.kind}: choose another name.")
    if asked.port and app.kind != "port":
        raise InvalidError(f"{app.kind} chooses its own port.")
    if asked.folder and app.kind == "port":
        raise InvalidError("Only VS Code and TensorBoard take a folder.")
    if asked.sharing:
        _check_sharing(tx, session, app, asked.sharing)


def _check_sharing(tx: Transaction, session: SessionRow, app: AppRow, sharing: str) -> None:
    if app.kind == "vscode" and sharing != PRIVATE:
        raise InvalidError("VS Code cannot be shared: it gives a shell in your session.")
    if sharing == PUBLIC and not _may_publish(tx, session):
        raise ForbiddenError(
            "Your policy does not allow public apps: share it with your group, or ask an admin "
            "for `policy set --public-apps yes`.",
            "public_apps_forbidden",
        )


def _may_publish(tx: Transaction, session: SessionRow) -> bool:
    return bool(rules_for(tx, session.owner_id, session.group_id).fields["public_apps"].value)


def _named(tx: Transaction, session_id: str, name: str) -> AppRow | None:
    return tx.first(AppRow, AppRow.session_id == session_id, AppRow.name == name)


@cached
def _members_of(tx: Transaction, group_id: str) -> frozenset[str]:
    rows = tx.copies_with(MembershipRow, group_id=group_id)
    return frozenset(row.user_id for row in rows)
