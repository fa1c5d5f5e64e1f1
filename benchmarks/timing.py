"""What the benchmarks share: timing a whole process, and an earlier commit to compare with."""

import os
import statistics
import subprocess
import sys
import time
import venv
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
WOOLPRESS = [sys.executable, "-m", "generator"]
BASELINE = "84e6a9f"
CLASS_OF_28 = ["build", "sheep-game", "--students", "28"]


class Cost(NamedTuple):
    cpu: float
    wall: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.cpu:.2f} | {self.wall:.2f} | {self.mebibytes:.0f}"


def measure(command: list[object], folder: Path, cache: object = "off") -> Cost:
    """In a child of a fresh, small process, since a child starts with its parent's peak memory."""
    spy = (
        "import os, subprocess, sys\n"
        "child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL)\n"
        "_, status, used = os.wait4(child.pid, 0)\n"
        "print(used.ru_utime + used.ru_stime, used.ru_maxrss)\n"
        "sys.exit(bool(status))"
    )
    font = ROOT / "fonts" / "dejavu-sans" / "DejaVuSans.ttf"
    settings = os.environ | {"A85": "0", "CARD_FONT": str(font), "LC_ALL": "en_US.UTF-8"}
    settings["WOOLPRESS_CACHE"] = str(cache)
    arguments = [sys.executable, "-S", "-c", spy, *map(str, command)]
    started = time.perf_counter()
    done = subprocess.run(arguments, cwd=folder, env=settings, capture_output=True, text=True)
    wall = time.perf_counter() - started
    if done.returncode:
        sys.exit(f"{command} failed:\n{done.stderr}")
    cpu, peak = map(float, done.stdout.split())
    return Cost(cpu, wall, peak / (2**20 if sys.platform == "darwin" else 2**10))


def median(costs: list[Cost]) -> Cost:
    return Cost(*(statistics.median(column) for column in zip(*costs, strict=True)))


def ratio(ours: list[float], theirs: list[float]) -> str:
    """Round by round, since within a round the machine's speed has had less time to drift."""
    ratios = [a / b for a, b in zip(ours, theirs, strict=True)]
    return f"{statistics.median(ratios):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"


def compile_woolpress() -> None:
    """An installed package has its bytecode, and so do the peers' libraries."""
    subprocess.run([sys.executable, "-m", "compileall", "-q", ROOT / "generator"], check=True)


def installed(commit: str, folder: Path) -> list[object]:
    """The command of that commit, in an environment of its own."""
    archive, python = folder / "earlier.tar", folder / "earlier" / "bin" / "python"
    subprocess.run(["git", "archive", "--prefix=w/", "-o", archive, commit], cwd=ROOT, check=True)
    venv.create(folder / "earlier", with_pip=True, symlinks=True)
    subprocess.run([python, "-m", "pip", "install", "-qq", archive], check=True)
    return [python, "-m", "generator"]
