"""Several people on the same cards, and the reaper that takes idle ones back."""

import contextlib
import threading
import time
from urllib.parse import urlsplit

import httpx2
import pytest

from tests.e2e.actions import (
    SLEEP,
    assert_books_agree,
    log_of,
    reaches,
    started,
    stop_all,
    waiting,
)
from tests.support.installation import TWO_CARDS, Installation
from tests.support.waiting import wait_until

BUSY = ["python", "-c", "while True: pass"]


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Installation(tmp_path_factory.mktemp("sharing")) as installation:
        yield installation.start(*TWO_CARDS, "--trust-users")


@pytest.fixture
def lab(shared):
    yield shared
    stop_all(shared.admin)
    assert_books_agree(shared.admin)


def test_a_third_request_waits_with_its_reason_and_starts_when_an_idle_session_is_reaped(lab):
    ada, bo, cy = (lab.add_user(f"{name}@example.org") for name in ("ada", "bo", "cy"))
    halves = [started(ada, preset="XL"), *(started(bo, preset="XL") for _ in range(3))]
    (node,) = lab.admin.nodes.list()
    assert [card.vram_used_mib for card in node.cards] == [80 * 1024] * 2

    third = cy.sessions.start(SLEEP, preset="XL")
    wait = waiting(cy, third)
    assert (wait.reason, wait.position) == ("no_capacity", 1)
    assert "40 GiB on one A100; the most free is 0 MiB" in wait.message
    assert (
        "40 GiB on one A100; the most free is 0 MiB"
        in lab.shell_of(cy).run("show", third.name).stdout
    )
    assert cy.credits.wallet().held == "0"

    lab.admin.policies.set("ada@example.org", idle_timeout="4s")

    assert reaches(cy, third, "running").cards == halves[0].cards
    reaped = ada.sessions.get(halves[0])
    assert (reaped.state, reaped.reason) == ("paused", "idle")
    kinds = [event.kind for event in ada.sessions.events(reaped)]
    assert kinds.index("warning") < kinds.index("pausing")
    assert [session.state for session in bo.sessions.list()] == ["running"] * 3


def test_a_silent_computation_finishes_and_only_then_does_the_idle_clock_start(lab):
    user = lab.add_user("silent@example.org")
    lab.admin.policies.set("silent@example.org", idle_timeout="3s")
    work = (
        "import time; end = time.monotonic() + 8\n"
        "while time.monotonic() < end: pass\n"
        "print(time.time(), flush=True); time.sleep(3600)"
    )
    session = started(user, ["python", "-c", work])

    assert reaches(user, session, "paused").reason == "idle"
    (pausing,) = (event for event in user.sessions.events(session) if event.kind == "pausing")
    work_ended = float(log_of(user, session))
    assert pausing.at.timestamp() - work_ended > 2  # 3 s, less the grain of the measurements


def test_a_reaped_session_is_resumed_with_a_full_new_idle_period(lab):
    user = lab.add_user("returning@example.org")
    lab.admin.policies.set("returning@example.org", idle_timeout="3s")
    first = reaches(user, started(user), "paused")

    reaches(user, user.sessions.resume(first), "running")

    second = reaches(user, first, "paused")
    assert second.reason == "idle"
    assert second.running_seconds - first.running_seconds >= 3


@contextlib.contextmanager
def forgotten_tab(link):
    """Polls JupyterLab as an open tab does. Yields the statuses that it got."""
    url = urlsplit(link)
    statuses, closed = [], threading.Event()
    tab = httpx2.Client(
        base_url=f"http://127.0.0.1:{url.port}", headers={"Host": url.netloc}, trust_env=False
    )
    cookie = tab.get(f"{url.path}?{url.query}").headers["set-cookie"].partition(";")[0]

    def poll():
        while not closed.wait(0.5):
            with contextlib.suppress(httpx2.HTTPError):
                reply = tab.get(f"/api/kernels?{time.time()}", headers={"Cookie": cookie})
                statuses.append(reply.status_code)

    thread = threading.Thread(target=poll)
    thread.start()
    try:
        yield statuses
    finally:
        closed.set()
        thread.join()
        tab.close()


def test_of_a_busy_and_an_idle_session_on_one_card_only_the_idle_one_is_reaped(lab):
    user = lab.add_user("neighbours@example.org")
    idle = started(user, None, preset="L")
    busy = started(user, BUSY, preset="L")
    assert idle.cards == busy.cards

    def card_use(session):
        usage = user.sessions.get(session).usage
        return usage and usage.card_percent

    with forgotten_tab(user.sessions.streams(idle).link()) as statuses:
        wait_until(lambda: statuses.count(200) > 2, "the tab to poll")
        wait_until(lambda: (card_use(busy) or 0) > 10, "the busy one to show its use")
        wait_until(lambda: (use := card_use(idle)) is not None and use < 3, "no use by the other")
        lab.admin.policies.set("neighbours@example.org", idle_timeout="4s")
        assert reaches(user, idle, "paused").reason == "idle"

    assert user.sessions.get(busy).state == "running"
    assert "warning" not in [event.kind for event in user.sessions.events(busy)]


def test_three_users_who_ask_for_a_whole_card_at_once_get_two_cards_and_one_wait(lab):
    users = [lab.add_user(f"whole{index}@example.org") for index in range(3)]
    threads = [
        threading.Thread(target=user.sessions.start, args=[SLEEP], kwargs={"preset": "exclusive"})
        for user in users
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()

    def settled():
        sessions = lab.admin.sessions.list(all_users=True)
        return sorted(s.state for s in sessions) == ["queued", "running", "running"] and sessions

    cards = [card for session in wait_until(settled, "two to run") for card in session.cards]
    assert len(cards) == len(set(cards)) == 2
