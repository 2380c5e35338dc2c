"""Shallow parsing: the phrases and tests that patterns name in angle brackets.

Each takes a position and gives where the phrase ends, or None. A test that passes ends where it began.
"""

from collections.abc import Callable

from whilst.rewriting.grammar.stream import Stream

Parser = Callable[[Stream, int], int | None]

_LONGEST_PHRASE = 8
_LONGEST_OPENING = 24
_LONGEST_CLAUSE = 80


def parse(stream: Stream, name: str, position: int) -> int | None:
    key = name, position
    if key not in stream.parsed:
        stream.parsed[key] = PARSERS[name](stream, position) if position < len(stream.tokens) else None
    return stream.parsed[key]


def phrase_start(stream: Stream, name: str, end: int) -> int | None:
    """Where the longest such phrase that ends here begins."""
    starts = range(max(stream.first[end - 1], end - _LONGEST_PHRASE), end)
    return next((start for start in starts if parse(stream, name, start) == end), None)


def _noun_phrase(stream: Stream, start: int) -> int | None:
    """Determiners, adjectives and nouns, up to the head."""
    at, end = start, None
    if stream.has(at, "all", "both", "such", "half") and stream.has(at + 1, "DET"):
        at += 1
    if stream.has(at, "AT0", "DPS", "DT0") and not stream.has(at, "that"):
        at += 1
    while at < start + _LONGEST_PHRASE:
        found = stream.features[at]
        if "N" in found and "W" in found:
            end = at + 1
        elif "POS" in found and end == at:
            end = None
        elif end is not None or not _modifies(stream, at, start):
            break
        at += 1
    return end


def _modifies(stream: Stream, at: int, start: int) -> bool:
    if stream.has(at, "AJ", "CRD", "ORD", "own", "other", "same", "few", "many", "$"):
        return True
    return at > start and stream.has(at, "very", "most", "more", "LY", "and") and stream.has(at + 1, "AJ")


def _long_phrase(stream: Stream, start: int) -> int | None:
    """A noun phrase with the prepositional phrases after it."""
    end = parse(stream, "np", start)
    if end is None and stream.has(start, "DT0", "CRD", "one", "none") and stream.has(start + 1, "of"):
        end = start + 1
    for _ in range(3):
        if end is None or not stream.has(end, "PRF", "PRP"):
            break
        further = end + 2 if stream.has(end + 1, "them", "us") else parse(stream, "np", end + 1)
        if further is None:
            break
        end = further
    return end


def _subject(stream: Stream, start: int) -> int | None:
    """A subject that a finite verb follows, perhaps after adverbs."""
    if stream.has(start, "PRON"):
        return start + 1 if stream.has(_past_adverbs(stream, start + 1), "FIN", "AUX", "VVN", "VVI") else None
    end = parse(stream, "nps", start)
    if end is None and stream.has(start, "there", "this", "that", "these", "PNI", "many", "some", "most"):
        end = start + 1
    elif end is None and stream.has(start, "no") and stream.has(start + 1, "one"):
        end = start + 2
    return end if end is not None and stream.has(_past_adverbs(stream, end), "FIN") else None


def _past_adverbs(stream: Stream, at: int) -> int:
    for _ in range(2):
        at += stream.has(at, "AV0", "all", "both")
    return at


def _verb(stream: Stream, start: int) -> int | None:
    """Everything before the finite verb of a clause."""
    end = parse(stream, "subject", start)
    return None if end is None else _past_adverbs(stream, end)


def _clause(stream: Stream, start: int) -> int | None:
    """A clause starts here, and its verb is unlikely to be a mistagged noun or participle."""
    verb = parse(stream, "verb", start)
    if verb is None:
        return None
    if stream.has(start, "PRON", "this", "PNI") or stream.has(verb, "AUX"):
        return start
    if stream.has(verb, "ED") and stream.has(verb + 1, "that") and stream.has(verb + 2, "FIN"):
        return None
    if stream.has(verb + 1, "DET", "OBJ", "it", "that", "TO0", "AVP", "PNX"):
        return start
    unmistakable = stream.has(verb, "VVD") and (not stream.has(verb, "ED") or stream.has(verb - 1, "NP0"))
    return start if unmistakable and not stream.has(verb + 1, "by") else None


def _opening(stream: Stream, first: int) -> int | None:
    """Whatever stands before the subject of a main clause: nothing, a conjunction, or a phrase and its comma."""
    at = first + stream.has(first, "but", "and", "yet", "so")
    if parse(stream, "subject", at) is not None:
        return at
    if stream.has(at, "AV0") and parse(stream, "clause", at + 1) is not None:
        return at + 1
    if not stream.has(at, "PRP", "AV0", "CJS", "when", "TO0", "VVG", "ORD"):
        return None
    for comma in range(at + 1, min(at + _LONGEST_OPENING, stream.last[at])):
        if stream.has(comma, ",") and parse(stream, "clause", comma + 1) is not None:
            return comma + 1
    end = parse(stream, "np", at + 1) if stream.has(at, "PRP") else None
    return end if end is not None and stream.has(end, "SUBJ", "it", "there") else None


def _main_verb(stream: Stream, first: int) -> int | None:
    """Everything before the verb of the main clause that begins here."""
    subject = parse(stream, "opening", first)
    if subject is not None:
        return parse(stream, "verb", subject)
    if parse(stream, "np", first) is None:
        return None
    # A longer subject: each relative pronoun in it uses up one verb.
    owed = 0
    for at in range(first, min(first + _LONGEST_OPENING, stream.last[first])):
        if stream.has(at, "QUOTE", ";", ":", "DASH", "SUBORDINATOR"):
            return None
        owed += stream.has(at, "WH", "that", "SUBJ") and not stream.has(at - 1, "WH", "that")
        if stream.has(at, "FIN") and not stream.has(at - 1, "and", "or"):
            if not owed:
                return at if stream.has(at, "AUX") or stream.has(at + 1, "DET", "that") else None
            owed -= 1
    return None


def _sentence(stream: Stream, start: int) -> int | None:
    """What begins here could stand as a sentence."""
    subject, verb = parse(stream, "opening", start), parse(stream, "predicate", start)
    if verb is None or stream.count(start, verb, ";", "QUOTE"):
        return None
    if subject is None or parse(stream, "clause", subject) is not None:
        return start
    # A doubtful verb must be the real one if the sentence offers no other.
    first, last = stream.first[start], min(stream.last[start], verb + _LONGEST_OPENING)
    return start if start - first <= 2 and stream.count(first, last, "FIN") == 1 else None


def _complete(stream: Stream, end: int) -> int | None:
    """The sentence so far holds a main clause, whatever else it holds."""
    first = stream.first[end]
    if end - first > _LONGEST_CLAUSE or stream.count(first, end, '"', "(", ")") % 2:
        return None
    verb = parse(stream, "predicate", first)
    return end if verb is not None and verb + (not stream.has(verb, "VV")) < end else None


def _main(stream: Stream, end: int) -> int | None:
    """The sentence so far is complete, and nothing in it (a condition, a report) could govern what follows."""
    first = stream.first[end]
    verb = None if parse(stream, "complete", end) is None else parse(stream, "predicate", first)
    if verb is None or stream.has(end - 1, "PRF", "AT0", "CJC", "AUX"):
        return None
    if stream.count(first, end, "SUBORDINATOR", '"', ";", ":", "DASH", "either", "neither", "only", "according"):
        return None
    if stream.count(first, verb, "FIN") and stream.has(first, "CJS", "PRP", "AV0"):
        return None
    others = [at for at in range(verb + 1, end) if stream.has(at, "FIN")]
    if others and stream.count(first, others[-1], "REPORT"):
        return None
    return end if all(_is_dependent(stream, at) for at in others) else None


def _is_dependent(stream: Stream, verb: int) -> bool:
    """Whether the verb belongs to a relative clause, or shares the main verb's subject."""
    before = verb - 1 - stream.has(verb - 1, "AV0")
    if stream.has(before, "that"):
        return stream.has(before - 1, "N", "PNI")
    return stream.has(before, "who", "which", "and") or (
        stream.has(before, "PRON") and stream.has(before - 1, "N", "which")
    )


def _list_end(stream: Stream, end: int) -> int | None:
    """The last but one of three or more like items ends here."""
    conjunction = end + stream.has(end, ",")
    commas = [at for at in range(max(stream.first[end], end - 5), end - 1) if stream.has(at, ",")]
    if not commas:
        return None
    comma = commas[-1]
    if stream.has(comma + 1, "AJ0") and comma + 2 == end:
        return end if stream.has(comma - 1, "AJ0") and stream.has(conjunction + 1, "AJ0") else None
    last_end = parse(stream, "np", conjunction + 1)
    start = phrase_start(stream, "np", comma)
    if start is None or last_end is None or parse(stream, "np", comma + 1) != end or stream.has(last_end, "FIN"):
        return None
    if stream.has(start - 1, ",") and stream.has(start - 2, "N"):
        return end
    # With only three items, the last two might spell out the first: "two sons, Al and Ed".
    alike = len({stream.tokens[at - 1].tag for at in (comma, end, last_end)}) == 1
    counted = stream.count(start, comma, "CRD", "DT0") or (stream.has(start, "DET") and stream.has(comma - 1, "NN2"))
    begun = stream.count(max(stream.first[end], start - _LONGEST_CLAUSE), start, "FIN")
    return end if alike and begun and not counted else None


def _gapped(stream: Stream, start: int) -> int | None:
    """A subject and its verbs with no object after them, as in "(the book) she had read was"."""
    at = start + 1 if stream.has(start, "SUBJ", "you") else None
    if stream.has(start, "the", "DPS", "NP0") and parse(stream, "subject", start) == parse(stream, "np", start):
        at = parse(stream, "np", start)
    if at is None:
        return None
    while at < start + 6 and stream.has(at, "AUX", "been", "NOT", "ever", "never", "really", "just", "already", "all"):
        at += 1
    if stream.has(at, "VV") and stream.has(at + 1, "TO0") and stream.has(at + 2, "V"):
        at += 2
    if not stream.has(at, "VV", "VD"):
        at -= 1
        if not stream.has(at, "have", "had", "has"):
            return None
    if stream.has(at + 1, "PRP", "PRF") and stream.has(at + 2, "PAUSE", "AUX"):
        return start
    if stream.count(start, at, "BEING") and stream.has(at, "VVN"):
        return None
    return start if stream.has(at, "TRANSITIVE") and stream.has(at + 1, "STOP", ",", "AUX", "PRP") else None


def _statement(stream: Stream, at: int) -> int | None:
    last = stream.last[at]
    return at if stream.has(last - 1, ".") else None


def _question(stream: Stream, at: int) -> int | None:
    last = stream.last[at]
    return at if stream.count(max(at, last - 3), last, "?") else None


def _mentioned(stream: Stream, noun: int) -> int | None:
    """The same noun stands in one of the last sentences, and nothing since suggests another of its kind."""
    word, start = stream.tokens[noun].lower, max(0, noun - _LONGEST_CLAUSE)
    earlier = [at for at in range(start, noun) if stream.tokens[at].lower == word]
    if not earlier or earlier[-1] >= stream.first[noun]:
        return None
    return None if stream.count(start, noun + _LONGEST_OPENING, "other", "another", "second", word + "s") else noun


def _later(stream: Stream, at: int) -> int | None:
    """A sentence of this paragraph comes before this one."""
    return at if stream.first[at] > 1 else None


def _cohesive(stream: Stream, stop: int) -> int | None:
    """The sentences on either side of this full stop share a noun."""
    second = min(stop + 2, len(stream.tokens) - 1)
    spans = range(stream.first[stop], stop), range(second, stream.last[second])
    before, after = ({stream.tokens[at].lower for at in span if stream.has(at, "N")} for span in spans)
    return stop if before & after else None


def _joinable(stream: Stream, stop: int) -> int | None:
    """This full stop parts two real sentences, and together they would not be too long."""
    second = stop + 2
    if second >= len(stream.tokens) or stream.has(stop - 1, "ABBREVIATION") or len(stream.tokens[stop - 1].text) < 2:
        return None
    lengths = stop - stream.first[stop], stream.last[second] - second
    return stop if min(lengths) >= 5 and sum(lengths) <= 48 else None


def _parallel(stream: Stream, stop: int) -> int | None:
    """The sentence after this full stop goes on about the same subject."""
    first, second = stream.first[stop], min(stop + 2, len(stream.tokens) - 1)
    same = stream.tokens[first].lower == stream.tokens[second].lower and stream.has(second, "PRON")
    return stop if same or (stream.has(second, "he", "she", "they") and stream.has(first, "NP0", "the")) else None


PHRASES: dict[str, Parser] = {"np": _noun_phrase, "nps": _long_phrase, "subject": _subject, "verb": _verb}
TESTS: dict[str, Parser] = {
    "clause": _clause,
    "sentence": _sentence,
    "mentioned": _mentioned,
    "main": _main,
    "complete": _complete,
    "list": _list_end,
    "gapped": _gapped,
    "statement": _statement,
    "question": _question,
    "later": _later,
    "cohesive": _cohesive,
    "joinable": _joinable,
    "parallel": _parallel,
}
PARSERS: dict[str, Parser] = {**PHRASES, **TESTS, "opening": _opening, "predicate": _main_verb}


def register(**tests: Parser) -> None:
    """Lets patterns name tests that another module builds on these."""
    TESTS.update(tests)
    PARSERS.update(tests)
