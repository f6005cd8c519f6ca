"""Availability, the fleet map, search, wallets in bulk, browsing, and one's own sign-in link."""

from aliquot.model.clock import MINUTE
from tests.support.world import GIB, a_node, refused


def free(client):
    return {(it.preset, it.offering): it.free for it in client.sessions.availability()}


def test_as_many_start_as_availability_says_at_the_price_that_it_says(world):
    ada = world.user("ada")
    world.start(ada, preset="M")
    offered = next(it for it in ada.sessions.availability() if it.preset == "XL")
    sessions = [world.start(ada, preset="XL") for _ in range(offered.free + 1)]
    assert [s.state for s in sessions] == ["running"] * 3 + ["queued"]
    assert sessions[0].price_per_hour == offered.price_per_hour
    # What is left is reserved for the one that waits.
    assert free(ada)["S", "A100"] == 0
    ada.sessions.stop(sessions[-1])
    world.settle()
    assert free(ada)["S", "A100"] == 6


def test_availability_leaves_out_what_policy_or_a_pool_forbids(world):
    ada, rival = world.user("ada", credits=0), world.user("rival", "rival/lab")
    world.cluster.nodes["big"] = a_node("big", model="NVIDIA H100", vram_mib=80 * GIB)
    world.settle()
    world.admin.node_pools.create("theirs")
    world.admin.nodes.update("big", pool="theirs")
    world.admin.policies.set("rival", node_pools=["theirs"])
    world.admin.policies.set(ada.email, max_vram="5GiB")
    assert free(ada) == {("cpu", None): 32, ("S", "A100"): 32, ("M", "A100"): 16}
    assert free(rival)["exclusive", "H100"] == 2
    assert [node.name for node in ada.nodes.map().nodes] == ["node-1"]


def test_the_map_names_a_slice_only_to_those_who_may_see_its_session(world):
    ada, bob = world.user("ada"), world.user("bob")
    lead = world.user("lead", role="group_admin")
    session = world.start(ada, preset="L", name="mine")
    world.advance(MINUTE)

    def slices(client):
        return [it for card in client.nodes.map().nodes[0].cards for it in card.slices]

    for client in (ada, lead, world.admin):
        (seen,) = slices(client)
        assert (seen.session_id, seen.session_name, seen.owner) == (session.id, "mine", ada.email)
        assert seen.card_percent == 20
    for client in (bob, world.user("rival", "rival/lab", role="organization_admin")):
        (seen,) = slices(client)
        assert seen.model_dump(exclude_none=True) == {
            "vram_mib": 10 * GIB,
            "cores_percent": 25,
            "exclusive": False,
        }


def test_the_map_agrees_with_the_nodes_and_can_be_asked_for_some(world):
    world.cluster.nodes["other"] = a_node("other", foreign_cpu_milli=500)
    world.settle()
    for size in ({"gpus": 2}, {"preset": "M"}, {"preset": "cpu"}):
        world.start(world.admin, **size)
    world.advance(MINUTE)
    world.admin.nodes.cordon("other", note="Fan")
    nodes, mapped = world.admin.nodes.list(), world.admin.nodes.map().nodes
    for node, drawn in zip(nodes, mapped, strict=True):
        assert drawn.model_dump(exclude={"cards"}) == node.model_dump(
            include=set(drawn.model_fields_set) - {"cards"}
        )
        used = [sum(it.vram_mib for it in card.slices) for card in drawn.cards]
        assert used == [card.vram_used_mib for card in node.cards]
    whole = [it for n in mapped for card in n.cards for it in card.slices if it.exclusive]
    assert [it.card_percent for it in whole] == [10, 10]
    assert world.admin.nodes.map(ids=[nodes[1].id, "nod-gone"]).nodes == mapped[1:]
    assert world.admin.nodes.map(ids=[]).nodes == []


def test_sessions_are_searched_by_name_id_and_owner(world):
    ada, bob = world.user("ada"), world.user("bob")
    hers = ada.sessions.start(name="Train_1")
    bob.sessions.start(name="train-2")

    def found(client, search):
        return [s.name for s in client.sessions.list(all_users=True, search=search)]

    assert found(world.admin, "TRAIN") == ["train-2", "Train_1"]
    assert found(world.admin, "train ada@") == found(world.admin, hers.id) == ["Train_1"]
    assert found(world.admin, "n_") == ["Train_1"]
    assert found(bob, "ada@") == []
    assert len(world.admin.sessions.list(all_users=True, group="acme/vision")) == 2
    assert world.admin.sessions.list(all_users=True, group="default/default") == []


def test_wallets_are_listed_for_what_the_caller_administers(world):
    lead = world.user("lead", role="group_admin", credits=5)
    head = world.user("head", "acme/office", role="organization_admin")
    world.user("rival", "rival/lab")

    def owners(client, **where):
        return [wallet.owner for wallet in client.credits.wallets(**where)]

    assert owners(lead) == owners(head, group="acme/vision") == ["acme/vision", lead.email]
    acme = ["acme", "acme/office", "acme/vision", head.email, lead.email]
    assert owners(head) == owners(world.admin, organization="acme") == acme
    assert owners(world.admin, level="organization") == ["acme", "default", "rival"]
    assert lead.credits.wallets(level="user") == [lead.credits.wallet()]

    paged, query = [], {"limit": 2}
    while query.get("cursor", True):
        page = world.api("GET", "/credits/wallets", head, params=query).json()
        paged += [wallet["owner"] for wallet in page["items"]]
        query["cursor"] = page["next_cursor"]
    assert paged == acme


def test_credits_move_in_bulk_all_or_not_at_all(world):
    lead = world.user("lead", role="group_admin", credits=0)
    amounts = {world.user(name, credits=0).email: 6 for name in ("ada", "bob")}
    world.admin.credits.allocate(10, "acme/vision", through=True)
    before = lead.credits.wallets()
    with refused("insufficient_credits", "entry 2 (bob@acme.test)"):
        lead.credits.allocate_many(amounts)
    assert lead.credits.wallets() == before

    world.admin.credits.allocate(2, "acme/vision", through=True)
    assert [wallet.available for wallet in lead.credits.allocate_many(amounts)] == ["6", "6"]
    assert [wallet.available for wallet in lead.credits.reclaim_many(amounts)] == ["0", "0"]
    assert lead.credits.wallet("acme/vision").available == "12"


def test_browsing_uses_a_session_that_mounts_the_volume(world):
    ada = world.user("ada")
    ada.volumes.create("data", "1GiB")
    session = world.start(ada, volumes=["data"])
    for volume, path in (("data", "~/data"), ("home", "~")):
        browsing = ada.volumes.browse(volume)
        assert (browsing.session.id, browsing.path) == (session.id, path)


def test_a_browsing_session_is_free_reused_and_ends_once_it_is_not_used(world):
    ada = world.user("ada", credits=0)
    ada.volumes.create("data", "1GiB")
    session = ada.volumes.browse("data").session
    assert ada.volumes.browse("data").session.id == session.id
    session = world.get(session)
    assert (session.state, session.kind, session.gpus) == ("running", "browse", 0)
    assert session.price_per_hour == "0"

    world.advance(9 * MINUTE)
    assert ada.volumes.browse("data").session.id == session.id
    world.advance(9 * MINUTE)
    assert world.get(session).state == "running"
    world.advance(MINUTE)
    assert world.get(session).state == "terminated"
    ada.volumes.delete("data")


def test_a_browsing_session_ends_where_another_would_be_paused(world):
    ada = world.user("ada")
    ada.volumes.create("data", "1GiB")
    for interrupt in (ada.sessions.pause, lambda it: world.cluster.end(it, "lost", None)):
        session = world.get(ada.volumes.browse("data").session)
        interrupt(session)
        assert world.get(session).state == "terminated"


def test_a_volume_is_browsed_by_its_group_but_not_by_an_admin(world):
    ada, bob = world.user("ada"), world.user("bob")
    volume = ada.volumes.create("data", "1GiB")
    with refused("forbidden"):
        world.admin.volumes.browse(volume.id)
    ada.volumes.share("data", "acme/vision")
    session = world.get(bob.volumes.browse("data").session)
    mounts = {mount.name: mount for mount in world.cluster.run_of(session).spec.mounts}
    assert mounts["data"].read_only


def test_ones_own_link_is_short_lived_and_replaces_neither_password_nor_invitation(world):
    ada = world.user("ada")
    invitation = world.admin.users.sign_in_link(ada.email).sign_in_link
    ada.change_password("the first password")
    link = ada.console_link()
    with refused("has_password"):
        ada.sign_in_with_link(link, password="another password")
    assert ada.sign_in_with_link(link).user == ada.email
    with refused("link_expired"):
        ada.sign_in_with_link(link)
    link = ada.console_link()
    world.advance(10 * MINUTE)
    with refused("link_expired"):
        ada.sign_in_with_link(link)
    ada.sign_in_with_link(invitation, password="another password")
