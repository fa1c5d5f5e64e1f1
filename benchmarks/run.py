"""Times Woolpress beside Typst, a bare canvas and an earlier commit. See docs/performance.md.

python benchmarks/run.py [--rounds 7] [--cards 150 1500 15000] [--against COMMIT] [--skip-games]
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
import timing
import yaml
from timing import WOOLPRESS, Cost, measure, median, ratio

HERE = Path(__file__).resolve().parent
GAMES = {
    "`check sheeple`": ["check", "sheeple"],
    "The Sheep Game for 28": timing.CLASS_OF_28,
    "The Sheep Game for 100": ["build", "sheep-game", "--students", "100"],
    "Both games": ["build"],
    "`--help`": ["--help"],
}


def check_whole_job(pdf: Path, cards: list[dict[str, object]]) -> None:
    """Every page is there, and every word of every card is on its page."""
    document = pypdfium2.PdfDocument(pdf)
    assert len(document) == -(-len(cards) // 9), f"{pdf} has {len(document)} pages"
    for index, page in enumerate(document):
        text = "".join(page.get_textpage().get_text_range().split())
        for card in cards[9 * index : 9 * index + 9]:
            for key in ("title", "text1", "text2", "text3", "number"):
                assert "".join(str(card[key]).split()) in text, f"{pdf} lacks {card[key]}"
    document.close()


def card_job(count: int, rounds: int, earlier: list[object], folder: Path) -> None:
    kit = shutil.copytree(HERE / "job", folder / f"job-{count}")
    data, peers = kit / "cards.yaml", HERE / "peers"
    subprocess.run([sys.executable, peers / "make_cards.py", str(count), data], check=True)
    out = folder / "out"
    tools = {
        "Woolpress": ([*WOOLPRESS, "build", kit, "--paper=letter"], out / kit.name / "cards.pdf"),
        "The baseline": (
            [*earlier, "build", kit, "--paper=letter", "--out", out / "e"],
            out / "e" / kit.name / "cards.pdf",
        ),
        "Typst": ([sys.executable, peers / "bench_typst.py", data, out / "t.pdf"], out / "t.pdf"),
        "Bare canvas": (
            [sys.executable, peers / "bench_reportlab.py", data, out / "r.pdf"],
            out / "r.pdf",
        ),
    }
    costs: dict[str, list[Cost]] = {name: [] for name in tools}
    for _ in range(rounds):
        shutil.rmtree(out, ignore_errors=True)
        out.mkdir()
        for name, (command, _) in tools.items():
            costs[name].append(measure(command, folder))
    cards = yaml.load(data.read_text(encoding="utf-8"), Loader=yaml.CBaseLoader)
    for name, (_, pdf) in tools.items():
        check_whole_job(pdf, cards)
        cost, size = median(costs[name]), pdf.stat().st_size / 1000
        multiple = _cpu_ratio(costs["Woolpress"], costs[name]) * (name != "Woolpress")
        print(f"| {count:,} | {name} | {cost} | {size:,.0f} | {multiple} |", flush=True)


def _cpu_ratio(ours: list[Cost], theirs: list[Cost]) -> str:
    return ratio([cost.cpu for cost in ours], [cost.cpu for cost in theirs])


def games(rounds: int, earlier: list[object], folder: Path) -> None:
    print("\n| Job | Cache | CPU s | Wall s | Peak MiB | Baseline CPU s | Our CPU, as a multiple |")
    print("|---|---|--:|--:|--:|--:|--:|")
    cache = folder / "cache"
    for name, arguments in GAMES.items():
        # The cold run fills the cache for the warm one.
        runs = {"The baseline": earlier, "Cold": WOOLPRESS, "Warm": WOOLPRESS}
        costs: dict[str, list[Cost]] = {run: [] for run in runs}
        for _ in range(rounds):
            shutil.rmtree(cache, ignore_errors=True)
            for run, command in runs.items():
                shutil.rmtree(folder / "out", ignore_errors=True)
                costs[run].append(measure([*command, *arguments], folder, cache))
        before = costs.pop("The baseline")
        for run, own in costs.items():
            figures = f"{median(own)} | {median(before).cpu:.2f} | {_cpu_ratio(own, before)}"
            print(f"| {name} | {run} | {figures} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--cards", type=int, nargs="*", default=[150, 1500, 15000])
    parser.add_argument("--skip-games", action="store_true")
    parser.add_argument("--against", default=timing.BASELINE)
    options = parser.parse_args()
    timing.compile_woolpress()
    with tempfile.TemporaryDirectory() as scratch:
        earlier = timing.installed(options.against, Path(scratch))
        print(f"Python {sys.version}. The baseline is {options.against}.\n")
        print("| Cards | Tool | CPU s | Wall s | Peak MiB | File, kB | Our CPU, as a multiple |")
        print("|--:|---|--:|--:|--:|--:|--:|")
        for count in options.cards:
            card_job(count, options.rounds, earlier, Path(scratch))
        if not options.skip_games:
            games(options.rounds, earlier, Path(scratch))


if __name__ == "__main__":
    main()
