"""Writing kits, running the real command line, and reading PDFs back."""

import ctypes
import io
import json
import math
import os
import re
import shutil
import subprocess
import textwrap
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from typing import ClassVar

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageStat

from generator.cli.commands import woolpress

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4

DECK = """
    format: 1
    title: Test
    parts:
      cards:
        kind: deck
        data: cards.yaml
        front: card
"""
CARD = """
    size: poker
    layers:
      - {text: "{{ card.text }}", box: [10, 10, 160, 60], size: 14, min-size: 8}
"""
DOCUMENT = """
    format: 1
    title: Test
    parts:
      book: {kind: document, body: book.md, two-sided: true, booklet: true}
"""
SQUARE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'
RED_SQUARE = SQUARE.format('<rect width="10" height="10" fill="#f00"/>')


def program(*names):
    """The first that is installed. Without one, the test is skipped, but never in CI."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    stop = pytest.fail if os.environ.get("CI") else pytest.skip
    stop(f"this test needs {' or '.join(names)} on the PATH")


def link(path, target):
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(OSError):
        path.symlink_to(target)
    # Wine reports success, and makes nothing.
    if not path.is_symlink():
        pytest.skip("this system has no symbolic links")


def unlike(first, second, blur=4):
    """The share of two pictures that plainly differs, once their edges are softened."""
    size = first.width // blur, first.height // blur
    small = (picture.resize(size, Image.Resampling.BOX) for picture in (first, second))
    gaps = ImageChops.difference(*small).split()
    widest = ImageChops.lighter(ImageChops.lighter(gaps[0], gaps[1]), gaps[2])
    return sum(widest.histogram()[64:]) / (size[0] * size[1])


class Pdf:
    """Positions are in points from the top left."""

    def __init__(self, path):
        self.path = Path(path)
        self.document = pdfium.PdfDocument(self.path.read_bytes())

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return self.document[page].get_size()

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page]
        texts = (self.document[n].get_textpage().get_text_range() for n in pages)
        # PDFium gives this sign for a hyphen at the end of a line.
        return " ".join(" ".join(texts).replace("\ufffe", "-").split())

    def letters(self, page=0):
        """Each visible character, with its box, its size and its angle."""
        sheet = self.document[page]
        text, height, matrix = sheet.get_textpage(), sheet.get_height(), raw.FS_MATRIX()
        found = []
        for index in range(text.count_chars()):
            character = chr(raw.FPDFText_GetUnicode(text, index))
            if not character.isspace():
                left, bottom, right, top = text.get_charbox(index)
                raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d)
                angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
                found.append(
                    Word(character, left, height - top, right, height - bottom, size, angle)
                )
        return found

    def find(self, word, page=0):
        letters, wanted = self.letters(page), "".join(word.split())
        start = "".join(letter.text for letter in letters).index(wanted)
        part = letters[start : start + len(wanted)]
        return Word(
            word,
            min(each.left for each in part),
            min(each.top for each in part),
            max(each.right for each in part),
            max(each.bottom for each in part),
            part[0].size,
            part[0].angle,
        )

    def words(self, page=0):
        """Each with the start of its first letter, as it was set, and its baseline as `bottom`."""
        sheet = self.document[page]
        text, height, found = sheet.get_textpage(), sheet.get_height(), []
        x, y = ctypes.c_double(), ctypes.c_double()
        letters = "".join(chr(raw.FPDFText_GetUnicode(text, n)) for n in range(text.count_chars()))
        for word in re.finditer(r"[^\s\x02]+\x02?", letters):
            raw.FPDFText_GetCharOrigin(text, word.start(), x, y)
            size, right = (
                raw.FPDFText_GetFontSize(text, word.start()),
                text.get_charbox(word.end() - 1)[2],
            )
            left, foot = round(x.value, 1), round(height - y.value, 1)
            found.append(
                Word(word[0].replace("\x02", "-"), left, foot - 0.7 * size, right, foot, size, 0)
            )
        return found

    def at(self, word, page=0):
        """Where the word starts, on its baseline."""
        return next((each.left, each.bottom) for each in self.words(page) if each.text == word)

    def lines(self, page=0):
        rows = groupby(self.words(page), lambda word: word.bottom)
        return [" ".join(word.text for word in row) for _, row in rows]

    def page_of(self, words):
        """From 1."""
        return next(n + 1 for n in range(len(self)) if words in self.text(n))

    def picture(self, page=0, scale=1):
        return self.document[page].render(scale=scale).to_pil().convert("RGB")

    def ghostscript_picture(self, page=0, scale=1):
        """As a second renderer draws it, and as many print queues do."""
        pages = f"-dFirstPage={page + 1}", f"-dLastPage={page + 1}"
        smooth = "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4"
        command = program("gs", "gswin64c"), "-q", "-sDEVICE=png16m", f"-r{72 * scale}", "-o", "-"
        done = subprocess.run([*command, *pages, *smooth, self.path], capture_output=True)
        assert (done.returncode, done.stderr) == (0, b"")
        return Image.open(io.BytesIO(done.stdout)).convert("RGB")

    def pixel(self, x, y, page=0):
        return self.picture(page, 2).getpixel((int(x * 2), int(y * 2)))

    def ink(self, page=0):
        return 1 - sum(ImageStat.Stat(self.picture(page)).mean) / (3 * 255)


@dataclass
class Word:
    text: str
    left: float
    top: float
    right: float
    bottom: float
    size: float
    angle: int

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2


class Run:
    # Each run's warnings stay here until its test looks at them. Any that are left fail the test.
    unread: ClassVar[dict] = {}

    def __init__(self, *arguments):
        result = CliRunner().invoke(woolpress, list(map(str, arguments)), catch_exceptions=False)
        self.code, self.stdout, self._stderr = result.exit_code, result.stdout, result.stderr
        self.json = json.loads(self.stdout) if self.stdout.startswith("{") else {}
        self._problems = self.json.get("problems", [])
        self.errors = [problem for problem in self._problems if problem["severity"] == "error"]
        self.files = {file["part"]: file for file in self.json.get("files", [])}
        codes = [problem["code"] for problem in self._problems if problem["severity"] == "warning"]
        if warned := codes or re.findall(r"(?m)^.*: warning: .*", result.stderr):
            Run.unread[self] = warned

    @property
    def problems(self):
        Run.unread.pop(self, None)
        return self._problems

    @property
    def stderr(self):
        Run.unread.pop(self, None)
        return self._stderr

    @property
    def warnings(self):
        return [problem for problem in self.problems if problem["severity"] == "warning"]

    def pdf(self, part="cards"):
        assert self.code == 0, self.stderr
        return Pdf(self.files[part]["path"])

    @property
    def error(self):
        """The one error, which ended the run."""
        assert self.code == 1
        assert len(self.errors) == 1, self.stderr
        return self.errors[0]


def download(page, name, folder):
    with page.expect_download() as started:
        page.get_by_role("link", name=name, exact=True).click()
    started.value.save_as(folder / "download")
    return folder / "download"


def where(problem):
    return Path(problem["file"]).name, problem["line"]


class Workshop:
    """A folder with a kit in it, and somewhere for the output."""

    def __init__(self, folder):
        self.folder, self.kit, self.out = folder, folder / "kit", folder / "out"

    def write(self, name, content):
        path = self.kit / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).lstrip("\n").encode()
        path.write_bytes(content)
        return path

    def deck(self, texts=("Hello",), card=CARD, more="", back=None):
        lines = textwrap.dedent(more).strip("\n") + ("\nback: back" if back else "")
        self.write("kit.yaml", DECK + textwrap.indent(lines, " " * 8) + "\n")
        self.write("templates/card.yaml", card)
        if back:
            self.write("templates/back.yaml", back)
        if not isinstance(texts, str):
            texts = "".join(f"- text: {json.dumps(t, ensure_ascii=False)}\n" for t in texts)
        self.write("cards.yaml", texts)
        return self

    def layers(self, *layers, size="poker"):
        return self.deck(card=f"size: {size}\nlayers:\n" + "".join(f"  - {n}\n" for n in layers))

    def document(self, body, more=""):
        self.write("kit.yaml", textwrap.dedent(DOCUMENT) + textwrap.dedent(more))
        self.write("book.md", body)
        return self

    def book(self, body, styles="", part="", more=""):
        """Its letters are all 6.02 pt wide, on lines of 12 pt that run from 50 to 562."""
        page = "font: code, size: 10, line-height: 1.2, margin: 50, decoration: none"
        self.write("templates/theme/page.yaml", f"styles: {{page: {{{page}}}}}")
        self.write("templates/theme/tested.yaml", f"styles: {{{styles}}}")
        self.document(body, more).edit("kit.yaml", "format: 1", "format: 2")
        self.edit("kit.yaml", "body:", f"{part}{', ' * bool(part)}body:")
        return self

    def lone(self, text, *options, name="rules.md"):
        return self.build(*options, kit=self.write(name, text))

    def copy(self, game):
        shutil.copytree(ROOT / "content" / game, self.kit)
        return self

    def edit(self, name, old, new):
        """Replaces the first `old`, and returns its line."""
        text = (self.kit / name).read_text(encoding="utf-8")
        (self.kit / name).write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    def build(self, *options, kit=None):
        return Run(
            "build", kit or self.kit, "--out", self.out, "--json", "--paper=letter", *options
        )

    def check(self, *options, kit=None):
        return Run("check", kit or self.kit, "--json", "--paper=letter", *options)

    def export(self, target, *options):
        return Run("export", self.kit, "--for", target, "--out", self.out, "--json", *options)

    def output(self):
        files = (path for path in self.out.rglob("*") if path.is_file())
        return {
            p.relative_to(self.out).as_posix(): p.read_bytes() for p in files if p.name[0] != "."
        }
