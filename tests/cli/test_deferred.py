import subprocess
import sys

from PIL import Image

from tests.support import ROOT, Pdf


def imports_of_a_build(shop):
    command = [sys.executable, "-X", "importtime", "-m", "generator", "build", shop.kit]
    done = subprocess.run([*command, "--out", shop.out], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return {line.rpartition("|")[2].strip() for line in done.stderr.splitlines()}


def test_a_library_is_loaded_only_by_a_build_that_uses_it(shop):
    assert not {"soupsieve.css_parser", "PIL.ExifTags"} & imports_of_a_build(shop.deck())
    shop.layers("{art: a.png, fit: stretch}")
    Image.new("RGB", (750, 1050), "red").save(shop.kit / "a.png")
    assert "PIL.ExifTags" in imports_of_a_build(shop)
    red, green, _ = Pdf(shop.out / "kit" / "cards.pdf").pixel(120, 140)
    assert (red > 240, green < 20) == (True, True)
