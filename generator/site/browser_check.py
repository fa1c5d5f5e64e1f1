"""Whether a kit can be built with only the libraries that a browser has."""

import json
import subprocess
import sys
from pathlib import Path

from generator.kit.folders import PACKAGE
from generator.problems import NO_LIBRARY, Origin, Place, Problem, Refusal

# ReportLab imports this as it starts, and needs it for nothing that Woolpress asks.
EMPTY_PIL = {
    "PIL/__init__.py": b"",
    "PIL/Image.py": b"""def __getattr__(name):
    raise (AttributeError if name.startswith("__") else ImportError)("Pillow is not in a browser")
""",
}
_ABSENT = ("brotli", "brotlicffi", "lxml", "resvg_py", "svglib", "yaml._yaml")
_CHECK = f"""
import json, sys
sys.path[:0] = sys.argv[2:]
sys.modules.update(dict.fromkeys({_ABSENT}))
from generator.api import check
found = [p for p in check(sys.argv[1], paper="a4").problems if p.code == {NO_LIBRARY!r}]
print(json.dumps([[p.message, p.hint, str(p.place.origin.path)] for p in found]))
"""


def what_a_browser_lacks(kit: Path, scratch: Path) -> Problem | None:
    """In a process of its own, since an import cannot be taken back."""
    for name, data in EMPTY_PIL.items():
        (scratch / name).parent.mkdir(exist_ok=True)
        (scratch / name).write_bytes(data)
    command = [sys.executable, "-P", "-c", _CHECK, str(kit), str(scratch), str(PACKAGE.parent)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode:
        reason = "".join(done.stderr.strip().splitlines()[-1:])
        message = f"the kit cannot be checked for a browser: {reason}"
        raise Refusal("site", message, "Run woolpress check on it.", Place(Origin(kit)))
    for message, hint, path in json.loads(done.stdout):
        message += f". So the site offers {kit.name} as ready-made PDFs alone"
        return Problem(NO_LIBRARY, message, hint, Place(Origin(Path(path))), "warning")
    return None
