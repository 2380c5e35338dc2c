"""What in a passage points at the writer, and what the others would write instead."""

import math
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from whilst.exposure.habits import Habit, HabitProfile
from whilst.exposure.patterns import fits
from whilst.exposure.phrases import Phrase, PhraseIndex
from whilst.exposure.rates import Rates
from whilst.exposure.tells import Marker, Tell, find_tells, is_scrap, token_places
from whilst.language import load
from whilst.text.language import common_words
from whilst.text.spans import Span
from whilst.text.tokens import located_tokens

Wording = tuple[str, ...]

NO_POINTER = "No one word stands out. It is the build of the sentence, so start it somewhere else."

_MOST_POINTERS = 3
_FUNCTION_WORDS = 150
_PLAIN_WORDS = 2_500
_LEAST_RATIO = 1.2
_LEAST_USES = 3
_TURN_RATIO = 1.4
_TURN = 0.3, "Build the clause without {}."
_WORD = 0.05, "Find another word for {}, unless your subject needs it."
_NOISE = 0.15
"""Added to rates per 1,000, so that a word which the others happen to lack does not outweigh all else."""
_MARKS = ",;:!(，；：！"
_PRONOUN = re.compile(r"\bi\b(?!\.)")
_STOPS = ".!?。！？"
_ANY_LANGUAGE = "Put it another way where you can."


@dataclass(frozen=True)
class Pointer:
    """One thing in a passage that is the writer's way and not the crowd's."""

    text: str
    spans: tuple[Span, ...]
    why: str
    instead: str

    def __str__(self) -> str:
        return f"{self.text}: {self.why} {self.instead}"


class _Overused(NamedTuple):
    weight: float
    why: str
    instead: str


class Adviser:
    """It reads rates and habits, and no analyst, so it can explain any text at no cost to the judges."""

    def __init__(self, rates: Rates, habits: HabitProfile, phrases: PhraseIndex, language: str) -> None:
        self._rates, self._habits, self._phrases, self._language = rates, habits, phrases, language
        table = load(language, "advice")
        self._alike: dict[Wording, list[Wording]] = defaultdict(list)
        for listed in table.get("alike", ()):
            group = _wordings(listed.replace(">", "|"))
            for wording in group[:1] if ">" in listed else group:
                self._alike[wording] += (other for other in group if other != wording)
        self._less, self._more = (
            {wording: advice for advice, listed in table.get(side, {}).items() for wording in _wordings(listed)}
            for side in ("less", "more")
        )
        self._meaningful = frozenset(table.get("meaningful", "").split())
        self._only = {_wordings(word)[0]: where for word, (where, *_) in table.get("only", {}).items()}
        if not table:
            usable = [word for word in (*common_words(language, _FUNCTION_WORDS), *_MARKS) if not is_scrap(word)]
            self._less = {(word,): _ANY_LANGUAGE for word in usable}

    def explain(self, passage: str) -> tuple[Pointer, ...]:
        """Up to three things in some prose, strongest first."""
        found = self._habits.tells(passage), self._phrases.find(passage)
        return self.pointers(passage, [Span(0, len(passage))], *found)[0]

    def pointers(
        self, prose: str, passages: Sequence[Span], habits: Sequence[Habit], phrases: Sequence[Phrase]
    ) -> list[tuple[Pointer, ...]]:
        """The same for several passages of one text, whose habits and phrases are known."""
        found, places = located_tokens(prose)
        marked = [*map(_habit, habits), *(_phrase(phrase) for phrase in phrases if self._is_style(phrase))]
        explained = []
        for passage in passages:
            first, last = (bisect_left(places, (edge, 0)) for edge in passage)
            own = found[first:last], places[first:last]
            weighed = [*self._wordings(prose, *own), *self._length(own[0], passage), *_within(marked, passage)]
            explained.append(_strongest([*weighed, *self._turns(prose, *own)]))
        return explained

    def tells(self, prose: str, markers: Sequence[Marker]) -> tuple[Tell, ...]:
        """The tells that a writer could act on without changing what they say, each with how."""
        places, found = token_places(prose), []
        distinct = [
            marker
            for marker in markers
            if max(marker.writer_rate, marker.crowd_rate) >= _LEAST_RATIO * min(marker.writer_rate, marker.crowd_rate)
            and any((marker.feature,) in table for table in (self._alike, self._less, self._more))
        ]
        for tell in find_tells(prose, distinct):
            if tell.change < 0:
                advice, room = self._instead((tell.feature,)), self._room(prose, tell.feature, tell.spans)
            else:
                advice, room = self._to_add(prose, tell, places)
            if advice and room >= max(tell.change, -tell.change / 2):
                found.append(replace(tell, advice=advice))
        return tuple(found)

    def _room(self, prose: str, word: str, spans: Iterable[Span]) -> int:
        return sum(self._fits(prose, (word,), span) for span in spans)

    def _fits(self, prose: str, wording: Wording, span: Span) -> bool:
        """Whether the advice on a wording holds in this place."""
        return wording not in self._only or fits(self._only[wording], prose, span, self._language, "advice")

    @cached_property
    def _usage(self) -> dict[Wording, tuple[float, float]]:
        return self._rates.of_wordings([*self._alike, *chain.from_iterable(self._alike.values()), *self._less])

    @cached_property
    def _overused(self) -> dict[Wording, _Overused]:
        found = {}
        for wording, (own, theirs) in self._usage.items():
            ratio = (own + _NOISE) / (theirs + _NOISE)
            if ratio >= _LEAST_RATIO and self._is_often(own) and (instead := self._instead(wording)):
                found[wording] = _Overused(math.log(ratio), self._why(own, theirs), instead)
        return found

    def _instead(self, wording: Wording) -> str:
        """The like wording that is most the others' and least the writer's or, failing that, general advice."""
        own, theirs = self._usage.get(wording, (1.0, 0.0))
        options = [(self._usage[other], other) for other in self._alike.get(wording, ()) if other in self._usage]
        better = [
            (rest * math.sqrt((rest + _NOISE) / (mine + _NOISE)), other)
            for (mine, rest), other in options
            if rest >= _NOISE and _LEAST_RATIO * (mine + _NOISE) * (theirs + _NOISE) <= (own + _NOISE) * (rest + _NOISE)
        ]
        general = self._less.get(wording, "")
        # Few uses of "that" or "and" could be a "which" or an "as well as".
        if better and self._usage[best := max(better)[1]][1] >= theirs / (2 if general else 8):
            who = "The others would" if self._rates.has_crowd else "Most people would"
            return f"{who} more often write {_quoted(best, self._language)}."
        return general

    def _to_add(self, prose: str, tell: Tell, places: Mapping[str, Sequence[Span]]) -> tuple[str, int]:
        """The advice, and how many places the draft has for it."""
        if advice := self._more.get((tell.feature,)):
            return advice, tell.change
        others = [other[0] for other in self._alike.get((tell.feature,), ()) if len(other) == 1]
        room, other = max(((self._room(prose, word, places.get(word, ())), word) for word in others), default=(0, ""))
        return f"Write it for “{other}” where either would do.", room

    def _wordings(self, prose: str, found: Sequence[str], places: Sequence[Span]) -> Iterator[tuple[float, Pointer]]:
        led, spans = (".", *found), defaultdict(list)
        for length in 1, 2, 3:
            for index, wording in enumerate(zip(*(led[offset:] for offset in range(length)), strict=False)):
                if wording in self._overused and (index or _opens(wording)):
                    span = Span(places[index - 1 + _opens(wording)].start, places[index + length - 2].end)
                    if self._fits(prose, wording, span):
                        spans[wording].append(span)
        for wording, own in spans.items():
            weight, why, instead = self._overused[wording]
            text = f"opening with “{prose[slice(*own[0])]}”" if _opens(wording) else _quoted(wording, self._language)
            yield weight * math.sqrt(len(own)), Pointer(text, tuple(own), why, instead)

    def _turns(self, prose: str, found: Sequence[str], places: Sequence[Span]) -> Iterator[tuple[float, Pointer]]:
        """Runs of function words and, last, single words. They weigh little: no table says what to write instead."""
        spans: dict[Wording, list[Span]] = defaultdict(list)
        for index, (word, place) in enumerate(zip(found, places, strict=True)):
            plain = word in self._function_words or word in self._meaningful
            if len(word) > 3 and word.isalpha() and prose[slice(*place)].islower() and not plain:
                spans[word,].append(place)
            for end in range(index + 2, min(index + 3, len(found)) + 1):
                if self._style_words.issuperset(found[index:end]):
                    spans[tuple(found[index:end])].append(Span(place.start, places[end - 1].end))
        for wording, (own, theirs) in self._rates.of_wordings(list(spans)).items():
            ratio = (own + _NOISE) / (theirs + _NOISE)
            if ratio >= _TURN_RATIO and self._is_often(own):
                weight, advice = _TURN if len(wording) > 1 else _WORD
                text = _quoted(wording, self._language)
                yield (
                    weight * math.log(ratio),
                    Pointer(text, tuple(spans[wording]), self._why(own, theirs), advice.format(text)),
                )

    def _is_often(self, rate: float) -> bool:
        return round(rate * self._rates.own_length / 1000) >= _LEAST_USES

    def _why(self, own: float, theirs: float) -> str:
        crowd = "the others" if self._rates.has_crowd else "the language at large"
        return f"You have it {own:.1f} times in 1,000 words, {crowd} {theirs:.1f}."

    @cached_property
    def _function_words(self) -> frozenset[str]:
        return frozenset(common_words(self._language, _FUNCTION_WORDS))

    @cached_property
    def _style_words(self) -> frozenset[str]:
        return self._function_words - self._meaningful

    def _length(self, found: Sequence[str], passage: Span) -> Iterator[tuple[float, Pointer]]:
        own, theirs = self._sentence_lengths
        count = max(1, sum(token in _STOPS for token in found))
        length = sum(token[0].isalnum() for token in found) / count
        why = f"Yours run to about {own:.0f} words, the others' to {theirs:.0f}."
        if theirs and own > 1.1 * theirs and length > 1.3 * theirs:
            yield 2 * math.log(own / theirs), Pointer("a long sentence", (), why, "Split it.")
        elif theirs > 1.1 * own and length < 0.7 * theirs:
            yield 2 * math.log(theirs / own), Pointer("a short sentence", (), why, "Join it to its neighbour.")

    @cached_property
    def _sentence_lengths(self) -> tuple[float, float]:
        return self._rates.words_between(_STOPS)

    def _is_style(self, phrase: Phrase) -> bool:
        """A phrase of names or rare words is a term of the subject."""
        words = phrase.text.split()
        named = any(word[0].isupper() and word.lower() not in self._function_words for word in words)
        return not named and all(word.lower() in self._plain_words or word.endswith("ly") for word in words)

    @cached_property
    def _plain_words(self) -> frozenset[str]:
        return frozenset(common_words(self._language, _PLAIN_WORDS))


def _wordings(listed: str) -> list[Wording]:
    return [tuple(wording.replace("^", ". ").split()) for wording in listed.split("|")]


def _opens(wording: Wording) -> bool:
    return wording[0] == "." and wording[-1].isalpha()


def _quoted(wording: Wording, language: str) -> str:
    joined = ("" if wording[0] == "." else " ").join(wording)
    return f"“{_PRONOUN.sub('I', joined) if language == 'en' else joined}”"


def _habit(habit: Habit) -> tuple[float, Pointer]:
    others = "" if habit.crowd_rate is None else f", the others {habit.crowd_rate:.1f}"
    why = f"You do this {habit.writer_rate:.1f} times in 1,000 words{others}."
    return 0.9, Pointer(habit.feature, habit.spans, why, f"{habit.change[0].upper()}{habit.change[1:]}.")


def _phrase(phrase: Phrase) -> tuple[float, Pointer]:
    times = {1: "once", 2: "twice"}.get(phrase.count, f"{phrase.count} times")
    why = f"This phrase is rare, and your own texts have it {times}."
    return 0.5 + math.log(phrase.count), Pointer(f"“{phrase.text}”", phrase.spans, why, "Say it in other words.")


def _within(marked: Iterable[tuple[float, Pointer]], passage: Span) -> Iterator[tuple[float, Pointer]]:
    for weight, pointer in marked:
        if spans := tuple(span for span in pointer.spans if span.overlaps(passage)):
            yield weight, replace(pointer, spans=spans)


def _strongest(weighed: Iterable[tuple[float, Pointer]]) -> tuple[Pointer, ...]:
    """No two are about the same words, and no advice is given twice."""
    kept: list[Pointer] = []
    for _, pointer in sorted(weighed, key=lambda pair: -pair[0]):
        repeats = any(
            other.instead == pointer.instead or any(a.overlaps(b) for a in other.spans for b in pointer.spans)
            for other in kept
        )
        if not repeats and len(kept) < _MOST_POINTERS:
            kept.append(pointer)
    return tuple(kept)
