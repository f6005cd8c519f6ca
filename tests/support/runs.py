"""Builders of runs and volumes, with defaults for all that a test does not care about."""

import random

from aliquot.model.ids import new_id
from aliquot.model.sync import DesiredVolume, MemberSpec, Mount, RunSpec

# Not seeded: runs of tests that go on side by side must never share an id.
_random = random.SystemRandom()


def a_member(**fields):
    return MemberSpec(**{"rank": 0, "node": "node", "cpu_milli": 500, "memory_mib": 512, **fields})


def a_run(*command, **fields):
    """`a_run("sh", "-c", "exit 3")`; with no command, JupyterLab."""
    defaults = {
        "id": new_id("run", _random),
        "session_id": new_id("ses", _random),
        "session_name": "experiment",
        "organization_id": "org-000000000000",
        "user_id": "usr-000000000000",
        "user_name": "ada",
        "members": [a_member()],
        "command": list(command) or None,
        "app_secret": new_id("app", _random),
        "grace_ms": 5000,
    }
    return RunSpec(**{**defaults, **fields})


def a_volume(**fields):
    defaults = {
        "id": new_id("vol", _random),
        "organization_id": "org-000000000000",
        "want": "present",
        "size_mib": 1024,
        "storage_class": "local",
    }
    return DesiredVolume(**{**defaults, **fields})


def mount_of(volume, name="home", **fields):
    """A volume named `home` is mounted as `$HOME`."""
    return Mount(
        volume_id=volume.id, name=name, is_home=name == "home", source=volume.source, **fields
    )
