"""Values that sessions get as variables."""

from __future__ import annotations

import builtins

from aliquot.client._http import Namespace, path
from aliquot.client._values import body
from aliquot.model.api.secrets import Secret, SecretValue, check_secret_name


class Secrets(Namespace):
    """Give a session `secrets=[NAME]`, and it has the variable NAME. Values cannot be read back."""

    def list(self) -> builtins.list[Secret]:
        return self._http.list(Secret, "/secrets")

    def set(self, name: str, value: str) -> Secret:
        """What runs keeps the value that it began with."""
        request = body(SecretValue, value=value)
        return self._http.call("PUT", Secret, path("secrets", check_secret_name(name)), request)

    def delete(self, name: str) -> None:
        self._http.send("DELETE", path("secrets", check_secret_name(name)))
