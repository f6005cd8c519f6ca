"""Several members' logs as one, line by line."""

import queue
import threading
from collections.abc import Callable, Iterator

_LONGEST_LINE = 2**16
_BACKLOG = 256


def merged(
    read: Callable[[int], Iterator[bytes]], members: int, *, at_once: bool
) -> Iterator[bytes]:
    """Each line begins with its member's rank. Unless `at_once`, one log follows the other."""
    width = len(str(members - 1))
    logs = [_labelled(read(rank), b"[%*d] " % (width, rank)) for rank in range(members)]
    if at_once:
        yield from _interleaved(logs)
    else:
        for log in logs:
            yield from log


def _labelled(chunks: Iterator[bytes], label: bytes) -> Iterator[bytes]:
    """A progress bar's carriage return ends a line too, or it would be held back to its end."""
    pending, after_return = b"", False
    for chunk in chunks:
        # The first half of a CRLF has been sent already.
        if after_return and chunk.startswith(b"\n"):
            yield b"\n"
            chunk = chunk[1:]
        lines = (pending + chunk).splitlines(keepends=True)
        pending = lines.pop() if lines and not lines[-1].endswith((b"\n", b"\r")) else b""
        if len(pending) >= _LONGEST_LINE:
            lines, pending = [*lines, pending + b"\n"], b""
        after_return = chunk.endswith(b"\r")
        if lines:
            yield b"".join(label + line for line in lines)
    if pending:
        yield label + pending + b"\n"


def _interleaved(logs: list[Iterator[bytes]]) -> Iterator[bytes]:
    news: queue.Queue[bytes | Exception | None] = queue.Queue(_BACKLOG)
    abandoned = threading.Event()

    def hand_over(item: bytes | Exception | None) -> bool:
        while not abandoned.is_set():
            try:
                news.put(item, timeout=1)
            except queue.Full:
                continue
            return True
        return False

    def carry(log: Iterator[bytes]) -> None:
        try:
            all(map(hand_over, log))
        except Exception as error:
            hand_over(error)
        else:
            hand_over(None)

    for log in logs:
        threading.Thread(target=carry, args=(log,), daemon=True).start()
    try:
        for _ in logs:
            while (item := news.get()) is not None:
                if isinstance(item, Exception):
                    raise item
                yield item
    finally:
        abandoned.set()
