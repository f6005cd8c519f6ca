"""Paging, idempotency and problems, and the conventions that every route keeps."""

import base64
import re
from concurrent.futures import ThreadPoolExecutor

from aliquot.model.api.common import API_PREFIX
from aliquot.model.clock import DAY
from aliquot.model.quantities import MIB
from tests.releases.surface.errors import statuses
from tests.releases.surface.routes import api, openapi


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
    assert {reply.json()["code"] for reply in unreadable} == {"invalid"}
    assert [reply.json()["code"] for reply, _ in replies[-2:]] == [
        "not_found",
        "method_not_allowed",
    ]
    for reply in (*unreadable, *(reply for reply, _ in replies)):
        assert reply.headers["content-type"] == "application/problem+json"
        assert reply.json().keys() == {"title", "status", "code", "detail", "request_id"}
    assert world.admin.sessions.list(terminated=True) == []


def test_a_wrong_method_or_encoding_is_told_the_right_one(world):
    assert world.api("PUT", "/sessions").headers["Allow"] == "GET, POST"
    latin = {"content": b'{"name": "\xe9"}', "headers": {"Content-Type": "application/json"}}
    assert "UTF-8" in world.api("POST", "/sessions", **latin).json()["detail"]


def test_a_body_that_is_not_declared_as_json_is_told_so(world):
    as_curl_sends = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = world.api("POST", "/sessions", content=b'{"preset": "L"}', headers=as_curl_sends)
    assert "Content-Type: application/json" in reply.json()["detail"]


def test_a_misspelt_parameter_is_refused_and_nothing_is_done(world):
    reply = world.api("GET", "/sessions", params={"user": "ada@example.org"}).json()
    assert (reply["status"], reply["code"]) == (422, "invalid")
    assert re.search("no parameter 'user': .* owner", reply["detail"])
    world.admin.organizations.create("uni")
    assert world.api("DELETE", "/organizations/uni", params={"dry_run": True}).status_code == 422
    assert "uni" in [it.name for it in world.admin.organizations.list()]
    assert world.api("GET", "/permissions", params={"limit": 1}).json()["next_cursor"] is None


def test_a_list_that_no_one_query_gives_is_paged_alike(world):
    for name in ("b", "A", "c"):
        world.admin.roles.create(name)
    pages = [world.api("GET", "/roles", params={"limit": 3}).json()]
    while cursor := pages[-1]["next_cursor"]:
        pages.append(world.api("GET", "/roles", params={"limit": 3, "cursor": cursor}).json())
    assert [[role["name"] for role in page["items"]] for page in pages] == [
        ["member", "group_admin", "organization_admin"],
        ["platform_admin", "A", "b"],
        ["c"],
    ]


def test_a_late_repeat_does_not_publish_an_older_recipe_again(world):
    def publish(word, key):
        body = {"text": f"command: echo {word}", "publisher": "platform", "name": "greet"}
        return world.api("POST", "/recipes", json=body, headers={"Idempotency-Key": key}).json()

    versions = [publish(word, word)["version"] for word in ("first", "second", "first")]
    assert (versions, world.admin.recipes.get("greet").version) == ([1, 2, 1], 2)


def operations():
    for path, methods in openapi()["paths"].items():
        for method, operation in methods.items():
            yield method.upper(), path.removeprefix(API_PREFIX), operation


def parameters(operation):
    return {parameter["name"] for parameter in operation.get("parameters", ())}


def fields(direction):
    for name, schema in api().items():
        if name.startswith(direction):
            yield from ((name, field, about) for field, about in schema.children.items())


def test_an_operation_is_named_by_its_method_and_answers_as_its_name_says():
    expected = {
        "list": ("GET", "200"),
        "get": ("GET", "200"),
        "create": ("POST", "201"),
        "update": ("PATCH", "200"),
        "delete": ("DELETE", "204"),
    }
    exceptions = {"delete_volume": ("DELETE", "200")}  # it can be restored, and says until when
    names = [operation["operationId"] for *_, operation in operations()]
    assert len(set(names)) == len(names)
    for method, _, operation in operations():
        name, (status,) = operation["operationId"], operation["responses"].keys() - {"default"}
        wanted = exceptions.get(name) or expected.get(name.partition("_")[0], (method, status))
        assert (method, status) == wanted, name
        assert method != "PATCH" or name.startswith("update_"), name


def test_every_list_is_paged_unless_it_says_that_it_has_one_page():
    for method, _, operation in operations():
        name, is_page = operation["operationId"], "/Page_" in str(operation["responses"])
        if method == "GET":
            assert is_page == name.startswith("list_"), name
        if method == "GET" and is_page and not {"cursor", "limit"} <= parameters(operation):
            assert "on one page" in operation.get("description", "").lower(), name


def test_a_post_that_changes_something_can_be_repeated():
    spend_a_code = {"disable_two_factor", "renew_recovery_codes", "finish_connecting"}
    store_nothing = {"quote_session", "fill_recipe", "query_metrics", "query_promql"}
    without = {
        operation["operationId"]
        for method, _, operation in operations()
        if method == "POST" and "x-permission" in operation
        if "idempotency-key" not in parameters(operation)
    }
    assert without == spend_a_code | store_nothing | {"start_connecting"}


def test_every_operation_describes_its_refusals_and_its_key():
    problem = {"application/problem+json": {"schema": {"$ref": "#/components/schemas/Problem"}}}
    for _, path, operation in operations():
        assert operation["responses"]["default"]["content"] == problem, path
        assert ("x-permission" in operation) != (operation.get("security") == []), path
    assert openapi()["components"]["securitySchemes"].keys() == openapi()["security"][0].keys()


def test_replies_leave_room_for_new_fields_and_values():
    def closed_sets(about):
        own = about.facts["gives"].replace("`unlimited`", "")  # beside a number, it is its own type
        return "`" in own or any(map(closed_sets, about.children.values()))

    assert [(name, field) for name, field, about in fields("reply") if closed_sets(about)] == []
    schemas = openapi()["components"]["schemas"]
    replies = [name.removeprefix("reply ") for name in api() if name.startswith("reply ")]
    assert [name for name in replies if schemas[name].get("additionalProperties") is False] == []


def test_times_and_amounts_say_so_in_their_names():
    a_time = r"(.*_)?(at|since|until|times)"
    needs_a_unit = r"(.*_)?(vram|memory|size|capacity|cpu|cores|timeout|duration|runtime|delay)"
    for name, field, about in (*fields("input"), *fields("reply")):
        types = (about.facts.get("accepts") or about.facts["gives"]).split("|")
        if "date-time" in types:
            assert re.fullmatch(a_time, field), (name, field)
        if {"integer", "number"}.intersection(types):
            assert not re.fullmatch(f"{needs_a_unit}|seconds|.*_(at|ms)", field), (name, field)


def test_an_error_code_has_one_status():
    found = statuses("model", "server")
    assert {code: some for code, some in found.items() if len(some) > 1} == {}
    assert (found["never_fits"], found["name_taken"]) == ({422}, {409})
