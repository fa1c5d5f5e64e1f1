"""Times a long rulebook in two justified columns, beside Typst. See docs/performance.md.

python benchmarks/rulebook.py [--rounds 7]
"""

import argparse
import random
import re
import sys
import tempfile
from pathlib import Path

import pypdfium2
import timing
from timing import ROOT, WOOLPRESS, measure, median, ratio

WORDS = """the a of each any your their one two player card tile turn round market harvest village
neighbouring settlement resource immediately discard construction opponent additional victory
point coin take place move draw pay gain reveal choose before after during unless otherwise"""
KIT = "format: 2\ntitle: Rules\npaper: letter\nparts:\n  rules: {kind: document, body: rules.md}\n"
THEME = """fonts: {body: DejaVu Sans, display: DejaVu Sans}
styles:
  page: {margin: 54, size: 10, columns: 2}
  p: {size: 10, align: justify, hyphenate: true}
"""
TYPST_PAGE = """#set page("us-letter", margin: 54pt, numbering: "1", columns: 2)
#set text(font: "DejaVu Sans", size: 10pt)
#set par(justify: true)
"""
TYPST = (
    "import sys, typst; typst.compile("
    "sys.argv[1], output=sys.argv[2], font_paths=[sys.argv[3]], ignore_system_fonts=True)"
)


def write_book(chapters: int, folder: Path) -> str:
    chance, words, lines = random.Random(1), WORDS.split(), []

    def sentence() -> str:
        return " ".join(chance.choices(words, k=chance.randint(7, 18))).capitalize() + "."

    for chapter in range(1, chapters + 1):
        lines.append(f"\n# Chapter {chapter}\n")
        for rule in range(1, 4):
            lines.append(f"\n## Rule {chapter}.{rule}\n")
            lines += [" ".join(sentence() for _ in range(4)) + "\n" for _ in range(3)]
            lines += [f"- {sentence()}" for _ in range(3)]
    text = "\n".join(lines)
    (folder / "templates").mkdir(parents=True)
    files = {"kit.yaml": KIT, "templates/theme.yaml": THEME, "rules.md": text}
    for name, content in (files | {"rules.typ": TYPST_PAGE + text.replace("#", "=")}).items():
        (folder / name).write_text(content, encoding="utf-8")
    return text


def pages_of(pdf: Path, text: str) -> int:
    """Once it is seen that every letter is there, in order."""
    pages = [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(pdf)]
    printed, typed = (re.sub("[^A-Za-z]", "", each) for each in ("".join(pages), text))
    assert printed == typed, f"{pdf} has other words"
    return len(pages)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    rounds = parser.parse_args().rounds
    timing.compile_woolpress()
    print("| Pages | CPU s | Peak MiB | Typst's pages | Typst's CPU s | Our CPU, as a multiple |")
    print("|--:|--:|--:|--:|--:|--:|")
    for chapters in (9, 92, 920):
        with tempfile.TemporaryDirectory() as scratch:
            folder = Path(scratch)
            text, kit, theirs = (
                write_book(chapters, folder / "book"),
                folder / "book",
                folder / "t.pdf",
            )
            typst = [
                sys.executable,
                "-c",
                TYPST,
                kit / "rules.typ",
                theirs,
                ROOT / "fonts" / "dejavu-sans",
            ]
            commands = [*WOOLPRESS, "build", kit], typst
            own, other = zip(
                *([measure(c, folder) for c in commands] for _ in range(rounds)), strict=True
            )
            cost, multiple = median(own), ratio([c.cpu for c in own], [c.cpu for c in other])
            pages = [f"{pages_of(pdf, text):,}" for pdf in (folder / "out/book/rules.pdf", theirs)]
            ours = f"{pages[0]} | {cost.cpu:.2f} | {cost.mebibytes:.0f}"
            print(f"| {ours} | {pages[1]} | {median(other).cpu:.2f} | {multiple} |", flush=True)


if __name__ == "__main__":
    main()
