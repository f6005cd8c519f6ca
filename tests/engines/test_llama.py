"""The official client against two real llama-server replicas, and all that can befall them."""

import contextlib
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

import openai
import psutil
import pytest

from tests.support.engines import MODEL, NO_LLAMA, serve_llama
from tests.support.installation import TWO_CARDS
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.engines, pytest.mark.timeout(900)]


class Callers:
    """They chat without pause, and never try again."""

    def __init__(self, api):
        self._api, self._numbers = api, itertools.count()
        self.answered, self.broken_off, self.refused = [], [], []

    def chat(self):
        messages = [{"role": "user", "content": f"Count on from {next(self._numbers)}."}]
        chunks = []
        try:
            chats = self._api.chat.completions
            with chats.create(
                model="smol", messages=messages, max_tokens=12, stream=True
            ) as stream:
                chunks.extend(stream)
        except openai.APIError as error:
            (self.broken_off if chunks else self.refused).append(error)
        else:
            assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks)
            self.answered.append(stream.response.headers["X-Aliquot-Replica"])

    @contextlib.contextmanager
    def chatting(self, count=3):
        done = threading.Event()

        def chat_on():
            while not done.is_set():
                self.chat()

        with ThreadPoolExecutor(count) as pool:
            callers = [pool.submit(chat_on) for _ in range(count)]
            try:
                yield
            finally:
                done.set()
        for caller in callers:
            caller.result()

    def wait_for_replicas(self, count):
        wait_until(lambda: len(set(self.answered)) >= count, f"answers from {count} replicas", 300)


def test_killing_updating_and_waking_fail_no_request_that_had_not_begun(installation):
    if not MODEL.exists():
        pytest.skip(NO_LLAMA)
    installation.start(*TWO_CARDS)
    made, endpoints = serve_llama(installation, "--ctx-size 2048"), installation.admin.endpoints
    api = openai.OpenAI(base_url=made["url"], api_key=made["key"], max_retries=0)
    callers = Callers(api)

    with callers.chatting():
        callers.wait_for_replicas(2)
        next(it for it in installation.session_processes() if is_llama(it)).kill()
        callers.wait_for_replicas(3)
    assert callers.refused == []
    assert all("in the middle of its answer" in error.message for error in callers.broken_off)

    callers.broken_off.clear()
    with callers.chatting():
        args = "args=--threads 1 --ctx-size 1024"
        updated = installation.shell.json(
            "endpoint", "update", "smol", "--param", args, timeout=300
        )
        callers.wait_for_replicas(5)
    assert [replica["revision"] for replica in updated["replicas"]] == [2, 2]

    endpoints.update("smol", min_replicas=0, scale_down_after="1s")
    wait_until(lambda: not endpoints.get("smol").replicas, "it to sleep")
    endpoints.update("smol", scale_down_after="5m")
    assert not any(map(is_llama, installation.session_processes()))
    callers.chat()
    assert len(set(callers.answered)) == 6
    assert (callers.refused, callers.broken_off) == ([], [])

    long = [{"role": "user", "content": "Say more about this. " * 40}]
    for _ in range(2):
        usage = api.chat.completions.create(model="smol", messages=long, max_tokens=1).usage
    assert usage.prompt_tokens_details.cached_tokens > 200
    wait_until(lambda: endpoints.keys("smol")[0].cached_tokens > 200, "the cached tokens to count")
    assert installation.admin.check().ok


def is_llama(process):
    with contextlib.suppress(psutil.Error):
        return process.name() == "llama-server"
