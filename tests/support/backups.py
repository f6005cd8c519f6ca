"""`backup` and `restore` of a `World`, on its clock."""

from aliquot.local.backing_up import back_up
from aliquot.local.restoring import RestoreFlags, restore
from aliquot.model.errors import ConflictError
from tests.support.waiting import wait_until


def back_up_world(world, file, **options):
    settings = world.settings
    back_up(
        file, settings.data_dir, settings.database_url, print, clock=lambda: world.now, **options
    )
    return file


def restore_world(world, file, *, into=None, database=None, **flags):
    """With `into`, a new folder and a new SQLite take the place of all that the world had."""
    world.server.close()
    place = {"data_dir": world.settings.data_dir, "database_url": world.settings.database_url}
    if into:
        place = {"data_dir": into, "database_url": database}
    world.settings = world.settings.model_copy(update=place)
    try:
        return when_unserved(RestoreFlags(file, *place.values(), **flags), lambda: world.now)
    finally:
        world.server = world.new_server()


def when_unserved(flags, clock):
    """PostgreSQL takes a moment to notice that a server's connections have closed."""

    def attempt():
        try:
            return restore(flags, clock)
        except ConflictError as error:
            if error.code != "already_running":
                raise
            return None

    return wait_until(attempt, "the database to be free")
