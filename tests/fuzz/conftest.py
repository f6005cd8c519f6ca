import logging

import pytest

from tests.fuzz.effort import EFFORT, Faults
from tests.fuzz.filled import Filled
from tests.fuzz.sealing import sealed
from tests.support.world import DATABASES


def pytest_collection_modifyitems(items):
    for item in items if EFFORT > 1 else ():
        item.add_marker(pytest.mark.timeout(0))


@pytest.fixture
def faults(request):
    faults = Faults()
    logging.getLogger("aliquot").addHandler(faults)
    yield faults
    logging.getLogger("aliquot").removeHandler(faults)
    print(f"\n{request.node.name}: {faults.summary()}")


@pytest.fixture(scope="session")
def installations(tmp_path_factory):
    made = {}

    def on(database):
        if database not in made:
            made[database] = Filled(tmp_path_factory.mktemp(database), database)
        made[database].put_back()
        return made[database]

    yield on
    for filled in made.values():
        filled.close()


@pytest.fixture(params=DATABASES)
def filled(request, installations):
    filled = installations(request.param)
    with sealed(filled.folder):
        yield filled
