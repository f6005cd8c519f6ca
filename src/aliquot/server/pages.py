"""The few addresses outside the API: probes, and what a joining cluster fetches."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse
from sqlalchemy import select

from aliquot.model.errors import NotFoundError, UnavailableError
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import node_kinds
from aliquot.server.fleet.joining import CHART_PATH, packed_chart
from aliquot.server.fleet.tables import ClusterRow, ContactRow
from aliquot.server.web.routing import read

router = APIRouter(include_in_schema=False, default_response_class=PlainTextResponse)


@router.get("/healthz")
async def is_alive(request: Request) -> str:
    await read(request.app.state.database, lambda tx: tx.head)
    return "ok\n"


@router.get("/readyz")
async def can_start_sessions(request: Request) -> str:
    database = request.app.state.database
    if await read(database, lambda tx: _has_a_working_cluster(tx, database.opened_at)):
        return "ok\n"
    raise UnavailableError("No cluster with a node and a gateway has reported yet.", "not_ready")


@router.get("/ca.pem")
def get_certificate_authority(request: Request) -> Response:
    if (file := request.app.state.database.context.settings.tls_ca) is None:
        raise NotFoundError("This server has no CA of its own.")
    return Response(file.read_bytes(), media_type="application/x-pem-file")


@router.get(CHART_PATH)
def get_cluster_chart() -> Response:
    return Response(packed_chart(), media_type="application/gzip")


def _has_a_working_cluster(tx: Transaction, since: int) -> bool:
    """Rows that an earlier start left behind say nothing of what works now."""
    in_touch = (
        select(ClusterRow.id)
        .join(ContactRow)
        .where(ClusterRow.reachable, ClusterRow.gateway.is_not(None))
        .where(ContactRow.seen_at >= since, ClusterRow.gateway_seen_at >= since)
    )
    return not {kind.cluster_id for kind in node_kinds(tx)}.isdisjoint(tx.db.scalars(in_touch))
