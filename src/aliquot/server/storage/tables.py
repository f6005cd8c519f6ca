from sqlalchemy import Index, UniqueConstraint
from sqlalchemy.orm import Mapped, mapped_column

from aliquot.server.db.base import references
from aliquot.server.db.named import Named
from aliquot.server.workspaces.tables import WorkspaceRow

HOME = "home"


class StoragePoolRow(Named):
    __tablename__ = "storage_pools"
    __table_args__ = (UniqueConstraint("name"),)
    noun = "storage pool"

    cluster_id: Mapped[str] = mapped_column(references("clusters.id"))
    storage_class: Mapped[str]
    capacity_mib: Mapped[int | None]
    tenant_id: Mapped[str | None]
    default: Mapped[bool]
    """Among its cluster's."""


class VolumeRow(Named):
    __tablename__ = "volumes"
    __table_args__ = (Index(None, "name", "id"), Index(None, "organization_id", "name", "id"))
    noun = "volume"

    organization_id: Mapped[str] = mapped_column(references("organizations.id"))
    owner_id: Mapped[str | None] = mapped_column(references("users.id"), index=True)
    group_id: Mapped[str | None] = mapped_column(references("groups.id"), index=True)
    workspace_id: Mapped[str | None] = mapped_column(references(f"{WorkspaceRow.__tablename__}.id"))
    read_only: Mapped[bool]
    source: Mapped[str | None]
    cluster_id: Mapped[str] = mapped_column(references("clusters.id"), index=True)
    pool_id: Mapped[str] = mapped_column(references("storage_pools.id"))
    size_mib: Mapped[int]
    state: Mapped[str]
    """As its operator last reported."""
    message: Mapped[str | None]
    node: Mapped[str | None]
    used_mib: Mapped[int | None]
    """Written past the ORM so that it unsettles nothing; a cached copy's is out of date."""
    created_at: Mapped[int]
    deleted_at: Mapped[int | None]
    purging: Mapped[bool]
    """Its time to be restored is over. The row goes once the operator has removed the data."""
    spared: Mapped[bool] = mapped_column(default=False)
    """It was deleted in a backup, and may have been restored since. It is never purged."""

    @property
    def is_home(self) -> bool:
        return self.name == HOME
