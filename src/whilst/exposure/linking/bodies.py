"""The bodies of writing that `link` compares, and the crowd behind them."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from whilst.corpus.corpus import Corpus
from whilst.corpus.loading import load_documents
from whilst.corpus.samples import spread
from whilst.errors import WhilstError
from whilst.exposure.linking.profiles import WINDOW, Profile, excerpt, profile
from whilst.exposure.linking.scale import FEWEST_WORDS
from whilst.progress import Progress
from whilst.text.document import Document
from whilst.text.language import UNKNOWN, detect_language
from whilst.text.tokens import count_words, normalise, words

Text = Document | str | os.PathLike[str]
Writing = Text | Iterable[Text]
"""What one pen name wrote. A string is the text itself; a path is a file or a folder."""

_RUN = 8
_CROWD_AUTHORS = 100
_CROWD_WINDOWS = 240


@dataclass(frozen=True)
class Body:
    name: str
    texts: tuple[str, ...]

    @cached_property
    def sample(self) -> str:
        return excerpt(self.texts)

    @cached_property
    def language(self) -> str:
        return detect_language(self.sample)

    @cached_property
    def runs(self) -> frozenset[int]:
        return _runs(self.sample)

    def overlap(self, other: "Body") -> float:
        """The share of the shorter that stands word for word in the other."""
        return len(self.runs & other.runs) / max(min(len(self.runs), len(other.runs)), 1)


def gather(writing: Writing, number: int, encoding: str | None, progress: Progress, warnings: list[str]) -> Body:
    names: list[str] = []
    documents: list[Document] = []
    for part in [writing] if isinstance(writing, Document | str | os.PathLike) else writing:
        if isinstance(part, os.PathLike):
            found, skipped = load_documents([os.fspath(part)], encoding=encoding, progress=progress)
            names.append(os.fspath(part))
            documents += found
            warnings += skipped
        else:
            documents.append(Document.from_text(part, f"text {number}") if isinstance(part, str) else part)
            names.append(documents[-1].name)
    names = list(dict.fromkeys(names)) or [f"text {number}"]
    name = names[0] if len(names) == 1 else f"{names[0]} and {len(names) - 1} more"
    body = Body(name, tuple(document.prose.text for document in documents))
    if (size := count_words(body.sample)) < FEWEST_WORDS:
        hint = (
            "; a string is the text itself, so give a file as a Path" if isinstance(writing, str) and size < 9 else ""
        )
        raise WhilstError(
            f"{name}: it is too short to judge, with {size} word{'s' * (size != 1)} of prose. "
            f"At least {FEWEST_WORDS} are needed, and {WINDOW} or more are better{hint}"
        )
    return body


def background(corpus: Corpus, bodies: Sequence[Body], language: str) -> dict[str, list[str]]:
    """A few windows by each author, without those in another language or copied from the texts in question."""
    people = [author for author in corpus.authors if author not in corpus.automated]
    people.sort(key=lambda author: -sum(len(document.text) for document in corpus.documents[author]))
    each = min(_CROWD_WINDOWS // max(len(people[:_CROWD_AUTHORS]), 1), 20)
    questioned = frozenset().union(*(body.runs for body in bodies))
    crowd = {}
    for author in people[:_CROWD_AUTHORS]:
        text = excerpt(spread([document.prose.text for document in corpus.documents[author]], 10_000), each * WINDOW)
        size = count_words(text)
        if size >= FEWEST_WORDS and detect_language(text) in (language, UNKNOWN):
            count = max(round(size / WINDOW), 1)
            windows = [text[len(text) * at // count : len(text) * (at + 1) // count] for at in range(count)]
            if own := [window for window in windows if len((runs := _runs(window)) & questioned) < len(runs) / 4]:
                crowd[author] = own
    return crowd


def profiles(crowd: dict[str, list[str]], language: str) -> dict[str, list[Profile]]:
    return {author: [profile(window, language) for window in own] for author, own in crowd.items()}


def _runs(text: str) -> frozenset[int]:
    found = words(normalise(text).lower())
    return frozenset(map(hash, zip(*(found[offset:] for offset in range(_RUN)), strict=False)))
