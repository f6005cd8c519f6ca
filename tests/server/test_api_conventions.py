"""Paging, idempotency, size limits and problems."""

import base64
from concurrent.futures import ThreadPoolExecutor

from aliquot.model.clock import DAY
from aliquot.model.quantities import MIB


def test_paging_gives_each_row_once_while_rows_are_added(world):
    names = ["b", "Z", "é", "王", "a b", "a-b", "10"]
    for name in names:
        world.admin.organizations.create(name)
    seen, query = [], {"limit": 3}
    while True:
        page = world.api("GET", "/organizations", params=query).json()
        seen += [item["name"] for item in page["items"]]
        if page["next_cursor"] is None:
            break
        query["cursor"] = page["next_cursor"]
        world.admin.organizations.create(f"0 added after {len(seen)}")
    assert sorted(seen) == sorted([*names, "default"])


def test_a_cursor_that_was_not_given_out_is_refused(world):
    forged = ['["x"]', "[1, 2]", f"[{2**63}]", "[true]", "7", "[" * 2000]
    for cursor in ["!", *(base64.urlsafe_b64encode(text.encode()).decode() for text in forged)]:
        assert world.api("GET", "/audit", params={"cursor": cursor}).json()["code"] == "bad_cursor"
    assert world.api("GET", "/audit", params={"limit": 1001}).status_code == 422


def test_a_repeated_call_has_one_effect_and_the_same_reply(world):
    ada, bob = world.user("ada"), world.user("bob")

    def submit(client, **body):
        return world.api("POST", "/sessions", client, json=body, headers={"Idempotency-Key": "k"})

    assert submit(ada, gpus=3).json()["code"] == "never_fits"
    with ThreadPoolExecutor(6) as pool:
        replies = list(pool.map(submit, [ada] * 6))
    assert {(reply.status_code, reply.text) for reply in replies} == {(201, replies[0].text)}
    assert submit(ada, preset="S").json()["code"] == "idempotency_key_reused"
    assert submit(bob).json()["owner"] == bob.email
    world.restart_server()
    assert submit(ada).text == replies[0].text
    assert len(ada.sessions.list()) == 1
    world.advance(DAY + 1)
    world.prune()
    assert submit(ada).json()["id"] != replies[0].json()["id"]


def test_a_request_that_is_malformed_or_too_large_gets_a_problem(world):
    def post(content):
        headers = {"Content-Type": "application/json"}
        return world.api("POST", "/sessions", content=content, headers=headers)

    replies = [
        (post(b" " * (MIB + 1)), 413),
        (post(b"{"), 422),
        (post(b"[]"), 422),
        (post(b'{"presett": "L"}'), 422),
        (post(b'{"cores_percent": NaN}'), 422),
        (post(b'{"kind": "job"}'), 422),
        (post(b'{"env": {"NVIDIA_VISIBLE_DEVICES": "all"}}'), 422),
        (world.api("GET", "/nothing-here"), 404),
        (world.api("DELETE", "/me"), 405),
    ]
    assert [reply.status_code for reply, _ in replies] == [status for _, status in replies]
    unreadable = [post(b"[" * 100_000), post(b'{"name": "\xff"}'), post(b"1" * 5000)]
    assert {reply.status_code for reply in unreadable} <= {400, 422}
    for reply in (*unreadable, *(reply for reply, _ in replies)):
        assert reply.headers["content-type"] == "application/problem+json"
        assert reply.json().keys() == {"title", "status", "code", "detail", "request_id"}
    assert world.admin.sessions.list(terminated=True) == []
