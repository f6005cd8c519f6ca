"""Spot work, reservations and gangs in a replay."""

import csv

NODES = "sn,cpu_milli,memory_mib,gpu,model,rack\n" + "".join(
    f"n{n},64000,65536,2,T4,{rack}\n" for n, rack in enumerate("abb")
)
ONE_NODE = "sn,cpu_milli,memory_mib,gpu,model\nn,64000,65536,2,T4\n"
HEAD = "name,cpu_milli,memory_mib,num_gpu,gpu_milli,creation_time,deletion_time"


def runs(desk):
    with (desk.folder / "placed.csv").open(newline="") as file:
        return [
            (r["name"], r["node"], r["start_time"], r["end_time"]) for r in csv.DictReader(file)
        ]


def test_preempted_work_gets_its_grace_period_and_later_runs_only_what_is_left(desk):
    requests = f"{HEAD},qos\ncheap,1,1,2,1000,0,1000,BE\nsure,1,1,1,1000,100,200,LS\n"
    result = desk.json(ONE_NODE, requests, "--spot", "--grace", "10s", "--compare")
    assert runs(desk) == [
        ("cheap", "n", "0", "110"),
        ("cheap", "n", "210", "1100"),
        ("sure", "n", "110", "210"),
    ]
    assert (result["requests"]["preemptions"], result["requests"]["cut_short"]) == (1, 0)
    assert result["waits"]["by_class"]["guaranteed"]["max_seconds"] == 10
    assert result["baseline"]["waits"]["all"]["max_seconds"] == 900


def test_a_backlog_of_spot_work_fills_the_part_that_is_measured(desk):
    requests = f"{HEAD},spot\nfill,1,1,1,1000,0,70,Yes\nsure,1,1,1,1000,0,600,\n"
    window = "--between", "100s", "1000s"
    assert desk.json(ONE_NODE, requests, *window)["allocation"]["cards_percent"] == 27.78
    result = desk.json(ONE_NODE, requests, *window, "--spot-backlog", "3")
    assert (result["allocation"]["cards_percent"], result["span_seconds"]) == (100, 900)
    assert "needs spot requests" in desk.refusal(
        ONE_NODE, requests.replace("Yes", "no"), "--spot-backlog", "3"
    )
    assert "column spot: 'maybe' is not yes or no" in desk.refusal(
        ONE_NODE, requests.replace("Yes", "maybe")
    )


def test_a_class_is_admitted_when_its_reservation_begins_though_the_queue_is_long(desk):
    requests = f"{HEAD},group\n"
    requests += "".join(f"job{n},1,1,1,1000,{n},{n + 5000},lab\n" for n in range(20))
    requests += "".join(f"student{n},1,1,1,100,3600,7200,class\n" for n in range(30))
    booked = "name,group,seats,cpu_milli,memory_mib,num_gpu,gpu_milli,start_time,end_time\n"
    (desk.folder / "booked.csv").write_text(booked + "lesson,class,30,1,1,1,100,3600,7200\n")
    assert desk.json(NODES, requests)["waits"]["by_group"]["class"]["median_seconds"] > 1000
    lesson = desk.json(NODES, requests, "--reservations", "booked.csv")["reservations"]["lesson"]
    assert (lesson["seats_at_start"], lesson["waits"]["count"]) == (30, 30)
    assert lesson["waits"]["max_seconds"] == 0

    (desk.folder / "booked.csv").write_text(booked + "lesson,clas,30,1,1,1,100,3600,7200\n")
    assert "is the group of no request" in desk.refusal(
        NODES, requests, "--reservations", "booked.csv"
    )


def test_a_gang_has_a_row_for_each_member_and_keeps_to_one_rack(desk):
    result = desk.json(NODES, f"{HEAD},members,same\ngang,1,1,2,1000,0,60,2,Rack\n")
    assert [node for _, node, *_ in runs(desk)] == ["n1", "n2"]
    assert result["allocation"]["cards_percent"] == 66.67
