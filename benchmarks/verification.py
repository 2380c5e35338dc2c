"""Each method's errors when every draft is claimed for every candidate, with one threshold for all.

python benchmarks/verification.py CASE... [--method M]...

A cell holds the equal error rate, then the shares of true and of false claims that `same_author` accepts.
A case with 50 authors or more follows the protocol of `whilst reproduce markov`: the first fifth of the authors
are set aside, and the rest have 28,000 characters and ten drafts each.
"""

from collections.abc import Sequence

import numpy as np
from attribution import compare

from whilst.corpus.corpus import Corpus
from whilst.corpus.samples import training_set
from whilst.research.case import Case
from whilst.research.markov.trials import trials_of
from whilst.research.metrics import equal_error_rate
from whilst.research.verification import Verifier
from whilst.text.tokens import normalise

PROTOCOL_AUTHORS = 50


def claims(case: Case) -> tuple[Corpus, Sequence[str], Sequence[str]]:
    """The candidates, the drafts and who wrote them."""
    if len(case.corpus.authors) >= PROTOCOL_AUTHORS:
        trials, _ = trials_of(case)
        known = Corpus.from_texts({author: [text] for author, text in trials.known.items()})
        return known, trials.drafts, trials.writers
    pairs = [(normalise(draft.prose.text), author) for author, own in case.drafts.documents.items() for draft in own]
    return case.corpus, [text for text, _ in pairs], [author for _, author in pairs]


def errors(cases: Sequence[Case], method: str) -> str:
    scores, truth = np.zeros(0), np.zeros(0, bool)
    for corpus, drafts, writers in map(claims, cases):
        verifier = Verifier.fit(training_set(corpus), method)
        scores = np.append(scores, verifier.scores(drafts))
        truth = np.append(truth, np.array(writers)[:, None] == np.array(verifier.authors))
    accepted = scores > 0
    return f"{equal_error_rate(scores, truth):.1%} ({accepted[truth].mean():.0%}, {accepted[~truth].mean():.1%})"


if __name__ == "__main__":
    compare(__doc__, errors)
