"""Each kit built once in the browser's own Python, under Node.

That shows whether a browser can build it, and leaves compiled code that spares every visitor time.
"""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from generator.kit.loaded import Kit
from generator.preview.in_browser import MEMO_FILE
from generator.problems import NO_LIBRARY, Origin, Place, Problem
from generator.site.archives import Files, as_tar_xz, unzipped, zipped
from generator.site.engine_files import engine_files
from generator.site.fetching import PYTHON, Runtime, run

_HERE = Path(__file__).parent
_STEPS = ("__init__.py", "archives.py", "rehearsal_steps.py")
# Debuggers, test tools, servers and mail have no use in a page, and would add 0.5 MB.
_NEVER_USED = re.compile(
    r"(unittest|_pyrepl|multiprocessing|xmlrpc|wsgiref|sqlite3|dbm|tomllib)/|http/(server|cookie)"
    r"|(b|p)db\.|(doctest|pydoc|mailbox|(ftp|imap|pop|smtp)lib|_pydecimal|_pydatetime|pickletools)\."
)
_STANDARD_LIBRARY = "python_stdlib.zip"


class Rehearsed(NamedTuple):
    """The kits that a browser can build, and all the files that it needs for them."""

    kits: list[Kit]
    files: Files


def rehearse(
    runtime: Runtime, kits: Mapping[Kit, Files], on_demand: Files, scratch: Path
) -> Rehearsed:
    steps = {f"generator/site/{name}": (_HERE / name).read_bytes() for name in _STEPS}
    inputs = runtime.pyodide | {
        "engine.zip": zipped(runtime.libraries | engine_files(kits) | on_demand | steps),
        "kits.json": json.dumps([kit.name for kit in kits]).encode(),
        "rehearsal.mjs": (_HERE / "rehearsal.mjs").read_bytes(),
    }
    for name, data in inputs.items():
        (scratch / name).write_bytes(data)
    hint = "Check that Node.js is version 20 or later."
    run(["node", "rehearsal.mjs"], scratch, "node could not try the site's engine", hint)
    result = unzipped((scratch / "result.zip").read_bytes())
    problems = json.loads(result["problems.json"])
    live = [kit for kit, found in zip(kits, problems, strict=True) if _passed(kit, found)]
    standard = unzipped(runtime.pyodide[_STANDARD_LIBRARY])
    standard = {name: data for name, data in standard.items() if not _NEVER_USED.match(name)}
    standard = _compiled(standard, result, f"lib/python{PYTHON.replace('.', '')}.zip")
    engine = _compiled(engine_files({kit: kits[kit] for kit in live}), result, "woolpress") | {
        MEMO_FILE: result[MEMO_FILE]
    }
    # Separate archives, so that updating a kit does not make visitors refetch the libraries.
    archives = {
        _STANDARD_LIBRARY: zipped(standard),
        "libraries.tar.xz": as_tar_xz(_compiled(runtime.libraries, result, "woolpress")),
        "woolpress.tar.xz": as_tar_xz(engine),
    }
    return Rehearsed(live, runtime.pyodide | archives)


def _passed(kit: Kit, problems: list[dict[str, Any]]) -> bool:
    """The kit has been built here already, so an error is for something that a browser lacks."""
    faults = [p for p in problems if p["severity"] == "error" or p["code"] == NO_LIBRARY]
    if faults:
        fault = min(faults, key=lambda each: each["code"] != NO_LIBRARY)
        message = f"{fault['message']}. So the site offers {kit.name} as ready-made PDFs alone"
        place = Place(Origin(kit.path / (fault["path"] or "")), fault["line"])
        kit.problems.add(Problem(NO_LIBRARY, message, fault["hint"], place, "warning"))
    return not faults


def _compiled(files: Files, bytecode: Files, folder: str) -> Files:
    """With bytecode in place of each source file that has some. `folder` is where they will lie."""
    compiled = {name: bytecode.get(f"{folder}/{name}c") for name in files}
    return {f"{name}c" if code else name: code or files[name] for name, code in compiled.items()}
