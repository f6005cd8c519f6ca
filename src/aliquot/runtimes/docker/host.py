"""What all runs share."""

from collections.abc import Callable
from dataclasses import dataclass

from aliquot.runtimes.docker.engine import Engine, EngineFacts
from aliquot.runtimes.docker.images import Images
from aliquot.runtimes.docker.networks import Networks
from aliquot.runtimes.folders import FolderVolumes
from aliquot.runtimes.layout import Layout
from aliquot.runtimes.settings import RuntimeSettings


@dataclass
class Host:
    settings: RuntimeSettings
    layout: Layout
    engine: Engine
    facts: EngineFacts
    images: Images
    networks: Networks
    volumes: FolderVolumes
    card_indexes: dict[str, int]
    changed: Callable[[], None]
    watched_until: int
    """When an operator last knew that what it had as running did run."""
