import threading

import pytest

from aliquot.client._member_logs import merged
from aliquot.model.errors import UnavailableError


def text_of(*logs, at_once=False):
    return b"".join(merged(lambda rank: iter(logs[rank]), len(logs), at_once=at_once))


@pytest.mark.parametrize("size", [1, 2, 3, 100])
def test_lines_are_labelled_alike_however_the_log_was_cut(size):
    log = "é\n\n10%\r99%\r\nlast".encode()
    chunks = [log[start : start + size] for start in range(0, len(log), size)]

    assert (
        text_of(chunks, [], [b"x\n"]).decode()
        == "[0] é\n[0] \n[0] 10%\r[0] 99%\r\n[0] last\n[2] x\n"
    )


def test_a_line_without_end_is_not_held_for_ever():
    def endless(rank):
        while True:
            yield b"x" * 1000

    assert len(next(merged(endless, 2, at_once=False))) < 70_000


def test_a_silent_member_does_not_hold_up_the_others_and_a_lost_one_is_reported():
    heard = threading.Event()

    def read(rank):
        if rank == 0:
            heard.wait()
            raise UnavailableError("The connection to the session was lost.")
        yield b"early\n"

    lines = merged(read, 2, at_once=True)
    assert next(lines) == b"[1] early\n"
    heard.set()
    with pytest.raises(UnavailableError):
        next(lines)
