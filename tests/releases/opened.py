"""A data directory under today's code: its server, and the real operator of its own cluster."""

import asyncio
import secrets
import time
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from aliquot.model.formats import stamp_state
from aliquot.model.sync import DESIRED_PATH, Desired
from aliquot.operator.joining import join
from aliquot.operator.reconciler import Reconciler
from aliquot.operator.settings import OperatorSettings
from aliquot.runtimes.opening import open_runtime
from tests.support import world as worlds
from tests.support.waiting import wait_until


@contextmanager
def reopened(data_dir, database_url, now):
    """A `World` with the clock at `now`, and with no cluster in touch."""
    with patch.multiple(
        worlds, _fresh_database=lambda *_: database_url, BEGINNING=now, Random=_unused_seed
    ):
        world = worlds.World(data_dir, nodes=[])
    world.ends_with_check = False
    with world:
        yield world


def _unused_seed(_seed):
    """The usual one would make the recording's ids again."""
    return Random(2)


class _Transport:
    def __init__(self, world, key_file):
        self._world, self._key_file = world, key_file

    async def call(self, method, path, body=None, **query):
        key = self._key_file.read_text().strip() if self._key_file.exists() else "none"
        parts = {"params": query, "json": body and body.model_dump(mode="json")}
        reply = await asyncio.to_thread(self._world.request, method, path, key, **parts)
        assert reply.is_success, reply.text
        return reply.content


@contextmanager
def operating(world, join_token=None):
    """Gives `until(condition)`, which runs the operator and the process runtime until then."""
    settings = OperatorSettings(
        state_dir=world.settings.data_dir / "cluster",
        server_url=worlds.URL,
        join_token=join_token,
        simulate_gpus="1xT4:16GiB",
        trust_users=True,
        node_name="workstation",
        node_cpu="8",
        node_memory="32GiB",
    )
    transport = _Transport(world, settings.operator_key_file)
    stamp_state(settings.state_dir)
    with asyncio.Runner() as runner:
        runner.run(join(settings, transport))
        runtime = runner.run(open_runtime(settings))
        reconciler = Reconciler(runtime, transport, secrets.token_hex(8))

        async def exchange():
            now = time.monotonic_ns() // 1_000_000
            reconciler.accept(
                Desired.model_validate_json(await transport.call("GET", DESIRED_PATH))
            )
            await reconciler.step(now)
            while reconciler.has_news():
                await reconciler.report(now)

        def until(condition):
            def holds():
                runner.run(exchange())
                world.schedule()
                return condition()

            wait_until(holds)

        try:
            yield until
        finally:
            runner.run(runtime.close())
