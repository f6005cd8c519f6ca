"""Organizations, groups, users, keys and the audit log."""

from __future__ import annotations

import builtins
from datetime import date, datetime

from aliquot.client._http import Namespace, path
from aliquot.client._values import Amount, Clear, Duration, body, decimal, seconds
from aliquot.model.api.accounts import Invitation
from aliquot.model.api.people import (
    AuditEntry,
    Group,
    GroupRole,
    InvitedUser,
    Key,
    KeyCreate,
    KeyScope,
    MembershipUpdate,
    NewKey,
    Organization,
    TenantCreate,
    TenantUpdate,
    User,
    UserCreate,
    UserUpdate,
)
from aliquot.model.api.rosters import Removal, RemovedUser
from aliquot.model.errors import InvalidError


class Organizations(Namespace):
    def list(self) -> builtins.list[Organization]:
        return self._http.list(Organization, "/organizations")

    def create(self, name: str, *, weight: int | None = None) -> Organization:
        request = body(TenantCreate, name=name, weight=weight)
        return self._http.post(Organization, "/organizations", request)

    def update(
        self, organization: str, *, name: str | None = None, weight: int | None = None
    ) -> Organization:
        request = body(TenantUpdate, name=name, weight=weight)
        return self._http.call("PATCH", Organization, path("organizations", organization), request)

    def delete(self, organization: str) -> None:
        self._http.send("DELETE", path("organizations", organization))


class Groups(Namespace):
    """A group is named `ORG/GROUP`."""

    def list(self, *, organization: str | None = None) -> builtins.list[Group]:
        return self._http.list(Group, "/groups", {"organization": organization})

    def create(self, group: str, *, weight: int | None = None) -> Group:
        organization, name = _split(group)
        request = body(TenantCreate, name=name, weight=weight)
        return self._http.post(Group, path("organizations", organization, "groups"), request)

    def update(self, group: str, *, name: str | None = None, weight: int | None = None) -> Group:
        request = body(TenantUpdate, name=name, weight=weight)
        return self._http.call("PATCH", Group, _group_path(group), request)

    def delete(self, group: str) -> None:
        self._http.send("DELETE", _group_path(group))

    def add_member(
        self,
        group: str,
        user: str,
        *,
        role: GroupRole | None = None,
        last_day: date | str | Clear | None = None,
        time_zone: str | None = None,
    ) -> User:
        """For someone who is a member already, changes the role or the last day."""
        request = body(MembershipUpdate, role=role, last_day=last_day, time_zone=time_zone)
        return self._http.call("PUT", User, _group_path(group, "members", user), request)

    def remove_member(self, group: str, user: str) -> None:
        self._http.send("DELETE", _group_path(group, "members", user))


class Users(Namespace):
    def list(
        self,
        *,
        organization: str | None = None,
        group: str | None = None,
        search: str | None = None,
        removed: bool = False,
    ) -> builtins.list[User]:
        """`removed` adds those."""
        filters = {"organization": organization, "group": group, "search": search}
        return self._http.list(User, "/users", {**filters, "removed": removed})

    def get(self, user: str) -> User:
        return self._http.get(User, path("users", user))

    def create(
        self,
        email: str,
        *,
        group: str,
        name: str | None = None,
        role: GroupRole = "member",
        credits: Amount | None = None,  # noqa: A002
    ) -> InvitedUser:
        """`credits` are allocated through each level that you administer."""
        request = body(
            UserCreate, email=email, group=group, name=name, role=role, credits=decimal(credits)
        )
        return self._http.post(InvitedUser, "/users", request)

    def update(
        self,
        user: str,
        *,
        name: str | None = None,
        role: str | None = None,
        weight: int | None = None,
        disabled: bool | None = None,
    ) -> User:
        request = body(UserUpdate, name=name, role=role, weight=weight, disabled=disabled)
        return self._http.call("PATCH", User, path("users", user), request)

    def remove(self, user: str, *, keep_volumes: Duration | None = None) -> RemovedUser:
        """Stops their sessions and returns their credits. Their volumes are kept for a time."""
        request = body(Removal, keep_volumes_seconds=seconds(keep_volumes))
        return self._http.post(RemovedUser, path("users", user, "remove"), request)

    def invite(self, user: str) -> Invitation:
        """Again, for someone who has never signed in."""
        return self._http.post(Invitation, path("users", user, "invitation"))

    def sign_in_link(self, user: str) -> InvitedUser:
        """A new one-time link, for someone who lost theirs or forgot their password."""
        return self._http.post(InvitedUser, path("users", user, "sign-in-link"))


class Keys(Namespace):
    def list(self, *, user: str | None = None) -> builtins.list[Key]:
        return self._http.list(Key, "/keys", {"user": user})

    def create(
        self,
        name: str | None = None,
        *,
        user: str | None = None,
        scope: KeyScope = "full",
        expires_in: Duration | None = None,
    ) -> NewKey:
        request = body(
            KeyCreate, name=name, user=user, scope=scope, expires_in_seconds=seconds(expires_in)
        )
        return self._http.post(NewKey, "/keys", request)

    def revoke(self, key: str) -> None:
        """`key` is its id, not the secret."""
        self._http.send("DELETE", path("keys", key))


class Audit(Namespace):
    def list(
        self,
        search: str | None = None,
        *,
        actor: str | None = None,
        action: str | None = None,
        target: str | None = None,
        since: datetime | None = None,
        until: datetime | None = None,
        limit: int | None = None,
    ) -> builtins.list[AuditEntry]:
        """Newest first. `action` matches a prefix, such as `session`."""
        filters = {"search": search, "actor": actor, "action": action, "target": target}
        return self._http.list(
            AuditEntry, "/audit", {**filters, "since": since, "until": until}, limit
        )


def _split(group: str) -> tuple[str, str]:
    organization, _, name = group.partition("/")
    if not organization or not name:
        raise InvalidError(f"{group!r} does not name a group: write it as ORG/GROUP.")
    return organization, name


def _group_path(group: str, *rest: str) -> str:
    organization, name = _split(group)
    return path("organizations", organization, "groups", name, *rest)
