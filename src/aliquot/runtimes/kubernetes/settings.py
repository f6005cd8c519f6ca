"""Settings that only Kubernetes has, from `ALIQUOT_KUBERNETES_*` variables. Lists are JSON."""

from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from pydantic_settings import BaseSettings, SettingsConfigDict

from aliquot.model.quantities import parse_duration, parse_size


def _is_a_duration(text: str) -> str:
    parse_duration(text)
    return text


def _is_a_size(text: str) -> str:
    parse_size(text)
    return text


Duration = Annotated[str, AfterValidator(_is_a_duration)]


class KubernetesSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ALIQUOT_KUBERNETES_", env_ignore_empty=True)

    config: Path | None = None
    """A kubeconfig, for running outside the cluster. By default, the pod's service account."""
    namespace: Annotated[str, Field(pattern=r"^[a-z0-9]([a-z0-9-]{0,44}[a-z0-9])?$")] = "aliquot"
    """The chart's. Each organization's namespace begins with it."""
    node_selector: str = ""
    """A label selector for the nodes to offer."""
    tolerations: list[dict[str, Any]] = [
        {"key": "nvidia.com/gpu", "operator": "Exists", "effect": "NoSchedule"}
    ]
    image_pull_policy: Literal["Always", "IfNotPresent"] = "Always"
    """Without asking the registry, anyone could run a private image that a node has cached."""
    runtime_class: str | None = None
    user_id: Annotated[int, Field(ge=1, lt=2**31)] | None = None
    cpu_burst: Annotated[float, Field(ge=1, le=1000)] = 1
    """A session may use this many times the CPU that it has booked."""
    use_hami: bool = True
    """Off, the annotations that a removed HAMi has left behind are ignored."""
    hami_scheduler: str = "hami-scheduler"
    use_dra: bool = True
    """Off, cards that are published as ResourceSlices are ignored."""
    device_class: str = "gpu.nvidia.com"
    rack_labels: list[str] = [
        "aliquot.dev/rack",
        "fabric.topograph.run/tier-0",
        "network.topology.nvidia.com/leaf",
    ]
    """A node's rack is the value of the first of these that it has."""
    rdma_labels: list[str] = [
        "aliquot.dev/rdma-domain",
        "fabric.topograph.run/tier-1",
        "network.topology.nvidia.com/spine",
    ]
    card_reserve: Annotated[str, AfterValidator(_is_a_size)] = "512MiB"
    """What NVIDIA's driver keeps of each card: Kubernetes only knows the total."""
    shared_storage_classes: list[str] = []
    """Those that many nodes can mount at once."""
    placement_deadline: Duration = "1m"
    """For a pod that its node has no room for, or whose registry does not answer."""
    node_patience: Duration = "5m"
    """After a node has been silent for this long, its runs are lost."""
    lease: Duration = "15s"
    """A standby operator takes over after the leader has been silent for this long."""
    scrape_interval: Duration = "15s"
