"""One kit's report: composed once to gather the facts, then set like any other document."""

from functools import partial
from pathlib import Path
from typing import Any

from generator.build.loading import check_kits, load_kits
from generator.build.plan import Job, Plan
from generator.build.result import Progress, Result, announced
from generator.build.walk import Task, largest, walk
from generator.compose.composer import Composer
from generator.compose.resources import Fitted
from generator.impose.printouts import impose
from generator.kit.data.boards import Track
from generator.kit.files.folders import kit_name
from generator.kit.loaded import Kit, Part
from generator.kit.models.parts import Board, Charts, Deck, Document
from generator.options import Options
from generator.output.file_set import FileSet
from generator.pdf.metadata import About
from generator.pdf.writer import write_pdf
from generator.problems import WrongCall, quoted
from generator.report import pairs
from generator.report.proof import Proof
from generator.report.race import simulate
from generator.report.wording import columns, study

_BODY = "designer-report.md"
_TIGHTEST = 8


def report_on(charts: Charts, path: Path, options: Options, progress: Progress) -> Result:
    """`charts` are those of the command line, for each deck that has their columns."""
    result = Result(kit_name(path), FileSet(f"{kit_name(path)}/report", options.is_whole))
    with result.problems.caught_with_system_faults():
        kits = [largest(load_kits(path, options, result.problems))]
        check_kits(kits)
        result.describe(kits)
        kit, proof, facts = kits[0], Proof(kits[0].folders.kit), []
        for name in kit.spec.data:
            proof.add_data(name, kit.names[name.replace("-", "_")])
        _check_charts(charts, kit)
        for task in walk(kits, Plan(kits)):
            with task.caught():
                found = _examined(task, proof if task.is_wanted else Proof(path), progress)
                facts += [found | _charts(task.part, charts)] * task.is_wanted
        if not result.problems.failed:
            _add_files(kit, facts, proof, result)
    return result


def _check_charts(charts: Charts, kit: Kit) -> None:
    decks = [part for part in kit.parts.values() if part.spec.has_cards and part.file]
    for option, asked in (("--plot", charts.plot), ("--count", charts.count)):
        for names in asked if not kit.problems.failed else ():
            if not any(pairs.has_columns(deck, names) for deck in decks):
                known = dict.fromkeys(path for deck in decks for path, _ in columns(deck.data))
                message = f"no deck has both {quoted(names[0])} and {quoted(names[1])}."
                raise WrongCall(option, f"{message} The columns are: {', '.join(known)}.")


def _charts(part: Part, asked: Charts) -> dict[str, Any]:
    if not (isinstance(part.spec, Deck) and part.file and part.readable):
        return {}
    plots, counts = (
        [*own, *(names for names in more if pairs.has_columns(part, names))]
        for own, more in (
            (part.spec.report.plot, asked.plot),
            (part.spec.report.count, asked.count),
        )
    )
    return {
        "plots": [pairs.plot(part, names) for names in plots],
        "counts": [pairs.count(part, names) for names in counts],
    }


def _add_files(kit: Kit, facts: list[dict[str, Any]], proof: Proof, result: Result) -> None:
    spec = Document(kind="document", body=_BODY, style="designer-report")
    composer, part = Composer(kit), Part("report", spec)
    printout = impose(composer, part, composer.compose(part, findings=facts))
    pdf = write_pdf(printout.sides, About.of(kit.spec, "Report"), is_tagged=True)
    result.files.add("report.pdf", pdf.data, {"part": "report"})
    result.files.add("proof.txt", proof.text().encode() or b"\n", {"part": "proof"})
    result.extras += [
        Job("report", "Report", "report.pdf", pdf.pages, 1),
        Job("proof", "Proof", "proof.txt", 1, 1),
    ]


def _examined(task: Task, proof: Proof, progress: Progress) -> dict[str, Any]:
    kit, part, resources = task.kit, task.part, task.composer.resources
    fits: dict[str, dict[str, Any]] = {}
    is_own_data = part.spec.has_cards and not part.spec.is_worked_out
    if is_own_data:
        proof.add_data(part.title, part.data)
    resources.on_fit = partial(_note_fit, part, proof, fits, is_own_data)
    resources.on_markdown = partial(proof.add_document, part.title)
    printout = task.impose(task.compose())
    pages = sum(1 for _ in announced(printout.sides, progress, task.label))
    task.planned(printout, pages)
    facts: dict[str, Any] = {
        "title": part.title,
        "kind": part.spec.kind,
        "pages": pages,
        "pieces": printout.pieces,
    }
    facts["fits"] = sorted(fits.values(), key=lambda fit: -fit["fullness"])[:_TIGHTEST]
    if is_own_data and not kit.problems.failed:
        facts |= study(part.data, part.copies)
    if isinstance(part.spec, Board) and isinstance(part.data, Track) and not kit.problems.failed:
        facts["race"] = simulate(kit, part.data, part.spec.simulation)
    return facts


def _note_fit(
    part: Part, proof: Proof, fits: dict[str, dict[str, Any]], has_listed_data: bool, fitted: Fitted
) -> None:
    text_box, fit, place = fitted
    text = " · ".join(
        "".join(f":{span.text}:" if span.picture else span.text for span in each.paragraph.spans)
        for each in text_box.paragraphs
    )
    if not any(map(str.isalpha, text)):
        return
    is_listed = has_listed_data and place and part.data.origin == place.origin
    if not is_listed:
        proof.add(part.title, place, text)
    first = text_box.paragraphs[0]
    is_content = part.spec.lies_flat and not first.paragraph.style.fine_print
    if is_content and first.floor < first.size:
        fits[text] = {
            "text": text[:140],
            "source": f"{place.origin.path.name}:{place.line}" if place else "",
            "size": fit.sizes[0],
            "largest": first.size,
            "floor": first.floor,
            "fullness": text_box.fullness(),
        }
