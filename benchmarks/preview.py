"""Times the preview in Chromium: from saving a card of SHEEPLE, and from a key, to its picture."""

import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Page, expect, sync_playwright

SAVES = 9
SHOWN = """words => {
  const picture = document.querySelector(".piece img");
  return picture.alt.includes(words) && picture.complete;
}"""

# In the page, so that the time does not include Playwright's own.
KEY_TO_PICTURE = """() => new Promise((done) => {
  let pressed;
  addEventListener("keydown", () => (pressed = performance.now()), { once: true });
  const loaded = () => done((performance.now() - pressed) / 1000);
  document.querySelector("#editor").addEventListener("load", loaded, { once: true, capture: true });
})"""


def time_keys(page: Page) -> list[float]:
    expect(page.locator("#status")).to_have_text("Ready to print", timeout=60_000)
    page.locator(".piece button").first.click()
    page.locator("#editor-fields textarea").nth(1).click()
    seconds = []
    for key in "abcdefghijklmnop"[:SAVES]:
        page.wait_for_timeout(700)
        page.evaluate(f"() => {{ window.timed = ({KEY_TO_PICTURE})(); }}")
        page.keyboard.press(key)
        seconds.append(page.evaluate("timed"))
    return seconds


def time_saves(page: Page, cards: Path) -> list[float]:
    original, seconds = cards.read_text(encoding="utf-8"), []
    for save in range(SAVES):
        expect(page.locator("#status")).to_have_text("Ready to print", timeout=60_000)
        page.wait_for_timeout(500)
        started = time.perf_counter()
        cards.write_text(original.replace("Islands", f"Isles {save}", 1), encoding="utf-8")
        page.wait_for_function(SHOWN, arg=f"Isles {save}")
        seconds.append(time.perf_counter() - started)
    return seconds


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        kit = shutil.copytree(
            Path(__file__).parent.parent / "content" / "sheeple", f"{scratch}/kit"
        )
        command = [sys.executable, "-m", "generator", "preview", kit, "--port=0", "--no-open"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
            try:
                address = re.search(r"http://\S+", server.stdout.readline())[0]
                browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
                page = browser.new_page(bypass_csp=True)
                page.goto(f"{address}#design")
                times = {"save": time_saves(page, Path(kit, "categories.yaml"))}
                times["key"] = time_keys(page)
            finally:
                server.terminate()
    for start, seconds in times.items():
        median = statistics.median(seconds)
        print(f"From {start} to picture: median {median:.2f} s, worst {max(seconds):.2f} s")


if __name__ == "__main__":
    main()
