import pytest
from hypothesis import HealthCheck, settings

from tests.support import Run, Workshop, program

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=40,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def own_cache(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("WOOLPRESS_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield


@pytest.fixture(autouse=True)
def no_stray_warning(request):
    yield
    expected = {code for mark in request.node.iter_markers("warns") for code in mark.args}
    stray = {warning for warnings in Run.unread.values() for warning in warnings} - expected
    Run.unread.clear()
    assert not stray, "read the run's warnings, or name their codes in @pytest.mark.warns"


@pytest.fixture
def shop(tmp_path):
    return Workshop(tmp_path)


@pytest.fixture(scope="module")
def browser():
    path = program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=90_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])
