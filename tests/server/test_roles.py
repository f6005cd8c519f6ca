"""Custom roles and service accounts."""

from tests.support.world import refused, with_role


def test_a_custom_role_allows_only_its_permissions_and_only_as_far_as_it_reaches(world):
    ada, bob = world.user("ada"), world.user("bob", "acme/speech")
    ours, theirs = world.start(ada), world.start(bob)
    tutor = with_role(world, "tutor", "group_admin", "manage_sessions", role="group_admin")
    assert tutor.me().permissions == ["manage_sessions", "oversee", "use", "view"]
    tutor.sessions.stop(ours)
    with refused("not_found"):
        tutor.sessions.stop(theirs)
    with refused("forbidden", "manage_credits"):
        tutor.credits.reclaim(1, ada.email)

    auditor = with_role(world, "auditor", "platform_admin", "inspect_platform", "use", "account")
    assert auditor.sessions.get(theirs).state == "running"
    for attempt in (
        lambda: auditor.sessions.stop(theirs),
        lambda: auditor.credits.allocate(1, "acme"),
        lambda: auditor.nodes.cordon("node-1"),
        lambda: auditor.keys.create(user=ada.email),
    ):
        with refused("forbidden", "which your role lacks"):
            attempt()
    with refused("not_found"):
        auditor.keys.revoke(world.admin.keys.list()[0].id)

    world.admin.roles.update("auditor", permissions=["manage_fleet"])
    auditor.nodes.cordon("node-1")
    with refused("in_use", auditor.email):
        world.admin.roles.delete("auditor")
    world.admin.users.update(auditor.email, role="member")
    world.admin.roles.delete("auditor")
    world.settle()


def test_nobody_grants_or_takes_over_more_than_they_hold(world):
    ada, boss = world.user("ada"), world.user("boss", role="organization_admin")
    desk = with_role(world, "desk", "organization_admin", "manage_organization", "manage_group")
    boss.roles.create("bursar", based_on="organization_admin", permissions=["manage_credits"])
    robot = boss.service_accounts.create("pay", group="acme/vision", role="bursar")
    desk.roles.create("reader", based_on="organization_admin", permissions=["oversee"])
    assert desk.users.update(ada.email, role="reader").custom_role == "reader"
    for attempt in (
        lambda: desk.roles.create("x", based_on="group_admin", permissions=["manage_credits"]),
        lambda: desk.roles.update("reader", permissions=["manage_credits"]),
        lambda: desk.roles.update("bursar", permissions=["oversee"]),
        lambda: desk.users.update(desk.email, role="organization_admin"),
        lambda: desk.users.update(ada.email, role="bursar"),
        lambda: desk.users.update(boss.email, disabled=True),
        lambda: desk.groups.add_member("acme/vision", ada.email, role="admin"),
        lambda: desk.users.create("new@acme.test", group="vision", role="admin"),
        lambda: desk.service_accounts.create("x", group="vision", role="bursar"),
        lambda: desk.service_accounts.create_key(robot.email),
    ):
        with refused("missing_permissions", "manage_credits"):
            attempt()
    with refused("forbidden", "platform admin"):
        boss.roles.update("desk", permissions=[])
    with refused("invalid", "organization_admin has no permission 'manage_fleet'"):
        boss.roles.create("x", based_on="organization_admin", permissions=["manage_fleet"])

    clerk = with_role(world, "clerk", "platform_admin", "manage_platform", "account")
    with refused("forbidden", "platform admin"):
        boss.users.update(ada.email, role="clerk")
    for attempt in (
        lambda: clerk.keys.create(user="admin@localhost"),
        lambda: clerk.users.sign_in_link(boss.email),
        lambda: clerk.providers.create(
            "x", issuer="https://x.test", client_id="c", organization="acme"
        ),
    ):
        with refused("missing_permissions"):
            attempt()
    with refused("last_admin"):
        world.admin.users.update("admin@localhost", role="clerk")
    with refused("invalid", "There is no role 'bursar'"):
        world.admin.users.update(world.user("rex", "rival/lab").email, role="bursar")


def test_a_service_account_works_with_keys_and_never_signs_in(world):
    tutor = world.user("tutor", role="group_admin")
    other = world.user("other", "acme/speech", role="group_admin")
    made = tutor.service_accounts.create("CI", group="vision")
    assert made.email == "ci@acme.service.invalid"
    world.admin.credits.allocate(5, made.email, through=True)
    key = tutor.service_accounts.create_key("ci")
    robot = world.client(key.key)
    world.admin.users.update(tutor.email, disabled=True)
    assert world.run(robot).state == "running"

    for attempt in (
        robot.console_link,
        lambda: robot.change_password("long enough to pass"),
        lambda: robot.devices.approve(robot.devices.start().code),
        lambda: world.admin.users.sign_in_link(made.email),
    ):
        with refused("service_account"):
            attempt()
    assert other.service_accounts.list() == []
    other.groups.add_member("acme/speech", made.email)
    with refused("forbidden", "also in acme/vision"):
        other.service_accounts.create_key("ci")
    with refused("not_found", "a person"):
        world.admin.service_accounts.create_key(other.email)
    with refused("forbidden", "organization admin"):
        other.service_accounts.create("boss", group="speech", role="organization_admin")

    world.admin.service_accounts.revoke_key(made.email, key.id)
    with refused("key_revoked"):
        robot.me()


def test_a_payment_system_sees_invoices_and_no_people(world):
    shop = with_role(world, "shop", "platform_admin", "view_billing", "record_payments")
    assert shop.invoices.list() == []
    with refused("forbidden", "oversee"):
        shop.users.list()


def test_a_narrowed_platform_admin_gets_no_shell_where_users_are_not_kept_apart(world):
    world.add_cluster("desk", admins_only=True)
    auditor = with_role(world, "auditor", "platform_admin", "inspect_platform", "use")
    with refused("admins_only"):
        auditor.sessions.start(cluster="desk")
