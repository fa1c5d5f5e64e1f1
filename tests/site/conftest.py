import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest


class Host:
    """A plain file server, with the site under a path of its own. It notes all that is asked."""

    def __init__(self, site):
        self.asked, self.is_down, self.site = [], False, site
        # By a part of a path: what happens to the next request for it.
        self.mishaps = {}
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
        if part := next((part for part in list(self.host.mishaps) if part in self.path), None):
            self.host.mishaps.pop(part)(self)
        elif not self.host.is_down:
            super().do_GET()

    def log_message(self, *_):
        self.host.asked.append(f"{self.command} {self.path}")


def filtered(handler):
    """As a school's filter answers."""
    handler.send_response(200)
    handler.send_header("Content-Type", "text/html")
    handler.send_header("Cache-Control", "max-age=9999")
    handler.end_headers()
    handler.wfile.write(b"<h1>This site has been blocked</h1>")


def stalled(handler, after=100_000):
    with handler.send_head() as file:
        handler.wfile.write(file.read(after))
    # Until the browser gives up.
    with suppress(OSError):
        handler.rfile.read()


def failed(handler):
    handler.send_error(503)


@pytest.fixture
def host(site):
    host = Host(site)
    yield host
    host.server.shutdown()
    host.server.server_close()


@pytest.fixture
def page(unopened, host):
    unopened.goto(host.address)
    return unopened


@pytest.fixture
def unopened(browser, host):
    """Before a first visit. Fails if a script fails, or anything is sent or asked elsewhere."""
    context, faults = browser.new_context(locale="en-GB"), []
    own = (host.address, "blob:")
    context.on("weberror", lambda error: faults.append(error.error))
    context.on("request", lambda asked: asked.url.startswith(own) or faults.append(asked.url))
    context.set_default_timeout(120_000)
    yield context.new_page()
    context.close()
    assert faults == []
    assert [each for each in host.asked if not each.startswith("GET ") or "?" in each] == []
