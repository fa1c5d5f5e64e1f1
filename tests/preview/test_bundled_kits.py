"""The page, with the kits that come with it."""

import json
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import pytest
from playwright.sync_api import expect

from tests.support import ROOT, Pdf

pytestmark = pytest.mark.slow


def fetched(address, body=None, origin=None):
    headers = {"Content-Type": "application/json"} | ({"Origin": origin} if origin else {})
    with urlopen(Request(address, body and json.dumps(body).encode(), headers)) as response:
        return response.read()


@pytest.mark.parametrize(
    ("kit", "more_than"),
    [("sheep-game", 50), ("sheeple", 50), ("word-games", 50), (ROOT / "examples/highfold", 45)],
)
def test_every_face_draws(serve, kit, more_than):
    address, state = serve(kit) + "api/kits/0", {"busy": True, "version": 0, "gallery": ""}
    while state["busy"]:
        seen = f"after={state['version']}&gallery={state['gallery']}"
        state = json.loads(fetched(f"{address}/gallery?{seen}"))
    state = json.loads(fetched(f"{address}/gallery?after=0"))
    looks = {look for part in state["parts"] for each in part["pieces"] for look in each["faces"]}
    assert (state["errors"], len(looks) > more_than) == (0, True)
    for look in looks:
        assert fetched(f"{address}/faces/small/{look}.png").startswith(b"\x89PNG")


@pytest.mark.parametrize(
    ("file", "has_origin", "status"),
    [("cards.yaml", False, 403), ("notes.py", True, 409), ("../outside.yaml", True, 409)],
)
def test_only_the_page_writes_and_only_to_the_kits_data(serve, shop, file, has_origin, status):
    address = serve(shop.deck().kit)
    shop.write("notes.py", "kept = 1")
    shop.write("../outside.yaml", "- text: kept")
    before, body = (shop.kit / file).read_bytes(), {"file": file, "edit": {"text": "changed"}}
    with pytest.raises(HTTPError) as refused:
        fetched(f"{address}api/kits/0/edit/save", body, has_origin and address.rstrip("/"))
    with refused.value as answer:
        assert answer.code == status
        assert b"conflict" not in answer.read()
    assert (shop.kit / file).read_bytes() == before


def test_a_teacher_is_told_in_their_own_words_and_each_tab_keeps_its_kit(page, serve, tmp_path):
    address, photo = serve(), {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8"}
    page.goto(address)
    page.get_by_label("SHEEPLE").check()
    page.locator("#names-file").set_input_files(photo)
    expect(page.locator("#class-step .problem")).to_be_visible()
    page.locator("#names").fill("Al Ash\nAl Ash\nCy\nDi\nEd\nFlo")
    expect(page.locator("#names-read .twin")).to_have_text(["Al Ash", "Al Ash"])
    expect(page.locator("#class-step .problem.error")).to_have_count(0)
    page.get_by_role("button", name="Make my kit").click()
    link = page.get_by_role("link", name="Download it all as one PDF")
    expect(link).to_be_visible()

    other = page.context.browser.new_page()
    other.goto(address)
    other.get_by_label("The Sheep Game").check()
    other.get_by_label("Class size").fill("45")
    other.locator("#settings select", has_text="England").select_option("england")
    other.get_by_role("button", name="Make my kit").click()
    problem = other.locator("#settings .problem")
    expect(problem).to_contain_text("Choose a larger map")
    expect(problem).not_to_contain_text(".yaml")
    other.close()

    with page.expect_download() as started:
        link.click()
    started.value.save_as(tmp_path / "kit.pdf")
    assert "sheeple" in started.value.suggested_filename.lower()
    assert "Al Ash" in Pdf(tmp_path / "kit.pdf").text()
