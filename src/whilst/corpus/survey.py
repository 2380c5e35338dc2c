"""How much usable writing a corpus has, and what more to gather."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

from whilst.corpus.corpus import Corpus
from whilst.corpus.files import listing
from whilst.corpus.lookalikes import Merge, suggested_merges
from whilst.corpus.suspects import default_suspects
from whilst.text.language import UNKNOWN, detect_language, language_name
from whilst.text.tokens import count_words

ENOUGH_WORDS = 5_000
ENOUGH_TEXTS = 4
ENOUGH_AUTHORS = 5


@dataclass(frozen=True, slots=True)
class Holding:
    author: str
    names: tuple[str, ...]
    words: int
    texts: int
    language: str
    automated: bool = False


@dataclass(frozen=True, slots=True)
class LeftOut:
    author: str
    words: int
    reason: str


@dataclass(frozen=True, slots=True)
class Survey:
    authors: tuple[Holding, ...]
    skipped: tuple[str, ...]
    advice: tuple[str, ...]
    merges: tuple[Merge, ...] = ()
    left_out: tuple[LeftOut, ...] = ()


def survey(corpus: Corpus) -> Survey:
    holdings = []
    for author in corpus.authors:
        texts = [document.prose.text for document in corpus.documents[author]]
        language = detect_language("\n".join(texts))
        words = sum(map(count_words, texts))
        names = corpus.names.get(author, ())
        holdings.append(Holding(author, names, words, len(texts), language, author in corpus.automated))
    suspects = default_suspects(corpus, None).documents
    crowd = [holding for holding in holdings if holding.author in suspects]
    advice = _advice(crowd if len(crowd) > 1 else [h for h in holdings if not h.automated] or holdings)
    absent = tuple(LeftOut(author, one.words, one.reason) for author, one in sorted(corpus.left_out.items()))
    return Survey(tuple(holdings), corpus.warnings, tuple(advice), tuple(suggested_merges(corpus)), absent)


def _advice(holdings: list[Holding]) -> Iterator[str]:
    if len(holdings) == 1:
        yield "Add other people's writing: a rank needs at least two candidates. Your own texts alone go under --mine."
    elif len(holdings) < ENOUGH_AUTHORS:
        yield f"Add everyone else who could have written the draft: {len(holdings)} candidates are a small crowd."
    by_size = sorted(holdings, key=lambda holding: holding.words, reverse=True)
    if thin := [f"{h.author} ({ENOUGH_WORDS - h.words:,} more)" for h in by_size if h.words < 0.8 * ENOUGH_WORDS]:
        yield f"Gather about {ENOUGH_WORDS:,} words for each candidate. Short of that: {listing(thin, 10)}."
    if few := [h.author for h in by_size if h.texts < ENOUGH_TEXTS and h.words >= ENOUGH_WORDS]:
        yield f"Add texts on other subjects, so that style can be told from subject, for {listing(few, 10)}."
    if by_size[0].words > 10 * max(median(holding.words for holding in by_size[1:] or by_size), ENOUGH_WORDS / 10):
        yield f"{by_size[0].author} has far more text than the rest. Add to the others."
    usual = Counter(holding.language for holding in holdings).most_common(1)[0][0]
    foreign = [f"{h.author} ({language_name(h.language)})" for h in holdings if h.language not in (usual, UNKNOWN)]
    if foreign and usual != UNKNOWN:
        yield f"Gather writing in {language_name(usual)}, as most of the corpus is, for {listing(foreign, 10)}."
