from base64 import b64encode

import pytest

import woolpress
from generator.preview.design_screen.new_deck import NewDeck, Upload, add_file, new_deck
from generator.problems import Refusal


@pytest.fixture
def make(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def made(table, pictures=()):
        sheet = Upload(name="cards.csv", data=b64encode(table.encode()))
        return new_deck(NewDeck(title="Mine", sheet=sheet, pictures=list(pictures)))

    return made


def test_pictures_of_one_name_are_told_apart_by_their_folders(make):
    table = "Name,Image\nRed,other/a.png\nGold,sub/a.png\nBlue,a.png\n"
    _, pictures = make(table, ["sub/a.png", "other/A.png"])
    assert pictures == (
        "Image",
        {"other/A.png": "other/a.png", "sub/a.png": "sub/a.png"},
        ["a.png"],
    )


def test_a_card_with_no_picture_is_named_and_prints(make):
    folder, pictures = make("Name,Text\nFire/Ice,Both.\nOwl,Hoots.\n", ["Fire Ice.JPG"])
    assert pictures == ("Name", {"Fire Ice.JPG": "Fire/Ice.jpg"}, ["Owl"])
    assert woolpress.build(folder).files["cards.pdf"]


def test_the_corner_takes_a_short_value(make):
    folder, _ = make("Name,Type,Mana Cost\nFox,blueprint,2\nOwl,machine,10\nElk,blueprint,3\n")
    layout = (folder / "templates" / "card.yaml").read_text()
    (corner,) = [line for line in layout.splitlines() if "align: right" in line]
    assert "Mana Cost" in corner


def test_a_file_that_is_no_picture_is_not_taken(tmp_path):
    with pytest.raises(Refusal, match="damaged"):
        add_file(tmp_path, Upload(name="bad.png", data=b64encode(b"words")))
    assert not list(tmp_path.rglob("*.png"))
