"""The OpenAI API of a real `aliquot up`, with the official client and a stand-in engine."""

import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import aiohttp
import httpx2
import openai
import pytest

from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until

ENGINE = (sys.executable, str(Path(__file__).with_name("stand_in.py")))
HELLO = [{"role": "user", "content": "Hello"}]


@pytest.fixture(scope="module")
def up(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("serving")) as installation:
        yield installation.start(*TWO_CARDS)
        assert "Traceback" not in installation.output, installation.output
        assert installation.admin.check().ok


class Served:
    def __init__(self, up, name, *flags, engine=ENGINE):
        self.up, self.name, self._log = up, name, up.folder / f"{name}.seen"
        self._log.touch()
        flags = ("--name", name, "--preset", "S", "--env", f"SEEN={self._log}", *flags)
        self.made = up.shell.json("serve", "tiny/model", *flags, "--", *engine)
        self.url = self.made["url"]
        self.api = self.client(self.made["key"])

    def client(self, key):
        return openai.OpenAI(base_url=self.url, api_key=key, max_retries=0)

    def new_key(self, name, **options):
        return self.client(self.up.admin.endpoints.create_key(self.name, name, **options).key)

    def chat(self, api=None, script=None, messages=HELLO, extra=None, **options):
        extra = {"script": script or {}, **(extra or {})}
        completions = (api or self.api).chat.completions
        return completions.create(
            model="tiny/model", messages=messages, extra_body=extra, **options
        )

    def seen(self, having="body"):
        return [it for it in map(json.loads, self._log.read_text().splitlines()) if having in it]

    def used(self, key, requests):
        def counted():
            found = next(it for it in self.up.admin.endpoints.keys(self.name) if it.name == key)
            return found.requests >= requests and found

        found = wait_until(counted, "the use to be counted")
        return found.requests, found.prompt_tokens, found.cached_tokens, found.completion_tokens


@pytest.fixture(scope="module")
def two(up):
    return Served(up, "two", "--replicas", "2")


def text_of(stream):
    return "".join(chunk.choices[0].delta.content or "" for chunk in stream)


def test_models_chat_completions_and_embeddings_are_answered_and_counted(two):
    assert (two.made["state"], two.made["ready_replicas"]) == ("ready", 2)
    api = two.new_key("counted")
    assert [model.id for model in api.models.list()] == [api.models.retrieve("tiny/model").id]
    assert two.chat(api).choices[0].message.content == "w0 w1 w2 "
    assert text_of(two.chat(api, stream=True)) == "w0 w1 w2 "
    *_, last = two.chat(api, stream=True, stream_options={"include_usage": True})
    assert last.usage.completion_tokens == 3
    assert api.completions.create(model="two", prompt="Hi", max_tokens=1).choices[0].text == "w0 "
    assert two.seen()[-1]["body"]["model"] == "tiny/model"
    embedded = api.embeddings.create(model="two", input="Hi", encoding_format="float")
    assert embedded.data[0].embedding == [0.5, 1]
    with pytest.raises(openai.BadRequestError, match="scripted"):
        two.chat(api, {"status": 400})
    assert two.used("counted", 6) == (6, 407, 240, 10)


def test_an_image_passes_whole_and_a_tenants_salt_cannot_be_chosen(two):
    image = {"type": "image_url", "image_url": {"url": "data:image/png;base64," + "QUJD" * 10**6}}
    messages = [{"role": "user", "content": [{"type": "text", "text": "王?"}, image]}]
    two.chat(messages=messages, extra={"kv_transfer_params": {"remote_host": "x"}})
    sent = two.seen()[-1]
    assert sent["body"]["messages"] == messages
    assert "kv_transfer_params" not in sent["body"]
    assert "authorization" not in sent["headers"]

    def salt(api, **extra):
        two.chat(api, extra=extra)
        return two.seen()[-1]["body"]["cache_salt"]

    ours, rival = sent["body"]["cache_salt"], two.new_key("rival", tenant="rival")
    assert salt(two.new_key("colleague")) == ours
    assert (
        len({ours, salt(rival), salt(rival, cache_salt=ours), salt(two.api, cache_salt="x")}) == 4
    )


def test_tokens_pass_as_they_come_and_hanging_up_stops_the_engine(two, tmp_path):
    api, script = two.new_key("impatient"), {"gate": str(tmp_path / "never"), "gate_at": 20}
    with two.chat(api, script, stream=True, max_tokens=1000) as stream:
        assert len([chunk for _, chunk in zip(range(20), stream, strict=False)]) == 20
    assert wait_until(lambda: two.seen("cancelled_at"))[-1]["cancelled_at"] == 20
    assert two.used("impatient", 1) == (1, 2, 0, 20)


def test_a_request_is_sent_again_only_before_its_first_byte(two):
    for stream in (True, False):
        messages = [{"role": "user", "content": f"again {stream}"}]
        wait_until(lambda: two.up.admin.endpoints.get("two").state == "ready")
        first = two.chat(messages=messages).id
        answer = two.chat(None, {"die_at": 0, "die_on": first}, messages, stream=stream)
        assert (next(answer) if stream else answer).id != first
        assert [it["run"] == first for it in two.seen()[-2:]] == [True, False]

    before, got = len(two.seen()), []
    with pytest.raises(openai.APIError, match="in the middle of its answer"):
        got.extend(two.chat(None, {"die_at": 2}, stream=True))
    assert (len(got), len(two.seen())) == (2, before + 1)

    with pytest.raises(openai.InternalServerError, match="failed 3 times"):
        two.chat(None, {"status": 503})


def test_keys_are_limited_and_a_revoked_one_is_cut_off(two, tmp_path):
    for name, limit in [
        ("calls", {"requests_per_minute": 2}),
        ("tokens", {"tokens_per_minute": 150}),
    ]:
        api = two.new_key(name, **limit)
        two.chat(api), two.chat(api)
        with pytest.raises(openai.RateLimitError) as refusal:
            two.chat(api)
        assert 0 < int(refusal.value.response.headers["Retry-After"]) <= 30

    api, script = two.new_key("leaked"), {"gate": str(tmp_path / "never"), "gate_at": 1}
    stream = two.chat(api, script, stream=True)
    next(stream)
    two.up.shell.run("endpoint", "key", "revoke", "two", "leaked")
    with pytest.raises(openai.APIError, match="revoked"):
        next(stream)
    with pytest.raises(openai.AuthenticationError):
        two.chat(two.client(two.up.admin.credentials.key))


def test_a_bad_request_is_refused_in_openais_form(two):
    headers = {"Authorization": f"Bearer {two.made['key']}"}
    for path, content, status, saying in [
        ("/chat/completions", b"{nope", 400, "not valid JSON"),
        ("/chat/completions", b"[" * 10**5, 400, "not valid JSON"),
        ("/chat/completions", b"[]", 400, "JSON object"),
        ("/chat/completions", b" " * (2**25 + 1), 413, "32 MiB"),
        ("/load_lora_adapter", b"{}", 404, "/v1/embeddings"),
    ]:
        reply = httpx2.post(two.url + path, content=content, headers=headers)
        assert (reply.status_code, saying in reply.json()["error"]["message"]) == (status, True)


async def test_a_thousand_open_streams_cost_little_memory_however_long_they_are(two, tmp_path):
    gateway, gate = two.up.programs()["gateway"], tmp_path / "gate"
    script = {"gate": str(gate), "gate_at": 1, "pad": 8000}
    connector = aiohttp.TCPConnector(limit=0)
    headers = {"Authorization": f"Bearer {two.made['key']}"}
    async with aiohttp.ClientSession(connector=connector, headers=headers) as http:
        few_at_a_time = asyncio.Semaphore(20)

        async def begin(number):
            body = {
                "prompt": f"{number} " * 5000,
                "stream": True,
                "max_tokens": 12,
                "script": script,
            }
            async with few_at_a_time:
                return await http.post(f"{two.url}/completions", json=body)

        before = gateway.memory_info().rss
        replies = await asyncio.gather(*map(begin, range(1000)))
        assert gateway.memory_info().rss - before < 50 * 2**20
        gate.touch()
        for reply in replies:
            assert (await reply.read()).endswith(b"data: [DONE]\n\n")


def test_an_update_and_a_wake_from_zero_drop_no_request(up, tmp_path):
    served = Served(up, "sleepy", "--min-replicas", "0", "--scale-down-after", "1h")
    gate = tmp_path / "gate"
    slow = served.chat(None, {"gate": str(gate), "gate_at": 1}, stream=True)
    old = next(slow).id

    up.admin.endpoints.update("sleepy", env={"NEW": "1"})
    wait_until(lambda: served.chat().id != old, "the new replica to answer")
    gate.touch()
    assert text_of(slow) == "w1 w2 "
    assert up.admin.endpoints.wait("sleepy", timeout="60s").state == "ready"

    up.admin.endpoints.update("sleepy", scale_down_after="1s")
    wait_until(lambda: served.api.models.list() and not up.admin.endpoints.get("sleepy").replicas)
    with ThreadPoolExecutor() as pool:
        texts = list(pool.map(lambda _: text_of(served.chat(stream=True)), range(3)))
    assert texts == ["w0 w1 w2 "] * 3

    up.shell.run("endpoint", "pause", "sleepy")
    wait_until(lambda: not up.admin.endpoints.get("sleepy").replicas)
    with pytest.raises(openai.InternalServerError, match="paused"):
        served.chat()


@pytest.mark.parametrize("handoff", ["nixl", "mooncake"])
def test_prefill_reads_the_prompt_and_decode_is_told_where_its_blocks_are(up, handoff):
    flags = ("--prefill-replicas", "1", "--handoff", handoff)
    served = Served(up, handoff, *flags, engine=(*ENGINE, handoff))
    options = {"max_tokens": 2, "max_completion_tokens": 2, "extra": {"min_tokens": 2}}
    assert text_of(served.chat(stream=True, **options)) == "w0 w1 "

    prefill, decode = served.seen()
    assert (prefill["role"], decode["role"]) == ("prefill", "decode")
    assert prefill["headers"]["x-request-id"] == decode["headers"]["x-request-id"]
    asked, handed = (it["body"].pop("kv_transfer_params") for it in (prefill, decode))
    same = {name: decode["body"][name] for name in ("model", "messages", "script", "cache_salt")}
    if handoff == "mooncake":
        same["ignore_eos"] = True
        assert prefill["headers"]["x-data-parallel-rank"] == "0"
    assert prefill["body"] == same | {"stream": False, "max_tokens": 1, "max_completion_tokens": 1}
    assert (decode["body"]["max_tokens"], decode["body"]["min_tokens"]) == (2, 2)
    assert (asked["do_remote_decode"], asked["do_remote_prefill"]) == (True, False)
    assert handed["do_remote_prefill"] is True
    assert handed["remote_engine_id"] == f"engine-of-{prefill['run']}"
    if handoff == "mooncake":
        assert handed["transfer_id"] == asked["transfer_id"]
        assert "0" in httpx2.get(f"{handed['remote_bootstrap_addr']}/query").json()
    assert served.used("first", 1) == (1, 100, 40, 2)

    served.chat(n=2)
    served.api.completions.create(model=handoff, prompt=["one", "two"])
    served.api.completions.create(model=handoff, prompt=[1, 2])
    roles = [(it["role"], "kv_transfer_params" in it["body"]) for it in served.seen()[2:]]
    assert roles == [("decode", False), ("decode", False), ("prefill", True), ("decode", True)]
    up.admin.endpoints.delete(handoff)


def test_a_gateway_that_is_stopped_ends_each_stream_with_an_error(two, tmp_path):
    script = {"gate": str(tmp_path / "never"), "gate_at": 1}
    with two.chat(None, script, stream=True) as stream:
        next(stream)
        two.up.programs()["gateway"].terminate()
        with pytest.raises(openai.APIError, match="The gateway is stopping"):
            next(stream)


def test_serve_says_why_a_server_does_not_start(up):
    script = "import sys; sys.exit(f'no weights at port {int(sys.argv[1])}')"
    done = up.shell.run("serve", "m", "--", sys.executable, "-c", script, "$PORT", expect=1)
    assert "could not start" in done.stderr
    assert "endpoint key create m NAME" in done.stderr
    assert "no weights at port" in up.shell.run("logs", "m-3").stdout
