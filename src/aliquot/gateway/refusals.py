"""Errors as the gateway sends them: a plain page to a person, a problem to a program."""

import html
import logging
import re
from http import HTTPStatus
from typing import NamedTuple

from aiohttp import web

from aliquot.gateway.origins import wants_page
from aliquot.model.api.common import Problem
from aliquot.model.errors import AliquotError
from aliquot.model.logs import REQUEST_ID_HEADER, facts, request_id

log = logging.getLogger(__name__)

_TITLES = {
    "session_paused": "This session is paused",
    "session_starting": "This session is on its way",
    "session_ended": "This session has ended",
    "app_unreachable": "The session is not answering",
    "app_starting": "This app is on its way",
    "app_not_installed": "This app is not installed",
    "app_failed": "This app could not start",
    "signed_out": "You are not signed in",
    "ticket_expired": "This link has expired",
    "access_ended": "Your access has ended",
}
_RELOADING = ("session_paused", "session_starting", "app_unreachable", "app_starting")

_HEADERS = {
    "Cache-Control": "no-store",
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; "
    "frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}

_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">{reload}
<title>{title} · Aliquot</title>
<style>
:root {{ color-scheme: light dark; font: 1.05rem/1.5 system-ui, sans-serif }}
main {{ max-width: 36rem; margin: 20vh auto; padding: 0 1rem; overflow-wrap: anywhere }}
</style>
<main><h1>{title}</h1><p>{text}</p>{link}<p><small>Request {request_id}</small></p></main>
</html>
"""


class Link(NamedTuple):
    text: str
    url: str


def problem(error: AliquotError) -> Problem:
    title = HTTPStatus(error.status).phrase
    return Problem(
        title=title,
        status=error.status,
        code=error.code,
        detail=error.message,
        request_id=request_id.get(),
    )


def refusal(
    request: web.BaseRequest, error: AliquotError, link: Link | None = None
) -> web.Response:
    log.info("Refused: %s", error.code, extra=facts(status=error.status, code=error.code))
    if wants_page(request):
        kind = "text/html"
        text = _PAGE.format(
            title=_TITLES.get(error.code, HTTPStatus(error.status).phrase),
            text=re.sub(r"`([^`]*)`", r"<code>\1</code>", html.escape(error.message)),
            link=f'<p><a href="{html.escape(link.url)}">{link.text}</a></p>' if link else "",
            request_id=request_id.get(),
            reload='<meta http-equiv="refresh" content="5">' if error.code in _RELOADING else "",
        )
    else:
        kind = "application/problem+json"
        text = problem(error).model_dump_json()
    headers = {**_HEADERS, REQUEST_ID_HEADER: request_id.get() or ""}
    return web.Response(status=error.status, text=text, content_type=kind, headers=headers)
