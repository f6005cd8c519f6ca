"""How a gang's pods learn each other's addresses, with no DNS and no access to the API.

Each waits in an init container. Once all do, the operator writes the addresses into their
annotations, which ends the wait and from which the kubelet fills the session's variables. So no
command starts, and nothing is billed, until every member has its node, image and volumes.
"""

from collections.abc import Sequence

from aliquot.runtimes import rendezvous
from aliquot.runtimes.containers import place_at
from aliquot.runtimes.kubernetes import names
from aliquot.runtimes.kubernetes.names import Object

_NAME = "gather"
_WAIT = f"trap 'exit 143' TERM; until [ -s /{_NAME}/peers ]; do sleep 0.2 || sleep 1; done"
_VARIABLES = frozenset(rendezvous.addresses([place_at("")], 0))


def add_wait(pod: Object, session: Object) -> None:
    """`pod` is a pod's spec, and `session` its container before any card is added."""
    pod["initContainers"] = [
        {
            **{key: session[key] for key in ("image", "imagePullPolicy", "securityContext")},
            "name": _NAME,
            "command": ["/bin/sh", "-c", _WAIT],
            "env": [
                {"name": "NVIDIA_VISIBLE_DEVICES", "value": "none"},
                {"name": "ASCEND_VISIBLE_DEVICES", "value": ""},
            ],
            "resources": {kind: dict(amounts) for kind, amounts in session["resources"].items()},
            "volumeMounts": [{"name": _NAME, "mountPath": f"/{_NAME}"}],
        }
    ]
    peers = {"path": "peers", **_from_annotation("ALIQUOT_PEERS")}
    pod["volumes"].append({"name": _NAME, "downwardAPI": {"items": [peers]}})


def source_of(variable: str, members: int) -> Object | None:
    """Where a variable's value is, if it depends on an address."""
    if members > 1:
        return _from_annotation(variable) if variable in _VARIABLES else None
    return {"fieldRef": {"fieldPath": "status.podIP"}} if variable == "ALIQUOT_ADDRESS" else None


def annotations(addresses: Sequence[str], rank: int) -> dict[str, str]:
    told = rendezvous.addresses(list(map(place_at, addresses)), rank)
    return {f"{names.GROUP}/{name}": value for name, value in told.items()}


def has_arrived(pod: Object) -> bool:
    return bool(_state(pod)) and not state_of(pod).keys() & {"waiting", "terminated"}


def state_of(pod: Object) -> Object:
    """That of the init container, or nothing if there is none or it has done its part."""
    state = _state(pod)
    return {} if state.get("terminated", {}).get("exitCode") == 0 else state


def _state(pod: Object) -> Object:
    statuses = pod["status"].get("initContainerStatuses") or []
    return next((each.get("state", {}) for each in statuses if each["name"] == _NAME), {})


def _from_annotation(variable: str) -> Object:
    return {"fieldRef": {"fieldPath": f"metadata.annotations['{names.GROUP}/{variable}']"}}
