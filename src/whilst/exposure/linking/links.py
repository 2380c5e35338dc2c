"""`whilst.link`: for every two bodies of writing, the odds that one person wrote both."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from itertools import combinations

import numpy as np

from whilst.corpus.corpus import Corpus
from whilst.errors import WhilstError
from whilst.exposure.linking.bodies import Body, Writing, background, gather, profiles
from whilst.exposure.linking.evidence import Evidence, Reading
from whilst.exposure.linking.profiles import WINDOW, Profile, profile
from whilst.exposure.linking.scale import SAME_AUTHOR, strength
from whilst.exposure.linking.table import table_for
from whilst.progress import Progress, silent
from whilst.text.language import UNKNOWN, language_name
from whilst.text.tokens import located_tokens

MOST_TEXTS = 300
NO_PROOF = (
    "This is no proof. Two people who share a subject, a trade or an editor can be linked, and one person who writes "
    "in two genres, or in disguise, can be missed: a low score is no sign of safety."
)

_CROWD_WINDOWS = 10
_COPIED = 0.1


@dataclass(frozen=True)
class Link:
    files: tuple[str, str]
    score: float
    """The natural log of the odds on one author, starting from even odds."""
    same_author: bool
    strength: str
    words: tuple[int, int]
    """How many were scored: a long body is sampled."""
    warnings: tuple[str, ...]
    """What was skipped, and reasons to doubt this score."""
    _find_evidence: Callable[[], tuple[Evidence, ...]] = field(repr=False, compare=False)

    caution = NO_PROOF

    @cached_property
    def evidence(self) -> tuple[Evidence, ...]:
        return self._find_evidence()


def link(
    *texts: Writing, corpus: Corpus | None = None, encoding: str | None = None, progress: Progress = silent
) -> list[Link]:
    """Whether texts share an author, for each pair in the order given. It is no proof.

    Each text is a `Document`, a string that is the text itself, the `Path` of a file or folder, or a list of those by
    one pen name. `link([a, b])` is `link(a, b)`. `corpus` is a background of other people's writing of the same kind.
    """
    given: Sequence[Writing] = texts
    if len(texts) == 1 and isinstance(texts[0], Iterable) and not isinstance(texts[0], str):
        given = list(texts[0])
    if len(given) < 2:
        raise WhilstError("link needs at least two texts. A folder counts as one; to compare its files, give each")
    if len(given) > MOST_TEXTS:
        raise WhilstError(f"{len(given):,} texts are over the limit of {MOST_TEXTS}; put each pen name's in one folder")
    notes: list[list[str]] = [[] for _ in given]
    bodies = [gather(writing, at + 1, encoding, progress, notes[at]) for at, writing in enumerate(given)]
    language = _language(bodies)
    table, crowd, general = table_for(language), {}, []
    if corpus is not None:
        progress("Reading the background", 0, 1)
        crowd = _enough(background(corpus, bodies, language), language)
        table = table.among(profiles(crowd, language))
    if not table.reference.norms:
        general.append(
            f"there is no table of word rates for {language_name(language)}, so only typing and punctuation were "
            "scored, which is far less reliable; give other people's writing with --corpus"
        )
    counted: list[Profile] = []
    for body in bodies:
        progress("Comparing", len(counted), len(bodies))
        counted.append(profile(body.sample, language))
    heard = " ".join(token for own in crowd.values() for window in own for token in located_tokens(window)[0])
    readings = [Reading(*both, table.reference, f" {heard} ") for both in zip(bodies, counted, strict=True)]
    pairs = list(combinations(range(len(bodies)), 2))
    scores, lenient = (column.tolist() for column in table.scores(counted, np.array(pairs)))
    return [
        Link(
            (bodies[a].name, bodies[b].name),
            score,
            score >= SAME_AUTHOR,
            strength(score),
            (counted[a].words, counted[b].words),
            (*notes[a], *notes[b], *general, *_doubts(bodies[a], bodies[b], score, other)),
            partial(readings[a].shared_with, readings[b]),
        )
        for (a, b), score, other in zip(pairs, scores, lenient, strict=True)
    ]


def _language(bodies: Sequence[Body]) -> str:
    known = [body for body in bodies if body.language != UNKNOWN]
    for body in known:
        if body.language != known[0].language:
            raise WhilstError(
                f"{known[0].name} is in {language_name(known[0].language)} and {body.name} in "
                f"{language_name(body.language)}; style can't be compared across languages"
            )
    return known[0].language if known else UNKNOWN


def _enough(crowd: dict[str, list[str]], language: str) -> dict[str, list[str]]:
    # Without a table, the crowd is all that is known of the language.
    people = 2 if table_for(language).reference.norms else 4
    if len(crowd) < people or sum(map(len, crowd.values())) < _CROWD_WINDOWS:
        raise WhilstError(
            f"the corpus is too small for a background: it needs about {_CROWD_WINDOWS * WINDOW:,} words in "
            f"{language_name(language)} by {people} or more people, besides the texts in question"
        )
    return crowd


def _doubts(first: Body, second: Body, score: float, lenient: float) -> Iterable[str]:
    pair = f"{first.name} and {second.name}"
    if (share := first.overlap(second)) >= _COPIED:
        yield f"{pair} share {share:.0%} of the shorter word for word, which raises the score whoever copied whom"
    if score < SAME_AUTHOR <= lenient:
        yield f"{pair} would be linked but for quotation marks, dashes, spacing or layout, which software can change"
