"""Handing mails to the mail server, over one connection."""

import smtplib
from contextlib import suppress
from dataclasses import dataclass, field
from email.message import EmailMessage

from aliquot.model.api.notifications import MailServer
from aliquot.model.clock import Clock
from aliquot.server.branding.brand import Brand
from aliquot.server.notices.outbox import Letter
from aliquot.server.notifications.calling import TIMEOUT_SECONDS, system_trust
from aliquot.server.notifications.failures import (
    DeferredError,
    ReceiverDownError,
    RejectedError,
    UndeliveredError,
)
from aliquot.server.notifications.letters import compose

_CLOSING, _LOGIN_NEEDED = 421, 530


@dataclass
class MailSender:
    server: MailServer
    password: str = field(repr=False)
    brand: Brand
    public_url: str
    addresses: dict[str, str]
    """By the mail's id."""
    clock: Clock
    _smtp: smtplib.SMTP | None = None

    def send(self, id_: str, content: bytes) -> None:
        sender, letter = self.server.sender, Letter.model_validate_json(content)
        try:
            to = _with_ascii_domain(self.addresses[id_])
            message = compose(id_, letter, sender, to, self.brand, self.public_url, self.clock())
        except ValueError as error:
            raise RejectedError(f"No mail can be written to this address: {error}") from None
        try:
            _hand_over(self._smtp or self._connect(), message)
        except smtplib.SMTPResponseException as error:
            raise ReceiverDownError(_answered(error.smtp_code, error.smtp_error)) from None
        except (OSError, UnicodeError) as error:
            cause = str(getattr(error, "strerror", None) or error).rstrip(".")
            place = f"{self.server.host}:{self.server.port}"
            raise ReceiverDownError(f"The mail server {place} cannot be used: {cause}.") from None

    def close(self) -> None:
        if self._smtp:
            with suppress(OSError):
                self._smtp.quit()
            self._smtp.close()

    def _connect(self) -> smtplib.SMTP:
        server = self.server
        # Naming ourselves spares smtplib a look-up of this machine, which can take seconds.
        place = (server.host, server.port, server.sender.rpartition("@")[2])
        if server.security == "tls":
            self._smtp = smtplib.SMTP_SSL(*place, timeout=TIMEOUT_SECONDS, context=system_trust())
        else:
            self._smtp = smtplib.SMTP(*place, timeout=TIMEOUT_SECONDS)
        if server.security == "starttls":
            self._smtp.starttls(context=system_trust())
        if server.username:
            self._smtp.login(server.username, self.password)
        return self._smtp


def _hand_over(smtp: smtplib.SMTP, message: EmailMessage) -> None:
    try:
        smtp.send_message(message)
    except smtplib.SMTPRecipientsRefused as error:
        raise _refusal(*next(iter(error.recipients.values()))) from None
    except smtplib.SMTPDataError as error:
        raise _refusal(error.smtp_code, error.smtp_error) from None
    except smtplib.SMTPNotSupportedError:
        raise RejectedError("The mail server takes only ASCII addresses.") from None


def _refusal(code: int, said: bytes | str) -> UndeliveredError:
    if code in (_CLOSING, _LOGIN_NEEDED):
        return ReceiverDownError(_answered(code, said))
    return (RejectedError if code >= 500 else DeferredError)(_answered(code, said))


def _answered(code: int, said: bytes | str) -> str:
    words = said.decode(errors="replace") if isinstance(said, bytes) else said
    return f"The mail server answered {code} {words}"


def _with_ascii_domain(address: str) -> str:
    local, _, domain = address.rpartition("@")
    return f"{local}@{domain.encode('idna').decode()}"
