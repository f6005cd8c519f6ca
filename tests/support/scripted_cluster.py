"""A cluster that speaks the real sync protocol, and whose runs do what a test tells them to."""

from dataclasses import dataclass, field

from aliquot.model import routing, sync
from aliquot.model.routing import GatewayAddress, Routes, Use
from aliquot.model.sync import (
    CardReport,
    ClusterFacts,
    Desired,
    DesiredVolume,
    FoundVolume,
    Join,
    Measure,
    MemberReport,
    NodeReport,
    Receipt,
    Report,
    RunReport,
    RunSpec,
    VolumeReport,
)

GIB = 1024


def a_node(name="node-1", cards=2, model="NVIDIA A100", vram_mib=40 * GIB, **fields) -> NodeReport:
    """Its offering is named as the model is, less the brand: `A100`."""
    return NodeReport(
        name=name,
        cards=[
            CardReport(uuid=f"GPU-{name}-{index}", index=index, model=model, vram_mib=vram_mib)
            for index in range(cards)
        ],
        **{"cpu_milli": 64_000, "memory_mib": 256 * GIB, "cuda": 12040, **fields},
    )


@dataclass
class Run:
    spec: RunSpec
    state: str = "starting"
    started_at: int | None = None
    ended_at: int | None = None
    cause: str | None = None
    exit_code: int | None = None
    message: str | None = None
    asked_to_stop: bool = False
    idle_since: dict[str, int | str] = field(default_factory=dict)
    """For `card` and `cpu`: a time, or `unmeasured`. What is absent is busy."""

    def running_ms(self, now: int) -> int:
        return 0 if self.started_at is None else (self.ended_at or now) - self.started_at

    def report(self, now: int) -> RunReport:
        return RunReport(
            id=self.spec.id,
            state=self.state,
            running_ms=self.running_ms(now),
            cause=self.cause,
            message=self.message,
            members=[
                MemberReport(rank=m.rank, exit_code=self.exit_code) for m in self.spec.members
            ],
            holds=self.spec.members,
            session_id=self.spec.session_id,
            session_name=self.spec.session_name,
            user_name=self.spec.user_name,
            address=f"{self.spec.id}:29500",
        )

    def measure(self, now: int) -> Measure:
        card, cpu = (self.idle_since.get(part, now) for part in ("card", "cpu"))
        return Measure(
            run_id=self.spec.id,
            running_ms=self.running_ms(now),
            card_idle_ms=None if card == "unmeasured" else now - card,
            cpu_idle_ms=None if cpu == "unmeasured" else now - cpu,
            card_percent=None if card == "unmeasured" else 20.0 * (card == now),
            vram_mib=self.spec.members[0].vram_mib // 2,
            cpu_milli=None if cpu == "unmeasured" else 500 * (cpu == now),
            memory_mib=100,
        )


class ScriptedCluster:
    """Change `nodes`, `facts` or `volume_reports` freely; the next `exchange` reports it."""

    def __init__(self, world, name: str, nodes: list[NodeReport], facts: ClusterFacts) -> None:
        self._world = world
        self.name = name
        self.nodes = {node.name: node for node in nodes}
        self.facts = facts
        self.operator_key = f"operator-key-of-{name}".ljust(32, "0")
        self.gateway_key = f"gateway-key-of-{name}".ljust(32, "0")
        self.runs: dict[str, Run] = {}
        self.volumes: dict[str, DesiredVolume] = {}
        self.volume_reports: dict[str, VolumeReport] = {}
        self._known_volumes: set[str] = set()
        self.silent = False
        """It neither asks nor reports. Its runs go on."""
        self.starts_runs = True
        """If not, new runs stay `starting`."""
        self.stops_runs = True
        """If not, runs outlast a request to stop."""
        self.last_report: Report | None = None
        self._streams = self._sequence = 0
        self.restart()

    def join(self, token: str) -> None:
        keys = Join(token=token, operator_key=self.operator_key, gateway_key=self.gateway_key)
        self.id = self._call("POST", sync.JOIN_PATH, "none", keys).json()["cluster_id"]
        self.announce_gateway(session_domain="localhost")
        self.report()

    def restart(self) -> None:
        """As an operator's: a new stream, and a full exchange in both directions."""
        self._streams += 1
        self._cursor: dict[str, object] = {}
        self._receipted: dict[tuple[str, str], object] | None = None

    def exchange(self) -> bool:
        """Follow the server and report to it. Returns whether either had anything new."""
        if self.silent:
            return False
        self.follow()
        self._enforce_caps()
        if self._receipted == self._observed():
            return False
        self.report()
        return True

    def desired(self, **query) -> Desired:
        reply = self._call("GET", sync.DESIRED_PATH, self.operator_key, params=query)
        return Desired.model_validate_json(reply.content)

    def follow(self) -> Desired:
        desired = self.desired(**self._cursor)
        if self._cursor.get("epoch", desired.epoch) != desired.epoch:
            self._receipted = None
        self._cursor = {"epoch": desired.epoch, "position": desired.position}
        if desired.full:
            for volume_id in self._known_volumes - {volume.id for volume in desired.volumes}:
                self.volume_reports.pop(volume_id, None)
            self._known_volumes.clear()
        for volume in desired.volumes:
            self._known_volumes.add(volume.id)
            self.volumes[volume.id] = volume
            if volume.want == "deleted":
                self.volume_reports[volume.id] = VolumeReport(id=volume.id, state="deleted")
            self.volume_reports.setdefault(volume.id, VolumeReport(id=volume.id, state="ready"))
        for wanted in desired.runs:
            is_new = wanted.spec.id not in self.runs
            run = self.runs.setdefault(wanted.spec.id, Run(wanted.spec))
            run.asked_to_stop = wanted.want == "stopped"
            if is_new and wanted.seen:
                self._end(run, "lost", None)
        for run_id in self.runs.keys() & desired.strays_to_stop:
            self.runs[run_id].asked_to_stop = True
        for run in self.runs.values():
            if run.state != "ended" and run.asked_to_stop and self.stops_runs:
                self._end(run, "stopped", None if run.started_at is None else 143)
            elif run.state == "starting" and self.starts_runs:
                run.state, run.started_at, run.message = "running", self._world.now, None
        for run_id in desired.settled_runs:
            self.runs.pop(run_id, None)
        return desired

    def next_report(self, heartbeat: bool = False) -> Report:
        """What it would send now. A test may hold it back, and `send` it late or twice."""
        now, known = self._world.now, self._receipted or {}
        new = {key for key, value in self._observed().items() if known.get(key) != value}
        self._sequence += 1
        running = [run for run in self.runs.values() if run.state == "running"]
        return Report(
            stream=f"stream-{self._streams}",
            sequence=self._sequence,
            full=self._receipted is None,
            facts=self.facts if ("facts", "") in new else None,
            nodes=[node for name, node in self.nodes.items() if ("node", name) in new],
            removed_nodes=[n for kind, n in known if kind == "node" and n not in self.nodes],
            runs=[run.report(now) for id_, run in self.runs.items() if ("run", id_) in new],
            volumes=[v for id_, v in self.volume_reports.items() if ("volume", id_) in new],
            stray_volumes=self._stray_volumes() if ("strays", "") in new else None,
            measures=[run.measure(now) for run in running] if heartbeat else None,
        )

    def send(self, report: Report) -> Receipt:
        reply = self._call("POST", sync.REPORT_PATH, self.operator_key, report)
        return Receipt.model_validate_json(reply.content)

    def report(self, heartbeat: bool = False) -> Receipt:
        self._enforce_caps()
        self.last_report = self.next_report(heartbeat)
        receipt = self.send(self.last_report)
        self._receipted = self._observed() if receipt.stored else None
        return receipt

    def run_of(self, session) -> Run:
        """The latest run of a session, or of its id."""
        session_id = getattr(session, "id", session)
        return [run for run in self.runs.values() if run.spec.session_id == session_id][-1]

    def end(self, session, cause="exited", exit_code=None, message=None) -> None:
        """Its run ends now. The server learns of it at the next `settle`."""
        run = self.run_of(session)
        self._end(run, cause, 0 if exit_code is None and cause == "exited" else exit_code)
        run.message = message

    def set_activity(self, session, card="idle", cpu="idle") -> None:
        """From now on, each is `busy`, `idle` or `unmeasured`. A run begins busy."""
        self.run_of(session).idle_since = {
            part: self._world.now if state == "idle" else state
            for part, state in (("card", card), ("cpu", cpu))
            if state != "busy"
        }

    def announce_gateway(self, url="http://localhost:8701", **origins) -> None:
        self._call("PUT", routing.HELLO_PATH, self.gateway_key, GatewayAddress(url=url, **origins))

    def routes(self, **query) -> Routes:
        reply = self._call("GET", routing.ROUTES_PATH, self.gateway_key, params=query)
        return Routes.model_validate_json(reply.content)

    def type_in(self, session) -> None:
        use = Use(typed_in=[self.run_of(session).spec.id])
        self._call("POST", routing.USE_PATH, self.gateway_key, use)

    def _end(self, run: Run, cause: str, exit_code: int | None) -> None:
        run.state, run.ended_at = "ended", self._world.now
        run.cause, run.exit_code = cause, exit_code

    def _enforce_caps(self) -> None:
        for run in self.runs.values():
            cap = run.spec.max_runtime_ms
            if cap and run.state == "running" and run.running_ms(self._world.now) >= cap:
                self._end(run, "runtime_cap", 143)
                run.ended_at = run.started_at + cap

    def _stray_volumes(self) -> list[FoundVolume]:
        unknown = sorted(self.volumes.keys() - self._known_volumes)
        return [FoundVolume(id=id_) for id_ in unknown if self.volumes[id_].want == "present"]

    def _observed(self) -> dict[tuple[str, str], object]:
        return {
            ("facts", ""): self.facts.model_dump(),
            ("strays", ""): self._stray_volumes(),
            **{("node", name): node.model_dump() for name, node in self.nodes.items()},
            **{("run", id_): (run.state, run.message) for id_, run in self.runs.items()},
            **{("volume", id_): v.model_dump() for id_, v in self.volume_reports.items()},
        }

    def _call(self, method: str, path: str, key: str, body=None, **parts):
        if body is not None:
            parts["json"] = body.model_dump(mode="json")
        reply = self._world.request(method, path, key, **parts)
        assert reply.is_success, reply.text
        return reply
