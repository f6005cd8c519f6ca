"""Volumes and storage pools."""

from __future__ import annotations

import builtins
import contextlib
from collections.abc import Callable

from aliquot.client._http import Namespace, path
from aliquot.client._sessions import Sessions
from aliquot.client._values import CLEAR, Clear, Size, body, mebibytes
from aliquot.model.api.sessions import Browsing
from aliquot.model.api.storage import (
    StoragePool,
    StoragePoolCreate,
    StoragePoolUpdate,
    Volume,
    VolumeCreate,
    VolumeRegister,
    VolumeRestore,
    VolumeUpdate,
)
from aliquot.model.errors import AliquotError, InvalidError


class Volumes(Namespace):
    def list(
        self,
        *,
        owner: str | None = None,
        all_users: bool = False,
        deleted: bool = False,
        workspace: str | None = None,
    ) -> builtins.list[Volume]:
        return self._http.list(
            Volume,
            "/volumes",
            {"owner": owner, "all_users": all_users, "deleted": deleted, "workspace": workspace},
        )

    def get(self, volume: str) -> Volume:
        return self._http.get(Volume, path("volumes", volume))

    def create(
        self,
        name: str,
        size: Size,
        *,
        pool: str | None = None,
        cluster: str | None = None,
        workspace: str | None = None,
    ) -> Volume:
        request = body(
            VolumeCreate,
            name=name,
            size_mib=mebibytes(size),
            pool=pool,
            cluster=cluster,
            workspace=workspace,
        )
        return self._http.post(Volume, "/volumes", request)

    def register(self, name: str, source: str, *, group: str, cluster: str | None = None) -> Volume:
        """Makes existing data a group's read-only volume. It is never copied or deleted."""
        request = body(VolumeRegister, name=name, source=source, group=group, cluster=cluster)
        return self._http.post(Volume, "/volumes/register", request)

    def grow(self, volume: str, size: Size) -> Volume:
        """`size` is the new total."""
        request = body(VolumeUpdate, size_mib=mebibytes(size))
        return self._http.call("PATCH", Volume, path("volumes", volume), request)

    def share(self, volume: str, group: str, *, read_only: bool = True) -> Volume:
        request = body(VolumeUpdate, group=group, read_only=read_only)
        return self._http.call("PATCH", Volume, path("volumes", volume), request)

    def move(self, volume: str, workspace: str | None) -> Volume:
        """To another workspace, or to none. Its files stay where they are."""
        request = body(VolumeUpdate, workspace=workspace or CLEAR)
        return self._http.call("PATCH", Volume, path("volumes", volume), request)

    def unshare(self, volume: str) -> Volume:
        return self._http.call(
            "PATCH", Volume, path("volumes", volume), body(VolumeUpdate, group=CLEAR)
        )

    def copy(
        self,
        volume: str,
        name: str,
        *,
        cluster: str | None = None,
        pool: str | None = None,
        size: Size | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> Volume:
        """A new volume with the same files. Two CPU-only jobs carry them, through this machine."""
        from aliquot.client._copying import copy_files

        source = self.get(volume)
        if not (size or source.size_mib):
            raise InvalidError(f"{source.name} is registered data: say what size the copy needs.")
        cluster = cluster or (None if pool else source.cluster)
        target = self.create(name, size or f"{source.size_mib}MiB", cluster=cluster, pool=pool)
        try:
            copy_files(Sessions(self._http), source, target, progress)
        except BaseException:
            # Half a copy must not pass for a whole one.
            with contextlib.suppress(AliquotError):
                self.delete(target.id)
            raise
        return self.get(target.id)

    def browse(self, volume: str) -> Browsing:
        """A session of yours that mounts it, and where. If there is none, a free one is queued."""
        return self._http.post(Browsing, path("volumes", volume, "browse"))

    def delete(self, volume: str) -> Volume:
        """It can be restored until the result's `restorable_until`."""
        return self._http.call("DELETE", Volume, path("volumes", volume))

    def restore(self, volume: str, *, name: str | None = None) -> Volume:
        request = body(VolumeRestore, name=name)
        return self._http.post(Volume, path("volumes", volume, "restore"), request)


class StoragePools(Namespace):
    def list(self) -> builtins.list[StoragePool]:
        return self._http.list(StoragePool, "/storage-pools")

    def create(
        self,
        name: str,
        *,
        cluster: str | None = None,
        storage_class: str | None = None,
        capacity: Size | None = None,
        tenant: str | None = None,
        default: bool = False,
    ) -> StoragePool:
        request = body(
            StoragePoolCreate,
            name=name,
            cluster=cluster,
            storage_class=storage_class,
            capacity_mib=mebibytes(capacity),
            tenant=tenant,
            default=default,
        )
        return self._http.post(StoragePool, "/storage-pools", request)

    def update(
        self,
        pool: str,
        *,
        capacity: Size | Clear | None = None,
        tenant: str | Clear | None = None,
        default: bool = False,
    ) -> StoragePool:
        request = body(
            StoragePoolUpdate,
            capacity_mib=mebibytes(capacity),
            tenant=tenant,
            default=default or None,
        )
        return self._http.call("PATCH", StoragePool, path("storage-pools", pool), request)

    def delete(self, pool: str) -> None:
        self._http.send("DELETE", path("storage-pools", pool))
