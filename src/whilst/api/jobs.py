"""One-call forms of the main jobs. For several drafts a `Writer` is faster, as it learns the candidates once."""

from collections.abc import Iterable, Sequence

from whilst.api.writer import Draft, Writer
from whilst.corpus.corpus import Corpus
from whilst.exposure.findings import Check
from whilst.rewriting.outcome import Rewrite
from whilst.rewriting.planning import DEFAULT_BUDGET
from whilst.rewriting.strategies import Strategy


def check(
    draft: Draft, corpus: Corpus | None = None, me: str | None = None, *, mine: Iterable[Draft] = (), deep: bool = False
) -> Check:
    """Would stylometry name `me` as the author of the draft, and why?"""
    return Writer(corpus, me, mine=mine).check(draft, deep=deep)


def rewrite(
    draft: Draft,
    corpus: Corpus | None = None,
    me: str | None = None,
    *,
    mine: Iterable[Draft] = (),
    strategy: Strategy = "blend",
    budget: float = DEFAULT_BUDGET,
    seed: int | None = None,
    keep: Sequence[str] = (),
    redact: bool = False,
) -> Rewrite:
    """Edit the draft and check the result. Nothing is written until `save` is called on it."""
    writer = Writer(corpus, me, mine=mine)
    return writer.rewrite(draft, strategy=strategy, budget=budget, seed=seed, keep=keep, redact=redact)
