import random
import re
from collections import Counter

import pytest

NODES = "sn,cpu_milli,memory_mib,gpu,model\n"
ONE_CARD = NODES + "n,8000,8192,1,T4\n"
TWO_CARDS = NODES + "n,8000,8192,2,T4\n"
PLAIN = "name,cpu_milli,memory_mib,num_gpu,gpu_milli,gpu_spec\n"
TIMED = "name,cpu_milli,memory_mib,num_gpu,gpu_milli,creation_time,deletion_time"


def timed(*rows, extra=""):
    return "\n".join([TIMED + extra, *rows]) + "\n"


def generated(seed, count):
    """A mixed fleet by name, its requests by name, and the two tables."""
    rng = random.Random(seed)
    fleet = {
        f"n{index}": (rng.choice([16000, 64000]), 65536, rng.choice([1, 2, 4]), "AB"[index % 2])
        for index in range(8)
    }
    tasks = {}
    for index in range(count):
        cards = rng.choice([0, 1, 1, 1, 1, 2, 4])
        milli = rng.choice([1, 62, 250, 333, 470, 999, 1000]) if cards else 0
        created = rng.randrange(2000)
        tasks[f"t{index}"] = (
            *(rng.choice([0, 1000, 6000]), rng.choice([0, 2048, 16384]), cards, milli),
            *(rng.choice(["", "", "A", "B", "A|B"]), created, created + rng.randrange(600)),
        )

    def table(header, rows):
        return header + "".join(",".join(map(str, (key, *row))) + "\n" for key, row in rows.items())

    header = PLAIN.strip() + ",creation_time,deletion_time\n"
    return fleet, tasks, table(NODES, fleet), table(header, tasks)


def fits(task, node, held, name, cards=None):
    cpu, memory, count, milli, models, *_ = task
    roomy = [at for at in (cards or range(node[2])) if held[name, at] + milli <= 1000]
    return (
        held[name, "cpu"] + cpu <= node[0]
        and held[name, "memory"] + memory <= node[1]
        and node[3] in (models or node[3])
        and len(set(roomy) & set(range(node[2]))) >= count
    )


def book(task, row, fleet, held, sign=1):
    cards = [int(at) for at in row["cards"].split("|") if at]
    assert len(cards) == task[2]
    assert sign < 0 or fits(task, fleet[row["node"]], held, row["node"], cards)
    for what, amount in [("cpu", task[0]), ("memory", task[1]), *((at, task[3]) for at in cards)]:
        held[row["node"], what] += sign * amount


@pytest.mark.parametrize("packing", ["learned", "best-fit"])
@pytest.mark.parametrize("seed", range(3))
def test_with_no_queue_nothing_is_overbooked_and_what_fits_is_placed(desk, seed, packing):
    fleet, tasks, nodes, requests = generated(seed, 80)
    result = desk.json(nodes, requests, "--no-queue", "--packing", packing)
    held, allocated = Counter(), 0
    for name, row in desk.placed().items():
        if row["node"]:
            book(tasks[name], row, fleet, held)
            allocated += tasks[name][2] * tasks[name][3]
        else:
            assert not any(fits(tasks[name], node, held, key) for key, node in fleet.items())
    cards = sum(node[2] for node in fleet.values())
    assert result["allocation"]["cards_percent"] == round(allocated / cards / 10, 2)
    assert result["requests"]["dropped"] > 0


@pytest.mark.parametrize("order", ["fair", "first-come"])
@pytest.mark.parametrize("seed", range(3))
def test_with_a_queue_all_that_can_fit_runs_its_time_without_overbooking(desk, seed, order):
    fleet, tasks, nodes, requests = generated(seed, 200)
    result = desk.json(nodes, requests, "--order", order)
    events = []
    for name, row in desk.placed().items():
        possible = any(fits(tasks[name], node, Counter(), key) for key, node in fleet.items())
        assert bool(row["node"]) == possible
        if possible:
            start, end = int(row["start_time"]), int(row["end_time"])
            assert start >= tasks[name][5]
            assert end - start == tasks[name][6] - tasks[name][5]
            events += [(start, 1, name, row), (end, -1, name, row)] * (end > start)
    held = Counter()
    for _, sign, name, row in sorted(events):
        book(tasks[name], row, fleet, held, sign)
    assert result["waits"]["all"]["max_seconds"] > 0


def test_a_placement_does_not_depend_on_later_requests(desk):
    *_, nodes, requests = generated(7, 80)
    desk.json(nodes, requests, "--no-queue")
    whole = list(desk.placed().values())
    desk.json(nodes, "\n".join(requests.splitlines()[:21]), "--no-queue")
    assert list(desk.placed().values()) == whole[:20]


def test_allocation_is_taken_once_100_and_130_percent_have_been_asked_for(desk):
    shares = [600, 500, 150, 100, 50]
    requests = PLAIN + "".join(f"r{at},1,1,1,{milli},\n" for at, milli in enumerate(shares))
    allocation = desk.json(ONE_CARD, requests, "--no-queue")["allocation"]
    assert allocation["at_100_percent"] == 60
    assert allocation["at_130_percent"] == 85
    assert (allocation["cards_percent"], allocation["asked_percent"]) == (90, 140)
    allocation = desk.json(ONE_CARD, PLAIN + "a,1,1,1,600,", "--no-queue")["allocation"]
    assert allocation["at_100_percent"] is allocation["at_130_percent"] is None


@pytest.mark.parametrize(
    ("nodes", "request_row", "cause", "percent"),
    [
        (TWO_CARDS, "a,1,1,1,600,", "fragments", 20),
        (TWO_CARDS, "a,8000,1,1,1000,", "cpu", 50),
        (TWO_CARDS, "a,1,8192,1,1000,", "memory", 50),
        (ONE_CARD + "m,8000,8192,3,A10\n", "a,1,1,1,1000,t4", "model", 75),
    ],
)
def test_stranded_cards_are_put_down_to_their_cause(desk, nodes, request_row, cause, percent):
    waste = desk.json(nodes, PLAIN + request_row, "--no-queue")["waste"]
    assert waste[f"{cause}_percent"] == waste["stranded_percent"] == percent


def test_a_task_runs_its_whole_time_from_when_it_is_admitted(desk):
    result = desk.json(TWO_CARDS, timed("b,1,1,2,1000,110,210", "a,1,1,1,1000,100,200"))
    assert desk.starts() == {"a": 100, "b": 200}
    assert result["span_seconds"] == 200
    assert result["allocation"]["cards_percent"] == 75
    assert result["waste"]["free_while_waiting_percent"] == 50
    assert result["waits"]["all"] == {
        "count": 2,
        "mean_seconds": 45,
        "median_seconds": 45,
        "p99_seconds": 90,
        "max_seconds": 90,
    }
    assert result["waits"]["by_size"]["two_or_three_cards"]["mean_seconds"] == 90


def test_times_may_be_dates(desk):
    row = "a,1,1,1,1000,2027-01-31 14:00:00,2027-01-31T16:30:00+02:00"
    assert desk.json(ONE_CARD, timed(row))["span_seconds"] == 1800


def test_a_request_that_can_never_fit_is_reported_and_blocks_nobody(desk):
    requests = timed(
        "huge,1,1,2,1000,0,9,", "odd,1,1,1,9,0,9,H100", "a,1,1,1,9,1,9,", extra=",gpu_spec"
    )
    result = desk.json(ONE_CARD, requests, "--order", "first-come")
    assert desk.starts() == {"a": 1}
    assert result["requests"]["never_fit"] == 2
    assert "'huge', 'odd'" in result["notes"][0]
    assert "no node has: 'H100'" in result["notes"][1]


@pytest.mark.parametrize("row", ["a,1,1,9,1000,0,9", "a,1,1,0,0,5,5", "a,1,1,0,0,5,9"])
@pytest.mark.parametrize("options", [(), ("--no-queue",)])
def test_a_fleet_without_cards_and_a_trace_without_work_are_reported(desk, row, options):
    result = desk.json(NODES + "n,10,10,0,\n", timed(row), "--report", "page.html", *options)
    assert result["allocation"]["cards_percent"] == 0
    assert not re.search(r"\bnan\b", (desk.folder / "page.html").read_text())


def test_priority_goes_first_and_a_runtime_cap_ends_a_task(desk):
    rows = ["a,1,1,1,1000,0,999,,1m", "low,1,1,1,1000,1,11,0,", "high,1,1,1,1000,2,99,5,10"]
    result = desk.json(ONE_CARD, timed(*rows, extra=",priority,max_runtime"))
    assert desk.starts() == {"a": 0, "high": 60, "low": 70}
    assert result["requests"]["cut_short"] == 2


def test_more_nodes_are_compared_with_the_unchanged_fleet(desk):
    requests = timed("a,1,1,1,1000,0,3600", "b,1,1,1,1000,0,3600")
    result = desk.json(ONE_CARD, requests, "--add-nodes", "2xt4", "--compare")
    assert (result["fleet"]["nodes"], result["baseline"]["fleet"]["nodes"]) == (3, 1)
    assert result["waits"]["all"]["mean_seconds"] == 0
    assert result["baseline"]["waits"]["all"]["mean_seconds"] == 1800
    text = desk.run(ONE_CARD, requests, "--add-nodes", "1xn", "--compare").out
    assert re.search(r"all +unchanged +2 +30m .*\n +what if +2 +0s", text)


@pytest.mark.parametrize(
    "limit",
    [("--max-sessions", "1"), ("--max-cards", "0.7"), ("--max-cpu", "1"), ("--max-memory", "1GiB")],
)
def test_a_limit_holds_back_only_the_user_who_is_at_it(desk, limit):
    rows = [f"{name},1000,1024,1,500,0,10,{name[0]}" for name in ("a1", "a2", "b1")]
    result = desk.json(TWO_CARDS, timed(*rows, extra=",user"), *limit)
    assert desk.starts() == {"a1": 0, "a2": 10, "b1": 0}
    assert result["waits"]["by_user"]["a"]["max_seconds"] == 10
    desk.json(TWO_CARDS, timed(*rows, extra=",user"), "--no-queue", *limit)
    assert [name for name, row in desk.placed().items() if row["node"]] == ["a1", "b1"]


def test_a_request_larger_than_its_users_limit_is_left_out(desk):
    result = desk.json(TWO_CARDS, timed("a,1,1,2,1000,0,9"), "--max-cards", "1")
    assert (result["requests"]["over_limit"], result["requests"]["dropped"]) == (1, 0)


def test_a_heavier_group_waits_less(desk):
    rows = [f"{group}{at},1,1,1,1000,0,600,lab,{group}" for at in range(20) for group in "ab"]
    requests = timed(*rows, extra=",organization,group")
    result = desk.json(ONE_CARD, requests, "--weight", "lab/b=4", "--compare")
    before, after = result["baseline"]["waits"]["by_group"], result["waits"]["by_group"]
    assert after["lab/b"]["mean_seconds"] < 0.8 * before["lab/b"]["mean_seconds"]
    assert after["lab/a"]["mean_seconds"] > before["lab/a"]["mean_seconds"]


def test_names_stay_text_in_the_page_and_the_placements(desk):
    rows = ["=cmd(),1,1,1,1000,0,9,<img src=x>", "b,1,1,1,1000,0,9,王芳", "<script>,1,1,5,1,0,9,c"]
    desk.json(ONE_CARD, timed(*rows, extra=",user"), "--report", "page.html")
    page = (desk.folder / "page.html").read_text()
    assert "&lt;img src=x&gt;" in page
    assert "&lt;script&gt;" in page
    assert "王芳" in page
    assert "<svg" in page
    assert not re.search("<img|<script|<link|https?:", page)
    assert "'=cmd()" in desk.placed()


GOOD = timed("a,1,1,1,500,0,9")


@pytest.mark.parametrize(
    ("nodes", "requests", "message"),
    [
        (
            ONE_CARD + "n,1,1,1,T4",
            GOOD,
            "nodes.csv, line 3, column sn: 'n' is also the name on line 2",
        ),
        (NODES + "n,1,1,1,", GOOD, "column model: the cell is empty"),
        (NODES + "n,1,1,9999,T4", GOOD, "must be from 0 to 64"),
        (NODES, GOOD, "lists no nodes"),
        (GOOD, ONE_CARD, "there is no column model"),
        (ONE_CARD, GOOD + "a,1,1,1,500,0,9", "requests.csv, line 3, column name: 'a' is also"),
        (ONE_CARD, timed("a,-1,1,1,500,0,9"), "column cpu_milli: '-1' is out of range"),
        (ONE_CARD, timed("a,1,1,1,1001,0,9"), "must be from 0 to 1,000"),
        (ONE_CARD, timed("a,1,1,1,0,0,9"), "asks for nothing of a card"),
        (ONE_CARD, timed("a,1,1,0,500,0,9"), "num_gpu is 0"),
        (ONE_CARD, timed("a,1,1,1,500,9,8"), "'8' is before the creation_time, 9"),
        (ONE_CARD, timed("a,1,1,1,500,9,"), "column deletion_time: the cell is empty"),
        (ONE_CARD, timed("a,1,1,1,500,01/02/2027,9"), "is not a time"),
        (ONE_CARD, timed("a,1,1,1,500,0,2027-01-01"), "use dates or seconds"),
        (ONE_CARD, timed("a\x1b[2J,1,1,1,500,0,9"), "control character"),
        (ONE_CARD, PLAIN + "a,1,1,1,500,", "or pass --no-queue"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_faulty_trace_is_refused_in_one_sentence(desk, nodes, requests, message):
    assert message in desk.refusal(nodes, requests, "--placements", "placed.csv")
    assert not (desk.folder / "placed.csv").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--add-nodes 4", "write it like 4xA100"),
        ("--add-nodes 4xH100", "the models are: T4"),
        ("--add-nodes 9999999xT4", "limit of 50,000 nodes"),
        ("--weight lab=2", "No request has the organization, group or user 'lab'"),
        ("--weight lab", "is not a weight"),
        ("--weight lab=0", "must be from"),
        ("--max-cards nan", "--max-cards"),
        ("--max-sessions -1", "--max-sessions"),
        ("--max-runtime 0s", "longer than 0s"),
        ("--packing tight", "best-fit"),
        ("--compare", "needs a what-if"),
        ("--no-queue --order first-come", "mean nothing with --no-queue"),
        ("--placements ./requests.csv", "already an input"),
        ("--report gone/page.html", "there is no folder gone"),
    ],
)
def test_a_faulty_option_is_refused_in_one_sentence(desk, options, message):
    assert message in desk.refusal(ONE_CARD, GOOD, *options.split())


def test_dates_in_one_row_and_seconds_in_another_are_refused(desk):
    requests = timed("a,1,1,1,1000,0,100", "b,1,1,1,1000,2027-01-01 10:00,2027-01-01 11:00")
    assert "not written like the one on line 2" in desk.refusal(ONE_CARD, requests)


def test_a_what_if_that_cannot_apply_is_refused_with_the_reason(desk):
    requests = timed("a,1,1,0,0,0,100,ada", extra=",user")
    options = "--order", "first-come", "--weight", "ada=2"
    assert "means nothing with --order" in desk.refusal(ONE_CARD, requests, *options)
    no_cards = NODES + "n,8000,8192,0,\n"
    assert "no node has cards" in desk.refusal(no_cards, requests, "--add-nodes", "1xT4")
