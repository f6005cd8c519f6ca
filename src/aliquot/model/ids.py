"""Object ids such as `ses-4k9x2m7q1z8b`. They are valid as host, file and Kubernetes names."""

import re
from random import Random

_ALPHABET = "0123456789abcdefghjkmnpqrstvwxyz"
_LENGTH = 12
_ID = re.compile(rf"[a-z]{{3}}-[{_ALPHABET}]{{{_LENGTH}}}")


def new_id(prefix: str, random: Random) -> str:
    return id_from_bits(prefix, random.getrandbits(5 * _LENGTH))


def id_from_bits(prefix: str, bits: int) -> str:
    return prefix + "-" + "".join(_ALPHABET[bits >> 5 * i & 31] for i in range(_LENGTH))


def is_id(text: str, prefix: str = "") -> bool:
    return text.startswith(prefix) and _ID.fullmatch(text) is not None
