"""Pictures in a person's own list that are lost without their colours."""

from generator.art.faintness import is_faint
from generator.art.plain_shapes import PlainShape, are_alike, plain_shape
from generator.compose.resources import Resources
from generator.drawing.fingerprint import fingerprint
from generator.drawing.ink import Ink
from generator.problems import quoted
from generator.sources.values import place_of


def look_for_pictures_lost_in_black(resources: Resources) -> None:
    """In a list, a picture is a clue. It must be seen, and not be taken for another."""
    kit, color, firsts = resources.kit, Ink("color"), dict[PlainShape, str]()
    for name in resources.clues:
        with kit.problems.caught(place_of(name)):
            shape = plain_shape(face := resources.art(name, color))
            first = next((firsts[each] for each in firsts if are_alike(each, shape)), name)
            firsts.setdefault(shape, first)
            if fingerprint(resources.art(first, color)) != fingerprint(face):
                message = f"in black ink, {quoted(name)} looks just like {quoted(first)}"
                hint = "Print in colour, or choose pictures whose shapes differ."
                kit.problems.error("picture", message, hint, place_of(name))
            elif is_faint(resources.art(name)):
                message = f"in black ink, {quoted(name)} is too pale to see"
                hint = "Print in colour, or choose a darker picture, or one with an outline."
                kit.problems.error("picture", message, hint, place_of(name))
