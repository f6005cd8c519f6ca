"""No request makes the API fail, answer off its schema, or store what it cannot work with."""

import re
from dataclasses import replace
from functools import cache

import hypothesis
import pytest
from schemathesis import GenerationMode

from tests.fuzz.calling import (
    NOTHING,
    Caller,
    by_part,
    document,
    good_request,
    operations,
    requests_at_the_edges,
    with_path_part,
)
from tests.fuzz.edges import UNSTORABLE_NOTES, Edges
from tests.fuzz.effort import EFFORT, SEED, random_for, some, some_or_all


def edges_of(filled, name, operation):
    described = document()["paths"][operation.path][operation.method.lower()]
    edges, good = Edges(document(), filled.known), good_request(filled, name)
    return requests_at_the_edges(edges, good, operation.path, described)


@pytest.mark.parametrize("filled", ["postgresql"], indirect=True)  # the stricter of the two
def test_no_field_of_any_route_lets_through_what_a_database_cannot_store(filled, faults):
    caller = Caller(filled, faults)
    for name, operation in operations():
        for note, request in edges_of(filled, name, operation):
            if note.endswith(UNSTORABLE_NOTES):
                caller.call(request, filled.caller_of(name), note)
    caller.look_and_put_back()
    faults.assert_none()
    assert caller.sent > len(dict(operations()))


def test_a_good_request_with_any_one_part_at_an_edge_is_answered(filled, faults):
    caller, database = Caller(filled, faults), filled.world.database
    for name, operation in some_or_all(random_for("edges", database), operations(), 20):
        random, parts = random_for(name, database), by_part(edges_of(filled, name, operation))
        for requests in some(random, parts, 3):
            caller.try_edges(random, requests, filled.caller_of(name), operation)
        caller.call(good_request(filled, name), filled.caller_of(name), "as it is", operation)
        if EFFORT > 1:
            caller.look_and_put_back()
    caller.look_and_put_back(thoroughly=True)
    faults.assert_none()
    assert caller.accepted > caller.sent / 100


@cache
def generated(name, operation):
    """Schemathesis's cases, valid and invalid. Both databases get the same."""
    cases = []
    for mode in GenerationMode:

        @hypothesis.seed(f"{SEED} {name}")
        @hypothesis.settings(
            max_examples=1 + EFFORT,
            phases=[hypothesis.Phase.generate],
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(mode))
        def collect(case):
            cases.append(case)

        try:
            collect()
        except BaseException as error:
            if type(error).__name__ not in ("Unsatisfiable", "SkipTest"):
                raise
    return cases


def among_real_objects(random, case, good, known):
    """Generated names would all end at 404, so most give way to those of real objects."""

    def blend(real, made):
        if not (isinstance(made, dict) and isinstance(real, dict)):
            return made
        chosen = random.sample(sorted(made), min(len(made), random.choice((1, 2, 3, 99))))
        return real | {
            key: known[key]
            if key in known and isinstance(made[key], str) and random.random() < 0.7
            else blend(real.get(key), made[key])
            for key in chosen
        }

    request = good
    for name, value in (case.path_parameters or {}).items():
        if random.random() < 0.1:
            request = with_path_part(request, case.path, name, value)
    body = blend(good.body, case.body) if case.media_type else NOTHING
    headers = {k: v for k, v in (case.headers or {}).items() if re.fullmatch("[!-~]+", str(v))}
    return replace(request, query=blend(good.query, case.query or {}), body=body, headers=headers)


def test_what_schemathesis_generates_is_answered(filled, faults):
    caller = Caller(filled, faults)
    for name, operation in some_or_all(random_for("schemathesis"), operations(), 40):
        random, good = random_for(name, filled.world.database), good_request(filled, name)
        for case in generated(name, operation):
            request = among_real_objects(random, case, good, filled.known)
            caller.call(
                request, filled.caller_of(name), f"{request.query} {request.body}", operation
            )
        if EFFORT > 1:
            caller.look_and_put_back()
    caller.look_and_put_back(thoroughly=True)
    faults.assert_none()
    assert caller.accepted > caller.sent / 10
