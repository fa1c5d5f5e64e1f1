"""What the browser's file system holds: the engine, its libraries, its fonts and the kits."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from generator.kit.files.folders import (
    BUNDLE,
    ON_DEMAND_FONTS,
    PACKAGE,
    PLAIN_THEME,
    RELEASED_THEMES,
)
from generator.kit.loaded import Kit
from generator.sources.files import read_bytes
from generator.text.font_files import FONT_SUFFIXES

_NOT_IN_A_BROWSER = (
    "_data",
    "cli",
    "design_screen",
    "editing",
    "export",
    "report",
    "site",
    "static",
)


def engine_files(kits: Mapping[Kit, Mapping[str, bytes]]) -> dict[str, bytes]:
    """The files by path, laid out as in a checkout. `kits` gives each kit's own."""
    paths = {
        f"generator/{name}": path
        for name, path in files_in(PACKAGE)
        if path.suffix in (".py", ".txt", ".yaml")
        and set(name.split("/")).isdisjoint(_NOT_IN_A_BROWSER)
    }
    for name, path in files_in(BUNDLE / "fonts"):
        if path.suffix in FONT_SUFFIXES and not path.is_relative_to(ON_DEMAND_FONTS):
            paths[f"fonts/{name}"] = path
    for theme in {BUNDLE / "templates" / PLAIN_THEME, *(kit.folders.shared_theme for kit in kits)}:
        if theme and theme.is_relative_to(BUNDLE):
            paths |= {f"templates/{theme.name}/{name}": path for name, path in files_in(theme)}
        elif theme:
            paths[f"templates/{RELEASED_THEMES.name}"] = RELEASED_THEMES
    own = {name: data for files in kits.values() for name, data in files.items()}
    return own | {name: read_bytes(path) for name, path in paths.items()}


def on_demand_fonts() -> dict[str, Path]:
    fonts = files_in(ON_DEMAND_FONTS)
    return {f"fonts/on-demand/{name}": path for name, path in fonts if path.suffix == ".ttf"}


def files_in(folder: Path) -> Iterator[tuple[str, Path]]:
    """Without hidden files, links that lead elsewhere, or a site that was built inside it."""
    sites = [path.parent for path in folder.rglob("site.json") if path.with_name("sw.js").exists()]
    for path in sorted(folder.rglob("*")):
        name = path.relative_to(folder).as_posix()
        is_own = path.resolve().is_relative_to(folder.resolve())
        is_hidden = "/." in f"/{name}" or any(map(path.is_relative_to, sites))
        if is_own and not is_hidden and path.is_file():
            yield name, path
