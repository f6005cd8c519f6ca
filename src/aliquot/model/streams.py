"""The protocol between a client and a gateway. Each call carries a ticket and takes `?member=`."""

import struct
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Argument, Problem
from aliquot.model.environment import check_user_environment
from aliquot.model.message import Message
from aliquot.model.routing import GATEWAY_PREFIX

HEALTH_PATH = f"{GATEWAY_PREFIX}/healthz"
LOGS_PATH = f"{GATEWAY_PREFIX}/logs"  # GET ?offset=&follow=true -> log frames
FILES_PATH = f"{GATEWAY_PREFIX}/files"  # GET ?path= -> tar; PUT ?path= with a tar -> 204
FOLDER_PATH = f"{GATEWAY_PREFIX}/folder"  # GET ?path= -> JSON; PUT ?path= makes it
FILE_PATH = f"{GATEWAY_PREFIX}/file"  # GET and PUT ?path= with its bytes; DELETE ?path=
DOWNLOADS_PATH = f"{GATEWAY_PREFIX}/downloads"  # POST ?path= -> a link that needs no ticket
EXEC_PATH = f"{GATEWAY_PREFIX}/exec"  # WebSocket: ExecStart, then channels and Controls
TUNNEL_PATH = f"{GATEWAY_PREFIX}/tunnel"  # WebSocket: the bytes of one browser connection

SUBPROTOCOL = "aliquot.v1"
TICKET_SUBPROTOCOL = "ticket."
"""A page cannot give a WebSocket a header, so it offers `ticket.TICKET` beside `SUBPROTOCOL`."""

RUN_HEADER = "Aliquot-Run"
"""On a log: the run that its offsets belong to."""
LOG_FRAME = struct.Struct(">QI")
"""The offset and the length of the bytes that follow. An empty frame is a heartbeat."""

HEARTBEAT_SECONDS = 15
"""A gateway is never silent for longer on a followed log or a WebSocket."""
MAX_MESSAGE_BYTES = 4 * 1024 * 1024

# The first byte of each binary message of an exec.
STDIN = b"\x00"
STDOUT = b"\x01"
STDERR = b"\x02"


class Terminal(Message):
    rows: Annotated[int, Field(ge=0, le=65535)]
    columns: Annotated[int, Field(ge=0, le=65535)]


class ExecStart(Message):
    argv: Annotated[list[Argument], Field(min_length=1, max_length=10_000)]
    terminal: Terminal | None = None
    env: Annotated[
        dict[str, Argument], Field(max_length=500), AfterValidator(check_user_environment)
    ] = {}


class Control(Message):
    """A text message. Unknown types are ignored."""

    type: Literal["resize", "eof", "started", "exit", "error"] | str
    """`resize` and `eof` come from the client, the others from the gateway."""
    terminal: Terminal | None = None
    exit_code: int | None = None
    problem: Problem | None = None
