"""Users' sessions on a real Kubernetes, through a real server, operator and gateway."""

import signal
import time
from decimal import Decimal
from urllib.parse import urlsplit

import httpx2
import pytest

from tests.e2e.actions import (
    assert_an_upload_serves_an_array_and_its_retries,
    assert_books_agree,
    bill,
    finished,
    log_of,
    paused_and_resumed,
    reaches,
    sh,
    started,
    stop_all,
)
from tests.support.installation import free_port
from tests.support.kubernetes import get, kubectl
from tests.support.kubernetes_platform import SMALL, Platform
from tests.support.waiting import wait_until

pytestmark = [pytest.mark.kubernetes, pytest.mark.xdist_group("kubernetes-platform")]

WEB_SERVER = ["sh", "-c", "echo serving; exec python3 -m http.server $PORT"]


@pytest.fixture(scope="module")
def platform(tmp_path_factory):
    lease = "operator.env.ALIQUOT_KUBERNETES_LEASE=8s"
    with Platform(tmp_path_factory.mktemp("platform"), lease) as made:
        yield made
        stop_all(made.admin)
        assert_books_agree(made.admin)


def page(platform, client, session, path):
    """As a browser gets it, from the session's own origin."""
    link = urlsplit(client.sessions.streams(session).link())
    address, host = f"http://127.0.0.1:{platform.gateway_port}", {"Host": link.netloc}
    entry = httpx2.get(f"{address}{link.path}?{link.query}", headers=host, trust_env=False)
    cookie = {"Cookie": entry.headers["Set-Cookie"].partition(";")[0]}
    reply = httpx2.get(address + path, headers=host | cookie, trust_env=False, timeout=30)
    return reply.text if reply.is_success else None


def test_an_uploaded_folder_serves_an_array_and_its_retries(platform, tmp_path):
    user = platform.add_user("uploader@example.org")
    assert_an_upload_serves_an_array_and_its_retries(user, tmp_path, preset="L", **SMALL)


def test_a_session_answers_runs_commands_keeps_its_files_and_is_billed(platform, tmp_path):
    user = platform.add_user("ada@example.org")
    began = time.monotonic()
    session = started(user, WEB_SERVER, preset="L", name="web", **SMALL)
    first_seen = time.monotonic()

    assert sh(user, session, "umask 077; echo kept > note; whoami") == "ada"
    assert wait_until(lambda: page(platform, user, session, "/note")) == "kept\n"
    row = kubectl("get", "aliquotsessions", "-A", "-l", f"aliquot.dev/session={session.id}")
    assert row.splitlines()[1].split()[2:7] == ["web", "ada", "Running", "aliquot-node", "1"]
    at_least = time.monotonic() - first_seen

    paused_and_resumed(user, session)
    assert sh(user, session, "cat note; ls -l note").startswith("kept\n-rw-------")
    platform.shell_of(user).run("cp", "web:note", tmp_path)
    assert (tmp_path / "note").read_text() == "kept\n"
    user.sessions.stop(session)
    ended = reaches(user, session, "terminated")

    assert "serving" in log_of(user, session)
    assert at_least < ended.running_seconds < time.monotonic() - began
    # Each of its two runs is rounded down by itself.
    assert 0 <= bill(1, "0.25", ended.running_seconds) - Decimal(ended.cost) <= Decimal("0.000001")
    wallet = user.credits.wallet()
    assert (Decimal(wallet.available), wallet.held) == (100 - Decimal(ended.cost), "0")
    selector = f"aliquot.dev/session={session.id}"
    wait_until(lambda: not get("aliquotsessions,pods,secrets", "-A", "-l", selector)["items"])


def test_a_job_is_billed_for_its_own_time_and_not_for_its_start(platform):
    user = platform.add_user("job@example.org")
    flags = ("--preset", "L", "--cpu", "50m", "--memory", "128MiB")

    done = platform.shell_of(user).run(
        "run", *flags, "--", "sh", "-c", "echo hi; sleep 2; exit 3", expect=3
    )

    (job,) = user.sessions.list(terminated=True)
    assert done.stdout == "hi\n"
    assert 1.99 <= job.running_seconds < 4
    assert Decimal(job.cost) == bill(1, "0.25", job.running_seconds)


def test_a_bad_image_and_an_out_of_memory_kill_each_end_with_their_cause(platform):
    user = platform.add_user("unlucky@example.org")
    no_image = user.sessions.run(["true"], image="localhost/no-such-image:1", preset="S", **SMALL)
    greedy = finished(user, ["python3", "-c", "b'x' * 2**29"], preset="S", **SMALL)
    no_image = reaches(user, no_image, "terminated")

    assert (no_image.reason, no_image.cost) == ("start_failed", "0")
    assert "The image localhost/no-such-image:1 cannot be pulled" in no_image.message
    assert (greedy.reason, greedy.exit_code) == ("out_of_memory", 137)
    assert "It ran out of memory and was killed: it had 128 MiB." in greedy.message


def test_a_standby_takes_over_from_a_frozen_operator_which_gives_up_when_woken(platform):
    user = platform.add_user("steady@example.org")
    health = free_port()
    standby = platform.start_operator(ALIQUOT_OPERATOR_METRICS_PORT=health)
    session = started(user, preset="S", **SMALL)
    standby.says("Standing by")
    assert httpx2.get(f"http://127.0.0.1:{health}/healthz", trust_env=False).is_success

    platform.operator.process.send_signal(signal.SIGSTOP)
    standby.says("Joined")  # with the keys in the Secret, since its token has been used
    platform.operator.process.send_signal(signal.SIGCONT)

    assert platform.operator.process.wait(60) == 1
    assert "could not renew its lease" in platform.operator.output
    platform.operator = standby
    assert sh(user, session, "echo still here") == "still here"
    user.sessions.stop(session)
    assert reaches(user, session, "terminated").runs == 1


def test_a_new_token_gives_both_programs_new_keys_and_a_stopped_operator_hands_over(platform):
    def checksum():
        operator = get("deployment", "aliquot-operator", "-n", platform.release.namespace)
        return operator["spec"]["template"]["metadata"]["annotations"]

    before = checksum()
    platform.admin.clusters.revoke("lab")
    platform.release.install(platform.admin.clusters.rotate("lab").helm_command)
    assert checksum() != before  # so Kubernetes replaces the operator's pods, as we do here

    platform.operator.process.terminate()
    assert platform.operator.process.wait(60) == 0
    lease = get("lease", "aliquot-operator", "-n", platform.release.namespace)
    assert "holderIdentity" not in lease["spec"]
    platform.operator = platform.start_operator().says("Joined")

    user = platform.add_user("later@example.org")
    assert sh(user, started(user, preset="S", **SMALL), "echo in") == "in"
