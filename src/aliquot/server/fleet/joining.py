"""The commands that join a cluster to this server, and the chart that one of them installs."""

import hashlib
import io
import shlex
import ssl
import tarfile
from functools import cache
from pathlib import Path

import aliquot
from aliquot.server.settings import ServerSettings

CHART_PATH = "/charts/aliquot-cluster.tgz"

_CHART = "aliquot-cluster"
_GATEWAY_PLACEHOLDER = "https://GATEWAY.EXAMPLE.ORG"


def helm_command(settings: ServerSettings, token: str, gateway_url: str | None) -> str:
    url = settings.public_url.rstrip("/")
    words = ["helm", "upgrade", "--install", "aliquot", url + CHART_PATH]
    words += ["--namespace", "aliquot", "--create-namespace", "--reset-then-reuse-values"]
    if settings.tls_ca:
        words += ["--ca-file", "ca.pem", "--set-file", "server.caCert=ca.pem"]
    values = {"server.url": url, "gateway.url": gateway_url or _GATEWAY_PLACEHOLDER}
    for name, value in {**values, "joinToken": token}.items():
        words += ["--set-literal", f"{name}={value}"]
    return shlex.join(words)


def join_command(settings: ServerSettings, token: str) -> str:
    words = ["aliquot", "join", settings.public_url.rstrip("/"), "--token", token]
    if settings.tls_ca:
        first, end, _ = settings.tls_ca.read_text().partition(ssl.PEM_FOOTER)
        der = ssl.PEM_cert_to_DER_cert(first[first.find(ssl.PEM_HEADER) :] + end)
        words += ["--fingerprint", hashlib.sha256(der).hexdigest()]
    return shlex.join(words)


@cache
def packed_chart() -> bytes:
    package = Path(aliquot.__file__).parent
    # A wheel holds the chart inside the package; a checkout has it beside the source.
    folder = package / "charts" / _CHART
    folder = folder if folder.is_dir() else package.parents[1] / "deploy" / "charts" / _CHART
    packed = io.BytesIO()
    with tarfile.open(fileobj=packed, mode="w:gz") as archive:
        archive.add(folder, _CHART)
    return packed.getvalue()
