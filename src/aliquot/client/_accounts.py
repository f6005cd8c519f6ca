"""Ways to sign in, sign-ups, service accounts and custom roles."""

from __future__ import annotations

import builtins
from collections.abc import Sequence

from aliquot.client._http import Namespace, path
from aliquot.client._values import Duration, body, seconds
from aliquot.model.api.accounts import (
    BuiltInRole,
    CodeProof,
    DeviceRequest,
    DeviceStart,
    DeviceToken,
    Invitation,
    NewDeviceRequest,
    PermissionInfo,
    RecoveryCodes,
    Role,
    RoleCreate,
    RoleUpdate,
    ServiceAccountCreate,
    ServiceKeyCreate,
    SignUp,
    SignUpConfirm,
    SignUpCreate,
    SignUpMode,
    SignUpReceipt,
    SignUpSettings,
    SignUpSettingsSet,
    TwoFactor,
    TwoFactorSetup,
)
from aliquot.model.api.people import GroupRole, Key, KeyScope, NewKey, User


class SecondFactor(Namespace):
    """Codes from an authenticator app, asked for at each sign-in."""

    def status(self) -> TwoFactor:
        return self._http.get(TwoFactor, "/me/two-factor")

    def begin(self) -> TwoFactorSetup:
        """Nothing changes until `enable` is given a code made from this secret."""
        return self._http.post(TwoFactorSetup, "/me/two-factor/setup")

    def enable(self, code: str) -> RecoveryCodes:
        return self._http.post(RecoveryCodes, "/me/two-factor/enable", body(CodeProof, code=code))

    def renew_recovery_codes(self, code: str) -> RecoveryCodes:
        route = "/me/two-factor/recovery-codes"
        return self._http.call("POST", RecoveryCodes, route, body(CodeProof, code=code))

    def disable(self, code: str) -> None:
        self._http.send("POST", "/me/two-factor/disable", body(CodeProof, code=code))

    def reset(self, user: str) -> None:
        """As an admin, turns off someone else's."""
        self._http.send("DELETE", path("users", user, "two-factor"))


class Devices(Namespace):
    """Signing a terminal in by approving its code. `start` and `collect` need no key."""

    def start(self, name: str | None = None) -> NewDeviceRequest:
        request = body(DeviceStart, name=name)
        return self._http.call("POST", NewDeviceRequest, "/sign-in/device", request)

    def collect(self, token: str) -> NewKey:
        """Refused with the code `not_approved_yet` until someone has approved."""
        request = body(DeviceToken, token=token)
        return self._http.call("POST", NewKey, "/sign-in/device/key", request)

    def get(self, code: str) -> DeviceRequest:
        return self._http.get(DeviceRequest, path("device-requests", code))

    def approve(self, code: str) -> None:
        self._http.send("POST", path("device-requests", code, "approve"))

    def decline(self, code: str) -> None:
        self._http.send("DELETE", path("device-requests", code))


class SignUps(Namespace):
    """People who make their own account. `create` and `confirm` need no key."""

    def settings(self) -> SignUpSettings:
        return self._http.get(SignUpSettings, "/sign-up-settings")

    def configure(
        self, mode: SignUpMode, *, group: str | None = None, domains: Sequence[str] = ()
    ) -> SignUpSettings:
        request = body(SignUpSettingsSet, mode=mode, group=group, domains=domains)
        return self._http.call("PUT", SignUpSettings, "/sign-up-settings", request)

    def create(
        self, email: str, *, name: str | None = None, organization: str | None = None
    ) -> SignUpReceipt:
        request = body(SignUpCreate, email=email, name=name, organization=organization)
        return self._http.call("POST", SignUpReceipt, "/sign-in/sign-up", request)

    def confirm(self, link: str, password: str) -> NewKey:
        request = body(SignUpConfirm, token=link.rpartition("#")[2], password=password)
        return self._http.call("POST", NewKey, "/sign-in/sign-up/confirm", request)

    def list(self) -> builtins.list[SignUp]:
        return self._http.list(SignUp, "/sign-ups")

    def approve(self, email: str) -> Invitation:
        return self._http.post(Invitation, path("sign-ups", email, "approve"))

    def decline(self, email: str) -> None:
        self._http.send("DELETE", path("sign-ups", email))


class ServiceAccounts(Namespace):
    """Users that are programs. Give their `email` to the calls about users, credits and limits."""

    def list(self) -> builtins.list[User]:
        return self._http.list(User, "/service-accounts")

    def create(
        self,
        name: str,
        *,
        group: str,
        group_role: GroupRole = "member",
        role: str | None = None,
        description: str | None = None,
    ) -> User:
        request = body(
            ServiceAccountCreate,
            name=name,
            group=group,
            group_role=group_role,
            role=role,
            description=description,
        )
        return self._http.post(User, "/service-accounts", request)

    def keys(self, account: str) -> builtins.list[Key]:
        return self._http.list(Key, path("service-accounts", account, "keys"))

    def create_key(
        self,
        account: str,
        name: str | None = None,
        *,
        scope: KeyScope = "full",
        expires_in: Duration | None = None,
    ) -> NewKey:
        request = body(
            ServiceKeyCreate, name=name, scope=scope, expires_in_seconds=seconds(expires_in)
        )
        return self._http.post(NewKey, path("service-accounts", account, "keys"), request)

    def revoke_key(self, account: str, key: str) -> None:
        self._http.send("DELETE", path("service-accounts", account, "keys", key))


class Roles(Namespace):
    """Give one to a user with `users.update(email, role=NAME)`."""

    def permissions(self) -> builtins.list[PermissionInfo]:
        return self._http.list(PermissionInfo, "/permissions")

    def list(self) -> builtins.list[Role]:
        return self._http.list(Role, "/roles")

    def create(
        self,
        name: str,
        *,
        based_on: BuiltInRole = "member",
        permissions: Sequence[str] = (),
        organization: str | None = None,
        description: str | None = None,
    ) -> Role:
        request = body(
            RoleCreate,
            name=name,
            based_on=based_on,
            permissions=permissions,
            organization=organization,
            description=description,
        )
        return self._http.post(Role, "/roles", request)

    def update(
        self,
        role: str,
        *,
        name: str | None = None,
        permissions: Sequence[str] | None = None,
        description: str | None = None,
    ) -> Role:
        request = body(RoleUpdate, name=name, permissions=permissions, description=description)
        return self._http.call("PATCH", Role, path("roles", role), request)

    def delete(self, role: str) -> None:
        self._http.send("DELETE", path("roles", role))
