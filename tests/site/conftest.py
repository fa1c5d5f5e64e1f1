import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Host:
    """A plain file server, with the site under a path of its own. It notes all that is asked."""

    def __init__(self, site):
        self.asked, self.is_down, self.site = [], False, site
        self.server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, self))
        self.address = f"http://127.0.0.1:{self.server.server_port}/my%20school/games/"
        threading.Thread(target=self.server.serve_forever, daemon=True).start()

    def fonts(self):
        paths = (path for path in self.asked if "/lasting/" in path and path.endswith(".ttf"))
        return {path.partition("-")[2] for path in paths}


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, host, *arguments):
        self.host = host
        super().__init__(*arguments, directory=host.site)

    def translate_path(self, path):
        inside = path.partition("/my%20school/games")[2]
        return super().translate_path(inside or "/nothing")

    def do_GET(self):
        if not self.host.is_down:
            super().do_GET()

    def log_message(self, *_):
        self.host.asked.append(f"{self.command} {self.path}")


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.server.shutdown()
    host.server.server_close()


@pytest.fixture
def page(browser, host):
    """A first visit. Fails the test if a script fails, or anything is sent or asked elsewhere."""
    context, faults = browser.new_context(locale="en-GB"), []
    own = (host.address, "blob:")
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    context.set_default_timeout(120_000)
    page = context.new_page()
    page.goto(host.address)
    yield page
    context.close()
    assert faults == []
    assert [each for each in host.asked if not each.startswith("GET ") or "?" in each] == []
