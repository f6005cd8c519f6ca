"""The files that tell OpenSSH about `NAME.aliquot`."""

import contextlib
import hashlib
import json
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from aliquot.cli import ssh_proxy
from aliquot.client import Client, InvalidError, SshKey
from aliquot.client.credentials import login_path, normal_url
from aliquot.client.discovery import running_servers
from aliquot.model.files import write_private
from aliquot.model.ssh_keys import MAX_FILE_BYTES, PublicKey, decode_key_file, read_public_keys

USUAL_KEYS = ("id_ed25519", "id_ecdsa", "id_rsa")

Option = tuple[str, str]


def own_config() -> Path:
    return _folder() / "config"


def users_config() -> Path:
    return Path.home() / ".ssh" / "config"


def read_key_file(path: Path) -> list[PublicKey]:
    with path.open("rb") as file:
        return read_public_keys(decode_key_file(file.read(MAX_FILE_BYTES + 1)))


def remember_key_file(path: Path) -> None:
    """ssh tries only a few usual names by itself, so the settings will name this one's pair."""
    known = _remembered_key_files()
    if path.is_file() and path.absolute() not in known:
        write_private(_folder() / "keys.json", json.dumps([*map(str, [*known, path.absolute()])]))


def prepare(client: Client, keys: Sequence[SshKey]) -> list[Option]:
    """Saves the host keys and what the proxy needs, and returns the options that use them."""
    settings = client.ssh_keys.settings()
    folder = _folder() / hashlib.sha256(settings.locator.encode()).hexdigest()[:12]
    local = (it for it in running_servers() if normal_url(it.url) == client.url)
    server = {
        "url": client.url,
        "ca": client.credentials.ca,
        "locator": settings.locator,
        "data_dir": next((str(it.data_dir) for it in local), None),
    }
    write_private(folder / ssh_proxy.SERVER_FILE, json.dumps(server))
    lines = (f"{ssh_proxy.HOST_KEY_ALIAS} {it.host_key}\n" for it in settings.gateways)
    write_private(folder / ssh_proxy.KNOWN_HOSTS_FILE, "".join(lines))

    identities = dict.fromkeys(_private_keys(keys))
    proxy = [sys.executable, "-P", "-m", ssh_proxy.__name__, str(folder)]
    command = subprocess.list2cmdline(proxy) if os.name == "nt" else shlex.join(proxy)
    return [
        ("User", "aliquot"),
        ("ProxyCommand", command.replace("%", "%%") + (" %n" if os.name == "nt" else " '%n'")),
        ("HostKeyAlias", ssh_proxy.HOST_KEY_ALIAS),
        ("UserKnownHostsFile", _quoted(folder / ssh_proxy.KNOWN_HOSTS_FILE).replace("%", "%%")),
        ("StrictHostKeyChecking", "yes"),
        ("UpdateHostKeys", "no"),
        ("ServerAliveInterval", "60"),
        *(("IdentityFile", _quoted(path).replace("%", "%%")) for path in identities),
    ]


def config_text(options: Sequence[Option]) -> str:
    lines = [
        "# Written by `aliquot ssh-config`, which replaces it each time.",
        f"Host *{ssh_proxy.SUFFIX}",
        *(f"  {name} {value}" for name, value in options),
    ]
    return "\n".join(lines) + "\n"


def is_installed(options: Sequence[Option]) -> bool:
    """Whether `ssh NAME.aliquot` leads to the same server and user as these options."""
    with contextlib.suppress(OSError):
        return dict(options)["ProxyCommand"] in own_config().read_text(errors="replace")
    return False


def include_in_users_config() -> bool:
    """Adds one line at the top, where no `Host` block can swallow it. False if it was there."""
    include = f"Include {_quoted(own_config())}"
    file = users_config().resolve()  # a link into someone's dotfiles stays a link
    try:
        before = file.read_bytes() if file.exists() else b""
        if os.fsencode(include) in (line.strip() for line in before.splitlines()):
            return False
        end = b"\r\n" if b"\r\n" in before else b"\n"
        _replace(file, os.fsencode(include) + end + (end + before if before else b""))
    except OSError as error:
        raise InvalidError(
            f"Cannot change {users_config()} ({error.strerror}): add `{include}` as its first line."
        ) from error
    return True


def _replace(file: Path, content: bytes) -> None:
    if not file.exists():
        write_private(file, content)
        return
    file.open("ab").close()  # one that was made read-only is not ours to replace
    with tempfile.TemporaryDirectory(dir=file.parent) as scratch:
        new, old = Path(scratch, file.name), file.stat()
        write_private(new, content)
        shutil.copymode(file, new)
        if (new.stat().st_uid, new.stat().st_gid) != (old.st_uid, old.st_gid):
            os.chown(new, old.st_uid, old.st_gid)
        new.replace(file)


def _folder() -> Path:
    return login_path().absolute().with_name("ssh")


def _quoted(path: Path) -> str:
    text = path.as_posix()
    if not text.isprintable() or "${" in text:
        raise InvalidError(f"OpenSSH's settings cannot name the path {text!r}.")
    if any(character in text for character in " \"'\\#="):
        return '"' + text.replace("\\", "\\\\").replace('"', '\\"') + '"'
    return text


def _remembered_key_files() -> list[Path]:
    with contextlib.suppress(OSError, ValueError, TypeError):
        return [Path(name) for name in json.loads((_folder() / "keys.json").read_bytes())]
    return []


def _private_keys(keys: Sequence[SshKey]) -> Iterator[Path]:
    """Those beside the registered public keys. They are never opened."""
    wanted = {key.fingerprint for key in keys}
    for public in [*_remembered_key_files(), *sorted(users_config().parent.glob("*.pub"))]:
        with contextlib.suppress(OSError, InvalidError):
            private = public.with_suffix("")
            if public.suffix == ".pub" and private.is_file():
                fingerprint = read_key_file(public)[0].fingerprint
                if fingerprint in wanted:
                    wanted.remove(fingerprint)
                    yield private
    # Naming any key stops ssh from trying these, and one may be registered in the console later.
    yield from filter(Path.is_file, map(users_config().with_name, USUAL_KEYS))
