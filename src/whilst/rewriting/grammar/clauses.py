"""Tests on whole sentences: where the main verb is, and what it governs."""

from functools import partial

from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import parse, register

PRONOUNS = "i", "we", "he", "she", "they", "it", "you"

_FURTHEST_VERB = 45
_LONGEST_OPENER = 14
_LONGEST_CLAUSE = 90
_LONGEST_BREATH = 22
PAST = "VVD", "VBD", "VHD", "VDD", "VVN", "could", "would", "'d"
_NOMINAL = "N", "PRON", "PNI", "DT0", "EX0", "CRD", "UNC", "VVG"
_SUBJECT_OPENS = "AT0", "DPS", "DT0", "N", "PRON", "PNI", "EX0", "CRD", "AJ"
_CONDITIONS = "if", "unless", "whether", "suppose", "imagine", "assuming", "whenever", "until", "provided", "according"
_SOURCES = "said", "says", "added", "noted", "reported", "wrote", "explained", "thought", "according"
_ASIDES = {"(": ")", '"': '"'}


def _is_finite(stream: Stream, at: int) -> bool:
    """The tagger often takes a past tense for a participle, and a noun after an article for a verb."""
    if stream.has(at, "FIN"):
        return not stream.has(at - 1, "AT0", "DPS", "PRF", "TO0")
    return stream.has(at, "VVN", "VVI") and stream.has(at - 1, "SUBJ")


def _opens_clause(stream: Stream, at: int, start: int) -> bool:
    if stream.has(at, "WH", "CJT"):
        return not stream.has(at + 1, "TO0", "VVG")
    if stream.has(at, "that"):
        return at > start and stream.has(at - 1, "N", "PNI", "those")
    if stream.has(at, "SUBORDINATOR") and stream.has(at, "CJS"):
        return not stream.has(at + 1, "VVG", "VVN", "VBG", "PRP", "PRF", "YEAR")
    if stream.has(at, "CJS", "after", "before", "once", "since"):
        return parse(stream, "subject", at + 1) is not None
    return stream.has(at, "SUBJ", "you") and stream.has(at - 1, "N", "PNI") and stream.has(start, "AT0", "DPS", "DT0")


def _spine(stream: Stream, start: int) -> int | None:
    """The first finite verb from here that no conjunction or relative pronoun claims."""
    owed, closer, named, paid = 0, "", False, False
    for at in range(start, min(stream.last[start], start + _FURTHEST_VERB)):
        word = stream.tokens[at].lower
        if closer or word in _ASIDES:
            closer = _ASIDES[word] if not closer else "" if word == closer else closer
        elif stream.has(at, ";", ":", "DASH", ")"):
            return None
        elif _is_finite(stream, at):
            if owed:
                owed, paid = owed - 1, True
            elif not (paid and stream.has(at - 1 - stream.has(at - 1, "AV0"), "CJC")):
                return at if named else None
        elif _opens_clause(stream, at, start):
            owed += 1
        else:
            named = named or stream.has(at, *_NOMINAL)
    return None


def verb_before(stream: Stream, end: int) -> int | None:
    first = stream.first[end]
    verb = parse(stream, "predicate", first) or parse(stream, "spine", first)
    return verb if verb is not None and verb + (not stream.has(verb, "VV")) < end else None


def _whole(stream: Stream, end: int) -> int | None:
    """The sentence so far could end here."""
    first = stream.first[end]
    if end - first > _LONGEST_CLAUSE or stream.count(first, end, '"', "(", ")") % 2:
        return None
    if stream.has(end - 1, "PRF", "AT0", "CJC", "CJS", "CJT", "DPS") or stream.has(first, "which", "who", "or", "nor"):
        return None
    verb = verb_before(stream, end)
    if verb is None or (stream.has(first, "SUBORDINATOR") and not stream.count(first, verb, ",", "then")):
        return None
    return end


def _closed(stream: Stream, end: int) -> int | None:
    """The sentence so far is whole, and a clause after it could not be taken to lie under one of its words."""
    first, verb = stream.first[end], verb_before(stream, end)
    if verb is None or parse(stream, "whole", end) is None:
        return None
    if stream.count(first, end, *_CONDITIONS, ";", ":", "DASH", "either", "neither", "said", "says"):
        return None
    if stream.count(first, end, "only") and stream.count(first, end, "NOT"):
        return None
    if stream.count(first, verb, "because", "since", "where", "perhaps", "maybe", "hopefully", "apparently", "example"):
        return None
    if stream.count(first, verb, "when", "once", "as") and not stream.has(verb, *PAST):
        return None
    if stream.count(verb, end, "because", "although", "though", "since", "why", "so"):
        return None
    last = max((at for at in range(verb + 1, end) if _is_finite(stream, at)), default=None)
    if last is None:
        return end
    reported = any(stream.has(at, "REPORT") and not stream.has(at, "N") for at in range(first, last))
    stated = any(
        stream.has(at, "that") and not (stream.has(at - 1, "N", "PNI") and stream.has(at + 1, "FIN", "AV0"))
        for at in range(verb, last)
    )
    return None if reported or stated else end


def _plain(stream: Stream, end: int) -> int | None:
    """The sentence so far is closed, and has had no finite verb since its main one."""
    verb = verb_before(stream, end)
    if verb is None or parse(stream, "closed", end) is None:
        return None
    return None if stream.count(verb + 1, end, "FIN", "WH", "CJT") else end


def _sole(stream: Stream, end: int) -> int | None:
    """The sentence so far is plain and denies nothing, so a second verb may share its subject."""
    return None if stream.count(stream.first[end], end, "NEG", "both", "only") else parse(stream, "plain", end)


def _led(stream: Stream, start: int) -> int | None:
    """A subject begins here, and a verb that can be trusted follows it."""
    if not stream.has(start, *_SUBJECT_OPENS) or (
        stream.has(start, "that") and not stream.has(start + 1, "FIN", "NN1")
    ):
        return None
    verb = parse(stream, "spine", start)
    if verb is None:
        return None
    if start == stream.first[start]:
        return start
    if stream.count(start, verb, ",", "QUOTE", "so") or verb - start > _LONGEST_OPENER:
        return None
    if parse(stream, "clause", start) is not None or stream.has(verb, "AUX"):
        return start
    if stream.has(verb + 1, "that") and stream.has(verb + 2, "FIN"):
        return None
    if stream.has(start, "NP0") and stream.has(verb, "VVZ", "VVD") and parse(stream, "verb", start) == verb:
        return start if stream.has(verb + 1, "NP0", "AV0", "DET", "OBJ") else None
    if stream.has(verb, "VVZ", "VVD") and verb == parse(stream, "spine", stream.first[start]):
        return start
    return start if stream.has(verb, "VVZ", "VVD") and stream.has(verb + 1, "DET", "OBJ", "CJT") else None


def _resumed(stream: Stream, start: int) -> int | None:
    """After a semicolon, where a clause is to be expected, a subject and any finite verb will do."""
    subject = parse(stream, "opening", start)
    verb = None if subject is None else parse(stream, "verb", subject)
    if verb is None or stream.has(start, "CJC", "CJS", "a", "an", "VVG") or stream.has(verb, "VVB"):
        return None
    return None if stream.has(verb, "VVD") and stream.has(verb + 1, "PRP") else start


def _stands(stream: Stream, start: int) -> int | None:
    """A main clause begins here, perhaps with an opening phrase."""
    if parse(stream, "led", start) is not None or parse(stream, "sentence", start) is not None:
        return start
    return start if start == stream.first[start] and parse(stream, "spine", start) is not None else None


def pronoun_for(stream: Stream, end: int) -> str | None:
    """The pronoun that would be taken for the subject of the sentence so far."""
    start, verb = parse(stream, "opening", stream.first[end]), verb_before(stream, end)
    if start is None or verb is None:
        return None
    if stream.has(start, "PRON"):
        empty = stream.has(start, "it") and stream.count(verb, end, "TO0", "CJT")
        return None if empty else stream.tokens[start].lower
    head = parse(stream, "np", start)
    if head is None or stream.count(start, verb, "QUANTIFIER", "CJC", "NEG", "a", "an", "number", "majority"):
        return None
    if parse(stream, "named", end) is not None:
        male, female = (stream.count(head, end, *words) for words in (("his", "himself"), ("her", "herself")))
        return None if bool(male) == bool(female) else "he" if male else "she"
    if stream.has(head - 1, "NN2", "people") and not stream.has(head - 1, "CAP") and not stream.has(verb, "VVZ", "VBZ"):
        return None if stream.count(head, end, "NN2", "people", "them") else "they"
    if stream.has(head - 1, "THING") and stream.has(start, "the", "this", "DPS"):
        return None if stream.count(head, end, "THING", "it") else "it"
    return None


def _subject_is(pronoun: str, stream: Stream, end: int) -> int | None:
    return end if pronoun_for(stream, end) == pronoun else None


def _named(stream: Stream, end: int) -> int | None:
    """The subject is a name, and the sentence so far mentions nobody else."""
    start = parse(stream, "opening", stream.first[end])
    head = None if start is None else parse(stream, "np", start)
    if start is None or head is None or stream.count(start, head, "NP0") != head - start:
        return None
    if any(stream.has(at, "her") and not stream.has(at + 1, "N", "AJ") for at in range(head, end)):
        return None
    return None if stream.count(head, end, "NP0", "PERSON", "ANIMATE", "him") else end


def _past(stream: Stream, end: int) -> int | None:
    verb = verb_before(stream, end)
    return end if verb is not None and stream.has(verb, "VVD", "VBD", "VHD", "VDD") else None


def _present(stream: Stream, end: int) -> int | None:
    verb = verb_before(stream, end)
    return end if verb is not None and stream.has(verb, "VVZ", "VVB", "VBZ", "VBB") else None


def _fronted(stream: Stream, end: int) -> int | None:
    """An opening phrase without a verb or a comma ends here, where the main clause begins."""
    first = stream.first[end]
    if end - first > _LONGEST_OPENER or not stream.count(first, first + 2, "PRP"):
        return None
    if stream.count(first, end, "FIN", "WH", "CJT", "PAUSE", "QUOTE", "("):
        return None
    verb = parse(stream, "spine", end)
    if verb is None:
        return None
    if stream.has(verb, "VVD") and stream.has(verb + 1, "PRP") and not stream.has(verb - 1, "SUBJ", "NP0"):
        return None
    return end if parse(stream, "spine", first) == verb and parse(stream, "verb", end) == verb else None


def _series(stream: Stream, end: int) -> int | None:
    """The last but one item of a list ends here. It is short, and neither an aside nor a remark on the one before."""
    first, last_item = stream.first[end], end + 1 + stream.has(end, ",")
    comma = next((at for at in range(end - 2, max(first, end - 9), -1) if stream.has(at, ",")), None)
    if comma is None or stream.count(comma, end, "FIN", "WH", "CJC", "CJS", "CJT", "LINK", "NEG", "(", ")", "QUOTE"):
        return None
    if stream.count(comma, end, "PRON", "like", "away") or stream.has(end - 1, "AJ") > stream.has(comma - 1, "AJ"):
        return None
    if parse(stream, "stands", last_item) is not None or stream.has(last_item, "FIN", "AV0", "CJS", "CJT", "WH"):
        return None
    if stream.count(last_item, last_item + 6, "and", "or") or stream.has(comma + 1, "AV0", "such", "YEAR"):
        return None
    if parse(stream, "opening", first) == comma + 1 or stream.has(comma - 1, "LINK", "AV0", "example", "instance"):
        return None
    if stream.has(comma + 1, "VVG", "TO0", "VVI", "VVN", "PRP", "PRF"):
        tag = stream.tokens[comma + 1].tag
        earlier = stream.count(max(first, comma - 8), comma, tag)
        return end if earlier and stream.has(last_item, tag) and not stream.has(comma + 1, "VVN", "including") else None
    if stream.has(comma + 1, "DET"):
        renames = stream.has(comma - 1, "NP0", "PERSON", "ANIMATE") or not stream.has(last_item, "DET")
        return None if renames else end
    if stream.has(comma + 1, "CAP") and not (stream.has(comma - 1, "CAP") and stream.count(comma - 4, comma, ",")):
        return None
    return end if stream.has(last_item, "N", "AJ", "DET", "other") and stream.has(comma - 1, "N", "AJ") else None


def _unscoped(stream: Stream, at: int) -> int | None:
    """Nothing in the sentence denies or limits, so a phrase may move across it."""
    return None if stream.count(stream.first[at], stream.last[at], "NEG", "only", "even", "every", "all") else at


def _attributed(stream: Stream, at: int) -> int | None:
    """The sentence goes on to name its source, as in ", the firm said"."""
    last = stream.last[at]
    source = next((place for place in range(last - 1, at, -1) if stream.has(place, *_SOURCES)), None)
    if source is None or not stream.count(max(at, source - 8), source, ","):
        return None
    return at if stream.has(source - 1, ",") or stream.has(source + 1, "PAUSE", "PRP", "DAY") else None


def _spaced(stream: Stream, at: int) -> int | None:
    """The token is a dash, or else has a space on each side."""
    token = stream.tokens[at]
    around = stream.text[token.start - 1 : token.start] + stream.text[token.end : token.end + 1]
    return at if stream.has(at, "DASH") or around == "  " else None


def _abbreviated(stream: Stream, stop: int) -> int | None:
    """This full stop may belong to the word before it, so nothing may come between them."""
    return stop if stream.has(stop - 1, "ABBREVIATION") or stream.has(stop + 2, ",") else None


def _lengthy(stream: Stream, end: int) -> int | None:
    """The sentence so far is so long that a reader needs the pause here."""
    return end if end - stream.first[end] > _LONGEST_BREATH else None


register(
    abbreviated=_abbreviated,
    lengthy=_lengthy,
    spaced=_spaced,
    series=_series,
    resumed=_resumed,
    attributed=_attributed,
    unscoped=_unscoped,
    spine=_spine,
    whole=_whole,
    closed=_closed,
    plain=_plain,
    sole=_sole,
    led=_led,
    stands=_stands,
    named=_named,
    past=_past,
    present=_present,
    fronted=_fronted,
    **{f"of-{pronoun}": partial(_subject_is, pronoun) for pronoun in PRONOUNS},
)
