"""The verification protocol: who makes up the generic author, who is claimed, and with how much text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from whilst.errors import WhilstError
from whilst.research.case import Case
from whilst.text.document import Document
from whilst.text.tokens import normalise

TRAINING_CHARS = 28_000
DRAFTS_EACH = 10
GENERIC = ""
"""The generic author's label. No folder has this name, and it sorts first."""

_FEWEST_CHARS = 4_000
_LONGEST_DRAFT = 28_000
_BACKGROUND_SHARE = 5


@dataclass(frozen=True)
class Trials:
    """Every draft is claimed for every author in `known`."""

    background: Mapping[str, str]
    """The writing that the generic author is made of. Its authors are never claimed."""
    known: Mapping[str, str]
    drafts: tuple[str, ...]
    writers: tuple[str, ...]

    @property
    def truth(self) -> NDArray[np.bool_]:
        """By draft and claimed author, whether the claim is true."""
        return np.array(self.writers, object)[:, None] == np.array(sorted(self.known), object)

    @property
    def training_chars(self) -> int:
        return max(map(len, self.known.values()))

    @property
    def test_chars(self) -> int:
        """The median length of a draft."""
        return int(np.median([len(draft) for draft in self.drafts]))

    def shortened(self, training: int | None = None, test: int | None = None) -> "Trials":
        """With only the first so many characters of each author or draft. The generic author stays whole."""
        known = {author: text[:training] for author, text in self.known.items()}
        return replace(self, known=known, drafts=tuple(draft[:test] for draft in self.drafts))

    def among(self, authors: Sequence[str]) -> "Trials":
        rows = [n for n, writer in enumerate(self.writers) if writer in authors]
        known = {author: self.known[author] for author in authors}
        return Trials(self.background, known, tuple(self.drafts[n] for n in rows), tuple(self.writers[n] for n in rows))


def trials_of(case: Case) -> tuple[Trials, Trials]:
    """The trials to measure, and those among the background authors, which a verifier may learn from.

    The first fifth of the authors, by name, make the generic author. All have equally much text.
    """
    authors = case.corpus.authors
    if len(authors) < 3:
        raise WhilstError(
            f"{case.name}: it has {len(authors)} of the 3 authors that are needed, one for the generic author "
            "and two to tell apart"
        )
    known = {author: _opening(case.corpus.documents[author]) for author in authors}
    shortest = min(authors, key=lambda author: len(known[author]))
    size = len(known[shortest])
    if size < _FEWEST_CHARS:
        raise WhilstError(
            f"{case.name}: {shortest} has {size:,} characters of known writing; {_FEWEST_CHARS:,} are needed"
        )
    split = max(1, len(authors) // _BACKGROUND_SHARE)
    drafts = [
        (author, normalise(draft.prose.text)[:_LONGEST_DRAFT])
        for author in case.drafts.authors
        for draft in case.drafts.documents[author][:DRAFTS_EACH]
    ]
    whole = Trials(
        {author: known[author][:size] for author in authors[:split]},
        {author: text[:size] for author, text in known.items()},
        tuple(text for _, text in drafts),
        tuple(author for author, _ in drafts),
    )
    measured = whole.among(authors[split:])
    if not measured.drafts:
        raise WhilstError(f"{case.name}: all its drafts are by the generic author, {', '.join(authors[:split])}")
    return measured, whole.among(authors[:split])


def _opening(documents: Sequence[Document]) -> str:
    text = ""
    for document in documents:
        if len(text) < TRAINING_CHARS:
            text = f"{text} {normalise(document.prose.text)}".lstrip()
    return text[:TRAINING_CHARS]
