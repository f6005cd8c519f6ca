"""JupyterLab's credentials, which stay between it and the gateway."""

from aliquot.gateway.upstream import Reply

_LOGIN_COOKIE = "username-"
_MAX_PAGE_BYTES = 4 * 1024 * 1024


def is_login_cookie(set_cookie: str) -> bool:
    """It would open JupyterLab to whoever can reach its port, and one a port would pile up."""
    return set_cookie.startswith(_LOGIN_COOKIE)


def may_hold_token(path: str, reply: Reply) -> bool:
    """JupyterLab writes its token into its own pages. Users' files are left as they are."""
    length = reply.header("content-length")
    return (
        (reply.header("content-type") or "").startswith("text/html")
        and not path.startswith("/files/")
        and length is not None
        and int(length) <= _MAX_PAGE_BYTES
    )


async def read_without_token(reply: Reply, token: str) -> bytes:
    page = bytearray()
    while data := await reply.read():
        page += data
    return bytes(page).replace(token.encode(), b"")
