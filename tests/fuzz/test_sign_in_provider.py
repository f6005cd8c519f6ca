"""Whatever an OpenID Connect provider answers or signs, signing in works or is refused."""

import json
from urllib.parse import parse_qsl, urlsplit

import httpx2
from joserfc import jws
from joserfc.jwk import ECKey

from aliquot.model.api.providers import DISCOVERY_PATH
from aliquot.model.clock import SECOND
from tests.fuzz import odd_values as odd
from tests.fuzz.calling import assert_is_an_answer
from tests.fuzz.effort import EFFORT, random_for

_ISSUER = "https://sso.invalid"
_KEY = ECKey.generate_key("P-256", {"kid": "a", "use": "sig", "alg": "ES256"})
_RULES = [{"claim": "realm.roles", "value": "a", "group": "acme/vision"}]


def good_answers(person: str, now: int) -> dict[str, dict]:
    """By path, but for what the ID token holds."""
    endpoints = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
    about = {"sub": person, "email": f"{person}@acme.test", "email_verified": True, "name": "A"}
    about["realm"] = {"roles": ["a"]}
    times = {"iat": now, "nbf": now, "auth_time": now, "exp": now + 600}
    return {
        DISCOVERY_PATH: {"issuer": _ISSUER} | {name: f"{_ISSUER}/{name}" for name in endpoints},
        "/jwks_uri": {"keys": [_KEY.as_dict(private=False)]},
        "/token_endpoint": {"access_token": "a"},
        "/userinfo_endpoint": about,
        "header": {"alg": "ES256", "kid": "a", "typ": "JWT"},
        "claims": {"iss": _ISSUER, "aud": ["c"], "azp": "c", "amr": ["pwd"], **times, **about},
    }


def id_token(header, claims) -> str:
    parts = (odd.as_token_part(json.dumps(part).encode()) for part in (header, claims))
    signed = ".".join(parts)
    signature = jws.JWSRegistry.algorithms["ES256"].sign(signed.encode(), _KEY)
    return f"{signed}.{odd.as_token_part(signature)}"


def test_whatever_a_provider_says_signs_someone_in_or_is_refused(filled, faults, monkeypatch):
    world, random, answers = filled.world, random_for("provider", filled.world.database), {}
    world.admin.providers.create(
        "odd", issuer=_ISSUER, client_id="c", organization="acme", rules=_RULES
    )

    async def provider(_transport, request):
        answer = answers.get(request.url.path)
        if request.url.path == "/token_endpoint" and isinstance(answer, dict):
            answer = {"id_token": id_token(answers["header"], answers["claims"])} | answer
        return httpx2.Response(200, content=json.dumps(answer))

    def sign_in() -> bool:
        reply = world.api("POST", "/sign-in/providers/odd", None)
        if reply.is_success:
            asked = dict(parse_qsl(urlsplit(reply.json()["url"]).query))
            if isinstance(answers["claims"], dict):
                answers["claims"] = {"nonce": asked["nonce"]} | answers["claims"]
            back = {"ticket": reply.json()["ticket"], "state": asked["state"], "code": "a"}
            reply = world.api("POST", "/sign-in/callback", None, json=back)
        assert_is_an_answer(reply)
        return reply.is_success

    monkeypatch.setattr(httpx2.AsyncHTTPTransport, "handle_async_request", provider)
    for number in range(40 * EFFORT):
        answers |= good_answers(f"person{number}", world.now // SECOND)
        part = random.choice([*answers, "claims", "claims"])
        answers[part] = odd.mutated_json(random, answers[part])
        with faults.trying(f"{part} {answers[part]}"):
            faults.count(part, sign_in())
    faults.assert_none()
    assert any(faults.successes.values())
