"""Redraws docs/pictures/ from real output: python docs/make_pictures.py"""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

DOCS = Path(__file__).resolve().parent
WIDTH, GAP, GROUND = 1600, 14, "#e9e6dc"


def woolpress(out: Path, *arguments: object) -> Path:
    command = [sys.executable, "-m", "generator", *arguments, "--out", out]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL, cwd=DOCS.parent)
    return out


def page(path: Path, number: int = 1) -> Image.Image:
    sheet = pypdfium2.PdfDocument(path)[number - 1]
    return sheet.render(scale=1400 / sheet.get_height()).to_pil()


def save(name: str, *rows: list[Image.Image]) -> None:
    """Each row's pictures at one height, which makes the row as wide as the whole."""
    heights = [
        round((WIDTH - GAP * (len(row) + 1)) / sum(each.width / each.height for each in row))
        for row in rows
    ]
    whole, top = Image.new("RGB", (WIDTH, sum(heights) + GAP * (len(rows) + 1)), GROUND), GAP
    for row, height in zip(rows, heights, strict=True):
        left = GAP
        for picture in row:
            width = round(picture.width * height / picture.height)
            whole.paste(picture.resize((width, height), Image.Resampling.LANCZOS), (left, top))
            left += width + GAP
        top += height + GAP
    (DOCS / "pictures").mkdir(exist_ok=True)
    palette = whole.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    palette.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def main(scratch: Path) -> None:
    def build(name: str, *arguments: object) -> Path:
        return woolpress(scratch / name, "build", *arguments, "--paper=letter")

    def board(ink: str) -> Image.Image:
        out = woolpress(
            scratch / ink,
            "export",
            "sheeple",
            "--for=png",
            "--only=board",
            "--dpi=80",
            "--ink",
            ink,
        )
        return Image.open(out / "sheeple/png/board.png")

    party = build("party", "sheeple") / "sheeple"
    sheep = build("class", "sheep-game", "--students=28") / "sheep-game"
    words = build("words", "word-games", "--students=28") / "word-games"
    save(
        "games",
        [page(party / "categories.pdf"), board("color"), page(party / "puns.pdf")],
        [
            page(sheep / f"{part}.pdf", n)
            for part, n in [
                ("rulebook", 1),
                ("role-sheets", 1),
                ("map", 4),
                ("mats", 1),
                ("role-sheets", 2),
            ]
        ],
        [page(words / f"{part}.pdf") for part in ("bingo", "dominoes", "loop", "quiz")],
    )
    save("ink", [board(ink) for ink in ("color", "light", "bw")])
    few = ("sheeple", "--only=puns", "--cards=1-4")
    duplex, fold = (
        build(how, *few, "--backs", how) / "sheeple/puns.pdf" for how in ("duplex", "fold")
    )
    save("backs", [page(duplex, 1), page(duplex, 2), page(fold)])
    booklet = build("booklet", "sheeple", "--only=rulebook", "--booklet") / "sheeple/rulebook.pdf"
    save("booklet", [page(booklet, 1), page(booklet, 2)])
    sheet = (
        woolpress(scratch, "calibrate", "--paper=letter", "--landscape")
        / "calibration/calibration.pdf"
    )
    save("calibration", [page(sheet, 1), page(sheet, 2)])
    example = build("example", "examples/rock-pool") / "rock-pool"
    save(
        "example",
        [
            page(example / f"{part}.pdf", n)
            for part, n in [("rules", 1), ("finds", 7), ("finds", 2), ("tides", 1)]
        ],
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
