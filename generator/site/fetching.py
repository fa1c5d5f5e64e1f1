"""Python for the browser from npm, and the engine's libraries from PyPI, by their own clients."""

import re
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path
from typing import NamedTuple

from generator.problems import Refusal

_PINS = Path(__file__).with_name("runtime.txt")
# These must suit the pinned Pyodide.
_PYTHON = "3.14"
_PLATFORMS = {"wasm": "pyemscripten_2026_0_wasm32", "python": "manylinux2014_x86_64"}
_RUNTIME_FILES = "pyodide.mjs pyodide.asm.mjs pyodide.asm.wasm python_stdlib.zip pyodide-lock.json"
_LICENCE = re.compile(r"(?i)\.dist-info/(licen[cs]es/.+|(licen[cs]e|copying|notice|authors).*)")
# ReportLab's own fonts are never used, and some are under the GPL.
_UNUSED = re.compile(
    r".*\.(pyi|c|h|pyx|pxd|cpp|hh)$|reportlab/fonts/|[\w.-]+\.data/|.*-linux-gnu\.so$"
)


class Runtime(NamedTuple):
    """Each is by path."""

    pyodide: dict[str, bytes]
    libraries: dict[str, bytes]
    licences: dict[str, bytes]


def find_npm() -> str:
    if npm := shutil.which("npm"):
        return npm
    message = "npm is not installed, and a site needs it to fetch Pyodide, the browser's Python"
    raise Refusal("npm", message, "Install Node.js, which brings npm. No other command needs it.")


def pins() -> list[list[str]]:
    lines = _PINS.read_text(encoding="utf-8").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def fetch_runtime(npm: str, scratch: Path) -> Runtime:
    wanted = {kind: [pin for own, pin in pins() if own == kind] for kind in ("npm", *_PLATFORMS)}
    _run("npm", [npm, "pack", "--ignore-scripts", *wanted["npm"]], scratch)
    for kind, platform in _PLATFORMS.items():
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        _run(
            "pip",
            [*pip, "--python-version", _PYTHON, "--platform", platform, *wanted[kind]],
            scratch,
        )
    runtime = Runtime({}, {}, {})
    with tarfile.open(next(scratch.glob("*.tgz"))) as package:
        for name in _RUNTIME_FILES.split():
            file = package.extractfile(f"package/{name}")
            runtime.pyodide[name] = file.read() if file else b""
    for path in sorted(scratch.glob("*.whl")):
        _unpack(path, runtime)
    return runtime


def _run(client: str, command: list[str], folder: Path) -> None:
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        lines = done.stderr.strip().splitlines() or ["it gave no reason"]
        reason = next((line for line in lines if "error" in line.lower()), lines[-1])
        hint = f"Check that {client} can reach its registry from this computer, and try again."
        raise Refusal("fetch", f"{client} could not fetch the site's runtime: {reason}", hint)


def _unpack(path: Path, runtime: Runtime) -> None:
    with zipfile.ZipFile(path) as wheel:
        for name in (name for name in wheel.namelist() if not name.endswith("/")):
            if found := _LICENCE.search(name):
                own = found[1].removeprefix("licenses/")
                runtime.licences[f"{path.name.partition('-')[0]}/{own}"] = wheel.read(name)
            elif not _UNUSED.match(name):
                runtime.libraries[name] = wheel.read(name)
