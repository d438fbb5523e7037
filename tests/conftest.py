import gc
import os
import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

# They have a make target of their own.
collect_ignore = ["browsers"]

pytest.register_assert_rewrite("tests.support")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")
# As in the `sheetgen` program. At Python's own rate, collecting takes a sixth of the time.
gc.set_threshold(200_000)
# Every process that a test starts would compile sheetgen again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Every test starts in a folder of its own, so it can use short relative paths."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SHEETGEN_PAPER", raising=False)


@pytest.fixture(autouse=True)
def one_job_unless_asked(monkeypatch):
    """The tests share the cores already, and a new pool would read fonts and styles again."""
    monkeypatch.setattr("sheetgen.pipeline.workers.cores", lambda: 1)


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """`pregen` without a seed picks one, which must be the same in every run of the tests."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)
