"""Each candidate's habits, the norms that they vote for, and the habits that give a draft away."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean

from whilst.exposure.habits.catalogue import choices
from whilst.exposure.habits.choice import MENDED, Choice, Scan, Site
from whilst.exposure.habits.misspellings import MISSPELLINGS, TYPOS, typos_among
from whilst.text.prose import OPAQUE
from whilst.text.spans import Span
from whilst.text.tokens import count_words

_CHARACTERS_PER_AUTHOR = 90_000
_CHARACTERS_IN_ALL = 1_500_000
_EXCERPT = 3_000
_SMALLEST_CROWD = 4


@dataclass(frozen=True)
class Habit:
    """Something that a draft shares with its writer, and that the crowd mostly lacks. Rates are per 1,000 words."""

    feature: str
    change: str
    count: int
    writer_rate: float
    crowd_rate: float | None
    """None where there are no other candidates."""
    draft_rate: float
    spans: tuple[Span, ...]


@dataclass(frozen=True)
class _Usage:
    """How often one author uses each form of each habit, and each word."""

    forms: Mapping[str, Counter[str]]
    words: Counter[str]
    length: int

    def count(self, choice: Choice, form: str) -> int:
        return self.words[form] if choice is TYPOS else self.forms[choice.name][form]

    def rate(self, choice: Choice, form: str) -> float:
        return 1000 * self.count(choice, form) / self.length

    def vote(self, choice: Choice) -> str | None:
        counts = self.forms[choice.name]
        return max(sorted(counts), key=counts.__getitem__, default=None)


@dataclass(frozen=True)
class HabitProfile:
    norms: Mapping[str, str]
    """For each habit, the form that the crowd prefers."""
    known_words: frozenset[str]
    """Lower-case words that several candidates use."""
    _language: str = field(repr=False)
    _writer: _Usage | None = field(repr=False)
    _others: tuple[_Usage, ...] = field(repr=False)

    def tells(self, draft: str) -> tuple[Habit, ...]:
        """The habits that point from a draft's prose to the writer, strongest first."""
        if self._writer is None:
            return ()
        scan, length, found = Scan(draft, self.known_words), max(count_words(draft), 1), []
        for choice in choices(self._language):
            # The dictionary is slow to load, and a typo only tells if the writer has made it before.
            shared = (word for word in scan.words if word in self._writer.words)
            by_form = defaultdict(list)
            for site in typos_among(scan, shared) if choice is TYPOS else choice.find(scan):
                by_form[site.form].append(site)
            for form, sites in by_form.items():
                habit = self._habit(self._writer, choice, sites, length)
                if self._points_at(self._writer, choice, form, habit):
                    found.append((_strength(choice, habit), habit))
        return tuple(habit for _, habit in sorted(found, key=lambda pair: (-pair[0], pair[1].feature)))

    def _habit(self, writer: _Usage, choice: Choice, sites: Sequence[Site], length: int) -> Habit:
        form, norm = sites[0].form, self.norms.get(choice.name, choice.standard)
        if choice.forms.get("*", "").endswith("“{}”") and MENDED in sites[0].into:
            change = f"write “{sites[0].into[MENDED]}”"
        else:
            change = choice.change(norm)
        return Habit(
            choice.describe(form),
            change,
            len(sites),
            writer.rate(choice, form),
            fmean(other.rate(choice, form) for other in self._others) if self._others else None,
            1000 * len(sites) / length,
            tuple(sorted(Span(site.start, site.end) for site in sites)),
        )

    def _points_at(self, writer: _Usage, choice: Choice, form: str, habit: Habit) -> bool:
        if writer.count(choice, form) < (1 if choice in (MISSPELLINGS, TYPOS) else 2):
            return False
        # Whoever writes more sentences has more spaces after them, so the crowd's own form can't tell.
        if form == self.norms.get(choice.name) and not choice.advice:
            return False
        if habit.crowd_rate is None:
            return form != choice.standard and form not in choice.usual
        alike = sum(other.rate(choice, form) >= habit.writer_rate / 2 for other in self._others)
        stands_out = habit.writer_rate >= 2 * habit.crowd_rate and habit.draft_rate >= 1.5 * habit.crowd_rate
        return stands_out and alike <= len(self._others) / 3


def profile(texts_by_author: Mapping[str, Sequence[str]], me: str | None, language: str) -> HabitProfile:
    """Measure every candidate's prose. With only the writer's, the crowd is the language at large."""
    allowance = max(min(_CHARACTERS_PER_AUTHOR, _CHARACTERS_IN_ALL // max(len(texts_by_author), 1)), _EXCERPT)
    usage = {author: _measure(_spread(texts, allowance), language) for author, texts in texts_by_author.items()}
    writer = usage.get(me) if me is not None else None
    others = tuple(own for own in usage.values() if own is not writer)
    norms = {choice.name: _norm(choice, writer, others) for choice in choices(language) if choice.sound}
    users = Counter(word for own in usage.values() for word in own.words)
    return HabitProfile(norms, frozenset(word for word, n in users.items() if n > 1), language, writer, others)


def _norm(choice: Choice, writer: _Usage | None, others: Sequence[_Usage]) -> str:
    """One voice per candidate. In a crowd, standard usage has one too, so that no lone user sets a norm."""
    votes = Counter(other.vote(choice) for other in others)
    own = writer.vote(choice) if writer else None
    if len(others) + (writer is not None) >= _SMALLEST_CROWD:
        votes.update([own, choice.standard])
        return max(choice.sound, key=votes.__getitem__)
    return max(choice.sound, key=lambda form: (votes[form], votes[form] > 0 and form != own))


def _measure(text: str, language: str) -> _Usage:
    scan = Scan(text)
    forms = {c.name: Counter(site.form for site in c.find(scan)) for c in choices(language) if c is not TYPOS}
    words = Counter({word: len(starts) for word, starts in scan.words.items()})
    return _Usage(forms, words, max(count_words(text), 1))


def _spread(texts: Sequence[str], allowance: int) -> str:
    """All of an author's text or, if that is too much, excerpts from end to end."""
    whole = "\n\n".join(texts)
    if len(whole) <= allowance:
        return whole
    return "\n\n".join(_excerpts(whole, allowance // _EXCERPT))


def _excerpts(whole: str, count: int) -> Iterator[str]:
    for index in range(count):
        start = index * len(whole) // count
        excerpt = whole[start : start + _EXCERPT]
        # Half a word would read as a typo, and half a sentence as a lower-case start.
        yield OPAQUE + " " + excerpt.partition(" ")[2].rpartition(" ")[0] if excerpt.count(" ") > 100 else excerpt


def _strength(choice: Choice, habit: Habit) -> float:
    """Evidence grows with how much rarer the habit is in the crowd, and more slowly with its count."""
    floor = 0.05
    rarity = math.log((habit.writer_rate + floor) / ((habit.crowd_rate or 0) + floor))
    return (rarity + 2 * (choice in (MISSPELLINGS, TYPOS))) * math.log2(1 + habit.count)
