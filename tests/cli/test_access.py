"""Providers, roles, service accounts, sign-ups, second factors and branding."""

import pyotp
from PIL import Image

from tests.server.route_objects import deaf_issuer

PASSWORD = "correct horse battery"


def test_a_provider_is_added_and_its_claims_are_mapped(admin, unique):
    add = f"provider create {unique} --issuer {deaf_issuer()} --client-id c --org default"
    said = admin(f"{add} --secret-stdin --domain lab.test", stdin="s3cret\n")
    assert "/sign-in/callback" in said.out
    assert "cannot be reached" in said.err
    for _ in range(2):
        admin(f"provider map {unique} staff --group default/default --admin")
    admin(f"provider map {unique} dean --claim roles --role organization_admin")
    assert admin.row(f"provider show {unique}", "staff") == "groups staff default/default admin -"
    assert len(admin.json(f"provider unmap {unique} staff")["rules"]) == 1
    changed = admin.json(f"provider update {unique} --no-secret --domain none --no-create-users")
    assert not any(changed[name] for name in ("has_client_secret", "domains", "create_users"))
    assert "cannot be reached" in admin.refusal(f"provider check {unique}")
    admin(f"provider delete {unique}")


def test_a_service_account_gets_a_custom_role_and_a_key(admin, platform, unique):
    admin(f"role create {unique} --based-on organization_admin --allow manage-credits,use")
    assert "view,use,oversee,manage_credits" in admin.row("role list", unique)
    admin(f"service-account create {unique} --group default/default --role {unique}")
    key = admin(f"service-account key create {unique} --expires-in 1d").out.strip()
    assert platform.client(key).me().custom_role == unique
    (listed,) = admin.json(f"service-account key list {unique}")
    admin(f"service-account key revoke {unique} {listed['id']}")
    assert admin.json(f"service-account key list {unique}") == []


def test_a_sign_up_is_approved_and_the_branding_is_set(admin, platform, unique, tmp_path):
    admin("sign-up open --group default/default --domain lab.test")
    platform.client(None).sign_ups.create(f"{unique}@lab.test")
    assert "default/default no" in admin.row("sign-up list", unique)
    assert "/sign-in#" in admin(f"sign-up approve {unique}@lab.test").out
    assert "/sign-in#" in admin(f"user invite {unique}@lab.test").out
    assert admin("sign-up close").out == "Sign-up is off.\n"

    Image.new("RGB", (8, 8)).save(logo := tmp_path / "logo.jpg")
    assert admin.json("branding set --name Hopper --colour 8c1515", "--logo", logo)["logo"]
    assert admin.json("branding set --name none --color none --logo none")["name"] == "Aliquot"


def test_login_takes_a_code_once_two_factor_is_on(user, member, platform):
    member.change_password(PASSWORD)
    app = pyotp.parse_uri(user("two-factor enable").out.strip())
    codes = user("two-factor enable --code", app.now()).out.split()
    login = f"login {platform.url} --email {member.me().email} --password-stdin"
    assert "add --code" in user.refusal(login, stdin=PASSWORD)
    user(f"{login} --code {codes[0]}", stdin=PASSWORD)
    assert "9 recovery codes" in user("two-factor status").out
    user(f"two-factor disable --code {codes[1]}")
