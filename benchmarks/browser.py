"""Times the site in Chromium beside an earlier commit's command. See docs/performance.md.

python benchmarks/browser.py [--rounds 5] [--against COMMIT]
"""

import argparse
import shutil
import statistics
import subprocess
import tempfile
import threading
import time
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import timing
from playwright.sync_api import Browser, Page, sync_playwright

served: list[int] = []


class CountingHandler(SimpleHTTPRequestHandler):
    def send_header(self, keyword: str, value: str) -> None:
        if keyword == "Content-Length":
            served.append(int(value))
        super().send_header(keyword, value)

    def log_message(self, *_: object) -> None:
        pass


def seconds_to_kit(page: Page, game: str, students: int, started: float) -> float:
    page.get_by_role("radio", name=game).check()
    page.get_by_label("Class size").fill(str(students))
    page.get_by_role("button", name="Make my kit").click()
    page.get_by_role("heading", name=f"{game} for {students}").wait_for(timeout=300_000)
    return time.perf_counter() - started


def visit(browser: Browser, address: str) -> dict[str, float]:
    """With an empty profile. Another class size makes sure that the second kit is made afresh."""
    page, started = browser.new_page(), time.perf_counter()
    served.clear()
    page.goto(address)
    first = seconds_to_kit(page, "The Sheep Game", 28, started)
    later = seconds_to_kit(page, "The Sheep Game", 29, time.perf_counter())
    page.context.close()
    return {"A first visit": first, "A later kit": later}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--against", default=timing.BASELINE)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = Path(scratch)
        subprocess.run([*timing.WOOLPRESS, "site", "--out", folder / "site"], check=True)
        earlier = [*timing.installed(options.against, folder), *timing.CLASS_OF_28]
        handler = partial(CountingHandler, directory=folder / "site")
        server = ThreadingHTTPServer(("127.0.0.1", 0), handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        commands, visits = [], []
        for _ in range(options.rounds):
            shutil.rmtree(folder / "out", ignore_errors=True)
            commands.append(timing.measure(earlier, folder).wall)
            visits.append(visit(browser, f"http://127.0.0.1:{server.server_port}/"))
    print(f"The command at {options.against}: {statistics.median(commands):.1f} s")
    for name in visits[0]:
        seconds = [each[name] for each in visits]
        print(f"{name}: {statistics.median(seconds):.1f} s, {timing.ratio(seconds, commands)} x")
    print(f"The first load: {sum(served) / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
