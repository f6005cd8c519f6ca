"""What the gateway allows those who have shown no ticket."""

import contextlib
import resource
import socket

import httpx2

from aliquot.gateway.app import MAX_HEADER_BYTES
from aliquot.model.streams import HEALTH_PATH
from tests.support.waiting import wait_until


def test_one_address_cannot_take_every_descriptor(own_rig):
    rig = own_rig.start_gateway()
    resource.prlimit(rig.process.pid, resource.RLIMIT_NOFILE, (100, 100))
    with contextlib.ExitStack() as stack:
        for number in range(120):
            last = stack.enter_context(socket.create_connection(("127.0.0.1", rig.port), 20))
            assert number < 50 or b"This address has 50 connections open" in last.recv(1000)
        with httpx2.Client(transport=httpx2.HTTPTransport(local_address="127.0.0.2")) as another:
            assert another.get(rig.url + HEALTH_PATH).is_success

    def is_let_in():
        with contextlib.suppress(httpx2.TransportError):
            return rig.is_healthy()

    wait_until(is_let_in, "the connections to be forgotten")


def test_a_header_has_a_limit(rig):
    def status(size):
        return httpx2.get(rig.url + HEALTH_PATH, headers={"Cookie": "x" * size}).status_code

    assert (status(MAX_HEADER_BYTES - 100), status(MAX_HEADER_BYTES + 100)) == (200, 400)
