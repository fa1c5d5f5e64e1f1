"""One kit with one choice of options, composed again whenever one of its files is saved."""

import gc
import threading
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import units
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.drawing.items import Face
from generator.kit.files.folders import BUNDLE
from generator.kit.loaded import Kit, Part
from generator.options import Options
from generator.output.file_set import FileSet
from generator.preview import watching
from generator.preview.design_screen.snapshots import Snapshot, tiles_of
from generator.preview.notes import for_designer
from generator.problems import Problem, Problems, WrongCall
from generator.sources.files import files_read
from generator.sources.values import UNAVAILABLE

SHOWN_BLEED = units.INCH / 8
# After the part that was edited, the others wait while the browser fetches its pictures.
_COURTESY_SECONDS = 0.5
IDLE_SECONDS = 30


def _rank(part: Part) -> int:
    """Cards come first and documents last."""
    return part.spec.has_pages - part.spec.has_cards


class _Superseded(Exception):
    """Another save has come, and a newer pass has taken over."""


class Gallery:
    def __init__(self, path: Path, options: Options) -> None:
        self.path, self.options, self.stop = path, options, threading.Event()
        self.folder = path if path.is_dir() else path.parent
        # The kit as it last loaded, and every file that a pass has read for it.
        self.kit: Kit | None = None
        self.used: set[Path] = set()
        self._lock = threading.Lock()
        self._snapshots: dict[str, Snapshot] = {}
        self._files: dict[str, set[Path]] = {}
        self._order: list[str] = []
        self._general: list[Problem] = []
        self._tally = Counter[str]()
        self._latest_pass, self._busy, self.version = 0, True, 0
        self.typed_at, self.asked_at = 0.0, time.monotonic()
        # Until its first pass has ended.
        self.is_new = True
        threading.Thread(target=self._watch, daemon=True).start()

    def as_json(self, after: int) -> dict[str, Any]:
        """Only the parts that have been composed since the version `after`."""
        with self._lock:
            return {
                "version": self.version,
                "busy": self._busy,
                "bleed": SHOWN_BLEED,
                "order": self._order,
                "errors": self._tally["error"],
                "warnings": self._tally["warning"],
                "problems": [for_designer(self.folder, problem) for problem in self._general],
                "parts": [s.as_json() for s in self._snapshots.values() if s.version > after],
            }

    def snapshot(self, part: str) -> Snapshot | None:
        return self._snapshots.get(part)

    def face(self, look: str) -> Face | None:
        with self._lock:
            tiles = (tile for each in self._snapshots.values() for tile in each.tiles)
            return next((tile.faces[look] for tile in tiles if look in tile.faces), None)

    def _watch(self) -> None:
        for saved in watching.changes(self.path, BUNDLE / "templates", self._is_over):
            self._latest_pass += 1
            arguments = self._latest_pass, {path.resolve() for path in saved}
            threading.Thread(target=self._compose, args=arguments, daemon=True).start()

    def _is_over(self, pause: float) -> bool:
        """An open page asks again at least every 20 seconds."""
        if time.monotonic() > self.asked_at + IDLE_SECONDS:
            self.stop.set()
        return self.stop.wait(pause)

    def _compose(self, this_pass: int, saved: set[Path]) -> None:
        problems = Problems()
        try:
            with problems.caught_with_system_faults():
                with files_read() as read:
                    check_kits(kits := load_kits(self.path, self.options, problems))
                self.used |= read
                self._compose_parts(this_pass, kits[0], saved)
                # The kit before this one is full of cycles, and the collector seldom runs here.
                gc.collect()
                return
        except WrongCall as error:
            problems.error("option", str(error), "Change the choices above.", None)
        except _Superseded:
            return
        self._publish_failure(this_pass, problems)

    def _compose_parts(self, this_pass: int, kit: Kit, saved: set[Path]) -> None:
        def urgency(part: Part) -> tuple[bool, int]:
            return not saved & self._files.get(part.name, set()), _rank(part)

        self.kit, loading, files = kit, list(kit.problems), FileSet("", is_whole=True)
        in_data = {name: _in_data_of(part, loading) for name, part in kit.parts.items()}
        general = [p for p in loading if not any(p in own for own in in_data.values())]
        values = (*kit.names.values(), *kit.names["parts"].values())
        is_unreadable = any(value is UNAVAILABLE for value in values)
        for done, task in enumerate(walk([kit], Plan([kit]), urgency=urgency), 1):
            part, snapshot = task.part, Snapshot(task.part, self.folder)
            known = len(list(kit.problems))
            with task.caught(), files_read() as read:
                for tile in tiles_of(task):
                    self._give_way(this_pass)
                    snapshot.tiles.append(tile)
                files.add(task.path(part.name), b"", {})
            found = list(kit.problems)[known:]
            snapshot.problems = in_data[part.name] + found
            own = {*read, *filter(None, [part.file])}
            self._files.setdefault(part.name, set()).update(path.resolve() for path in own)
            self.used |= own
            is_broken = any(problem.severity == "error" for problem in snapshot.loose(found))
            is_broken |= is_unreadable or (kit.problems.failed and not snapshot.tiles)
            with self._lock:
                self._check_current(this_pass)
                snapshot.follow(self._snapshots.get(part.name), is_broken)
                self._order = sorted(kit.parts, key=lambda n: _rank(kit.parts[n]))
                kept = {name: s for name, s in self._snapshots.items() if name in kit.parts}
                self._snapshots = kept | {part.name: snapshot}
                snapshot.version = self._announce(general, kit.problems, done < len(kit.parts))
            if done == 1 and saved:
                time.sleep(_COURTESY_SECONDS)
        if not kit.parts:
            self._publish_failure(this_pass, kit.problems)

    def _give_way(self, this_pass: int) -> None:
        """To a newer pass, and to a card that is being typed."""
        while time.monotonic() < self.typed_at + _COURTESY_SECONDS:
            time.sleep(0.05)
        self._check_current(this_pass)

    def _check_current(self, this_pass: int) -> None:
        if this_pass != self._latest_pass or self.stop.is_set():
            raise _Superseded

    def _announce(self, general: list[Problem], found: Problems, busy: bool) -> int:
        self._general, self._busy, self.is_new = general, busy, self.is_new and busy
        self._tally = Counter(problem.severity for problem in found)
        self.version += 1
        return self.version

    def _publish_failure(self, this_pass: int, problems: Problems) -> None:
        """The last good pictures stay, without problems that may have been mended since."""
        with self._lock:
            if this_pass == self._latest_pass:
                version = self._announce(list(problems), problems, busy=False)
                self._snapshots = {
                    name: replace(snapshot, problems=[], version=version)
                    for name, snapshot in self._snapshots.items()
                }


def _in_data_of(part: Part, problems: list[Problem]) -> list[Problem]:
    return [p for p in problems if part.file and p.place and p.place.origin.path == part.file]
