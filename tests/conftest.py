import os

import pytest
from hypothesis import settings

from tests import rigs

settings.register_profile("seeded", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture
def display():
    """A connection to a fresh X server."""
    with rigs.xvfb() as name, rigs.connected(name) as connection:
        yield connection


def pytest_sessionfinish(session):
    """CI installs every host, so a skip there means that something went untested."""
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("PASSAGE_NO_SKIPS"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED
