"""What the server plugs in."""

from aliquot.server.serving import routes, sync
from aliquot.server.serving.endpoints import refuse_deleting_used_cluster
from aliquot.server.serving.figures import SOURCE
from aliquot.server.serving.replicas import follow_session
from aliquot.server.serving.sync import endpoint_routes
from aliquot.server.serving.tending import tend_all

__all__ = [
    "ROUTERS",
    "SOURCE",
    "endpoint_routes",
    "follow_session",
    "refuse_deleting_used_cluster",
    "tend_all",
]

ROUTERS = (sync.router, routes.router)
