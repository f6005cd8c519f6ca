"""A model server with no model, for what a real one cannot be made to do on demand.

It answers with numbered words. `max_tokens` says how many, and `script` in a request may hold:
`gate` (a file to wait for after `gate_at` tokens), `die_at` (tokens before it hangs up), `status`.
As prefill it replies as vLLM's connectors do. It adds what it is sent to the file `$SEEN`.
"""

import asyncio
import json
import os
import sys
from pathlib import Path

from aiohttp import web

ROLE = os.environ.get("ALIQUOT_ROLE", "both")
NAME = os.environ["ALIQUOT_RUN_ID"]
IS_MOONCAKE = "mooncake" in sys.argv
ENGINE_ID = f"engine-of-{NAME}"
gates = {}


def note(**what):
    if log := os.environ.get("SEEN"):
        with Path(log).open("a") as file:
            print(json.dumps({"run": NAME, "role": ROLE, **what}), file=file)


async def opened(gate):
    async def watch():
        while not Path(gate).exists():  # noqa: ASYNC110 (a file has no event to wait on)
            await asyncio.sleep(0.02)

    gates[gate] = gates.get(gate) or asyncio.create_task(watch())
    await asyncio.shield(gates[gate])


async def models(_request):
    if (gate := os.environ.get("READY_GATE")) and not Path(gate).exists():
        raise web.HTTPServiceUnavailable
    return web.json_response({"data": []})


async def query(_request):
    return web.json_response({"0": {"engine_id": ENGINE_ID, "worker_addr": {}}})


async def generate(request):
    body = await request.json()
    script, count = body.get("script", {}), body.get("max_tokens", 3)
    note(body=body, headers={k.lower(): v for k, v in request.headers.items()}, path=request.path)
    if status := script.get("status"):
        return web.json_response({"error": {"message": "scripted"}}, status=status)
    usage = {
        "prompt_tokens": 100,
        "completion_tokens": count,
        "prompt_tokens_details": {"cached_tokens": {"prefill": 40, "decode": 100}.get(ROLE, 60)},
    }
    if request.path.endswith("embeddings"):
        data = [{"object": "embedding", "index": 0, "embedding": [0.5, 1.0]}]
        return web.json_response({"data": data, "usage": {"prompt_tokens": 7}})
    if not body.get("stream"):
        await act(request, script, 0)
        text = "".join(f"w{n} " for n in range(count))
        choice = {"index": 0, "text": text, "message": {"role": "assistant", "content": text}}
        reply = {"id": NAME, "choices": [choice], "usage": usage}
        if ROLE == "prefill" and not IS_MOONCAKE:
            reply["kv_transfer_params"] = {"do_remote_prefill": True, "remote_engine_id": ENGINE_ID}
        return web.json_response(reply)

    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)

    async def send(**chunk):
        await response.write(b"data: %b\n\n" % json.dumps({"id": NAME, **chunk}).encode())

    try:
        for n in range(count):
            await act(request, script, n)
            await send(
                choices=[{"index": 0, "delta": {"content": f"w{n} ".ljust(script.get("pad", 0))}}]
            )
    except asyncio.CancelledError:
        note(cancelled_at=n)
        raise
    await send(choices=[{"index": 0, "delta": {}, "finish_reason": "length"}])
    if body.get("stream_options", {}).get("include_usage"):
        await send(choices=[], usage=usage)
    await response.write(b"data: [DONE]\n\n")
    return response


async def act(request, script, tokens):
    if "gate" in script and tokens == script.get("gate_at", 0):
        await opened(script["gate"])
    if tokens == script.get("die_at") and script.get("die_on", NAME) == NAME:
        request.transport.abort()
        await asyncio.Event().wait()


async def main():
    app = web.Application(client_max_size=2**26)
    app.add_routes([web.get("/v1/models", models), web.get("/query", query)])
    app.add_routes([web.post("/v1/{_:.*}", generate)])
    runner = web.AppRunner(app, handler_cancellation=True, access_log=None)
    await runner.setup()
    for name in ("PORT", "ALIQUOT_PEER_PORT") if IS_MOONCAKE else ("PORT",):
        await web.TCPSite(runner, "127.0.0.1", int(os.environ[name]), backlog=2048).start()
    await asyncio.Event().wait()


asyncio.run(main())
