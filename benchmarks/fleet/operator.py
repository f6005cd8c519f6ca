"""A stand-in for an operator's runs. Nothing runs: it only says that it does."""

import asyncio
import time
from random import Random

from aliquot.operator.reconciler import heartbeat_ms
from benchmarks.fleet.aliquot_server import Platform

# Real sessions did not all start in one minute, so their holds are not all topped up in one either.
_HEAD_START_SECONDS = 30 * 60


class Operator:
    def __init__(self, platform: Platform, random: Random) -> None:
        self._platform = platform
        self._random = random
        self._told = 0
        self.started: dict[str, tuple[float, dict]] = {}
        """By run: since when, and its spec."""

    async def obey(self) -> None:
        """Starts, stops and makes whatever the server has asked for since the last call."""
        platform = self._platform
        runs = self.adopt()
        runs += [self._end(id_, "stopped") for id_ in platform.to_stop if id_ in self.started]
        volumes = [{"id": id_, "state": "ready", "used_mib": 900} for id_ in platform.volumes]
        platform.to_stop, platform.volumes = [], []
        if runs or volumes:
            await platform.report(
                runs=list({run["id"]: run for run in runs}.values()), volumes=volumes
            )

    def adopt(self) -> list[dict]:
        """The reports of the runs that are new to it."""
        new = [spec for _, spec in self._platform.runs[self._told :]]
        for spec in new:
            age = 0 if self._told else self._random.uniform(0, _HEAD_START_SECONDS)
            self.started[spec["id"]] = (time.monotonic() - age, spec)
        self._told += len(new)
        return [{"id": spec["id"], "state": "running"} for spec in new]

    async def finish(self, run_id: str) -> None:
        await self._platform.report(runs=[self._end(run_id, "exited")])

    async def measure(self) -> None:
        measures: dict[str, dict] = {}
        for count, id_ in enumerate(list(self.started)):
            if count % 100 == 0:
                await asyncio.sleep(0)  # calls are being timed on this event loop
            if id_ in self.started:
                measures[id_] = self._measure(id_)
        # With those that have started meanwhile: a run that is left out counts as lost from sight.
        whole = [measures.get(id_) or self._measure(id_) for id_ in self.started]
        await self._platform.report(measures=whole)

    async def keep_obeying(self) -> None:
        while True:
            await self.obey()
            await asyncio.sleep(0.2)

    async def keep_measuring(self) -> None:
        """At the real operator's pace."""
        while True:
            await asyncio.gather(
                self.measure(), asyncio.sleep(heartbeat_ms(len(self.started)) / 1000)
            )

    def _measure(self, id_: str) -> dict:
        member, busy = self.started[id_][1]["members"][0], self._random.random()
        return {
            "run_id": id_,
            "running_ms": self._age_ms(id_),
            "card_idle_ms": round(600_000 * (1 - busy) ** 8),
            "cpu_idle_ms": 0,
            "card_percent": round(member["cores"] / 100 * busy, 1),
            **{
                name: round(member[name] * busy) for name in ("vram_mib", "cpu_milli", "memory_mib")
            },
        }

    def _end(self, id_: str, cause: str) -> dict:
        report = {"id": id_, "state": "ended", "cause": cause, "running_ms": self._age_ms(id_)}
        del self.started[id_]
        return {**report, "members": [{"rank": 0, "exit_code": 0}]}

    def _age_ms(self, id_: str) -> int:
        return int(1000 * (time.monotonic() - self.started[id_][0]))
