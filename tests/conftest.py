import pytest
from hypothesis import HealthCheck, settings

from tests.support import Workshop

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)
