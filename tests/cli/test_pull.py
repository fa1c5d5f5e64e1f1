"""`pull`, against a stand-in for Google on this computer."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from generator.cli import google_sheets
from tests.support import Run, where

LINK = "https://docs.google.com/spreadsheets/d/abc_1/edit?usp=sharing#gid=7"
OLD, NEW = b"text,cost\nImp,1\nElf,2\n", b"text,cost\r\nImp,3\r\nElf,2\r\nBat,1"


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        status, headers, body = self.server.replies.pop(0)
        self.send_response(status)
        for name, value in (
            {"Content-Type": "text/csv", "Content-Length": len(body)} | headers
        ).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def google(monkeypatch, shop):
    shop.deck(more=f'pull: "{LINK}"').edit("kit.yaml", "cards.yaml", "cards.csv")
    shop.write("cards.csv", OLD)
    with HTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.asked, server.replies = [], []
        monkeypatch.setattr(google_sheets, "SERVER", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def test_the_file_is_refreshed_and_the_changes_are_shown(shop, google):
    google.replies += [(307, {"Location": "/file"}, b""), (200, {}, NEW), (200, {}, NEW)]
    run = Run("pull", shop.kit)
    assert google.asked == ["/spreadsheets/d/abc_1/export?gid=7&format=csv", "/file"]
    assert run.code == 0 and 'cost: "1" -> "3"' in run.stdout and "Bat: added" in run.stdout
    assert Run("pull", shop.kit, "--json").json["changes"] == []
    assert [(shop.kit / n).read_bytes() for n in ("cards.csv", ".cards.csv.before-pull")] == [
        NEW,
        OLD,
    ]


def test_the_first_pull_makes_the_file_and_a_build_fetches_nothing(shop, google):
    (shop.kit / "cards.csv").unlink()
    assert (shop.build().code, google.asked) == (1, [])
    shop.edit("kit.yaml", "abc_1/edit", "e/abc_1/pubhtml")
    google.replies.append((200, {}, NEW))
    assert Run("pull", shop.kit).code == 0 and "Bat" in shop.build().pdf().text()
    assert google.asked == ["/spreadsheets/d/e/abc_1/pub?gid=7&single=true&output=csv"]


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((200, {"Content-Type": "text/html"}, b"Sign in"), "sign-in"),
        ((200, {}, b" <!DOCTYPE html><p>a,b"), "sign-in"),
        ((401, {}, b""), "sign-in"),
        ((500, {}, NEW), "500"),
        ((200, {}, b""), "empty"),
        ((200, {}, b"text,cost\n,\n"), "empty"),
        ((200, {}, b'text,cost\n"Imp,1\n'), "cannot be read"),
        ((200, {"Content-Length": 999}, NEW), "cut short"),
    ],
)
def test_a_bad_reply_never_replaces_the_file(shop, google, reply, reason):
    google.replies.append(reply)
    error = Run("pull", shop.kit, "--json").error
    assert reason in error["message"] and where(error)[0] == "kit.yaml"
    assert (shop.kit / "cards.csv").read_bytes() == OLD


def test_only_google_sheets_is_asked(shop, google):
    elsewhere = f"http://localhost:{google.server_port}/file"
    google.replies.append((302, {"Location": elsewhere}, b""))
    assert "not Google Sheets" in Run("pull", shop.kit, "--json").error["message"]
    shop.edit("kit.yaml", LINK, elsewhere)
    assert "not a link" in Run("pull", shop.kit, "--json").error["message"]
    assert len(google.asked) == 1


def pull(shop, google, sheet):
    google.replies.append((200, {}, sheet.encode()))
    return Run("pull", shop.kit, "--json")


def rows(shop):
    return (shop.kit / "cards.csv").read_text().split()


def test_what_was_changed_here_outlives_any_number_of_pulls(shop, google):
    assert pull(shop, google, "text,cost\nImp,1\nElf,2\nOrc,7\n").code == 0
    shop.write("cards.csv", "text,cost\nImp,1\nYak,4\nElf,5\n")
    for sheet in ("cost,text\n3,Imp\n2,Elf\n7,Orc\n1,Bat", "text,cost\nImp,3\nElf,2\nOrc,7\nBat,6"):
        assert pull(shop, google, sheet).code == 0
    assert rows(shop) == ["text,cost", "Imp,3", "Yak,4", "Elf,5", "Bat,6"]


def test_renumbered_rows_and_like_new_cards_stay_apart(shop, google):
    shop.write("cards.csv", "id,text,cost\n1,Imp,1\n2,Bat,2\n3,Elf,2\n")
    assert pull(shop, google, (shop.kit / "cards.csv").read_text()).code == 0
    shop.write("cards.csv", "id,text,cost\n1,Imp,1\n2,Bat,9\n3,Elf,2\n,Owl,7\n")
    assert pull(shop, google, "id,text,cost\n1,Bat,2\n2,Elf,2\n,Cat,7").code == 0
    assert sorted(rows(shop)[1:]) == [",Cat,7", ",Owl,7", "1,Bat,9", "2,Elf,2"]


def test_a_card_added_before_the_first_pull_is_kept(shop, google):
    shop.write("cards.csv", OLD + b"Yak,4\n")
    for _ in range(2):
        assert pull(shop, google, "text,cost\nImp,3\nElf,2").code == 0
    assert rows(shop) == ["text,cost", "Imp,3", "Elf,2", "Yak,4"]


@pytest.mark.parametrize(
    ("sheet", "reason"),
    [
        ("text,cost\nImp,8\nElf,2", 'Imp: cost is "9" here and "8" there'),
        ("text,cost\nElf,2", 'Imp is "changed" here and "deleted" there'),
        ("Loading...", "loading"),
        ("text,cost\nImp,1\nElf,#REF!", '#REF! for "Elf"'),
        ("text,cost\nImp,Loading...\nElf,2", "loading"),
        ("text,price\nImp,1\nElf,2", 'column "cost"'),
        ("text,cost\nRain,4\nSnow,5", "none of this file's cards"),
    ],
)
def test_a_clash_or_the_wrong_sheet_stops_the_pull(shop, google, sheet, reason):
    assert pull(shop, google, OLD.decode()).code == 0
    shop.edit("cards.csv", "Imp,1", "Imp,9")
    assert reason in pull(shop, google, sheet).error["message"]
    assert rows(shop) == ["text,cost", "Imp,9", "Elf,2"]


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (
            "/spreadsheets/d/x/edit?resourcekey=0-a_b#gid=3",
            "/spreadsheets/d/x/export?gid=3&resourcekey=0-a_b&format=csv",
        ),
        (
            "/a/school.example/spreadsheets/d/x/edit?sheet=My%20cards",
            "/a/school.example/spreadsheets/d/x/export?sheet=My+cards&format=csv",
        ),
        (
            "/spreadsheets/d/x/gviz/tq?tqx=out:csv&sheet=Cards",
            "/spreadsheets/d/x/gviz/tq?sheet=Cards&tqx=out%3Acsv",
        ),
    ],
)
def test_a_link_keeps_its_key_its_tab_and_its_domain(shop, google, link, asked):
    shop.edit("kit.yaml", LINK, f"https://docs.google.com{link}")
    assert (pull(shop, google, NEW.decode()).code, google.asked) == (0, [asked])
