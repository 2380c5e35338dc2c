"""One-call forms of the main jobs. For several drafts a `Writer` is faster, as it learns the candidates once."""

from collections.abc import Iterable, Sequence

from whilst.api.writer import Draft, Writer
from whilst.corpus.corpus import Corpus
from whilst.exposure.findings import Check
from whilst.rewriting.constraints import Register
from whilst.rewriting.outcome import Rewrite
from whilst.rewriting.settings import DEFAULT_BUDGET, Strategy


def check(
    draft: Draft,
    corpus: Corpus | None = None,
    me: str | None = None,
    *,
    mine: Iterable[Draft] = (),
    deep: bool = False,
    published: Iterable[Draft] = (),
) -> Check:
    """Would stylometry name `me` as the author of the draft, and why?"""
    return Writer(corpus, me, mine=mine, published=published).check(draft, deep=deep)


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
    register: Register | None = None,
    published: Iterable[Draft] = (),
    unlike: Iterable[Draft] = (),
) -> Rewrite:
    """Edit the draft and check the result. Nothing is written until `save` is called on it."""
    writer = Writer(corpus, me, mine=mine, published=published)
    return writer.rewrite(
        draft, strategy=strategy, budget=budget, seed=seed, keep=keep, redact=redact, register=register, unlike=unlike
    )
