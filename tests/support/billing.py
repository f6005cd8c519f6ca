"""Setting up a seller, and moving a `World` to dates."""

import csv
import io
import socket
import threading
from contextlib import contextmanager
from datetime import datetime

import uvicorn

from aliquot.model.clock import from_datetime


def at(moment: str) -> int:
    return from_datetime(datetime.fromisoformat(moment))


def go_to(world, moment: str) -> None:
    world.advance(at(moment) - world.now)


def open_shop(world) -> None:
    """In March, `small` is 1 euro and 10 credits a day, and `large` thrice that."""
    admin = world.admin
    admin.plans.create("small", price=31, currency="EUR", credits=310)
    admin.plans.create("large", price=93, currency="EUR", credits=930)
    admin.packs.create("hundred", credits=100, price="12.34", currency="EUR")


def a_customer(world, organization="acme"):
    """The client of its admin."""
    return world.user("boss", f"{organization}/vision", role="organization_admin", credits=0)


def rows_of(content: bytes) -> list[dict[str, str]]:
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


@contextmanager
def listening(world):
    """The world's address on a real port, for a browser or the command line."""
    server = uvicorn.Server(uvicorn.Config(world.server.app, lifespan="off", log_config=None))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],))
        thread.start()
        try:
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            world.server.begin_shutdown()
            server.should_exit = True
            thread.join()
