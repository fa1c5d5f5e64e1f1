"""What the browser's file system holds: the engine, its libraries, its fonts and the kits."""

import re
from collections.abc import Iterator, Sequence
from fnmatch import fnmatch
from pathlib import Path

from generator.kit.folders import BUNDLE, ON_DEMAND_FONTS, PACKAGE, PLAIN_THEME
from generator.kit.loaded import Kit
from generator.problems import Origin, Place
from generator.sources.files import ART_SUFFIXES, read_bytes
from generator.sources.records import NESTED_SUFFIXES, TEXT_SUFFIXES, WORKBOOK_SUFFIXES
from generator.text.font_files import FONT_SUFFIXES

_NOT_IN_A_BROWSER = ("_data", "cli", "editing", "export", "report", "site", "static")
_KIT_SUFFIXES = (*NESTED_SUFFIXES, *ART_SUFFIXES, *FONT_SUFFIXES, ".md", ".j2", ".jinja")
_EXPRESSION = re.compile(r"\{[{%].*[%}]\}")


def engine_files(kits: Sequence[Kit]) -> dict[str, bytes]:
    """By path, laid out as in a checkout."""
    paths = {
        f"generator/{name}": path
        for name, path in _files_in(PACKAGE)
        if path.suffix in (".py", ".txt") and set(name.split("/")).isdisjoint(_NOT_IN_A_BROWSER)
    }
    for name, path in _files_in(BUNDLE / "fonts"):
        if path.suffix in FONT_SUFFIXES and not path.is_relative_to(ON_DEMAND_FONTS):
            paths[f"fonts/{name}"] = path
    for theme in sorted({PLAIN_THEME, *(kit.spec.theme or PLAIN_THEME for kit in kits)}):
        paths |= {f"templates/{theme}/{n}": p for n, p in _files_in(BUNDLE / "templates" / theme)}
    for kit in kits:
        paths |= {f"content/{kit.name}/{name}": path for name, path in _published(kit)}
    return {name: read_bytes(path) for name, path in paths.items()}


def on_demand_fonts() -> dict[str, Path]:
    fonts = _files_in(ON_DEMAND_FONTS)
    return {f"fonts/on-demand/{name}": path for name, path in fonts if path.suffix == ".ttf"}


def font_licences(kits: Sequence[Kit]) -> dict[str, Path]:
    folders = {"fonts": BUNDLE / "fonts"} | {kit.name: kit.path for kit in kits}
    return {
        f"{owner}/{name}": path
        for owner, folder in folders.items()
        for name, path in _files_in(folder)
        if re.search(r"(?i)licen[cs]e|ofl|copying|notice|copyright", path.name)
    }


def _published(kit: Kit) -> Iterator[tuple[str, Path]]:
    """A table that kit.yaml does not name may be a class's names, and stays at home."""
    sources = [source.file for source in kit.spec.data.values()]
    sources += filter(None, (getattr(part, "data", None) for part in kit.spec.parts.values()))
    named = [_EXPRESSION.sub("*", source.replace("\\", "/")) for source in sources]
    for name, path in _files_in(kit.path):
        suffix = path.suffix.lower()
        if name.partition("/")[0] in ("out", "schemas"):
            continue
        if suffix in _KIT_SUFFIXES or any(fnmatch(name, pattern) for pattern in named):
            yield name, path
        elif suffix in (*TEXT_SUFFIXES, *WORKBOOK_SUFFIXES) and "fonts/" not in name:
            message = "kit.yaml does not name this table, so it is left out of the site"
            hint = 'If the kit needs it, name it under "data".'
            kit.problems.notice("site", message, hint, Place(Origin(path)))


def _files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Without hidden files, links that lead elsewhere, or a site that was built inside it."""
    sites = [path.parent for path in folder.rglob("site.json") if path.with_name("sw.js").exists()]
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_own = path.resolve().is_relative_to(folder.resolve())
        is_hidden = "/." in f"/{name}" or any(map(path.is_relative_to, sites))
        if is_own and not is_hidden and path.is_file():
            yield name, path
