"""A PDF file from faces, one to a page."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from generator.drawing.items import Face
from generator.options import DPI, Flip
from generator.pdf.canvas import Name, PdfCanvas
from generator.pdf.metadata import About
from generator.pdf.navigation import Navigation
from generator.pdf.operators import OperatorWriter, Stream
from generator.pdf.palette import RGB, Intent, Palette
from generator.pdf.structure import Structure
from generator.pdf.tagging import write_tagged
from generator.units import INCH

_DUPLEX = {None: "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}
_VERSIONS = {None: (1, 7), "PDF/X-4": (1, 6), "PDF/X-1a:2003": (1, 4)}
_NOTHING_ABOUT = About()


class Pdf(NamedTuple):
    data: bytes
    pages: int


def write_pdf(
    faces: Iterable[Face],
    about: About = _NOTHING_ABOUT,
    flip: Flip | None = None,
    dpi: float = DPI,
    bleed: float = 0,
    is_tagged: bool = False,
    intent: Intent | None = None,
    palette: Palette = RGB,
) -> Pdf:
    """With `bleed`, each face includes that much outside its trim. No faces give no bytes."""
    standard, about = intent and intent.standard, about.dated() if intent else about
    pdf = PdfCanvas(about.info(standard), about.language, _VERSIONS[standard])
    operators, pages = OperatorWriter(pdf, intent.palette if intent else palette), 0
    structure = Structure(pdf) if is_tagged else None
    navigation = Navigation(pdf, structure)
    for face in faces:
        pages += 1
        stream, entries = Stream(), dict[str, Any]()
        stream.operators.append(f"1 0 0 -1 0 {face.height:.3f} cm")
        number = pdf.start_page(face.width, face.height)
        if structure:
            key = structure.start_page(number, face.opens_record)
            entries |= {"StructParents": key, "Tabs": Name("S")}
            write_tagged(operators, structure, face.items, stream, dpi / INCH, dpi / INCH)
        else:
            operators.write(face.items, stream, dpi / INCH, dpi / INCH)
        navigation.record += face.opens_record
        if stream.has_areas and not intent:
            navigation.add(face)
        for name, box in (("BleedBox", face.box), ("TrimBox", face.box.grown(-bleed))):
            entries |= {name: [box.x, box.y, box.right, box.bottom]} if bleed else {}
        if standard == "PDF/X-4":
            entries["Group"] = {"S": Name("Transparency"), "CS": Name("DeviceCMYK")}
        pdf.end_page(stream.content(), operators.resources_of(stream), entries)
    if not pages:
        return Pdf(b"", 0)
    operators.finish(is_tagged)
    navigation.finish()
    if intent:
        pdf.describe({"OutputIntents": [_output_intent(pdf, intent)]}, about.xmp(standard, False))
        return Pdf(pdf.canvas.getpdfdata(), pages)
    shown = {"PrintScaling": Name("None"), "DisplayDocTitle": True, "Duplex": Name(_DUPLEX[flip])}
    pdf.describe({"ViewerPreferences": shown})
    if structure:
        tree = {"StructTreeRoot": f"{structure.finish()} 0 R".encode()}
        is_accessible = structure.is_accessible and operators.has_all_glyphs and about.has_language
        pdf.describe(tree | {"MarkInfo": {"Marked": True}}, about.xmp(None, is_accessible))
    return Pdf(pdf.canvas.getpdfdata(), pages)


def _output_intent(pdf: PdfCanvas, intent: Intent) -> dict[str, Any]:
    return {
        "Type": Name("OutputIntent"),
        "S": Name("GTS_PDFX"),
        "OutputConditionIdentifier": intent.condition or "Custom",
        "Info": intent.description,
        "DestOutputProfile": pdf.stream(intent.profile, {"N": 4}),
    } | ({"RegistryName": "http://www.color.org"} if intent.condition else {})
