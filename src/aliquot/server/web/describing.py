"""What FastAPI cannot tell from the routes: how calls are signed, refused and downloaded."""

from typing import Any

from fastapi import FastAPI

_JSON = "application/json"


class DescribedApi(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema is None:
            _complete(super().openapi())
        assert self.openapi_schema is not None
        return self.openapi_schema


def _complete(document: dict[str, Any]) -> None:
    document["components"]["securitySchemes"] = {"key": {"type": "http", "scheme": "bearer"}}
    document["security"] = [{"key": []}]
    for methods in document["paths"].values():
        for operation in methods.values():
            for status, reply in operation["responses"].items():
                content = reply.get("content", {})
                if status == "default":
                    reply["content"] = {"application/problem+json": next(iter(content.values()))}
                elif len(content) > 1:  # a file, beside which FastAPI lists its own default
                    del content[_JSON]
