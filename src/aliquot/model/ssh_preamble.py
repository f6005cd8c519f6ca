"""How `ssh NAME.aliquot` names its session to a gateway.

SSH never sends the host name that was typed, so our ProxyCommand sends one line before it.
"""

from aliquot.model.ids import is_id

_PREFIX = "aliquot "
PREAMBLE_BYTES = len(f"{_PREFIX}ses-000000000000\n")


def preamble(session_id: str) -> bytes:
    return f"{_PREFIX}{session_id}\n".encode()


def read_preamble(data: bytes) -> str:
    session_id = data.decode().removeprefix(_PREFIX).removesuffix("\n")
    if not is_id(session_id, "ses"):
        raise ValueError("neither SSH nor a preamble")
    return session_id
