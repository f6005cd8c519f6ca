"""Telling a person at work from a tab that was left open, in what a browser sends."""

import re
from collections.abc import Callable

from aiohttp import web

_PEEK_BYTES = 2048
_TEXT, _BINARY = 1, 2

_FORMS = ("multipart/form-data", "application/x-www-form-urlencoded")
_TERMINAL_INPUT = re.compile(rb'\s*\[\s*"stdin"')
# In Jupyter's older framing a long cell pushes the message's type out of sight, but not "code".
_KERNEL_INPUT = re.compile(rb'"(?:execute_request|complete_request|input_reply)"|"code":\s*"')
_SILENT = re.compile(rb'"silent":\s*true')  # how extensions poll a kernel
# An edit, a cursor's move, a notebook cell's run, or input to a terminal.
_VSCODE_INPUT = re.compile(
    rb'\$acceptDirtyStateChanged|\$executeCells|\$acceptModelChanged.*true\]$|"source":"keyboard"'
    rb"|remoteterminal..\$?input",
    re.DOTALL,
)
_LARGEST_KEEP_ALIVE_BYTES = 100


def sends_work(request: web.BaseRequest, is_jupyter: bool) -> bool:
    """Whether a request saves or uploads something."""
    if request.method in ("GET", "HEAD", "OPTIONS"):
        return False
    if is_jupyter:
        # JupyterLab makes a checkpoint by itself when it opens a file.
        return request.path.startswith("/api/contents") and not request.path.endswith(
            "/checkpoints"
        )
    return request.method == "PUT" or request.content_type in _FORMS


def is_jupyter_input(start: bytes) -> bool:
    if _TERMINAL_INPUT.match(start):
        return True
    return bool(_KERNEL_INPUT.search(start)) and not _SILENT.search(start)


def is_vscode_input(start: bytes) -> bool:
    return bool(_VSCODE_INPUT.search(start))


def is_forwarded_input(data: bytes) -> bool:
    """What a forwarded port speaks is unknown, so only keep-alives and polling are left out."""
    return len(data) > _LARGEST_KEEP_ALIVE_BYTES and not data.startswith((b"GET ", b"HEAD "))


class MessagePeeker:
    """Shows the start of each WebSocket message in a stream of bytes, and keeps no more."""

    def __init__(self, on_message: Callable[[bytes], None]) -> None:
        self._on_message = on_message
        self._pending = b""
        self._to_skip = 0

    def feed(self, data: bytes) -> None:
        if self._to_skip >= len(data):
            self._to_skip -= len(data)
            return
        data = self._pending + data
        position = self._to_skip
        while position < len(data) and (end := self._peek(data, position)):
            position = end
        self._pending = data[position:]
        self._to_skip = max(0, position - len(data))

    def _peek(self, data: bytes, start: int) -> int | None:
        """Where the frame at `start` ends, or None if too little of it has come."""
        if len(data) < start + 2:
            return None
        length = data[start + 1] & 0x7F
        mask_at = start + 2 + {126: 2, 127: 8}.get(length, 0)
        payload_at = mask_at + (4 if data[start + 1] & 0x80 else 0)
        if length >= 126:
            length = int.from_bytes(data[start + 2 : mask_at])
        seen = min(length, _PEEK_BYTES)
        if len(data) < payload_at + seen:
            return None
        if data[start] & 0x0F in (_TEXT, _BINARY):
            mask = (data[mask_at:payload_at] * (seen // 4 + 1))[:seen]
            plain = int.from_bytes(data[payload_at : payload_at + seen]) ^ int.from_bytes(mask)
            self._on_message(plain.to_bytes(seen))
        return payload_at + length
