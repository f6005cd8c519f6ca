"""Organizations, groups, users, keys and the audit log."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import Field

from aliquot.model.api.common import Credits, Email, Ref, Seconds, TenantName, Text, Weight
from aliquot.model.message import Input, Message
from aliquot.model.recurrence import Day, ZoneName

GroupRole = Literal["member", "admin"]
KeyScope = Literal["read", "sessions", "full"]
"""`read` only looks; `sessions` adds the owner's sessions and volumes; `full` is the owner."""

Password = Annotated[str, Field(min_length=10, max_length=1000)]
Code = Annotated[str, Field(min_length=1, max_length=100)]
"""From an authenticator app, or a recovery code."""


class Organization(Message):
    id: str
    name: str
    weight: int
    created_at: datetime


class Group(Message):
    id: str
    name: str
    organization: str
    path: str
    """`ORG/GROUP`."""
    weight: int
    created_at: datetime


class TenantCreate(Input):
    name: TenantName
    weight: Weight = 1


class TenantUpdate(Input):
    name: TenantName | None = None
    weight: Weight | None = None


class Membership(Message):
    group: str
    role: str
    expires_at: datetime | None = None


class MembershipUpdate(Input):
    role: GroupRole | None = None
    """By default a member keeps theirs, and a newcomer is a `member`."""
    last_day: Day | None = None
    """The membership ends with it. Null lets it go on for good."""
    time_zone: ZoneName = "UTC"


class User(Message):
    id: str
    email: str
    name: str
    organization: str
    role: str
    custom_role: str | None = None
    """It narrows `role`."""
    permissions: list[str] = Field(default_factory=list)
    is_service: bool = False
    """A program's account, which has keys and never signs in."""
    pending: bool = False
    """Signed up, and has no sessions or volumes until approved or funded."""
    groups: list[Membership]
    """The first is the default for new sessions."""
    weight: int
    disabled: bool
    removed_at: datetime | None = None
    volumes_kept_until: datetime | None = None
    has_password: bool
    created_at: datetime


class UserCreate(Input):
    email: Email
    group: Ref
    name: Text | None = None
    role: GroupRole = "member"
    credits: Credits | None = None
    """Allocated through each level that the caller administers."""


class UserUpdate(Input):
    name: Text | None = None
    role: Ref | None = None
    """`member`, `organization_admin`, `platform_admin`, or a custom role."""
    weight: Weight | None = None
    disabled: bool | None = None
    """Disabling pauses their sessions and makes their keys useless until they are enabled.

    Enabling also takes back someone who was removed.
    """


class InvitedUser(User):
    sign_in_link: str
    """Works once, within seven days. Its token follows the `#`."""
    mailed: bool = False
    """They were sent a link of their own, so this one need not be passed on."""


class SignInLink(Message):
    link: str
    """Signs a browser in to the console. It works once, within ten minutes."""


class SignIn(Input):
    email: Email
    password: Annotated[str, Field(max_length=1000)]
    code: Code | None = None


class LinkSignIn(Input):
    token: Ref
    password: Password | None = None
    """Becomes the user's password."""
    code: Code | None = None


class PasswordChange(Input):
    password: Password
    current_password: Annotated[str, Field(max_length=1000)] | None = None
    """Needed if there is one."""


class Key(Message):
    id: str
    name: str
    user: str
    scope: str
    created_at: datetime
    expires_at: datetime | None


class KeyCreate(Input):
    name: Text = ""
    user: Ref | None = None
    scope: KeyScope = "full"
    expires_in_seconds: Seconds | None = None


class NewKey(Key):
    key: str
    """Shown only now."""


class AuditEntry(Message):
    id: int
    at: datetime
    actor: str
    """An e-mail address, or `system`."""
    action: str
    """Such as `session.stop`."""
    target: str
    target_id: str
    details: dict[str, Any]
