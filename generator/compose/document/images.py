"""The files that Markdown's own pictures name."""

import os
import posixpath
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

from generator.compose.document.manuscript import Manuscript
from generator.compose.resources import Resources
from generator.compose.stand_ins import or_stand_in
from generator.drawing.items import Face
from generator.kit.files.folders import Folders, NoSuchFile
from generator.problems import Severity, Unplaced, quoted
from generator.sources.files import ART_SUFFIXES


class Images:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._faces = resources, dict[Path, Face]()

    def face(self, address: str, manuscript: Manuscript) -> Face | None:
        """None for a picture on the web, since a build fetches nothing."""
        source = unquote(address)
        if not re.match(r"\w\w+:|//", source):
            return or_stand_in(self._resources, lambda: self._read(self._path(address, manuscript)))
        message = f"the picture {quoted(source)} is not a file in the kit"
        hint = "Save it beside this file, and give its name."
        # A badge is drawn by a server as SVG. Any other picture may matter.
        is_photo = re.search(r"(?i)\.(png|jpe?g|gif|webp)\b|user-attachments", source)
        severity: Severity = "warning" if is_photo else "notice"
        refusal = Unplaced("outside", message, hint, source[:40])
        manuscript.excuse_if_lone(refusal, "so it is left out", severity)
        return None

    def _read(self, path: Path) -> Face:
        if path not in self._faces:
            ink = self._resources.ink
            # A figure explains something, so its pale parts must not vanish. Format 1 lost them.
            if ink.mode == "bw" and self._resources.kit.spec.format > 1:
                ink = replace(ink, outlines="pale")
            self._faces[path] = self._resources.art_at(path, ink)
        return self._faces[path]

    def _path(self, address: str, manuscript: Manuscript) -> Path:
        """Beside the Markdown file that names it, or else wherever art may be."""
        folders, name = self._resources.kit.folders, address.rpartition("/")[2]
        # On GitHub, a picture's name may be followed by "?raw=true" or "#gh-light-mode-only".
        source = unquote(re.sub(r"(\.\w+)[?#].*", r"\1", address)).replace("\\", "/")
        typed = name if name in manuscript.filled.text else unquote(name)
        place = manuscript.typed_place(typed)
        folder = place.origin.path.parent if place else folders.kit
        if manuscript.dialect.is_lone and (found := _anywhere_near(folder, source)):
            return found
        if folder.is_relative_to(folders.kit):
            beside = posixpath.join(folder.relative_to(folders.kit).as_posix(), source)
            with suppress(NoSuchFile):
                return folders.find(
                    "picture", posixpath.normpath(beside), [folders.kit], ART_SUFFIXES
                )
        return folders.picture(source)


def _anywhere_near(folder: Path, source: str) -> Path | None:
    """A lone file is part of something larger. On GitHub, "/" is the top of that."""
    starts = (folder, *folder.parents) if source.startswith("/") else (folder,)
    paths = [Path(os.path.normpath(start / source.lstrip("/"))) for start in starts]
    if not (".." in source or source.startswith("/")) or "\0" in source:
        return None
    path = next((path for path in paths if os.path.isfile(path)), paths[0])  # noqa: PTH113 - false for a name that is too long
    if path.suffix.lower() not in ART_SUFFIXES:
        raise NoSuchFile("picture", source, None, path.parent)
    return Folders(path.parent, None).find("picture", path.name, [path.parent], ART_SUFFIXES)
