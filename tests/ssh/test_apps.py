"""Apps and their sharing, through a real `aliquot up`."""

import contextlib
import os
import socket
import sys
from pathlib import Path

import httpx2
import pexpect
import psutil
import pytest

from tests.gateway.rig import APP, _Loopback, free_ports
from tests.support.installation import GROUP
from tests.support.waiting import wait_until
from tests.support.world import refused


@pytest.fixture
def browser():
    with contextlib.ExitStack() as stack:

        def open_one(link=None):
            client = stack.enter_context(httpx2.Client(transport=_Loopback(), timeout=60))
            if link:
                assert client.get(link).status_code == 303
            return client

        yield open_one


@pytest.fixture
def serving(start):
    """A session whose web app is on a port other than `$PORT`."""

    def serve(client, **options):
        port = free_ports()
        session = start(client, command=["env", f"PORT={port}", *APP], **options)
        logs = client.sessions.streams(session).logs
        wait_until(lambda: b"Running on" in b"".join(logs()), "the app")
        return session, port

    return serve


def becomes(client, url, status):
    return wait_until(lambda: (got := client.get(url)).status_code == status and got, f"{status}")


@contextlib.contextmanager
def is_cut_by_the_end(client, url):
    with client.stream("GET", f"{url}/drip") as reply:
        parts = reply.iter_raw()
        assert next(parts) == b"first"
        yield
        with pytest.raises(httpx2.TransportError) as failure:
            next(parts)
    assert not isinstance(failure.value, httpx2.TimeoutException)


def test_a_port_has_a_private_origin_of_its_own(lab, ada, new_user, serving, browser):
    session, port = serving(ada)
    link = lab.shell_of(ada).run("open", session.name, "--port", port, "--print").stdout.strip()
    (app,) = ada.apps.list(session)

    assert (app.name, app.sharing) == (str(port), "private")
    assert link.startswith(app.url)
    assert not ada.sessions.streams(session).link().startswith(app.url)
    assert browser(link).get(f"{app.url}/x").json()["path"] == "/x"
    page = browser().get(app.url, headers={"Accept": "text/html"})
    assert page.status_code == 401
    assert f'href="{lab.url}/sessions/{session.id}?open=1&amp;app={port}"' in page.text
    with refused("not_found"):
        new_user().sessions.streams(session.id).link(port)
    with refused("forbidden"):
        lab.admin.sessions.streams(session.id).link(port)
    with ada.sessions.streams(session).tunnel(app=port) as tunnel:
        assert browser(tunnel.link()).get(f"{tunnel.url}/y").json()["path"] == "/y"


def test_a_group_opens_only_the_shared_app_and_is_cut_off_when_that_ends(
    lab, ada, new_user, serving, browser
):
    session, port = serving(ada)
    shell = lab.shell_of(ada)
    app = shell.json("app", "add", session.name, "demo", "--port", port, "--share", "group")
    url, colleague = app["url"], new_user()
    lab.admin.groups.create("default/others")
    assert new_user(group="default/others").apps.list() == []
    assert app["id"] in [it["id"] for it in lab.shell_of(colleague).json("app", "list")]

    link = lab.shell_of(colleague).json("open", session.id, "--app", "demo")["link"]
    visitor = browser(link)
    cookie = visitor.build_request("GET", url).headers["Cookie"]
    own_origin = ada.sessions.streams(session).link().partition("/_aliquot")[0]
    assert browser().get(own_origin, headers={"Cookie": cookie}).status_code == 401
    for other in ("vscode", port):
        with refused("not_found"):
            colleague.sessions.streams(session.id).link(other)

    with is_cut_by_the_end(visitor, url):
        shell.run("app", "share", session.name, "demo", "private")
    assert visitor.get(url).status_code == 403

    ada.apps.set(session, "demo", sharing="group")
    becomes(visitor, url, 200)
    lab.admin.groups.add_member("default/others", colleague.me().email)
    with is_cut_by_the_end(visitor, url):
        lab.admin.groups.remove_member(GROUP, colleague.me().email)

    with is_cut_by_the_end(browser(ada.sessions.streams(session).link("demo")), url):
        shell.run("app", "remove", session.name, "demo")
    actions = {entry.action for entry in lab.admin.audit.list(target=session.id)}
    assert {"session.set_app", "session.remove_app", "session.open"} <= actions


def test_an_app_is_public_only_while_policy_allows(lab, new_user, serving, browser):
    owner, stranger = new_user(), browser()
    email, (session, port) = owner.me().email, serving(owner, name="secret-project")
    assert "policy" in lab.shell_of(owner).refusal("app", "share", session.name, port, "public")

    lab.shell.run("policy", "set", email, "--public-apps", "yes")
    url = owner.apps.set(session, port, sharing="public").url
    becomes(stranger, url, 200)
    with is_cut_by_the_end(stranger, url):
        lab.admin.policies.unset(email, "public_apps")
    assert stranger.get(url).status_code == 401
    assert [(it.sharing, it.clamped_from) for it in owner.apps.list(session)] == [
        ("group", "public")
    ]

    lab.admin.policies.set(email, public_apps=True)
    becomes(stranger, f"{url}/release", 200)  # or the app would wait to finish its reply
    owner.sessions.wait(owner.sessions.pause(session), "paused")
    assert "secret-project" not in becomes(stranger, url, 503).text
    lab.admin.users.update(email, disabled=True)
    becomes(stranger, url, 403)


def test_a_port_that_the_session_does_not_own_is_not_served(ada, new_user, serving, start, browser):
    _, neighbours_port = serving(new_user())
    session, own_port = serving(ada)

    def answer(port):
        link = ada.sessions.streams(session).link(port)
        return browser(link).get(link.partition("/_aliquot")[0], headers={"Connection": "close"})

    assert answer(own_port).status_code == 200
    assert "Nothing in the session listens" in answer(neighbours_port).text
    with socket.create_server(("127.0.0.1", free_ports())) as not_a_sessions:
        assert answer(not_a_sessions.getsockname()[1]).status_code == 503
        not_a_sessions.setblocking(False)
        with pytest.raises(BlockingIOError):
            not_a_sessions.accept()


def test_opening_a_paused_session_offers_to_resume_it(lab, ada, start, browser):
    session, shell = start(ada, command=APP), lab.shell_of(ada)
    link = ada.sessions.streams(session).link()
    tab, url = browser(link), link.partition("/_aliquot")[0]
    ada.sessions.wait(ada.sessions.pause(session), "paused")

    def page():
        return tab.get(url, headers={"Accept": "text/html"}).text

    wait_until(lambda: f'{lab.url}/sessions/{session.id}?open=1">Resume it' in page(), "the offer")
    assert "--resume" in shell.refusal("open", session.name)
    assert ada.sessions.get(session).state == "paused"

    with pexpect.spawn(shell.command[0], ["open", session.name], env=shell.env, timeout=90) as cli:
        cli.expect_exact("Resume it?")
        cli.sendline("y")
        cli.expect_exact("ticket=")
    becomes(tab, url, 200)


# TensorBoard's command line, in front of a file server.
TENSORBOARD = f"""#!{sys.executable}
import argparse, http.server, os
parser = argparse.ArgumentParser()
for flag in ("--logdir", "--host", "--port", "--reload_interval"):
    parser.add_argument(flag, required=True)
flags = parser.parse_args()
os.chdir(flags.logdir)
open("pid", "w").write(str(os.getpid()))
address = (flags.host, int(flags.port))
http.server.ThreadingHTTPServer(address, http.server.SimpleHTTPRequestHandler).serve_forever()
"""


def test_a_program_is_started_on_demand_once_and_ends_with_the_session(
    ada, start, browser, tmp_path
):
    for name in ("bin", "first", "second"):
        (tmp_path / name).mkdir()
    for name in ("python3", "sh"):
        (tmp_path / "bin" / name).symlink_to(sys.executable if name != "sh" else "/bin/sh")
    session = start(ada, command=["/bin/sleep", "600"], env={"PATH": str(tmp_path / "bin")})
    streams = ada.sessions.streams(session)
    url = ada.apps.set(session, "tensorboard", folder=str(tmp_path / "first")).url
    tab, program = browser(streams.link("tensorboard")), tmp_path / "bin" / "tensorboard"

    assert "pip install tensorboard" in tab.get(url).text
    link = streams.link("vscode")
    assert "has no code-server" in browser(link).get(link.partition("/_aliquot")[0]).text
    program.write_text("#!/bin/sh\necho '<b>no luck</b>' >&2")
    program.chmod(0o755)
    assert "&lt;b&gt;no luck" in tab.get(url, headers={"Accept": "text/html"}).text

    program.write_text(TENSORBOARD)
    first = psutil.Process(int(tab.get(f"{url}/pid").text))
    assert int(tab.get(f"{url}/pid").text) == first.pid
    first.kill()
    wait_until(lambda: not first.is_running(), "it to end")
    second = psutil.Process(int(tab.get(f"{url}/pid").text))

    ada.apps.set(session, "tensorboard", folder=str(tmp_path / "second"))
    wait_until(lambda: tab.get(url) and (tmp_path / "second" / "pid").exists(), "the new folder")
    third = psutil.Process(int(tab.get(f"{url}/pid").text))
    assert not second.is_running()

    state = Path(os.readlink(f"/proc/{third.pid}/fd/1")).parent  # noqa: PTH115
    ada.sessions.wait(ada.sessions.stop(session), "terminated")
    assert not third.is_running()
    assert not state.exists()
