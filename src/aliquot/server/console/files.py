"""Answers what no route claims: with a built file, or with the page that routes in the browser."""

import asyncio
import html
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from aliquot.server.branding.brand import DEFAULT_NAME, current_brand
from aliquot.server.console.policy import current_policy
from aliquot.server.db.database import Database
from aliquot.server.web.routing import read

BUILT = Path(__file__).with_name("static")

# Programs call these, and a wrong address must give them a problem, not a page.
_NOT_PAGES = ("api", "sync", "charts")
_NOT_BUILT = (
    "This copy of Aliquot has no web console. To build it, run `make console` in its checkout.\n\n"
    "To sign in without it, copy the whole sign-in link and run:\n\n    aliquot login 'LINK'\n"
)
_PAGE_HEADERS = {
    "Cache-Control": "no-cache",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
}
# An asset's name holds a hash of its content.
_ASSET_HEADERS = {"Cache-Control": "public, max-age=31536000, immutable"}


class ConsoleFiles:
    def __init__(self, database: Database, not_found: ASGIApp) -> None:
        self._database = database
        self._not_found = not_found
        self._files = StaticFiles(directory=BUILT, check_dir=False)
        self._compressed = GZipMiddleware(self._answer, compresslevel=5)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_ours = scope.get("method") in ("GET", "HEAD") and _top(scope) not in _NOT_PAGES
        await (self._compressed if is_ours else self._not_found)(scope, receive, send)

    async def _answer(self, scope: Scope, receive: Receive, send: Send) -> None:
        response = await (self._asset(scope) if _top(scope) == "assets" else self._page())
        response.headers["X-Content-Type-Options"] = "nosniff"
        await response(scope, receive, send)

    async def _asset(self, scope: Scope) -> Response:
        path = self._files.get_path(scope)
        if not path.startswith("assets/"):  # `..` could lead to the page, without its policy
            raise HTTPException(404)
        response = await self._files.get_response(path, scope)
        response.headers.update(_ASSET_HEADERS)
        return response

    async def _page(self) -> Response:
        try:
            page = await asyncio.to_thread((BUILT / "index.html").read_text, "utf-8")
        except FileNotFoundError:
            return PlainTextResponse(_NOT_BUILT)
        policy, brand = await read(
            self._database, lambda tx: (current_policy(tx), current_brand(tx))
        )
        page = page.replace(f"<title>{DEFAULT_NAME}<", f"<title>{html.escape(brand.name)}<")
        return HTMLResponse(page, headers=_PAGE_HEADERS | {"Content-Security-Policy": policy})


def _top(scope: Scope) -> str:
    return str(scope["path"]).lstrip("/").partition("/")[0]
