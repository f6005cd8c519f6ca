"""The operator as a program."""

import asyncio
import fcntl
import signal
import sys
from collections.abc import Iterator
from contextlib import AsyncExitStack, contextmanager, suppress
from pathlib import Path

from pydantic import ValidationError

from aliquot.model.errors import AliquotError, ConflictError
from aliquot.model.formats import stamp_state
from aliquot.model.logs import start_logging
from aliquot.operator.joining import join
from aliquot.operator.loop import Loop
from aliquot.operator.settings import OperatorSettings
from aliquot.runtimes.opening import open_runtime
from aliquot.uplink.connection import HttpTransport
from aliquot.uplink.exposition import exposing_metrics


def main() -> None:
    try:
        settings = OperatorSettings()
        start_logging("operator", "INFO")
        run(settings)
    except ValidationError as invalid:
        problem = invalid.errors()[0]
        cause = problem["msg"].removeprefix("Value error, ")
        sys.exit(f"ALIQUOT_{str(problem['loc'][0]).upper()}: {cause}")
    except (AliquotError, OSError) as error:
        sys.exit(f"The operator cannot run: {error}")


def run(settings: OperatorSettings) -> None:
    """Until SIGTERM or SIGINT, which leave every run alive."""

    async def until_signalled() -> None:
        operating = asyncio.ensure_future(operate(settings))
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, operating.cancel)
        with suppress(asyncio.CancelledError):
            await operating

    asyncio.run(until_signalled())


async def operate(settings: OperatorSettings) -> None:
    """Until cancelled."""

    def key() -> str:
        file = settings.operator_key_file
        return file.read_text().strip() if file.exists() else "none"  # joining needs none

    async with AsyncExitStack() as stack:
        if port := settings.operator_metrics_port:
            exposing = exposing_metrics("operator", settings.metrics_listen, port)
            await stack.enter_async_context(exposing)
        keep_keys = None
        if settings.runtime == "kubernetes":
            from aliquot.runtimes.kubernetes.keys import leading

            leadership = leading(settings.kubernetes, settings.state_dir)
            keep_keys = await stack.enter_async_context(leadership)
        else:
            stack.enter_context(_sole_use_of(settings.state_dir))
            stamp_state(settings.state_dir)
        runtime = await open_runtime(settings)
        stack.push_async_callback(runtime.close)
        transport = HttpTransport(settings.server_url, key, settings.server_ca, settings.identity)
        stack.push_async_callback(transport.close)
        await join(settings, transport, keep_keys)
        await Loop(runtime, transport).run()


@contextmanager
def _sole_use_of(state_dir: Path) -> Iterator[None]:
    state_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    with (state_dir / "operator.lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise ConflictError(f"Another operator is already using {state_dir}.") from None
        yield
