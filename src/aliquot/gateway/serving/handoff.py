"""Prefill and decode apart, as vLLM's connectors expect of a proxy.

Prefill gets the request for one token and keeps the prompt's KV blocks. Decode gets the whole
request, with `kv_transfer_params` that say where to fetch them.
"""

from typing import Any

from aliquot.gateway.serving.replicas import Replica
from aliquot.gateway.upstream import Headers

FIELD = "kv_transfer_params"

Json = dict[str, Any]

_NOT_FOR_PREFILL = ("stream_options", "min_tokens", "min_completion_tokens")
_REMOTE = ("remote_engine_id", "remote_block_ids", "remote_host", "remote_port")


def is_one_sequence(body: Json) -> bool:
    """A handoff names one sequence's blocks, which vLLM would load for each prompt of a batch."""
    prompt = body.get("prompt")
    is_batch = isinstance(prompt, list) and len(prompt) > 1 and not isinstance(prompt[0], int)
    return not is_batch and body.get("n") in (None, 1)


def headers_for(prefill: Replica) -> Headers:
    """Mooncake's decode is given the engine of rank 0, so the blocks must be there."""
    return [("X-data-parallel-rank", "0")] if prefill.route.handoff == "mooncake" else []


def for_prefill(body: Json, prefill: Replica, transfer_id: str) -> Json:
    asked = {name: value for name, value in body.items() if name not in _NOT_FOR_PREFILL}
    asked |= {"stream": False, "max_tokens": 1}
    if "max_completion_tokens" in asked:
        asked["max_completion_tokens"] = 1
    transfer: Json = {"do_remote_decode": True, "do_remote_prefill": False}
    if prefill.route.handoff != "mooncake":
        return asked | {FIELD: transfer | dict.fromkeys(_REMOTE)}
    # It keeps the blocks only of a request that ends by length, and decode would wait 8 minutes.
    asked.pop("stop_token_ids", None)
    return asked | {"ignore_eos": True, FIELD: transfer | {"transfer_id": transfer_id}}


def for_decode(body: Json, prefill: Replica, transfer_id: str, prefilled: Json) -> Json:
    if prefill.route.handoff != "mooncake":
        return body | {FIELD: prefilled[FIELD]} if prefilled.get(FIELD) else body
    # Mooncake's reply carries nothing: decode looks the transfer up at prefill's bootstrap server.
    return body | {
        FIELD: {
            "do_remote_decode": False,
            "do_remote_prefill": True,
            "remote_bootstrap_addr": f"http://{prefill.route.address}",
            "remote_engine_id": prefill.engine_id,
            "transfer_id": transfer_id,
        }
    }
