"""A kit from a spreadsheet and its pictures, for someone who has never seen YAML."""

import json
import re
import shutil
from collections.abc import Sequence
from itertools import count
from pathlib import Path, PureWindowsPath
from string import Template
from typing import Any

from pydantic import Base64Bytes, BaseModel

from generator import units
from generator.build.loading import load_kits
from generator.expressions.printing import bare_text
from generator.kit.files.folders import BUNDLE, KIT_FILE, PLAIN_THEME
from generator.kit.models.kit import WINDOWS_DEVICES
from generator.options import Options
from generator.output.disk.moving import writing
from generator.problems import Problems, Refusal, quoted
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import folded_name, is_scalar
from generator.text.font_files import FONT_SUFFIXES

_TEMPLATES = BUNDLE / "templates" / PLAIN_THEME / "first-deck"
_POKER = units.CARD_SIZES["poker"]


class Upload(BaseModel):
    name: str = ""
    data: Base64Bytes = b""


class NewDeck(BaseModel):
    title: str
    size: str = "poker"
    sheet: Upload
    # Their names alone. Each is sent afterwards, since a folder of them may be large.
    pictures: list[str] = []


def new_deck(asked: NewDeck) -> tuple[Path, dict[str, str]]:
    """The kit's folder, and the name under which each picture must be saved."""
    title = " ".join(asked.title.split())[:80] or "My cards"
    stem = "my-" + ("-".join(re.findall(r"\w+", title.lower()))[:40].removeprefix("my-") or "cards")
    names = (Path(stem + f"-{n}" * (n > 1)).absolute() for n in count(1))
    folder = next(path for path in names if not path.exists())
    sheet = "cards" + re.sub(r"[^.\w]", "", PureWindowsPath(asked.sheet.name).suffix.lower())[:9]
    with writing(folder):
        (folder / "templates").mkdir(parents=True)
        try:
            (folder / sheet).write_bytes(asked.sheet.data)
            _write(folder / KIT_FILE, title=_plain(title), sheet=sheet)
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


def _lay_out(folder: Path, asked: NewDeck) -> dict[str, str]:
    problems = Problems()
    with problems.caught():
        kit = load_kits(folder, Options(), problems)[0]
    if first := next((each for each in problems if each.severity == "error"), None):
        where = f"{asked.sheet.name}, line {first.line}" if first.line else asked.sheet.name
        raise Refusal(first.code, f"in {where}: {first.message}", first.hint)
    roles, records = kit.names["parts"]["cards"]["columns"], kit.parts["cards"].data
    picture, saved_as = _picture_column(records, asked.pictures)
    picture = picture or next(iter(roles["picture"]), None)
    titles = roles["title"][:1]
    texts = [key for role in ("body", "choices", "back") for key in roles[role] if key != picture]
    columns = {"title": titles, "picture": [picture], "stat": roles["stats"], "text": texts}
    values = {name: _field(keys[0]) for name, keys in columns.items() if keys and keys[0]}
    size = units.CARD_SIZES.get(asked.size, _POKER)
    values |= _boxes(size, has_picture="picture" in values)
    values["size"] = asked.size if asked.size in units.CARD_SIZES else "poker"
    for name in ("card.yaml", "back.yaml"):
        _write(folder / "templates" / name, **values)
    return saved_as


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


def _field(column: str) -> str:
    is_plain = re.fullmatch(r"[A-Za-z][A-Za-z0-9]*", column)
    read = f"card.{column}" if is_plain else f"card[{json.dumps(column, ensure_ascii=False)}]"
    return json.dumps(f"{{{{ {read} }}}}", ensure_ascii=False)


def _picture_column(records: Sequence[Any], files: list[str]) -> tuple[str | None, dict[str, str]]:
    """The column that names most of the files, with or without their endings, in any case."""
    by_stem = {folded_name(PureWindowsPath(name).stem): name for name in files}
    found: dict[str, dict[str, str]] = {}
    for record in (each for each in records if isinstance(each, dict)):
        for key, value in record.items():
            typed = bare_text(value) if is_scalar(value) else ""
            has_ending = typed.lower().endswith(ART_SUFFIXES)
            stem = PureWindowsPath(typed).stem if has_ending else typed
            if stem and (file := by_stem.get(folded_name(stem))):
                ending = "" if has_ending else PureWindowsPath(file).suffix.lower()
                found.setdefault(key, {})[file] = typed + ending
    best = max(reversed(found), key=lambda key: len(found[key]), default=None)
    return best, found.get(best or "", {})


def add_file(kit: Path, upload: Upload) -> str:
    """A picture or a font. Nothing that is there already is replaced."""
    name = PureWindowsPath(upload.name)
    is_font = name.suffix.lower() in FONT_SUFFIXES
    if not (is_font or name.suffix.lower() in ART_SUFFIXES):
        hint = "Choose an SVG, PNG, JPEG, GIF or WebP picture, or a font."
        raise Refusal("file-kind", f"{quoted(upload.name)} is no picture and no font", hint)
    is_odd = any(p[0] == "." or WINDOWS_DEVICES.fullmatch(p.partition(".")[0]) for p in name.parts)
    path = kit.joinpath("fonts" if is_font else "templates/art", *name.parts)
    is_odd |= bool(name.anchor or re.search(r'[<>:"|?*\x00-\x1f]', upload.name))
    if is_odd or not path.resolve().is_relative_to(kit.resolve()):
        raise Refusal("outside", f"{quoted(upload.name)} cannot name a file", "Rename it.")
    with writing(path):
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.read_bytes() != upload.data:
            message = f"the kit has another {quoted(upload.name)} already"
            raise Refusal("exists", message, "Give the new one another name.")
        path.write_bytes(upload.data)
    return name.as_posix()
