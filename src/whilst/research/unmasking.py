"""Unmask texts against one author, with the other candidates for comparison."""

from dataclasses import dataclass

from whilst.analysts.methods import Method, as_analyst
from whilst.analysts.unmasking import ResampledUnmasking, Unmasking
from whilst.corpus.corpus import Corpus
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.exposure.deep import FEWEST_WORDS, Lineup
from whilst.progress import Progress, silent
from whilst.research.questioned import Documents, questioned
from whilst.text.tokens import count_words, normalise


@dataclass(frozen=True)
class Unmasked:
    file: str
    author: str
    curve: tuple[float, ...]
    """For each round, how often a classifier tells the text from the author. A fast fall suggests one author."""
    others: tuple[float, ...]
    """The same against the other candidates, on average."""
    score: float
    """How far the curve lies below the others', on average. Above 0 favours the author."""
    rank: int
    """1 if no other candidate's curve is lower on average."""
    compared: int
    """Candidates, the author included. Those with too little text are left out if any has enough."""
    enough_text: bool
    warnings: tuple[str, ...] = ()


def unmask(
    documents: Documents, corpus: Corpus, author: str, *, method: Method = "unmasking", progress: Progress = silent
) -> tuple[Unmasked, ...]:
    """A curve for each document or string. `method` is `unmasking`, `unmasking-short` or one of their analysts."""
    author, analyst = resolve_author(corpus, author), as_analyst(method)
    if not isinstance(analyst, Unmasking | ResampledUnmasking):
        raise WhilstError(f"{method!r} draws no curves; choose unmasking or unmasking-short")
    texts = questioned(documents, corpus)
    sizes = [count_words(text.text) for text in texts]
    known = {name: [normalise(own.prose.text) for own in corpus.documents[name]] for name in corpus.authors}
    names = [*(text.name for text in texts), f"the known writing of {author}"]
    for name, size in zip(names, [*sizes, sum(map(count_words, known[author]))], strict=True):
        if size < FEWEST_WORDS:
            raise WhilstError(
                f"{name}: it has {size} words, and unmasking can't cut fewer than {FEWEST_WORDS} into chunks"
            )
    lineup, results = Lineup(known, author, analyst), []
    for text, size, found in zip(texts, sizes, lineup.compare([text.text for text in texts], progress), strict=True):
        lacking = " and ".join(lineup.lacking(size))
        doubts = (
            (*text.warnings, f"{text.name}: the curve means little without {lacking}") if lacking else text.warnings
        )
        score = (sum(found.others) - sum(found.curve)) / len(found.curve)
        results.append(
            Unmasked(
                text.name, author, found.curve, found.others, score, found.rank, found.compared, not lacking, doubts
            )
        )
    return tuple(results)
