"""Reading SSH public keys, in the forms in which people have them."""

import base64
import codecs
import hashlib
import re
from typing import NamedTuple

from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric.rsa import RSAPublicKey

from aliquot.model.errors import InvalidError

MAX_FILE_BYTES = 64 * 1024
_RSA_BITS = range(2048, 16384 + 1)
_MAX_COMMENT_LENGTH = 200

_KINDS = (
    "ssh-ed25519",
    "ssh-rsa",
    "ecdsa-sha2-nistp256",
    "ecdsa-sha2-nistp384",
    "ecdsa-sha2-nistp521",
    "sk-ssh-ed25519@openssh.com",
    "sk-ecdsa-sha2-nistp256@openssh.com",
)
_PRIVATE = re.compile(r"BEGIN [A-Z0-9 ]*PRIVATE KEY|PuTTY-User-Key-File|SSH PRIVATE KEY FILE")
# No repeat can run over the start of another match, or a search would take quadratic time.
_BLOCK = re.compile(
    r"(?<!-)-+ ?BEGIN ((?:SSH2 |RSA )?PUBLIC KEY) ?-+\n((?:(?!- ?BEGIN ).)*?)\n-+ ?END \1 ?-+",
    re.DOTALL,
)
_KIND = r"(?:sk-)?(?:ssh|ecdsa)-[\w@.-]{1,64}"
_LINE = re.compile(rf"({_KIND})\s+(AAAA.*)", re.DOTALL)


class PublicKey(NamedTuple):
    kind: str
    blob: bytes
    comment: str = ""

    @property
    def text(self) -> str:
        """As OpenSSH writes it, without the comment."""
        return f"{self.kind} {base64.b64encode(self.blob).decode()}"

    @property
    def fingerprint(self) -> str:
        return "SHA256:" + base64.b64encode(hashlib.sha256(self.blob).digest()).decode().rstrip("=")


def decode_key_file(data: bytes) -> str:
    if len(data) > MAX_FILE_BYTES:
        raise InvalidError("This is too large to be an SSH public key.")
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):  # PowerShell's `>`
        return data.decode("utf-16", errors="replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # only a comment can be affected


def read_public_keys(text: str) -> list[PublicKey]:
    """One or more. No refusal repeats the text, which may be a secret."""
    text = text.replace("\0", "")
    if _PRIVATE.search(text):
        raise InvalidError(
            "This is a private key, which must stay with you: give the public one, "
            "whose file usually ends in .pub.",
            "private_key",
        )
    lines = (line.strip("\ufeff\u200b\x1a").strip() for line in text.splitlines())
    text = "\n".join(line for line in lines if line and not line.startswith("#"))
    keys = [_from_block(block) for block in _BLOCK.finditer(text)]
    entries = re.split(rf"\n(?=(?:.*\s)?{_KIND}\s)", _BLOCK.sub("", text).strip())
    keys += [_from_line(entry) for entry in entries if entry]
    if not keys:
        raise _not_a_key()
    return keys


def _from_line(entry: str) -> PublicKey:
    found = _LINE.search(entry)
    if found is None:
        raise _not_a_key()
    if found.start():
        raise InvalidError(
            "This key has text before it: options such as `command=` or `from=` would not be "
            "applied, so give the key alone."
        )
    # Mail and terminals wrap long lines, so the key is as many words as make it whole.
    words = found[2].split()
    for count in range(1, min(len(words), 64) + 1):
        if blob := _whole_blob("".join(words[:count])):
            key = _checked(blob, " ".join(words[count:]))
            if key.kind == found[1]:
                return key
    raise _damaged()


def _from_block(block: re.Match[str]) -> PublicKey:
    if not block[1].startswith("SSH2"):
        try:
            key = serialization.load_pem_public_key(block[0].encode())
            line = key.public_bytes(
                serialization.Encoding.OpenSSH, serialization.PublicFormat.OpenSSH
            )
        except (ValueError, UnsupportedAlgorithm):
            raise _damaged() from None
        return _from_line(line.decode())
    lines = [line.partition(":") for line in block[2].replace("\\\n", "").splitlines()]
    headers = {name.lower(): value.strip().strip('"') for name, colon, value in lines if colon}
    if blob := _whole_blob("".join(line for line, colon, _ in lines if not colon)):
        return _checked(blob, headers.get("comment", ""))
    raise _damaged()


def _whole_blob(encoded: str) -> bytes | None:
    """None unless it holds a key that can be loaded."""
    try:
        blob = base64.b64decode(encoded, validate=True)
    except ValueError:
        return None
    kind = _kind_of(blob)
    if kind not in _KINDS:
        if re.fullmatch(_KIND, kind) and len(kind) < 60:
            raise InvalidError(
                f"Keys of the type {kind} are not taken: make one with `ssh-keygen -t ed25519`."
            )
        return None
    try:
        key = serialization.load_ssh_public_key(PublicKey(kind, blob).text.encode())
    except (ValueError, UnsupportedAlgorithm, NotImplementedError):
        return None
    if isinstance(key, RSAPublicKey) and key.key_size not in _RSA_BITS:
        raise InvalidError(
            f"This RSA key has {key.key_size} bits, and must have {_RSA_BITS[0]} to "
            f"{_RSA_BITS[-1]}: make one with `ssh-keygen -t ed25519`."
        )
    return blob


def _kind_of(blob: bytes) -> str:
    return blob[4 : 4 + int.from_bytes(blob[:4])].decode("latin-1")


def _checked(blob: bytes, comment: str) -> PublicKey:
    comment = "".join(filter(str.isprintable, " ".join(comment.split())))[:_MAX_COMMENT_LENGTH]
    return PublicKey(_kind_of(blob), blob, comment)


def _not_a_key() -> InvalidError:
    return InvalidError("This is not an SSH public key, which looks like `ssh-ed25519 AAAA…`.")


def _damaged() -> InvalidError:
    return InvalidError("This SSH public key is damaged or cut short: copy it again.")
