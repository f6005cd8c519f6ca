"""The operator's settings, from `ALIQUOT_*` variables or flags."""

from pydantic import Field

from aliquot.runtimes.settings import RuntimeSettings
from aliquot.uplink.settings import UplinkSettings


class OperatorSettings(UplinkSettings, RuntimeSettings):
    join_token: str | None = Field(default=None, repr=False)
    """Needed for the first start only."""
    operator_metrics_port: int | None = Field(default=None, ge=1, le=65535)
    """Answers /metrics and /healthz, with no key."""
