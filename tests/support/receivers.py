"""A real SMTP server and a real webhook receiver, on loopback ports that stay theirs while down."""

import asyncio
import email
import email.policy
import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from aiosmtpd.smtp import SMTP

from aliquot.model.clock import SECOND
from tests.support.installation import hold_port

HOST = "127.0.0.1"


class _Receiver:
    def __init__(self):
        self._held = hold_port()
        self.port = self._held.getsockname()[1]
        self.is_up = False

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        if self.is_up:
            self.stop()
        self._held.close()


class MailServer(_Receiver):
    """`answers` has its reply to a recipient that it does not simply take."""

    def __init__(self, tls=None, **options):
        super().__init__()
        self.mails, self.answers = [], {}
        self._tls, self._options = tls, options

    def start(self):
        loop = self._loop = asyncio.new_event_loop()
        listening = loop.create_server(
            lambda: SMTP(self, hostname="mail.test", loop=loop, **self._options),
            HOST,
            self.port,
            ssl=self._tls,
        )
        self._thread = threading.Thread(target=loop.run_forever)
        self._thread.start()
        self._server = asyncio.run_coroutine_threadsafe(listening, loop).result()
        self.is_up = True

    def stop(self):
        async def close():
            self._server.close()
            others = asyncio.all_tasks() - {asyncio.current_task()}
            for task in others:
                task.cancel()
            await asyncio.gather(*others, return_exceptions=True)

        asyncio.run_coroutine_threadsafe(close(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()
        self.is_up = False

    def use_for(self, admin, **settings):
        usual = {"port": self.port, "security": "none", "sender": "gpus@acme.test"}
        return admin.mail.set(HOST, **{**usual, **settings})

    def subjects(self, to=None):
        return [mail["Subject"] for mail in self.mails if to in (None, mail["To"])]

    async def handle_RCPT(self, _server, _session, envelope, address, _options):  # noqa: N802
        if address not in self.answers:
            envelope.rcpt_tos.append(address)
        return self.answers.get(address, "250 OK")

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.mails.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


class WebhookReceiver(_Receiver):
    """It answers with `status` and `headers`, once `may_answer` is set."""

    def __init__(self, tls=None):
        super().__init__()
        self.calls, self.status, self.headers = [], 204, {}
        self.may_answer = threading.Event()
        self.may_answer.set()
        self.url, self._tls = f"http://{HOST}:{self.port}/hook", tls

    def start(self):
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                call = SimpleNamespace(
                    path=self.path, headers=dict(self.headers), body=body, json=json.loads(body)
                )
                call.status = receiver.status
                receiver.calls.append(call)
                receiver.may_answer.wait()
                self.send_response(call.status)
                for name, value in receiver.headers.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer((HOST, self.port), Handler)
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        threading.Thread(target=self._server.serve_forever, args=(0.01,)).start()
        self.is_up = True

    def stop(self):
        self.may_answer.set()
        self._server.shutdown()
        self._server.server_close()
        self.is_up = False

    def types(self):
        """Of the calls that it took."""
        return [call.json["type"] for call in self.calls if call.status < 300]


def deliver(world, after=SECOND):
    """Moves a `World`'s clock, and sends all that is then due."""
    world.now += after
    world.server.courier.step(world.now)
    world.server.courier.wait()
