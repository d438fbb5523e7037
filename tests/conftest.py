import random
import secrets

import pytest
from hypothesis import HealthCheck, settings

pytest.register_assert_rewrite("tests.support")
settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=HealthCheck
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Every test starts in a folder of its own, so it can use short relative paths."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("SHEETGEN_PAPER", raising=False)


@pytest.fixture(autouse=True)
def same_seeds(monkeypatch):
    """`pregen` without a seed picks one, which must be the same in every run of the tests."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(0).randrange)
