import gc
import os

import pytest
from filelock import FileLock
from hypothesis import HealthCheck, settings

from tests.helpers import HAS_PETTINGZOO, ROOT, python

collect_ignore = [] if HAS_PETTINGZOO else ["envs"]

# Each profile sets how many cases the generated tests try. `helpers.scaled` follows it too.
_COMMON = {"deadline": None, "database": None, "suppress_health_check": [HealthCheck.too_slow]}
settings.register_profile("quick", derandomize=True, max_examples=20, **_COMMON)
settings.register_profile("full", derandomize=True, max_examples=100, **_COMMON)
settings.register_profile("long", derandomize=False, max_examples=3000, **_COMMON)
settings.load_profile("quick")  # --hypothesis-profile overrides this


def pytest_collection_modifyitems(items):
    if settings().max_examples < 100:
        for item in items:
            if item.get_closest_marker("slow"):
                item.add_marker(pytest.mark.skip(reason="run with --hypothesis-profile=full"))


def pytest_collection_finish():
    # A test may run pytest on another project, which does not have these profiles.
    os.environ.pop("PYTEST_ADDOPTS", None)
    # The imported libraries make millions of objects, which every full collection would go through.
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def manual(tmp_path_factory):
    """Build the manual, in a folder that a server will have to serve under a prefix."""
    root = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        root = root.parent  # the workers share one build
    folder, built = root / "site" / "any prefix" / "manual", root / "built"
    with FileLock(root / "building"):
        if not built.exists():
            python("-m", "sphinx", "-n", "-W", "--keep-going", "-q", ROOT / "docs", folder)
            built.touch()
    return folder
