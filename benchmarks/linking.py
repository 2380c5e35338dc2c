"""How well `link` and `--mine` alone do on authors whom the table has not seen.

    python benchmarks/linking.py CASE... [--table CASE...] [--background] [--words N] [--mine]

A case is a folder with corpus/AUTHOR/ and drafts/AUTHOR/. `link` is given every known file with every draft of its
case; the two come from different source documents. `--mine` is given each author's known files with every draft.
"""

import argparse
import re
from contextlib import ExitStack, nullcontext
from itertools import compress
from pathlib import Path
from unittest.mock import patch

import numpy as np
from link_cases import genres
from link_table import make
from sklearn.metrics import roc_curve

import whilst
from whilst.exposure.linking.scale import SAME_AUTHOR, strength


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", nargs="+", type=Path)
    parser.add_argument("--table", nargs="+", type=Path, help="use a table made from these, less the cases measured")
    parser.add_argument("--background", action="store_true", help="link half of the authors among the other half")
    parser.add_argument("--words", type=int, help="cut each file to this many words for `link`")
    parser.add_argument("--mine", action="store_true", help="also measure the verdict with only the writer's texts")
    args = parser.parse_args()
    with unseen(make(genres([case for case in args.table if case not in args.cases]))) if args.table else nullcontext():
        results = {case.name: links(case, args.background, args.words) for case in args.cases}
        everything = np.vstack(list(results.values()))
        for name, rows in (results | {"all": everything}).items():
            report(name, *rows.T)
        calibration(*everything.T)
        for case in args.cases if args.mine else ():
            own_writing(case)


def unseen(table):
    stack = ExitStack()
    for module in "hand", "links":
        stack.enter_context(patch(f"whilst.exposure.linking.{module}.table_for", lambda language: table))
    return stack


def links(case, background, words):
    """A row of score and truth for each pair."""
    authors = sorted(folder.name for folder in case.glob("corpus/*"))
    if not background:
        return pairs(case, authors, None, words)
    corpus = whilst.load_corpus(case / "corpus")
    crowds = [whilst.Corpus({author: corpus.documents[author] for author in authors[at::2]}) for at in (1, 0)]
    return np.vstack([pairs(case, authors[at::2], crowd, words) for at, crowd in enumerate(crowds)])


def pairs(case, authors, corpus, words):
    files = [
        file for side in ("corpus", "drafts") for author in authors for file in sorted(case.glob(f"{side}/{author}/*"))
    ]
    texts = [whilst.Document.from_text(cut(whilst.read(file).prose.text, words), str(file)) for file in files]
    found = whilst.link(texts, corpus=corpus)
    folders = [[Path(name).parent for name in pair.files] for pair in found]
    across = [first.parent != second.parent for first, second in folders]
    rows = [(pair.score, first.name == second.name) for pair, (first, second) in zip(found, folders, strict=True)]
    return np.array(list(compress(rows, across)))


def cut(text, words):
    return re.match(rf"\s*(?:\S+\s*){{0,{words}}}", text)[0] if words else text


def report(name, scores, same):
    same = same.astype(bool)
    false, true, _ = roc_curve(same, scores, drop_intermediate=False)
    at = np.argmin(abs(false + true - 1))
    linked = scores >= SAME_AUTHOR
    print(
        f"link    {name:14} {len(same):6} pairs   equal error rate {(false[at] + 1 - true[at]) / 2:6.1%}   "
        f"same_author: one author {linked[same].mean():6.1%}, two authors {linked[~same].mean():5.1%}"
    )


def calibration(scores, same):
    """For each wording, the odds that it claims beside how much more often it is said of one author than of two."""
    same, said = same.astype(bool), np.array([strength(score) for score in scores])
    for words in sorted(set(said), key=lambda words: scores[said == words].mean()):
        one, two = np.mean(said[same] == words), np.mean(said[~same] == words)
        found, claimed = one / two if two else np.inf, np.exp(np.median(scores[said == words]))
        print(f"  {words:38} one author {one:6.1%}, two {two:6.2%}: odds {found:7.3g}, claimed {claimed:.3g}")


def own_writing(case):
    drafts = [(file.parent.name, whilst.read(file)) for file in sorted(case.glob("drafts/*/*"))]
    exposed = {True: [], False: []}
    for folder in sorted(case.glob("corpus/*")):
        writer = whilst.Writer(mine=[whilst.read(file) for file in sorted(folder.iterdir())])
        for author, draft in drafts:
            exposed[author == folder.name].append(writer.check(draft).verdict == "exposed")
    own, others = (f"{np.mean(exposed[mine]):6.1%} of {len(exposed[mine])}" for mine in (True, False))
    print(f"--mine  {case.name:14} exposed: own drafts {own}, other people's {others}")


if __name__ == "__main__":
    main()
