"""Secrets, browsing, bulk credits and the console's link, as a user reaches them."""

import httpx2
import pytest

from aliquot.client import TicketRequest
from aliquot.model import streams
from tests.support.installation import TWO_CARDS, Installation


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("site")) as installation:
        yield installation.start(*TWO_CARDS)


def test_a_job_gets_the_secret_that_it_names(site):
    site.shell.run("secret", "set", "TOKEN", stdin="it's 王\n")
    assert [secret["name"] for secret in site.shell.json("secret", "list")] == ["TOKEN"]
    done = site.shell.run("run", "--secret", "TOKEN", "--", "sh", "-c", 'echo "[$TOKEN]"')
    assert "[it's 王]" in done.stdout


def test_a_file_put_through_a_browsing_session_is_on_the_volume(site):
    site.admin.volumes.create("data", "1GiB")
    browsing = site.admin.volumes.browse("data")
    assert site.admin.sessions.wait(browsing.session, timeout="60s").state == "running"
    ticket = site.admin.sessions.ticket(browsing.session, TicketRequest(purpose="connect"))
    httpx2.put(
        ticket.gateway_url + streams.FILE_PATH,
        params={"path": f"{browsing.path}/note.txt"},
        headers={"Authorization": f"Bearer {ticket.ticket}"},
        content=b"kept",
        timeout=60,
        trust_env=False,
    ).raise_for_status()
    site.admin.sessions.stop(browsing.session)
    job = site.admin.sessions.run(["cat", "data/note.txt"], gpus=0, volumes=["data"])
    site.admin.sessions.wait(job, "terminated", timeout="60s")
    assert b"".join(site.admin.sessions.streams(job).logs()) == b"kept"


def test_a_group_is_funded_with_one_command_and_a_member_opens_the_console(site):
    site.admin.groups.create("default/course")
    ada, _ = (site.add_user(f"{n}@lab.test", group="default/course", funds=None) for n in "ab")
    wallets = site.shell.json("credits", "allocate-each", "5", "default/course", "--through")
    assert [wallet["available"] for wallet in wallets] == ["5", "5"]
    assert site.shell.json("credits", "list", "--group", "default/course")[1:] == wallets
    link = site.shell_of(ada).run("console", "--print").stdout.strip()
    assert ada.sign_in_with_link(link).user == "a@lab.test"
