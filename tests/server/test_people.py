"""Signing in, keys, roles, tenants and the audit log."""

from aliquot.model.clock import DAY, HOUR, to_datetime
from tests.support.world import refused

PASSWORD = "correct horse battery"


def test_a_link_signs_in_once_and_a_new_password_signs_out_everywhere_else(world):
    link = world.admin.users.create("Ada@Acme.test", group=world.group("acme/vision")).sign_in_link
    first = world.client(world.admin.sign_in_with_link(link, password=PASSWORD).key)
    with refused("link_expired"):
        first.sign_in_with_link(link)
    with refused("wrong_password"):
        first.sign_in("ada@acme.test", "wrong")
    second = world.client(first.sign_in("ADA@acme.test", PASSWORD).key)
    program = world.client(first.keys.create("ci").key)

    second.change_password("another long one", current_password=PASSWORD)
    with refused("key_revoked"):
        first.me()
    for client in (program, second):
        client.sign_out()
    assert program.me().email == "ada@acme.test"
    with refused("key_revoked"):
        second.me()


def test_links_and_keys_expire(world):
    ada = world.user("ada")
    brief = world.client(ada.keys.create(expires_in="1h").key)
    replaced, link = (world.admin.users.sign_in_link(ada.email).sign_in_link for _ in range(2))
    world.now += HOUR - 1
    assert brief.me().email == ada.email
    with refused("link_expired"):
        ada.sign_in_with_link(replaced)
    world.now += 1
    with refused("key_expired"):
        brief.me()
    world.now += 7 * DAY
    with refused("link_expired"):
        ada.sign_in_with_link(link)


def test_disabling_a_user_pauses_their_sessions_and_voids_their_keys_until_enabled(world):
    ada, boss = world.user("ada"), world.user("boss", role="organization_admin")
    sessions = [world.run(ada, gpus=2), world.start(ada)]
    boss.users.update(ada.email, disabled=True)
    with refused("user_disabled"):
        ada.me()
    assert {(s.state, s.reason) for s in map(world.get, sessions)} == {("paused", "user_disabled")}
    boss.users.update(ada.email, disabled=False)
    assert ada.sessions.resume(sessions[0]).state == "queued"


def test_nobody_can_gain_more_than_their_role_gives(world):
    ada, boss = world.user("ada"), world.user("boss", role="organization_admin")
    lead, root = world.user("lead", role="group_admin"), world.user("root", role="platform_admin")
    world.admin.groups.add_member(world.group("acme/speech"), lead.email)
    for attempt in (
        lambda: boss.users.update(boss.email, role="platform_admin"),
        lambda: boss.users.update(root.email, disabled=True),
        lambda: boss.keys.create(user=ada.email),
        lambda: boss.keys.list(user=ada.email),
        lambda: lead.groups.add_member("acme/speech", lead.email, role="admin"),
        lambda: lead.users.create("new@acme.test", group="acme/speech"),
        lambda: ada.credits.wallet("acme/vision"),
    ):
        with refused("forbidden"):
            attempt()
    with refused("not_found"):
        ada.users.get(boss.email)
    with refused("not_found"):
        boss.groups.add_member("acme/vision", "admin@localhost")

    world.admin.groups.add_member("acme/vision", lead.email, role="member")
    with refused("forbidden"):
        lead.users.list()
    root.users.update("admin@localhost", role="member")
    with refused("last_admin"):
        root.users.update(root.email, disabled=True)
    root.users.update("admin@localhost", role="platform_admin")


def test_a_tenant_can_be_deleted_only_while_it_is_empty_and_has_no_history(world):
    ada, admin = world.user("ada"), world.admin
    with refused("name_taken"):
        admin.organizations.create("ACME")
    with refused("not_empty"):
        admin.groups.delete("acme/vision")
    with refused("last_group"):
        admin.groups.remove_member("acme/vision", ada.email)
    admin.groups.add_member(world.group("acme/speech"), ada.email)
    session = world.start(ada)
    with refused("not_empty", session.name):
        admin.groups.remove_member("acme/vision", ada.email)
    ada.sessions.stop(session)
    world.settle()
    admin.groups.remove_member("acme/vision", ada.email)
    with refused("has_history"):
        admin.groups.delete("acme/vision")

    admin.policies.set(world.group("brief/lab"), max_sessions=1)
    admin.groups.delete("brief/lab")
    admin.organizations.delete("brief")
    assert [organization.name for organization in admin.organizations.list()] == ["acme", "default"]
    assert admin.policies.list() == []


def test_the_audit_log_is_searched_by_words_actor_action_target_and_time(world):
    ada, audit = world.user("ada"), world.admin.audit
    lead = world.user("lead", "acme/speech", role="group_admin")
    world.now += HOUR
    session = world.start(ada, name="first")
    world.admin.credits.allocate(1, "acme", note="Für ÄRZTE 100%")
    with refused("name_taken"):
        ada.sessions.start(name="first")
    world.now += HOUR
    ada.sessions.stop(session)

    def actions(*words, **filters):
        return [entry.action for entry in audit.list(*words, **filters)]

    assert actions(actor=ada.email.upper()) == ["session.stop", "session.create"]
    assert actions(target=session.id, until=to_datetime(world.now)) == ["session.create"]
    assert actions(action="session", since=to_datetime(world.now)) == ["session.stop"]
    assert actions("ärzte FÜR") == actions("%") == ["credits.allocate"]
    assert actions("ärzte absent") == []
    assert {entry.target for entry in lead.audit.list()} == {"acme/speech", lead.email}


def test_users_are_found_by_part_of_a_name_in_any_script_and_case(world):
    group = world.group("acme/vision")
    world.admin.users.create("e@acme.test", group=group, name="Émile Zola")
    world.admin.users.create("under_score@acme.test", group=group, name="王芳")
    found = [
        [u.name for u in world.admin.users.list(search=s)] for s in ("Émile z", "芳", "_", "%")
    ]
    assert found == [["Émile Zola"], ["王芳"], ["王芳"], []]
