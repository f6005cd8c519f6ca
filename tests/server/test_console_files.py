"""How the server hands out the built console."""

import pytest

from aliquot.server.console import files
from aliquot.server.console.policy import policy_for
from tests.support.world import World

PAGE = "<!doctype html><title>Aliquot</title>"
SCRIPT = "console.log(1);" * 100


@pytest.fixture
def built(tmp_path, monkeypatch):
    folder = tmp_path / "static"
    (folder / "assets").mkdir(parents=True)
    (folder / "index.html").write_text(PAGE)
    (folder / "assets" / "index-abc.js").write_text(SCRIPT)
    monkeypatch.setattr(files, "BUILT", folder)
    return folder


@pytest.fixture
def world(built, tmp_path):
    with World(tmp_path) as made:
        yield made


@pytest.mark.parametrize("path", ["/", "/sign-in", "/sessions/v1.2", "/index.html", "/apiary"])
def test_each_address_of_the_console_gets_its_page_with_the_policy(world, path):
    reply = world.request("GET", path, None)

    assert (reply.status_code, reply.text) == (200, PAGE)
    assert reply.headers["cache-control"] == "no-cache"
    for rule in ("default-src 'none';", "script-src 'self';", "frame-ancestors 'none';"):
        assert rule in reply.headers["content-security-policy"]


def test_an_asset_is_compressed_and_kept_for_ever(world):
    reply = world.request("GET", "/assets/index-abc.js", None)

    assert reply.text == SCRIPT
    assert reply.headers["content-encoding"] == "gzip"
    assert "immutable" in reply.headers["cache-control"]
    assert "javascript" in reply.headers["content-type"]


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("GET", "/api/v1/nothing"),
        ("GET", "/sync/nothing"),
        ("GET", "/assets/gone.js"),
        ("GET", "/assets/"),
        ("GET", "/assets/%2e%2e/index.html"),
        ("POST", "/sessions"),
    ],
)
def test_what_is_no_page_gets_a_problem(world, method, path):
    reply = world.request(method, path, None)

    assert (reply.status_code, reply.json()["code"]) == (404, "not_found")


def test_without_a_build_a_sign_in_link_says_what_to_do(world, built):
    (built / "index.html").unlink()

    assert "aliquot login 'LINK'" in world.request("GET", "/sign-in", None).text


@pytest.mark.parametrize(
    ("gateway", "sources"),
    [
        ("https://GPUs.test/path", " https://gpus.test wss://gpus.test"),
        ("http://localhost:8701", " http://localhost:8701 ws://localhost:8701"),
        ("http://[::1]:8701", " http://*:8701 ws://*:8701"),
        ("http://a; script-src *", ""),
        ("http://a:b", ""),
        ("ftp://gpus.test", ""),
    ],
)
def test_the_console_may_call_gateways_and_their_addresses_cannot_add_rules(gateway, sources):
    assert policy_for([gateway]).endswith(f"; connect-src 'self'{sources}")
