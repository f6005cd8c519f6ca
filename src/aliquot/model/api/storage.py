"""Storage pools and volumes."""

from datetime import datetime
from typing import Literal

from aliquot.model.api.common import Mebibytes, Name, Ref, Text
from aliquot.model.message import Input, Message


class StoragePool(Message):
    id: str
    name: str
    cluster: str
    storage_class: str
    capacity_mib: int | None
    booked_mib: int
    tenant: str | None
    """The only organization or group that may use it."""
    default: bool


class StoragePoolCreate(Input):
    name: Name
    cluster: Ref | None = None
    storage_class: Ref | None = None
    capacity_mib: Mebibytes | None = None
    tenant: Ref | None = None
    default: bool = False


class StoragePoolUpdate(Input):
    capacity_mib: Mebibytes | None = None
    """Null removes the limit."""
    tenant: Ref | None = None
    """Null opens it to all."""
    default: Literal[True] | None = None


class Volume(Message):
    id: str
    name: str
    owner: str | None
    """Null for a registered one."""
    group: str | None
    """Whose members may mount it."""
    read_only: bool
    """For the group."""
    workspace: str | None = None
    workspace_id: str | None = None
    home: bool
    source: str | None
    cluster: str
    pool: str
    state: str
    """`pending`, `ready`, `failed` or `deleted`."""
    message: str | None
    size_mib: int
    used_mib: int | None
    used_by: list[str]
    """Ids of the sessions that mount it and have not terminated."""
    created_at: datetime
    restorable_until: datetime | None


class VolumeCreate(Input):
    name: Name
    size_mib: Mebibytes
    pool: Ref | None = None
    cluster: Ref | None = None
    workspace: Ref | None = None


class VolumeRegister(Input):
    """Makes existing data a group's read-only volume. It is never copied, re-owned or deleted."""

    name: Name
    source: Text
    """An absolute folder; on Kubernetes, `claim:NAME` or `nfs://HOST/PATH`."""
    group: Ref
    cluster: Ref | None = None


class VolumeUpdate(Input):
    size_mib: Mebibytes | None = None
    """A volume can only grow."""
    group: Ref | None = None
    """Shares it with one of its owner's groups; null ends that."""
    read_only: bool | None = None
    """For the group. A new share is read-only unless this is false."""
    workspace: Ref | None = None
    """Null takes it out of its workspace."""


class VolumeRestore(Input):
    name: Name | None = None
    """Needed if its name has been taken since."""
