"""Ways in besides a password: second factors, devices, sign-up and service accounts; and roles."""

import re
from datetime import datetime
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from aliquot.model.api.common import Email, Name, Ref, Seconds, TenantName, Text
from aliquot.model.api.people import Code, GroupRole, KeyScope, Password
from aliquot.model.errors import InvalidError
from aliquot.model.message import Input, Message

BuiltInRole = Literal["member", "group_admin", "organization_admin", "platform_admin"]
SignUpMode = Literal["off", "group", "organization"]
"""Where people who sign up land: in one `group`, or each in an `organization` of their own."""


def _domain(text: str) -> str:
    domain = text.strip().removeprefix("@").lower()
    if not re.fullmatch(r"[\w-]+(\.[\w-]+)*", domain):
        raise InvalidError(f"{text!r} is not a domain: write it like example.edu.")
    return domain


Domains = Annotated[
    list[Annotated[str, Field(max_length=253), AfterValidator(_domain)]], Field(max_length=100)
]
"""Of e-mail addresses. Each covers its subdomains, and an empty list allows all."""


class ProviderButton(Message):
    name: str
    label: str


class SignInOptions(Message):
    providers: list[ProviderButton]
    password_reset: bool
    """Whether mail is set up, which it needs."""
    sign_up: str


class ResetRequest(Input):
    email: Email


class Invitation(Message):
    email: str
    mailed: bool
    sign_in_link: str | None = None
    """To pass on, when it could not be mailed."""


class TwoFactor(Message):
    enabled: bool
    recovery_codes_left: int


class TwoFactorSetup(Message):
    secret: str
    uri: str
    """An `otpauth:` address for an authenticator app."""
    qr_code: str
    """`uri` as an image, in a `data:` address."""


class CodeProof(Input):
    code: Code


class RecoveryCodes(Message):
    codes: list[str]
    """Shown only now. Each stands in once for a code from the app."""


class DeviceStart(Input):
    name: Text = ""
    """Of the machine that asks, to show to whoever approves."""


class DeviceRequest(Message):
    code: str
    name: str
    address: str
    expires_at: datetime


class NewDeviceRequest(DeviceRequest):
    url: str
    """Where a signed-in browser, on any machine, approves it."""
    token: str
    """Collects the key afterwards."""


class DeviceToken(Input):
    token: Ref


class SignUpSettings(Message):
    mode: str
    group: str | None = None
    domains: list[str]


class SignUpSettingsSet(Input):
    mode: SignUpMode
    group: Ref | None = None
    domains: Domains = Field(default_factory=list)


class SignUpCreate(Input):
    email: Email
    name: Text | None = None
    organization: TenantName | None = None
    """The name of their own, if each gets one."""


class SignUpReceipt(Message):
    mailed: bool
    """If not, an admin passes a link on. It is the same for an address that has an account."""


class SignUpConfirm(Input):
    token: Ref
    password: Password


class SignUp(Message):
    id: str
    email: str
    name: str
    joins: str
    """A group, or the name of their own organization."""
    confirmed: bool
    """They have followed the link in their mail."""
    created_at: datetime


class ServiceAccountCreate(Input):
    name: Name
    group: Ref
    group_role: GroupRole = "member"
    role: Ref = "member"
    description: Text = ""


class ServiceKeyCreate(Input):
    name: Text = ""
    scope: KeyScope = "full"
    expires_in_seconds: Seconds | None = None


class PermissionInfo(Message):
    name: str
    description: str
    weakest_role: str


class Role(Message):
    id: str
    name: str
    built_in: bool
    based_on: str
    """How far it reaches, and the most that it can allow."""
    organization: str | None = None
    """Null if every organization can use it."""
    permissions: list[str]
    description: str


Permissions = Annotated[list[Ref], Field(max_length=100)]


class RoleCreate(Input):
    name: Name
    based_on: BuiltInRole
    permissions: Permissions
    """`view` is always added, and whatever else these cannot work without."""
    organization: Ref | None = None
    """By default all of them, or for an organization's admin their own."""
    description: Text = ""


class RoleUpdate(Input):
    name: Name | None = None
    permissions: Permissions | None = None
    description: Text | None = None
