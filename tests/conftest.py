"""Fixtures and options that every suite can use."""

import gc

import pytest

# At the default pace, scanning every imported module takes a good part of the suite's time.
gc.set_threshold(20_000, 10, 20)


def pytest_addoption(parser):
    parser.addoption(
        "--fail-on-skip",
        action="store_true",
        help="fail a test that would be skipped, as when a tool that it needs is missing",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    return _refuse_skip(item.config, (yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector):
    return _refuse_skip(collector.config, (yield))


def _refuse_skip(config, report):
    if report.skipped and not hasattr(report, "wasxfail") and config.getoption("fail_on_skip"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped here. {report.longrepr[2]}"
    return report


@pytest.fixture
def installation(tmp_path):
    """An `aliquot up` that has yet to be started."""
    from tests.support.installation import Installation

    with Installation(tmp_path / "installation") as made:
        yield made
        if made.process:
            print(made.output)  # pytest shows it if the test failed


@pytest.fixture(params=["sqlite", "postgresql"])
def world(request, tmp_path):
    """A server in this process with a fake clock and a scripted cluster, on each database."""
    from tests.support.world import World

    with World(tmp_path / "world", request.param) as made:
        yield made


@pytest.fixture
def postgres_url():
    """Of an empty PostgreSQL database."""
    from tests.support.postgres import empty_database

    with empty_database() as url:
        yield url
