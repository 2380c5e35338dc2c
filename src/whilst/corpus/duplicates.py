"""Texts that turn up twice: under one author, under two, or as the draft itself."""

import hashlib
import os
import re
import string
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePath

from whilst.corpus.corpus import CHAT, Corpus
from whilst.corpus.files import listing
from whilst.text.document import Document
from whilst.text.spans import Span

_LAYOUT = string.whitespace.encode()
_LOWER_CASE = bytes(range(256)).lower()
_STOCK_PHRASE = 100
"""Below this many bytes, two people can well have written the same thing."""
_GAP = 5
"""Shared stretches are one passage if no more than this many shingles' length lies between them."""
_LEAST_SHARED = 10
"""The shortest passage that counts, in shingles' lengths."""

Shingle = tuple[str, ...]


def plain_text(document: Document) -> str:
    """The prose, at no cost where the text is all prose."""
    return document.text if document.format in ("txt", CHAT) else document.prose.text


def distinct(
    texts: Mapping[str, Sequence[Document]], warnings: list[str], *, first_keeps: bool = False
) -> dict[str, list[Document]]:
    """One of each text. A text under two authors is left out of both, unless the first is to keep it."""
    copies: dict[tuple[bytes, str], list[tuple[str, Document]]] = defaultdict(list)
    for author, own in texts.items():
        for document in own:
            letters = plain_text(document).encode("utf-8", "replace").translate(_LOWER_CASE, _LAYOUT)
            key = hashlib.sha256(letters).digest(), author if len(letters) < _STOCK_PHRASE else ""
            copies[key].append((author, document))
    kept: dict[str, list[Document]] = {author: [] for author in texts}
    repeats = []
    for same in copies.values():
        author, first = same[0]
        if len(authors := list(dict.fromkeys(owner for owner, _ in same))) > 1:
            names = listing([document.name for _, document in same[first_keeps:]])
            kept[author] += [first] * first_keeps
            warnings.append(f"left out {names}: the same text stands under {' and '.join(authors)}")
        else:
            kept[author].append(first)
            repeats += [document.name for _, document in same[1:]]
    if repeats:
        warnings.append(f"skipped duplicates of other texts by the same author: {listing(repeats)}")
    return kept


def without_copies(documents: Sequence[Document], warnings: list[str]) -> list[Document]:
    """Without the files that a LaTeX file includes, and the PDFs that were made from a file beside them."""
    included = {path for document in documents for path in document.includes}
    if included:
        documents = [document for document in documents if os.path.realpath(document.name) not in included]
    if not any(document.format == "pdf" for document in documents):
        return list(documents)
    sources = {PurePath(other.name).with_suffix(""): other for other in documents if other.format != "pdf"}
    kept = []
    for document in documents:
        source = sources.get(PurePath(document.name).with_suffix("")) if document.format == "pdf" else None
        if source and _Original(source.prose.text).passages_in(document.prose.text):
            warnings.append(f"skipped {document.name}: it is a copy of {source.name}")
        else:
            kept.append(document)
    return kept


def without_draft(corpus: Corpus, draft: Document) -> Corpus:
    """The corpus without the draft or any version of it. It is the same object if it holds none."""
    original = _Original(draft.prose.text)
    suspects = [
        (author, document)
        for author, own in corpus.documents.items()
        for document in own
        if original.may_be_in(document.prose.text)
    ]
    original.ignore_boilerplate([(author, document.prose.text) for author, document in suspects])
    rests: dict[int, Document | None] = {}
    warnings = []
    for _, document in suspects:
        text = document.prose.text
        if passages := original.passages_in(text):
            edges = [0, *(edge for passage in passages for edge in passage), len(text)]
            rest = "\n\n".join(text[start:end].strip() for start, end in zip(edges[::2], edges[1::2], strict=True))
            if len(rest) < 0.3 * len(text):
                rests[id(document)] = None
                warnings.append(f"left out {document.name}: it is the draft, or a version of it")
            else:
                kind = CHAT if document.format == CHAT else "txt"
                rests[id(document)] = replace(Document.from_text(rest.strip(), document.name), format=kind)
                warnings.append(f"left out part of {document.name}: it holds the draft, or a version of it")
    if not rests:
        return corpus
    documents = {
        author: kept
        for author, own in corpus.documents.items()
        if (kept := tuple(filter(None, (rests.get(id(document), document) for document in own))))
    }
    withheld = {
        author: held
        for author, own in corpus.documents.items()
        if (held := tuple(document for document in own if id(document) in rests))
    }
    return replace(corpus, documents=documents, warnings=(*corpus.warnings, *warnings), withheld=withheld)


class _Original:
    """Finds a text in others by its shingles: runs of four words, or of eight characters where there are no spaces."""

    def __init__(self, text: str) -> None:
        self._spaced = len(text.split()) * 15 > len(text)
        self._size = 4 if self._spaced else 8
        self._shingles = self._shingled(text)
        self._known = set(self._shingles)

    def may_be_in(self, text: str) -> bool:
        """A quick look at every fourth shingle."""
        sample = zip(*[iter(self._units(text))] * self._size, strict=False)
        return len(self._known.intersection(sample)) >= 3

    def ignore_boilerplate(self, texts: Sequence[tuple[str, str]]) -> None:
        """What three authors all have is nobody's draft."""
        shared: dict[str, set[Shingle]] = defaultdict(set)
        for author, text in texts:
            shared[author] |= self._known.intersection(self._shingled(text))
        authors = Counter(shingle for own in shared.values() for shingle in own)
        self._known -= {shingle for shingle, count in authors.items() if count >= 3}

    def passages_in(self, text: str) -> list[Span]:
        """Where a text repeats the original, if that takes up most of one of the two."""
        shingles = self._shingled(text)
        theirs = list(self._stretches(shingles, self._known))
        repeated = {shingle for start, end in theirs for shingle in shingles[start:end]} & self._known
        ours = self._stretches(self._shingles, repeated)
        most_of_ours = sum(end - start for start, end in ours) > 0.6 * len(self._shingles)
        if not most_of_ours and sum(end - start for start, end in theirs) <= 0.7 * len(shingles):
            return []
        units = [match.span() for match in re.finditer(r"\S+" if self._spaced else r"\S", text)]
        return [Span(units[start][0], units[min(end, len(units)) - 1][1]) for start, end in theirs]

    def _stretches(self, shingles: list[Shingle], wanted: set[Shingle]) -> Iterator[Span]:
        """Long ranges of units in which wanted shingles keep coming."""
        hits = [at for at, shingle in enumerate(shingles) if shingle in wanted]
        least = min(_LEAST_SHARED * self._size, 0.8 * len(self._shingles))
        first = 0
        for index, at in enumerate(hits):
            if index + 1 == len(hits) or hits[index + 1] - at > (_GAP + 1) * self._size:
                length = at + self._size - hits[first]
                if length >= least and index + 1 - first >= 0.15 * length:
                    yield Span(hits[first], at + self._size)
                first = index + 1

    def _units(self, text: str) -> list[str]:
        plain = text.lower().replace("’", "'").replace("“", '"').replace("”", '"')
        return plain.split() if self._spaced else list("".join(plain.split()))

    def _shingled(self, text: str) -> list[Shingle]:
        units = self._units(text)
        return list(zip(*(units[offset:] for offset in range(self._size)), strict=False))
