"""The whole check of one draft."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TypeVar

from whilst.errors import WhilstError
from whilst.exposure.deep import DeepCheck, unmask_draft
from whilst.exposure.dossier import Dossier
from whilst.exposure.habits import Habit
from whilst.exposure.passages import Revealing, marked_sentences, revealing_sentences, subject_words
from whilst.exposure.phrases import Phrase
from whilst.exposure.tells import Tell, find_tells
from whilst.exposure.traces import find_traces
from whilst.exposure.verdict import FEWEST_WORDS, Opinion, Standing, ordinal, weigh
from whilst.progress import Progress, silent
from whilst.text.document import Document, Trace
from whilst.text.language import UNKNOWN, detect_language, language_name
from whilst.text.spans import Span
from whilst.text.tokens import count_words, normalise

_Found = TypeVar("_Found", Tell, Habit, Phrase)

_WORDS_TO_TELL_LANGUAGE = 20


@dataclass(frozen=True, kw_only=True)
class Check(Standing):
    """A draft's standing, and the reasons for it. Spans are code-point offsets into the document's text."""

    file: str
    me: str
    words: int
    language: str
    tells: tuple[Tell, ...]
    habits: tuple[Habit, ...]
    phrases: tuple[Phrase, ...]
    sentences: tuple[Revealing, ...]
    subject_words: tuple[Revealing, ...]
    traces: tuple[Trace, ...]
    warnings: tuple[str, ...]
    deep: DeepCheck | None = None
    informed: Opinion | None = None
    """From an analyst who has retrained on rewritten text, if one was asked for."""

    @property
    def ranked(self) -> bool:
        """In a draft that is too short to judge, a low rank is luck, and showing it would be false comfort."""
        return bool(self.candidates) and self.words >= FEWEST_WORDS


def examine(
    dossier: Dossier, draft: Document, *, provisional: bool = False, deep: bool = False, progress: Progress = silent
) -> Check:
    prose, panel, me = draft.prose.text, dossier.panel, dossier.me
    text = normalise(prose)
    words = count_words(text)
    if not words:
        raise WhilstError(f"{draft.name}: it has no words to check")
    language, mismatch = language_of(dossier, text)
    progress("Weighing the draft", 0, 2)
    tells = () if mismatch else find_tells(prose, dossier.markers)
    habits, phrases = dossier.habits.tells(prose), dossier.phrases.find(prose)
    if mismatch:
        standing, panel = Standing("unclear", f"{mismatch} Gather known writing in the draft's language."), None
    elif panel:
        standing = weigh(panel, text, words, me, provisional=provisional, doubt=dossier.doubt)
    else:
        standing = Standing("unclear", _alone(len(tells) + len(habits) + len(phrases)))

    progress("Finding the reasons", 1, 2)
    if panel:
        sentences, subject = revealing_sentences(panel, me, prose, language), subject_words(panel, me, prose, language)
    else:
        marks = [span for found in (tells, habits, phrases) for one in found for span in one.spans]
        sentences, subject = marked_sentences(prose, language, marks), ()

    unmasked = None
    if deep:
        alone = DeepCheck(False, "Unmasking needs other candidates who write in the draft's language.")
        unmasked = unmask_draft(text, dossier.known_texts(), me, progress) if panel else alone
    place = draft.prose.to_source
    return Check(
        **vars(standing),
        file=draft.name,
        me=me,
        words=words,
        language=language,
        tells=_placed(tells, place),
        habits=_placed(habits, place),
        phrases=_placed(phrases, place),
        sentences=tuple(replace(one, span=place(one.span)) for one in sentences),
        subject_words=tuple(replace(one, span=place(one.span)) for one in subject),
        traces=_traces(dossier, draft),
        warnings=(*dossier.warnings, *(f"{draft.name}: {note}" for note in (*draft.warnings, mismatch) if note)),
        deep=unmasked,
    )


def with_informed(found: Check, seen: Standing) -> Check:
    """The check with an informed analyst's standing of the same draft, which can only make the verdict worse."""
    if seen.rank is None:
        return found
    place = f"{ordinal(seen.rank)} of {len(seen.candidates)}"
    outcome = "would probably name you" if seen.verdict == "exposed" else "would not name you first"
    outcome = "could well name you" if seen.rank == 1 and seen.verdict != "exposed" else outcome
    summary = f"An analyst who retrains on rewritten text {outcome} ({place})."
    opinion = Opinion(seen.rank, seen.candidates[seen.rank - 1].probability, seen.candidates[0].name, summary)
    if seen.rank == 1 and found.verdict != "exposed":
        return replace(found, informed=opinion, verdict=seen.verdict, summary=summary)
    return replace(found, informed=opinion)


def language_of(dossier: Dossier, text: str) -> tuple[str, str | None]:
    """The draft's language, and a sentence saying so if it is not that of the known writing."""
    language, known = detect_language(text), dossier.language
    if language == UNKNOWN or count_words(text[:2000]) < _WORDS_TO_TELL_LANGUAGE:
        return known, None
    if known in (language, UNKNOWN):
        return language, None
    return language, (
        f"The draft is in {language_name(language)} and the known writing in {language_name(known)}, "
        "so their styles can't be compared."
    )


def _alone(shared: int) -> str:
    return (
        "With no other candidates there is no rank. Words, habits and phrases that the draft shares with your own "
        f"writing, and that are unusual in the language at large: {shared}."
    )


def _placed(found: Iterable[_Found], place: Callable[[Span], Span]) -> tuple[_Found, ...]:
    return tuple(replace(one, spans=tuple(map(place, one.spans))) for one in found)


def _traces(dossier: Dossier, draft: Document) -> tuple[Trace, ...]:
    own = dossier.identity.find(draft.prose.text)
    placed = [replace(trace, span=trace.span and draft.prose.to_source(trace.span)) for trace in own]
    taken = {trace.span for trace in placed}
    return (*placed, *(trace for trace in find_traces(draft) if trace.span not in taken))
