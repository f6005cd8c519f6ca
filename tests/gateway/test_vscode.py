"""Real code-server and real Chromium, with the gateway between them."""

import json
import shutil
import stat
from pathlib import Path

import psutil
import pytest

from aliquot.model.routing import RouteApp
from tests.support.console import CHROMIUM, PATIENCE_MS, launch_chromium
from tests.support.waiting import wait_until

pytestmark = pytest.mark.skipif(
    not (CHROMIUM and shutil.which("code-server")), reason="needs chromium and code-server on PATH"
)

SETTINGS = """{"security.workspace.trust.enabled": false, "workbench.startupEditor": "none",
"chat.disableAIFeatures": true, "files.autoSave": "off"}"""


def test_vscode_opens_is_closed_to_local_users_and_only_typing_in_it_is_activity(rig, tmp_path):
    (tmp_path / "project").mkdir()
    note = tmp_path / "project" / "note.txt"
    note.write_text("before")
    settings = tmp_path / "code-server" / "User" / "settings.json"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS)
    run = rig.start("sleep", "600", env={"XDG_DATA_HOME": str(tmp_path)})
    marker = rig.start("sleep", "600")
    origin = f"http://app-000000000000.localhost:{rig.port}"
    app = RouteApp(id="app-000000000000", name="vscode", kind="vscode", origin=origin)
    rig.route(run, apps=[app.model_copy(update={"folder": str(note.parent)})])

    def was_typed_in():
        """Since the last call. Use is reported in order, so the marker comes after it."""
        rig.streams(marker).exec(["grep", "-q", "x"], stdin=b"x")
        wait_until(lambda: rig.typed_in(marker))
        typed = rig.typed_in(run)
        rig.server.uses.clear()
        return typed

    with launch_chromium() as chromium:
        page = chromium.new_page()
        page.set_default_timeout(2 * PATIENCE_MS)
        sent = []
        page.on("websocket", lambda socket: socket.on("framesent", lambda it: sent.append(it)))
        page.goto(rig.link(run, origin=origin, app_id=app.id))
        page.get_by_role("treeitem", name="note.txt").click()
        page.locator(".view-line", has_text="before").wait_for()
        # An open tab keeps talking.
        heard = len(sent)
        while len(sent) < heard + 3:
            page.wait_for_timeout(100)
        assert not was_typed_in()

        page.locator(".view-line", has_text="before").click()
        page.keyboard.type(" and after")
        page.keyboard.press("Control+s")
        wait_until(lambda: note.read_text() == "before and after", "the file to be saved")
        wait_until(lambda: rig.typed_in(run), "the edit to count")

        page.keyboard.press("Control+`")
        page.locator(".xterm-screen").click()
        was_typed_in()
        page.keyboard.type("touch made-in-the-terminal\n")
        wait_until(note.with_name("made-in-the-terminal").exists, "the command")
        assert was_typed_in()

    state = Path("/tmp", f"aliquot-{run.id}-{app.id}")
    assert stat.S_IMODE(state.stat().st_mode) == 0o700
    keeper = psutil.Process(json.loads((state / "running").read_text())["keeper"])
    sockets = [it for each in keeper.children(recursive=True) for it in _sockets_of(each)]
    assert str(state / "socket") in [it.laddr for it in sockets]
    assert not [it for it in sockets if it.status == "LISTEN"]  # only ports have that status


def _sockets_of(process):
    try:
        return process.net_connections("all")
    except psutil.NoSuchProcess:
        return []
