"""Checks of the way to the server, and of the two clocks."""

import contextlib
import time
from email.utils import parsedate_to_datetime

from aliquot.client import Credentials
from aliquot.client._http import Http
from aliquot.local.doctor.findings import Finding, fault, ok, warning
from aliquot.model.errors import AliquotError

_PATIENCE_SECONDS = 10
_SKEW_NOTICED_SECONDS = 10
_SKEW_HARMFUL_SECONDS = 60
"""Half the life of a ticket."""


def check_server(credentials: Credentials) -> list[Finding]:
    url = credentials.url
    try:
        with contextlib.closing(Http(credentials, timeout=_PATIENCE_SECONDS)) as http:
            reply = http.request("GET", "/healthz")
    except AliquotError as error:
        is_explained = error.code == "untrusted_certificate"
        remedy = (
            "Check that it runs, and that DNS, proxies and firewalls let this machine reach it."
        )
        return [fault("server", error.message, None if is_explained else remedy)]
    if reply.text.strip() != "ok":
        message = f"{url} answered {reply.status_code}, and not as a healthy Aliquot server does."
        return [fault("server", message, "Check the address, then the server's log.")]
    findings = [ok("server", f"{url} answers.")]
    with contextlib.suppress(KeyError, ValueError):
        theirs = parsedate_to_datetime(reply.headers["date"]).timestamp()
        findings.append(_check_clock(time.time() - theirs))
    return findings


def _check_clock(ahead_seconds: float) -> Finding:
    if abs(ahead_seconds) < _SKEW_NOTICED_SECONDS:
        return ok("clock", "It agrees with the server's.")
    side = "ahead of" if ahead_seconds > 0 else "behind"
    message = (
        f"It is {abs(ahead_seconds):,.0f} seconds {side} the server's, and tickets expire by it."
    )
    remedy = "Run `timedatectl set-ntp true` on both machines."
    is_harmful = abs(ahead_seconds) >= _SKEW_HARMFUL_SECONDS
    return (fault if is_harmful else warning)("clock", message, remedy)
