"""What an endpoint's replicas are made from: a recipe, with what its owner has said over it."""

import re
from typing import Any

from aliquot.model.api.endpoints import EndpointUpdate, Engine
from aliquot.model.api.recipes import RecipeParameter
from aliquot.model.api.sessions import SessionCreate
from aliquot.model.errors import InvalidError
from aliquot.model.message import Message
from aliquot.model.recipes.recipe import overridden, read_recipe
from aliquot.server.db.transaction import Transaction
from aliquot.server.recipes.library import template_for
from aliquot.server.web.caller import Caller

_NO_RECIPE = "kind: endpoint"
_NOT_FOR_REPLICAS = ("name", "apps", "retries", "after")
_PORT = re.compile(r"(--?[\w.-]+=)?\$(?:PORT|\{PORT\})")


class Plan(Message):
    """It is stored sealed, since variables may hold tokens."""

    revision: int = 0
    model: str = ""
    is_split: bool = False
    recipe: str | None = None
    recipe_text: str | None = None
    """As it was then, so that publishing a new version changes no endpoint."""
    recipe_parameters: list[RecipeParameter] = []
    parameters: dict[str, str] = {}
    given_replica: dict[str, Any] = {}
    given_engine: dict[str, Any] = {}
    replica: dict[str, Any] = {}
    engine: Engine = Engine()


def seal(tx: Transaction, plan: Plan) -> bytes:
    return tx.context.keyring.seal(plan.model_dump_json().encode())


def unseal(tx: Transaction, sealed: bytes) -> Plan:
    return Plan.model_validate_json(tx.context.keyring.unseal(sealed))


def changed(
    tx: Transaction, caller: Caller, plan: Plan, asked: EndpointUpdate, is_split: bool
) -> Plan:
    """`plan` with what is asked for, checked and filled in."""
    model = (asked.model or plan.model).removeprefix("~/")  # a replica starts in its home
    plan = plan.model_copy(update={"model": model, "is_split": is_split})
    given = _sent(asked.replica)
    if unfit := [name for name in _NOT_FOR_REPLICAS if given.get(name)]:
        raise InvalidError(f"A replica cannot have `{unfit[0]}`, which is for a session by itself.")
    if plan.model.startswith("-"):
        raise InvalidError(f"{plan.model!r} is not a model: an engine would read it as a flag.")
    if asked.recipe and asked.recipe_text:
        raise InvalidError("Give a recipe's name or its text, not both.")
    if asked.recipe or asked.recipe_text:
        plan.given_replica = {k: v for k, v in plan.given_replica.items() if k != "command"}
    plan.given_replica = overridden(plan.given_replica, given)
    plan.given_engine = plan.given_engine | _sent(asked.engine)
    _choose_recipe(tx, caller, plan, asked)

    template = read_recipe(
        plan.recipe_text or _NO_RECIPE, plan.recipe or "An endpoint's own command"
    )
    if template.heading.kind != "endpoint":
        raise InvalidError(f"{template.source} is not for an endpoint: it needs `kind: endpoint`.")
    declared = {parameter.name for parameter in template.heading.parameters}
    plan.recipe_parameters = [it for it in template.heading.parameters if it.name != "model"]
    kept = {name: value for name, value in plan.parameters.items() if name in declared}
    plan.parameters = kept | (asked.parameters or {})
    values = plan.parameters | ({"model": plan.model} if "model" in declared else {})
    plan.replica = _sent(template.session_request(values, SessionCreate(**plan.given_replica)))
    plan.engine = Engine(**template.endpoint_fields(Engine, values) | plan.given_engine)
    if not plan.replica.get("command"):
        raise InvalidError(f"{template.source} has no command that starts a model server.")
    plan.replica["command"] = with_port(plan.replica["command"])
    if is_split and not plan.engine.handoff:
        raise InvalidError(
            "Prefill replicas need an engine that can hand over to decode: use the recipe "
            "vllm-nixl or vllm-mooncake."
        )
    return plan


def with_port(command: list[str]) -> list[str]:
    """No shell runs a command, yet people write `--port '$PORT'`. All other words stay text."""
    found = [_PORT.fullmatch(word) for word in command]
    if not any(found):
        return command
    words = [f'{it[1] or ""}"$PORT"' if it else f'"${{{n}}}"' for n, it in enumerate(found, 1)]
    return ["sh", "-c", f"exec {' '.join(words)}", "sh", *command]


def _choose_recipe(tx: Transaction, caller: Caller, plan: Plan, asked: EndpointUpdate) -> None:
    ref = asked.recipe
    if asked.recipe_text:
        plan.recipe, plan.recipe_text = "a file", asked.recipe_text
    elif not (ref or plan.recipe_text or "command" in plan.given_replica):
        is_gguf = "gguf" in plan.model.lower()
        ref = "vllm-nixl" if plan.is_split else "llama-cpp" if is_gguf else "vllm"
    if ref:
        template = template_for(tx, caller, ref, plan.given_replica.get("group"))
        plan.recipe, plan.recipe_text = template.source, template.text


def _sent(message: Message | None) -> dict[str, Any]:
    if message is None:
        return {}
    return message.model_dump(mode="json", exclude_unset=True, exclude_none=True, exclude={"kind"})
