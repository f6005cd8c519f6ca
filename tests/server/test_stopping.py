import asyncio
import json

from aliquot.server.web.observing import Observing


async def test_a_request_that_a_stopping_server_gives_up_on_is_told_to_try_again():
    began, sent = asyncio.Event(), []

    async def slow(_scope, _receive, _send):
        began.set()
        await asyncio.Event().wait()

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "GET", "headers": [], "query_string": b""}
    request = asyncio.create_task(Observing(slow)(scope, None, send))
    await began.wait()
    request.cancel()  # as uvicorn does, once its time for shutting down is up
    await request

    assert sent[0]["status"] == 503
    assert json.loads(sent[1]["body"])["detail"] == "The server is stopping: try again."
