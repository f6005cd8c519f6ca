"""What every runtime promises the gateway."""

import asyncio
import random

import pytest

from aliquot.model.errors import NotFoundError, UnavailableError
from aliquot.runtimes.interface import Member, TerminalSize
from tests.support.runs import a_run
from tests.support.runtimes import read_all, read_until

ECHO_SERVER = """
import os, socket
server = socket.create_server(("0.0.0.0", int(os.environ["PORT"])))
print("ready", os.environ["PORT"])
while True:
    with server.accept()[0] as caller:
        caller.sendall(caller.recv(100).upper())
"""


async def test_a_command_has_the_members_environment_and_its_own_streams(harness):
    spec = await harness.sleeper(env={"ONE": "1"})
    script = '[ "$PWD" = "$HOME" ] && echo $ONE$TWO; echo oops >&2; exit 9'
    assert await harness.execute(spec, "sh", "-c", script, env={"TWO": "2"}) == (
        9,
        b"12\n",
        b"oops\n",
    )


async def test_binary_data_passes_through_a_command_whole(harness):
    data = random.Random(1).randbytes(5_000_000)
    assert await harness.execute(await harness.sleeper(), "cat", stdin=data) == (0, data, b"")


async def test_input_that_a_command_never_reads_blocks_nobody(harness):
    code, _, _ = await harness.execute(await harness.sleeper(), "true", stdin=bytes(1_000_000))
    assert code == 0


async def test_a_missing_program_exits_with_127_and_is_named(harness):
    code, output, errors = await harness.execute(await harness.sleeper(), "no-such-program")
    assert code == 127
    assert b"no-such-program" in output + errors


async def test_a_command_ends_although_it_leaves_something_in_the_background(harness):
    result = await harness.execute(await harness.sleeper(), "sh", "-c", "sleep 600 & echo done")
    assert result == (0, b"done\n", b"")


async def test_a_terminal_has_a_size_and_takes_ctrl_c(harness):
    spec = await harness.sleeper()
    # Input may overtake a resize on its way into a container.
    resized = 'while [ "$(stty size)" = "24 80" ]; do sleep 0.05; done'
    script = f"stty size; read line; {resized}; stty size; exec sleep 600"
    command = await harness.access.exec(
        Member(spec.id), ["sh", "-c", script], terminal=TerminalSize(24, 80)
    )
    await read_until(command.read_output, b"24 80")
    await command.resize(TerminalSize(50, 132))
    await command.write(b"\n")
    await read_until(command.read_output, b"50 132")
    await command.write(b"\x03")
    assert await command.wait() == 130
    assert await command.read_errors() == b""
    await command.close()


async def test_an_open_shell_ends_with_the_member_and_does_not_hold_up_the_stop(harness):
    spec = await harness.sleeper(grace_ms=600_000)
    shell = await harness.access.exec(Member(spec.id), ["sh", "-i"], terminal=TerminalSize(24, 80))
    await shell.write(b"echo $((6 * 7))\n")
    await read_until(shell.read_output, b"42")
    await harness.stop(spec)
    await read_all(shell.read_output)
    assert await shell.wait() > 128
    await shell.close()


async def test_closing_a_command_hangs_up_on_it(harness):
    spec = await harness.sleeper()
    command = await harness.access.exec(Member(spec.id), ["sh", "-c", "echo $$; exec sleep 600"])
    pid = int(await command.read_output())
    await command.close()
    code, _, _ = await harness.execute(spec, "sh", "-c", f"while kill -0 {pid}; do sleep .05; done")
    assert code == 0


async def test_a_member_that_is_not_running_is_unavailable(harness):
    ended = await harness.start("true")
    await harness.ended(ended)
    for member in (Member(ended.id), Member(a_run().id)):
        with pytest.raises(UnavailableError):
            await harness.access.exec(member, ["true"])
        with pytest.raises(UnavailableError):
            await harness.access.dial(member)


async def test_the_app_is_reached_by_default_and_by_its_port(harness):
    spec = await harness.start("python3", "-c", ECHO_SERVER)
    await harness.printed(spec, "\n")
    for port in (None, int((await harness.log(spec)).split()[1])):
        reader, writer = await harness.access.dial(Member(spec.id), port)
        writer.write(b"hello")
        assert await reader.read() == b"HELLO"
        writer.close()


async def test_an_app_that_does_not_listen_is_unavailable(harness):
    with pytest.raises(UnavailableError):
        await harness.access.dial(Member((await harness.sleeper()).id))


async def test_following_a_log_waits_for_the_run_and_ends_with_it(harness):
    spec = a_run("sh", "-c", "echo one; sleep 0.2; printf two", members=[harness.member()])
    following = asyncio.ensure_future(harness.log(spec, follow=True))
    with pytest.raises(NotFoundError):
        await harness.log(spec)
    await harness.runtime.start(spec)
    assert await following == "one\ntwo"
    assert await harness.log(spec, offset=4) == "two"
    assert await harness.log(spec, offset=10**30) == ""


async def test_following_a_run_that_is_stopped_before_it_begins_ends(harness):
    spec = a_run("true")
    await harness.runtime.stop(spec.id)
    assert await harness.log(spec, follow=True) == ""


async def test_a_long_log_keeps_its_beginning_and_its_end(harness):
    script = "print('first'); [print('x' * 999_999) for _ in range(40)]; print('last')"
    spec = await harness.start("python3", "-c", script)
    await harness.ended(spec)
    chunks = [chunk async for chunk in harness.access.logs(Member(spec.id))]
    assert chunks[0][1].startswith(b"first\n")
    assert chunks[-1][1].endswith(b"last\n")
    assert chunks[-1][0] + len(chunks[-1][1]) == 40_000_011
    assert sum(len(data) for _, data in chunks) < 20_000_000
