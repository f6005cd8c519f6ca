"""Real torchrun and real Ray on a real `up`, in a network with no way out."""

import http.server
import os
import threading
from urllib.parse import urljoin

import psutil
import pytest
from playwright.sync_api import expect

from tests.e2e.notebook import browser_page, needs_chromium
from tests.support.engines import ENGINES
from tests.support.installation import TWO_CARDS, Installation
from tests.support.offline import own_network
from tests.support.waiting import wait_until

pytestmark = pytest.mark.engines

PROGRAMS = ENGINES / "venv/bin"
PYTHON = str(PROGRAMS / "python")
SMALL = ("--gpus", "0", "--cpu", "0.25", "--memory", "1GiB")

ALL_REDUCE = """
import torch, torch.distributed as dist
dist.init_process_group("gloo")
total = torch.tensor([10.0 ** dist.get_rank()])
dist.all_reduce(total)
print(f"rank {dist.get_rank()} of {dist.get_world_size()} has {total.item():.0f}")
dist.destroy_process_group()
"""

# An actor keeps its CPU, and each member has one, so three actors need all three.
USE_WORKERS = """
import os, ray, requests
ray.init(log_to_driver=False)

@ray.remote(num_cpus=1)
class Witness:
    def member(self):
        return os.environ["ALIQUOT_RANK"]

witnesses = [Witness.remote() for _ in range(3)]
print("members", *sorted(ray.get([each.member.remote() for each in witnesses])))
requests.get("http://job.test/")
"""


class Recorder(http.server.BaseHTTPRequestHandler):
    """The sessions' web proxy. It notes what is asked for, and fetches nothing."""

    def note(self):
        self.server.asked.append(self.path)
        self.send_error(403)

    do_GET = do_PUT = do_POST = do_CONNECT = note  # noqa: N815

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def lab(tmp_path_factory):
    if not all((PROGRAMS / name).exists() for name in ("torchrun", "ray")):
        pytest.skip("It needs PyTorch and Ray: run tests/engines/install.sh.")
    with own_network(), http.server.ThreadingHTTPServer(("127.0.0.1", 0), Recorder) as proxy:
        proxy.asked = []
        threading.Thread(target=proxy.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{proxy.server_port}"
        env = {
            "PATH": f"{PROGRAMS}:{os.environ['PATH']}",
            **dict.fromkeys(("http_proxy", "https_proxy", "HTTP_PROXY", "HTTPS_PROXY"), url),
            **dict.fromkeys(("no_proxy", "NO_PROXY"), "localhost,127.0.0.1"),
        }
        with Installation(tmp_path_factory.mktemp("lab"), env=env) as installation:
            installation.asked = proxy.asked
            yield installation.start(*TWO_CARDS)
        proxy.shutdown()


def test_torchrun_with_no_options_does_an_all_reduce_across_two_members(lab):
    (script := lab.folder / "train.py").write_text(ALL_REDUCE)

    done = lab.shell.run("run", "--members", 2, "--gpus", 1, "--", "torchrun", script, timeout=240)

    lines = done.stdout.splitlines()
    assert "[0] rank 0 of 2 has 11" in lines
    assert "[1] rank 1 of 2 has 11" in lines


def test_a_ray_job_uses_two_workers_tells_nobody_and_leaves_nothing(lab):
    job = ("run", "--ray", "--members", 3, *SMALL, "--", PYTHON, "-c", USE_WORKERS)

    done = lab.shell.run(*job, timeout=400)

    assert "[0] members 0 1 2" in done.stdout.splitlines()
    assert lab.asked == ["http://job.test/"]
    assert lab.session_processes() == set()


@needs_chromium
def test_a_ray_cluster_has_its_dashboard_behind_the_gateway(lab):
    cluster = lab.shell.json("start", "--ray", "--members", 2, *SMALL)["name"]
    wait_until(lambda: "is ready" in lab.shell.run("logs", cluster).stdout, "Ray", timeout=300)

    count = "import ray; ray.init(); print(len(ray.nodes()), 'nodes')"
    assert "2 nodes" in lab.shell.run("exec", cluster, "--", PYTHON, "-c", count).stdout
    listening = {
        connection.laddr.ip.removeprefix("::ffff:")
        for process in lab.session_processes()
        for connection in process.net_connections()
        if connection.status == psutil.CONN_LISTEN
    }
    assert listening == {"127.0.0.1"}
    link = lab.shell.run("open", cluster, "--print").stdout.strip()
    with browser_page() as page:
        page.goto(link)
        page.goto(urljoin(link, "/#/cluster"))
        expect(page.get_by_role("row").filter(has_text="ALIVE")).to_have_count(2, timeout=90_000)

    lab.shell.run("stop", cluster)
    assert lab.session_processes() == set()
