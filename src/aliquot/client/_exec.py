"""The client's side of `exec`."""

import codecs
import contextlib
import io
import sys
import threading
from collections.abc import Callable
from typing import Any, BinaryIO, TextIO

from aliquot.client._sockets import ConnectionLostError, Socket
from aliquot.model.streams import STDERR, STDIN, STDOUT, Control, ExecStart, Terminal

_CHUNK_BYTES = 64 * 1024
_RESIZE_SECONDS = 0.1


def converse(
    socket: Socket,
    start: ExecStart,
    stdin: BinaryIO,
    stdout: BinaryIO,
    stderr: BinaryIO,
    measure: Callable[[], Terminal] | None,
) -> int:
    """Runs the command to its end, and returns its exit code."""
    outputs = {STDOUT: stdout, STDERR: stderr}
    ended = threading.Event()
    with contextlib.suppress(ConnectionLostError):  # the gateway has said why: read on
        socket.send(start)
    try:
        while True:
            message = socket.receive()
            if isinstance(message, bytes):
                if output := outputs.get(message[:1]):
                    output.write(message[1:])
                    output.flush()
            elif message.type == "started":
                _in_background(lambda: _send_input(socket, stdin))
                if measure:
                    _in_background(lambda: _send_sizes(socket, measure, start.terminal, ended))
            elif message.exit_code is not None:
                return message.exit_code
    finally:
        ended.set()


def _in_background(job: Callable[[], None]) -> None:
    def run() -> None:
        with contextlib.suppress(ConnectionLostError):  # the receiving side reports it
            job()

    threading.Thread(target=run, daemon=True).start()


def _send_input(socket: Socket, stdin: BinaryIO) -> None:
    if stdin is getattr(sys.stdin, "buffer", None):
        # Python aborts at exit if a thread is still waiting inside this buffer.
        stdin = getattr(stdin, "raw", stdin)
    read = getattr(stdin, "read1", stdin.read)
    with contextlib.suppress(OSError, ValueError):  # input that cannot be read has ended
        while data := read(_CHUNK_BYTES):
            socket.send(STDIN + data)
    socket.send(Control(type="eof"))


def _send_sizes(
    socket: Socket, measure: Callable[[], Terminal], size: Terminal | None, ended: threading.Event
) -> None:
    while not ended.wait(_RESIZE_SECONDS):
        if (now := measure()) != size:
            size = now
            socket.send(Control(type="resize", terminal=size))


class _TextOutput(io.BytesIO):
    """For standard output that takes only text, as in a notebook."""

    def __init__(self, text: TextIO) -> None:
        self._text = text
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")

    def write(self, data: Any) -> int:
        return self._text.write(self._decoder.decode(data))

    def flush(self) -> None:
        self._text.flush()


def bytes_of(text: TextIO) -> BinaryIO:
    text.flush()
    return getattr(text, "buffer", None) or _TextOutput(text)
