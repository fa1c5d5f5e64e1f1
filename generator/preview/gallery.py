"""One kit, composed again whenever one of its files is saved."""

import threading
import time
from functools import lru_cache
from pathlib import Path
from typing import Any

import watchfiles

from generator import units
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.drawing.items import Face
from generator.kit.folders import BUNDLE
from generator.kit.loaded import Kit, Part
from generator.options import Options
from generator.pdf.raster import as_png, pictures, with_bleed
from generator.preview.snapshots import Snapshot, problem_json, tiles_of
from generator.problems import Problem, Problems

SHOWN_BLEED = units.INCH / 8
_WATCHED = ".yaml .yml .csv .tsv .txt .xlsx .xlsm .md .svg .png .jpg .jpeg .gif .webp .ttf"
# After the part that was edited, the others wait while the browser fetches its pictures.
_COURTESY_SECONDS = 0.5
_KIND_ORDER = {"deck": 0, "track": 1, "map": 1, "document": 2}


class _Superseded(Exception):
    """Another save has come, and a newer pass has taken over."""


class Gallery:
    def __init__(self, path: Path, stop: threading.Event) -> None:
        self._path, self._stop = path, stop
        self._lock = threading.Lock()
        self._snapshots: dict[str, Snapshot] = {}
        self._files: dict[str, set[Path]] = {}
        self._order: list[str] = []
        self._problems: list[Problem] = []
        self._latest_pass, self._busy = 0, True
        self.version = 0
        self.picture = lru_cache(maxsize=512)(self._picture)
        self.watcher = threading.Thread(target=self._watch, daemon=True)
        self.watcher.start()

    def as_json(self, after: int) -> dict[str, Any]:
        """Only the parts that have been composed since the version `after`."""
        with self._lock:
            return {
                "version": self.version,
                "busy": self._busy,
                "bleed": SHOWN_BLEED,
                "order": self._order,
                "problems": list(map(problem_json, self._problems)),
                "parts": [s.as_json() for s in self._snapshots.values() if s.version > after],
            }

    def _picture(self, look: str, longest: int) -> bytes:
        """Raises KeyError for a face that the gallery does not hold."""
        with self._lock:
            pieces = (piece for each in self._snapshots.values() for piece in each.pieces)
            face = next((piece.faces[look] for piece in pieces if look in piece.faces), None)
        if face is None:
            raise KeyError(look)
        return face_png(with_bleed(face, SHOWN_BLEED), longest)

    def _watch(self) -> None:
        is_folder = self._path.is_dir()
        folder = self._path if is_folder else self._path.parent

        def matters(_: watchfiles.Change, name: str) -> bool:
            path = Path(name)
            is_scratch = path.name.startswith(("~$", ".")) or path.is_relative_to(folder / "out")
            return not is_scratch and path.suffix.lower() in _WATCHED.split()

        # The first, empty round comes once watching has begun, so that no save is missed.
        for changes in watchfiles.watch(
            folder,
            BUNDLE / "templates",
            watch_filter=matters,
            debounce=150,
            step=15,
            rust_timeout=100,
            yield_on_timeout=True,
            stop_event=self._stop,
            recursive=is_folder,
            ignore_permission_denied=True,
        ):
            if changes or not self._latest_pass:
                self._latest_pass += 1
                saved = {Path(name).resolve() for _, name in changes}
                arguments = self._latest_pass, saved
                threading.Thread(target=self._compose, args=arguments, daemon=True).start()

    def _compose(self, this_pass: int, saved: set[Path]) -> None:
        problems = Problems()
        try:
            with problems.caught_with_system_faults():
                check_kits(kits := load_kits(self._path, Options(), problems))
                self._compose_parts(this_pass, kits[0], saved)
                return
            self._publish(this_pass, list(problems), busy=False)
        except _Superseded:
            pass

    def _compose_parts(self, this_pass: int, kit: Kit, saved: set[Path]) -> None:
        general = list(kit.problems)

        def urgency(part: Part) -> tuple[bool, int]:
            is_untouched = not saved & self._files.get(part.name, set())
            return is_untouched, _KIND_ORDER[part.spec.kind]

        parts = kit.parts.values()
        in_data = {
            part.name: [
                p for p in general if p.place and p.place.origin.path.resolve() in _data_of(part)
            ]
            for part in parts
        }
        general = [p for p in general if not any(p in own for own in in_data.values())]
        for done, step in enumerate(walk([kit], Plan([kit]), urgency=urgency), 1):
            part = step.part
            snapshot = Snapshot(part)
            known, used = len(list(kit.problems)), len(kit.folders.used)
            with step.caught():
                for piece in tiles_of(step):
                    self._check_current(this_pass)
                    snapshot.pieces.append(piece)
            snapshot.problems = in_data[part.name] + list(kit.problems)[known:]
            files = self._files.setdefault(part.name, set())
            files |= _data_of(part) | {path.resolve() for path in kit.folders.used[used:]}
            self._publish(this_pass, general, done < len(parts), kit, snapshot)
            if done == 1 and saved:
                time.sleep(_COURTESY_SECONDS)

    def _check_current(self, this_pass: int) -> None:
        if this_pass != self._latest_pass or self._stop.is_set():
            raise _Superseded

    def _publish(
        self,
        this_pass: int,
        problems: list[Problem],
        busy: bool,
        kit: Kit | None = None,
        snapshot: Snapshot | None = None,
    ) -> None:
        with self._lock:
            self._check_current(this_pass)
            self.version += 1
            self._problems, self._busy = problems, busy
            if kit and snapshot:
                snapshot.keep_last_good(self._snapshots.get(snapshot.part.name))
                snapshot.version = self.version
                self._order = sorted(kit.parts, key=lambda n: _KIND_ORDER[kit.parts[n].spec.kind])
                kept = {name: s for name, s in self._snapshots.items() if name in kit.parts}
                self._snapshots = kept | {snapshot.part.name: snapshot}


def _data_of(part: Part) -> set[Path]:
    return {part.file.resolve()} if part.file else set()


def face_png(face: Face, longest: int) -> bytes:
    (picture,) = pictures([face], longest / max(face.width, face.height))
    return as_png(picture)
