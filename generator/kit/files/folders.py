"""Where a kit's files may be: in the kit, or among the bundled themes and fonts. Nowhere else."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path, PureWindowsPath
from unicodedata import normalize

from generator.kit.files import released_themes
from generator.problems import (
    Origin,
    Place,
    Refusal,
    Unplaced,
    WrongCall,
    nearest,
    quoted,
    suggest,
    unreadable,
)
from generator.sources.files import ART_SUFFIXES
from generator.sources.values import place_of
from generator.text.font_files import FONT_SUFFIXES

KIT_FILE = "kit.yaml"
PLAIN_THEME = "plain"

PACKAGE = Path(__file__).resolve().parent.parent.parent
# A wheel carries the data inside the package; a checkout has it beside the package.
BUNDLE = PACKAGE / "_data" if (PACKAGE / "_data" / "fonts").is_dir() else PACKAGE.parent
ON_DEMAND_FONTS = BUNDLE / "fonts" / "on-demand"
RELEASED_THEMES = BUNDLE / "templates" / "format-1.zip"
CALIBRATION_KIT = BUNDLE / "templates" / PLAIN_THEME / "calibration"


def shared_theme(name: str | None, is_format_1: bool) -> Path | None:
    """The theme of that name which comes with Woolpress."""
    if is_format_1 and name in released_themes.NAMES:
        return released_themes.released_theme(RELEASED_THEMES, str(name))
    themes = (BUNDLE / "templates").iterdir() if name else ()
    return next((path for path in themes if path.name == name and path.is_dir()), None)


def is_bundled(path: Path) -> bool:
    """Whether the file comes with Woolpress, and so is not the user's to change."""
    roots = BUNDLE / "templates", BUNDLE / "content", *released_themes.UNPACKED
    return any(path.resolve().is_relative_to(root) for root in roots)


def bundled_kits() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted(BUNDLE.glob(f"content/*/{KIT_FILE}"))}


def locate_kits(names: Sequence[str], all_bundled: bool = False) -> list[Path]:
    """Each name's kit folder or lone data file. No names: the kit here, or the bundled games."""
    if not names and os.path.lexists(KIT_FILE):
        return [Path.cwd()]
    if not names:
        games = (BUNDLE / "content" / "games.txt").read_text(encoding="utf-8").split()
        return [path for name, path in bundled_kits().items() if all_bundled or name in games]
    return list(dict.fromkeys(_locate(name) for name in names))


def kit_name(path: Path) -> str:
    """The name of the folder that a kit's files go to."""
    return (path.name if os.path.isdir(path) else path.stem).strip(". ") or "kit"  # noqa: PTH112


def _locate(name: str) -> Path:
    path, bundled = Path(os.path.abspath(name)), bundled_kits()  # noqa: PTH100 - keeps a link's name
    if os.path.isfile(path / KIT_FILE):  # noqa: PTH113 - false for a name that is too long
        return path
    if name.lower() in bundled:
        return bundled[name.lower()]
    if os.path.isdir(path) and not os.access(path, os.R_OK | os.X_OK):  # noqa: PTH112
        return path  # Opening the kit reports that the folder is unreadable.
    if os.path.isfile(path):  # noqa: PTH113
        return path.parent if path.name == KIT_FILE else path
    what = f"has no {KIT_FILE}" if os.path.isdir(path) else "is no folder, file or bundled kit"  # noqa: PTH112
    raise WrongCall("KIT", f"{quoted(name, 200)} {what}. {suggest(name, bundled)}")


class NoSuchFile(Unplaced):
    def __init__(self, kind: str, name: str, closest: str | None, folder: Path) -> None:
        shown = f"templates/{folder.name}" if folder.parent.name == "templates" else folder.name
        hint = f'Did you mean "{closest}"?' if closest else f"Add the file to {shown}/."
        message = f"there is no {kind} called {quoted(name)}"
        super().__init__("reference", message, hint, PureWindowsPath(name).stem)
        self.closest = closest


class Folders:
    def __init__(
        self,
        kit: Path,
        theme: str | None,
        is_lone_file: bool = False,
        beside: Sequence[Path] = (),
        is_format_1: bool = False,
    ) -> None:
        """`beside` are the folders of lists that the caller named, where their pictures may be."""
        self.kit = kit
        # A Mac stores an accent apart from its letter.
        self._listed = cache(lambda folder: {normalize("NFC", n): n for n in _names_in(folder)})
        self.shared_theme = shared_theme(theme, is_format_1)
        bundled = filter(None, (BUNDLE / "templates", BUNDLE / "fonts", self.shared_theme))
        self._trusted = [path.resolve() for path in (kit, *bundled)]
        own = [] if is_lone_file else [kit / "templates"]
        themes = [*self._theme(theme), BUNDLE / "templates" / PLAIN_THEME]
        self.templates = list(dict.fromkeys([*own, *themes]))
        self.art = [
            place for folder in (*self.templates, kit) for place in (folder / "art", folder)
        ]
        self._beside = [folder for folder in beside if folder not in self.art]

    def _theme(self, name: str | None) -> list[Path]:
        if name is None:
            return []
        roots = (self.kit / "templates", BUNDLE / "templates")
        themes = [path for root in roots if root.is_dir() for path in sorted(root.iterdir())]
        own = [path for path in themes if path == roots[0] / name and path.is_dir()]
        if found := [*own, *filter(None, [self.shared_theme])]:
            return found
        hint = suggest(name, [path.name for path in themes if path.is_dir()])
        if name in bundled_kits():
            hint = f'A game\'s theme is its own: "woolpress new FOLDER --from {name}" copies it.'
        raise Refusal("reference", f"there is no theme called {quoted(name)}", hint, place_of(name))

    def find(self, kind: str, name: str, among: Sequence[Path], suffixes: Sequence[str]) -> Path:
        """The first file with that name. Letter case counts everywhere, so kits travel well."""
        relative = PureWindowsPath(name)
        if relative.anchor or ".." in relative.parts or "\0" in name:
            raise _outside(kind, name)
        for folder in among:
            for suffix in ("", *suffixes, *map(str.upper, suffixes)) if relative.parts else ():
                if path := self._exact(folder, [*relative.parts[:-1], relative.name + suffix]):
                    return self.contained(path, kind, name)
        near = [
            path.relative_to(folder).as_posix().removesuffix("" if relative.suffix else path.suffix)
            for folder in among
            for path in _files_in(folder.joinpath(*relative.parts[:-1]))
            if not suffixes or path.suffix in suffixes
        ]
        raise NoSuchFile(kind, name, nearest(name, near), among[0]).at(place_of(name))

    def picture(self, name: str) -> Path:
        """Only a name that was typed in the caller's own list is looked for beside that list."""
        place = place_of(name)
        if place and (folder := place.origin.path.parent) in self._beside:
            with suppress(NoSuchFile):
                return Folders(folder, None).find("picture", name, [folder], ART_SUFFIXES)
        return self.find("picture", name, self.art, ART_SUFFIXES)

    @cached_property
    def icons(self) -> frozenset[str]:
        files = (Path(name) for folder in self.art for name in self._listed(folder / "icons"))
        return frozenset(file.stem for file in files if file.suffix.lower() in ART_SUFFIXES)

    def contained(self, path: Path, kind: str, name: str) -> Path:
        """The path, unless a link leads it out of bounds."""
        if not any(map(Path(os.path.realpath(path)).is_relative_to, self._trusted)):
            raise _outside(kind, name)
        return path

    def fonts(self, beside: Sequence[Path] = ()) -> Iterator[Path]:
        """The kit's fonts, those beside files that the caller named, and the bundled ones."""
        own = [folder / "fonts" for folder in (self.kit, *self.templates)]
        for folder in dict.fromkeys(
            [*own, *(p.parent / "fonts" for p in beside), BUNDLE / "fonts"]
        ):
            for path in sorted(folder.rglob("*"), key=Path.as_posix):
                is_font = path.suffix.lower() in FONT_SUFFIXES and not path.name.startswith(".")
                if is_font and not path.is_relative_to(ON_DEMAND_FONTS):
                    yield self.contained(path, "font", path.name) if folder in own else path

    def _exact(self, folder: Path, parts: list[str]) -> Path | None:
        for part in parts:
            if (name := self._listed(folder).get(normalize("NFC", part))) is None:
                return None
            folder /= name
        return folder if folder.is_file() else None


def kit_file(folder: Path) -> Path:
    """A kit's kit.yaml, unless that is a link out of the kit."""
    try:
        return Folders(folder, None).contained(folder / KIT_FILE, "file", KIT_FILE)
    except Refusal as refusal:
        raise refusal.at(Place(Origin(folder / KIT_FILE))) from None


def _names_in(folder: Path) -> list[str]:
    try:
        return os.listdir(folder)  # noqa: PTH208 - only the names are needed
    except PermissionError as error:
        raise unreadable(error) from error
    except OSError:
        return []


def _files_in(folder: Path) -> list[Path]:
    return [folder / name for name in sorted(_names_in(folder))]


def _outside(kind: str, name: str) -> Refusal:
    message = f"the {kind} {quoted(name)} is outside the kit"
    return Refusal("outside", message, "Copy it into the kit's folder.", place_of(name))
