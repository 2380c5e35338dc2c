"""Measures `whilst explore`.

python benchmarks/explore.py CASES [--only ROW]... [--method M] [--window N] [--seed N] [--trials N]

distances  the largest difference from SciPy and faststylometry, on the table of `novels`
tree       how many of the novels are nearest to one by their author
rolling    seams found in held-out Hamilton and Madison papers, spliced in turn
one-hand   seams reported where there are none: in each author's drafts, with one rival candidate
consensus  the time and memory of the whole command on `novels`
"""

import argparse
import random
import tempfile
from itertools import accumulate
from pathlib import Path

import numpy as np
from scipy.spatial.distance import cdist
from scipy.stats import zscore
from speed import WHILST, watch

import whilst
from whilst.research.exploring import WINDOW
from whilst.research.exploring.distances import MEASURES
from whilst.research.exploring.frequencies import words_of

ROWS = "distances", "tree", "rolling", "one-hand", "consensus"
PAPERS_EACH = 3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("cases", type=Path, metavar="CASES")
    parser.add_argument("--only", action="append", choices=ROWS, metavar="ROW")
    parser.add_argument("--method")
    parser.add_argument("--window", type=int, default=WINDOW)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--trials", type=int, default=40)
    args = parser.parse_args()
    rows, folders = args.only or ROWS, [args.cases / "novels" / part for part in ("corpus", "drafts")]
    if "distances" in rows or "tree" in rows:
        study = whilst.explore(novels := whilst.load_corpus(folders))
        if "distances" in rows:
            distances(study, novels)
        if "tree" in rows:
            neighbours(study)
    if "rolling" in rows:
        rolling(whilst.load_corpus(args.cases / "federalist" / "corpus"), args)
    if "one-hand" in rows:
        for case in "federalist", "novels":
            one_hand(args.cases / case, args)
    if "consensus" in rows:
        with tempfile.TemporaryDirectory() as scratch:
            corpus = [f"--corpus={folder}" for folder in folders]
            run = watch([*WHILST, "explore", "consensus", *corpus, "--plot", Path(scratch, "tree.png")])
        print(f"consensus: {run.seconds:.1f} s, {run.cpu:.1f} s of CPU, {run.megabytes:,.0f} MB")


def distances(study: whilst.Exploration, novels: whilst.Corpus) -> None:
    from faststylometry import Corpus, calculate_burrows_delta

    table = study.table(500)
    rates, z, count = table.values, zscore(table.values, ddof=1), len(table.features)
    peers = {
        "delta": cdist(z, z, "cityblock") / count,
        "cosine-delta": cdist(z, z, "cosine"),
        "eder-delta": cdist(z, z, "cityblock", w=(count - np.arange(count)) / count) / count,
        "manhattan": cdist(rates, rates, "cityblock"),
        "minmax": cdist(rates, rates, lambda a, b: 1 - np.minimum(a, b).sum() / np.maximum(a, b).sum()),
    }
    for name, values in peers.items():
        print(f"{name} against SciPy: {np.abs(study.distances(500, distance=name).values - values).max():.1e}")
    # It gets our words, and ranks and counts them itself. Each text is its own author, or they would be pooled.
    tokens = [words_of(document) for author in novels.authors for document in novels.documents[author]]
    known, tested = Corpus(), Corpus()
    for corpus in known, tested:
        for name in table.texts:
            corpus.add_book(name, "", "")
        corpus.tokens = tokens
    peer = calculate_burrows_delta(known, tested, vocab_size=500, tok_match_pattern="")
    values = peer.loc[list(table.texts), [f"{name} - " for name in table.texts]].to_numpy()
    print(f"delta against faststylometry: {np.abs(study.distances(500).values - values).max():.1e}")


def neighbours(study: whilst.Exploration) -> None:
    for name in MEASURES:
        found = {mfw: study.distances(mfw, distance=name).agreement for mfw in (100, 500, 1000)}
        print(f"{name}: " + ", ".join(f"{right} of {of} on {mfw} words" for mfw, (right, of) in found.items()))


def rolling(papers: whilst.Corpus, args: argparse.Namespace) -> None:
    """A seam counts as found if one between the right authors lies within a window of it."""
    draw, errors, reported = random.Random(args.seed), [], 0
    for _ in range(args.trials):
        authors = draw.sample(papers.authors, 2)
        held = {author: draw.sample(papers.documents[author], PAPERS_EACH) for author in authors}
        known = {name: tuple(one for one in papers.documents[name] if one not in held[name]) for name in authors}
        spliced = [(author, held[author][turn]) for turn in range(PAPERS_EACH) for author in authors]
        text = "\n\n".join(paper.prose.text for _, paper in spliced)
        found = whilst.explore(whilst.Corpus(known)).rolling(text, method=args.method, window=args.window).sections[1:]
        seams = accumulate(len(words_of(paper)) for _, paper in spliced)
        for seam, (author, _) in zip(seams, spliced[1:], strict=False):
            errors.append(min((abs(one.start - seam) for one in found if one.author == author), default=np.inf))
        reported += len(found)
    near = [error for error in errors if error <= args.window]
    print(
        f"rolling: {len(near)} of {len(errors)} seams within a window, off by {np.median(near):.0f} words (median) "
        f"and {max(near)} at most; {reported - len(near)} other seams reported"
    )


def one_hand(case: Path, args: argparse.Namespace) -> None:
    known, drafts = (whilst.load_corpus(case / part) for part in ("corpus", "drafts"))
    sections = []
    for author in drafts.authors:
        rival = known.authors[known.authors.index(author) - 1]
        study = whilst.explore(whilst.Corpus({name: known.documents[name] for name in (author, rival)}))
        text = "\n\n".join(draft.prose.text for draft in drafts.documents[author])
        sections += [(author, one) for one in study.rolling(text, method=args.method, window=args.window).sections]
    words = sum(one.end - one.start for _, one in sections)
    right = sum(one.end - one.start for author, one in sections if one.author == author)
    seams = len(sections) - len(drafts.authors)
    print(f"one-hand, {case.name}: {seams} false seams in {words:,} words; {right / words:.1%} given to their author")


if __name__ == "__main__":
    main()
