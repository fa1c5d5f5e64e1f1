"""A styled SVG in the form that fingerprints up to version 3 digested, for their manifests.

It is made from today's reading, so a drawing that printed wrongly then counts as changed. So does
any whose old form is not known here, which costs one reprint.
"""

from dataclasses import replace
from xml.etree.ElementTree import Element

from generator.art.paths import NUMBER, operators, parse_path
from generator.art.svg_styles import Properties
from generator.art.svg_tree import local_name
from generator.art.vector_svg import Within, read_vector_svg, shape_of
from generator.drawing.geometry import Matrix, polyline
from generator.drawing.items import Face, Group, Item, Shape

_PLAIN = {
    *"fill fill-rule stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin".split(),
    *"id transform d points x y width height rx ry cx cy r x1 y1 x2 y2 viewBox version".split(),
}
_ROUND, _STRAIGHT = {"circle", "ellipse"}, {"line", "polygon", "polyline"}


def former_face(root: Element) -> Face:
    if _is_plain(root):
        return read_vector_svg(root)
    face = read_vector_svg(root, _former_shape)
    flip = Matrix(1, 0, 0, -1, 0, face.height)
    groups = [each for each in face.items if isinstance(each, Group)]
    drawn = [replace(group, matrix=group.matrix.then(flip)) for group in groups]
    return Face(face.width, face.height, [Group([*drawn], flip)])


def _is_plain(root: Element) -> bool:
    """Whether the drawing is so simple that it is read today just as it was then."""
    view = [*map(float, NUMBER.findall(root.get("viewBox", "")))][2:]
    tags = {"g", "path", "rect", *_STRAIGHT, *(_ROUND if min(view, default=0) >= 20 else ())}
    return (
        bool(view)
        and all(NUMBER.fullmatch(root.get(side, "1")) for side in ("width", "height"))
        and all(each.attrib.keys() <= _PLAIN for each in root.iter())
        and all(local_name(each) in tags for each in root.iterfind(".//*"))
    )


def _former_shape(tag: str, said: Properties, within: Within) -> list[Item]:
    match shape_of(tag, said, within._replace(decimals=4 if tag == "path" else 2)):
        case [Shape() as shape] if shape.fill or shape.stroke:
            pass
        case _:
            return []
    if tag in _STRAIGHT:
        text = said.get("points") or " ".join(said.get(n, "0") for n in ("x1", "y1", "x2", "y2"))
        numbers = [*map(float, NUMBER.findall(text))]
        shape.path = polyline(*zip(numbers[::2], numbers[1::2], strict=True))
        shape.path += " h" * (tag == "polygon")
    if tag != "path" or not shape.fill or (closed := _closed(said["d"])) == shape.path:
        return [shape]
    # An open path was filled as a closed copy of itself.
    filled = Shape(closed, shape.fill, width=0, even_odd=shape.even_odd)
    return [filled, replace(shape, fill=None)] if shape.stroke else [filled]


def _closed(path: str) -> str:
    parts = operators(parse_path(path), decimals=4).split()
    starts = [index - 2 for index, word in enumerate(parts) if word == "m"]
    rings = (parts[start:end] for start, end in zip(starts, [*starts[1:], None], strict=True))
    return " ".join(" ".join(ring).removesuffix(" h") + " h" for ring in rings)
