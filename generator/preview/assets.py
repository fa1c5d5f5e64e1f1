"""The page's own files."""

from pathlib import Path

from generator.kit.files.folders import BUNDLE

_FONTS = ("nunito/Nunito-Regular.ttf", "nunito/Nunito-Bold.ttf", "baloo-2/Baloo2-ExtraBold.ttf")


def page_files() -> dict[str, Path]:
    """The static files by bare name, since they are all served from one folder."""
    static = Path(__file__).parent.glob("**/static/*")
    return {path.name: path for path in (*static, *(BUNDLE / "fonts" / name for name in _FONTS))}
