"""From a new order of tokens to the fewest replacements, with the writer's capitals, spacing and typography."""

import re
from collections.abc import Sequence
from itertools import takewhile

from whilst.rewriting.grammar.stream import BREAK, Stream
from whilst.text.edits import Replacement

Piece = range | str
"""Tokens of the passage, or a new word or mark."""

DASH = "—"
_CLOSES = re.compile(r"[,;:.!?)]|n['’]t$|['’](?:s|re|ve|ll|d|m)?$")
_ORDINARY_ENDING = re.compile(r"\w{2}(?:[cinru]al|ive|ous|ful|[ai]ble|ular|ing)$")
_PEOPLES = re.compile(r"(?:ans|ists|ics|ims|is|ites|ews|stants|dus|mons|eeks|crats)$")
_GLUE = frozenset("/\\_*&@#=+<>|[]{}~")
_COMMON = "AT0", "DPS", "DT0", "PNP", "PNI", "EX0", "PRP", "PRF", "CJC", "CJS", "AV0", "AVQ", "TO0", "CRD", "ORD"


class _UnsafeError(Exception):
    """The change would disturb a name, emphasis or markup."""


def splice(stream: Stream, start: int, end: int, pieces: Sequence[Piece]) -> tuple[Replacement, ...]:
    """Replacements that turn tokens `start:end` into the pieces. There are none if that cannot be done safely."""
    copied = {at for piece in pieces if isinstance(piece, range) for at in piece}
    start, end, changed = _trimmed(stream, start, end, list(pieces), copied)
    try:
        _check_dropped(stream, start, end, copied)
        return _replacements(stream, start, end, changed)
    except _UnsafeError:
        return ()


def _trimmed(
    stream: Stream, start: int, end: int, pieces: list[Piece], copied: set[int]
) -> tuple[int, int, list[Piece]]:
    """Leaves out the words at either end that stay as they are."""
    while pieces and start < end and end - 1 not in copied and pieces[-1] == stream.tokens[end - 1].lower:
        end -= 1
        pieces.pop()
    while pieces and start < end and start not in copied and pieces[0] == stream.tokens[start].lower != ".":
        start += 1
        del pieces[0]
    return start, end, pieces


def _check_dropped(stream: Stream, start: int, end: int, copied: set[int]) -> None:
    for at in range(start, end):
        word = stream.tokens[at].text
        if at not in copied and ("CAP" in stream.features[at] or (len(word) > 1 and word.isupper())):
            raise _UnsafeError
    if stream.has(start, ";") and stream.has(start - 2, "&", "#"):
        raise _UnsafeError
    before, after = stream.tokens[start - 1], stream.tokens[end]
    if before.text in _GLUE or after.text in _GLUE:
        raise _UnsafeError
    if (before.text == "-" and before.end == stream.tokens[start].start) or (
        after.text == "-" and after.start == stream.tokens[end - 1].end
    ):
        raise _UnsafeError


def _staying(pieces: list[Piece]) -> set[int]:
    """The copied tokens that need not move: the longest runs that are still in order."""
    runs = [(place, piece) for place, piece in enumerate(pieces) if isinstance(piece, range)]
    kept: list[tuple[int, range]] = []
    for place, run in sorted(runs, key=lambda entry: -len(entry[1])):
        if all((place < other_place) == (run.start < other.start) for other_place, other in kept):
            kept.append((place, run))
    return {at for _, run in kept for at in run}


def _replacements(stream: Stream, start: int, end: int, pieces: list[Piece]) -> tuple[Replacement, ...]:
    tokens = stream.tokens
    # The next token comes along in case its capital changes, and the one after it closes the last replacement.
    tail = range(end, end + (1 if stream.has(end, BREAK) else 2))
    staying = _staying(pieces).union(tail)
    items = [item for piece in (*pieces, tail) for item in (piece if isinstance(piece, range) else [piece])]
    capitals = not tokens[stream.first[start]].text.islower()
    found = []
    anchor, pending, opens = start - 1, list[str](), start == stream.first[start]
    previous: int | str = anchor
    for item in items:
        if isinstance(item, str):
            word = _styled(stream, item, opens and capitals)
        else:
            word = _recased(stream, item, opens, capitals)
        if isinstance(item, int) and item in staying and word == tokens[item].text:
            if pending or item != anchor + 1:
                found.append(_between(stream, anchor, item, [*pending, _gap(stream, previous, item)]))
            anchor, pending = item, []
        else:
            pending += _gap(stream, previous, item), word
        opens = item == "." or (isinstance(item, int) and not word)
        previous = item
    return tuple(found)


def _styled(stream: Stream, word: str, capital: bool) -> str:
    if word == DASH:
        return stream.dash
    if stream.curly:
        word = word.replace("'", "’")
    return word[0].upper() + word[1:] if capital or word == "i" else word


def _recased(stream: Stream, at: int, opens: bool, capitals: bool) -> str:
    word = stream.tokens[at].text
    if not word or opens == (at == stream.first[at]) or word == "I":
        return word
    if not word[0].isalpha() or word[1:] != word[1:].lower():
        if opens or not (word[0].isdigit() or stream.has(at, "NP0")):
            raise _UnsafeError
        return word
    if opens:
        return word.capitalize() if capitals else word
    if word.islower() or (stream.has(at, *_COMMON, "PERSON") and not stream.has(at, "american")):
        if stream.has(at + 1, "CAP") and stream.has(at, "N", "CRD", "ORD"):
            raise _UnsafeError
        return word.lower()
    return _as_within(stream, at)


def _as_within(stream: Stream, at: int) -> str:
    """How a word that opens a sentence would be written inside one, if the passage or its form leaves no doubt."""
    word = stream.tokens[at].text
    inside = {token.text for place, token in enumerate(stream.tokens) if place != stream.first[place]}
    lowered, kept = word.lower() in inside, word in inside
    if stream.has(at, "NP0"):
        if lowered:
            raise _UnsafeError
        return word
    evident = stream.has(at, "ABSTRACT", "ED", "VVG", "NN2", "AJC") or _ORDINARY_ENDING.search(word)
    ordinary = lowered or (evident and not _PEOPLES.search(word))
    if ordinary and not kept and not stream.has(at + 1, "CAP"):
        return word.lower()
    raise _UnsafeError


def _gap(stream: Stream, left: int | str, right: int | str) -> str:
    tokens = stream.tokens
    if isinstance(left, int) and right == left + 1:
        gap = stream.text[tokens[left].end : tokens[left + 1].start]
        return " " if "\n" in gap and tokens[left].text else gap
    before, after = (tokens[item].text if isinstance(item, int) else item for item in (left, right))
    if not before and isinstance(left, int):
        return stream.text[tokens[left].end : tokens[left + 1].start]
    if not after or DASH in (left, right) or before == "(" or _CLOSES.match(after):
        return ""
    if left == ".":
        return stream.sentence_gap
    if isinstance(left, int) and stream.has(left, "QUOTE", "DASH"):
        return stream.text[tokens[left].end : tokens[left + 1].start]
    return " "


def _between(stream: Stream, left: int, right: int, parts: list[str]) -> Replacement:
    """Replace what lies between two tokens, sparing the white space at its edges and keeping a line break."""
    start, end = stream.tokens[left].end, stream.tokens[right].start
    old, new = stream.text[start:end], "".join(parts)
    if "\n" in old and "\n" not in new and (wrap := re.search(r"\s*\n\s*", old)):
        new = new.replace(" ", wrap[0], 1) if wrap.start() == 0 else wrap[0].join(new.rsplit(" ", 1))
    # A join reaches the next word, so that it conflicts with any edit that takes that word to open a sentence.
    trailing = 0 if stream.count(left + 1, right, BREAK) else _shared_space(old[::-1], new[::-1])
    old, new = old[: len(old) - trailing], new[: len(new) - trailing]
    leading = _shared_space(old, new)
    return Replacement(start + leading, end - trailing, new[leading:])


def _shared_space(old: str, new: str) -> int:
    """How much white space both begin with."""
    return len(list(takewhile(lambda pair: pair[0] == pair[1] and pair[0].isspace(), zip(old, new, strict=False))))
