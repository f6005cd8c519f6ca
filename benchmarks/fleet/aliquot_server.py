"""A real `aliquot server`, with a stand-in for the operator that speaks the real protocol."""

import asyncio
import contextlib
import hashlib
import itertools
import os
import secrets
import socket
import subprocess
import sys
import time
from collections.abc import AsyncIterator, Coroutine
from pathlib import Path

import aiohttp
import psutil

from aliquot.model import sync
from aliquot.model.readings import READINGS_PATH
from benchmarks.fleet.clients import CLIENTS, call, share_out
from benchmarks.fleet.trace import Node, Task

VRAM_MIB = 32_000
API = "/api/v1"


def bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"}


def derived_key(admin_key: str, holder: str) -> str:
    """So that whoever has kept a fleet and its admin's key has every other key too."""
    return hashlib.sha256(f"{admin_key} {holder}".encode()).hexdigest()


def node_report(node: Node, fault: str | None) -> dict:
    cards = [
        {
            "uuid": f"GPU-{i}",
            "index": i,
            "model": node.model,
            "vram_mib": VRAM_MIB,
            "max_slices": 64,
        }
        for i in range(node.cards)
    ]
    size = {"cpu_milli": node.cpu_milli, "memory_mib": node.memory_mib}
    return {"name": node.name, **size, "cards": cards, "fault": fault}


def request_body(task: Task) -> dict:
    body = {"kind": "job", "command": ["train"], "gpus": task.cards, "offering": task.model}
    body |= {"cpu_milli": max(1, task.cpu_milli), "memory_mib": max(1, task.memory_mib)}
    if 0 < task.card_milli < 1000:
        body["vram_mib"] = VRAM_MIB * task.card_milli // 1000
    return body


class Platform:
    def __init__(
        self, http: aiohttp.ClientSession, admin_key: str, process: psutil.Process
    ) -> None:
        self.process = process
        self.runs: list[tuple[float, dict]] = []
        """When the operator received each, and its spec."""
        self.to_stop: list[str] = []
        self.volumes: list[str] = []
        """Like `to_stop`, the ids that the operator has been sent. Whoever acts on one takes it."""
        self.http = http
        self.admin_key = admin_key
        self.gateway_key = derived_key(admin_key, "gateway")
        self._admin = bearer(admin_key)
        self._operator_key = derived_key(admin_key, "operator")
        self._stream = secrets.token_hex(8)
        self._users: list[dict[str, str]] = []
        self._sequence = itertools.count()
        self._reporting = asyncio.Lock()
        self._news = asyncio.Event()

    async def admin(self, method: str, path: str, **body) -> dict:
        return await call(self.http, method, API + path, headers=self._admin, json=body or None)

    async def set_up(self) -> None:
        """Each client is a user with a wallet and a quota, in one of four groups with a cap."""
        for index in range(CLIENTS):
            group = f"team{index % 4}"
            if index < 4:
                await self.admin("POST", "/organizations/default/groups", name=group)
                await self.admin("PATCH", f"/policy?target=default/{group}", total_sessions=10**6)
            email = f"user{index}@example.org"
            await self.admin(
                "POST", "/users", email=email, group=f"default/{group}", credits="1000000"
            )
            self._users.append(bearer((await self.admin("POST", "/keys", user=email))["key"]))
        await self.admin("PATCH", "/policy?target=global", max_sessions=10**5, max_vram_mib=2**36)
        await self.join()

    async def join(self) -> None:
        token = (await self.admin("POST", "/clusters", name="fleet"))["join_token"]
        keys = {"operator_key": self._operator_key, "gateway_key": self.gateway_key}
        await call(self.http, "POST", sync.JOIN_PATH, json={"token": token, **keys})

    async def report(self, **fields) -> None:
        async with self._reporting:
            body = {"stream": self._stream, "sequence": next(self._sequence), **fields}
            await call(
                self.http, "POST", sync.REPORT_PATH, headers=bearer(self._operator_key), json=body
            )

    async def send_readings(self, body: str) -> None:
        headers = {**bearer(self._operator_key), "Content-Type": "application/json"}
        await call(self.http, "PUT", READINGS_PATH, headers=headers, data=body)

    async def report_nodes(self, nodes: list[Node], fault: str | None = None, **more) -> None:
        facts = {"runtime": "kubernetes", "enforcement": "hami", "storage_classes": ["standard"]}
        reports = [node_report(node, fault) for node in nodes]
        await self.report(full=True, facts=facts, nodes=reports, **more)

    async def submit(self, client: int, task: Task) -> None:
        headers = {**self._users[client], "Idempotency-Key": secrets.token_hex(16)}
        await call(self.http, "POST", f"{API}/sessions", headers=headers, json=request_body(task))

    async def submit_all(self, tasks: list[Task]) -> None:
        await share_out(tasks, self.submit)

    async def received(self, count: int, patience: float = 60) -> float:
        """When the operator received its `count`th run."""
        while len(self.runs) < count:
            self._news.clear()
            try:
                await asyncio.wait_for(self._news.wait(), patience)
            except TimeoutError:
                raise SystemExit(f"Only {len(self.runs)} of {count} runs arrived") from None
        return self.runs[count - 1][0]

    async def follow(self) -> None:
        cursor, known = {}, set()
        while True:
            query = {"wait": 30, **cursor}
            reply = await call(
                self.http,
                "GET",
                sync.DESIRED_PATH,
                headers=bearer(self._operator_key),
                params=query,
            )
            cursor = {"epoch": reply["epoch"], "position": reply["position"]}
            for spec in (run["spec"] for run in reply["runs"]):
                if spec["id"] not in known:
                    known.add(spec["id"])
                    self.runs.append((time.perf_counter(), spec))
            self.to_stop += [run["spec"]["id"] for run in reply["runs"] if run["want"] == "stopped"]
            self.volumes += [volume["id"] for volume in reply["volumes"]]
            self._news.set()

    async def beat(self) -> None:
        while True:
            await asyncio.sleep(15)
            await self.report()

    def peak_mib(self) -> float:
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition("VmHWM:")[2].split()[0]) / 1024


@contextlib.asynccontextmanager
async def running_server(
    folder: Path, database: str | None, key: str, **variables: str
) -> AsyncIterator[Platform]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [
        sys.executable,
        "-m",
        "aliquot.cli",
        "server",
        f"--data-dir={folder}",
        f"--port={port}",
    ]
    env = {**os.environ, "ALIQUOT_ADMIN_KEY": key, "ALIQUOT_DATABASE_URL": database or ""}
    env["ALIQUOT_REQUESTS_PER_SECOND"] = "0"  # a few clients stand for many people
    server = await asyncio.create_subprocess_exec(
        *command, env=env | variables, stdout=subprocess.DEVNULL
    )
    try:
        async with aiohttp.ClientSession(
            f"http://127.0.0.1:{port}",
            connector=aiohttp.TCPConnector(limit=0),
            timeout=aiohttp.ClientTimeout(sock_read=300),
        ) as http:
            while server.returncode is None:
                with contextlib.suppress(aiohttp.ClientError):
                    async with http.get("/healthz"):
                        break
                await asyncio.sleep(0.1)
            yield Platform(http, key, psutil.Process(server.pid))
    finally:
        with contextlib.suppress(ProcessLookupError):
            server.terminate()
        await server.wait()


@contextlib.asynccontextmanager
async def alongside(*work: Coroutine) -> AsyncIterator[None]:
    """Runs each while the block does. If one fails, so does the block."""
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(each) for each in work]
        yield
        for task in tasks:
            task.cancel()


@contextlib.asynccontextmanager
async def running_platform(
    folder: Path, database: str | None, **variables: str
) -> AsyncIterator[Platform]:
    async with running_server(folder, database, secrets.token_hex(24), **variables) as platform:
        await platform.set_up()
        async with alongside(platform.follow(), platform.beat()):
            yield platform
