"""Tests on the two sentences around a full stop, for the rules that join them."""

from whilst.rewriting.grammar.clauses import PAST, pronoun_for, verb_before
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import parse, register

_LONGEST_PAIR = 52
_SPEAKS = "said", "says", "asked", "asks", "told", "replied", "answered", "cried", "yelled", "whispered", "explained"


def _second(stream: Stream, stop: int) -> int:
    return min(stop + 2, len(stream.tokens) - 1)


def _short_pair(stream: Stream, stop: int) -> int | None:
    """This full stop parts two statements that would not be too long as one."""
    second = _second(stream, stop)
    first, last = stream.first[stop], stream.last[second]
    if (
        not stream.has(stop - 1, "W", ")")
        or stream.has(stop - 1, "ABBREVIATION")
        or stream.has(stop - 1, "CAP") * len(stream.tokens[stop - 1].text) == 1
    ):
        return None
    if min(stop - first, last - second) < 4 or last - first > _LONGEST_PAIR + 2 or not stream.has(last - 1, "."):
        return None
    if stream.count(first, last, ";", ":", "DASH", "-", "...", "please", "thanks", "thank"):
        return None
    # A speech and its "she said" are a sentence to themselves.
    after_speech = first > 1 and stream.has(first - 2, "QUOTE", "''")
    if (after_speech or stream.count(first, stop, '"')) and stream.count(first, stop, *_SPEAKS):
        return None
    if stream.has(first, '"'):
        return None
    # A closing "she said" would come to cover the first sentence too.
    return None if stream.count(second, last, '"') % 2 or parse(stream, "attributed", second) else stop


def _uncoordinated(stream: Stream, stop: int) -> int | None:
    """Neither of the sentences around this full stop joins two clauses already, or opens by repeating a name."""
    first, last = stream.first[stop], stream.last[_second(stream, stop)]
    second = _second(stream, stop)
    if stream.has(second, "NP0") and any(
        token.text == stream.tokens[second].text for token in stream.tokens[first:stop]
    ):
        return None
    for at in range(first, last):
        if stream.has(at, "but", "yet") and at not in (first, stop + 2):
            return None
        if stream.has(at, "and", "so", "or") and at != stop + 2:
            if at == first or parse(stream, "stands", at + 1) is not None:
                return None
            if stream.has(at - 1, ",") and stream.has(at + 1, "V", "AV0"):
                return None
    return stop


def _onward(stream: Stream, stop: int) -> int | None:
    """The next sentence seems to add to this one. It neither spells it out nor corrects it, as "and" would hide."""
    first, second = stream.first[stop], _second(stream, stop)
    verb, next_verb = verb_before(stream, stop), parse(stream, "spine", second)
    if verb is None or next_verb is None:
        return None
    if stream.count(second, next_verb + 3, "also", "then", "later", "even", "soon", "eventually"):
        return stop
    if stream.has(first, "this") and stream.has(second, "this"):
        return None
    if stream.has(second, "this", "these") and stream.has(next_verb, "VV", "MODAL"):
        return stop
    if stream.has(verb, *PAST) != stream.has(next_verb, *PAST) or stream.has(next_verb, "had") > stream.has(
        verb, "had"
    ):
        return None
    if stream.count(first, stop, "NEG", "HERALD") or stream.count(second, next_verb + 5, "NEG", "just", "simply"):
        return None
    if stream.tokens[verb].lower == stream.tokens[next_verb].lower and not stream.has(verb, "AUX"):
        return None
    if stream.has(verb, "must", "should", "ought") or stream.count(verb, stop, "VERDICT", "valuable"):
        return None
    if stream.has(verb, "has", "have") and stream.count(verb, verb + 3, "VVN") and not stream.has(next_verb, "HAVE"):
        return None
    # After a deed, a state is likely to be its reason: "I stayed at home. I had a cold."
    is_state = stream.has(next_verb, "BE", "HAVE", "wanted", "knew", "needed", "needs", "wants")
    if is_state and not stream.has(next_verb + 1, "VVN") and not stream.has(verb, "BE"):
        return None
    quality = verb + 1 + stream.has(verb + 1, "AV0")
    judges = stream.has(verb, "BEING", "seems", "seemed", "felt", "feel") and stream.has(quality, "AJ", "AV0")
    return None if judges or stop - first < 7 else stop


def _about(stream: Stream, stop: int) -> int | None:
    """The subject of the next sentence picks up something from this one."""
    first, second = stream.first[stop], _second(stream, stop)
    verb = parse(stream, "spine", second)
    if verb is None:
        return None
    if stream.has(second, "he", "she", "it", "they", "this", "these", "his", "her", "its", "their", "each", "both"):
        return stop
    earlier = {stream.tokens[at].lower for at in range(first, stop) if stream.has(at, "N", "SUBJ", "you")}
    return stop if any(stream.tokens[at].lower in earlier for at in range(second, verb)) else None


def _echoed(stream: Stream, stop: int) -> int | None:
    """The next sentence's second word is the noun that ends this one."""
    noun = min(stop + 3, len(stream.tokens) - 1)
    return stop if stream.tokens[noun].lower == stream.tokens[stop - 1].lower else None


def _newcomer(stream: Stream, stop: int) -> int | None:
    """The sentence ends by introducing a person, the only one in it whom "he" or "she" could mean."""
    first, start = stream.first[stop], stop
    while stream.has(start - 1, "NP0", "ABBREVIATION", "."):
        start -= 1
    if start == stop or not stream.has(start - 1, "named", "called", "PERSON"):
        return None
    return None if stream.count(first, start - 2, "NP0", "PERSON", "he", "she", "him", "his", "her") else stop


def _contrasted(stream: Stream, stop: int) -> int | None:
    """The two sentences say the same verb of different subjects that are built alike."""
    first, second = stream.first[stop], _second(stream, stop)
    verb, next_verb = parse(stream, "verb", first), parse(stream, "verb", second)
    if verb is None or next_verb is None or stream.tokens[verb].lower != stream.tokens[next_verb].lower:
        return None
    subjects = [[token.lower for token in stream.tokens[a:b]] for a, b in ((first, verb), (second, next_verb))]
    if (
        subjects[0] == subjects[1]
        or stream.has(first, "PRON", "EX0", "DT0")
        or stream.has(second, "PRON", "EX0", "DT0")
    ):
        return None
    same_head = subjects[0][-1] == subjects[1][-1] and len(subjects[0]) == len(subjects[1]) > 2
    names = stream.has(verb - 1, "NP0") and stream.has(next_verb - 1, "NP0") and subjects[0][-1] not in subjects[1]
    return stop if same_head or (names and not stream.has(verb, "AUX", "REPORT")) else None


def _judging(stream: Stream, stop: int) -> int | None:
    """The sentence is a short verdict on its subject, such as "The hotel was excellent", which the next may support."""
    verb = verb_before(stream, stop)
    if verb is None or not stream.has(verb, "is", "was", "are", "were") or stop - verb > 8:
        return None
    quality = verb + 1 + stream.has(verb + 1, "a", "an")
    quality += stream.has(quality, "very", "quite", "so", "too", "extremely", "rather", "truly", "also")
    return stop if stream.has(quality, "VERDICT") and not stream.count(verb, stop, ",") else None


def _corrected(stream: Stream, stop: int) -> int | None:
    """The sentence denies something, and the next says what is true of the same subject instead."""
    second = _second(stream, stop)
    verb, next_verb = verb_before(stream, stop), parse(stream, "verb", second)
    if (
        verb is None
        or next_verb is None
        or not stream.has(verb + 1, "NOT")
        or stream.count(second, next_verb + 3, "NEG")
    ):
        return None
    alike = stream.has(verb, "BE") == stream.has(next_verb, "BE") and not stream.has(verb, "MODAL")
    return stop if alike and pronoun_for(stream, stop) == stream.tokens[second].lower != "i" else None


register(
    pair=_short_pair,
    uncoordinated=_uncoordinated,
    onward=_onward,
    about=_about,
    echoed=_echoed,
    newcomer=_newcomer,
    contrasted=_contrasted,
    judging=_judging,
    corrected=_corrected,
)
