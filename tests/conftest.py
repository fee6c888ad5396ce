import gc
import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from rules_py.ccg.cards import pool as ccg_pool
from rules_py.minis.cards import pool
from rules_py.pool import VARIABLE
from tests.support.browser import ROOT, build

# A job in the background ignores Ctrl+C, and so would the commands that the tests send one to.
signal.signal(signal.SIGINT, signal.default_int_handler)
# Parsed pages and cached games stay in memory, and the collector would go through them again and again.
gc.set_threshold(100_000)
pytest.register_assert_rewrite("tests.released.records")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    """The whole site, built strictly; or the folder that `HOLOCRON_SITE` names, which is built already."""
    ready = os.environ.get("HOLOCRON_SITE")
    return Path(ready).resolve() if ready else build(ROOT, tmp_path_factory.mktemp("site"))


@pytest.fixture(scope="session")
def whole_pool():
    """All the figures, for a test that needs the database."""
    if not pool.is_whole():
        pytest.skip(f"{VARIABLE} names no folder with the database of Miniatures")
    return pool.all_figures()


@pytest.fixture(scope="session")
def whole_ccg():
    """The listings of all the CCG's cards, for a test that needs the database."""
    if not ccg_pool.is_whole():
        pytest.skip(f"{VARIABLE} names no folder with the database of the CCG")
    return ccg_pool.listings()


@pytest.fixture
def core_only(monkeypatch):
    """A copy without the databases, even where they are at hand."""
    monkeypatch.delenv(VARIABLE, raising=False)
