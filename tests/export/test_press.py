import json
import re

import pikepdf
import pytest
from PIL import Image, ImageCms

from generator.export.press.inks import OUR_PROFILE
from tests.export.inks import Plates
from tests.support import Pdf

WORDS = "{text: HHHH, box: [20, 20, 140, 20], size: 12%s}"
BOX = """  box: {kind: box, deck: cards, front: front, back: front, color: navy%s}
"""


def exported(shop, target="press", *options):
    run = shop.export(target, *options)
    assert run.code == 0, run.stderr
    return run, shop.folder / "out" / "kit" / target


def cards(shop, *layers, target="press", options=()):
    shop.layers(*layers)
    return exported(shop, target, *options)[1] / "cards.pdf"


def photo(shop, name, image, **more):
    image.save(shop.write(f"templates/art/{name}", b""), **more)


def rainbow():
    ramp = Image.linear_gradient("L").resize((800, 1100))
    return Image.merge(
        "RGB", [ramp.point(lambda n: n // 4), ramp.rotate(90), ramp.point(lambda n: n // 2)]
    )


def objects(pdf):
    return [each for each in pdf.objects if isinstance(each, pikepdf.Dictionary | pikepdf.Stream)]


def operators(pdf):
    holders = [*pdf.pages, *(o for o in objects(pdf) if o.get("/Subtype") == "/Form")]
    return {str(step.operator) for each in holders for step in pikepdf.parse_content_stream(each)}


@pytest.mark.parametrize(
    ("target", "standard", "version"),
    [("press", "PDF/X-4", "1.6"), ("drivethru", "PDF/X-1a:2003", "1.4")],
)
def test_a_file_has_what_its_standard_asks_for(shop, target, standard, version):
    photo(shop, "p.png", rainbow())
    shop.layers(
        "{art: p}",
        WORDS % "",
        "{shape: rect, box: [9, 99, 50, 50], fill: 'linear-gradient(red, blue)'}",
    )
    shop.edit("kit.yaml", "parts:", "author: A & <B>\ndate: 2026-03\nparts:")
    path = exported(shop, target)[1] / "cards.pdf"
    with (
        pikepdf.open(path) as pdf,
        pdf.open_metadata(set_pikepdf_as_editor=False, update_docinfo=False) as xmp,
    ):
        (intent,), info, page = pdf.Root.OutputIntents, pdf.docinfo, pdf.pages[0]
        assert (pdf.pdf_version, info.GTS_PDFXVersion, info.Trapped) == (
            version,
            standard,
            "/False",
        )
        assert info.CreationDate == info.ModDate == "D:20260301000000+00'00'"
        assert (xmp["pdfxid:GTS_PDFXVersion"], xmp["dc:creator"]) == (standard, ["A & <B>"])
        assert xmp["dc:title"] == info.Title
        assert (intent.S, intent.OutputConditionIdentifier) == ("/GTS_PDFX", "FOGRA39")
        assert intent.DestOutputProfile.read_bytes() == OUR_PROFILE.read_bytes()
        assert list(page.TrimBox) == [9, 9, 189, 261]
        assert list(page.BleedBox) == list(page.MediaBox) == [0, 0, 198, 270]
        assert pdf.trailer.ID
        assert not page.get("/Annots")
        assert not {"rg", "RG"} & operators(pdf)
        assert {str(o.ColorSpace) for o in objects(pdf) if "/ColorSpace" in o} == {"/DeviceCMYK"}
        assert all("/FontFile2" in o for o in objects(pdf) if o.get("/Type") == "/FontDescriptor")
    assert "HHHH" in Pdf(path).text()


@pytest.mark.parametrize(
    ("color", "black"),
    [("black", 100), ("ink", 100), ("'#1d2b3a'", 100), ("'#16323f'", 100), ("'#808080'", 62)],
)
def test_black_and_grey_text_and_lines_are_in_one_ink(shop, color, black):
    line = f"{{shape: line, box: [20, 100, 100, 0], stroke: {color}, stroke-width: 1}}"
    plates = Plates(cards(shop, WORDS % f", color: {color}", line))
    for box in ((0, 0, 180, 60), (0, 90, 180, 110)):
        assert {inks[:3] for inks in plates.within(*box)} == {(0, 0, 0)}
        assert max(inks[3] for inks in plates.within(*box)) == pytest.approx(black, abs=2)


def test_colours_go_through_the_profile_and_into_the_bleed(shop):
    plates = Plates(cards(shop, "{shape: rect, fill: '#3366cc'}"))
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"), str(OUR_PROFILE), "RGB", "CMYK", 1, flags=0x2000
    )
    wanted = [
        n / 2.55 for n in transform.apply(Image.new("RGB", (1, 1), "#3366cc")).getpixel((0, 0))
    ]
    assert plates.at(90, 90) == plates.at(-8, -8) == pytest.approx(wanted, abs=1)


def test_inks_that_were_given_are_kept(shop):
    photo(shop, "p.jpg", Image.new("CMYK", (400, 400), (51, 102, 0, 204)), quality=100)
    path = cards(
        shop, "{shape: rect, fill: 'cmyk(60, 40, 40, 100)'}", "{art: p, box: [0, 0, 90, 90]}"
    )
    assert (Plates(path).at(150, 150), Plates(path).at(40, 40)) == (
        (60, 40, 40, 100),
        (20, 40, 0, 80),
    )


@pytest.mark.parametrize(
    "typed", ["cmyk(0, 1, 1, 0)", "cmyk(10, 20, 30)", "cmyk(0, 0, 0, 101)", "cmyk(nan, 0, 0, 0)"]
)
def test_doubtful_inks_are_refused(shop, typed):
    shop.layers(f"{{shape: rect, fill: '{typed}'}}")
    assert "four percentages" in shop.build().error["hint"]


@pytest.mark.parametrize(
    ("target", "ground", "size", "under"),
    [
        ("press", (0, 100, 100, 0), 12, (0, 90, 90)),
        ("press", (0, 100, 100, 0), 19, (0, 0, 0)),
        ("drivethru", (0, 100, 100, 0), 12, (0, 0, 0)),
        ("drivethru", (0, 0, 100, 0), 12, (0, 0, 90)),
    ],
)
def test_small_black_text_overprints_within_the_limit(shop, target, ground, size, under):
    fill = tuple(ink * 0.9 for ink in ground)
    text = f"{{text: HHHH, box: [20, 20, 140, 40], size: {size}}}"
    path = cards(shop, f"{{shape: rect, fill: 'cmyk{fill}'}}", text, target=target)
    inks = Plates(path, page=1 + (target == "drivethru")).within(0, 0, 180, 70)
    assert {each[:3] for each in inks if each[3] == 100} == {under}


@pytest.mark.warns("ink-limit")
@pytest.mark.parametrize(("target", "limit"), [("press", 300), ("drivethru", 240)])
def test_the_ink_limit_is_held(shop, target, limit):
    photo(shop, "p.png", rainbow())
    photo(shop, "heavy.jpg", Image.new("CMYK", (300, 300), (255,) * 4))
    layers = [
        "{art: p}",
        "{art: heavy, box: [0, 0, 60, 60]}",
        "{shape: rect, box: [70, 0, 40, 40], fill: 'cmyk(100, 100, 100, 100)'}",
        "{shape: rect, box: [120, 0, 40, 250], fill: 'linear-gradient(#200, #002)', opacity: 0.7}",
        "{text: HHHH HHHH HHHH, box: [10, 70, 160, 20]}",
    ]
    plates = Plates(cards(shop, *layers, target=target), page=1 + (target == "drivethru"))
    assert limit - 3 < plates.heaviest <= limit + 0.5


def test_only_what_is_transparent_is_flattened(shop):
    layers = [
        "{shape: rect, fill: 'cmyk(0, 0, 80, 0)'}",
        "{text: Before, box: [20, 20, 100, 20]}",
        "{shape: rect, box: [20, 20, 60, 0.1], fill: none}",
        "{shape: rect, box: [20, 100, 60, 60], fill: 'cmyk(100, 0, 0, 0)', opacity: 0.5}",
        "{text: After, box: [25, 110, 50, 20]}",
    ]
    path = cards(shop, *layers, target="drivethru")
    with pikepdf.open(path) as pdf:
        keys = {key for o in objects(pdf) for key in o}
        assert not re.search(rb"/ca |/CA |/SMask|/Transparency", path.read_bytes())
        assert "/Group" not in keys
        (patch,) = [o for o in objects(pdf) if o.get("/Subtype") == "/Image"]
        assert patch.Width == patch.Height == pytest.approx(260, abs=4)
    plates = Plates(path, page=2)
    assert plates.at(50, 150) == pytest.approx((50, 0, 40, 0), abs=1)
    assert plates.within(10, 161, 100, 170) == {(0, 0, 80, 0)}
    assert (Pdf(path).text(0), Pdf(path).text(1)) == ("", "Before After")


def test_a_rulebook_is_single_pages_in_fours_with_its_back_cover_last(shop):
    shop.write(
        "templates/cover.yaml",
        "size: [300, 400]\nbackground: 'cmyk(50, 0, 0, 0)'\n"
        "layers: [{text: '{{ words }}', box: [40, 40, 99, 30]}]",
    )
    body = "{{ whole_page('cover', words='Front') }}\n\n[In](https://example.org)\n\n"
    body += "{{ whole_page('cover', words='Back') }}"
    shop.book(body, part="size: [300, 400]")
    path = exported(shop)[1] / "book.pdf"
    pdf = Pdf(path)
    assert [pdf.text(n).partition(" ")[0] for n in range(len(pdf))] == ["Front", "In", "", "Back"]
    assert pdf.size() == (318, 418)
    assert Plates(path, page=4).at(-8, 408) == (50, 0, 0, 0)
    assert b"/Annot" not in path.read_bytes()


def spots(page):
    return sorted(page.Resources.get("/ColorSpace", {}))


@pytest.mark.parametrize(
    ("form", "sizes"), [("", 1), (", form: two-piece, inside: [70, 100, 20]", 2)]
)
def test_a_box_has_its_cuts_and_folds_in_spot_colours(shop, form, sizes):
    shop.deck().edit("kit.yaml", "parts:\n", f"parts:\n{BOX % form}")
    shop.write("templates/front.yaml", "size: poker\nlayers: [{text: Name, box: [20, 20, 99, 30]}]")
    path = exported(shop)[1] / "box.pdf"
    with pikepdf.open(path) as pdf:
        assert [spots(page) for page in pdf.pages] == [["/Cut", "/Fold"]] * sizes
        assert pdf.pages[0].Resources.ExtGState.Over.OP is True
        assert b"q/Over gs" in pdf.pages[0].Contents.read_bytes()
    if form:
        in_mm = [[round((side - 18) / 72 * 25.4) for side in Pdf(path).size(n)] for n in (0, 1)]
        assert in_mm == [[112, 142], [110, 140]]
        assert "Name" in shop.build().pdf("box").text()


def test_a_box_that_is_too_small_is_refused(shop):
    shop.deck().edit("kit.yaml", "parts:\n", "parts:\n" + BOX % ", inside: [50, 100, 20]")
    shop.write("templates/front.yaml", "size: poker\nlayers: []")
    assert "do not fit" in shop.build().error["message"]


def test_a_punchboard_has_each_back_behind_its_front(shop):
    token = "size: [100, 100]\nshape: round\n"
    token += "layers: [{text: '%s{{ card.text }}', align: center, valign: middle}]"
    shop.deck(list("ABCDE"), token % "", back=token % "x")
    path = exported(shop, "press", "--punchboard", "100x100mm")[1] / "cards.pdf"
    pdf = Pdf(path)
    assert (len(pdf), pdf.text(2), pdf.text(3)) == (4, "E", "xE")
    front, back = ({w.text[-1]: w.centre for w in pdf.words(page)} for page in (0, 1))
    for name, (x, y) in front.items():
        assert back[name] == pytest.approx((pdf.size()[0] - x, y), abs=1.5)
    with pikepdf.open(path) as file:
        assert [spots(page) for page in file.pages[:2]] == [["/Cut"], []]


def test_the_sheet_lists_each_file_and_the_proof_shows_the_shift(shop):
    shop.deck(
        ["A", "B"], "size: poker\nbackground: blue\nlayers: []", back="size: poker\nlayers: []"
    )
    folder = exported(shop)[1]
    assert re.search(
        r"cards.pdf .*63.5 x 88.9 mm.* 4 2 2 Trim", Pdf(folder / "order.sheet.pdf").text()
    )
    proof = Pdf(folder / "order.proof.pdf")
    assert len(proof) == 2
    assert proof.pixel(100, 100) == pytest.approx((0, 0, 255), abs=3)
    assert proof.pixel(380, 100)[2] < 180


@pytest.mark.parametrize(
    ("layer", "code"),
    [
        ("{shape: line, box: [20, 20, 100, 0], stroke: black, stroke-width: 0.1}", "hairline"),
        ("{text: Small, box: [20, 20, 100, 20], size: 7, color: brown}", "fine-text"),
        ("{text: Edge, box: [2, 20, 100, 20]}", "safe-zone"),
        ("{art: p, box: [0, 0, 72, 72]}", "low-dpi"),
    ],
)
def test_what_a_printer_would_reject_is_reported(shop, layer, code):
    photo(shop, "p.png", Image.new("RGB", (220, 220), "red"))
    shop.layers(layer)
    assert shop.build().warnings == []
    assert [each["code"] for each in exported(shop)[0].warnings] == [code]


def test_another_profile_is_used_and_a_wrong_one_refused(shop):
    shop.deck()
    own = shop.write("own.icc", OUR_PROFILE.read_bytes())
    with pikepdf.open(exported(shop, "press", "--profile", own)[1] / "cards.pdf") as pdf:
        assert pdf.Root.OutputIntents[0].OutputConditionIdentifier == "Custom"
    screen = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    for data in (screen, b"words"):
        assert (
            shop.export("press", "--profile", shop.write("own.icc", data)).error["code"]
            == "profile"
        )


@pytest.mark.parametrize(
    ("target", "left"), [("png", ["book"]), ("drivethru", ["book"]), ("press", [])]
)
def test_an_export_says_what_it_left_out(shop, target, left):
    shop.deck().edit("kit.yaml", "parts:\n", "parts:\n  book: {kind: document, body: book.md}\n")
    shop.write("book.md", "Words.")
    notices = [p["message"] for p in exported(shop, target)[0].problems if p["code"] == "left-out"]
    assert [message.split('"')[1] for message in notices] == left


def test_tabletop_decks_have_their_own_numbers_and_wide_cards_are_marked(shop):
    shop.deck(["A", "B"]).edit(
        "kit.yaml", "parts:\n", "parts:\n  wide: {kind: deck, data: cards.yaml, front: wide}\n"
    )
    shop.write("templates/wide.yaml", "size: poker landscape\nlayers: []")
    folder = exported(shop, "tts")[1]
    tall, wide = (
        json.loads((folder / f"{n}.json").read_text())["ObjectStates"][0] for n in ("cards", "wide")
    )
    assert not set(tall["CustomDeck"]) & set(wide["CustomDeck"])
    assert {str(number // 100) for number in wide["DeckIDs"]} == set(wide["CustomDeck"])
    assert [deck["SidewaysCard"] for deck in (tall, wide, *wide["ContainedObjects"])] == [
        False,
        True,
        True,
        True,
    ]
    with Image.open(folder / "wide" / "sheet-1.png") as sheet:
        assert sheet.width < sheet.height


def test_a_walls_colour_stays_off_its_neighbours(shop):
    box = BOX % ", side: side, form: two-piece, inside: [70, 100, 20]"
    shop.deck().edit("kit.yaml", "parts:\n", "parts:\n" + box.replace("navy", "white"))
    shop.write("templates/front.yaml", "size: poker\nlayers: []")
    shop.write(
        "templates/side.yaml",
        "size: ['{{ room }}', '{{ room_height }}']\nbackground: black\nlayers: []",
    )
    plates, wall = Plates(exported(shop)[1] / "box.pdf"), 20 * 72 / 25.4
    assert plates.at(wall - 5, wall + 5) == (0, 0, 0, 100)
    assert plates.at(wall + 5, wall - 5) == plates.at(wall + 5, wall + 5) == (0, 0, 0, 0)


def test_a_lopsided_pieces_back_is_inked_where_the_die_cuts(shop):
    wedge = "size: [100, 100]\nshape: path\npath: M0 0 H100 L0 100 Z\nbackground: black\nlayers: []"
    shop.deck(card=wedge, back=wedge)
    plates = Plates(exported(shop, "press", "--punchboard", "200x200pt")[1] / "cards.pdf", page=2)
    assert (plates.at(145, 135)[3], plates.at(55, 135)[3]) == (100, 0)


def test_a_faint_shape_is_even_across_the_cut(shop):
    path = cards(
        shop, "{shape: rect, box: [0, 50, 90, 50], fill: 'cmyk(0, 0, 0, 100)', opacity: 0.5}"
    )
    assert {inks[3] for inks in Plates(path, scale=8).within(-3, 60, 3, 70)} == {50}


def test_the_sheet_keeps_the_files_of_an_earlier_export(shop):
    shop.deck().edit("kit.yaml", "parts:\n", "parts:\n  book: {kind: document, body: book.md}\n")
    shop.write("book.md", "Words.")
    exported(shop)
    text = Pdf(exported(shop, "press", "--only=book")[1] / "order.sheet.pdf").text()
    assert (text.count("book.pdf"), text.count("cards.pdf")) == (1, 1)
