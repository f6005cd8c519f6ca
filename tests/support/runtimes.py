"""A real runtime with both of its sides, and the steps that tests of one keep taking."""

import asyncio

from aliquot.runtimes.interface import Member
from aliquot.runtimes.opening import open_access, open_runtime
from aliquot.runtimes.settings import RuntimeSettings
from tests.support.runs import a_member, a_run, a_volume
from tests.support.waiting import eventually


class Harness:
    """Another runtime joins the contract suite with a fixture that yields one of these."""

    def __init__(self, settings):
        self.settings = settings

    async def __aenter__(self):
        await self._open()
        return self

    async def __aexit__(self, *_):
        for report in await self.runtime.observe():
            await self.runtime.stop(report.id)
        for report in await self.runtime.observe():
            await self.ended(report)
        await self.close()

    async def _open(self):
        self.runtime = await open_runtime(self.settings)
        self.access = await open_access(self.settings)
        self.node = (await self.runtime.inventory()).nodes[0]

    async def close(self):
        await self.runtime.close()
        await self.access.close()

    async def restart(self):
        """As after a restart of the operator and the gateway."""
        await self.close()
        await self._open()

    def member(self, **fields):
        return a_member(node=self.node.name, **fields)

    def slice_of(self, card_index):
        card = self.node.cards[card_index]
        return self.member(cards=[card.uuid], vram_mib=card.vram_mib // 4, cores=2500)

    async def start(self, *command, **fields):
        spec = a_run(*command, **{"members": [self.member()], **fields})
        await self.runtime.start(spec)
        return spec

    async def shell(self, script, **fields):
        """Starts a script and waits until it has printed `ready`."""
        spec = await self.start("sh", "-c", script, **fields)
        await self.printed(spec, "ready")
        await self.running(spec)
        return spec

    async def sleeper(self, **fields):
        return await self.shell("echo ready; exec sleep 600", **fields)

    async def job(self, script, **fields):
        """Runs a script that must succeed, and returns its output."""
        spec = await self.start("sh", "-c", script, **fields)
        report, output = await self.ended(spec), await self.log(spec)
        assert (report.cause, report.members[0].exit_code) == ("exited", 0), (report, output)
        await self.runtime.forget(spec.id)
        return output

    async def volume(self, **fields):
        volume = a_volume(**fields)
        await self.volume_becomes(volume, "ready")
        return volume

    async def volume_becomes(self, volume, state):
        async def there():
            report = await self.runtime.sync_volume(volume)
            return report if report.state == state else None

        return await eventually(there, f"the volume to be {state}")

    async def report(self, run):
        return next((each for each in await self.runtime.observe() if each.id == run.id), None)

    async def running(self, run):
        report = await self._reaches(run, "running", "ended")
        assert report.state == "running", (report, await self.log(run))
        return report

    async def ended(self, run):
        return await self._reaches(run, "ended")

    async def stop(self, run):
        await self.runtime.stop(run.id)
        return await self.ended(run)

    async def _reaches(self, run, *states):
        async def there():
            report = await self.report(run)
            return report if report.state in states else None

        return await eventually(there, f"the run to be {states[0]}")

    async def log(self, run, rank=0, **options):
        chunks = self.access.logs(Member(run.id, rank), **options)
        return b"".join([data async for _, data in chunks]).decode()

    async def printed(self, run, text):
        seen = b""
        async for _, data in self.access.logs(Member(run.id), follow=True):
            seen += data
            if text.encode() in seen:
                return
        raise AssertionError(f"it ended without printing {text!r}: {seen!r}")

    async def execute(self, run, *argv, stdin=b"", **options):
        """Returns the exit code, the output and the errors."""
        command = await self.access.exec(Member(run.id), argv, **options)

        async def feed():
            await command.write(stdin)
            await command.close_input()

        try:
            _, output, errors = await asyncio.gather(
                feed(), read_all(command.read_output), read_all(command.read_errors)
            )
            return await command.wait(), output, errors
        finally:
            await command.close()


def process_harness(state_dir, **settings):
    settings = {"simulate_gpus": "2xA100:80GiB", **settings}
    return Harness(RuntimeSettings(state_dir=state_dir, **settings))


async def read_all(read):
    chunks = []
    while chunk := await read():
        chunks.append(chunk)
    return b"".join(chunks)


async def read_until(read, text):
    seen = b""
    while text not in seen:
        chunk = await read()
        assert chunk, f"it ended without {text!r}: {seen!r}"
        seen += chunk
    return seen
