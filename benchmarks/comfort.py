"""How often `check` calls a rewritten draft `blended` when an outside referee still names its author.

python benchmarks/comfort.py CASES KEPT < REFEREE_OUTPUT

KEPT holds the rewritten drafts as CASE/drafts/AUTHOR/FILE, and the last line of the input is JSON that lists such
paths under `still_named`.
"""

import json
import sys
from collections import Counter
from functools import cache
from pathlib import Path

import whilst


def main(cases: Path, kept: Path) -> None:
    @cache
    def writer(case: str, author: str) -> whilst.Writer:
        return whilst.Writer(whilst.load_corpus(cases / case / "corpus"), author)

    named = [Path(name) for name in json.loads(sys.stdin.read().splitlines()[-1])["still_named"]]
    verdicts = Counter(writer(path.parts[0], path.parent.name).check(kept / path).verdict for path in named)
    print(f"{len(named)} still named:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
