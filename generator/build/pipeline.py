"""The build: sources -> tables -> kit -> checks -> compose -> impose -> pdf."""

from pathlib import Path

from generator.build.agreement import look_for_old_names, look_for_unused_keywords
from generator.build.inputs import made_with
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.print_files import PrintFiles
from generator.build.reprints import changes_to, whole_part
from generator.build.result import Progress, Result, unwatched
from generator.build.walk import walk
from generator.kit.files.folders import kit_name
from generator.options import Options
from generator.output.file_set import FileSet
from generator.sources.files import files_read


def build(
    path: Path, options: Options, progress: Progress = unwatched, with_pdfs: bool = True
) -> Result:
    """A kit's files and problems, all in memory. Only a wrong call raises.

    A check leaves out the last stage and does all the others, so a kit that passes builds.
    Pieces and sheets are streams: each card is in the PDF before the next sheet is composed.
    """
    result = Result(kit_name(path), FileSet(kit_name(path), options.is_whole))
    with result.problems.caught_with_system_faults():
        with files_read() as loaded:
            kits = load_kits(path, options, result.problems)  # sources, tables, kit and deal
        result.files.made_with = made_with(kits[0], loaded)
        check_kits(kits)  # checks
        result.describe(kits)
        plan = Plan(kits)
        files = PrintFiles(kits, result, progress, with_pdfs)
        composers = {}
        for task in walk(kits, plan):
            composers[id(task.composer)] = task.composer
            with task.caught():
                pieces = task.compose()  # compose
                if files.earlier:  # impose, and then pdf
                    files.add_changes(task, changes_to(task, list(pieces), files.earlier))
                else:
                    files.add_part(task, whole_part(task, pieces, with_pdfs and not options.cards))
        if not (options.only or options.cards or result.problems.failed):
            look_for_unused_keywords(list(composers.values()))
        look_for_old_names(kits[0], result.changes)
        if options.draft:
            files.accept_as_draft()
        files.add_class_lists()
        files.add_change_list()
        files.add_everything(plan.common_flip)
    return result
