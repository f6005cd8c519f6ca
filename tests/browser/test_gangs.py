"""A gang as its owner meets it, in the console and on the command line."""

import os
import re
import sys

from playwright.sync_api import expect

from tests.support.console import button, link, row


def test_a_gang_is_started_from_the_console_and_each_member_has_a_log_and_a_shell(
    site, user, open_console
):
    console = open_console(user)
    page = console.visit("/sessions/new")
    page.get_by_text("Job", exact=True).click()
    page.get_by_label("Command").fill('echo "I am $PET_NODE_RANK of $PET_NNODES"; sleep 600')
    page.get_by_label("Name", exact=True).fill("team")
    page.get_by_label("Members", exact=True).fill("3")
    page.get_by_label("Where members go").select_option("prefer rack")
    expect(page.get_by_role("group", name="Summary")).to_contain_text("3 members, each")
    console.check()
    button(page, "Start session").click()

    expect(row(page.get_by_role("table", name="Members"), "crd-")).to_have_count(3)
    console.check()
    link(page, "Logs").click()
    page.get_by_role("combobox", name="Member").select_option("2")
    expect(page.get_by_role("log")).to_have_text("I am 2 of 3")
    link(page, "Terminal").click()
    page.get_by_role("combobox", name="Member").select_option("1")
    terminal = page.get_by_role("group", name="Terminal")
    expect(terminal).to_contain_text(re.compile("[$#]"))
    terminal.click()
    page.keyboard.type("echo rank-$ALIQUOT_RANK\n")
    expect(terminal).to_contain_text("rank-1")

    shell = site.shell_of(user)
    assert shell.run("logs", "team").stdout == "".join(f"[{n}] I am {n} of 3\n" for n in range(3))
    assert shell.run("logs", "team", "--member", 1).stdout == "I am 1 of 3\n"


def test_run_streams_every_member_and_exits_as_the_one_that_failed(site, user):
    script = """echo "here $RANK"; touch "$RANK"
        [ "$RANK" = 0 ] && exec sleep 600
        until [ -e 0 ]; do sleep 0.05; done; exit 7"""

    done = site.shell_of(user).run("run", "--members", 2, "--", "sh", "-c", script, expect=7)

    assert sorted(done.stdout.splitlines()) == ["[0] here 0", "[1] here 1"]
    assert "Member 1 exited with code 7, which ended the others." in done.stderr


def test_a_ray_job_says_so_where_there_is_no_ray(site, user, tmp_path):
    (tmp_path / "python3").symlink_to(os.path.realpath(sys.executable))
    without = f"PATH={tmp_path}"
    done = site.shell_of(user).run("run", "--ray", "--env", without, "--", "true", expect=127)

    assert "Ray is not installed here" in done.stdout
