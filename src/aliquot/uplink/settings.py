"""Settings of a cluster's programs, from `ALIQUOT_*` variables or flags."""

from pathlib import Path

from pydantic import FilePath
from pydantic_settings import BaseSettings, SettingsConfigDict


class UplinkSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ALIQUOT_", env_ignore_empty=True)

    server_url: str
    server_ca: Path | None = None
    """The CA that signed the server's certificate, if the system does not trust it."""
    client_cert: FilePath | None = None
    """For a server that asks for one. It may hold its key too."""
    client_key: FilePath | None = None
    state_dir: Path
    """Holds the cluster's keys, and on one machine its runs, logs and volumes."""
    metrics_listen: str = "127.0.0.1"
    """`*` is every address."""

    @property
    def identity(self) -> tuple[Path, Path | None] | None:
        return (self.client_cert, self.client_key) if self.client_cert else None

    @property
    def operator_key_file(self) -> Path:
        return self.state_dir / "operator.key"

    @property
    def gateway_key_file(self) -> Path:
        return self.state_dir / "gateway.key"
