"""What the operator and the gateway need of a runtime.

They are separate processes, and either may be killed at any moment, so a runtime keeps what it
knows outside them. Every call may be repeated.
"""

import asyncio
from collections.abc import AsyncGenerator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol, runtime_checkable

from aliquot.model.readings import NodeReading
from aliquot.model.sync import (
    ClusterFacts,
    DesiredVolume,
    FoundVolume,
    NodeReport,
    RunReport,
    RunSpec,
    VolumeReport,
)


@dataclass(frozen=True)
class Inventory:
    facts: ClusterFacts
    nodes: list[NodeReport]


@dataclass(frozen=True)
class Sample:
    """A run's own use since it was last sampled. None means not measured."""

    card_percent: float | None = None
    vram_mib: int | None = None
    cpu_milli: int | None = None
    memory_mib: int | None = None


class Runtime(Protocol):
    """The operator's side."""

    async def inventory(self) -> Inventory: ...

    async def start(self, spec: RunSpec) -> None:
        """Begin a run unless it has been begun. Returns at once; `observe` tells how it goes."""

    async def stop(self, run_id: str) -> None:
        """Send SIGTERM, and kill what is left after the grace period. Returns at once."""

    async def observe(self) -> list[RunReport]:
        """Every run that was begun and has not been forgotten."""

    async def sample(self) -> dict[str, Sample]:
        """The use of each running run."""

    async def readings(self) -> list[NodeReading]:
        """What each node of the last inventory and its cards read, whoever is using them."""

    async def forget(self, run_id: str) -> None:
        """Drop an ended run, but for its log."""

    async def sync_volume(self, volume: DesiredVolume) -> VolumeReport:
        """Move a volume towards what is wanted, and say where it stands."""

    async def list_volumes(self) -> list[FoundVolume]:
        """Every volume whose data it holds, whether or not it was asked for."""

    async def wait_for_change(self) -> None:
        """Return when `observe` may have something new to say. Only a hint."""

    async def close(self) -> None:
        """Let go of connections and tasks. Runs carry on."""


class Member(NamedTuple):
    run_id: str
    rank: int = 0


class TerminalSize(NamedTuple):
    rows: int
    columns: int


class Command(Protocol):
    """A program running inside a member. Reads return b"" at the end; writes wait for room."""

    async def write(self, data: bytes) -> None: ...

    async def close_input(self) -> None: ...

    async def read_output(self) -> bytes: ...

    async def read_errors(self) -> bytes:
        """With a terminal, errors are part of the output and this ends at once."""

    async def resize(self, size: TerminalSize) -> None: ...

    async def wait(self) -> int:
        """The exit code: 128 + N for signal N, 127 if there is no such program."""

    async def close(self) -> None:
        """Hang up on it if it still runs, and let go of it."""


class Access(Protocol):
    """The gateway's side. A member that cannot be reached raises `UnavailableError`."""

    async def exec(
        self,
        member: Member,
        argv: Sequence[str],
        *,
        terminal: TerminalSize | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Command:
        """Run a program with the member's environment and folder. It ends with the member."""

    async def dial(
        self, member: Member, port: int | None = None
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """Connect to a port of the member; with none, to its app (JupyterLab, or `$PORT`)."""

    def logs(
        self, member: Member, *, offset: int = 0, follow: bool = False
    ) -> AsyncGenerator[tuple[int, bytes], None]:
        """Its output from byte `offset` on, as (offset, bytes), also after it has ended.

        Offsets jump where a long log has lost a part. With `follow`, waits for a run that has
        yet to begin, and ends when the run has. Otherwise no log raises `NotFoundError`.
        """

    async def close(self) -> None: ...


@runtime_checkable
class SharedNetwork(Protocol):
    """An `Access` whose members share one network, so that `dial` reaches others' ports too."""

    async def dial_own(
        self, member: Member, port: int
    ) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        """As `dial`, but only to a port on which one of the member's own processes listens."""
