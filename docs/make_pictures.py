"""Redraws docs/pictures/ from real output: python docs/make_pictures.py [PAGE]...

A code block that follows a file's name and a colon is that file. Each page's files are laid over
a new kit and built, so a picture always shows the example that stands beside it.
"""

import io
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
import yaml
from PIL import Image, ImageChops
from playwright.sync_api import sync_playwright

DOCS = Path(__file__).resolve().parent
HIGHFOLD = DOCS.parent / "examples" / "highfold"
GAP, GROUND = 14, "#d5d1c5"
EXAMPLE = re.compile(r"`([\w/-]+\.(?:yaml|csv|md|svg))`:\n\n```\w+\n(.*?)```", re.DOTALL)


def woolpress(*arguments: object) -> None:
    command = [sys.executable, "-m", "generator", *arguments]
    run = subprocess.run(command, capture_output=True, text=True, cwd=DOCS.parent)
    if run.returncode:
        sys.exit(run.stderr)
    if "--draft" not in arguments:
        print(run.stderr, end="", file=sys.stderr)


def output(command: str, *arguments: object) -> Path:
    """The one folder that the command writes."""
    out = Path(tempfile.mkdtemp())
    woolpress(command, *arguments, "--out", out)
    return next(path for path in out.iterdir() if path.is_dir())


def build(kit: object, *options: str) -> Path:
    return output("build", kit, "--paper=letter", *options)


def export(kit: object, target: str, *options: str) -> Path:
    return output("export", kit, f"--for={target}", *options) / target


def new_kit() -> Path:
    kit = Path(tempfile.mkdtemp()) / "my-game"
    woolpress("new", kit, "--from=frames")
    return kit


def add_to(file: Path, keys: dict) -> None:
    whole = yaml.safe_load(file.read_text(encoding="utf-8"))
    for key, value in keys.items():
        whole[key] = whole.get(key, {}) | value if isinstance(value, dict) else value
    file.write_text(yaml.safe_dump(whole, sort_keys=False), encoding="utf-8")


def kit_of(name: str, *layouts: str) -> Path:
    """A new kit with that page's examples, and a part for each of the layouts."""
    kit = new_kit()
    for path, text in EXAMPLE.findall((DOCS / f"{name}.md").read_text(encoding="utf-8")):
        file = kit / path
        if file.name in ("kit.yaml", "theme.yaml"):
            add_to(file, yaml.safe_load(text))
        else:
            file.parent.mkdir(exist_ok=True)
            file.write_text(text, encoding="utf-8")
    add_to(kit / "kit.yaml", {"parts": {n: {"kind": "board", "layout": n} for n in layouts}})
    return kit


def page(path: Path, number: int = 1, top: float = 0, bottom: float = 1) -> Image.Image:
    """`top` and `bottom` choose a band of it, as shares of its height."""
    whole = pypdfium2.PdfDocument(path)[number - 1].render(scale=2.5).to_pil()
    return whole.crop((0, round(top * whole.height), whole.width, round(bottom * whole.height)))


def trimmed(picture: Image.Image) -> Image.Image:
    """With only a narrow margin of white paper."""
    box = ImageChops.invert(picture.convert("RGB")).getbbox()
    framed = Image.new("RGB", (box[2] - box[0] + 60, box[3] - box[1] + 60), "white")
    framed.paste(picture.crop(box), (30, 30))
    return framed


def faces(folder: Path, *names: str) -> list[Image.Image]:
    return [Image.open(folder / f"{name}.png") for name in names]


def arranged(*rows: list[Image.Image], width: int = 1000) -> Image.Image:
    """Each row's pictures at one height, which makes the row as wide as the whole."""
    heights = [
        round((width - GAP * (len(row) + 1)) / sum(each.width / each.height for each in row))
        for row in rows
    ]
    whole, top = Image.new("RGB", (width, sum(heights) + GAP * (len(rows) + 1)), GROUND), GAP
    for row, height in zip(rows, heights, strict=True):
        left = GAP
        for picture in row:
            size = round(picture.width * height / picture.height), height
            small = picture.convert("RGBA").resize(size, Image.Resampling.LANCZOS)
            whole.paste(small, (left, top), small)
            left += small.width + GAP
        top += height + GAP
    return whole


def save(name: str, *rows: list[Image.Image], width: int = 1000, smooth: bool = False) -> None:
    """A palette keeps the file small. `smooth` does without, where it would band a gradient."""
    whole = arranged(*rows, width=width)
    small = whole if smooth else whole.quantize(256, Image.Quantize.FASTOCTREE)
    small.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def sheeple_board(ink: str) -> Image.Image:
    return faces(export("sheeple", "png", "--only=board", "--dpi=80", "--ink", ink), "board")[0]


def readme() -> None:
    party = build("sheeple")
    sheep, words = (build(kit, "--students=28") for kit in ("sheep-game", "word-games"))
    papers = [("rulebook", 1), ("role-sheets", 1), ("map", 4), ("mats", 1), ("role-sheets", 2)]
    save(
        "games",
        [page(party / "categories.pdf"), sheeple_board("color"), page(party / "puns.pdf")],
        [page(sheep / f"{part}.pdf", number) for part, number in papers],
        [page(words / f"{part}.pdf") for part in ("bingo", "dominoes", "loop", "quiz")],
        width=1600,
    )


def printing() -> None:
    save("ink", [sheeple_board(ink) for ink in ("color", "light", "bw")], width=1400)
    duplex, fold = (
        build("sheeple", "--only=puns", "--cards=1-4", "--backs", how) / "puns.pdf"
        for how in ("duplex", "fold")
    )
    save("backs", [page(duplex, 1), page(duplex, 2), page(fold)], width=1400)
    booklet = build("sheeple", "--only=rulebook", "--booklet") / "rulebook.pdf"
    save("booklet", [page(booklet, 1), page(booklet, 2)], width=1400)
    sheet = output("calibrate", "--paper=letter", "--landscape") / "calibration.pdf"
    save("calibration", [page(sheet, 1), page(sheet, 2)], width=1600)


def tutorial() -> None:
    out = build("examples/rock-pool")
    papers = [("rules", 1), ("finds", 7), ("finds", 2), ("tides", 1)]
    save("example", [page(out / f"{part}.pdf", number) for part, number in papers], width=1600)


def layouts() -> None:
    kit = kit_of("layouts")
    add_to(
        kit / "kit.yaml",
        {"parts": {"cards": {"kind": "deck", "data": "cards.csv", "front": "card"}}},
    )
    save("layout", faces(export(kit, "png") / "cards", "001", "003", "005"), width=620)


def documents() -> None:
    save("document", [trimmed(page(build(kit_of("documents")) / "rules.pdf", bottom=0.5))])


def looks() -> None:
    strips = "gradients", "shadows", "card-text", "keywords", "elements", "recolor"
    kit = kit_of("looks", *strips, "shop-art")
    color, light, bw = (export(kit, "png", "--ink", ink) for ink in ("color", "light", "bw"))
    save("frames", faces(color / "cards", "001", "003", "005", "back"))
    for name in strips:
        save(name, faces(color, name), smooth=name in strips[:2])
    inked = (faces(light, name) + faces(bw, name) for name in strips[:2])
    save("effects-ink", *inked, width=1200, smooth=True)
    (whole,) = faces(export(kit, "gamecrafter", "--only=shop-art"), "shop-art")
    save("shop-art", [whole, at_the_scale_of(whole, *faces(color, "shop-art"))], width=520)


def at_the_scale_of(larger: Image.Image, picture: Image.Image) -> Image.Image:
    clear = Image.new("RGBA", larger.size)
    clear.paste(
        picture, ((larger.width - picture.width) // 2, (larger.height - picture.height) // 2)
    )
    return clear


def pieces() -> None:
    kit = kit_of("pieces", "score-track")
    out, drawn = build(kit), export(kit, "png", "--dpi=150")
    save("coins", [trimmed(page(out / "coins.pdf"))], width=640)
    shaped = ([trimmed(page(out / f"{part}.pdf"))] for part in ("tiles", "pennants"))
    save("shapes", *shaped, width=760)
    save("score-track", faces(drawn, "score-track"))
    sheets = (page(build(kit, "--only=cards", f"--gap={mm}") / "cards.pdf") for mm in (0, 6))
    save("gaps", [trimmed(sheet).crop((0, 0, 960, 900)) for sheet in sheets])
    save("slots", [page(out / "name-cards.pdf")], width=460)
    save("grids", faces(drawn, "valley", "field"), width=800)
    *tiles, guide = (page(out / "valley.pdf", number) for number in range(1, 6))
    save("tiled", [arranged(tiles[:2], tiles[2:], width=1600), guide], width=1200)
    save("box", [trimmed(page(out / "box.pdf"))], width=700)


def languages() -> None:
    kit, choices = kit_of("languages"), ["--set=language=en", "--set=language=de"]
    cards = [faces(export(kit, "png", choice), "cards/001")[0] for choice in choices]
    save("languages", cards, width=560)
    sheets = [build(kit, choice) / "cards.pdf" for choice in choices]
    save("sheet-words", *([page(sheet, top=0.015, bottom=0.055)] for sheet in sheets), width=1200)


def playtesting() -> None:
    draft = build(kit_of("playtesting"), "--draft", "--gap=6")
    save("draft", [trimmed(page(draft / "cards.pdf"))])
    report = output("report", HIGHFOLD, "--only=cards", "--paper=letter") / "report/report.pdf"
    save("report", [trimmed(page(report, bottom=0.785))], width=700)


def exports() -> None:
    plain, shop = (
        faces(export(HIGHFOLD, target, "--only=cards", "--cards=1"), "cards/001")[0]
        for target in ("png", "gamecrafter")
    )
    wide = faces(export(kit_of("pieces"), "gamecrafter", "--only=name-cards"), "name-cards/001")
    save("shops", [at_the_scale_of(shop, plain), shop, *wide], width=720)
    table = export(HIGHFOLD, "tts")
    loose = faces(table, "tiles/001", "bell/001", "mats/001")
    save("tts", faces(table, "cards/sheet-1"), loose, width=680)
    save("screentop", faces(export(HIGHFOLD, "screentop", "--only=tiles"), "tiles/front-1_5x1"))


def highfold() -> None:
    out, drawn = build(HIGHFOLD), export(HIGHFOLD, "png", "--dpi=120")
    save(
        "highfold",
        [trimmed(page(out / "rules.pdf")), *faces(drawn, "board"), trimmed(page(out / "box.pdf"))],
        faces(drawn / "cards", "001", "005", "008", "011", "015", "018", "back"),
        [page(out / f"{part}.pdf") for part in ("tiles", "tokens", "mats")]
        + [trimmed(page(out / "rules.pdf", 4))],
        width=1400,
    )


def teachers() -> None:
    command = [sys.executable, "-m", "generator", "preview", "--port=0", "--no-open"]
    server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=DOCS.parent)
    with server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            tab = browser.new_page(viewport={"width": 1280, "height": 720})
            tab.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            tab.get_by_label("Class size").fill("28")
            tab.get_by_role("button", name="Make my kit").click()
            tab.get_by_role("link", name="Download it all as one PDF").wait_for()
            tab.get_by_role("heading", name="Woolpress").scroll_into_view_if_needed()
            save("print-page", [Image.open(io.BytesIO(tab.screenshot()))], width=1280)
        finally:
            server.terminate()


PAGES = [readme, teachers, printing, tutorial, layouts, documents, looks]
PAGES += [pieces, languages, playtesting, exports, highfold]

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        tempfile.tempdir = scratch
        for draw in PAGES:
            if draw.__name__ in sys.argv or not sys.argv[1:]:
                draw()
