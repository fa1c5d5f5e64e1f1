import os
import re
import subprocess
import sys
from urllib.parse import urlsplit

import pytest

from tests.support import ROOT


class Server:
    """Called, it starts the real command on a free port, and gives its address."""

    def __init__(self, folder):
        self.folder, self.processes = folder, []

    def __call__(self, *kit, port=0):
        command = [
            sys.executable,
            "-m",
            "generator",
            "preview",
            *kit,
            f"--port={port}",
            "--no-open",
        ]
        where = {"cwd": self.folder, "env": os.environ | {"PYTHONPATH": str(ROOT)}}
        self.processes.append(subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **where))
        self.kit, self.address = (
            kit,
            re.search(r"http://\S+", self.processes[-1].stdout.readline())[0],
        )
        return self.address

    def stop(self):
        while self.processes:
            (process := self.processes.pop()).terminate()
            process.communicate()

    def restart(self):
        self.stop()
        self(*self.kit, port=urlsplit(self.address).port)


@pytest.fixture
def serve(tmp_path):
    yield (server := Server(tmp_path))
    server.stop()


@pytest.fixture
def page(browser):
    """Fails the test if a script fails, or anything is asked of another host."""
    context, faults = browser.new_context(), []
    context.on("weberror", lambda fault: faults.append(fault.error.stack))
    page, own = context.new_page(), ("http://127.0.0.1:", "blob:http://127.0.0.1:")
    page.on(
        "request",
        lambda request: request.url.startswith(own) or faults.append(request.url),
    )
    yield page
    context.close()
    assert faults == []
