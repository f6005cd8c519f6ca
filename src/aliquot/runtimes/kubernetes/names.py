"""What our objects are called, how they are labelled, and where the API keeps them."""

import re
from typing import Any

from aliquot.model.errors import InvalidError
from aliquot.runtimes.interface import Member

Object = dict[str, Any]

GROUP = "aliquot.dev"
API_VERSION = f"{GROUP}/v1"
DRA_VERSION = "resource.k8s.io/v1"
OPERATOR_LABEL = f"{GROUP}/operator"
"""The chart's namespace, so that two installations can share a cluster."""
RUN_LABEL = f"{GROUP}/run"
SESSION_LABEL = f"{GROUP}/session"
CIRCLE_LABEL = f"{GROUP}/circle"
FINALIZER = f"{GROUP}/outcome"
"""Keeps a deleted object until the operator has learnt how it ended."""
CONTAINER = "session"

_GROUPS = {
    "aliquotsessions": API_VERSION,
    "aliquotlogs": API_VERSION,
    "leases": "coordination.k8s.io/v1",
    "networkpolicies": "networking.k8s.io/v1",
    "resourceclaims": DRA_VERSION,
    "resourceslices": DRA_VERSION,
    "rolebindings": "rbac.authorization.k8s.io/v1",
    "storageclasses": "storage.k8s.io/v1",
}


def path(kind: str, namespace: str | None = None, name: str | None = None) -> str:
    """`kind` is the plural, as in `pods`."""
    root = f"/apis/{_GROUPS[kind]}" if kind in _GROUPS else "/api/v1"
    inside = f"/namespaces/{checked(namespace)}" if namespace else ""
    return f"{root}{inside}/{kind}" + (f"/{checked(name)}" if name else "")


def checked(name: str) -> str:
    """Names come over the network, and must not lead to another path of the API."""
    if not re.fullmatch(r"[a-z0-9][a-z0-9.-]{0,252}", name):
        raise InvalidError(f"{name!r} is not a valid Kubernetes name.")
    return name


def namespace_of(operator_namespace: str, organization_id: str) -> str:
    return f"{operator_namespace}-{organization_id}"


def pod_name(member: Member) -> str:
    return f"{member.run_id}-{member.rank}"


def ours(operator_namespace: str) -> str:
    """A label selector."""
    return f"{OPERATOR_LABEL}={operator_namespace}"
