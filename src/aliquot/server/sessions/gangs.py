"""What holds for a session whose members, or whose siblings, may run on several nodes."""

from collections import Counter
from collections.abc import Sequence

from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.model.quantities import WHOLE_CARD
from aliquot.model.sync import MemberSpec
from aliquot.scheduler.values import Option, Together
from aliquot.server.catalog.tables import OfferingRow
from aliquot.server.db.named import peek_named
from aliquot.server.db.transaction import Transaction
from aliquot.server.fleet.inventory import NodeKind
from aliquot.server.fleet.tables import Capability, ClusterRow
from aliquot.server.sessions.feasibility import NEVER_FITS
from aliquot.server.sessions.tables import Needs
from aliquot.server.storage.tables import StoragePoolRow, VolumeRow

SCRATCH_HOME = (
    "Your home volume can be on only one node at a time, so this session has a scratch $HOME, "
    "which goes when it ends."
)


def together_from(asked: SessionCreate) -> Together | None:
    if asked.prefer_same and asked.require_same:
        raise InvalidError("Either prefer or require that members be together, not both.")
    level = asked.require_same or asked.prefer_same
    return Together(level, bool(asked.require_same)) if level and asked.members > 1 else None


def command_of(asked: SessionCreate) -> list[str] | None:
    """A Ray cluster lasts as long as the command on its head."""
    return asked.command or (["sleep", "infinity"] if asked.ray else None)


def leaves_home(tx: Transaction, needs: Needs, home: VolumeRow) -> bool:
    spreads = needs.members > 1 or needs.one_of_many
    return spreads and not needs.works_in_home and _is_for_one_node(tx, home)


def require_mountable(tx: Transaction, needs: Needs, volumes: Sequence[VolumeRow]) -> None:
    """A volume that is on a node takes all members there. One that is not yet could not."""
    for volume in volumes if needs.members > 1 else ():
        if volume.node is None and _is_for_one_node(tx, volume):
            raise InvalidError(
                f"The volume {volume.name} can be on only one node at a time, so "
                f"{needs.members} members cannot share it: use one from a shared storage pool.",
                NEVER_FITS,
            )


def options_with_room(
    tx: Transaction, members: int, options: list[Option], kinds: Sequence[NodeKind]
) -> list[Option]:
    """Those of which one cluster, if it were empty, could hold enough."""
    if members == 1:
        return options
    most = {option: most_in_a_cluster(tx, option, kinds) for option in options}
    if kept := [option for option in options if most[option] >= members]:
        return kept
    raise InvalidError(
        f"It needs {members} members of this size in one cluster, but the most that one could "
        f"hold is {max(most.values())}.",
        NEVER_FITS,
    )


def nodes_of(members: Sequence[MemberSpec]) -> str:
    """Such as `gpu-1`, `gpu-1 and gpu-2` or `gpu-1 and 7 other nodes`."""
    first, *others = dict.fromkeys(member.node for member in members)
    if len(others) > 1:
        return f"{first} and {len(others)} other nodes"
    return " and ".join([first, *others])


def _is_for_one_node(tx: Transaction, volume: VolumeRow) -> bool:
    if volume.node or volume.source:
        return volume.node is not None
    facts = tx.peek(ClusterRow, volume.cluster_id).facts
    storage_class = tx.peek(StoragePoolRow, volume.pool_id).storage_class
    return facts is not None and storage_class in facts.one_node_classes


def most_in_a_cluster(tx: Transaction, option: Option, kinds: Sequence[NodeKind]) -> int:
    offering = peek_named(tx, OfferingRow, option.model) if option.model else None
    room: Counter[str] = Counter()
    for kind in kinds:
        room[kind.cluster_id] += kind.nodes * _most_on(kind.capability, option, offering)
    return max(room.values())


def _most_on(node: Capability, option: Option, offering: OfferingRow | None) -> int:
    most = min(node.cpu_milli // option.cpu_milli, node.memory_mib // option.memory_mib)
    if offering is None:
        return most
    cards = (node.cards if option.exclusive else node.sliceable_cards).get(offering.id, 0)
    if cards < option.cards or node.cuda < option.min_cuda:
        return 0
    on_a_card = min(offering.vram_mib // option.vram_mib, WHOLE_CARD // option.cores)
    return min(most, cards * on_a_card // option.cards)
