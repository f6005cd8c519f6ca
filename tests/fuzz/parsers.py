"""Every parser of ours, with samples that it accepts and the errors by which it may refuse."""

import asyncio
import base64
import io
import json
import struct
import sys
import tempfile
import urllib.error
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import Mock, patch

import httpx2
from joserfc.jwk import OKPKey
from PIL import Image
from pydantic import SecretStr

from aliquot.cli import ssh_proxy
from aliquot.cli.common import parse_time
from aliquot.client import _folders, credentials
from aliquot.gateway import commands, cookies, jupyter, keystrokes, upstream
from aliquot.gateway.directory import Grant
from aliquot.gateway.inside import scp, sftp
from aliquot.gateway.serving import answers, handoff, prefixes
from aliquot.gateway.settings import _parse_ports
from aliquot.local import hosts, network, restoring
from aliquot.model import indexes, money, quantities, ssh_keys, ssh_preamble, streams, tickets
from aliquot.model.api.recipes import parse_reference
from aliquot.model.api.rosters import RosterImport
from aliquot.model.errors import AliquotError
from aliquot.model.recipes.recipe import read_recipe
from aliquot.model.recurrence import zone_name
from aliquot.model.sync import CardReport, MemberSpec
from aliquot.replay.reading import read_trace
from aliquot.replay.scenario import Scenario
from aliquot.runtimes import courier, logfiles, settings
from aliquot.runtimes.docker import output
from aliquot.runtimes.kubernetes import entry, exporters, hami, nodes, usage, values
from aliquot.runtimes.kubernetes.settings import KubernetesSettings
from aliquot.server import recipes
from aliquot.server.backups import archive
from aliquot.server.branding.logo import as_png
from aliquot.server.jobs import cron
from aliquot.server.monitoring.promql import run_promql
from aliquot.server.rosters.reading import read_roster
from aliquot.server.settings import ServerSettings
from aliquot.tables import dates, numbers
from aliquot.tables.reader import read_table
from aliquot.tables.rows import Column
from tests.fuzz.backups import backup_of, recorded_files, tar_of
from tests.fuzz.odd_values import as_token_part
from tests.support.workbooks import workbook
from tests.support.world import BEGINNING


@dataclass
class Parser:
    """It is called in an empty folder. Samples are text, bytes or what JSON holds."""

    read: Callable
    samples: list
    refusals: tuple = (AliquotError,)
    tries: int = 60
    takes_much: bool = False
    """Whether anyone can hand it so much text that quadratic time would matter."""


PARSERS: dict[str, Parser] = {}


def add(read, *samples, **options):
    PARSERS[read.__name__.strip("_")] = Parser(read, list(samples), **options)


def parser(*samples, **options):
    return lambda read: add(read, *samples, **options)


add(quantities.parse_size, "10GiB", "1.5 G")
add(quantities.parse_duration, "1h30m", "2.5 days")
add(quantities.parse_credits, "100", "2.500001")
add(quantities.parse_cpu, "0.5", "500m")
add(quantities.parse_cuda, "12.4.1")
add(money.parse_currency, "EUR")
add(money.parse_percentage, "19.5%")
add(indexes.parse_indexes, "1,3,10-19,20-99:5")
add(parse_reference, "acme/vision/vllm@2")
add(parse_time, "2027-01-31T14:00+01:00", "2h")
add(zone_name, "Europe/Berlin")
add(settings.parse_simulated_gpus, "2xA100:80GiB,1xT4:16GiB")
add(settings.parse_cards, "0-3,6")
add(hosts.parse_listen, "0.0.0.0", "[::1]")
add(hosts.parse_session_domain, "*.sessions.a.invalid")
add(hosts.parse_public_url, "https://gpu.a.invalid:8700/")
add(credentials.normal_url, "https://gpu.a.invalid:8700/x", "http://[::1]:80")
add(network._parse_span, "9000-9099")
add(_parse_ports, "9000-9099", refusals=(ValueError,))
add(ssh_preamble.read_preamble, b"aliquot ses-000000000000\n", refusals=(ValueError,))
add(entry.read_note, "signalled\nout_of_memory\nran 10.50 99.25\n", "failed to start", refusals=())
add(values.quantity, "250m", "16Gi", "1e3", refusals=(ValueError,))
add(_folders._patterns, "*.pyc\n!keep/[a-z]\n/build/**\n\\#x", refusals=())


@parser("49.90")
def parse_money(text):
    money.parse_money(text, "EUR")


@parser("2027-01-31", "31.01.2027 14:00", "Jan 31, 2027", "46418", refusals=(dates.DateError,))
def parse_day(text):
    dates.parse_day(text, dates.infer_day_first([text]))


@parser("12,234.5", "1.5e3", "1 234,50", refusals=(numbers.NumberError,))
def number(text):
    numbers.Notation(None, ",").parse(text, whole=False)


@parser("30 2 * * *", "*/5 1-3,7 L JAN-MAR *", "0 0 * * 5#2", "0 0 LW * 5L", "@daily")
def cron_expression(text):
    checked = cron.checked_cron(text, BEGINNING)
    cron.in_words(checked)
    next(cron.times_after(checked, "Australia/Lord_Howe", BEGINNING), None)


_COLUMNS = [Column("name"), Column("size", "whole"), Column("hours", "decimal"), Column("day")]
_TABLE = 'name;size;hours;day\n"a; b";1.024;2,5;31.01.2027\nc;3;1e2;2027-02-01\nTotal;1027;102,5;\n'


@parser(
    _TABLE.encode(),
    _TABLE.encode("utf-16"),
    _TABLE.replace(";", "\t").replace("a\t ", "").encode(),
    takes_much=True,
)
def table(data):
    for row in read_table(data, "The file", _COLUMNS).rows:
        row.text("name"), row.whole("size", 0, 10**6), row.decimal("hours", 0, 10**6)
        row.day("day")


@parser(workbook(one=[["name", "size", "hours", "day"], ["a", 1, 2.5, 46418]]), tries=2)
def workbook_file(data):
    read_table(data, "The file", _COLUMNS)


@parser(
    b"Email,Name,Group,Role,Credits,Expires\nada@a.invalid,Ada,vision,admin,10.5,2027-06-30\n",
    b'Last name;First name;E-mail\nKing;"Ada";Ada <ada@a.invalid>\n',
    takes_much=True,
)
def roster(data):
    read_roster(RosterImport(content=base64.b64encode(data).decode(), group="acme/vision"))


NODES = b"sn,cpu_milli,memory_mib,gpu,model,rack\nn1,64000,262144,2,A100,r1\n"
REQUESTS = (
    b"name,cpu_milli,memory_mib,num_gpu,gpu_milli,gpu_spec,group,members,priority,spot,max_runtime,"
    b"creation_time,deletion_time\na,1000,1024,1,500,A100,g,1,0,no,60,0,100\n"
    b"b,1000,1024,1,1000,,g,2,5,yes,,10,50.5\n"
)
_BOOKINGS = (
    b"name,cpu_milli,memory_mib,num_gpu,gpu_milli,group,seats,start,end\nlab,1,1,1,250,g,2,5,50\n"
)


@parser(b"\f".join([NODES, REQUESTS, _BOOKINGS]))
def trace(data):
    files = [Path(name) for name in ("nodes", "requests", "reservations")]
    for file, part in zip(files, [*data.split(b"\f"), b"", b""], strict=False):
        file.write_bytes(part)
    return read_trace(*files, timed=True)


@parser("4xA100 g=2.5", "1 x n1 g=1")
def what_ifs(text):
    added, _, weight = text.rpartition(" ")
    scenario = Scenario(add_nodes=(added,), weights=(weight,))
    read = PARSERS["trace"].read(PARSERS["trace"].samples[0])
    scenario.fleet(read), scenario.weight_by_scope(read)


@parser(
    *(file.read_text() for file in sorted(Path(recipes.__file__).parent.glob("*/*.yaml"))),
    takes_much=True,
)
def recipe(text):
    template = read_recipe(text, "The recipe")
    needed = [one.name for one in template.heading.parameters if one.default is None]
    template.session_request(dict.fromkeys(needed, "a"))


_BLOB = "AAAAC3NzaC1lZDI1NTE5AAAAI" + "A" * 43


@parser(
    f"ssh-ed25519 {_BLOB} ada@laptop\n".encode(),
    f"---- BEGIN SSH2 PUBLIC KEY ----\nComment: a\n{_BLOB}\n---- END SSH2 PUBLIC KEY ----".encode(),
    takes_much=True,
)
def ssh_key_file(data):
    ssh_keys.read_public_keys(ssh_keys.decode_key_file(data))


@parser(base64.b64decode(_BLOB))
def ssh_key_blob(data):
    for key in ssh_keys.read_public_keys(f"ssh-ed25519 {base64.b64encode(data).decode()}"):
        assert key.fingerprint


def picture(kind):
    file, exif = io.BytesIO(), Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "turned"
    Image.new("RGB", (8, 4), "red").save(file, kind, exif=exif)
    return file.getvalue()


@parser(*map(picture, ("PNG", "JPEG", "WEBP", "GIF")), tries=200)
def logo(data):
    assert as_png(base64.b64encode(data).decode()).startswith(b"\x89PNG")


_KEY = OKPKey.import_key({"kty": "OKP", "crv": "Ed25519", "d": "A" * 43, "x": ""} | {
    "x": "O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik"
})  # fmt: skip
_IDS = dict.fromkeys(("cluster_id", "session_id", "user_id", "key_id"), "a")
_TICKET = tickets.Ticket(purpose="logs", expires_at=1, **_IDS)
_SIGNED = tickets.sign_ticket(_TICKET, _KEY)


@parser(_SIGNED)
def ticket(text):
    assert tickets.read_ticket(text, tickets.export_public_key(_KEY), 0) == _TICKET


@parser({"alg": "Ed25519", "crit": ["b64"], "b64": True, "kid": "a"}, tries=200)
def ticket_header(header):
    encoded = as_token_part(json.dumps(header).encode())
    try:
        tickets.read_ticket(encoded + _SIGNED[_SIGNED.index(".") :], _KEY.as_dict()["x"], 0)
    except AliquotError:
        return
    assert header == {"alg": "Ed25519"}


_SIGN_INS, _GRANT, _ORIGIN = cookies.SignIns("secret"), Grant("s", "u", "k", 5), "http://a:1"


@parser("a=b; " + _SIGN_INS.issue(_GRANT, _ORIGIN, "", 0)[0], refusals=())
def cookie(text):
    assert _SIGN_INS.read(text, _ORIGIN, 0) in (None, _GRANT)
    _SIGN_INS.issue(_GRANT, _ORIGIN, text, 0)
    cookies.from_app(text), cookies.for_app(text)


@parser(
    {
        "argv": ["ls", "-l"],
        "type": "eof",
        "terminal": {"rows": 24, "columns": 80},
        "env": {"A": "b"},
    },
    {"argv": ["ls"], "type": "resize", "terminal": {"rows": 1, "columns": 1}},
)
def exec_message(message):
    commands._parse(streams.ExecStart, json.dumps(message))
    commands._parse(streams.Control, json.dumps(message))


@parser(b"\x81\x85abcd\x09\x07\x0f\x08\x0e\x82\x7e\x00\x80" + bytes(128), refusals=())
def websocket_frames(data):
    peeker = keystrokes.MessagePeeker(keystrokes.is_jupyter_input)
    peeker.feed(data[:7]), peeker.feed(data[7:])
    keystrokes.is_vscode_input(data[:2048])


@parser(output.FRAME.pack(1, 2) + b"ab" + output.FRAME.pack(2, 1) + b"c", refusals=())
def docker_frames(data):
    output.take_frames(bytearray(data))


@parser(
    b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\nContent-Length: 2\r\n\r\nab",
    b"HTTP/1.1 100 Go\r\n\r\n"
    b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
    b"HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n",
    refusals=(upstream.UpstreamError,),
    tries=200,
)
def http_reply(data):
    async def read():
        reader = asyncio.StreamReader(loop=Mock())
        reader.feed_data(data)
        reader.feed_eof()
        reply = await upstream.Connection(reader, None).read_reply("GET")
        jupyter.may_hold_token("/", reply)
        await jupyter.read_without_token(reply, "token")

    assert list(read().__await__()) == []  # all has arrived, so it never waits


@parser(
    b'data: {"choices":[{"delta":{"content":"a"}}]}\n\ndata: {"choices":[],"usage":{'
    b'"prompt_tokens":3,"prompt_tokens_details":{"cached_tokens":1}}}\r\n\r\ndata: [DONE]',
    takes_much=True,
    refusals=(),
)
def server_sent_events(data):
    answer = answers.Answer(1, wants_usage=False)
    answer.whole_events(data[:50]), answer.whole_events(data[50:]), answer.last_event()
    answer.use.model_validate(dict(answer.use))


@parser(
    {"model": "m", "messages": [{"role": "user", "content": [{"text": "a"}, {"image": "b"}]}]},
    {"prompt": [1, 2], "n": 1},
    refusals=(),
)
def prompt(body):
    try:
        body = answers.from_json(json.dumps(body))  # as the gateway reads it
    except ValueError:
        return
    if isinstance(body, dict):
        prefixes.prompt_of(body, "salt"), handoff.is_one_sequence(body)


@parser(b"T1 0 2 0\nD0755 0 d\nC0644 3 a\nabc\0E\nC0600 0 b\n\0", refusals=())
def scp_stream(data):
    streams = {name: io.TextIOWrapper(io.BytesIO(data)) for name in ("stdin", "stdout", "stderr")}
    with patch.multiple(sys, **streams):
        assert scp.main(["-r", "-p", "-t", "."]) in (0, 1)


def _packet(verb, *fields):
    body = (
        struct.pack(">I", len(it)) + it if isinstance(it, bytes) else struct.pack(">I", it)
        for it in fields
    )
    return bytes([verb]) + b"0001" + b"".join(body)


@parser(
    _packet(3, b"b", 0x1A, 4, 0o644),
    _packet(5, b"0", 0, 0, 10),
    _packet(6, b"0", 0, 0, b"abc"),
    _packet(9, b"a", 12, 0o600, 1, 2),
    _packet(11, b"."),
    _packet(18, b"a", b"c"),
    _packet(200, b"statvfs@openssh.com", b"."),
    refusals=(),
    tries=200,
)
def sftp_packet(data):
    server = sftp.Server()
    server.answer(_packet(3, b"a", 0x0B, 0))
    assert server.answer(data.ljust(5, b"\0"))
    for handle in (b"0", b"1"):
        server.answer(_packet(4, handle))


def _tar():
    return b"".join(courier.pack(str(Path(__file__).with_name("sealing.py")), "top"))[:6144]


@parser(_tar() + bytes(10240), refusals=(courier.CopyError, OSError))
def tar_stream(data):
    parts = iter([data, b""])
    courier.unpack(lambda: next(parts), ".", expect="top")


@parser("0", "4096", refusals=())
def log_file_name(name):
    """A session can write where its log is kept."""
    try:
        Path(name.replace("/", "")).write_bytes(b"abc")
    except (OSError, ValueError):
        return
    logfiles.read_log(Path(), 1)


_CARD = {"id": "GPU-a", "index": 0, "count": 10, "devmem": 4096, "devcore": 100, "numa": 1}


@parser(
    json.dumps([_CARD | {"type": "NVIDIA-A100", "health": True, "mode": "hami-core"}]),
    "GPU-a,10,40960,100,NVIDIA-A100,0,true,0,hami-core:",
    refusals=(),
    tries=200,
)
def hami_node(text):
    try:
        hami.devices_of({"hami.io/node-nvidia-register": text})
    except ValueError as error:
        assert "cannot be read" in str(error)  # noqa: PT017


@parser(json.dumps([{"uuid": "a", "score": {"b": 100}}]), refusals=())
def hami_scores(text):
    hami.nvlink_islands({"hami.io/node-nvidia-score": text}, ["a", "b"])


@parser(
    "GPU-a,NVIDIA,1024,25:GPU-b,NVIDIA,2048,0:;GPU-a,NVIDIA,1,1:;", refusals=(), takes_much=True
)
def hami_pod(text):
    hami.shares_of({"hami.io/vgpu-devices-allocated": text}, 1, initializing=True)


@parser(
    'DCGM_FI_DEV_GPU_UTIL{gpu="0",UUID="a",pod="p"} 50 1700000000\n'
    'hami_vgpu_memory_used_bytes{device_uuid="a",pod="p"} 1e9\nDCGM_FI_DEV_FB_USED{UUID="a"} 9\n'
    'kubelet_volume_stats_used_bytes{namespace="n",persistentvolumeclaim="c"} 5\n'
    'kubelet_volume_stats_capacity_bytes{namespace="n",persistentvolumeclaim="c"} 9\n',
    refusals=(ValueError,),
    tries=200,
)
def exporter_page(text):
    use = exporters.CardUse()
    use.add(text)
    use.of("p", MemberSpec(rank=0, node="n", cpu_milli=1, memory_mib=1, cards=["a"]))
    use.reading(CardReport(uuid="a", index=0, model="m", vram_mib=1), by_index=False)
    usage.volume_space(text)


_LABELS = {"product": "A100", "memory": "4096", "count": "2", "replicas": "1"}


@parser(
    {"hami.io/node-nvidia-register": PARSERS["hami_node"].samples[0]},
    {"hami.io/node-nvidia-register": PARSERS["hami_node"].samples[1]},
    {f"nvidia.com/gpu.{name}": value for name, value in _LABELS.items()},
    {"nvidia.com/cuda.runtime-version.major": "12", "nvidia.com/cuda.runtime-version.minor": "4"},
    refusals=(),
    tries=200,
)
def kubernetes_node(marks):
    """The API server sees to it only that labels and annotations are text, and UTF-8."""
    if isinstance(marks, dict):
        marks = {name: str(it).encode(errors="replace").decode() for name, it in marks.items()}
        metadata = {"name": "n", "labels": marks, "annotations": marks}
        status = {"allocatable": {"nvidia.com/gpu": "2"}}
        nodes.read_node({"metadata": metadata, "spec": {}, "status": status}, _KUBERNETES)


_KUBERNETES = KubernetesSettings()
_SERIES = {"metric": {"__name__": "up", "job": "a"}, "values": [[1.5, "1"], [2, "NaN"]]}


@parser({"status": "success", "data": {"result": [_SERIES]}}, tries=200)
def prometheus_answer(answer):
    server = ServerSettings.model_construct(prometheus_url=SecretStr("http://a.invalid"))
    reply = Mock(**{"iter_bytes.return_value": [json.dumps(answer).encode()]})
    with patch.object(httpx2, "stream", return_value=nullcontext(reply)):
        run_promql(server, "up", 0, 5000).model_dump_json()


@parser(
    {
        "saved": {"url": "https://a.invalid", "ca": None, "locator": "a", "data_dir": "a"},
        "status": 200,
        "answer": {
            "session_id": "ses-000000000000",
            "gateway": {"host": "a.invalid", "port": 22, "host_key": "a b"},
            "detail": "a",
        },
    },
    tries=200,
)
def ssh_proxy_input(given):
    """It is a program of its own, outside the command line's guard against tracebacks."""

    def server(*_):
        answer = io.BytesIO(json.dumps(given.get("answer")).encode())
        if given.get("status") != 200:
            raise urllib.error.HTTPError("a", 400, "a", {}, answer)
        return answer

    if isinstance(given, dict):
        Path(ssh_proxy.SERVER_FILE).write_text(json.dumps(given.get("saved")))
        with (
            patch("urllib.request.OpenerDirector.open", server),
            patch("ssl.SSLContext.load_default_certs"),
            patch("socket.getaddrinfo", _no_such_host),
            patch.object(sys, "stderr", io.StringIO()),
        ):
            assert ssh_proxy.main(".", "a.aliquot") == 1


def _no_such_host(host, *_):
    host.encode("idna")  # as the real call does, and may fail at
    raise OSError("Name or service not known")


_STATE = {
    "backup.json": recorded_files()["backup.json"],
    "aliquot.db": b"",
    "server.key": b"",
}
_VOLUME = "cluster/volumes/a"
_MEMBERS = [
    {"name": _VOLUME, "type": "5", "mode": 0o755, "mtime": 1.5, "uid": 0, "gid": 0},
    {"name": f"{_VOLUME}/file", "type": "0", "mode": 0o644, "mtime": 1, "uid": 0, "size": 0},
    {"name": f"{_VOLUME}/soft", "type": "2", "linkname": "file"},
    {"name": f"{_VOLUME}/hard", "type": "1", "linkname": f"{_VOLUME}/file"},
]


def _unpack(backup):
    Path("backup").write_bytes(backup)
    archive.verify(Path("backup"))
    restoring._unpack(Path("backup"), Path(tempfile.mkdtemp(dir=".")), replaces_volumes=False)


@parser(backup_of(tar_of(_STATE)))
def backup_file(data):
    _unpack(data)


@parser(tar_of(_STATE, _MEMBERS), refusals=(AliquotError, OSError))
def backup_tar(data):
    _unpack(backup_of(data))


@parser(_MEMBERS, refusals=(AliquotError, OSError), tries=100)
def backup_members(members):
    _unpack(backup_of(tar_of(_STATE, members if isinstance(members, list) else [])))


def _restoring_with(name):
    def read(data):
        Path("backup").write_bytes(backup_of(tar_of(recorded_files() | {name: data})))
        with tempfile.TemporaryDirectory(dir=".") as folder, patch("os.sync"):
            restoring.restore(restoring.RestoreFlags(Path("backup"), Path(folder)))

    return Parser(read, [recorded_files()[name]], tries=2)


PARSERS |= {f"restored {name}": _restoring_with(name) for name in recorded_files()}
