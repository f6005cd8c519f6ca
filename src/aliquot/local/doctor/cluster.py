"""Checks of a Kubernetes cluster. They only read."""

import os
from collections.abc import Awaitable, Callable
from pathlib import Path

from aliquot.local.doctor.findings import Finding, fault, ok, warning
from aliquot.model.errors import AliquotError
from aliquot.runtimes.kubernetes.api import Api
from aliquot.runtimes.kubernetes.dra import PublishedCards
from aliquot.runtimes.kubernetes.names import API_VERSION, Object, path
from aliquot.runtimes.kubernetes.nodes import Node, read_node
from aliquot.runtimes.kubernetes.occupants import read_pod
from aliquot.runtimes.kubernetes.settings import KubernetesSettings

_DEFAULT_CLASS = "storageclass.kubernetes.io/is-default-class"
_NAMED_AT_MOST = 5


async def check_cluster() -> list[Finding]:
    settings = KubernetesSettings()
    if settings.config is None and "KUBERNETES_SERVICE_HOST" not in os.environ:
        named = os.environ.get("KUBECONFIG", "").partition(os.pathsep)[0]
        settings.config = Path(named or "~/.kube/config").expanduser()
    remedy = "Check that `kubectl get nodes` works, or set KUBECONFIG."
    try:
        api = await Api.connect(settings)
    except Exception:  # the library lets out whatever a malformed file causes
        return [fault("api", f"{settings.config} is not a usable kubeconfig.", remedy)]
    try:
        try:
            version = await api.call("GET", "/version")
        except AliquotError as error:
            return [fault("api", error.message, remedy)]
        findings = [ok("api", f"Kubernetes {version['gitVersion']} answers.")]
        for name, check in _CHECKS.items():
            try:
                findings += await check(api, settings)
            except AliquotError as error:
                findings.append(fault(name, error.message, "Use an account that may read this."))
        return findings
    finally:
        await api.close()


async def _list(api: Api, kind: str, **query: str) -> list[Object]:
    return [item async for page in api.pages(path(kind), query) for item in page["items"]]


async def _check_crd(api: Api, _: KubernetesSettings) -> list[Finding]:
    served = await api.get(f"/apis/{API_VERSION}") or {"resources": []}
    if any(resource["name"] == "aliquotsessions" for resource in served["resources"]):
        return [ok("crd", "AliquotSession is served.")]
    remedy = "Install the chart, with the command that `aliquot cluster add NAME` prints."
    return [fault("crd", "The cluster does not know AliquotSession.", remedy)]


async def _check_nodes(api: Api, settings: KubernetesSettings) -> list[Finding]:
    found = await _list(api, "nodes", labelSelector=settings.node_selector)
    published = PublishedCards(api, settings)
    try:
        await published.open()
    finally:
        await published.close()
    nodes = [published.furnish(read_node(node, settings)) for node in found]
    usable = [node for node in nodes if not node.fault]
    if not usable:
        cause = f": {nodes[0].name}: {nodes[0].fault}" if nodes else "."
        return [fault("nodes", f"No node can run sessions{cause}", "See `kubectl describe nodes`.")]
    findings = [ok("nodes", f"{len(usable)} of {len(nodes)} can run sessions.")]
    if undescribed := [node for node in usable if node.warning]:
        message = f"Cards on {_names(undescribed)} have no model or size, so they are not offered."
        remedy = "Install NVIDIA's GPU feature discovery, or HAMi."
        findings.append(fault("feature-discovery", message, remedy))
    with_cards = [node for node in usable if node.cards]
    if not with_cards:
        remedy = "Install NVIDIA's GPU Operator, or HAMi."
        return [
            *findings,
            warning("cards", "No node offers one, so sessions are CPU-only.", remedy),
        ]
    findings.append(
        ok("cards", f"{sum(len(n.cards) for n in with_cards)} on {_names(with_cards)}.")
    )
    if plain := [node for node in with_cards if not node.families]:
        message = f"It does not manage {_names(plain)}, where cards are only given whole."
        remedy = "Install HAMi, and label those nodes gpu=on."
        findings.append(warning("hami", message, remedy))
    else:
        findings.append(ok("hami", "It manages every card."))
    return [*findings, await _check_metrics(api)]


async def _check_metrics(api: Api) -> Finding:
    async for page in api.pages(path("pods"), {"fieldSelector": "status.phase=Running"}):
        for pod in page["items"]:
            if read_pod(pod, "").exporter:
                return ok("metrics", f"{pod['metadata']['name']} measures card use.")
    message = "Nothing measures card use, so sessions with cards are never paused as idle."
    return warning("metrics", message, "Run HAMi's monitor or NVIDIA's DCGM exporter.")


async def _check_storage(api: Api, _: KubernetesSettings) -> list[Finding]:
    classes = [found["metadata"] for found in await _list(api, "storageclasses")]
    if not classes:
        remedy = "Install a storage driver: every user's home is a claim."
        return [fault("storage", "There is no StorageClass.", remedy)]
    for found in classes:
        if found.get("annotations", {}).get(_DEFAULT_CLASS) == "true":
            return [ok("storage", f"The default StorageClass is {found['name']}.")]
    remedy = f"Run `kubectl annotate storageclass NAME {_DEFAULT_CLASS}=true`."
    return [warning("storage", "No StorageClass is the default, so homes may go to any.", remedy)]


def _names(nodes: list[Node]) -> str:
    names = ", ".join(node.name for node in nodes[:_NAMED_AT_MOST])
    return (
        names if len(nodes) <= _NAMED_AT_MOST else f"{names} and {len(nodes) - _NAMED_AT_MOST} more"
    )


_CHECKS: dict[str, Callable[[Api, KubernetesSettings], Awaitable[list[Finding]]]] = {
    "crd": _check_crd,
    "nodes": _check_nodes,
    "storage": _check_storage,
}
