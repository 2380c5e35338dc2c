"""How long after a keystroke the editor's verdict and cards are fresh, in a real Chromium.

python benchmarks/editor.py CASE [--keystrokes N]

CASE holds corpus/AUTHOR/ and drafts/AUTHOR/. Its drafts are joined and cut to each length. The time runs from the
key to the frame that shows the answer, less the pause that the page waits for before it asks. The server's CPU
time for each key is given too, since other work on the machine changes that less.
"""

import argparse
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median, quantiles

import psutil
from playwright.sync_api import Page, sync_playwright

from whilst import read

LENGTHS = 1_000, 10_000

FRESH = "#verdict[aria-busy=false] .verdict-word"
STOPWATCH = """() => {
  const verdict = document.getElementById("verdict");
  window.lap = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      new MutationObserver((_, observer) => {
        if (verdict.getAttribute("aria-busy") !== "false") return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
      }).observe(verdict, { attributeFilter: ["aria-busy"] });
    }, { once: true, capture: true });
  });
}"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("case", type=Path)
    parser.add_argument("--keystrokes", type=int, default=20, metavar="N", help="for each length (default 20)")
    args = parser.parse_args()
    drafts = sorted(args.case.glob("drafts/*/*"))
    text = "\n\n".join(read(path).text for path in drafts)
    ends = [word.end() for word in re.finditer(r"\S+", text)]
    if len(ends) < max(LENGTHS):
        parser.error(f"its drafts have {len(ends):,} words, and {max(LENGTHS):,} are needed")
    print(f"{'Words':>6}  {'Pause':>6}  {'Median after it':>15}  {'9 in 10':>8}  {'Server CPU':>10}")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for words in LENGTHS:
            with editor(args.case / "corpus", drafts[0].parent.name) as (url, server), browser.new_page() as page:
                pause, times, work = measure(page, url, server, text[: ends[words - 1]], max(args.keystrokes, 2))
            usual, slow = median(times) - pause, quantiles(times, n=10, method="inclusive")[-1] - pause
            waits = f"{pause:>3} ms  {usual:>12,.0f} ms  {slow:>5,.0f} ms"
            print(f"{words:>6,}  {waits}  {median(work):>7.0f} ms")


@contextmanager
def editor(corpus: Path, me: str) -> Iterator[tuple[str, psutil.Process]]:
    command = [sys.executable, "-m", "whilst", "edit", "--no-browser", "--corpus", str(corpus), "--me", me]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True) as server:
        try:
            yield server.stdout.readline().strip() or sys.exit(server.stderr.read()), psutil.Process(server.pid)
        finally:
            server.terminate()


def measure(
    page: Page, url: str, server: psutil.Process, draft: str, keystrokes: int
) -> tuple[int, list[float], list[float]]:
    """The page's pause, and the time and CPU time after each key. Each makes a text that the server has not seen."""
    page.set_default_timeout(600_000)
    page.goto(url)
    page.locator("#paste").fill(draft)
    page.locator("#begin").click()
    page.locator(FRESH).wait_for()
    times, work = [], []
    for number in range(keystrokes):
        page.keyboard.press("ArrowDown")
        page.evaluate(STOPWATCH)
        before = sum(server.cpu_times()[:2])
        page.keyboard.press("etaoin"[number % 6])
        times.append(page.evaluate("lap"))
        work.append(1000 * (sum(server.cpu_times()[:2]) - before))
    return page.evaluate("async () => (await import('/static/server.js')).LiveQuestion.PAUSE"), times, work


if __name__ == "__main__":
    main()
