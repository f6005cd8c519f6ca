"""Random secrets that are shown once and stored only as digests."""

import hashlib
import secrets


def new_token(prefix: str) -> str:
    return f"{prefix}_{secrets.token_hex(24)}"


def digest(token: str) -> str:
    # A fast hash is enough: unlike a password, a token cannot be guessed.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
