"""A misspelt parameter is refused, or a call would act on more than was meant."""

from fastapi import Request
from fastapi.dependencies.utils import get_flat_params
from fastapi.exceptions import RequestValidationError
from fastapi.params import Query
from fastapi.routing import APIRoute

from aliquot.model.api.common import Page
from aliquot.model.errors import InvalidError


class KnownParameters:
    """Those of one route, found on its first call that has a query."""

    def __init__(self) -> None:
        self._names: set[str] | None = None

    def require(self, request: Request) -> None:
        if not request.scope["query_string"]:
            return
        if self._names is None:
            self._names = _names_of(request.scope["route"])
        if unknown := request.query_params.keys() - self._names:
            takes = ", ".join(sorted(self._names)) or "none"
            error = InvalidError(
                f"There is no parameter {min(unknown)!r}: this call takes {takes}."
            )
            # As for any bad input, the key is then judged first.
            raise RequestValidationError([{"ctx": {"error": error}}])


def _names_of(route: APIRoute) -> set[str]:
    fields = get_flat_params(route.dependant)
    names = {field.alias for field in fields if isinstance(field.field_info, Query)}
    reply = route.response_model
    if route.methods == {"GET"} and isinstance(reply, type) and issubclass(reply, Page):
        names |= {"cursor", "limit"}  # clients page every list alike, though some come whole
    return names
