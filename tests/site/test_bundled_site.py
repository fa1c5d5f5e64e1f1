"""The site of the bundled kits, in Chromium, from a plain file server."""

import json
import zipfile

import openpyxl
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw, ImageStat
from playwright.sync_api import expect

from tests.support import Pdf, Run, download

pytestmark = pytest.mark.site

SCRIPTS = ["Thảo Nguyễn", "Σοφία", "Дарья", "ليلى حسن", "נועה", "अर्जुन", "王芳", "さくら", "김민준"]
SCRIPTS += ["สมชาย", "অনন্যা", "கவிதா", "ሰላም", "<b>Bo</b>🐑"]


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    run = Run("site", "--out", folder, "--json")
    assert (run.code, run.problems) == (0, [])
    return folder


def make(page, heading):
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#plan h2:not(.empty *), #plan .error").first).to_be_visible()
    assert heading in page.locator("#plan").inner_text()


def assert_same_as_the_command(page, folder, kit, *options):
    """The same files, words and pixels. Two Pythons may round a position 0.01 pt apart."""
    with zipfile.ZipFile(download(page, "Download the files, zipped", folder)) as archive:
        archive.extractall(folder / "site")
    run = Run("build", kit, "--paper=A4", "--one-file", "--out", folder, *options)
    assert run.code == 0, run.stderr
    names, own = (
        {p.relative_to(f) for p in f.rglob("*.pdf")} for f in (folder / kit, folder / "site")
    )
    assert names == own
    # Start here names downloads on a page, and files after a command.
    for name in (name for name in names if name.name != "start-here.pdf"):
        ours, theirs = Pdf(folder / "site" / name), Pdf(folder / kit / name)
        assert ours.text() == theirs.text(), name
        for n in range(len(theirs) if "everything" not in name.name else 1):
            difference = ImageChops.difference(ours.picture(n, 0.4), theirs.picture(n, 0.4))
            assert max(ImageStat.Stat(difference).mean) < 0.05, (name, n)
    return names


def test_a_first_visit_makes_the_sheep_game_for_two_classes(page, host, site, tmp_path):
    book = openpyxl.Workbook()
    rows = [(f"Child {n}", 1 + n % 2) for n in range(14)]
    for row in [("My classes",), (), ("Name", "Period"), *rows]:
        book.active.append(row)
    book.save(roster := tmp_path / "classes.xlsx")
    expect(page.locator("#loading")).to_contain_text("Getting ready")
    page.get_by_label("The Sheep Game").check()
    page.locator("#names-file").set_input_files(roster)
    page.get_by_label("Ink").first.select_option("bw")
    make(page, "The Sheep Game")
    picture = page.locator("#plan .picture img").first
    picture.scroll_into_view_if_needed()
    expect(picture).not_to_have_js_property("naturalWidth", 0)

    assert host.fonts() == set()
    fetched = {site / path.partition("/games/")[2] for path in host.asked}
    assert 10e6 < sum(path.stat().st_size for path in fetched if path.is_file()) <= 20e6
    names = assert_same_as_the_command(page, tmp_path, "sheep-game", "--roster", roster, "--ink=bw")
    assert len([name for name in names if name.name == "role-sheets.pdf"]) == 2
    assert "Child 13" in Pdf(download(page, "Download it all as one PDF", tmp_path)).text()


def test_names_in_every_script_print_and_then_print_offline(page, host, tmp_path):
    (roster := tmp_path / "names.txt").write_text("\n".join(SCRIPTS), encoding="utf-8")
    page.get_by_label("SHEEPLE").first.check()
    page.get_by_label("Or paste the names").fill("\n".join(SCRIPTS))
    make(page, "SHEEPLE for 14")
    assert "NotoSansThai-Bold.ttf" in host.fonts()

    host.is_down = True
    page.reload()
    make(page, "SHEEPLE for 14")
    assert_same_as_the_command(page, tmp_path, "sheeple", "--roster", roster)


def test_a_game_never_made_before_is_made_offline_with_two_downloads_at_once(page, host):
    page.get_by_label("The Sheep Game").check()
    page.get_by_label("Or paste the names").fill("\n".join(f"Child {n}" for n in "ABCDEFGH"))
    expect(page.locator("#names-read")).to_contain_text("8 names")
    host.is_down, saved = True, set()
    page.reload()
    make(page, "The Sheep Game")
    page.on("download", lambda file: saved.add(file.suggested_filename))
    with page.expect_download(lambda _: len(saved) == 2):
        page.get_by_role("link", name="Start here").first.click()
        expect(page.locator("#progress")).to_contain_text("so far")
        page.get_by_role("link", name="Download it all as one PDF").click()
    assert sorted("start-here" in name for name in saved) == [False, True]


def test_someone_joins_and_only_their_pages_are_reprinted(page, tmp_path):
    page.get_by_label("SHEEPLE").first.check()
    page.get_by_label("Or paste the names").fill("\n".join(f"Child {n}" for n in "ABCDEFGH"))
    page.get_by_label("Someone joins or leaves").check()
    page.get_by_label("Who joins?").fill("Nova Late")
    make(page, "Nova Late joins.")
    assert "Nova Late" in Pdf(download(page, "Download the pages to reprint", tmp_path)).text()


def test_word_games_are_cancelled_and_then_made_from_a_csv(page, tmp_path):
    terms = "".join(f"café {n};Meaning number {n}\r\n" for n in range(30))
    (words := tmp_path / "words.csv").write_bytes(f"Term;Definition\r\n{terms}".encode("utf-8-sig"))
    page.get_by_role("radio", name="Word games").check()
    page.locator("#words-file").set_input_files(words)
    expect(page.locator("#words-read")).to_contain_text("30 entries")
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#progress")).to_contain_text("so far")
    page.get_by_role("button", name="Cancel").click()
    expect(page.get_by_role("button", name="Make my kit")).to_be_enabled()
    expect(page.get_by_role("heading", name="Your kit will appear here")).to_be_visible()

    expect(page.locator("#progress")).to_contain_text("Cancelled")

    page.get_by_label("Ink").first.select_option("light")
    make(page, "Word games")
    options = f"--data=words={words}", "--ink=light", "--only=bingo", "--only=loop"
    assert_same_as_the_command(page, tmp_path, "word-games", *options)


def test_after_a_cancel_scrolling_starts_no_build(page):
    page.get_by_label("SHEEPLE").first.check()
    make(page, "SHEEPLE")
    page.get_by_label("Ink").first.select_option("bw")
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#progress")).to_contain_text("so far")
    page.get_by_role("button", name="Cancel").click()
    page.locator("#plan details").last.click()
    page.locator("#plan .picture").last.scroll_into_view_if_needed()
    expect(page.locator("#loading")).to_be_empty()
    page.get_by_label("Or paste the names").fill("\n".join(f"Child {n}" for n in "ABCDEF"))
    expect(page.locator("#names-read")).to_contain_text("6 names")
    expect(page.locator("#progress")).to_contain_text("Cancelled")
    expect(page.get_by_role("button", name="Make my kit")).to_be_enabled()


def test_a_visitors_pictures_and_sums_are_printed(page, tmp_path):
    page.get_by_role("radio", name="Word games").check()
    expect(page.locator("#sample-bingo")).to_contain_text("8 sheets, 30 to cut")
    page.locator("#words").fill("\n".join(f"1/{n} + 1/{n}\t2/{n}" for n in range(3, 12)))
    Image.new("RGB", (1400, 900), "#00f").save(picture := tmp_path / "2-3.png")
    page.locator("#pictures").set_input_files(picture)
    expect(page.locator("#sample-crossword")).to_contain_text("Not for this list")
    make(page, "Word games")
    cards = Pdf(download(page, "Loop", tmp_path))
    colors = cards.picture().getcolors(1 << 24)
    assert sum(count for count, (red, _, blue) in colors if red < 9 and blue > 245) > 200
    assert "/" not in cards.text()


def test_a_visitors_line_drawing_stays_solid_in_black_and_a_dark_patch_does_not(page, tmp_path):
    page.get_by_role("radio", name="Word games").check()
    page.get_by_label("Ink").first.select_option("bw")
    page.locator("#words").fill("ring\tround\nslab\tflat\nowl\tbird")
    for name, line in [("ring", 12), ("slab", 200)]:
        picture = Image.new("L", (400, 400 + line), "white")
        ImageDraw.Draw(picture).rectangle((0, 0, 399, 399), outline="black", width=line)
        picture.save(tmp_path / f"{name}.png")
    page.locator("#pictures").set_input_files([tmp_path / "ring.png", tmp_path / "slab.png"])
    make(page, "Word games")
    sheet = pypdfium2.PdfDocument(download(page, "Loop", tmp_path))[0]
    drawn = [
        each.get_bitmap().to_pil() for each in sheet.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])
    ]
    greys = {each.height: ImageStat.Stat(each.crop((0, 0, 400, 10))).mean[0] for each in drawn}
    assert greys == {412: 0, 600: pytest.approx(128, abs=8)}


def test_ready_made_pdfs_download_with_scripts_off(browser, host, tmp_path):
    page = browser.new_page(java_script_enabled=False)
    page.goto(host.address)
    for label, width in [("Letter, colour", 612), ("A4, black", 595)]:
        links = page.get_by_role("link", name=label, exact=True)
        expect(links).to_have_count(3)
        with page.expect_download() as started:
            links.first.click()
        started.value.save_as(tmp_path / "ready.pdf")
        pdf = Pdf(tmp_path / "ready.pdf")
        is_grey = all(
            red == green == blue for _, (red, green, blue) in pdf.picture().getcolors(10**6)
        )
        assert (round(pdf.size()[0]), is_grey) == (width, "black" in label)
    page.close()


def test_the_licences_go_with_the_site(site):
    names = {path.name for path in (site / "licences").iterdir()}
    assert {"pyodide.txt", "python.txt", "reportlab", "pypdfium2", "fonts", "woolpress"} <= names
    assert len(json.loads((site / "site.json").read_bytes())["kits"]) == 3
