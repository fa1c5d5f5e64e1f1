"""A kit from a spreadsheet and its pictures, for someone who has never seen YAML."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import count
from pathlib import Path, PureWindowsPath
from string import Template
from typing import Any, NamedTuple

from pydantic import Base64Bytes, BaseModel

from generator import units
from generator.art.pictures import read_picture
from generator.build.loading import load_kits
from generator.drawing.ink import Ink
from generator.expressions.printing import bare_text
from generator.kit.files.folders import BUNDLE, KIT_FILE, PLAIN_THEME
from generator.kit.models.kit import WINDOWS_DEVICES
from generator.options import Options
from generator.output.disk.moving import writing
from generator.problems import Origin, Place, Problems, Refusal, quoted
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import folded_name, is_scalar
from generator.text.font_files import FONT_SUFFIXES

_TEMPLATES = BUNDLE / "templates" / PLAIN_THEME / "first-deck"
_POKER = units.CARD_SIZES["poker"]
_LONGEST_STAT = 4
_NOT_IN_A_NAME = re.compile(r'[<>:"|?*\x00-\x1f]')


class Upload(BaseModel):
    name: str = ""
    data: Base64Bytes = b""


class NewDeck(BaseModel):
    title: str
    size: str = "poker"
    sheet: Upload
    # Of a workbook, the sheet to read.
    tab: str = ""
    # Their paths alone. Each is sent afterwards, since a folder of them may be large.
    pictures: list[str] = []


class Pictures(NamedTuple):
    column: str | None
    # By each file's path, the name under which it must be saved.
    names: dict[str, str]
    # What that column has for the cards that have no file.
    lacking: list[str]


def new_deck(asked: NewDeck) -> tuple[Path, Pictures]:
    title = " ".join(asked.title.split())[:80] or "My cards"
    stem = "my-" + ("-".join(re.findall(r"\w+", title.lower()))[:40].removeprefix("my-") or "cards")
    names = (Path(stem + f"-{n}" * (n > 1)).absolute() for n in count(1))
    folder = next(path for path in names if not path.exists())
    sheet = "cards" + re.sub(r"[^.\w]", "", PureWindowsPath(asked.sheet.name).suffix.lower())[:9]
    tab = {"tab": json.dumps(asked.tab.strip(), ensure_ascii=False)} if asked.tab.strip() else {}
    with writing(folder):
        (folder / "templates").mkdir(parents=True)
        try:
            (folder / sheet).write_bytes(asked.sheet.data)
            _write(folder / KIT_FILE, title=_plain(title), sheet=sheet, **tab)
            return folder, _lay_out(folder, asked)
        except BaseException:
            shutil.rmtree(folder)
            raise


def _plain(text: str) -> str:
    """As a YAML string that is no template."""
    return json.dumps(re.sub(r"\{(?=[{%#])", "{ ", text), ensure_ascii=False)


def _write(path: Path, **values: Any) -> None:
    """A line that needs a value which is not given is left out."""
    lines = (_TEMPLATES / path.name).read_text(encoding="utf-8").splitlines(keepends=True)
    kept = (each for each in map(Template, lines) if set(each.get_identifiers()) <= values.keys())
    path.write_text("".join(each.substitute(values) for each in kept), "utf-8", newline="\n")


def _lay_out(folder: Path, asked: NewDeck) -> Pictures:
    problems = Problems()
    with problems.caught():
        kit = load_kits(folder, Options(), problems)[0]
    if first := next((each for each in problems if each.severity == "error"), None):
        where = f"{asked.sheet.name}, line {first.line}" if first.line else asked.sheet.name
        hint = "Type the sheet's name in this form." if "--sheet" in first.hint else first.hint
        raise Refusal(first.code, f"in {where}: {first.message}", hint)
    roles, records = kit.names["parts"]["cards"]["columns"], kit.parts["cards"].data
    pictures = _pictures(records, asked.pictures, next(iter(roles["picture"]), None))
    picture, typed = pictures.column, partial(_typed, records)
    texts = [key for role in ("body", "choices", "back") for key in roles[role] if key != picture]
    # A serial number is no title, and the corner has room for a few characters.
    names = (key for key in records[0] if "name" in folded_name(key) or "title" in folded_name(key))
    titles = [k for k in (*roles["title"], *names) if any(map(str.isalpha, "".join(typed(k))))]
    stats = [k for k in (*roles["stats"], *texts) if 0 < max(map(len, typed(k))) <= _LONGEST_STAT]
    texts = sorted(
        (k for k in texts if k not in (*stats, *titles[:1])), key=lambda k: -sum(map(len, typed(k)))
    )
    columns = {
        "title": titles or roles["title"],
        "picture": [picture],
        "stat": stats,
        "text": texts,
    }
    values = {name: _field(keys[0]) for name, keys in columns.items() if keys and keys[0]}
    if picture:
        values["picture_if"] = f", if: {_field(picture, ' is picture')}" * bool(pictures.lacking)
    size = units.CARD_SIZES.get(asked.size, _POKER)
    values |= _boxes(size, has_picture="picture" in values)
    values["size"] = asked.size if asked.size in units.CARD_SIZES else "poker"
    for name in ("card.yaml", "back.yaml"):
        _write(folder / "templates" / name, **values)
    return pictures


def _boxes(size: units.Size, has_picture: bool) -> dict[str, str]:
    """boxes.json has them for a poker card."""
    boxes = json.loads((_TEMPLATES / "boxes.json").read_text(encoding="utf-8"))
    boxes |= boxes.pop("without_picture") if not has_picture else {}
    scales = [own / usual for own, usual in zip(size, _POKER, strict=True)] * 2
    return {
        f"{name}_box": str([round(side * scale) for side, scale in zip(box, scales, strict=True)])
        for name, box in boxes.items()
        if isinstance(box, list)
    }


def _field(column: str, test: str = "") -> str:
    is_plain = re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", column)
    read = f"card.{column}" if is_plain else f"card[{json.dumps(column, ensure_ascii=False)}]"
    return json.dumps(f"{{{{ {read}{test} }}}}", ensure_ascii=False)


def _typed(records: Sequence[Any], column: str) -> list[str]:
    values = (record.get(column) for record in records)
    return [bare_text(value) if value is not None and is_scalar(value) else "" for value in values]


def _pictures(records: Sequence[Any], files: list[str], usual: str | None) -> Pictures:
    """They are in the column that names most of the files."""
    by_end = defaultdict[str, list[str]](list)
    for path in files:
        steps = _stem(path).split("/")
        for end in {_letters("".join(steps[start:])) for start in range(len(steps))}:
            by_end[end].append(path)
    found = [Pictures(usual, {}, [name for name in _typed(records, usual or "") if name])]
    for column in dict.fromkeys(key for record in records for key in record):
        own = Pictures(column, {}, [])
        for name in filter(None, dict.fromkeys(_typed(records, column))):
            if (file := _file_for(name, by_end)) and own.names.get(file, name).lower().startswith(
                name.lower()
            ):
                own.names[file] = name + PureWindowsPath(file).suffix.lower() * (
                    _stem(name) == name
                )
            else:
                own.lacking.append(name)
        found.append(own)
    return max(found, key=lambda each: len(each.names))


def _file_for(name: str, by_end: Mapping[str, list[str]]) -> str | None:
    """The one file whose path ends as the name does, whatever its case and its signs."""
    steps = _stem(name).replace("\\", "/").split("/")
    for start in range(len(steps)):
        files = by_end.get(_letters("".join(steps[start:])), [])
        exact = [file for file in files if file.lower() == name.lower()] or files
        if files:
            return exact[0] if len(exact) == 1 and not _NOT_IN_A_NAME.search(name) else None
    return None


def _stem(name: str) -> str:
    return name.rpartition(".")[0] if name.lower().endswith(ART_SUFFIXES) else name


def _letters(name: str) -> str:
    return "".join(filter(str.isalnum, folded_name(name)))


def add_file(kit: Path, upload: Upload) -> str:
    """A picture or a font. Nothing that is there already is replaced."""
    name = PureWindowsPath(upload.name)
    is_font = name.suffix.lower() in FONT_SUFFIXES
    if not (is_font or name.suffix.lower() in ART_SUFFIXES):
        hint = "Choose an SVG, PNG, JPEG, GIF or WebP picture, or a font."
        raise Refusal("file-kind", f"{quoted(upload.name)} is no picture and no font", hint)
    is_odd = any(p[0] == "." or WINDOWS_DEVICES.fullmatch(p.partition(".")[0]) for p in name.parts)
    path = kit.joinpath("fonts" if is_font else "templates/art", *name.parts)
    is_odd |= bool(name.anchor or _NOT_IN_A_NAME.search(upload.name))
    if is_odd or not path.resolve().is_relative_to(kit.resolve()):
        raise Refusal("outside", f"{quoted(upload.name)} cannot name a file", "Rename it.")
    if not is_font and name.suffix.lower() != ".svg":
        read_picture(lambda: upload.data, Ink("color"), Problems(), Place(Origin(path)))
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.read_bytes() != upload.data:
            message = f"the kit has another {quoted(upload.name)} already"
            raise Refusal("exists", message, "Give the new one another name.")
        path.write_bytes(upload.data)
    return name.as_posix()
