"""Private registries, and the allow-list of images."""

import pytest

from aliquot.server.catalog.references import is_allowed
from tests.support.world import refused


@pytest.mark.parametrize(
    ("image", "pattern", "allowed"),
    [
        ("python:3.12", "python", True),
        ("docker.io/library/python@sha256:00", "python", True),
        ("python-evil:1", "python", False),
        ("python:3.12", "docker.io/*", True),
        ("pytorch/pytorch:2", "pytorch/*", True),
        ("example.test/pytorch/pytorch", "pytorch/*", False),
        ("Example.test/team/a:1", "example.test/team/*", True),
        ("example.test.evil.test/team/a", "example.test/*", False),
        ("example.test:5000/a", "*", True),
    ],
)
def test_a_pattern_matches_references_as_engines_read_them(image, pattern, allowed):
    assert is_allowed(image, [pattern]) == allowed


@pytest.fixture
def pods(world):
    return world.add_cluster("pods", runtime="kubernetes", runs_images=True)


def test_policy_allows_images_and_a_tenants_admin_can_only_narrow_it(world, pods):
    ada, boss = world.user("ada"), world.user("boss", role="organization_admin")
    world.admin.images.create("lab", "elsewhere.test/lab:1")
    world.admin.policies.set("acme", allowed_images=["example.test/*", "catalog"])
    assert world.start(ada, image="lab").state == "running"
    with refused("image_not_allowed", "example.test/*"):
        ada.sessions.start(image="python:3")

    boss.policies.set("acme/vision", allowed_images=["example.test/vision/*", "python"])
    assert world.start(ada, image="example.test/vision/a").state == "running"
    for image in ("python:3", "example.test/other", "lab"):
        with refused("image_not_allowed"):
            ada.sessions.start(image=image)
    assert world.start(ada).state == "running"


def test_a_run_gets_only_the_login_for_its_own_image_and_organization(world, pods):
    ada, eve = world.user("ada"), world.user("eve", "rival/lab")
    world.admin.registries.set("Example.test", "acme", "first", organization="acme")
    login = world.admin.registries.set("example.test", "acme", "s3cret-word", organization="acme")

    def login_of(user, image):
        return pods.run_of(world.start(user, image=image, cluster="pods")).spec.registry

    assert login_of(ada, "example.test/a").password == "s3cret-word"
    assert login_of(ada, "other.test/a") is None
    assert login_of(eve, "example.test/a") is None
    world.admin.registries.set("example.test", "all", "shared")
    assert login_of(eve, "example.test/a").username == "all"
    assert login_of(ada, "example.test/a").username == "acme"

    stored = [world.sql(f"SELECT * FROM {table}") for table in ("registries", "runs", "audit")]
    assert "s3cret-word" not in repr(stored)
    world.admin.registries.delete(login.id)
    assert [login.organization for login in world.admin.registries.list()] == [None]
