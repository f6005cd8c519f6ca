"""Signing in through a real OpenID Connect provider."""

import base64
import json

import pyotp
import pytest
from joserfc.jwk import RSAKey

from aliquot.client import CLEAR
from aliquot.model.clock import HOUR, MINUTE, system_clock
from tests.server.route_objects import deaf_issuer
from tests.support.oidc import oidc_provider
from tests.support.outbox import enable_mail, waiting_mails
from tests.support.world import refused

DISCOVERY = "/.well-known/openid-configuration"
RULES = [
    {"value": "cs101", "group": "acme/vision"},
    {"value": "nlp", "group": "speech"},
    {"value": "cs101-staff", "group": "acme/vision", "group_role": "admin"},
    {"claim": "realm_access.roles", "value": "dean", "role": "organization_admin"},
]


@pytest.fixture(scope="module")
def provider():
    with oidc_provider() as running:
        yield running


class Campus:
    def __init__(self, world, provider):
        self.world, self.provider, self.visitor = world, provider, world.client(None)

    def trip(self, subject, start=None, **claims):
        """The ticket, state and code of someone who has just come back from the provider."""
        usual = {"email": f"{subject}@acme.test", "email_verified": True, "groups": ["cs101"]}
        claims = {name: value for name, value in (usual | claims).items() if value is not None}
        self.provider.set_user(subject, **claims)
        redirect = (start or self.visitor.providers.start_sign_in)("campus")
        return {"ticket": redirect.ticket, **self.provider.authorize(redirect.url, subject)}

    def finish(self, trip):
        return self.visitor.providers.finish_sign_in(**trip)

    def sign_in(self, subject, **claims):
        return self.world.client(self.finish(self.trip(subject, **claims)).key.key).me()

    def update(self, **options):
        return self.world.admin.providers.update("campus", **options)


@pytest.fixture
def campus(world, provider):
    world.now = system_clock()  # the provider dates its tokens by the real clock
    provider.edits.clear()
    for group in ("acme/vision", "acme/speech", "acme/office"):
        world.group(group)
    world.admin.providers.create(
        "campus",
        issuer=provider.issuer,
        client_id="aliquot",
        client_secret="s3cret",
        organization="acme",
        rules=RULES,
    )
    return Campus(world, provider)


def places(user):
    return {membership.group: membership.role for membership in user.groups}


def test_groups_and_roles_follow_the_claims_and_leave_alone_what_an_admin_gave(world, campus):
    ada = campus.sign_in("ada", name="Ada Lovelace", groups=["cs101", "chess"])
    assert (ada.name, ada.role, places(ada)) == (
        "Ada Lovelace",
        "member",
        {"acme/vision": "member"},
    )

    dean = {"realm_access": {"roles": ["dean"]}}
    ada = campus.sign_in("ada", groups=["cs101-staff", "cs101", "nlp"], **dean)
    assert ada.role == "organization_admin"
    assert places(ada) == {"acme/vision": "admin", "acme/speech": "member"}

    world.admin.groups.add_member("acme/office", ada.email)
    session = world.start(world.client(world.admin.keys.create(user=ada.email).key), preset="cpu")
    moved = campus.sign_in("ada", groups="nlp", email="lovelace@acme.test")
    assert (moved.id, moved.role) == (ada.id, "member")
    assert places(moved) == {"acme/speech": "member", "acme/office": "member"}
    assert world.get(session).reason == "membership_ended"

    world.admin.users.update(ada.email, role="platform_admin")
    assert campus.sign_in("ada", **dean).role == "platform_admin"
    world.admin.users.update(ada.email, disabled=True)
    with refused("user_disabled"):
        campus.sign_in("ada")


def test_someone_in_no_mapped_group_is_refused_and_loses_what_the_rules_gave(world, campus):
    with refused("no_group"):
        campus.sign_in("eve", groups=["chess"])
    assert world.admin.users.list(search="eve") == []

    campus.sign_in("bob", groups=["cs101-staff"], realm_access={"roles": ["dean"]})
    with refused("no_group"):
        campus.sign_in("bob", groups=[])
    assert world.admin.users.get("bob@acme.test").permissions == ["account", "use", "view"]

    campus.update(default_group="office")
    assert places(campus.sign_in("eve", groups=None)) == {"acme/office": "member"}
    campus.update(default_group=CLEAR, create_users=False)
    with refused("no_account"):
        campus.sign_in("kim")


def test_an_unverified_address_neither_takes_over_an_account_nor_reserves_one(world, campus):
    kim = world.user("kim")
    for said in (False, None, "false", 1):
        for email in (kim.email, "new@acme.test"):
            with refused("unverified_address"):
                campus.sign_in("eve", email=email, email_verified=said)
    with refused("unverified_address"):
        campus.sign_in("eve", email="\N{KELVIN SIGN}im@acme.test")
    with refused("no_address"):
        campus.sign_in("eve", email="nobody")
    assert [user.email for user in world.admin.users.list(organization="acme")] == [kim.email]
    assert not kim.providers.identities(kim.email)[0].connected

    # Nor does it once its bearer has an account of their own.
    campus.sign_in("eve")
    assert campus.sign_in("eve", email=kim.email, email_verified=False).email == "eve@acme.test"

    assert campus.sign_in("kim", email="Kim@ACME.test").id == kim.me().id
    with refused("other_identity"):
        campus.sign_in("a-later-kim", email=kim.email)
    world.admin.providers.disconnect(kim.email)
    assert campus.sign_in("a-later-kim", email=kim.email).id == kim.me().id


def test_a_provider_speaks_only_for_its_organization_and_its_domains(world, campus):
    with refused("other_organization"):
        campus.sign_in("eve", email=world.user("rex", "rival/lab").email)
    with refused("connect_first"):
        campus.sign_in("eve", email=world.user("root", role="platform_admin").email)
    robot = world.admin.service_accounts.create("ci", group="acme/vision")
    with refused("service_account"):
        campus.sign_in("eve", email=robot.email)

    with refused("invalid", "name the domains"):
        campus.update(trust_addresses=True)
    campus.update(trust_addresses=True, domains=["@Acme.test"])
    assert campus.sign_in("ada", email="ada@cs.acme.test", email_verified=None).groups
    with refused("wrong_domain"):
        campus.sign_in("eve", email="eve@notacme.test")
    with refused("unverified_address"):
        campus.sign_in("eve", email_verified=False)


def test_an_account_that_a_tenants_admin_could_have_claimed_must_be_connected_by_hand(
    world, campus
):
    tutor = world.user("tutor", role="group_admin")
    enable_mail(world)
    claimed, unused, _ = (
        tutor.users.create(f"{name}@acme.test", group="vision") for name in ("dean", "bob", "kim")
    )
    holder = world.client(campus.visitor.sign_in_with_link(claimed.sign_in_link).key)
    with refused("connect_first"):
        campus.sign_in("dean", realm_access={"roles": ["dean"]})
    assert holder.me().role == "member"

    campus.sign_in("bob")
    with refused("link_expired"):
        campus.visitor.sign_in_with_link(unused.sign_in_link)
    campus.visitor.sign_in_with_link(next(m.url for m in waiting_mails(world) if "kim" in m.to))
    assert campus.sign_in("kim").email == "kim@acme.test"

    connecting = holder.providers.start_connecting
    with refused("sign_in_expired"):
        tutor.providers.finish_connecting(**campus.trip("dean", connecting))
    with refused("conflict", "another user"):
        holder.providers.finish_connecting(**campus.trip("bob", connecting))
    holder.providers.finish_connecting(**campus.trip("dean", connecting))
    assert campus.sign_in("dean").id == claimed.id


def test_a_code_is_good_once_and_only_to_the_browser_that_asked_for_it(world, campus):
    mine, theirs = campus.trip("ada"), campus.trip("eve")
    with refused("sign_in_expired"):
        campus.finish(mine | {"state": theirs["state"], "code": theirs["code"]})
    with refused("provider_refused", "PKCE failed"):
        campus.finish(mine | {"code": theirs["code"]})
    with refused("sign_in_expired"):
        campus.finish(mine | {"ticket": mine["ticket"][::-1]})
    assert campus.finish(mine).key.user == "ada@acme.test"
    with refused("provider_refused"):
        campus.finish(mine)
    world.now += 10 * MINUTE
    with refused("sign_in_expired"):
        campus.finish(theirs)


def test_an_id_token_that_is_not_for_this_sign_in_is_refused(world, campus, provider):
    tokens = []
    provider.edits["/oauth2/token"] = lambda answer: tokens.append(answer["id_token"])
    campus.sign_in("ada")

    def unsigned(answer):
        header = base64.urlsafe_b64encode(json.dumps({"alg": "none"}).encode()).decode().strip("=")
        answer["id_token"] = f"{header}.{answer['id_token'].split('.')[1]}."

    def other_keys(answer):
        answer["keys"][0] |= RSAKey.generate_key(2048).as_dict(private=False)

    for path, edit, cause in (
        ("/oauth2/token", lambda answer: answer.update(id_token=tokens[0]), "nonce"),
        ("/oauth2/token", lambda answer: answer.pop("id_token"), "not valid"),
        ("/oauth2/token", unsigned, "not valid"),
        ("/jwks", other_keys, "bad_signature"),
        ("/userinfo", lambda answer: answer.update(sub="eve"), "another person"),
    ):
        provider.edits = {path: edit}
        with refused("provider_refused", cause):
            campus.sign_in("ada")
    provider.edits = {}
    world.now += 2 * HOUR
    with refused("provider_refused", "expired"):
        campus.sign_in("ada")


def test_a_provider_replaces_neither_the_second_factor_nor_is_left_by_a_reset(world, campus):
    ada = world.client(campus.finish(campus.trip("ada")).key.key)
    codes = ada.two_factor.enable(pyotp.TOTP(ada.two_factor.begin().secret).at(world.now // 1000))
    halfway = campus.finish(campus.trip("ada"))
    assert halfway.key is None
    with refused("code_required"):
        campus.visitor.sign_in_with_link(halfway.link_token)
    assert campus.visitor.sign_in_with_link(halfway.link_token, code=codes.codes[0]).key

    enable_mail(world)
    campus.visitor.request_password_reset("ada@acme.test")
    (mail,) = waiting_mails(world)
    assert "through your organization" in mail.text
    assert "#" not in mail.url


def test_a_provider_that_is_set_up_wrongly_says_how(world, campus, provider):
    providers = world.admin.providers
    new = {"client_id": "c", "organization": "acme"}
    assert providers.check("campus").problem is None
    providers.create("pasted", issuer=provider.issuer + DISCOVERY, **new)
    assert providers.check("pasted").problem is None
    providers.create("off", issuer=deaf_issuer(), **new)
    assert "cannot be reached" in providers.check("off").problem
    with refused("invalid", "not an https address"):
        providers.create("plain", issuer="http://id.acme.test", **new)
    for edit, cause in (({"issuer": "other"}, "calls itself"), ({"jwks_uri": "keys"}, "jwks_uri")):
        provider.edits[DISCOVERY] = lambda answer, edit=edit: answer.update(edit)
        assert cause in providers.check("campus").problem

    with refused("invalid", "not a group of acme"):
        campus.update(label="Changed", rules=[{"value": "x", "group": "default/default"}])
    with refused("invalid", "needs a group or a role"):
        campus.update(rules=[{"value": "x"}])
    kept = providers.get("campus")
    assert (kept.label, len(kept.rules)) == ("campus", len(RULES))
    with refused("in_use", "campus"):
        world.admin.groups.delete("acme/speech")
    assert "s3cret" not in str(
        [kept, world.admin.audit.list(), world.sql("SELECT * FROM providers")]
    )
