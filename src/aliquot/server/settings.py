"""The server's settings, from `ALIQUOT_*` variables or flags."""

from pathlib import Path
from typing import Annotated

from pydantic import Field, IPvAnyNetwork, SecretStr, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict


class ServerSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ALIQUOT_", env_ignore_empty=True)

    data_dir: Path
    database_url: str | None = None
    """By default, SQLite in `data_dir`."""
    server_key: SecretStr | None = Field(default=None, min_length=32)
    """The secret that replicas share. By default, the content of `key_file`."""
    backup_dir: Path | None = None
    """Where a migration backs up first. By default, `backups` in `data_dir`."""
    public_url: str = "http://localhost:8700"
    tls_ca: Path | None = None
    """The private CA behind `public_url`, which the server then hands to whoever joins."""
    grace_seconds: int = Field(default=30, ge=0)
    """Between SIGTERM and SIGKILL."""
    start_deadline_seconds: int = Field(default=900, ge=1)
    home_size_mib: int = Field(default=20 * 1024, ge=1)
    removed_volume_days: int = Field(default=30, ge=0, le=3660)
    """How long the volumes of a removed user are kept."""
    max_upload_mib: int = Field(default=1024, ge=1)
    """Of the folder that a job is sent with."""
    requests_per_second: float = Field(default=200, ge=0, allow_inf_nan=False)
    """For each user, and for each address that sends no key. With 0 there is no limit."""
    trusted_proxies: Annotated[list[IPvAnyNetwork], NoDecode] = []
    """Those whose `X-Forwarded-For` is believed."""
    max_sessions_per_user: int = Field(default=20_000, ge=1)
    """That have not terminated."""
    audit_days: int = Field(default=730, ge=0, le=36_600)
    """How long audit rows are kept. With 0, for ever."""
    event_days: int = Field(default=400, ge=0, le=36_600)
    """How long the events of a session are kept. With 0, for ever."""
    max_metrics_mib: int = Field(default=2048, ge=0)
    """Past this, the oldest history of metrics goes early. With 0, no samples are taken."""
    prometheus_url: SecretStr | None = None
    """Of a Prometheus or VictoriaMetrics that answers PromQL widgets. It may hold a password."""
    prometheus_token: SecretStr | None = None
    invoice_font: Path | None = None
    """A TrueType font for characters that invoices' usual fonts lack."""

    @field_validator("trusted_proxies", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @property
    def key_file(self) -> Path:
        return self.data_dir / "server.key"
