import pytest

from aliquot.client import Check, CheckResult, Client, UnauthenticatedError
from tests.support.installation import GROUP


@pytest.fixture
def team(admin, unique):
    admin(f"org create {unique}")
    admin(f"group create {unique}/vision")
    return f"{unique}/vision"


def test_tenants_are_made_renamed_and_removed(admin, team, unique):
    admin(f"group update {team} --weight 3 --name", "王芳 [b]")
    assert admin.row(f"group list --org {unique}", f"{unique}/王芳 [b]").endswith(" 3")
    assert unique in admin.refusal(f"org delete {unique}")
    assert admin.json("group delete", f"{unique}/王芳 [b]") == {}
    admin(f"org update {unique} --name {unique}-old")
    assert admin.row("org list", f"{unique}-old")
    admin(f"org delete {unique}-old")
    assert unique not in admin("org list").out


def test_a_user_is_given_groups_and_roles_and_is_shut_out(admin, team, unique, platform):
    email = f"{unique}+josé@lab.test"
    admin(f"user create {email} --group {team} --name José")
    admin(f"group create {unique}/speech")
    admin(f"group add-member {unique}/speech {email} --role admin")
    admin(f"group remove-member {team} {email}")
    admin(f"user role {email} organization_admin")
    assert admin.row(f"group members {unique}/speech", email) == (
        f"{email} José organization_admin {unique}/speech (admin)"
    )
    assert admin.json(f"user update {email} --weight 2")["weight"] == 2
    assert "sign-in#" in admin(f"user link {email}").out

    client = platform.client(admin.json(f"key create --user {email}")["key"])
    admin(f"user disable {email}")
    assert admin.row(f"user show {email}", "Disabled") == "Disabled yes"
    with pytest.raises(UnauthenticatedError):
        client.me()
    admin(f"user enable {email}")
    assert client.me().email == email
    assert "user.create" in admin(f"audit --action user --target {email} --since 1h").out
    assert admin.json(f"audit --target {email} --until 1h") == []


def test_credits_move_down_the_tree_and_back(admin, team, unique):
    email = f"{unique}@lab.test"
    admin(f"user create {email} --group {team}")
    admin(f"credits allocate 10 --to {unique} --note grant")
    assert "10" in admin.refusal(f"credits allocate 11 --to {team}")
    admin(f"credits allocate 4 --to {team}")
    assert "has 2.5 available" in admin(f"credits allocate 2.5 --to {email}").out
    assert admin.json(f"credits reclaim 0.5 --from {email}")["available"] == "2"
    assert admin.json(f"credits allocate 50 --to {email} --through")["available"] == "52"
    assert admin.row(f"wallet {team}", "Available") == "Available 2"
    assert "allocate 10" in admin.row(f"statement {unique}", "grant")
    assert len(admin.json(f"statement {unique} --limit 1")) == 1
    assert admin.json("credits write-offs") == []


def test_a_refund_gives_back_what_a_session_cost(admin, member):
    job = member.sessions.run(["sleep", "0.1"], preset="exclusive")
    assert member.sessions.wait(job, "terminated").cost != "0"
    admin(f"credits refund {job.id}")
    assert member.credits.wallet().available == "100"


def test_the_effective_policy_names_where_each_limit_comes_from(admin, team, unique):
    email = f"{unique}@lab.test"
    admin(f"user create {email} --group {team}")
    admin(f"policy set {unique} --max-vram 40GiB --max-sessions 5 --cpu-counts-as-activity no")
    admin(f"policy set {team} --max-sessions 2 --idle-timeout 1h30m --total-cpu 1.5")
    admin(f"policy set {email} --max-runtime unlimited --max-priority -1")
    for expected in [
        f"max-vram 40 GiB {unique} ",
        f"cpu-counts-as-activity no {unique} ",
        f"max-sessions 2 {team} ",
        f"idle-timeout 1h30m {team} ",
        f"total-cpu 1.5 CPU {team} ",
        f"max-runtime unlimited {email} ",
        f"max-priority -1 {email} ",
    ]:
        assert admin.row(f"policy show {email}", expected.split()[0]).startswith(expected)
    admin(f"policy unset {team} max-sessions --total-cpu")
    assert admin.row(f"policy show {email}", "max-sessions").startswith("max-sessions 5")
    assert len(admin.json(f"policy show {team} --own")["settings"]) == 1
    assert "idle-timeout" in admin.row("policy list", team)


def test_the_catalog_is_edited(admin, unique):
    assert "simulated" in admin.row("offering list", "A100")
    admin(f"offering create {unique} --model {unique} --vram 24GiB --rate 2 --min-cuda 12.4")
    offering = admin.json(f"offering update {unique} --rate 2.50 --min-cuda none --disable")
    assert (offering["rate"], offering["min_cuda"], offering["enabled"]) == ("2.5", None, False)

    admin(f"preset create {unique} --tier M --cpu 0.25 --memory 64MiB")
    admin(f"preset update {unique} --memory none")
    assert admin.row("preset list", unique) == f"{unique} 1/8 0.25 CPU in proportion -"
    assert admin.json(f"start --dry-run --preset {unique}")["cpu_milli"] == 250
    admin(f"preset delete {unique}")

    admin(f"image create {unique} registry.test/torch:1")
    admin(f"image update {unique} --reference registry.test/torch:2")
    assert "torch:2" in admin.row("image list", unique)
    admin(f"image delete {unique}")
    assert unique not in admin("image list").out + admin("preset list").out


def test_a_node_is_cordoned_drained_and_pooled(admin, unique):
    (node,) = admin.json("node list")
    name = node["name"]
    assert admin.row("node list", name).endswith("0/160 GiB 2x A100 (simulated)")
    assert "A100 (simulated)" in admin.row(f"node show {name}", node["cards"][0]["id"])
    assert admin.json(f"node cordon {name} --note fans")["state"] == "cordoned"
    assert not admin.json("start --dry-run")["starts_now"]
    admin(f"node drain {name}")
    assert admin.json(f"node uncordon {name}")["state"] == "ready"

    admin(f"node-pool create {unique}")
    admin(f"node-pool update {unique} --strategy spread --separate-organizations")
    admin(f"node pool {name} {unique}")
    assert admin.row("node-pool list", unique) == f"{unique} 1 spread yes ×1 no all"
    assert admin.json(f"start --dry-run --node-pool {unique}")["node"] == name
    assert admin.json(f"node pool {name} none")["pool"] is None
    admin(f"node-pool delete {unique}")


def test_a_cluster_is_added(admin, unique):
    assert "unenforced" in admin.row("cluster list", "local")
    assert admin.json(f"cluster add {unique}")["join_token"]
    assert "--set image.repository=" in admin(f"cluster rotate {unique}").out
    admin(f"cluster update {unique} --region north")
    assert admin.row("cluster list", unique).startswith(f"{unique} north pending")
    assert "local" in admin.refusal("cluster write-off local")


def test_a_storage_pool_is_added_changed_and_removed(admin, team, unique):
    admin(f"storage-pool create {unique} --cluster local --capacity 1TiB --tenant {team}")
    assert f"1 TiB {team}" in admin.row("storage-pool list", team)
    assert admin.json(f"storage-pool update {unique} --capacity none")["capacity_mib"] is None
    admin(f"storage-pool delete {unique}")
    assert team not in admin("storage-pool list").out


def test_a_volume_keeps_its_files_through_growing_deleting_and_restoring(user):
    user("volume create data --size 1GiB")
    user("run -v data -- sh -c", "echo kept > data/file")
    assert user.json("volume grow data --size 2gib")["size_mib"] == 2048
    user("volume delete data")
    assert "data" not in user("volume list").out.split()
    assert "deleted" in user.row("volume list --deleted", "data")
    user("volume restore data --name back")
    assert user.row("volume show back", "Size") == "Size 2 GiB"
    assert user("run -v back -- cat back/file").out == "kept\n"


def test_a_registered_folder_is_read_by_the_group(admin, member, unique, tmp_path):
    (tmp_path / "labels").write_text("cat\n")
    admin(f"volume register {unique} {tmp_path} --group {GROUP} --cluster local")
    user = admin.become(member)
    assert "read-only" in user.row("volume list", unique)
    assert user(f"run -v {unique} -- cat {unique}/labels").out == "cat\n"


def test_registering_a_folder_that_is_missing_says_so(admin, unique, tmp_path):
    typo = f"{tmp_path}/typo"
    assert typo in admin.refusal(f"volume register {unique} {typo} --group {GROUP} --cluster local")
    admin(f"volume delete {unique}")


def test_a_member_is_refused_an_admins_command(user):
    assert "admin" in user.refusal("org create mine")


def test_check_exits_with_0_only_if_all_agree(admin, monkeypatch):
    assert admin.json("check")["ok"]
    fault = CheckResult(name="ledger", examined=3, problems=["An entry is missing."])
    monkeypatch.setattr(Client, "check", lambda _: Check(ok=False, checks=[fault]))
    assert "ledger: An entry is missing." in admin("check", expect=1).out
    assert not admin.json("check", expect=1)["ok"]


def test_an_admin_is_told_when_a_limit_that_they_set_is_clamped(admin, team, unique, platform):
    boss = platform.add_user(f"boss-{unique}@lab.test", group=team, funds=None, role="admin")
    admin(f"policy set {team.split('/')[0]} --max-sessions 3")
    said = admin.become(boss)(f"policy set {team} --max-sessions 9")
    assert "max-sessions is 3 (clamped from 9)" in said.err
