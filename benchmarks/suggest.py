"""CPU time of the rewriter: suggestions after a keystroke, and a rewrite of a long draft with and without full stops.

python benchmarks/suggest.py CASE...

Each CASE holds corpus/AUTHOR/ and drafts/AUTHOR/. The first gives the crowd, and all their drafts are joined and cut.
"""

import argparse
import re
from pathlib import Path
from statistics import median
from time import process_time

import whilst

KEYSTROKES = 9


def seconds(work, *arguments, **options):
    start = process_time()
    work(*arguments, **options)
    return process_time() - start


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("cases", nargs="+", type=Path)
    cases = parser.parse_args().cases
    drafts = [path for case in cases for path in sorted(case.glob("drafts/*/*"))]
    text = "\n\n".join(whilst.read(path).text for path in drafts)
    ends = [word.end() for word in re.finditer(r"\S+", text)]
    if len(ends) < 20_000:
        parser.error(f"the drafts have {len(ends):,} words, and 20,000 are needed")
    corpus, me = whilst.load_corpus(cases[0] / "corpus"), drafts[0].parent.name

    writer = whilst.Writer(corpus, me)
    for words in 1_000, 10_000:
        draft, checks, suggestions = text[: ends[words - 1]], [], []
        for key in range(KEYSTROKES + 1):
            at = ends[words * key // (KEYSTROKES + 1)]
            document = whilst.Document.from_text(draft := f"{draft[:at]}e{draft[at:]}")
            checks.append(seconds(writer.check, document, provisional=True))
            suggestions.append(seconds(writer.suggest, document, seed=1, most=8, redact=True))
        check, suggest = (1000 * median(times[1:]) for times in (checks, suggestions))
        print(f"{words:>6,} words, after a keystroke: check {check:.0f} ms, suggest {suggest:.0f} ms")

    for words in 5_000, 20_000:
        draft = text[ends[-words] :]
        endless = " ".join(re.sub(r"[.!?]", "", draft).split())
        usual, unstopped = (seconds(writer.rewrite, version, seed=1) for version in (draft, endless))
        print(f"{words:>6,} words, rewrite: {usual:.1f} s, and {unstopped:.1f} s as one sentence")


if __name__ == "__main__":
    main()
