"""A real OpenID Connect provider on a port of its own: oidc-provider-mock, made to check PKCE."""

import base64
import hashlib
import logging
import threading
from contextlib import contextmanager
from urllib.parse import parse_qsl, urlsplit

import flask
import httpx2
import oidc_provider_mock
from werkzeug.serving import make_server


class OidcProvider:
    def __init__(self) -> None:
        self.edits = {}
        """For a path, a function that changes its JSON answer in place."""
        self._challenges = {}
        app = oidc_provider_mock.app(require_nonce=True)
        app.before_request(self._check_verifier)
        app.after_request(self._after)
        self.server = make_server("127.0.0.1", 0, app, threaded=True)
        self.issuer = f"http://127.0.0.1:{self.server.server_port}"
        self.http = httpx2.Client(base_url=self.issuer, trust_env=False)

    def set_user(self, subject: str, **claims) -> None:
        self.http.put(f"/users/{subject}", json=claims).raise_for_status()

    def authorize(self, url: str, subject: str) -> dict[str, str]:
        """Does what a browser would, and returns the `state` and `code` that it comes back with."""
        return _query(self.http.post(url, data={"sub": subject}).headers["location"])

    def _check_verifier(self):
        if flask.request.path != "/oauth2/token":
            return None
        form = flask.request.form
        hashed = hashlib.sha256(form.get("code_verifier", "").encode()).digest()
        if base64.urlsafe_b64encode(hashed).decode().strip("=") == self._challenges.get(
            form["code"]
        ):
            return None
        return {"error": "invalid_grant", "error_description": "PKCE failed"}, 400

    def _after(self, response):
        asked = flask.request
        if asked.args.get("code_challenge_method") == "S256" and response.location:
            self._challenges[_query(response.location).get("code")] = asked.args["code_challenge"]
        if edit := self.edits.get(asked.path):
            edit(answer := response.get_json())
            response.set_data(flask.json.dumps(answer))
        return response


@contextmanager
def oidc_provider():
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    provider = OidcProvider()
    thread = threading.Thread(target=provider.server.serve_forever, args=(0.05,))
    thread.start()
    try:
        yield provider
    finally:
        provider.http.close()
        provider.server.shutdown()
        thread.join()
        provider.server.server_close()


def _query(url: str) -> dict[str, str]:
    return dict(parse_qsl(urlsplit(url).query))
