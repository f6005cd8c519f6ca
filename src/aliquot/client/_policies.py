"""Limits on users, groups, organizations and the whole platform."""

from __future__ import annotations

import builtins
from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypedDict, Unpack

from aliquot.client._http import Namespace
from aliquot.client._values import CLEAR, Cpus, Duration, Size, body, mebibytes, milli_cpus, seconds
from aliquot.model.api.policies import EffectivePolicy, Limits, Policy
from aliquot.model.errors import InvalidError


class LimitOptions(TypedDict, total=False):
    """Any amount may be "unlimited". `max_` limits each user; `total_` caps a tenant's sum."""

    max_sessions: int | str | None
    max_vram: Size | None
    max_cores: int | str | None
    max_cpu: Cpus | None
    max_memory: Size | None
    max_volume: Size | None
    max_runtime: Duration | None
    idle_timeout: Duration | None
    max_extensions: int | str | None
    cpu_counts_as_activity: bool | None
    max_priority: int | str | None
    node_pools: Sequence[str] | None
    public_apps: bool | None
    allowed_images: Sequence[str] | str | None
    total_sessions: int | str | None
    total_vram: Size | None
    total_cores: int | str | None
    total_cpu: Cpus | None
    total_memory: Size | None
    total_volume: Size | None


_UNITS: dict[str, Callable[[object], object]] = {
    "_mib": mebibytes,
    "_milli": milli_cpus,
    "_seconds": seconds,
    "_percent": lambda value: value.removesuffix("%") if isinstance(value, str) else value,
}


def split_unit(field: str) -> tuple[str, str]:
    """The API's `max_vram_mib` is the limit `max_vram` in the unit `_mib`."""
    unit = next((unit for unit in _UNITS if field.endswith(unit)), "")
    return field.removesuffix(unit), unit


class Policies(Namespace):
    """A target is `global`, `ORG`, `ORG/GROUP` or an e-mail address."""

    def list(self) -> builtins.list[Policy]:
        return self._http.list(Policy, "/policies")

    def get(self, target: str) -> Policy:
        """Only what is set on the target itself."""
        return self._http.get(Policy, "/policy", {"target": target})

    def effective(self, target: str | None = None, *, group: str | None = None) -> EffectivePolicy:
        """Every limit that applies to the target, by default you, and where it comes from."""
        return self._http.get(
            EffectivePolicy, "/policy/effective", {"target": target, "group": group}
        )

    def set(self, target: str, **limits: Unpack[LimitOptions]) -> Policy:
        """Limits that are not named stay as they are."""
        return self._update(target, limit_fields(limits))

    def unset(self, target: str, *limits: str) -> Policy:
        """The limits, such as "max_vram", are inherited again."""
        return self._update(target, {_field(limit): CLEAR for limit in limits})

    def _update(self, target: str, fields: dict[str, Any]) -> Policy:
        request = body(Limits, **fields)
        return self._http.call("PATCH", Policy, "/policy", request, {"target": target})


def limit_fields(limits: Mapping[str, Any]) -> dict[str, Any]:
    """From names and values as people write them to the API's."""
    fields = {}
    for limit, value in limits.items():
        field = _field(limit)
        convert = _UNITS.get(split_unit(field)[1])
        fields[field] = convert(value) if convert and value != "unlimited" else value
    return fields


def _field(limit: str) -> str:
    for field in Limits.model_fields:
        if limit.replace("-", "_") in (field, split_unit(field)[0]):
            return field
    raise InvalidError(f"There is no limit named {limit!r}: `aliquot policy show` lists them.")
