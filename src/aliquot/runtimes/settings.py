"""Which runtime a cluster uses and what it may give out, from `ALIQUOT_*` variables or flags."""

import re
import socket
from ipaddress import IPv4Network, IPv6Network
from pathlib import Path
from typing import Annotated, Literal, NamedTuple

from pydantic import Field, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from aliquot.model.errors import InvalidError
from aliquot.model.quantities import parse_cpu, parse_size
from aliquot.runtimes.containers import DEFAULT_IMAGE
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

MAX_CARDS = 256
RUN_SUBNET_BITS = 26
_MAX_VRAM_MIB = 2**24

RuntimeName = Literal["process", "docker", "kubernetes"]


class SimulatedCard(NamedTuple):
    model: str
    vram_mib: int


def parse_simulated_gpus(text: str) -> list[SimulatedCard]:
    """One entry a card, from `2xA100:80GiB` or `2xA100:80GiB,1xT4:16GiB`."""
    cards: list[SimulatedCard] = []
    for part in text.split(","):
        match = re.fullmatch(
            r"\s*(?:(\d{1,9})\s*[xX×]\s*)?([A-Za-z0-9][A-Za-z0-9 ._-]{0,62}):(.+)", part
        )
        if not match:
            raise InvalidError(f"{part!r} does not describe cards: write it like 2xA100:80GiB.")
        count, vram_mib = int(match[1] or 1), parse_size(match[3])
        if not 1 <= count <= MAX_CARDS - len(cards):
            raise InvalidError(f"Simulate between 1 and {MAX_CARDS} cards, not {text!r}.")
        if not 16 <= vram_mib <= _MAX_VRAM_MIB:
            raise InvalidError(f"A card has between 16MiB and 16TiB, not {match[3]!r}.")
        cards += [SimulatedCard(match[2].strip(), vram_mib)] * count
    return cards


def parse_cards(text: str) -> set[int]:
    """Card indexes, from `0-3`, `0,2` or both."""
    indexes: set[int] = set()
    for part in text.split(","):
        match = re.fullmatch(r"\s*([0-9]{1,3})\s*(?:-\s*([0-9]{1,3})\s*)?", part)
        if not match or int(match[1]) > int(match[2] or match[1]):
            raise InvalidError(f"{text!r} is not a list of cards: write it like 0-3 or 0,2.")
        indexes.update(range(int(match[1]), int(match[2] or match[1]) + 1))
    return indexes


class RuntimeSettings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="ALIQUOT_", env_ignore_empty=True)

    state_dir: Path
    runtime: RuntimeName = "process"
    simulate_gpus: str | None = None
    """Offered in place of the machine's own cards."""
    simulate_nodes: bool = False
    """The process runtime reports each part of `simulate_gpus` as a node of its own."""
    cards: str | None = None
    """The indexes of the cards to offer; all of them by default."""
    trust_users: bool = False
    """Run everyone's sessions although nothing keeps them apart."""
    node_name: str = Field(default_factory=socket.gethostname)
    node_cpu: str | None = None
    """The CPUs to offer; all of them by default."""
    node_memory: str | None = None
    hami_library: Path = Path("/usr/local/vgpu/libvgpu.so")
    """HAMi-core enforces slices if this file exists."""
    mps_pipe_dir: Path = Path("/tmp/nvidia-mps")
    """Failing that, MPS does if its daemon listens here."""
    log_retention: str = "1GiB"
    """Past this, the logs of the oldest ended runs are deleted."""
    default_image: str = DEFAULT_IMAGE
    allowed_networks: Annotated[list[IPv4Network | IPv6Network], NoDecode] = []
    """The private addresses that sessions in containers may reach: `10.1.0.0/16,10.2.0.7`."""
    session_network: IPv4Network = IPv4Network("10.213.0.0/16")
    """The docker runtime cuts each run's subnet from this."""
    kubernetes: KubernetesSettings = Field(default_factory=KubernetesSettings)

    @field_validator("allowed_networks", mode="before")
    @classmethod
    def _split(cls, given: object) -> object:
        return given.replace(",", " ").split() if isinstance(given, str) else given

    @field_validator("session_network")
    @classmethod
    def _holds_subnets(cls, network: IPv4Network) -> IPv4Network:
        if not 12 <= network.prefixlen <= RUN_SUBNET_BITS:
            raise ValueError(f"give a network between /12 and /{RUN_SUBNET_BITS}")
        return network

    @field_validator("state_dir", "hami_library", "mps_pipe_dir")
    @classmethod
    def _absolute(cls, path: Path) -> Path:
        return path.expanduser().resolve()

    @field_validator("simulate_gpus")
    @classmethod
    def _describes_cards(cls, text: str | None) -> str | None:
        if text is not None:
            parse_simulated_gpus(text)
        return text

    @field_validator("cards")
    @classmethod
    def _lists_indexes(cls, text: str | None) -> str | None:
        if text is not None:
            parse_cards(text)
        return text

    @field_validator("node_cpu")
    @classmethod
    def _counts_cpus(cls, text: str | None) -> str | None:
        if text is not None:
            parse_cpu(text)
        return text

    @field_validator("node_memory", "log_retention")
    @classmethod
    def _is_a_size(cls, text: str | None) -> str | None:
        if text is not None:
            parse_size(text)
        return text
