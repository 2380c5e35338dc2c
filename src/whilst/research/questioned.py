"""The texts in question, and the reasons to doubt what an analyst says of them."""

import string
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import plain_text
from whilst.corpus.samples import estimate_words
from whilst.errors import WhilstError
from whilst.text.document import Document
from whilst.text.language import UNKNOWN, detect_language, language_name
from whilst.text.tokens import normalise, words

Documents = Document | str | Iterable[Document | str]

_FEWEST_WORDS = 100
_OPENING = 800
_LAYOUT = string.whitespace.encode()
_LOWER_CASE = bytes(range(256)).lower()
_STOCK_SENTENCE = 30
"""Below this many bytes, two people can well have written the same sentence."""
_CORPUS_GLANCES = 100


@dataclass(frozen=True)
class Questioned:
    name: str
    text: str
    """Normalised, as analysts take it."""
    warnings: tuple[str, ...]


def questioned(documents: Documents, corpus: Corpus) -> list[Questioned]:
    """A string is a text, never a path."""
    known, found = _Known(corpus), []
    for number, document in enumerate([documents] if isinstance(documents, Document | str) else documents, 1):
        if isinstance(document, str):
            document = Document.from_text(document, f"text {number}")
        text = normalise(document.prose.text)
        # The opening nearly always shows that there are enough words.
        size = opening if (opening := estimate_words(text[:_OPENING])) >= _FEWEST_WORDS else estimate_words(text)
        if not size:
            raise WhilstError(f"{document.name}: it holds no prose")
        doubts = []
        if original := known.original_of(document):
            doubts.append(f"most of it is also in the corpus, in {original}, so the result says nothing about style")
        if size < _FEWEST_WORDS:
            doubts.append(f"it has fewer than {_FEWEST_WORDS} words, too few to rely on the result")
        if language := known.other_language(text):
            doubts.append(f"it is in {language_name(language)}, and the corpus in {language_name(known.language)}")
        found.append(Questioned(document.name, text, tuple(f"{document.name}: {doubt}" for doubt in doubts)))
    return found


class _Known:
    """An index of the corpus, so that each text costs only its own length to check."""

    def __init__(self, corpus: Corpus) -> None:
        documents = [document for author in corpus.authors for document in corpus.documents[author]]
        self._sources = {hash(sentence): document.name for document in documents for sentence in _sentences(document)}
        spread = documents[:: max(1, len(documents) // _CORPUS_GLANCES)]
        self._glances = [_glance(plain_text(document), 1_000) for document in spread]
        counts = Counter(word for glance in self._glances for word in words(glance))
        self._common = frozenset(word for word, _ in counts.most_common(300))
        self._usual = self._common_share(list(counts.elements()))

    @cached_property
    def language(self) -> str:
        return detect_language(" ".join(glance[:200] for glance in self._glances))

    def original_of(self, document: Document) -> str | None:
        """The known document that holds most of this one's sentences."""
        sentences = _sentences(document)
        sources = list(map(self._sources.get, map(hash, sentences)))
        if not any(sources):
            return None
        sizes: Counter[str | None] = Counter()
        for source, sentence in zip(sources, sentences, strict=True):
            sizes[source] += len(sentence)
        return next((name for name, size in sizes.items() if 2 * size > sizes.total()), None)

    def other_language(self, text: str) -> str | None:
        """Telling languages apart is slow, so it is tried only on a text that lacks the corpus's commonest words."""
        if any(self._common_share(words(_glance(text, size))) > 0.5 * self._usual for size in (300, 20_000)):
            return None
        language = detect_language(text)
        return None if language in (UNKNOWN, self.language) else language

    def _common_share(self, items: Sequence[str]) -> float:
        return sum(map(self._common.__contains__, items)) / max(len(items), 1)


def _sentences(document: Document) -> list[bytes]:
    letters = plain_text(document).replace("。", ".").encode("utf-8", "replace").translate(_LOWER_CASE, _LAYOUT)
    return [sentence for sentence in letters.split(b".") if len(sentence) >= _STOCK_SENTENCE] or [letters]


def _glance(text: str, size: int) -> str:
    start = max(0, (len(text) - size) // 2)
    return text[start : start + size].lower()
