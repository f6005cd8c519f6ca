"""SSH keys, and sessions' web apps."""

from __future__ import annotations

import builtins

from aliquot.client._http import Namespace, path
from aliquot.client._sessions import SessionRef
from aliquot.client._values import body
from aliquot.model.api.apps import App, AppKind, AppUpdate, Sharing
from aliquot.model.api.ssh import SshKey, SshKeyCreate, SshSettings
from aliquot.model.errors import InvalidError


class SshKeys(Namespace):
    def list(self) -> builtins.list[SshKey]:
        return self._http.list(SshKey, "/ssh-keys")

    def add(self, public_key: str, *, name: str | None = None) -> SshKey:
        """`public_key` is the text of one key. It is read here, so a private one is never sent."""
        from aliquot.model.ssh_keys import read_public_keys

        key, *more = read_public_keys(public_key)
        if more:
            raise InvalidError(f"These are {len(more) + 1} keys: add one at a time.")
        request = body(SshKeyCreate, public_key=key.text, name=name or key.comment or None)
        return self._http.post(SshKey, "/ssh-keys", request)

    def remove(self, key: str) -> None:
        """By id or name. It cuts the connections that were made with the key."""
        self._http.send("DELETE", path("ssh-keys", key))

    def settings(self) -> SshSettings:
        """Each cluster's SSH address and host key."""
        return self._http.get(SshSettings, "/ssh")


class Apps(Namespace):
    """An app is named `vscode`, `tensorboard`, by its port's number, or as you like."""

    def list(self, session: SessionRef | None = None) -> builtins.list[App]:
        """One session's, or else all of yours and those that are shared with you."""
        return self._http.list(App, "/apps" if session is None else _path(session))

    def set(
        self,
        session: SessionRef,
        app: str | int,
        *,
        sharing: Sharing | None = None,
        port: int | None = None,
        folder: str | None = None,
        kind: AppKind | None = None,
    ) -> App:
        """Adds or changes it. What is not given stays as it is; a new app is private."""
        request = body(AppUpdate, kind=kind, port=port, folder=folder, sharing=sharing)
        return self._http.call("PUT", App, _path(session, str(app)), request)

    def remove(self, session: SessionRef, app: str | int) -> None:
        self._http.send("DELETE", _path(session, str(app)))


def _path(session: SessionRef, *rest: str) -> str:
    return path("sessions", session if isinstance(session, str) else session.id, "apps", *rest)
