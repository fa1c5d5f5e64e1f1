import json
import socket
from http.client import HTTPConnection
from urllib.parse import urlsplit

import pytest

from generator import limits
from generator.preview.print_screen.held_kits import MOST_KITS
from tests.support import Run

JSON = {"Content-Type": "application/json"}


@pytest.fixture
def ask(serve, shop):
    address = urlsplit(serve(shop.deck().kit))

    def request(path, body=None, headers=()):
        connection = HTTPConnection(address.hostname, address.port)
        connection.request("GET" if body is None else "POST", path, body, dict(headers))
        response = connection.getresponse()
        return response.status, response.read()

    return request


def test_only_its_own_page_is_answered(ask):
    assert ask("/")[0] == ask("/api/kits/0/print", "{}", JSON)[0] == 200
    assert ask("/", headers={"Host": "elsewhere.example"})[0] == 403
    assert ask("/api/kits/0/print", "{}", JSON | {"Origin": "http://elsewhere.example"})[0] == 403
    assert ask("/api/kits/0/cover.png", headers={"Sec-Fetch-Site": "cross-site"})[0] == 403
    assert ask("/api/kits/0/print", "{}", {"Content-Type": "text/plain"})[0] == 415


def test_the_cover_follows_an_edit(ask, shop):
    before = ask("/api/kits/0/cover.png")
    shop.edit("cards.yaml", "Hello", "Goodbye")
    after = ask("/api/kits/0/cover.png")
    assert (before[0], after[0], before == after) == (200, 200, False)


def test_only_the_latest_few_kits_are_served(ask):
    tokens = [
        json.loads(ask("/api/kits/0/print", "{}", JSON)[1])["token"] for _ in range(MOST_KITS + 1)
    ]
    ask("/api/kits/0/print", '{"students": "x"}', JSON)
    old, new = tokens[:2]
    assert ask(f"/api/printed/{new}/files/cards.pdf")[1].startswith(b"%PDF")
    paths = [
        f"/api/printed/{old}/files/cards.pdf",
        f"/api/printed/{new}/files/../../kit/kit.yaml",
        f"/api/printed/{new}/pages/small/2/cards.pdf",
        "/static/..%2Fserver.py",
        "/api/kits/1/gallery",
        "/api/kits/0/faces/small/nothing.png",
    ]
    assert {ask(path)[0] for path in paths} == {404}


def test_uploads_are_limited_and_checked(ask):
    assert ask("/api/kits/0/print", " " * (limits.UPLOAD_BYTES + 1), JSON)[0] == 413
    assert ask("/api/kits/0/print", '{"names": []}', JSON)[0] == 400
    assert "is not a choice" in str(ask("/api/kits/0/print", '{"ink": "red"}', JSON))


def test_a_busy_port_is_a_clear_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = Run("preview", "--port", taken.getsockname()[1], "--no-open")
    assert (run.code, "--port" in run.stderr) == (1, True)
