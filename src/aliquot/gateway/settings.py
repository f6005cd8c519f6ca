"""The gateway's settings, from `ALIQUOT_*` variables or flags."""

import re
from pathlib import Path
from typing import Annotated, Self
from urllib.parse import urlsplit

from pydantic import Field, FilePath, field_validator, model_validator

from aliquot.model.routing import GatewayAddress
from aliquot.runtimes.settings import RuntimeSettings
from aliquot.uplink.settings import UplinkSettings

MAX_SESSION_PORTS = 1000

Port = Annotated[int, Field(ge=1, le=65535)]


class GatewaySettings(UplinkSettings, RuntimeSettings):
    gateway_listen: str = "127.0.0.1"
    gateway_port: Port = 8701
    gateway_metrics_port: Port | None = None
    """Answers /metrics and /healthz, with no key."""
    gateway_url: str | None = None
    """How users reach it. By default, `localhost` on its port."""
    session_domain: str | None = None
    """Sessions are at `ID.DOMAIN`. With no session ports either, it is `localhost`."""
    session_ports: str | None = None
    """`A-B`: with no wildcard DNS, each session gets one of these ports."""
    ssh_port: Port | None = None
    """Without it there is no SSH."""
    ssh_host: Annotated[str, Field(pattern=r"^[\w.:][\w.:-]*$")] | None = None
    ssh_public_port: Port | None = None
    """With `ssh_host`, how users reach it, if not at the host of `gateway_url` on `ssh_port`."""
    tls_cert: Path | None = None
    tls_key: Path | None = None
    tls_ca: FilePath | None = None
    """A private CA behind the certificate that users see. The server passes it on to them."""

    @field_validator("gateway_url")
    @classmethod
    def _is_an_origin(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[^/?#@\s]+/?", url):
            raise ValueError(f"{url!r} is not an address such as https://gpu.example.org:8701")
        return url and url.rstrip("/")

    @field_validator("session_ports")
    @classmethod
    def _is_a_range(cls, ports: str | None) -> str | None:
        if ports is not None:
            _parse_ports(ports)
        return ports

    @model_validator(mode="after")
    def _agrees_with_itself(self) -> Self:
        if self.session_domain and self.session_ports:
            raise ValueError("give a session domain or session ports, not both")
        if (self.tls_cert is None) != (self.tls_key is None):
            raise ValueError("give both a TLS certificate and its key")
        if self.gateway_port in self.ports[1:]:
            raise ValueError(f"the gateway's port {self.gateway_port} is one of the session ports")
        if self.ssh_port in self.ports:
            raise ValueError(f"the SSH port {self.ssh_port} is one of the gateway's other ports")
        return self

    @property
    def url(self) -> str:
        scheme = "https" if self.tls_cert else "http"
        return self.gateway_url or f"{scheme}://localhost:{self.gateway_port}"

    @property
    def scheme(self) -> str:
        """What browsers use, which is `https` also where a proxy in front ends TLS."""
        return urlsplit(self.url).scheme

    @property
    def ports(self) -> list[int]:
        """All that it listens on, its own first."""
        first, last = self.address.session_ports or (0, -1)
        return [self.gateway_port, *range(first, last + 1)]

    @property
    def address(self) -> GatewayAddress:
        ca = _certificates_in(self.tls_ca) if self.tls_ca else None
        ports = _parse_ports(self.session_ports) if self.session_ports else None
        return GatewayAddress(
            url=self.url,
            session_domain=None if ports else self.session_domain or "localhost",
            session_ports=ports,
            ssh_port=self.ssh_port and (self.ssh_public_port or self.ssh_port),
            ssh_host=self.ssh_host,
            ca=ca,
        )


def _certificates_in(file: Path) -> str:
    """Only they are sent, since a PEM file may hold a key too."""
    pattern = r"-----BEGIN CERTIFICATE-----[A-Za-z0-9+/=\s]+-----END CERTIFICATE-----"
    if found := re.findall(pattern, file.read_text(errors="replace")):
        return "\n".join(found) + "\n"
    raise ValueError(f"{file} holds no PEM certificate")


def _parse_ports(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})-(\d{1,5})", text)
    if not match or not 0 < int(match[1]) <= int(match[2]) < 65536:
        raise ValueError(f"{text!r} is not a range of ports such as 9000-9099")
    if int(match[2]) - int(match[1]) >= MAX_SESSION_PORTS:
        raise ValueError(f"{text} is more than {MAX_SESSION_PORTS} ports: use a session domain")
    return int(match[1]), int(match[2])
