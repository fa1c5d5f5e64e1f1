"""How large each picture prints, so that a site can prepare it with enough pixels and no more."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from pathlib import Path

from generator.drawing.items import Bitmap, Color, Face, PixelSource, Raster

# By file and element: the most pixels that it has been printed with, on its longer side.
_sizes: ContextVar[dict[tuple[Path, str], float] | None] = ContextVar("sizes", default=None)


@contextmanager
def sizes_noted() -> Iterator[dict[tuple[Path, str], float]]:
    """Gathers each picture that this thread reads within the block, and how large it prints."""
    token = _sizes.set(sizes := dict[tuple[Path, str], float]())
    try:
        yield sizes
    finally:
        _sizes.reset(token)


def note_size(face: Face, path: Path, element: str) -> None:
    if (sizes := _sizes.get()) is not None and (bitmap := bitmap_of(face)):
        sizes.setdefault(key := (path, element), 0)
        bitmap.source = _Watched(bitmap.source, lambda n: sizes.update({key: max(sizes[key], n)}))


def bitmap_of(face: Face) -> Bitmap | None:
    inner = getattr(face.items[0], "items", ()) if face.items else ()
    return inner[0] if inner and isinstance(inner[0], Bitmap) else None


@dataclass(frozen=True)
class _Watched:
    source: PixelSource
    tell: Callable[[float], None]

    def raster(self, width: float, height: float, is_exact: bool = False) -> Raster:
        self.tell(max(width, height))
        return self.source.raster(width, height, is_exact)

    def check(self) -> None:
        self.source.check()

    def in_one_color(self, color: Color) -> "_Watched":
        return replace(self, source=self.source.in_one_color(color))

    def original(self) -> tuple[bytes, bool, bool]:
        return self.source.original()
