"""`new`: a kit to start from, with schemas that give an editor completion."""

import json
from pathlib import Path

from generator.kit.files.folders import (
    BUNDLE,
    KIT_FILE,
    PLAIN_THEME,
    kit_file,
    locate_kits,
    shared_theme,
)
from generator.kit.models.base import Model, validated
from generator.kit.models.json_schemas import json_schema
from generator.kit.models.kit import KitSpec
from generator.kit.models.layout import LayoutSpec
from generator.kit.models.theme import ThemeSpec
from generator.kit.slots import SLOTS_FOLDER
from generator.kit.theme import THEME_FILE
from generator.output.disk.moving import writing
from generator.problems import Origin, Place, Problems, Refusal, WrongCall
from generator.sources.yaml_file import read_yaml

SCHEMA_FOLDER = "schemas"
_SCHEMAS: dict[str, type[Model]] = {"kit": KitSpec, "layout": LayoutSpec, "theme": ThemeSpec}
_SCHEMA_LINE = "# yaml-language-server: $schema="


def starter_of(name: str | None) -> Path:
    """A bundled starter, or else any kit."""
    starters = {path.parent.name: path for path in BUNDLE.glob("templates/*/starter")}
    starters |= {path.name: path for path in BUNDLE.glob(f"templates/{PLAIN_THEME}/starters/*")}
    if name is None or (name in starters and not Path(name, KIT_FILE).is_file()):
        return starters[name or PLAIN_THEME]
    return locate_kits([name])[0]


def new_kit(target: Path, source: Path, problems: Problems) -> None:
    if not source.is_dir():
        raise WrongCall("--from", "name a kit's folder or a bundled game, not a data file.")
    spec = validated(KitSpec, read_yaml(kit_file(source), problems), problems)
    files = {Path(KIT_FILE): source / KIT_FILE} | _files_in(source, Path(), problems)
    if (bundled_theme := shared_theme(spec.theme, spec.format == 1)) and spec.theme != PLAIN_THEME:
        copy = Path("templates", bundled_theme.name)
        theme = _files_in(bundled_theme, copy, problems)
        files = {n: p for n, p in theme.items() if not n.is_relative_to(copy / "starter")} | files
    contents = {name: _with_schema_line(name, path.read_bytes()) for name, path in files.items()}
    with writing(target):
        if target.exists() and (not target.is_dir() or any(_visible(target))):
            message, hint = "this already holds something", "Name a new or an empty folder."
            raise Refusal("exists", message, hint, Place(Origin(target)))
        for kind, model in _SCHEMAS.items():
            schema = json.dumps(json_schema(model), indent=1)
            _create(target / SCHEMA_FOLDER / f"{kind}.json", f"{schema}\n".encode())
        for name, data in contents.items():
            _create(target / name, data)


def _visible(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not path.name.startswith(".")]


def _files_in(folder: Path, becomes: Path, problems: Problems) -> dict[Path, Path]:
    files: dict[Path, Path] = {}
    for path in _visible(folder):
        name = becomes / path.name
        if name in (Path("out"), Path(SCHEMA_FOLDER), Path(KIT_FILE)):
            continue
        if path.is_symlink():
            message = "this is a link, which may lead out of the kit, so it was not copied"
            problems.notice(
                "link", message, "Copy it yourself if it is needed.", Place(Origin(path))
            )
        elif path.is_dir():
            files |= _files_in(path, name, problems)
        elif path.is_file():
            files[name] = path
    return files


def _with_schema_line(name: Path, data: bytes) -> bytes:
    if name == Path(KIT_FILE):
        schema = "kit"
    elif name.parts[0] == "templates" and name.suffix == ".yaml" and SLOTS_FOLDER not in name.parts:
        schema = "theme" if THEME_FILE in (name.name, f"{name.parent.name}.yaml") else "layout"
    else:
        return data
    # A byte-order mark must stay first, so such a file is left as it is.
    if data.startswith(_SCHEMA_LINE.encode()) or not data[:1].isascii():
        return data
    up = "../" * (len(name.parts) - 1)
    return f"{_SCHEMA_LINE}{up}{SCHEMA_FOLDER}/{schema}.json\n".encode() + data


def _create(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(data)
