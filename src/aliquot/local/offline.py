"""Pausing the sessions that an `aliquot up` has left behind."""

import asyncio

import uvloop

from aliquot.client import Session
from aliquot.local import hosts, ports, programs
from aliquot.local.directory import DataDirectory, Remembered
from aliquot.local.pausing import Note, Pauser
from aliquot.local.serving import Listener, serving


def pause_offline(directory: DataDirectory, note: Note) -> list[Session]:
    """Runs the server and the operator just long enough, so that each bill is settled."""
    with directory.locked():
        return uvloop.run(_pause(directory, directory.recall() or Remembered(), note))


async def _pause(directory: DataDirectory, remembered: Remembered, note: Note) -> list[Session]:
    with ports.listen(hosts.LOOPBACK, 0) as listener:
        url = hosts.make_url("http", hosts.LOOPBACK, ports.port_of(listener))
        server = programs.open_server(directory, remembered.database, url)
        try:
            async with serving(server, [Listener(listener)]):
                with directory.client(url) as client:
                    pauser = Pauser(client, note)
                    # Before there is an operator, so that nothing queued gets to run.
                    if not await asyncio.to_thread(pauser.ask):
                        return []
                    runtime = programs.runtime_settings(directory, remembered, trust_users=False)
                    async with programs.operator(server, url, runtime) as operator:
                        return await asyncio.to_thread(pauser.finish, operator.check_starts)
        finally:
            server.close()
