"""Faults that users of similar systems have met, tried on the whole system."""

from decimal import Decimal

import pytest

from tests.e2e.actions import (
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
from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    env = {
        "NVIDIA_VISIBLE_DEVICES": "all",
        "CUDA_VISIBLE_DEVICES": "0,1",
        "A_SECRET_OF_THE_ADMIN": "hunter2",
    }
    with Installation(tmp_path_factory.mktemp("sessions"), env=env) as installation:
        yield installation.start(*TWO_CARDS, "--trust-users")


@pytest.fixture
def lab(shared):
    yield shared
    stop_all(shared.admin)
    assert_books_agree(shared.admin)


def environment_of(client, **options):
    job = finished(client, ["env"], **options)
    return dict(line.partition("=")[::2] for line in log_of(client, job).splitlines())


def test_a_job_streams_its_output_exits_with_its_code_and_is_billed_exactly(lab):
    user = lab.add_user("job@example.org")
    shell = lab.shell_of(user)

    done = shell.run("run", "--preset", "L", "--", "sh", "-c", "echo hi; sleep 1; exit 3", expect=3)

    assert done.stdout == "hi\n"
    (job,) = user.sessions.list(terminated=True)
    assert 1 <= job.running_seconds < 30
    assert Decimal(job.cost) == bill(1, "0.25", job.running_seconds)
    wallet = user.credits.wallet()
    assert (Decimal(wallet.available), wallet.held) == (100 - Decimal(job.cost), "0")


@pytest.mark.parametrize(
    ("command", "reason", "exit_code", "cause"),
    [
        (["sh", "-c", "exit 7"], "failed", 7, "7"),
        (["no-such-program"], "start_failed", None, "no-such-program"),
    ],
)
def test_an_entry_point_that_ends_at_once_fails_with_the_cause_and_frees_card_and_hold(
    lab, command, reason, exit_code, cause
):
    session = lab.admin.sessions.start(command, preset="exclusive")

    ended = reaches(lab.admin, session, "terminated")

    assert ended.reason == reason
    assert cause in ended.message
    assert ended.exit_code == exit_code if exit_code else ended.cost == "0"
    assert lab.admin.credits.wallet().held == "0"
    assert [card.vram_used_mib for card in lab.admin.nodes.list()[0].cards] == [0, 0]


def test_a_cpu_only_job_sees_no_card_and_a_gpu_job_only_its_own(lab):
    env = environment_of(lab.admin, preset="cpu")
    assert env["CUDA_VISIBLE_DEVICES"] in ("", "-1")
    assert env["NVIDIA_VISIBLE_DEVICES"] in ("none", "void")

    neighbour = started(lab.admin, preset="exclusive")
    env = environment_of(lab.admin, preset="L")
    (card,) = (card for card in lab.admin.nodes.list()[0].cards if card.id not in neighbour.cards)
    assert env["CUDA_VISIBLE_DEVICES"] == env["NVIDIA_VISIBLE_DEVICES"] == card.uuid

    asked = ("run", "--preset", "cpu", "--env", "NVIDIA_VISIBLE_DEVICES=all", "--", "env")
    assert "NVIDIA_VISIBLE_DEVICES cannot be set" in lab.shell.refusal(*asked)


def test_a_session_inherits_no_secret_of_the_platform_or_of_the_shell_that_ran_it(lab):
    env = environment_of(lab.admin, preset="cpu")

    keys = [path.read_text().strip() for path in lab.data_dir.glob("**/*.key")]
    assert len(keys) >= 4
    assert not [name for name, value in env.items() if any(key in value for key in keys)]
    assert not {"A_SECRET_OF_THE_ADMIN", "ALIQUOT_JOIN_TOKEN"} & set(env)


def test_long_similar_and_non_latin_names_all_start_sessions_with_homes_of_their_own(lab):
    names = ["a" * 79 + "1", "a" * 79 + "2", "王芳", "李娜", "José", "_kim"]
    users = [lab.add_user(f"{name}@example.org", name=name) for name in names]

    script = 'test ! -e mine && echo "$USER" > mine && echo "$HOME"'
    jobs = [user.sessions.run(["sh", "-c", script], preset="S") for user in users]

    homes = set()
    for user, job in zip(users, jobs, strict=True):
        assert reaches(user, job, "terminated").exit_code == 0
        homes.add(log_of(user, job))
    assert len(homes) == len(names)
    listed = lab.shell.run("user", "list").stdout
    assert all(f" {name} " in listed for name in names)


def test_a_session_with_a_full_volume_resumes_says_so_and_lets_its_owner_delete_files(lab):
    user = lab.add_user("full@example.org")
    user.volumes.create("scratch", "4MiB")
    session = started(user, preset="cpu", volumes=["scratch"])
    sh(user, session, "head -c 5000000 /dev/urandom > scratch/big")

    def says_full():
        return any("scratch" in text and "full" in text for text in warnings())

    def warnings():
        return user.sessions.get(session).warnings

    paused_and_resumed(user, session)
    wait_until(says_full, "the warning")

    sh(user, session, "rm scratch/big")
    paused_and_resumed(user, session)
    wait_until(lambda: not says_full(), "the warning to go")


def test_a_private_file_keeps_its_content_owner_and_mode_over_pause_and_resume(lab):
    user = lab.add_user("private@example.org")
    user.volumes.create("keys", "1GiB")
    session = started(user, preset="cpu", volumes=["keys"])
    look = "stat -c '%a %u %g' keys/ keys/id; cat keys/id"
    before = sh(user, session, f"umask 077; echo secret > keys/id; {look}")

    paused_and_resumed(user, session)

    assert sh(user, session, look) == before
    folder, file, content = before.splitlines()
    assert (folder.split()[0], file.split()[0], content) == ("700", "600", "secret")


def test_stopping_ends_a_descendant_that_left_the_process_group(lab):
    session = started(lab.admin, ["sh", "-c", "setsid -f sleep 3601; sleep 3600"], preset="cpu")
    wait_until(
        lambda: ["sleep", "3601"] in [process.cmdline() for process in lab.session_processes()],
        "the runaway to start",
    )

    reaches(lab.admin, lab.admin.sessions.stop(session), "terminated")

    wait_until(lambda: not lab.session_processes(), "every process to be gone", timeout=10)


CHECKPOINTING = """
import os, signal, sys, time
def save(*_):
    open("checkpoint", "w").write(f"{step} {time.monotonic() - began}")
    sys.exit(0)
began, step = time.monotonic(), 0
if os.path.exists("checkpoint"):
    print("resumed", open("checkpoint").read())
    sys.exit(0)
signal.signal(signal.SIGTERM, save)
while True:
    step += 1
    print("step", step, flush=True)
    time.sleep(0.1)
"""


def test_a_preempted_job_finishes_from_its_checkpoint_and_pays_only_for_its_runs(lab):
    ada = lab.add_user("spot@example.org")
    asked = "run", "--detach", "--spot", "--gpus", 2, "--", "python", "-c", CHECKPOINTING
    job = reaches(ada, lab.shell_of(ada).json(*asked)["id"], "running")
    wait_until(lambda: "step 3" in log_of(ada, job))

    guaranteed = started(lab.admin, gpus=1)
    queued = ada.sessions.get(job)
    assert (queued.state, queued.reason) == ("queued", "preempted")
    last_step = log_of(ada, job).split()[-1]
    sh(lab.admin, guaranteed, "sleep 1")
    assert ada.sessions.get(job).cost == queued.cost
    lab.admin.sessions.stop(guaranteed)

    job = reaches(ada, job, "terminated")
    said, step, seconds = log_of(ada, job).split()
    assert (job.reason, job.runs, said) == ("completed", 2, "resumed")
    assert int(step) - int(last_step) in (0, 1)
    assert queued.running_seconds >= float(seconds)
    runs = queued.running_seconds, round(job.running_seconds - queued.running_seconds, 3)
    assert Decimal(job.cost) == sum(bill("0.5", 2, run) for run in runs) > 0
    assert Decimal(ada.credits.wallet().spent) == Decimal(job.cost)
