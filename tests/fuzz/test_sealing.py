"""The fuzzers make up addresses, so the server that they drive must be unable to call any."""

import socketserver
import threading

import pytest

from aliquot.model.clock import HOUR
from tests.fuzz.sealing import sealed
from tests.support.world import World


@pytest.fixture
def listener():
    """Hangs up on every caller, and counts them."""

    class Counting(socketserver.TCPServer):
        calls = 0

        def verify_request(self, *_):
            self.calls += 1
            return False

    with Counting(("127.0.0.1", 0), socketserver.BaseRequestHandler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


@pytest.mark.parametrize("way", ["provider", "webhook", "mail", "prometheus"])
def test_a_sealed_server_does_not_reach_what_it_otherwise_would(way, listener, tmp_path):
    host, port = listener.server_address
    url = f"http://{host}:{port}"
    with World(tmp_path, nodes=[], prometheus_url=url) as world:
        world.admin.providers.create("sso", issuer=url, client_id="c", organization="default")
        world.api("PUT", "/webhook-networks", json={"allowed": [f"{host}/32"]})
        world.api("PUT", "/mail", json={"host": host, "port": port, "sender": "a@a.invalid"})
        world.admin.webhooks.create("hook", url)
        method, path, body = {
            "provider": ("GET", "/providers/sso/check", None),
            "webhook": ("POST", "/webhooks/hook/test", None),
            "mail": ("POST", "/mail/test", {}),
            "prometheus": ("POST", "/metrics/promql", {"query": "up"}),
        }[way]

        def call():
            world.api(method, path, json=body)
            world.now += HOUR
            world.server.courier.step(world.now)
            world.server.courier.wait()

        with sealed(tmp_path):
            call()
        assert listener.calls == 0
        call()
        assert listener.calls > 0
