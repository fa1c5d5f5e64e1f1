"""Python for the browser from npm, and the engine's libraries from PyPI, by their own clients."""

import re
import shutil
import subprocess
import sys
import tarfile
from pathlib import Path
from typing import NamedTuple

from generator.problems import Refusal
from generator.site.archives import Files, unzipped

_PINS = Path(__file__).with_name("runtime.txt")
# These must suit the pinned Pyodide.
PYTHON = "3.14"
_PLATFORMS = {"wasm": "pyemscripten_2026_0_wasm32", "python": "manylinux2014_x86_64"}
_RUNTIME_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
_LICENCE = re.compile(r"(?i)\.dist-info/(licen[cs]es/.+|(licen[cs]e|copying|notice|authors).*)")
# ReportLab's own fonts are never used, and some are under the GPL.
_UNUSED = re.compile(
    r".*\.(pyi|c|h|pyx|pxd|cpp|hh)$|[\w.-]+\.data/|.*-linux-gnu\.so$|.*\.dist-info/|pydantic/v1/"
    r"|pypdfium2_cli/|reportlab/(fonts|graphics|platypus)/|ziafont/fonts/.*ttf"
)
# Only a kit with formulas fetches these.
_FOR_MATHS = re.compile(r"ziamath/fonts/.*ttf|latex2mathml/.*txt")
# This library reads its own version from there as it starts.
_METADATA = re.compile(r"latex2mathml-.*/METADATA")
# ReportLab imports this as it starts, and needs it for nothing that Woolpress asks.
_EMPTY_PIL = {
    "PIL/__init__.py": b"",
    "PIL/Image.py": b"""def __getattr__(name):
    raise (AttributeError if name.startswith("__") else ImportError)("Pillow is not in a browser")
""",
}


class Runtime(NamedTuple):
    pyodide: Files
    libraries: Files
    licences: Files
    # Rules for hyphens and their licences, of which a site takes only its own languages.
    dictionaries: Files
    on_demand: Files


def find_npm() -> str:
    if (npm := shutil.which("npm")) and shutil.which("node"):
        return npm
    message = "npm is not installed, and a site needs it to fetch Pyodide, the browser's Python"
    raise Refusal("npm", message, "Install Node.js, which brings npm. No other command needs it.")


def pins() -> list[list[str]]:
    lines = _PINS.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def fetch_runtime(npm: str, scratch: Path) -> Runtime:
    wanted = {kind: [pin for own, pin in pins() if own == kind] for kind in ("npm", *_PLATFORMS)}
    _fetch("npm", [npm, "pack", "--ignore-scripts", *wanted["npm"]], scratch)
    pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
    for kind, platform in _PLATFORMS.items():
        built_for = ["--python-version", PYTHON, "--platform", platform]
        _fetch("pip", [*pip, *built_for, *wanted[kind]], scratch)
    runtime = Runtime({}, dict(_EMPTY_PIL), {}, {}, {})
    with tarfile.open(next(scratch.glob("*.tgz"))) as package:
        for name in _RUNTIME_FILES.split():
            file = package.extractfile(f"package/{name}")
            runtime.pyodide[name] = file.read() if file else b""
    for path in sorted(scratch.glob("*.whl")):
        _unpack(path, runtime)
    return runtime


def _fetch(client: str, command: list[str], folder: Path) -> None:
    hint = f"Check that {client} can reach its registry from this computer, and try again."
    run(command, folder, f"{client} could not fetch the site's runtime", hint)


def run(command: list[str], folder: Path, failure: str, hint: str) -> str:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or ["it gave no reason"]
        reason = next((line for line in lines if re.search(r"(?i)error[: ]", line)), lines[-1])
        raise Refusal("site", f"{failure}: {reason[:300]}", hint)
    return done.stdout


def _unpack(path: Path, runtime: Runtime) -> None:
    for name, data in unzipped(path.read_bytes()).items():
        if found := _LICENCE.search(name):
            own = found[1].removeprefix("licenses/")
            runtime.licences[f"{path.name.partition('-')[0]}/{own}"] = data
        elif name.startswith("pyphen/dictionaries/"):
            runtime.dictionaries[name] = data
        elif _FOR_MATHS.match(name):
            runtime.on_demand[name] = data
        elif _METADATA.match(name) or not _UNUSED.match(name):
            runtime.libraries[name] = data
        # The LGPL asks for the source, and the site runs bytecode.
        if name.startswith("bidi/"):
            runtime.licences[f"python_bidi/source/{name}"] = data
