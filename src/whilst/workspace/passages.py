"""One state of a draft as passages, in the forms that the writer reads and that the model is asked about."""

from collections.abc import Callable, Container
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import chain

from whilst.errors import WhilstError
from whilst.exposure.advice import Pointer
from whilst.rewriting.constraints import off_register, protected_spans
from whilst.rewriting.passages import cut, sections
from whilst.rewriting.pipeline import Job
from whilst.rewriting.propose.paraphrases import Request
from whilst.text.document import Document
from whilst.text.prose import OPAQUE
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import WORD, count_words, normalise

Explain = Callable[[str], tuple[Pointer, ...]]

_FEWEST_WORDS = 3


@dataclass(frozen=True)
class Passage:
    """A sentence, or two short ones."""

    span: Span
    """In the document's text."""
    text: str
    """Its prose on one line, with code, maths and citations as they stand in the source."""
    _explain: Explain = field(repr=False, compare=False)

    @cached_property
    def pointers(self) -> tuple[Pointer, ...]:
        """What in it points at the writer, with spans in `text`."""
        return self._explain(self.text)

    @property
    def reasons(self) -> tuple[str, ...]:
        return tuple(map(str, self.pointers))


class Passages:
    """Those that have a few words which may be changed. Each is known by its place, a span of the prose."""

    def __init__(self, job: Job, settled: Container[str], explain: Explain) -> None:
        self._job, self._protected = job, protected_spans(job.prose, job.settings.keep)
        self.sections: dict[Span, list[Span]] = {}
        for section in sections(job.prose, job.language):
            places = (span.shifted(section.start) for span in cut(job.prose[slice(*section)], job.language, settled))
            self.sections[section] = [place for place in places if self._free_words(place) >= _FEWEST_WORDS]
        self.texts = {place: " ".join(job.prose[slice(*place)].split()) for place in chain(*self.sections.values())}
        self.settled = {place: text for place, text in self.texts.items() if normalise(text) in settled}
        self.at = {
            place: Passage(job.draft.prose.to_source(place), self.as_shown(place, text), explain)
            for place, text in self.texts.items()
        }
        self._places = {passage: place for place, passage in self.at.items()}
        self.fits = cache(self._fits)

    def place_of(self, passage: Passage) -> Span:
        if passage not in self._places:
            raise WhilstError("that passage is no longer in the draft as it was")
        return self._places[passage]

    def as_shown(self, place: Span, wording: str) -> str:
        first, *parts = wording.split(OPAQUE)
        return first + "".join(map(str.__add__, self._opaque(place) if parts else (), parts))

    def as_prose(self, place: Span, typed: str) -> str:
        """A wording as it was shown or typed, which must either fit the passage's markup or be the passage itself."""
        text, at = " ".join(Document.from_text(typed).prose.text.split()), 0
        for source in self._opaque(place):
            if (found := text.find(source, at)) >= 0:
                text, at = text[:found] + OPAQUE + text[found + len(source) :], found + 1
        if not count_words(text):
            raise WhilstError("a wording needs some words")
        if text == self.texts[place] or self._job.reworded(place, text):
            return text
        if kept := ", ".join(f"“{self._source(span)}”" for span in self._job.anchors(place)):
            raise WhilstError(f"that wording loses markup, locked text or a quotation; keep in their places: {kept}")
        raise WhilstError("that wording is too short for the lines that the passage stands on")

    def request(self, place: Span, number: int) -> Request:
        job, passage = self._job, self.at[place]
        before = next((text for other, text in reversed(self.texts.items()) if other < place), "")
        after = next((text for other, text in self.texts.items() if other > place), "")
        fixed = (" ".join(job.prose[slice(*span)].replace(OPAQUE, " ").split()) for span in job.anchors(place))
        terms = (term for term in job.settings.keep if normalise(term).lower() in normalise(passage.text).lower())
        telling = (passage.text[slice(*pointer.spans[0])] for pointer in passage.pointers if pointer.spans)
        keep, avoid = (*terms, *filter(count_words, fixed)), tuple(words for words in telling if words != passage.text)
        return Request(self.texts[place], before, after, job.language, job.register, keep, avoid, number)

    def _fits(self, place: Span, wording: str) -> bool:
        """A register that the writer named is a bound. The draft's own is an estimate, and brings only a warning."""
        register = self._job.settings.register
        if register and off_register(self.texts[place], wording, self._job.language, register):
            return False
        return bool(self._job.reworded(place, wording))

    def _free_words(self, place: Span) -> int:
        fixed = SpanSet(self._job.anchors(place))
        words = (Span(*word.span()) for word in WORD.finditer(self._job.prose, *place))
        return sum(not self._protected.overlaps(word) and not fixed.overlaps(word) for word in words)

    def _opaque(self, place: Span) -> list[str]:
        """The source of each piece of code, maths or citation in a passage."""
        return [self._source(Span(at, at + 1)) for at in range(*place) if self._job.prose[at] == OPAQUE]

    def _source(self, span: Span) -> str:
        draft = self._job.draft
        return " ".join(draft.text[slice(*draft.prose.to_source(span))].split())
