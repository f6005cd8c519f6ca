"""`aliquot up --demo`, and the link that `up` prints."""

import re

import pytest

from aliquot.client import UnauthenticatedError
from tests.support.installation import Installation
from tests.support.waiting import wait_until


def states(installation):
    sessions = installation.admin.sessions.list(all_users=True, terminated=True)
    return {(s.owner, s.name): (s.state, s.reason) for s in sessions}


def test_the_demo_has_something_of_everything_and_is_the_same_after_a_restart(tmp_path):
    with Installation(tmp_path) as demo:
        admin = demo.start("--demo").admin
        assert "WARNING" not in demo.output
        nodes = admin.nodes.map().nodes
        cards = [card for node in nodes for card in node.cards]
        assert len(nodes) == 5
        assert {card.offering for card in cards} == {"A100", "H100", "L4"}
        assert all(card.simulated for card in cards)
        assert all(u.email.endswith(("@example.org", "@localhost")) for u in admin.users.list())
        wait_until(lambda: ("paused", "requested") in states(demo).values(), "the paused one")
        first = states(demo)
        assert set(first.values()) == {
            ("running", None),
            ("paused", "requested"),
            ("terminated", "completed"),
            ("terminated", "failed"),
            ("queued", "no_capacity"),
            ("queued", "over_quota"),
            ("queued", "no_credits"),
        }
        issued = admin.audit.list(action="credits.allocate")

        assert demo.interrupt() == 0
        wait_until(lambda: not demo.session_processes(), "the demo's sessions to end")

        admin = demo.start("--demo").admin
        assert states(demo) == first
        assert admin.audit.list(action="credits.allocate") == issued
        assert admin.check().ok


def test_up_prints_a_link_that_works_once_and_never_makes_a_demo_of_a_real_folder(tmp_path):
    with Installation(tmp_path) as real:
        real.start()
        link = re.search(r"http\S+/sign-in#\S+", real.output)[0]
        assert real.client(real.admin.sign_in_with_link(link).key).me() == real.admin.me()
        with pytest.raises(UnauthenticatedError):
            real.admin.sign_in_with_link(link)
        real.interrupt()

        before = (real.data_dir / "up.json").read_text()
        assert "real installation" in real.shell.refusal(
            "up", "--demo", "--data-dir", real.data_dir
        )
        assert (real.data_dir / "up.json").read_text() == before
        assert "no --simulate-gpus" in real.shell.refusal(
            "up", "--demo", "--simulate-gpus=T4:16GiB"
        )
        assert not (real.shell.home / ".local/share/aliquot-demo").exists()
