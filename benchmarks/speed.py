"""Runs whilst and its peers on the same work, one process at a time, and prints time, peak memory and results.

python benchmarks/speed.py CASES [--only ROW]... [--authors N] [--repeat N]

CASES holds the cases `news` and `federalist`. The rows `chars`, `delta` and `help` time the whole process, and
`markov` and `dtr` only the work, after imports and reading. Memory is the process's, sampled every 5 ms.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

import psutil

ROWS = {
    "chars": "scikit-learn TF-IDF and LinearSVC",
    "delta": "faststylometry",
    "markov": "NLTK WittenBellInterpolated",
    "dtr": "a scikit-learn stump per rank, scaled from 20",
    "help": "",
}
WHILST = [sys.executable, "-m", "whilst"]
JOB = [sys.executable, Path(__file__).with_name("speed_jobs.py")]


@dataclass(frozen=True)
class Run:
    seconds: float
    megabytes: float
    result: str
    cpu: float = 0
    """Seconds, of the whole process. Other work on the machine moves this less than the time."""

    def __str__(self) -> str:
        cpu = f" ({self.cpu:.3g} s of CPU)" if self.cpu else ""
        return f"{self.seconds:.3g} s{cpu} | {self.megabytes:,.0f} MB | {self.result}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, metavar="CASES")
    parser.add_argument("--only", action="append", choices=ROWS, metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--authors", type=int, metavar="N", help="a quick trial, on the first N authors of news")
    parser.add_argument("--repeat", type=int, default=1, metavar="N", help="keep each side's fastest of N runs")
    args = parser.parse_args()
    print("| Row | whilst | Memory | Result | Peer | Time | Memory | Result | Times faster | Share of memory |")
    print("|---" * 10 + "|", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        news = first_authors(args.cases / "news", args.authors, Path(scratch)) if args.authors else args.cases / "news"
        for row in args.only or ROWS:
            sides = commands(row, news, args.cases / "federalist")
            rounds = [[measure(command) for command in sides] for _ in range(args.repeat)]
            ours, *peer = (min(runs, key=lambda run: run.seconds) for runs in zip(*rounds, strict=True))
            ratios = [f"{p} | {p.seconds / ours.seconds:,.1f} | {ours.megabytes / p.megabytes:.0%}" for p in peer]
            print(f"| {row} | {ours} | {ROWS[row]} | {ratios[0] if ratios else '| | | |'} |", flush=True)


def commands(row: str, news: Path, federalist: Path) -> list[list[str | Path]]:
    """Ours, then the peer's."""
    if row == "help":
        return [[*WHILST, "--help"]]
    if row in ("markov", "dtr"):
        return [[*JOB, f"{row}-{side}", federalist] for side in ("whilst", "peer")]
    attribute = [*WHILST, "attribute", news / "drafts", "--corpus", news / "corpus", "--json", "--method", row]
    return [[*attribute, *(["--mfw", "500"] if row == "delta" else [])], [*JOB, f"{row}-peer", news]]


def watch(command: list[str | Path]) -> Run:
    """A whole process's time, peak memory and output."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as errors:
        start, used, peak = time.perf_counter(), sum(os.times()[2:4]), 1
        with subprocess.Popen(command, stdout=out, stderr=errors) as process:
            family = [psutil.Process(process.pid)]
            while process.poll() is None:
                with suppress(psutil.NoSuchProcess):
                    # On Windows a virtual environment's python only starts the real one.
                    children = family[0].children() if psutil.WINDOWS else []
                    peak = max(peak, sum(member.memory_info().rss for member in family + children))
                time.sleep(0.005)
        seconds = time.perf_counter() - start
        out.seek(0)
        errors.seek(0)
        if process.returncode:
            sys.exit(f"{' '.join(map(str, command))} failed:\n{errors.read().decode(errors='replace')}")
        return Run(seconds, peak / 1e6, out.read().decode(), sum(os.times()[2:4]) - used)


def measure(command: list[str | Path]) -> Run:
    run = watch(command)
    if "--help" in command:
        return replace(run, result="")
    answer = json.loads(run.result)
    if isinstance(answer, dict):
        return Run(answer["seconds"], run.megabytes, answer["result"])
    right = sum(Path(entry["file"]).parent.name == entry["author"] for entry in answer)
    return replace(run, result=f"{right / len(answer):.1%} right")


def first_authors(case: Path, count: int, copy: Path) -> Path:
    for part in "corpus", "drafts":
        for folder in sorted((case / part).iterdir())[:count]:
            shutil.copytree(folder, copy / part / folder.name)
    return copy


if __name__ == "__main__":
    main()
