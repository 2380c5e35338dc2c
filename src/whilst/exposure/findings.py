"""The whole check of one draft."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import TypeVar

from whilst.corpus.register import change_of_register
from whilst.errors import WhilstError
from whilst.exposure.advice import Pointer
from whilst.exposure.deep import DeepCheck, unmask_draft
from whilst.exposure.dossier import Dossier
from whilst.exposure.giveaways.kinds import CONCLUSIVE, Giveaway
from whilst.exposure.giveaways.naming import mentions
from whilst.exposure.habits import Habit
from whilst.exposure.outlook import blame, outlook
from whilst.exposure.passages import Revealing, marked_sentences, revealing_sentences, subject_words
from whilst.exposure.phrases import Phrase
from whilst.exposure.tells import Tell
from whilst.exposure.traces import find_traces
from whilst.exposure.verdict import FEWEST_WORDS, Opinion, Standing, Verdict, ordinal
from whilst.progress import Progress, silent
from whilst.text.document import Document, Trace
from whilst.text.language import UNKNOWN, detect_language, language_name
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import count_words, normalise

_Found = TypeVar("_Found", Tell, Habit, Phrase, Pointer)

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
    giveaways: tuple[Giveaway, ...] = ()
    """What a human reader would notice, the gravest first."""
    outlook: str = ""
    """How far there is to go. It is empty if the style blends in already, or there is no rank."""
    cautions: tuple[str, ...] = ()
    """Who else could be blamed."""

    @property
    def ranked(self) -> bool:
        """In a draft that is too short to judge, a low rank is luck, and showing it would be false comfort."""
        return bool(self.candidates) and self.words >= FEWEST_WORDS


def examine(
    dossier: Dossier,
    draft: Document,
    *,
    provisional: bool = False,
    deep: bool = False,
    brief: bool = False,
    progress: Progress = silent,
) -> Check:
    """A `brief` check, for every pause in typing, has no subject words and no pointers in its sentences."""
    prose, panel, me = draft.prose.text, dossier.panel, dossier.me
    text = normalise(prose)
    words = count_words(text)
    if not words:
        raise WhilstError(f"{draft.name}: it has no words to check")
    language, mismatch = language_of(dossier, text)
    progress("Weighing the draft", 0, 2)
    tells = () if mismatch else dossier.adviser.tells(prose, dossier.markers)
    habits, phrases = dossier.habits.tells(prose), dossier.phrases.find(prose)
    if mismatch:
        standing, panel = Standing("unclear", f"{mismatch} Gather known writing in the draft's language."), None
    else:
        standing = dossier.standing(prose, provisional=provisional)

    progress("Finding the reasons", 1, 2)
    giveaways, place = dossier.lookout.find(draft, language), draft.prose.to_source
    copied = SpanSet(one.span for one in giveaways if one.span and one.kind == "copied")
    phrases = tuple(phrase for phrase in phrases if not all(copied.overlaps(place(span)) for span in phrase.spans))
    if panel:
        redrafting = revealing_sentences(panel, me, prose, language)
        subject = () if brief else subject_words(panel, me, prose, language)
    else:
        marks = [span for found in (tells, habits, phrases) for one in found for span in one.spans]
        redrafting, subject = marked_sentences(prose, language, marks), ()
    passages = [one.span for one in redrafting.passages]
    pointers = [()] * len(passages) if brief else dossier.adviser.pointers(prose, passages, habits, phrases)

    unmasked = None
    if deep:
        alone = DeepCheck(False, "Unmasking needs other candidates who write in the draft's language.")
        unmasked = unmask_draft(text, dossier.known_texts(), me, progress) if panel else alone
    notes = *draft.warnings, mismatch, _named_file(dossier, draft), change_of_register(dossier.corpus, me, prose)
    return Check(
        **vars(held_back(standing, giveaways)),
        file=draft.name,
        me=me,
        words=words,
        language=language,
        tells=_placed(tells, place),
        habits=_placed(habits, place),
        phrases=_placed(phrases, place),
        sentences=tuple(
            replace(one, span=place(one.span), pointers=_placed(own, place))
            for one, own in zip(redrafting.passages, pointers, strict=True)
        ),
        subject_words=tuple(replace(one, span=place(one.span)) for one in subject),
        traces=_traces(dossier, draft),
        warnings=(*dossier.warnings, *(f"{draft.name}: {note}" for note in notes if note)),
        deep=unmasked,
        giveaways=giveaways,
        outlook=outlook(standing, redrafting) if words >= FEWEST_WORDS else "",
        cautions=tuple(blame(standing, me)) if words >= FEWEST_WORDS else (),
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
        verdict: Verdict = "exposed" if seen.verdict == "exposed" else "unclear"
        return replace(found, informed=opinion, verdict=verdict, summary=summary + _besides(found.giveaways))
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


def held_back(standing: Standing, giveaways: Sequence[Giveaway]) -> Standing:
    """No style hides a writer whom the draft names."""
    if standing.verdict == "blended" and (held := _conclusive(giveaways)):
        summary = f"Your style does not single you out, but the draft holds {held}. A reader needs no stylometry."
        return replace(standing, verdict="unclear", summary=summary)
    if standing.verdict == "blended" and any(giveaway.kind == "narrowing" for giveaway in giveaways):
        return replace(standing, summary=f"{standing.summary} What the draft says about you may well be enough.")
    return replace(standing, summary=standing.summary + _besides(giveaways))


def _besides(giveaways: Sequence[Giveaway]) -> str:
    held = _conclusive(giveaways)
    return f" Whatever its style, the draft holds {held}." if held else ""


def _conclusive(giveaways: Sequence[Giveaway]) -> str:
    kinds = {giveaway.kind for giveaway in giveaways}
    held = [called for kind, called in CONCLUSIVE.items() if kind in kinds]
    return " and ".join(filter(None, (", ".join(held[:-1]), *held[-1:])))


def _named_file(dossier: Dossier, draft: Document) -> str | None:
    named = dossier.identity.find_in_markup(PurePath(draft.name).stem)
    return "the file's name has yours in it; rename it before you send it" if named else None


def _placed(found: Iterable[_Found], place: Callable[[Span], Span]) -> tuple[_Found, ...]:
    return tuple(replace(one, spans=tuple(map(place, one.spans))) for one in found)


def _traces(dossier: Dossier, draft: Document) -> tuple[Trace, ...]:
    placed = mentions(draft, dossier.identity).placed
    taken = {trace.span for trace in placed}
    return (*placed, *(trace for trace in find_traces(draft) if trace.span not in taken))
