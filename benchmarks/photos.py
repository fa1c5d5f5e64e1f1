"""Builds a deck of 12-megapixel photos, and compares its CPU time with decoding them alone."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

PIXELS = 3000, 4000
KIT = "format: 1\ntitle: Photos\nparts: {cards: {kind: deck, data: cards.csv, front: card}}\n"
CARD = "size: poker\nlayers: [{art: '{{ card.name }}'}]\n"


def write_kit(kit: Path, count: int) -> None:
    (kit / "templates").mkdir(parents=True)
    (kit / "kit.yaml").write_text(KIT, encoding="utf-8")
    (kit / "templates" / "card.yaml").write_text(CARD, encoding="utf-8")
    names = [f"photo-{number}.jpg" for number in range(count)]
    (kit / "cards.csv").write_text("\n".join(["name", *names]), encoding="utf-8")
    # Soft noise compresses about as a photo does. A growing black bar makes each file differ.
    bands = [Image.effect_noise((375, 500), 50) for _ in "RGB"]
    photo = Image.merge("RGB", bands).resize(PIXELS, Image.Resampling.BICUBIC)
    for number, name in enumerate(names):
        photo.paste((0, 0, 0), (number * 8, 0, number * 8 + 8, 8))
        photo.save(kit / name, quality=90)


def decoding_seconds(kit: Path) -> float:
    started = time.process_time()
    for path in kit.glob("*.jpg"):
        with Image.open(path) as photo:
            photo.load()
    return time.process_time() - started


def main() -> None:
    count = int(sys.argv[1]) if sys.argv[1:] else 300
    with tempfile.TemporaryDirectory() as scratch:
        kit, out = Path(scratch, "kit"), Path(scratch, "out")
        write_kit(kit, count)
        command = [sys.executable, "-m", "generator", "build", str(kit), "--out", str(out)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as build:
            _, status, used = os.wait4(build.pid, 0)
        if status:
            sys.exit("The build failed.")
        size = (out / "kit" / "cards.pdf").stat().st_size
        print(
            f"{count} photos: {size / count / 1e6:.2f} MB each, {used.ru_maxrss / 1024:.0f} MiB,"
            f" {used.ru_utime + used.ru_stime:.1f} s of CPU; decoding {decoding_seconds(kit):.1f} s"
        )


if __name__ == "__main__":
    main()
