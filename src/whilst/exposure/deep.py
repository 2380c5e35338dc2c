"""The deep check: does the draft still resemble the writer once the most obvious words are taken away?"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from whilst.analysts.unmasking import ResampledUnmasking, Unmasking
from whilst.corpus.samples import cut, estimate_words
from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.text.tokens import count_words

# With less than this, unmasking finds the true author among ten at most three times in five (docs/papers.md).
DRAFT_WORDS = 1_000
KNOWN_WORDS = 3_000
FEWEST_WORDS = 50
"""Less can't be cut into chunks at all."""

_MOST_WORDS = 15_000
_MOST_OTHERS = 50
_PIECE_WORDS = 500


@dataclass(frozen=True)
class DeepCheck:
    enough_text: bool
    summary: str
    writer: tuple[float, ...] = ()
    """For each round, how often a classifier tells the draft from the writer. A fast fall suggests one author."""
    others: tuple[float, ...] = ()
    """The same against the other candidates, on average. Both run from 0 to 1, and late rounds can be below 0.5."""


@dataclass(frozen=True)
class Comparison:
    """One text unmasked against an author and against the other candidates."""

    curve: tuple[float, ...]
    others: tuple[float, ...]
    rank: int
    """1 if no other candidate's curve is lower on average."""
    compared: int
    """Candidates, the author included."""


class Lineup:
    """An author and other candidates, ready to unmask texts against on equal terms."""

    def __init__(
        self,
        texts_by_author: Mapping[str, Sequence[str]],
        author: str,
        method: Unmasking | ResampledUnmasking,
        most_others: int | None = None,
    ) -> None:
        self._author, self._method = author, method
        self._words = {name: sum(map(estimate_words, texts)) for name, texts in texts_by_author.items()}
        if author not in self._words:
            raise WhilstError(f"{author} is not an author in the corpus")
        others = sorted(name for name, words in self._words.items() if name != author and words >= FEWEST_WORDS)
        others = [name for name in others if self._words[name] >= KNOWN_WORDS] or others
        if most_others is not None and len(others) > most_others:
            others = Random(0).sample(others, most_others)
        self._known = {name: texts_by_author[name] for name in (author, *others)}
        self._others = others

    def lacking(self, draft_words: int) -> list[str]:
        """What there is too little of for a curve to mean much."""
        own, best_other = self._words[self._author], max((self._words[name] for name in self._others), default=0)
        needs = (
            (draft_words < DRAFT_WORDS, f"a draft of {DRAFT_WORDS:,} words (this one has {draft_words:,})"),
            (own < KNOWN_WORDS, f"{KNOWN_WORDS:,} known words by {self._author} (there are about {own:,})"),
            (best_other < KNOWN_WORDS, f"another candidate with {KNOWN_WORDS:,} known words"),
        )
        return [need for unmet, need in needs if unmet]

    def compare(self, drafts: Sequence[str], progress: Progress = silent) -> list[Comparison]:
        if not self._others:
            raise WhilstError(
                f"a curve means nothing alone: the corpus needs {FEWEST_WORDS} words by someone besides {self._author}"
            )
        progress("Unmasking", 0, len(drafts))
        known = [_thinned(" ".join(texts), _MOST_WORDS) for texts in self._known.values()]
        model = self._method.fit(known, list(self._known))
        # The shorter of two texts sets the chunks, so the draft must be that one for every candidate.
        most = min(_MOST_WORDS, *(self._words[name] for name in self._known))
        own, found = model.authors.index(self._author), []
        for done, draft in enumerate(drafts, 1):
            curves = model.curves([_thinned(draft, most)])[0]
            means = curves.mean(axis=1).round(9)
            others = (curves.sum(axis=0) - curves[own]) / len(self._others)
            rank = 1 + int((means < means[own]).sum())
            found.append(Comparison(tuple(curves[own].tolist()), tuple(others.tolist()), rank, len(curves)))
            progress("Unmasking", done, len(drafts))
        return found


def unmask_draft(
    draft: str, texts_by_author: Mapping[str, Sequence[str]], me: str, progress: Progress = silent
) -> DeepCheck:
    """Unmask a normalised draft against its writer and up to 50 other candidates. Too little text gives no curves."""
    lineup = Lineup(texts_by_author, me, Unmasking(), _MOST_OTHERS)
    if lacking := lineup.lacking(count_words(draft)):
        needs = " and ".join(lacking)
        return DeepCheck(
            False, f"There is too little text for unmasking, so it says nothing either way. It needs {needs}."
        )
    (found,) = lineup.compare([draft], progress)
    return DeepCheck(True, _summary(found), found.curve, found.others)


def _summary(found: Comparison) -> str:
    if found.rank == 1:
        return (
            f"Unmasking points at you. As the most telling words are taken away, none of the {found.compared} "
            "candidates compared is harder to tell from the draft than you are."
        )
    place = f"Unmasking ranks you number {found.rank} of the {found.compared} candidates compared"
    if sum(found.curve) < sum(found.others):
        return f"{place}. The draft is still more like your writing than like the average candidate's."
    return f"{place}. That does not clear you: this one method can miss an author whom others find."


def _thinned(text: str, most_words: int) -> str:
    """Evenly spaced pieces of a text, with about so many words in all."""
    words = estimate_words(text)
    if words <= most_words:
        return text
    size = max(1, min(_PIECE_WORDS, most_words // 10))
    pieces, wanted = cut(text, words // size), most_words // size
    return " ".join(pieces[n * len(pieces) // wanted] for n in range(wanted))
