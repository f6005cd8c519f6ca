"""A session through which to reach a volume's files."""

from aliquot.model.api.common import Ref
from aliquot.model.api.sessions import Browsing, SessionCreate
from aliquot.model.errors import ForbiddenError
from aliquot.server.db.transaction import Transaction
from aliquot.server.sessions import submission
from aliquot.server.sessions.tables import BROWSE, QUEUED, RUNNING, UNFINISHED, RunRow, SessionRow
from aliquot.server.sessions.views import session_view
from aliquot.server.storage.routes import find_volume
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import volumes_of
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("storage")

_WAIT = ["sh", "-c", "trap 'exit 0' TERM; while :; do sleep 3600 & wait; done"]
_CPU_MILLI = 250
_MEMORY_MIB = 256


@router.post("/volumes/{volume}/browse", Permission.USE)
def browse_volume(tx: Transaction, caller: Caller, volume: Ref) -> Browsing:
    """One of the caller's sessions that mounts it. If none does, a free one is queued.

    That one has the kind `browse`, and ends when it has not been used for ten minutes.
    """
    row = find_volume(tx, caller, volume)
    if all(other.id != row.id for other in volumes_of(tx, caller.user_id)):
        raise ForbiddenError(f"Only its owner, and a group that shares it, can browse {row.name}.")
    session = session_mounting(tx, caller, row) or start_browsing(tx, caller, row)
    return Browsing(session=session_view(tx, session), path="~" if row.is_home else f"~/{row.name}")


def session_mounting(tx: Transaction, caller: Caller, volume: VolumeRow) -> SessionRow | None:
    sessions = tx.all(
        SessionRow,
        SessionRow.state.in_(UNFINISHED),
        SessionRow.owner_id == caller.user_id,
        SessionRow.want == RUNNING,
    )
    runs = tx.load(RunRow, [session.run_id for session in sessions if session.run_id])
    # A job may finish in the middle of an upload, so it is the last choice of those that run.
    for session in sorted(sessions, key=lambda s: (s.state != RUNNING, s.kind == "job", s.serial)):
        run = runs.get(session.run_id or "")
        if run and run.live and not run.stopping:
            # Another's session may be long in starting, as when it pulls a large image.
            is_near = session.state == RUNNING or session.kind == BROWSE
            if is_near and any(mount.volume_id == volume.id for mount in run.spec.mounts):
                if session.kind == BROWSE:
                    run.typed_at = tx.now
                return session
        elif session.kind == BROWSE and session.state == QUEUED:
            is_its_home = volume.is_home and session.needs.cluster_id == volume.cluster_id
            if is_its_home or volume.id in session.needs.volume_ids:
                return session
    return None


def start_browsing(
    tx: Transaction, caller: Caller, volume: VolumeRow, word: str = BROWSE
) -> SessionRow:
    asked = SessionCreate(
        command=_WAIT,
        gpus=0,
        cpu_milli=_CPU_MILLI,
        memory_mib=_MEMORY_MIB,
        volumes=[volume.id],
        cluster=volume.cluster_id,
    )
    session = submission.draft(tx, caller, asked)
    session.kind, session.name = BROWSE, f"{word}-{session.id[4:10]}"
    return submission.queue(tx, session)
