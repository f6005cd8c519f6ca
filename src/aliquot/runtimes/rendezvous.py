"""The variables by which a run's members find each other, in every runtime.

`PET_*` are the defaults of torchrun's options. The others serve programs that start no launcher.
"""

from collections.abc import Sequence
from typing import NamedTuple

from aliquot.model.sync import MemberSpec, RunSpec
from aliquot.runtimes import ray


class Place(NamedTuple):
    """Where a member can be reached by those who may."""

    address: str
    port: int
    """Its `$PORT`."""
    peer_port: int
    """A second port. Rank 0's is the rendezvous."""

    @property
    def peer(self) -> str:
        host = f"[{self.address}]" if ":" in self.address else self.address
        return f"{host}:{self.peer_port}"


def is_told(spec: RunSpec) -> bool:
    """A lone notebook is not, so that several torchruns inside it can each find their own port."""
    return spec.command is not None or len(spec.members) > 1


def ranks(spec: RunSpec, member: MemberSpec) -> dict[str, str]:
    """What is known before any member has an address."""
    count, rank = str(len(spec.members)), str(member.rank)
    env = {
        "ALIQUOT_MEMBERS": count,
        "PET_NNODES": count,
        "PET_NODE_RANK": rank,
        "PET_NPROC_PER_NODE": str(max(1, len(member.cards))),
        "PET_RDZV_ID": spec.id,
        "NNODES": count,
        "NODE_RANK": rank,
    }
    if len(spec.members) > 1:  # libraries take these two as the sign that they are distributed
        env |= {"RANK": rank, "WORLD_SIZE": count}
    return env


def addresses(places: Sequence[Place], rank: int) -> dict[str, str]:
    first, own = places[0], places[rank]
    return {
        "ALIQUOT_ADDRESS": own.address,
        "ALIQUOT_PEER_PORT": str(own.peer_port),
        "ALIQUOT_PEERS": ",".join(place.peer for place in places),
        "MASTER_ADDR": first.address,
        "MASTER_PORT": str(first.peer_port),
        "PET_MASTER_ADDR": first.address,
        "PET_MASTER_PORT": str(first.peer_port),
        "PET_RDZV_ENDPOINT": first.peer,
        "PET_LOCAL_ADDR": own.address,
        "RAY_ADDRESS": first.peer,
    }


def environment(spec: RunSpec, member: MemberSpec, places: Sequence[Place]) -> dict[str, str]:
    """The user's own variables override these."""
    if not is_told(spec):
        return {}
    env = ranks(spec, member) | addresses(places, member.rank)
    if spec.ray:
        # Ray gives its own tasks their ranks and rendezvous.
        return {
            name: env[name] for name in env if name.startswith(("ALIQUOT_", "RAY_"))
        } | ray.ENVIRONMENT
    del env["RAY_ADDRESS"]
    return env
