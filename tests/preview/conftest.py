import re
import subprocess
import sys

import pytest

from tests.support import ROOT


@pytest.fixture
def serve():
    """Starts the real command on a free port, and gives its address."""
    processes = []

    def start(*kit):
        command = [sys.executable, "-m", "generator", "preview", *kit, "--port", "0", "--no-open"]
        processes.append(subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True))
        return re.search(r"http://\S+", processes[-1].stdout.readline())[0]

    yield start
    for process in processes:
        process.terminate()
        process.communicate()


@pytest.fixture
def page(browser):
    """Fails the test if a script fails, or anything is asked of another host."""
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda error: faults.append(error))
    page.on(
        "request",
        lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url),
    )
    yield page
    page.close()
    assert faults == []
