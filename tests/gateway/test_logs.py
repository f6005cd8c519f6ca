import re

import httpx2
import pytest

from aliquot.client import streams
from aliquot.model.errors import NotFoundError, UnavailableError
from aliquot.model.streams import LOG_FRAME, LOGS_PATH
from tests.support.runs import a_run
from tests.support.waiting import wait_until

IN_TWO_PARTS = ("sh", "-c", 'echo one; until [ -e "$GO" ]; do sleep 0.02; done; echo two')


def test_a_log_is_followed_to_its_end_and_outlives_the_run(rig, tmp_path):
    run = rig.start(*IN_TWO_PARTS, env={"GO": str(tmp_path / "go")})
    followed = rig.streams(run).logs(follow=True)
    assert next(followed) == b"one\n"
    assert rig.output_of(run) == b"one\n"
    (tmp_path / "go").touch()
    assert b"".join(followed) == b"two\n"
    rig.call(rig.runtime.forget(run.id))
    rig.route(run, "terminated")
    assert rig.output_of(run) == rig.output_of(run, follow=True) == b"one\ntwo\n"


def test_a_page_of_another_origin_can_read_a_log_from_an_offset(rig):
    run = rig.start("printf", r"abc\377\000")
    assert rig.output_of(run, follow=True) == b"abc\xff\0"
    url = f"{rig.url}{LOGS_PATH}?offset=2"
    assert "Authorization" in httpx2.options(url).headers["Access-Control-Allow-Headers"]
    reply = httpx2.get(url, headers={"Authorization": f"Bearer {rig.ticket(run, 'logs')}"})
    assert reply.content == LOG_FRAME.pack(2, 3) + b"c\xff\0"
    refused = httpx2.get(url)
    assert refused.status_code == 401
    for each in (reply, refused):
        assert each.headers["Access-Control-Allow-Origin"] == "*"


def test_each_member_has_its_own_log(rig):
    run = rig.start("sh", "-c", "echo $$", members=2)
    first, second = (int(rig.output_of(run, follow=True, member=rank)) for rank in (0, 1))
    assert first != second
    with pytest.raises(NotFoundError, match="no member 2"):
        rig.output_of(run, follow=True, member=2)


def test_a_log_that_is_gone_is_not_waited_for(rig):
    run = a_run("true")
    rig.route(run, "terminated")
    assert rig.output_of(run, follow=True) == b""
    with pytest.raises(NotFoundError):
        rig.output_of(run)


def test_nor_is_that_of_an_earlier_run_or_of_a_session_that_the_gateway_has_forgotten(rig):
    run = a_run("true")
    assert list(rig.streams(run, run_has_ended=True).logs(follow=True)) == []


def test_following_ends_if_the_session_stops_before_its_run_has_begun(rig):
    run = a_run("true")
    rig.route(run, "paused")
    assert rig.output_of(run, follow=True) == b""


def test_following_carries_on_over_a_gateway_restart_and_gives_up_if_it_stays_away(
    own_rig, tmp_path, monkeypatch
):
    rig = own_rig.start_gateway()
    run = rig.start(*IN_TWO_PARTS, env={"GO": str(tmp_path / "go")})
    patient, hasty = (rig.streams(run).logs(follow=True) for _ in range(2))
    assert next(patient) == next(hasty) == b"one\n"
    assert rig.stop_gateway() == 0
    with monkeypatch.context() as patch:
        patch.setattr(streams, "RECONNECT_SECONDS", 0.1)
        with pytest.raises(UnavailableError, match="Cannot reach the gateway"):
            next(hasty)
    (tmp_path / "go").touch()
    rig.launch_gateway()
    assert b"".join(patient) == b"two\n"


def test_the_reader_is_told_how_much_of_a_long_log_was_not_kept(rig):
    run = rig.start("head", "-c", "40000000", "/dev/zero")
    wait_until(lambda: rig.state(run) == "ended")
    log = rig.output_of(run)
    lost = re.fullmatch(rb"\n\[aliquot: (\d+) bytes of the log were not kept\]\n", log.strip(b"\0"))
    assert int(lost[1]) + log.count(b"\0") == 40_000_000
