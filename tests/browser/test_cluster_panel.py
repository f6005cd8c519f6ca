"""The Cluster panel, by its buttons."""

import re
import secrets
import shlex

import httpx2
import pytest
from playwright.sync_api import expect

from aliquot.model import sync
from tests.support.console import PHONE
from tests.support.console_admin import choose, field, go_to, press, row_of, submit
from tests.support.scripted_cluster import a_node


@pytest.fixture
def console(site, open_console):
    return open_console(site.admin)


@pytest.fixture
def node(site):
    return next(node.name for node in site.admin.nodes.list() if node.cluster != "east")


def join(site, token, nodes, **found):
    """As an operator does, on a cluster whose nodes do not exist."""
    key = secrets.token_hex(24)
    facts = sync.ClusterFacts(runtime="kubernetes", enforcement="hami", storage_classes=["nfs"])
    report = sync.Report(stream="s", sequence=1, full=True, facts=facts, nodes=nodes, **found)
    messages = {
        sync.JOIN_PATH: sync.Join(token=token, operator_key=key, gateway_key=key[::-1]),
        sync.REPORT_PATH: report,
    }
    for path, message in messages.items():
        headers = {"Authorization": f"Bearer {key}"}
        body = message.model_dump(mode="json")
        httpx2.post(site.url + path, json=body, headers=headers, trust_env=False).raise_for_status()


def test_the_map_shows_a_slice_as_it_starts_and_a_drain_clears_it(site, console, node):
    page = console.visit("/cluster")
    tile = page.get_by_role("listitem").filter(has_text=node)
    expect(tile).to_contain_text("Simulated")
    expect(tile.get_by_role("img", name="100% free")).to_have_count(2)
    ada = site.add_user("ada@example.org")
    session = ada.sessions.start(name="train", command=["sleep", "600"], preset="L")
    held = re.compile(r"train of ada@example.org: 20 GiB and 25% of the cores.*75% free")
    expect(tile.get_by_role("img", name=held)).to_be_visible()
    console.check()
    tile.get_by_title("train of ada").click()
    expect(page.get_by_role("heading", name="train")).to_be_visible()
    page.go_back()

    tile.get_by_role("link", name=node).click()
    expect(row_of(page, "train")).to_contain_text("ada@example.org")
    press(page, "Cordon")
    field(page, "Note").fill("New driver")
    submit(page, "Cordon")
    expect(page.get_by_text("It takes no new work. New driver")).to_be_visible()
    console.check()
    press(page, "Drain")
    submit(page, "Drain")
    expect(page.get_by_text("Nobody holds its cards")).to_be_visible()
    assert ada.sessions.get(session).state == "paused"
    press(page, "Uncordon")
    submit(page, "Uncordon")
    assert site.admin.nodes.get(node).state == "ready"


def test_a_pool_is_made_filled_reserved_and_deleted(site, console, node):
    page = console.visit("/cluster/node-pools")
    press(page, "New node pool")
    field(page, "Name").fill("teaching")
    page.get_by_role("radio", name="Spread").check()
    submit(page, "Create pool")
    page.get_by_role("link", name="Choose its nodes").click()
    page.get_by_role("checkbox", name=f"Select {node}").check()
    console.check()
    press(page, "Move to a pool")
    page.get_by_role("dialog").get_by_label("Node pool").select_option("teaching")
    submit(page, "Move")
    go_to(page, "Cluster", "Node pools")
    choose(page, "teaching", "Reserve for a tenant")
    page.get_by_placeholder("Organization, group or user").fill("default/")
    page.get_by_role("option", name="default/default").click()
    submit(page, "Reserve")
    (pool,) = site.admin.node_pools.list()
    assert (pool.strategy, pool.nodes, pool.granted_to) == ("spread", 1, "default/default")
    console.check()
    choose(page, "teaching", "Open to everyone")
    submit(page, "Open to everyone")
    choose(page, "teaching", "Delete")
    submit(page, "Delete pool")
    expect(page.get_by_text("No node pools")).to_be_visible()


def test_storage_is_added_and_data_registered_on_a_phone(site, open_console, tmp_path):
    console = open_console(site.admin, viewport=PHONE, theme="dark")
    page = console.visit("/cluster/storage")
    press(page, "New storage pool")
    field(page, "Name").fill("scratch")
    field(page, "Capacity").fill("500")
    submit(page, "Create pool")
    expect(row_of(page, "scratch")).to_contain_text("of 500 GiB")
    press(page, "Register data")
    field(page, "Name").fill("photos")
    field(page, "Source").fill(str(tmp_path))
    submit(page, "Register")
    expect(row_of(page, "photos")).to_contain_text("Ready")
    console.check()
    choose(page, "photos", "Forget")
    submit(page, "Forget")
    expect(page.get_by_text("No data is registered")).to_be_visible()


def test_a_large_cluster_is_added_mapped_and_retired(site, console):
    page = console.visit("/cluster/clusters")
    press(page, "Add a cluster")
    field(page, "Name").fill("east")
    submit(page, "Add cluster")
    dialog = page.get_by_role("dialog")
    expect(dialog.locator("code")).to_contain_text("helm upgrade")
    dialog.get_by_text("A plain machine").click()
    words = shlex.split(dialog.locator("code").inner_text())
    nodes = [a_node(f"zone-{index:03}", cards=index % 9) for index in range(300)]
    join(site, words[words.index("--token") + 1], nodes)
    expect(dialog).to_contain_text("east has joined")
    console.check()
    submit(page, "Done")

    choose(page, "east", "Show on the map")
    tiles = page.get_by_role("list", name="Nodes").get_by_role("listitem")
    expect(tiles.first).to_contain_text("zone-000")
    page.keyboard.press("End")
    expect(tiles.last).to_contain_text("zone-299")
    assert tiles.count() < 40
    page.get_by_role("searchbox").fill("zone-017")
    expect(tiles).to_have_count(1)
    assert tiles.evaluate("tile => tile.scrollHeight <= tile.clientHeight")

    go_to(page, "Cluster", "Clusters")
    choose(page, "east", "Revoke keys")
    submit(page, "Revoke keys")
    choose(page, "east", "Write off its runs")
    submit(page, "Write off")
    choose(page, "east", "Rotate keys")
    submit(page, "Make command")
    expect(dialog.locator("code")).to_contain_text("joinToken=")
    submit(page, "Done")
    choose(page, "east", "Remove")
    submit(page, "Remove cluster")
    done = [entry.action for entry in site.admin.audit.list(target="east")]
    assert {"cluster.revoke", "cluster.write_off", "cluster.rotate", "cluster.delete"} <= set(done)
    console.check()

    go_to(page, "Cluster", "Check")
    expect(page.get_by_text("Everything adds up")).to_be_visible()


def test_a_stray_run_is_stopped_and_a_stray_volume_given_away(site, console):
    page = console.visit("/cluster/clusters")
    run = sync.RunReport(id="run-000000000000", state="running", session_name="forgotten")
    volume = sync.FoundVolume(id="vol-000000000000")
    token = site.admin.clusters.create("west").join_token
    join(site, token, [], runs=[run], stray_volumes=[volume])
    expect(row_of(page, run.id)).to_contain_text("forgotten")
    console.check()

    choose(page, volume.id, "Give to a user")
    field(page, "Owner").fill("admin@localhost")
    field(page, "Name").fill("found")
    submit(page, "Give volume")
    expect(row_of(page, volume.id)).to_have_count(0)
    assert site.admin.volumes.get("found").id == volume.id
    choose(page, run.id, "Stop")
    submit(page, "Stop run")
    expect(row_of(page, run.id)).to_contain_text("stopping")
    site.admin.volumes.delete(volume.id)
    site.admin.clusters.revoke("west")


def test_seats_are_booked_and_a_spot_session_borrows_them(site, console):
    page = console.visit("/cluster/reservations")
    press(page, "New reservation")
    dialog = page.get_by_role("dialog")
    field(page, "Name").fill("ml101")
    dialog.get_by_role("combobox", name="Group").click()
    page.get_by_role("option", name="default/default").click()
    field(page, "Seats").fill("8")
    dialog.get_by_label("Each seat").select_option("L")
    dialog.get_by_label("Begins").fill("2099-01-05T09:00")
    if len(clusters := site.admin.clusters.list()) > 1:
        dialog.get_by_label("Cluster").select_option(
            next(c.name for c in clusters if c.runtime == "process")
        )
    dialog.get_by_label("Every week").check()
    console.check()
    submit(page, "Book seats")
    expect(row_of(page, "ml101")).to_contain_text("8 × L")

    console.visit("/sessions/new")
    summary = page.get_by_role("group", name="Summary")
    expect(summary).to_contain_text("booked for a group")
    page.get_by_role("checkbox", name="Spot").check()
    expect(summary).to_contain_text("StartsNow")
    console.check()
    console.visit("/cluster/reservations")
    choose(page, "ml101", "Delete")
    submit(page, "Delete reservation")
    expect(page.get_by_text("No reservations")).to_be_visible()
