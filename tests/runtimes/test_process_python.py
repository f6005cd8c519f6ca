"""A session's Python, and JupyterLab on top of it."""

import importlib.util
import json
import zipfile

import aiohttp
import psutil
import pytest

from aliquot.runtimes.interface import Member
from tests.support.runs import mount_of

PIP_OFFLINE = {"PIP_NO_INDEX": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}


@pytest.fixture
async def mounts(process):
    return [mount_of(await process.volume())]


def a_wheel(folder, name):
    wheel = folder / f"{name}-99-py3-none-any.whl"
    info = f"{name}-99.dist-info"
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(f"{name}.py", "def main(): print('from', __name__)\n")
        archive.writestr(f"{info}/METADATA", f"Metadata-Version: 2.1\nName: {name}\nVersion: 99\n")
        archive.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\nRoot-Is-Purelib: true\n")
        archive.writestr(f"{info}/entry_points.txt", f"[console_scripts]\n{name} = {name}:main\n")
        archive.writestr(f"{info}/RECORD", "")
    return wheel


async def test_what_pip_installs_stays_in_that_home(process, mounts, tmp_path):
    one, two = a_wheel(tmp_path, "aq_one"), a_wheel(tmp_path, "aq_two")
    script = f"bash -lc 'pip install {one}' && python3 -m pip install --user {two}"
    await process.job(script, mounts=mounts, env=PIP_OFFLINE)
    output = await process.job("aq_one; aq_two; python -c 'import aq_one, aq_two'", mounts=mounts)
    assert output == "from aq_one\nfrom aq_two\n"
    await process.job("! python -c 'import aq_one'")
    assert importlib.util.find_spec("aq_one") is None


async def test_a_users_version_of_a_package_wins_and_leaves_ours_alone(process, mounts, tmp_path):
    ours = importlib.util.find_spec("six").origin
    script = f"pip install -q {a_wheel(tmp_path, 'six')}; python -c 'import six; six.main()'"
    assert (await process.job(script, mounts=mounts, env=PIP_OFFLINE)).endswith("from six\n")
    assert importlib.util.find_spec("six").origin == ours


async def test_a_damaged_environment_is_mended_at_the_next_start(process, mounts):
    await process.job('rm "$VIRTUAL_ENV"/bin/python*; : > "$VIRTUAL_ENV/pyvenv.cfg"', mounts=mounts)
    check = "import os, sys, psutil; assert sys.prefix.startswith(os.environ['HOME'])"
    await process.job(f'python -c "{check}"', mounts=mounts)


async def run_cell(kernel, code):
    header = {"msg_id": "cell", "msg_type": "execute_request", "version": "5.3", "session": "s"}
    request = {"header": header, "parent_header": {}, "metadata": {}, "channel": "shell"}
    await kernel.send_json({**request, "content": {"code": code, "silent": False}})
    output = ""
    async for frame in kernel:
        message = json.loads(frame.data)
        content = message["content"]
        if message["parent_header"].get("msg_id") == "cell":
            output += content.get("text", "") + content.get("evalue", "")
            if content.get("execution_state") == "idle":
                break
    return output


async def test_a_notebook_answers_to_its_token_under_any_host_and_installs_at_home(
    process, mounts, tmp_path
):
    await process.job("echo 'raise SystemExit' > jupyterlab.py", mounts=mounts)
    spec = await process.start(mounts=mounts, env=PIP_OFFLINE)
    await process.running(spec)
    _, writer = await process.access.dial(Member(spec.id))
    address, port = writer.get_extra_info("peername")
    writer.close()
    token = {"Authorization": f"token {spec.app_secret}", "Host": "lab.example.org:8443"}

    async with aiohttp.ClientSession(f"http://{address}:{port}") as http:
        assert (await http.get("/api/contents")).status == 403
        page = await (await http.get("/lab", headers=token)).text()
        assert '"news": {"disabled": true}' in page
        news = "/lab/api/settings/@jupyterlab/apputils-extension:notification"
        schema = (await (await http.get(news, headers=token)).json())["schema"]
        assert schema["properties"]["fetchNews"]["default"] == "false"
        kernel_id = (await (await http.post("/api/kernels", headers=token)).json())["id"]
        async with http.ws_connect(f"/api/kernels/{kernel_id}/channels", headers=token) as kernel:
            cell = f"%pip install -q {a_wheel(tmp_path, 'aq_cell')}\nimport aq_cell; aq_cell.main()"
            assert "from aq_cell" in await run_cell(kernel, cell)
        name = (await (await http.post("/api/terminals", headers=token)).json())["name"]
        async with http.ws_connect(f"/terminals/websocket/{name}", headers=token) as terminal:
            await terminal.send_json(["stdin", "aq_cell; echo $((6 * 7))done\n"])
            shown = ""
            while "42done" not in shown:
                shown += str((await terminal.receive_json())[1])
            assert "from aq_cell" in shown

    assert importlib.util.find_spec("aq_cell") is None
    command_lines = [each.info["cmdline"] for each in psutil.process_iter(["cmdline"])]
    assert spec.app_secret not in str(command_lines)
    assert (await process.stop(spec)).cause == "stopped"
    assert spec.app_secret not in await process.log(spec)
    assert await process.job("aq_cell", mounts=mounts) == "from aq_cell\n"


async def test_a_notebook_that_exits_before_it_is_ready_fails_with_its_last_words(process, mounts):
    config = 'import os; print("bad settings", flush=True); os._exit(2)'
    script = f"mkdir .jupyter; echo '{config}' > .jupyter/jupyter_server_config.py"
    await process.job(script, mounts=mounts)
    report = await process.ended(await process.start(mounts=mounts))
    assert (report.cause, report.running_ms) == ("start_failed", 0)
    assert report.message == "It exited with code 2 before it was ready: bad settings"
