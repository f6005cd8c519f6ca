"""Our side of OpenID Connect: the authorization code flow, with PKCE. It knows no table."""

import asyncio
import json
import secrets
import ssl
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any
from urllib.parse import quote_plus

import httpx2
from authlib.common.urls import add_params_to_uri
from authlib.oauth2.rfc7636 import create_s256_code_challenge
from authlib.oidc.core import CodeIDToken
from joserfc import jwt
from joserfc.errors import JoseError
from joserfc.jwk import KeySet

from aliquot.model.api.providers import DISCOVERY_PATH, check_secure, is_local
from aliquot.model.errors import InvalidError, UnauthenticatedError, UnavailableError
from aliquot.model.quantities import MIB

Claims = dict[str, Any]

# Never `none`, nor HMAC, whose key would be the client's secret or a public key.
_ALGORITHMS = [
    *(family + bits for family in ("RS", "PS", "ES") for bits in ("256", "384", "512")),
    "EdDSA",
]
_LEEWAY_SECONDS = 120
_PATIENCE_SECONDS = 20


@dataclass(frozen=True)
class Registration:
    """What we are to a provider."""

    issuer: str
    client_id: str
    client_secret: str | None
    scopes: str
    redirect_uri: str


@dataclass(frozen=True)
class Challenge:
    """What ties the provider's answer to the browser that asked."""

    state: str
    nonce: str
    verifier: str

    @classmethod
    def new(cls) -> "Challenge":
        return cls(*(secrets.token_urlsafe(48) for _ in range(3)))


async def authorization_url(us: Registration, challenge: Challenge) -> str:
    async with _talking_to(us) as http:
        metadata = await _discover(http, us)
    parameters = {
        "response_type": "code",
        "client_id": us.client_id,
        "redirect_uri": us.redirect_uri,
        "scope": us.scopes,
        "state": challenge.state,
        "nonce": challenge.nonce,
        "code_challenge": create_s256_code_challenge(challenge.verifier),
        "code_challenge_method": "S256",
    }
    return str(add_params_to_uri(metadata["authorization_endpoint"], list(parameters.items())))


async def redeem(us: Registration, challenge: Challenge, code: str, now_seconds: int) -> Claims:
    """The verified claims of whoever got this code."""
    async with _talking_to(us) as http:
        metadata = await _discover(http, us)
        tokens = await _exchange(http, us, metadata, challenge, code)
        keys = await _fetch(http, "GET", metadata["jwks_uri"])
        claims = _verified(us, metadata, keys, tokens, challenge, now_seconds)
        if metadata.get("userinfo_endpoint") and tokens.get("access_token"):
            bearer = {"Authorization": f"Bearer {tokens['access_token']}"}
            more = await _fetch(http, "GET", metadata["userinfo_endpoint"], headers=bearer)
            if more.get("sub") != claims["sub"]:
                raise _distrusted("it describes another person than its token names")
            if claims.get("email") not in (None, more.get("email")):
                more.pop("email_verified", None)  # which was said of another address
            claims = more | claims
    return claims


async def check(us: Registration) -> None:
    async with _talking_to(us) as http:
        await _fetch(http, "GET", (await _discover(http, us))["jwks_uri"])


@asynccontextmanager
async def _talking_to(us: Registration) -> AsyncIterator[httpx2.AsyncClient]:
    try:
        async with (
            asyncio.timeout(_PATIENCE_SECONDS),
            httpx2.AsyncClient(
                verify=await asyncio.to_thread(_trusted_certificates),
                trust_env=not is_local(us.issuer),
                timeout=None,
                headers={"Accept": "application/json"},
            ) as http,
        ):
            yield http
    except TimeoutError:
        raise _unusable(f"{us.issuer} did not answer in time") from None
    except (httpx2.HTTPError, httpx2.InvalidURL, UnicodeError) as error:
        raise _unusable(f"{us.issuer} cannot be reached ({error})") from None


@cache
def _trusted_certificates() -> ssl.SSLContext:
    """The system's, so that a campus's own CA can be added there."""
    return ssl.create_default_context()


async def _discover(http: httpx2.AsyncClient, us: Registration) -> Claims:
    metadata = await _fetch(http, "GET", us.issuer.rstrip("/") + DISCOVERY_PATH)
    if str(metadata.get("issuer")).rstrip("/") != us.issuer.rstrip("/"):
        raise _unusable(f"it calls itself {metadata.get('issuer')!r:.200}, not {us.issuer!r}")
    optional = ["userinfo_endpoint"] if metadata.get("userinfo_endpoint") else []
    for name in ("authorization_endpoint", "token_endpoint", "jwks_uri", *optional):
        try:
            url = check_secure(str(metadata.get(name)))
        except InvalidError:
            raise _unusable(f"its {name} is not an https address") from None
        if is_local(url) and not is_local(us.issuer):
            raise _unusable(f"its {name} points at this server's own machine")
    return metadata


async def _exchange(
    http: httpx2.AsyncClient, us: Registration, metadata: Claims, challenge: Challenge, code: str
) -> Claims:
    form = {
        "grant_type": "authorization_code",
        "code": code,
        "redirect_uri": us.redirect_uri,
        "code_verifier": challenge.verifier,
    }
    methods = metadata.get("token_endpoint_auth_methods_supported") or "client_secret_basic"
    auth = None
    if us.client_secret and "client_secret_basic" in str(methods):
        auth = (quote_plus(us.client_id), quote_plus(us.client_secret))
    else:
        form["client_id"] = us.client_id
        form |= {"client_secret": us.client_secret} if us.client_secret else {}
    return await _fetch(http, "POST", metadata["token_endpoint"], data=form, auth=auth)


def _verified(
    us: Registration, metadata: Claims, keys: Any, tokens: Claims, challenge: Challenge, now: int
) -> Claims:
    try:
        token = jwt.decode(str(tokens.get("id_token")), KeySet.import_key_set(keys), _ALGORITHMS)
        expected = {
            "iss": {"essential": True, "values": [metadata["issuer"]]},
            "aud": {"essential": True, "values": [us.client_id]},
        }
        context = {
            "nonce": challenge.nonce,
            "client_id": us.client_id,
            "access_token": tokens.get("access_token"),
        }
        CodeIDToken(token.claims, token.header, expected, context).validate(now, _LEEWAY_SECONDS)
    except (JoseError, ValueError, KeyError, TypeError) as error:
        raise _distrusted(f"its ID token is not valid ({str(error).rstrip(': ')})") from None
    subject = token.claims["sub"]
    if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
        raise _distrusted("its ID token names nobody")
    return token.claims


async def _fetch(http: httpx2.AsyncClient, method: str, url: str, **parts: Any) -> Claims:
    content = b""
    async with http.stream(method, url, **parts) as reply:
        async for part in reply.aiter_bytes():
            if len(content := content + part) > MIB:
                raise _unusable(f"{url} sent more than 1 MiB")
    try:
        answer = json.loads(content)
    except (ValueError, RecursionError):
        answer = None
    if isinstance(answer, dict) and reply.is_success:
        return answer
    if isinstance(answer, dict) and reply.is_client_error and method == "POST":
        said = answer.get("error_description") or answer.get("error")
        raise _distrusted(f"it refused the code, saying {said!r:.200}")
    raise _unusable(f"{url} answered {reply.status_code}, and not with what was asked for")


def _unusable(cause: str) -> UnavailableError:
    return UnavailableError(f"The provider cannot be used: {cause}.", "provider_unavailable")


def _distrusted(cause: str) -> UnauthenticatedError:
    return UnauthenticatedError(f"The provider did not sign you in: {cause}.", "provider_refused")
