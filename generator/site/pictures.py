"""A kit's photos and styled SVG, decoded here for a browser, which has no library to read them."""

import zlib
from collections.abc import Mapping
from pathlib import Path

from generator.art import prepared
from generator.art.printed_sizes import bitmap_of
from generator.build.loading import load_kits
from generator.compose.resources import Resources
from generator.drawing.ink import Ink
from generator.drawing.items import BLACK
from generator.kit.loaded import Kit
from generator.options import Options
from generator.problems import Problems
from generator.site.archives import Files
from generator.sources.files import read_bytes

# Large print enlarges a card. A picture that only another setting prints has no known size.
_SPARE, _USUAL_PIXELS = 1.35, 1200
# A file of a kit that is larger when packed is fetched only when that kit is made.
_LARGE_BYTES = 100_000


def prepared_pictures(kit: Kit, sizes: Mapping[tuple[Path, str], float]) -> Files:
    """In each ink, by the path at which the engine looks for it."""
    # The theme may read the kit's data, and the problems have all been reported.
    resources, files = Resources(load_kits(kit.path, Options(), Problems())[0]), Files()
    for (path, element), printed in sizes.items():
        name = prepared.name_of(read_bytes(path), element)
        for form in prepared.FORMS:
            ink = Ink("light" if form == "light" else "bw" if form == "bw" else "color")
            face = resources.art_at(path, ink, element)
            bitmap = bitmap_of(face)
            assert bitmap
            # A dither is spoilt by any change of size.
            longer = printed * (1 if form == "bw" else _SPARE) if printed > 96 else _USUAL_PIXELS
            source = bitmap.source.in_one_color(BLACK) if form == "mask" else bitmap.source
            width, height = (longer * side / max(bitmap.pixels) for side in bitmap.pixels)
            raster = source.raster(width, height)
            raster = raster._replace(data=b"") if form == "mask" else raster
            files[f"{prepared.FOLDER}/{name}-{form}"] = prepared.packed(face, bitmap, raster)
    return files


def kit_contents(
    kit: Kit, own: Mapping[str, Path], pictures: Mapping[tuple[Path, str], float]
) -> tuple[Files, Files]:
    """The kit's files that every visitor fetches, and those that wait until they are read."""
    at_once, on_demand = Files(), Files()
    for name, path in own.items():
        data = read_bytes(path)
        if (path, "") in pictures and path.suffix.lower() != ".svg":
            # The original is not needed, and its metadata may say where it was taken.
            data = prepared.STUB + prepared.name_of(data).encode()
        is_large = len(zlib.compress(data)) > _LARGE_BYTES
        (on_demand if is_large else at_once)[f"content/{kit.name}/{name}"] = data
    return at_once, on_demand
