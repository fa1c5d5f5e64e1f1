"""A designer's own kits, published."""

import gzip
import io
import tarfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from generator.build.result import unwatched
from generator.kit.opening import open_kit
from generator.options import Options
from generator.problems import Problems
from generator.site.kit_files import published_files
from tests.support import Pdf, Run, Workshop, download

SAYS_POLICY = """() => new Promise((done) => {
  addEventListener("securitypolicyviolation", (event) => done(event.effectiveDirective));
  fetch(location.href.replace("127.0.0.1", "localhost")).then(() => done("allowed"), () => {});
})"""


def small_kit(folder, name):
    shop = Workshop(folder)
    shop.kit = folder / name
    shop.deck(["Ash"]).edit("kit.yaml", "title: Test", f"title: <i>{name}")
    return shop


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    trees, photos = small_kit(folder, "trees"), small_kit(folder, "photos")
    trees.write("period 3.csv", "Name\nAda Byron")
    trees.write("roster.yaml", "- Ada Byron")
    trees.write("printed/manifest.json", '{"cards": [[1, "Ada Byron"]]}')
    trees.write("notice to parents.txt", "Ada Byron")
    photos.write("templates/card.yaml", "size: poker\nlayers: [{art: a.jpg}]")
    Image.new("RGB", (750, 1050), "red").save(photos.kit / "a.jpg")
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
def test_a_kit_with_photos_is_offered_ready_made_alone(published, page, tmp_path):
    (warning,) = published[1].warnings
    assert "photos as ready-made PDFs alone" in warning["message"]
    assert warning["file"].endswith("a.jpg")
    expect(page.get_by_role("radio")).to_have_count(1)
    expect(page.locator("#ready h3")).to_have_text(["<i>trees", "<i>photos"])
    assert "Ash" in made_cards(page, tmp_path)


@pytest.mark.site
def test_a_file_that_the_kit_does_not_read_stays_at_home(published, site):
    assert any(p["file"].endswith("period 3.csv") for p in published[1].problems)
    packed = next(site.glob("lasting/*-woolpress.*")).read_bytes()
    with tarfile.open(fileobj=io.BytesIO(gzip.decompress(packed))) as archive:
        kits = {name for name in archive.getnames() if name.startswith("content/")}
    listed = {f"content/{each['kit']}/{each['path']}" for each in published[1].json["published"]}
    own = {f"content/trees/{name}" for name in ("kit.yaml", "cards.yaml", "templates/card.yaml")}
    assert kits == listed == own
    assert not any(b"Ada Byron" in path.read_bytes() for path in site.rglob("*") if path.is_file())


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
    expect(page.locator("#ready h3")).to_have_text(["<i>trees"])
    host.is_down = True
    page.reload()
    assert "Elm" in made_cards(page, tmp_path)


def test_it_is_said_plainly_when_npm_is_missing(shop, monkeypatch):
    monkeypatch.setenv("PATH", str(shop.folder))
    error = Run("site", shop.deck().kit, "--out", shop.out, "--json").error
    assert ("npm is not installed" in error["message"], "Node.js" in error["hint"]) == (True, True)
    assert not shop.out.exists()
