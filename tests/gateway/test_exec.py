import asyncio
import contextlib
import io
import os
import random
import subprocess
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import aiohttp
import psutil
import pytest

from aliquot.model.errors import InvalidError, NotFoundError, RateLimitedError, UnavailableError
from aliquot.model.streams import EXEC_PATH, SUBPROTOCOL, TICKET_SUBPROTOCOL
from tests.gateway.rig import MIB
from tests.support.waiting import eventually, wait_until


@pytest.fixture
def execute(rig, sleeper):
    def execute(script, **options):
        out, errors = io.BytesIO(), io.BytesIO()
        code = rig.streams(sleeper).exec(["sh", "-c", script], stdout=out, stderr=errors, **options)
        return code, out.getvalue(), errors.getvalue()

    return execute


@contextlib.asynccontextmanager
async def from_a_page(rig, ticket, query=""):
    async with (
        aiohttp.ClientSession() as http,
        http.ws_connect(
            rig.url + EXEC_PATH + query,
            protocols=[SUBPROTOCOL, TICKET_SUBPROTOCOL + ticket],
            origin="https://console.example",
        ) as socket,
    ):
        yield socket


def test_output_errors_and_exit_code_come_back_apart(execute):
    script = 'echo "$WORD"; echo trouble >&2; exit 7'
    assert execute(script, env={"WORD": "王芳"}) == (7, "王芳\n".encode(), b"trouble\n")


@pytest.mark.parametrize("limit", ["MAX_CONNECTIONS", "MAX_COMMANDS"])
def test_past_a_limit_a_command_is_refused_until_another_ends(own_rig, limit, monkeypatch):
    lowered = f"from aliquot.gateway import main, occupancy; occupancy.{limit} = 1; main.main()"
    popen = subprocess.Popen
    with monkeypatch.context() as patch:
        patch.setattr(subprocess, "Popen", lambda it, **how: popen([it[0], "-c", lowered], **how))
        rig = own_rig.start_gateway()
    run, screen, (keys, typing) = rig.start("sleep", "3600"), io.BytesIO(), os.pipe()

    def runs_another():
        with contextlib.suppress(RateLimitedError):
            return rig.streams(run).exec(["true"]) == 0

    with ThreadPoolExecutor(1) as pool, os.fdopen(keys, "rb", 0) as stdin:
        with os.fdopen(typing, "wb"):
            argv = ["sh", "-c", "echo in; cat"]
            first = pool.submit(rig.streams(run).exec, argv, stdin=stdin, stdout=screen)
            wait_until(screen.getvalue)
            assert not runs_another()
        assert first.result() == 0
    wait_until(runs_another)


def test_binary_input_comes_back_whole_and_its_end_is_passed_on(execute):
    data = random.Random(3).randbytes(20 * MIB)
    assert execute("cat", stdin=data) == (0, data, b"")


def test_a_command_that_ignores_its_input_still_gives_all_its_output(execute):
    with open("/dev/zero", "rb") as endless:  # noqa: PTH123
        assert execute("head -c 3000000 /dev/zero", stdin=endless) == (0, bytes(3_000_000), b"")


def test_a_signal_and_a_missing_program_have_the_shells_exit_codes(rig, sleeper, execute):
    assert execute("kill -9 $$")[0] == 137
    errors = io.BytesIO()
    assert rig.streams(sleeper).exec(["no-such-program"], stderr=errors) == 127
    assert b"no-such-program" in errors.getvalue()


def test_a_slow_reader_holds_the_command_back_instead_of_filling_the_gateway(rig, sleeper):
    class Slow(io.RawIOBase):
        total = 0

        def write(self, data):
            time.sleep(0 if self.total else 1)
            self.total += len(data)

    output = Slow()
    with rig.flat_memory():
        rig.streams(sleeper).exec(["head", "-c", str(100 * MIB), "/dev/zero"], stdout=output)
    assert output.total == 100 * MIB


def test_a_terminal_follows_the_window_and_takes_ctrl_c(rig, sleeper):
    size, screen = [80, 24], io.BytesIO()
    keys, keyboard = os.pipe()
    script = "trap 'stty size' WINCH; stty size; while :; do sleep 0.05; done"
    with os.fdopen(keys, "rb", 0) as stdin, ThreadPoolExecutor() as pool:
        command = rig.streams(sleeper).exec
        code = pool.submit(
            command, ["sh", "-c", script], stdin=stdin, stdout=screen, terminal=lambda: size
        )
        try:
            wait_until(lambda: b"24 80\r\n" in screen.getvalue(), timeout=20)
            size[:] = 132, 50
            wait_until(lambda: b"50 132\r\n" in screen.getvalue(), timeout=20)
        finally:
            os.write(keyboard, b"\x03")
        assert code.result() == 130
        os.close(keyboard)


async def test_a_page_of_another_origin_can_exec_and_leaving_ends_the_command(rig, sleeper):
    async with from_a_page(rig, rig.ticket(sleeper, "connect")) as socket:
        await socket.send_json({"argv": ["sh", "-c", "echo $$; exec sleep 100"]})
        assert await socket.receive_json() == {"type": "started"}
        pid = int((await socket.receive_bytes())[1:])
        assert psutil.pid_exists(pid)
    await eventually(lambda: not psutil.pid_exists(pid), timeout=20)


@pytest.mark.parametrize(
    ("purpose", "query", "first", "says"),
    [
        ("logs", "", '{"argv": ["true"]}', "ticket for `connect`"),
        ("connect", "", "not json", "not valid"),
        ("connect", "", '{"argv": []}', "argv"),
        ("connect", "", '{"argv": ["a\\u0000"]}', "NUL"),
        ("connect", "", '{"argv": ["env"], "env": {"CUDA_VISIBLE_DEVICES": "1"}}', "cannot be set"),
        ("connect", "?member=-1", '{"argv": ["true"]}', "whole number"),
    ],
)
async def test_a_bad_start_is_refused_with_its_cause(rig, sleeper, purpose, query, first, says):
    async with from_a_page(rig, rig.ticket(sleeper, purpose), query) as socket:
        await socket.send_str(first)
        assert says in (await socket.receive_json())["problem"]["detail"]


def test_the_sdk_refuses_what_cannot_run(rig, sleeper):
    for argv in ([], "ls -l", ["a\0"]):
        with pytest.raises(InvalidError):
            rig.streams(sleeper).exec(argv)
    with pytest.raises(NotFoundError, match="no member 1"):
        rig.streams(sleeper).exec(["true"], member=1)


async def test_the_sdk_works_in_a_notebook_which_has_a_loop_and_only_text_output(rig, sleeper):
    assert asyncio.get_running_loop()
    with contextlib.redirect_stdout(io.StringIO()) as cell:
        rig.streams(sleeper).exec(["echo", "José"])
    assert cell.getvalue() == "José\n"


def test_a_ticket_that_overtakes_its_route_waits_for_it(rig):
    run = rig.start("sleep", "60", route=False)
    late = threading.Timer(0.7, rig.route, [run])
    late.start()
    assert rig.streams(run).exec(["true"]) == 0
    late.join()


def test_a_gateway_that_is_not_there_is_named(own_rig, sleeper):
    with pytest.raises(UnavailableError, match=f"Cannot reach the gateway at {own_rig.url}:"):
        own_rig.streams(sleeper).exec(["true"])
