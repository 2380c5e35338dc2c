"""How often the verdict is right on untouched drafts, for the true author and for every wrong candidate.

    python benchmarks/verdicts.py CASE...

A case is a folder with corpus/AUTHOR/ and drafts/AUTHOR/.
"""

import argparse
from collections import Counter
from pathlib import Path

import whilst
from whilst.analysts.panel import Panel
from whilst.corpus.duplicates import without_draft
from whilst.exposure.dossier import Dossier
from whilst.exposure.verdict import weigh
from whilst.text.tokens import count_words, normalise


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    args = parser.parse_args()
    panel = Panel()

    totals = {"true author": Counter(), "wrong candidate": Counter()}
    for case in args.cases:
        corpus, counts = whilst.load_corpus(case / "corpus"), {who: Counter() for who in totals}
        whole = Dossier(corpus, corpus.authors[0], panel).panel
        for file in sorted(case.glob("drafts/*/*")):
            draft = whilst.read(file)
            rest, text = without_draft(corpus, draft), normalise(draft.prose.text)
            model = whole if rest is corpus else Dossier(rest, file.parent.name, panel).panel
            for me in model.authors:
                who = "true author" if me == file.parent.name else "wrong candidate"
                counts[who][weigh(model, text, count_words(text), me).verdict] += 1
        for who in totals:
            totals[who] += counts[who]
            report(case.name, who, counts[who])
    for who, counts in totals.items():
        report("all", who, counts)


def report(case, who, counts):
    shares = "  ".join(f"{name} {counts[name] / counts.total():6.1%}" for name in ("exposed", "unclear", "blended"))
    print(f"{case:12} {who:16} {counts.total():5}  {shares}")


if __name__ == "__main__":
    main()
