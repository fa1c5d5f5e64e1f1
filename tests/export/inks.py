"""The inks of a press file, as Ghostscript would lay them down."""

import subprocess

from PIL import Image

from tests.support import program


class Plates:
    """Lengths are points from the trim's corner, and inks are percentages."""

    BLEED = 9

    def __init__(self, path, page=1, scale=2):
        out, self.scale = path.with_suffix(".tif"), scale
        options = [
            f"-r{72 * scale}",
            f"-dFirstPage={page}",
            f"-dLastPage={page}",
            "-dOverprint=/enable",
        ]
        command = [program("gs"), "-q", "-sDEVICE=tiff32nc", *options, "-o", out, path]
        subprocess.run(command, check=True)
        with Image.open(out) as image:
            self.image = image.copy()
        out.unlink()

    def at(self, x, y):
        pixel = self.image.getpixel(tuple(int((n + self.BLEED) * self.scale) for n in (x, y)))
        return tuple(round(level / 2.55) for level in pixel)

    def within(self, left, top, right, bottom):
        box = [int((n + self.BLEED) * self.scale) for n in (left, top, right, bottom)]
        colors = self.image.crop(box).getcolors(1 << 24)
        return {tuple(round(level / 2.55) for level in inks) for _, inks in colors}

    @property
    def heaviest(self):
        return max(sum(inks) for _, inks in self.image.getcolors(1 << 24)) / 2.55
