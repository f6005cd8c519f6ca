"""OpenID Connect providers, and signing in through one."""

from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import AfterValidator, Field, model_validator

from aliquot.model.api.accounts import Domains
from aliquot.model.api.common import Name, Ref, Text
from aliquot.model.api.people import GroupRole, NewKey
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

DISCOVERY_PATH = "/.well-known/openid-configuration"
DEFAULT_SCOPES = "openid email profile"
MAX_RULES = 2000


def is_local(url: str) -> bool:
    return urlsplit(url).hostname in ("localhost", "127.0.0.1", "::1")


def check_secure(url: str) -> str:
    try:
        parts = urlsplit(url)
        is_whole = bool(parts.hostname) and parts.port != 0 and url.isascii() and " " not in url
    except ValueError:
        is_whole = False
    if not (is_whole and (parts.scheme == "https" or (parts.scheme == "http" and is_local(url)))):
        raise InvalidError(f"{url[:100]!r} is not an https address.")
    return url


Issuer = Annotated[Text, AfterValidator(lambda url: check_secure(url).removesuffix(DISCOVERY_PATH))]
Opaque = Annotated[str, Field(min_length=1, max_length=8000, pattern=r"^[ -~]+$")]
Hidden = Annotated[Opaque, Field(repr=False)]


class ProviderRuleSet(Input):
    """Whoever has `value` in `claim` gets a place in `group`, or `role`, or both."""

    claim: Ref = "groups"
    """Dots lead into nested ones, as in `realm_access.roles`."""
    value: Annotated[Text, Field(min_length=1)]
    group: Ref | None = None
    group_role: GroupRole = "member"
    role: Ref | None = None

    @model_validator(mode="after")
    def _gives_something(self) -> Self:
        if not (self.group or self.role):
            raise InvalidError(f"The rule for {self.value!r} needs a group or a role.")
        return self


class ProviderRule(Message):
    claim: str
    value: str
    group: str | None = None
    group_role: str
    role: str | None = None


Rules = Annotated[list[ProviderRuleSet], Field(max_length=MAX_RULES)]


class Provider(Message):
    id: str
    name: str
    label: str
    issuer: str
    client_id: str
    has_client_secret: bool
    scopes: str
    organization: str
    default_group: str | None = None
    domains: list[str]
    trust_addresses: bool
    create_users: bool
    rules: list[ProviderRule]
    redirect_uri: str
    """To register with the provider."""


class ProviderUpdate(Input):
    label: Text | None = None
    """On its button: "Sign in with LABEL"."""
    client_id: Ref | None = None
    client_secret: Annotated[Opaque | None, Field(repr=False)] = None
    scopes: Text | None = None
    default_group: Ref | None = None
    """For someone whom no rule gives a group. Without one, they are refused."""
    domains: Domains | None = None
    trust_addresses: bool | None = None
    """Take an address in `domains` as verified if the provider does not say either way."""
    create_users: bool | None = None
    """If false, only people who have an account can sign in."""
    rules: Rules | None = None
    """Replaces them all. Of those that give a role, the first that matches counts."""


class ProviderCreate(ProviderUpdate):
    name: Name
    issuer: Issuer
    client_id: Ref
    organization: Ref
    """It signs in only this organization's users."""


class ProviderCheck(Message):
    problem: str | None = None


class ProviderRedirect(Message):
    url: str
    """Send the browser there."""
    ticket: str
    """Keep it in that browser, for its return. It works for ten minutes."""


class ProviderReturn(Input):
    ticket: Hidden
    state: Hidden
    code: Hidden


class ProviderSignIn(Message):
    """One of the two is set."""

    key: NewKey | None = None
    link_token: str | None = None
    """For a user with a second factor: `POST /sign-in/link` takes it with their code."""


class Identity(Message):
    provider: str
    label: str
    connected: bool
