"""Opens the runtime that the settings name, importing only what that one needs."""

from aliquot.runtimes.interface import Access, Runtime
from aliquot.runtimes.settings import RuntimeSettings


async def open_runtime(settings: RuntimeSettings) -> Runtime:
    match settings.runtime:
        case "process":
            from aliquot.runtimes.process.runtime import ProcessRuntime

            return ProcessRuntime(settings)


async def open_access(settings: RuntimeSettings) -> Access:
    match settings.runtime:
        case "process":
            from aliquot.runtimes.process.access import ProcessAccess

            return ProcessAccess(settings.state_dir)
