"""Recipes, uploads, retries, arrays and schedules, with real processes and a real gateway."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from aliquot.cli import output
from aliquot.client.streams import SessionStreams
from tests.e2e.actions import sh
from tests.support.waiting import wait_until

WORK = """\
import os, pathlib, sys
index = os.environ.get("ALIQUOT_ARRAY_INDEX", "")
tried = pathlib.Path(f"tried{index}")
print("files:", *sorted(str(p) for p in pathlib.Path().rglob("*.txt")), "args:", sys.argv[1:])
if not tried.exists():
    tried.touch()
    sys.exit(3)
"""


@pytest.fixture
def project(tmp_path, monkeypatch):
    root = tmp_path / "my project"
    (root / "data").mkdir(parents=True)
    files = {"work.py": WORK, ".gitignore": "data/\n", "a.txt": "a", "data/large.txt": "b"}
    for name, text in files.items():
        (root / name).write_text(text)
    monkeypatch.chdir(root)
    return root


def test_a_recipe_file_runs_in_the_uploaded_folder_and_its_retry_finds_what_it_left(
    user, member, project
):
    recipe = (
        "command: python work.py ${{ word }}\r\npreset: cpu\r\nretries: 1\r\nretry_delay: 1s\r\n"
    )
    (project / "job.yaml").write_text(recipe + "parameters:\r\n  word:\r\n", encoding="utf-16")

    done = user("run -f job.yaml --upload . --param", "word=a b; $(id)")

    assert done.out == "files: a.txt args: ['a b; $(id)']\n" * 2
    assert "Uploading 4 files" in done.err
    assert "Try 1 of 2 failed" in done.err
    wait_until(lambda: member.sessions.list() == [])  # the upload's own session has gone too


def test_a_detached_array_follows_another_job_and_reports_its_failures(user, member, project):
    user("run -d --name first --preset cpu -- true")
    user(
        "run -d --name sweep --preset cpu --after first --upload . --array 0-2%2 -- python work.py"
    )
    (project / "work.py").unlink()

    done = user("array wait sweep", expect=1)

    assert "sweep has failed. Of 3 jobs, 3 failed." in done.out
    assert "--array 0-2" in done.err
    assert user("logs sweep.2").out == "files: a.txt args: []\n"
    assert user.refusal("logs sweep.2 --member 1") == "There is no member 1: the last is 0."
    assert user.row("array jobs sweep", "sweep.1").startswith("sweep.1 terminated failed 3")
    assert "sweep did not complete" in user.refusal("run --after sweep -- true")
    user("run -d --name long --preset cpu --array 1-500%1 -- sleep 600")
    wait_until(lambda: member.arrays.jobs("long"))
    user("pause long.1")
    assert user("array resume long").out.startswith("No job of long is paused now.")
    assert member.sessions.get("long.1").state != "paused"
    assert user.json("stop long")["state"] == "stopped"


def test_run_says_that_its_gang_was_preempted_and_follows_it_to_its_end(user, member, monkeypatch):
    write = output.note

    def preempt():
        wait_until(lambda: [job for job in member.sessions.list() if job.state == "running"])
        wait_until(lambda: b"".join(member.sessions.streams("gang").all_logs(2)).count(b"up") == 2)
        member.sessions.run(["sleep", "20"], gpus=1, name="sure")

    def give_the_room_back(line):
        write(line)
        if "preempted" in line:
            member.sessions.stop("sure")

    monkeypatch.setattr(output, "note", give_the_room_back)
    script = "[ -e $RANK ] && exec echo resumed; touch $RANK; echo up; exec sleep 90"
    with ThreadPoolExecutor(1) as pool:
        pool.submit(preempt)
        done = user("run --name gang --spot --members 2 --gpus 1 -- sh -c", script)

    assert "gang was preempted" in done.err
    assert sorted(done.out.splitlines()) == ["[0] resumed", "[0] up", "[1] resumed", "[1] up"]


def test_an_upload_begins_anew_if_the_session_that_it_borrowed_ends(member, project, monkeypatch):
    borrowed = member.sessions.wait(member.sessions.run(["sleep", "600"], preset="cpu"))
    upload = SessionStreams.upload

    def upload_after_its_end(*arguments, **options):
        member.sessions.wait(member.sessions.stop(borrowed), "terminated")
        upload(*arguments, **options)

    monkeypatch.setattr(SessionStreams, "upload", upload_after_its_end)
    told, command = [], ["sh", "-c", "ls .. | wc -l; cat a.txt"]
    job = member.sessions.run(command, preset="cpu", upload=".", progress=told.append)

    assert f"The upload through {borrowed.name} was cut short, so it begins again." in told
    assert member.sessions.wait(job, "terminated").reason == "completed"
    assert b"".join(member.sessions.streams(job).logs()).split() == [b"1", b"a"]


def test_an_upload_that_is_too_large_is_refused_before_anything_starts(user, member, project):
    with (project / "weights.bin").open("wb") as file:
        file.truncate(2**31)
    assert "largest parts are weights.bin (2 GiB)" in user.refusal("run --upload . -- true")
    assert "no folder 'nowhere'" in user.refusal("run --upload nowhere -- true")
    assert member.sessions.list(terminated=True) == []


def test_a_schedule_from_a_published_recipe_is_run_changed_and_deleted(user, platform, project):
    platform.admin.recipes.publish("name: hello\npreset: cpu\ncommand: echo hello", "platform")
    made = user(
        "schedule create nightly --recipe hello@1 --time-zone Asia/Seoul --cron", "30 2 * * *"
    )
    assert "At 02:30 every day, in Asia/Seoul" in made.out

    job = user.json("schedule run nightly")["session_name"]
    assert user("logs -f", job).out == "hello\n"
    assert user.json("schedule update nightly --cron @weekly")["command"] == ["echo", "hello"]
    user("schedule pause nightly")
    assert "Asia/Seoul paused" in user.row("schedule list", "nightly")
    assert job in user("schedule history nightly").out
    user("schedule delete nightly")
    assert user.json("schedule list") == []


def test_the_built_in_vs_code_recipe_prints_its_apps_link_and_has_a_shell(user, member):
    started = user("start --recipe vscode --preset cpu --name code")
    assert "Link" in started.out
    assert [app["kind"] for app in user.json("app list")] == ["vscode"]
    assert sh(member, "code", "echo here") == "here"
