"""An `AliquotSession` resource: what was asked for, and what has become of it."""

from typing import Literal, Self

from pydantic import BaseModel, ConfigDict
from pydantic.alias_generators import to_camel, to_snake

from aliquot.model.clock import system_clock
from aliquot.model.sync import EndCause, MemberReport, MemberSpec
from aliquot.runtimes.kubernetes.names import Object
from aliquot.runtimes.kubernetes.values import moment


class _Camel(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True)


class Status(_Camel):
    phase: Literal["Starting", "Running", "Stopping", "Ended"] | None = None
    """None until all its pods have been made."""
    cause: EndCause | None = None
    """Written before any pod is signalled, so that it survives the operator."""
    message: str | None = None
    failed_member: int | None = None
    running_since: int | None = None
    running_ms: int = 0
    members: list[MemberReport] = []

    def to_json(self) -> Object:
        members = [{"rank": each.rank, "exitCode": each.exit_code} for each in self.members]
        return self.model_dump(by_alias=True) | {"members": members}


class Record(_Camel):
    name: str
    namespace: str
    uid: str
    created_at: int
    is_deleted: bool
    session: str | None = None
    session_name: str | None = None
    user: str | None = None
    image: str
    notebook: bool = False
    claims: list[str] = []
    start_deadline_ms: int
    members: list[MemberSpec]
    status: Status

    @classmethod
    def read(cls, item: Object) -> Self:
        metadata, spec, status = item["metadata"], item["spec"], item.get("status", {})
        return cls.model_validate(
            {
                **metadata,
                **spec,
                "createdAt": moment(metadata["creationTimestamp"]) or system_clock(),
                "isDeleted": "deletionTimestamp" in metadata,
                "members": _snake_case(spec["members"]),
                "status": {**status, "members": _snake_case(status.get("members", []))},
            }
        )


def _snake_case(items: list[Object]) -> list[Object]:
    return [{to_snake(key): value for key, value in item.items()} for item in items]
