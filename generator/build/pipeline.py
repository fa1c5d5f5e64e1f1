"""The build: sources -> tables -> kit -> checks -> compose -> impose -> pdf."""

from pathlib import Path

from generator.build.agreement import look_for_old_names, look_for_unused_keywords, note_keywords
from generator.build.inputs import made_with
from generator.build.loading import check_kits, load_kits
from generator.build.plan import Plan
from generator.build.print_files import PrintFiles
from generator.build.reprints import changes_to, whole_part
from generator.build.result import Progress, Result, unwatched
from generator.build.share import WHOLE, Share, own_tasks
from generator.build.walk import largest, walk
from generator.kit.files.folders import kit_name
from generator.options import Options
from generator.output.file_set import FileSet
from generator.sources.files import files_read


def build(
    path: Path,
    options: Options,
    progress: Progress = unwatched,
    with_pdfs: bool = True,
    share: Share = WHOLE,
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
        plan = Plan(kits, result.planned)
        files = PrintFiles(kits, result, progress, with_pdfs)
        for task in own_tasks(share, list(walk(kits, plan)), result):
            with task.caught():
                pieces = task.compose()  # compose
                if files.earlier:  # impose, and then pdf
                    files.add_changes(task, changes_to(task, list(pieces), files.earlier))
                else:
                    files.add_part(task, whole_part(task, pieces, with_pdfs and not options.cards))
            note_keywords(task, result)
        if not (options.only or options.cards or result.problems.failed or result.unmade):
            look_for_unused_keywords(largest(kits), result)
        look_for_old_names(kits[0], result.changes)
        if options.draft:
            files.accept_as_draft()
        if "required" in share.makes:
            files.add_class_lists()
            files.add_change_list()
            files.add_everything(plan.common_flip)
    return result
