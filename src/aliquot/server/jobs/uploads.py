"""Finding a place for a job's folder: in the home volume, where every try and index finds it."""

import re

from aliquot.model.api.jobs import Upload, UploadCreate
from aliquot.model.clock import to_datetime
from aliquot.model.errors import TooLargeError
from aliquot.model.quantities import MIB, format_size
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.tables import ClusterRow
from aliquot.server.sessions import browsing, submission
from aliquot.server.sessions.tables import BROWSE
from aliquot.server.sessions.terms import request_for
from aliquot.server.sessions.views import session_view
from aliquot.server.storage.tables import VolumeRow
from aliquot.server.storage.volumes import ensure_home
from aliquot.server.web.caller import Caller
from aliquot.server.web.permissions import Permission
from aliquot.server.web.routing import Router

router = Router("jobs")

UPLOADS = "job-uploads"

_CARRIER = "upload"


@router.post("/uploads", Permission.USE, status=201)
def create_upload(tx: Transaction, caller: Caller, body: UploadCreate) -> Upload:
    """Send the folder through the session's gateway, then submit the job to run there."""
    size_mib, most = -(-body.size_bytes // MIB), tx.context.settings.max_upload_mib
    if size_mib > most:
        raise TooLargeError(
            f"The folder holds {format_size(size_mib)}, and an upload at most {format_size(most)}."
        )
    draft = submission.draft(tx, caller, body.job.model_copy(update={"workdir": UPLOADS}))
    submission.require_free_name(tx, caller, body.job.name)
    cluster_id = min(request_for(tx, draft).shape.clusters or ())
    # A cached copy would not know how full it is.
    home = tx.get(VolumeRow, ensure_home(tx, caller.user_id, cluster_id).id)
    if size_mib > (free := max(0, home.size_mib - (home.used_mib or 0))):
        raise TooLargeError(
            f"The folder holds {format_size(size_mib)}, and your home has {format_size(free)} "
            f"free; earlier uploads are in ~/{UPLOADS}."
        )
    found = browsing.session_mounting(tx, caller, home)
    if found and found.kind == BROWSE and found.name.startswith(_CARRIER):
        found = None  # another upload's, which stops it when done
    session = found or browsing.start_browsing(tx, caller, home, _CARRIER)
    name = re.sub(r"[^\w.-]+", "-", body.name)[:40].strip("-.") or "folder"
    return Upload(
        session=session_view(tx, session),
        started_for_it=found is None,
        folder=f"{UPLOADS}/{name}-{to_datetime(tx.now):%Y%m%d-%H%M%S}-{draft.id[-4:]}",
        cluster=tx.peek(ClusterRow, cluster_id).name,
    )
