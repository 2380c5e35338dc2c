"""How fast the deep check is, and how much text unmasking needs.

python benchmarks/papers.py deep CASE
python benchmarks/papers.py lengths CASE...
"""

import argparse
from time import process_time

import numpy as np

from whilst.analysts.unmasking import ResampledUnmasking, Unmasking
from whilst.corpus.corpus import Corpus
from whilst.exposure.deep import unmask_draft
from whilst.research.case import Case, load_case
from whilst.text.tokens import normalise

SIZES = (250, 5000), (500, 5000), (1000, 1000), (1000, 2000), (1000, 3000), (1000, 5000), (2000, 5000)


def deep(cases: list[Case]) -> None:
    """The case's writing is dealt out to 500 candidates."""
    words = [word for own in words_of(cases[0].corpus, None).values() for word in own]
    starts = np.linspace(0, len(words) - 20_000, 500).astype(int)
    known = {f"candidate {n}": [" ".join(words[start : start + 20_000])] for n, start in enumerate(starts)}
    for size in 1_100, 20_000:
        start = process_time()
        check = unmask_draft(" ".join(words[:size]), known, "candidate 0")
        print(f"a draft of {size:,} words: {process_time() - start:.2f} s. {check.summary}")


def lengths(cases: list[Case]) -> None:
    """Among each case's first ten authors, how often the true one alone comes first. An author's drafts are joined."""
    texts = [(words_of(case.corpus, 10), words_of(case.drafts, 10)) for case in cases]
    print("draft  known  drafts  adjacent  resampled")
    for draft_words, known_words in SIZES:
        shares = []
        for method in Unmasking(), ResampledUnmasking():
            found = []
            for known, drafts in texts:
                model = method.fit([" ".join(own[:known_words]) for own in known.values()], list(known))
                for author, own in drafts.items():
                    if author in known and len(own) >= max(draft_words, 1000):
                        (scores,) = model.scores([" ".join(own[:draft_words])])
                        found.append((scores >= scores[model.authors.index(author)]).sum() == 1)
            shares.append(np.mean(found))
        print(f"{draft_words:5}  {known_words:5}  {len(found):6}  {shares[0]:8.0%}  {shares[1]:9.0%}")


def words_of(corpus: Corpus, authors: int | None) -> dict[str, list[str]]:
    return {
        a: normalise(" ".join(own.prose.text for own in corpus.documents[a])).split() for a in corpus.authors[:authors]
    }


if __name__ == "__main__":
    measures = {measure.__name__: measure for measure in (deep, lengths)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("measure", choices=measures)
    parser.add_argument("cases", nargs="+", metavar="CASE")
    args = parser.parse_args()
    measures[args.measure]([load_case(path) for path in args.cases])
