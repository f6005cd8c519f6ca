"""SSH keys, and how to reach the gateways with them."""

from datetime import datetime
from typing import Annotated

from pydantic import Field

from aliquot.model.api.common import Text
from aliquot.model.message import Input, Message


class SshKeyCreate(Input):
    public_key: Annotated[str, Field(max_length=16_384)]
    """One key: an OpenSSH line, or an SSH2 (PuTTY) or PEM block."""
    name: Text | None = None
    """By default, the key's comment."""


class SshKey(Message):
    id: str
    name: str
    fingerprint: str
    """As `ssh-keygen -l` prints it."""
    public_key: str
    created_at: datetime
    last_used_at: datetime | None


class SshGateway(Message):
    """`ssh -p PORT SESSION@HOST` reaches the sessions of its cluster."""

    cluster: str
    host: str
    port: int
    host_key: str
    host_key_fingerprint: str


class SshSettings(Message):
    gateways: list[SshGateway]
    locator: str
    """A token for `GET /ssh/route`. It can only ask where its user's sessions are."""


class SshRoute(Message):
    session_id: str
    gateway: SshGateway
