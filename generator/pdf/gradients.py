"""Gradients as PDF shadings, each stored once."""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from generator.drawing.items import Color, Gradient
from generator.pdf.canvas import Name, PdfCanvas
from generator.pdf.palette import Palette


def _in_steps(gradient: Gradient, steps: int) -> Gradient:
    stops = [gradient.stops[0]]
    for (start, one), (end, other) in pairwise(gradient.stops):
        for share in (n / (steps + 1) for n in range(1, steps + 1) if not (one.inks or other.inks)):
            pairs = zip((start, *one[:4]), (end, *other[:4]), strict=True)
            at, red, green, blue, alpha = (a + (b - a) * share for a, b in pairs)
            stops.append((at, Color(red, green, blue, alpha)))
        stops.append((end, other))
    return gradient._replace(stops=tuple(stops))


class Shadings:
    def __init__(self, pdf: PdfCanvas, palette: Palette) -> None:
        self._pdf, self._palette = pdf, palette
        self._stored: dict[object, tuple[str, Any, Any]] = {}

    def painted(self, gradient: Gradient, resources: dict[str, dict[str, Any]]) -> str:
        """The operators that fill the clip with it. What they name is added to `resources`."""
        key = gradient.stops, gradient.is_radial, gradient.reach
        if key not in self._stored:
            palette = self._palette
            finer = _in_steps(gradient, palette.steps)
            colors = self._shading(finer, palette.space, lambda own: list(palette.numbers(own)))
            self._stored[key] = f"S{len(self._stored)}", colors, self._mask(gradient)
        name, colors, mask = self._stored[key]
        resources["Shading"][name] = colors
        if mask:
            resources["ExtGState"][f"M{name}"] = mask
        matrix = " ".join(f"{number:.4f}" for number in gradient.matrix)
        return f"{matrix} cm{f'/M{name} gs' if mask else ''}/{name} sh"

    def _shading(self, gradient: Gradient, space: str, parts: Callable[[Color], Any]) -> Any:
        (_, first), (_, last) = gradient.stops[0], gradient.stops[-1]
        stops = [(0.0, first), *gradient.stops, (1.0, last)]
        legs = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
        function = {
            "FunctionType": 3,
            "Domain": [0, 1],
            "Bounds": [end[0] for _, end in legs[:-1]],
            "Encode": [0, 1] * len(legs),
            "Functions": [
                {"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": parts(a[1]), "C1": parts(b[1])}
                for a, b in legs
            ],
        }
        return self._pdf.indirect(
            {
                "ShadingType": 3 if gradient.is_radial else 2,
                "ColorSpace": Name(space),
                "Coords": [0, 0, 0, 0, 0, 1] if gradient.is_radial else [0, 0, 1, 0],
                "Extend": [True, True],
                "Function": function,
            }
        )

    def _mask(self, gradient: Gradient) -> Any:
        """A shading has no alpha, so a grey one of the same shape masks it."""
        if all(color.alpha == 1 for _, color in gradient.stops):
            return None
        alphas = self._shading(gradient, "DeviceGray", lambda color: [color.alpha])
        form = {
            "Type": Name("XObject"),
            "Subtype": Name("Form"),
            "BBox": [-gradient.reach] * 2 + [gradient.reach] * 2,
            "Group": {"S": Name("Transparency"), "CS": Name("DeviceGray")},
            "Resources": {"Shading": {"S": alphas}},
        }
        mask = {"S": Name("Luminosity"), "G": self._pdf.stream(b"/S sh", form)}
        return self._pdf.indirect({"SMask": mask})
