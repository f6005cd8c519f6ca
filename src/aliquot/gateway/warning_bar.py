"""Showing, in JupyterLab's page, the warning that the session is about to be paused."""

from aiohttp import web

from aliquot.model.routing import GATEWAY_PREFIX, Route

PATH = f"{GATEWAY_PREFIX}/warnings"

_SCRIPT = b"""<script>(() => {
const bar = document.createElement("div");
bar.role = "alert";
bar.hidden = true;
bar.style.cssText = "position:fixed;inset:auto 0 0;z-index:99999;padding:.6em 1em;"
  + "background:#ffe08a;color:#222;font:14px system-ui,sans-serif;pointer-events:none";
document.documentElement.append(bar);
const look = async () => {
  const reply = await fetch("%b").catch(() => null);
  const text = reply?.ok ? (await reply.json()).warnings.join(" ") : "";
  if (text !== bar.textContent) bar.textContent = text;
  bar.hidden = !text;
};
look();
setInterval(look, 5000);
})()</script>""" % PATH.encode()


def add_to(page: bytes) -> bytes:
    """Only to JupyterLab's own page, and not to an exported notebook."""
    start, end, rest = page.rpartition(b"</body>")
    return start + _SCRIPT + end + rest if end and b'id="jupyter-config-data"' in start else page


def answer(route: Route | None) -> web.Response:
    warnings = route.warnings if route else []
    return web.json_response({"warnings": warnings}, headers={"Cache-Control": "no-store"})
