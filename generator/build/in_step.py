"""A build of some parts into a folder that holds others, which must still agree with them."""

from dataclasses import replace
from pathlib import Path

from generator.build import pipeline
from generator.build.plan import EVERYTHING_FILE, EVERYTHING_PART
from generator.build.result import Progress, Result, unwatched
from generator.options import Options
from generator.output.manifest import Entry, read_manifest
from generator.problems import Origin, Place


def build_into(out: Path, path: Path, options: Options, progress: Progress = unwatched) -> Result:
    """The build, with any other file of the folder that it would leave out of date."""
    result = pipeline.build(path, options, progress)
    if options.is_whole or options.since or result.problems.failed:
        return result
    folder, earlier = out.absolute() / result.files.folder, dict[str, Entry]()
    with result.problems.caught_with_system_faults():
        earlier = manifest.files if (manifest := read_manifest(folder)) else {}
    others = {
        n: e for n, e in earlier.items() if n not in result.files.entries and (folder / n).exists()
    }
    if not others:
        return result
    needed = {str(name) for entry in others.values() for name in entry.get("given", ())}
    if lacking := sorted(needed - set(options.given)):
        message = f"the other files here were made with {lacking[0]}, and would not agree"
        hint = "Give that option again, or choose another --out."
        result.problems.error("output", message, hint, Place(Origin(folder)))
        return result
    _bring_in_step(result, _with_the_others(path, options, others, progress), others)
    return result


def _with_the_others(
    path: Path, options: Options, others: dict[str, Entry], progress: Progress
) -> Result:
    """Rebuilds with the folder's other parts, since one such as an answer key depends on them."""
    parts = [str(entry.get("part")) for entry in others.values()]
    is_whole = not options.only or any("only" not in entry for entry in others.values())
    wider = replace(
        options,
        only=() if is_whole else (*options.only, *parts),
        cards=frozenset(),
        one_file=options.one_file or EVERYTHING_PART in parts,
        # This stops a part that the kit no longer has from raising WrongCall.
        for_several_kits=True,
    )
    return pipeline.build(path, wider, progress)


def _bring_in_step(result: Result, wider: Result, others: dict[str, Entry]) -> None:
    files = result.files
    new = {n: e for n, e in wider.files.entries.items() if e and not wider.problems.failed}
    # Take the requested files from the wider build too, except partial and all-in-one files.
    own = (n for n, e in files.entries.items() if e and "partial" not in e and n != EVERYTHING_FILE)
    renewed = [n for n in others if n in new and _is_stale(others[n], new[n], files.made_with)]
    removed = [n for n in others if n not in new and _is_stale(others[n], None, files.made_with)]
    taken = {*renewed, *(name for name in own if name in new)}
    for name in sorted(taken):
        files.entries[name], files.contents[name] = new[name], wider.files.contents[name]
    files.entries |= dict.fromkeys(removed)
    for jobs, wider_jobs in ((result.jobs, wider.jobs), (result.extras, wider.extras)):
        kept = [job for job in jobs if job.file not in taken]
        jobs[:] = [job for job in wider_jobs if job.file in taken] + kept
    if any(printed_class.file in taken for printed_class in wider.classes):
        result.classes = wider.classes
    for names, verb in ((renewed, "renewed"), (removed, "removed")):
        if names:
            message = f"{verb} what would not have agreed with this build: {', '.join(names)}"
            hint = "To leave a folder as it is, choose another --out."
            result.problems.notice("in-step", message, hint, None)


def _is_stale(old: Entry, new: Entry | None, now: Entry) -> bool:
    if new and new["sha256"] == old["sha256"]:
        return False
    if old.get("part") == EVERYTHING_PART or old.get("data", now["data"]) != now["data"]:
        return True
    # A different ink or paper was deliberate, so keep such a file while its data is unchanged.
    return new is not None and old.get("look", now["look"]) == now["look"] and "partial" not in old
