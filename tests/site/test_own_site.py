"""A designer's own kits, published."""

import gzip
import io
import lzma
import tarfile
from functools import partial

import openpyxl
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from generator.build.result import unwatched
from generator.kit.opening import open_kit
from generator.options import Options
from generator.problems import Problems
from generator.site.kit_files import published_files
from tests.site.conftest import failed, filtered, stalled
from tests.support import SQUARE, Pdf, Run, Workshop, download, unlike

SAYS_POLICY = """() => new Promise((done) => {
  addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
  fetch(location.href.replace("127.0.0.1", "localhost")).then(() => done("allowed"), () => {});
})"""

PHOTO_CARD = """
    size: poker
    layers:
      - {art: a.jpg, box: [10, 10, 150, 100]}
      - {art: b.svg, box: [10, 120, 70, 70]}
      - {art: b.svg, box: [90, 120, 70, 70], recolor: green}
      - {text: "{{ kit.language }}", box: [10, 200, 70, 20]}
"""
GRADIENT = """<linearGradient id="a"><stop stop-color="blue"/><stop offset="1" stop-color="gold"/>
</linearGradient><circle cx="5" cy="5" r="5" fill="url(#a)"/>"""
LANGUAGES = """language: "{{ settings.tongue }}"
settings: {tongue: {choices: [en, de], default: en}}
"""


def small_kit(folder, name):
    shop = Workshop(folder)
    shop.kit = folder / name
    shop.deck(["Ash"], more="expect: {fields: {text: text}}").edit(
        "kit.yaml", "title: Test", f"title: <i>{name}"
    )
    return shop


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    trees, photos = small_kit(folder, "trees"), small_kit(folder, "photos")
    trees.write("cards.yaml", "- text: Ash\n- text: ป่า")
    trees.write("period 3.csv", "Name\nAda Byron")
    trees.write("roster.yaml", "- Ada Byron")
    trees.write("printed/manifest.json", '{"cards": [[1, "Ada Byron"]]}')
    trees.write("notice to parents.txt", "Ada Byron")
    photos.write("templates/card.yaml", PHOTO_CARD)
    photos.write("b.svg", SQUARE.format(GRADIENT))
    photos.edit("kit.yaml", "parts:", f"{LANGUAGES}parts:")
    (place := Image.Exif())[ExifTags.Base.ImageDescription] = "Ada Byron's garden"
    Image.new("RGB", (3000, 2000), "red").save(photos.kit / "a.jpg", exif=place)
    run = Run("site", trees.kit, photos.kit, "--out", folder / "site", "--json")
    assert run.code == 0, run.stderr
    return trees, run


@pytest.fixture
def site(published):
    return published[0].folder / "site"


def made_cards(page, folder):
    page.get_by_role("button", name="Make my kit").click()
    return Pdf(download(page, "Cards", folder)).text()


@pytest.mark.site
@pytest.mark.parametrize("ink", ["color", "bw"])
def test_a_kit_with_photos_and_styled_svg_is_made_there(published, page, host, ink, tmp_path):
    assert published[1].warnings == []
    page.get_by_role("radio", name="photos").check()
    page.get_by_label("Ink").first.select_option(ink)
    assert not any(f"-{ink}" in path for path in host.asked)
    made_cards(page, tmp_path)
    kit = published[0].folder / "photos"
    own = Run("build", kit, "--paper=a4", f"--ink={ink}", "--out", tmp_path, "--json").pdf()
    made = Pdf(tmp_path / "download")
    assert made.text() == own.text()
    assert unlike(made.picture(scale=2), own.picture(scale=2), blur=8) < 0.0005
    assert made.path.stat().st_size < 200_000


@pytest.mark.site
def test_ready_made_pdfs_stand_by_their_game_in_each_language(unopened, host, tmp_path):
    page = unopened
    page.set_viewport_size({"width": 380, "height": 700})
    page.goto(f"{host.address}#ready")
    expect(page.get_by_role("button", name="Make my kit")).to_be_attached()
    expect(page.locator("#ready-place #ready-title")).to_be_in_viewport()
    page.goto(host.address)
    expect(link := page.get_by_role("link", name="Ready-made PDFs").last).to_be_in_viewport()
    link.click()
    expect(page.locator("#ready-2 h4")).to_have_text(["English", "Deutsch (German)"])
    expect(page.locator("#ready-2 h4").first).to_be_in_viewport()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    for host.is_down in (False, True):
        with page.expect_download() as started:
            page.get_by_role("link", name="A4, colour", exact=True).last.click()
        assert started.value.suggested_filename == "photos-german-a4-colour.pdf"
        assert Pdf(started.value.path()).text().startswith("de ")


@pytest.mark.site
def test_a_page_that_loaded_past_the_worker_is_still_kept_for_offline(page):
    page.wait_for_function("() => navigator.serviceWorker.controller")
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    assert page.wait_for_function("() => Boolean(navigator.serviceWorker.controller)").json_value()


@pytest.mark.site
@pytest.mark.parametrize("file", ["libraries.tar", "pyodide.asm.js", "NotoSansThai-Regular"])
def test_a_filters_page_is_never_kept(unopened, host, file, tmp_path):
    host.mishaps[file] = filtered
    unopened.goto(host.address)
    if "Thai" in file:
        unopened.get_by_role("button", name="Make my kit").click()
    expect(
        unopened.get_by_text("Check the connection").locator("visible=true").first
    ).to_be_visible()
    assert not host.mishaps
    unopened.reload()
    assert "ป่า" in made_cards(unopened, tmp_path)


@pytest.mark.site
def test_a_failed_catalogue_is_said_and_tried_again(browser, host, tmp_path):
    page = browser.new_context(service_workers="block").new_page()
    host.mishaps["site.json"] = failed
    page.goto(host.address)
    expect(page.get_by_role("alert")).to_contain_text("could not be loaded")
    expect(page.get_by_role("link", name="A4, black", exact=True).first).to_be_visible()
    page.get_by_role("button", name="Try again").click()
    assert "Ash" in made_cards(page, tmp_path)
    page.context.close()


@pytest.mark.site
def test_a_stalled_download_is_said_and_tried_again(unopened, host):
    host.mishaps["libraries.tar"] = stalled
    (page := unopened).goto(host.address)
    page.get_by_label("Your own words").fill("Elm\nOak")
    expect(page.locator("#loading")).to_contain_text("could not be loaded")
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("#words-read")).to_contain_text("2 entries")
    expect(page.get_by_role("button", name="Try again")).to_be_hidden()


@pytest.mark.site
def test_a_stalled_font_is_said_and_the_next_try_works(page, host, tmp_path):
    host.mishaps["NotoSansThai-Regular"] = partial(stalled, after=1000)
    page.get_by_role("button", name="Make my kit").click()
    expect(page.locator("#plan")).to_contain_text("Check the connection")
    assert "ป่า" in made_cards(page, tmp_path)


@pytest.mark.site
def test_a_script_that_fails_is_said_and_tried_again(browser, host):
    page = browser.new_context(service_workers="block").new_page()
    host.mishaps["print-form.js"] = failed
    page.goto(host.address)
    page.locator("#trouble").get_by_role("button", name="Try again").click()
    expect(page.get_by_role("button", name="Make my kit")).to_be_visible()
    page.context.close()


@pytest.mark.site
def test_a_file_that_the_kit_does_not_read_stays_at_home(published, site):
    assert any(p["file"].endswith("period 3.csv") for p in published[1].problems)
    packed = next(site.glob("lasting/*-woolpress.*")).read_bytes()
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(packed))) as archive:
        kits = {name for name in archive.getnames() if name.startswith("content/")}
    listed = {f"content/{each['kit']}/{each['path']}" for each in published[1].json["published"]}
    own = {f"content/trees/{name}" for name in ("kit.yaml", "cards.yaml", "templates/card.yaml")}
    own |= {f"content/photos/{n}" for n in ("kit.yaml", "cards.yaml", "templates/card.yaml")}
    assert kits == listed == own | {"content/photos/a.jpg", "content/photos/b.svg"}
    assert b"Ada Byron" not in lzma.decompress(gzip.decompress(packed))
    assert not any(b"Ada Byron" in path.read_bytes() for path in site.rglob("*") if path.is_file())


@pytest.mark.parametrize(
    "leak", ["", "sheet", "hidden column", "hidden row", "struck-out row", "comment"]
)
def test_a_workbook_with_more_than_meets_the_eye_is_not_published(shop, leak):
    book = openpyxl.Workbook()
    for row in [("text", "note"), ("Ash", "tall"), ("Elm", "wide")]:
        book.active.append(row)
    book.create_sheet("My class").append(["Ada Byron"] * (leak == "sheet"))
    book.active.column_dimensions["B"].hidden = leak == "hidden column"
    book.active.row_dimensions[3].hidden = leak == "hidden row"
    book.active["A2"].font = openpyxl.styles.Font(strike=leak == "struck-out row")
    book.active["A2"].comment = openpyxl.comments.Comment("IEP", "") if leak == "comment" else None
    shop.deck().edit("kit.yaml", "cards.yaml", "cards.xlsx")
    book.save(shop.kit / "cards.xlsx")
    published_files(open_kit(shop.kit, Options(), problems := Problems()), unwatched)
    errors = [each.message for each in problems if each.severity == "error"]
    assert [f"the {leak}" in message for message in errors] == [True] * bool(leak)


def test_files_that_other_settings_read_are_published_too(shop):
    settings = "settings: {a: {choices: [x, y], default: x}, b: {type: boolean, default: no}}"
    shop.document("{% include settings.a ~ ('2' if settings.b else '1') ~ '.md' %}", settings)
    shop.write("x1.md", "{% if large_print %}{% include 'large.md' %}{% endif %} Words")
    for name in ("x2.md", "y1.md", "y2.md", "large.md", "class.md"):
        shop.write(name, "Words")
    kit = open_kit(shop.kit, Options(), Problems())
    read = ["book.md", "kit.yaml", "large.md", "x1.md", "x2.md", "y1.md", "y2.md"]
    assert list(published_files(kit, unwatched)) == read


@pytest.mark.site
def test_the_page_may_ask_no_other_host(page):
    assert page.evaluate(SAYS_POLICY) == "connect-src"


@pytest.mark.site
def test_a_new_version_replaces_the_old_and_works_offline(published, site, host, page, tmp_path):
    assert "Ash" in made_cards(page, tmp_path)
    trees = published[0]
    trees.edit("cards.yaml", "Ash", "Elm")
    assert Run("site", trees.kit, "--out", site).code == 0
    assert not list(site.glob("ready/photos*"))
    page.reload()
    assert "Elm" in made_cards(page, tmp_path)
    expect(page.locator("#ready h3")).to_have_text(["<i>trees"])
    host.is_down = True
    page.reload()
    assert "Elm" in made_cards(page, tmp_path)


def test_it_is_said_plainly_when_npm_is_missing(shop, monkeypatch):
    monkeypatch.setenv("PATH", str(shop.folder))
    error = Run("site", shop.deck().kit, "--out", shop.out, "--json").error
    assert ("npm is not installed" in error["message"], "Node.js" in error["hint"]) == (True, True)
    assert not shop.out.exists()
