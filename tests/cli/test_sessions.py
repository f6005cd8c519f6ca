import signal
import subprocess
import sys
from contextlib import contextmanager
from decimal import Decimal

import pexpect
import pytest

from tests.support.installation import TWO_CARDS
from tests.support.waiting import wait_until

FOREVER = "-- sleep 600"
# It exits with 0 when told to end, as a job that saves a checkpoint does.
POLITE = ("sh", "-c", "trap 'exit 0' TERM; echo begun; sleep 600 & wait")


@contextmanager
def running(shell, *arguments):
    """`aliquot run` in the background, once the job has printed `begun`."""
    with subprocess.Popen(
        [*shell.command, "run", "--name", "job", "--", *arguments],
        env=shell.env,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            assert process.stdout.readline() == "begun\n"
            yield process
        finally:
            process.kill()


def test_a_session_is_started_paused_resumed_larger_and_stopped(user):
    started = user(f"start --name notes --preset L {FOREVER}").out
    assert "20 GiB and 25% of one A100" in started
    assert "(simulated, unenforced)" in started
    assert "0.25 credits an hour" in started
    assert "lasts 16d" in started
    assert "Link    http" in started
    assert user.row("ps", "notes").endswith("25% A100 simulated, unenforced")
    assert "sleep 600" in user("show notes").out

    for _ in range(2):
        assert user.json("pause notes")["state"] == "paused"
    resumed = user.json("resume notes --preset XL")
    assert (resumed["state"], resumed["price_per_hour"]) == ("running", "0.5")
    assert user.json("resume notes")["runs"] == 2
    for _ in range(2):
        stopped = user.json("stop notes")
        assert (stopped["state"], stopped["reason"]) == ("terminated", "stopped")

    assert user.json("ps") == []
    assert stopped["id"] in user.row("ps --all", "notes")
    assert user.row("events notes", " paused ")
    wallet = user.json("wallet")
    assert (wallet["spent"], wallet["held"]) == (stopped["cost"], "0")
    assert Decimal(wallet["available"]) + Decimal(wallet["spent"]) == 100
    assert stopped["id"] in user("statement").out


def test_a_dry_run_prices_and_places_but_starts_nothing(user):
    quote = user.json("start --vram 40GiB --dry-run")
    assert (quote["starts_now"], quote["price_per_hour"]) == (True, "0.5")
    said = user("run --vram 40GiB --dry-run -- true").out
    assert quote["cards"][0] in said
    assert "(simulated, unenforced)" in said
    assert user.json("ps --all") == []


def test_a_waiting_session_says_why_and_what_would_start_now(user, member, platform):
    user(f"start --name whole --preset exclusive {FOREVER}")
    user(f"start --name half --preset XL {FOREVER}")
    preview = user("start --preset exclusive --dry-run").out
    assert "This would start now: --preset XL" in preview

    shell = platform.shell_of(member)
    line = ["start", "--name", "third", "--preset", "exclusive", "--", "sleep", "600"]
    with pexpect.spawn(*shell.command, line, env=shell.env | {"TERM": "xterm"}) as waiting:
        waiting.expect("third is queued. Needs one whole A100")
        waiting.expect("number 1 in the queue")
        assert user.row("queue", "third").startswith("1 third")
        assert "number 1 in the queue" in user("show third").out
        assert "start now: aliquot resume third --preset XL" in user("show third").out
        user("stop whole")
        waiting.expect("is running")
        waiting.expect(pexpect.EOF)
    assert waiting.exitstatus == 0


def test_a_request_that_can_never_run_is_refused(user):
    assert "GiB" in user.refusal("start --vram 500GiB")
    assert "huge" in user.refusal("start --preset huge")


@pytest.mark.parametrize("verb", ["start", "run"])
def test_a_start_that_fails_gives_the_cause(user, verb):
    said = user(f"{verb} -- no-such-program", expect=None)
    assert said.code != 0
    assert "no-such-program" in said.err.splitlines()[-1]


def test_run_passes_on_arguments_output_and_exit_code(user):
    program = "import sys; sys.stdout.write(repr(sys.argv[1:]) + '\\x1b[1m'); sys.exit(7)"
    arguments = ["--json", "--", "--help", "", "a b", "$HOME", "王"]
    said = user("run --", sys.executable, "-c", program, *arguments, expect=7)
    assert said.out == f"{arguments!r}\x1b[1m"


def test_without_dashes_the_commands_options_are_still_its_own(user):
    assert user("run --preset cpu echo --name --json").out == "--name --json\n"


def test_run_with_json_keeps_the_jobs_output_off_standard_output(user, monkeypatch):
    monkeypatch.setenv("COPIED", "mine")
    said = user("run --json -e GIVEN=a=b -e COPIED -- sh -c", "echo $GIVEN $COPIED")
    assert "a=b mine\n" in said.err
    assert said.out.startswith("{")
    assert '"reason": "completed"' in said.out


def test_a_misspelt_name_stops_none_of_the_others(user):
    user(f"run --detach --name one {FOREVER}")
    user(f"start --no-wait --name two {FOREVER}")
    assert "twoo" in user.refusal("stop one twoo")
    assert len(user.json("ps")) == 2
    assert [session["state"] for session in user.json("stop one two")] == ["terminated"] * 2


def test_ctrl_c_leaves_the_job_running_and_says_how_to_stop_it(platform, member):
    with running(platform.shell_of(member), *POLITE) as run:
        run.send_signal(signal.SIGINT)
        assert "aliquot stop job" in run.communicate()[1]
    assert run.returncode == 130
    assert member.sessions.get("job").state == "running"


@pytest.mark.parametrize(("action", "said"), [("stop", "has ended"), ("pause", "aliquot resume")])
def test_a_job_that_we_ended_is_no_success_even_if_it_exits_with_0(platform, member, action, said):
    with running(platform.shell_of(member), *POLITE) as run:
        getattr(member.sessions, action)("job")
        assert said in run.communicate()[1]
    assert run.returncode == 1


def test_run_follows_its_job_across_a_requeue(platform, member):
    script = "if [ -e ran ]; then echo again; exit 3; fi; touch ran; echo begun; exec sleep 600"
    node = platform.admin.nodes.list()[0].name
    with running(platform.shell_of(member), "sh", "-c", script) as run:
        try:
            platform.admin.nodes.drain(node, requeue_jobs=True)
            wait_until(lambda: member.sessions.get("job").state == "queued", "the requeue")
        finally:
            platform.admin.nodes.uncordon(node)
        out, err = run.communicate()
    assert (out, run.returncode) == ("again\n", 3)
    assert "run 2" in err


def test_run_warns_of_the_runtime_cap_and_fails_at_it(user):
    said = user(f"run --max-runtime 5s {FOREVER}", expect=None)
    assert said.code != 0
    assert "Warning" in said.err


def test_run_outlasts_a_crash_of_the_platform_and_repeats_no_output(installation, tmp_path):
    installation.start(*TWO_CARDS)
    gate = tmp_path / "gate"
    script = f"echo begun; until [ -e {gate} ]; do sleep 0.05; done; echo ended; exit 5"
    with running(installation.shell, "sh", "-c", script) as run:
        installation.kill()
        gate.touch()
        installation.start(*TWO_CARDS)
        assert run.communicate()[0] == "ended\n"
    assert run.returncode == 5


def test_the_shell_completes_commands_and_session_names(platform, member):
    member.sessions.run(["sleep", "600"], name="training")

    def complete(words):
        asked = {"COMP_WORDS": words, "COMP_CWORD": str(len(words.split()) - 1)}
        shell = platform.shell_of(member)
        return shell.run(env=asked | {"_ALIQUOT_COMPLETE": "complete_bash"}).stdout.split()

    assert complete("aliquot pa") == ["pause", "password", "pack"]
    assert complete("aliquot stop tr") == ["training"]
    assert complete("aliquot start --preset ex") == ["exclusive"]


def test_start_fails_if_its_command_exits_at_once(user):
    said = user("start --name brief -- sh -c", "exit 4", expect=1)
    assert "code 4. `aliquot logs brief`" in said.err


def test_logs_warns_of_a_pause_and_says_why_the_output_ends(user, member):
    member.sessions.start(POLITE, name="capped", max_runtime="8s")
    followed = user("logs -f capped")
    assert followed.out == "begun\n"
    assert "Warning for capped: It reaches its runtime cap of 8s" in followed.err
    assert "capped is paused: It reached its runtime cap" in followed.err
    assert "capped is paused: It reached its runtime cap" in user("logs capped").err


def test_someone_in_a_shell_is_warned_of_a_pause(platform, member):
    member.sessions.wait(member.sessions.start(["sleep", "600"], name="desk"))
    shell = platform.shell_of(member)
    with pexpect.spawn(*shell.command, ["shell", "desk"], env=shell.env) as terminal:
        terminal.sendline("echo $((6 * 7))")
        terminal.expect("42")
        platform.admin.policies.set(member.me().email, idle_timeout="8s")
        terminal.expect("Warning for desk: It has been idle")
        terminal.expect("desk is paus")


def test_exec_takes_a_command_without_dashes_as_docker_does(user, member, platform):
    user(f"start --name box --preset cpu {FOREVER}")
    shell = platform.shell_of(member)
    said = shell.run("exec", "-e", "A=1", "box", "-T", "sh", "-c", "echo $A $0", "--json")
    assert said.stdout == "1 --json\n"
    assert shell.json("exec", "box", "--", "echo", "-n", "--", "-T")["stdout"] == "-- -T"


def test_an_amount_out_of_range_is_refused_in_the_units_that_people_type(user):
    assert "vram should be at least 1 MiB" in user.refusal("start --vram 0GiB")
    assert "max-runtime should be at least 1s" in user.refusal("start --max-runtime 0s")
    assert "cores should be at most 100%" in user.refusal("start --cores 200")
