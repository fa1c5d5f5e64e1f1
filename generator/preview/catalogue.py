"""What the page needs to know of a kit to offer it: its title, its settings, a cover."""

from pathlib import Path
from typing import Any

from generator.build.loading import load_kits
from generator.build.plan import Plan
from generator.build.walk import walk
from generator.kit.data.list_pictures import PICTURE
from generator.kit.loaded import Part
from generator.kit.models.kit import KitSpec
from generator.kit.opening import open_kit
from generator.options import Options, local_paper
from generator.pdf.raster import face_png
from generator.problems import Problems

_COVER_PIXELS = 440

_SETTING_KEYS = ("type", "choices", "min", "max", "help", "is_title")


def describe(path: Path) -> dict[str, Any]:
    """A kit that cannot be opened is still listed, and says why when it is used."""
    about: dict[str, Any] = {"title": path.stem, "subtitle": "", "class": None}
    about |= {"settings": [], "decks": [], "ticks": [], "paper": local_paper().name}
    problems = Problems()
    with problems.caught_with_system_faults():
        kit = open_kit(path, Options(), problems)
        spec, values = kit.spec, kit.names["settings"]
        about |= {"title": spec.title, "subtitle": spec.subtitle, "paper": kit.paper.name}
        about["class"] = spec.class_ and {
            "min": spec.class_.min,
            "max": spec.class_.max,
            "has_list": bool(spec.class_.list_),
        }
        about["settings"] = [
            {key: getattr(setting, key) for key in _SETTING_KEYS}
            | {"name": name, "label": setting.label or name, "value": values[name]}
            for name, setting in spec.settings.items()
        ]
        about["decks"] = [
            {"name": name, "title": part.title or name}
            for name, part in spec.decks.items()
            if part.takes_word_list
        ]
        about["decks"] += [
            {"name": name, "title": source.label, "is_main": True}
            | {"takes_pictures": PICTURE in source.expect.fields}
            for name, source in spec.data.items()
            if source.label
        ]
        about["ticks"] = [
            {"name": name, "title": Part(name, part).title, "is_ticked": part.ticked}
            for name, part in spec.parts.items()
            if part.tick
        ]
    return about


def spec_of(path: Path) -> KitSpec | None:
    problems = Problems()
    with problems.caught_with_system_faults():
        return open_kit(path, Options(), problems).spec
    return None


def cover(path: Path) -> bytes | None:
    """The first page of the kit's booklet, or else its first piece."""
    problems = Problems()
    with problems.caught_with_system_faults():
        kits = load_kits(path, Options(), problems)
        parts = kits[0].parts.values()
        booklets = [p for p in parts if p.spec.folds]
        first = [*booklets, *(part for part in parts if not part.reads_plan)][:1]
        for task in walk(kits, Plan(kits), lambda _, part: part in first):
            for piece in task.compose():
                return face_png(piece.front, _COVER_PIXELS)
    return None
