import json
import re
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from aliquot.gateway.keystrokes import MessagePeeker, is_forwarded_input, is_jupyter_input
from aliquot.model.routing import RouteApp
from tests.support.waiting import wait_until


def test_input_and_uploads_are_activity_and_polling_is_not(rig, tmp_path):
    polled, typed, copied = rig.start_app(), rig.start("sleep", "60"), rig.start("sleep", "60")
    browser = rig.browser(polled)
    browser.get("/api/status")
    browser.post("/api/poll", json={})
    rig.streams(polled).exec(["true"])
    rig.output_of(polled)

    rig.streams(typed).exec(["grep", "-q", "x"], stdin=b"x")
    rig.streams(copied).upload(tmp_path)
    wait_until(lambda: rig.typed_in(typed) and rig.typed_in(copied), timeout=5)
    assert not rig.typed_in(polled)

    browser.post("/upload", files={"file": b"data"})
    wait_until(lambda: rig.typed_in(polled), timeout=5)


def test_strangers_do_not_keep_a_public_apps_session_awake(rig):
    run, marker = rig.start_app(), rig.start("sleep", "60")
    port = int(re.search(rb":(\d+)", rig.output_of(run))[1])
    origin = f"http://app-111111111111.localhost:{rig.port}"
    app = RouteApp(
        id="app-111111111111", name="a", kind="port", port=port, origin=origin, public=True
    )
    rig.route(run, apps=[app])

    rig.browser(run, signed_in=False, origin=origin).put("/form").raise_for_status()
    rig.streams(marker).exec(["grep", "-q", "x"], stdin=b"x")
    wait_until(lambda: rig.typed_in(marker))
    assert not rig.typed_in(run)

    rig.browser(run, origin=origin, app_id=app.id).put("/form").raise_for_status()
    wait_until(lambda: rig.typed_in(run))


def test_a_flood_of_input_is_reported_in_a_few_calls(rig):
    run = rig.start("sleep", "60")
    rig.streams(run).exec(["sh", "-c", "cat >/dev/null"], stdin=bytes(200 * 65536))
    wait_until(lambda: rig.typed_in(run), timeout=5)
    assert sum(run.id in batch for batch in rig.server.uses) < 10


def kernel_message(kind, **content):
    return json.dumps({"content": content, "header": {"msg_type": kind}}).encode()[:2048]


@pytest.mark.parametrize(
    ("message", "counts"),
    [
        (b'["stdin","l"]', True),
        (b'["set_size",24,80]', False),
        (kernel_message("execute_request", code="1", silent=False), True),
        (kernel_message("execute_request", code="1" * 9000), True),
        (kernel_message("input_reply", value="yes"), True),
        (kernel_message("execute_request", code="_variables()", silent=True), False),
        (kernel_message("kernel_info_request"), False),
    ],
    ids=range(7),
)
def test_what_a_person_sends_to_jupyter_is_told_from_what_a_tab_sends(message, counts):
    assert is_jupyter_input(message) == counts


def test_on_a_forwarded_port_keep_alives_and_polling_are_not_typing():
    assert is_forwarded_input(b"POST /api HTTP/1.1\r\n" + bytes(200))
    assert not is_forwarded_input(b"GET /api HTTP/1.1\r\n" + bytes(200))
    assert not is_forwarded_input(bytes(13))


def frame(opcode, payload, mask=b"\x01\x82\x33\xf4"):
    size = len(payload)
    if size < 126:
        length = bytes([0x80 | size])
    else:
        length = struct.pack(">BH", 0xFE, size) if size < 65536 else struct.pack(">BQ", 0xFF, size)
    masked = bytes(byte ^ mask[index % 4] for index, byte in enumerate(payload))
    return bytes([0x80 | opcode]) + length + mask + masked


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(
        st.tuples(st.sampled_from([0, 1, 2, 9]), st.sampled_from([0, 1, 125, 126, 3000, 65536])),
        max_size=5,
    ),
    st.sampled_from([1, 3, 7, 130, 2049, 10**6]),
)
def test_each_message_is_seen_once_however_the_stream_is_cut(shapes, step):
    frames = [(opcode, (b"abcdefg" * 9400)[:size]) for opcode, size in shapes]
    stream, seen = b"".join(frame(*each) for each in frames), []
    peeker = MessagePeeker(seen.append)
    for start in range(0, len(stream), step):
        peeker.feed(stream[start : start + step])
    assert seen == [payload[:2048] for opcode, payload in frames if opcode in (1, 2)]
