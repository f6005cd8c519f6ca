"""Opens the runtime that the settings name, importing only what that one needs."""

from aliquot.runtimes.interface import Access, Runtime
from aliquot.runtimes.settings import RuntimeSettings


async def open_runtime(settings: RuntimeSettings) -> Runtime:
    match settings.runtime:
        case "process":
            from aliquot.runtimes.process.runtime import ProcessRuntime

            return ProcessRuntime(settings)
        case "docker":
            from aliquot.runtimes.docker.runtime import DockerRuntime

            return await DockerRuntime.open(settings)
        case "kubernetes":
            from aliquot.runtimes.kubernetes.runtime import KubernetesRuntime

            return await KubernetesRuntime.open(settings)


async def open_access(settings: RuntimeSettings) -> Access:
    match settings.runtime:
        case "process":
            from aliquot.runtimes.process.access import ProcessAccess

            return ProcessAccess(settings.state_dir)
        case "docker":
            from aliquot.runtimes.docker.access import DockerAccess

            return DockerAccess(settings.state_dir)
        case "kubernetes":
            from aliquot.runtimes.kubernetes.access import KubernetesAccess

            return await KubernetesAccess.open(settings.kubernetes)
