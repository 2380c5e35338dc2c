"""Puts a rule's wording in the place of its target, mends capitals, articles and spaces, and changes no more."""

import re
from itertools import pairwise
from typing import NamedTuple

from whilst.language.grammar import Grammar
from whilst.language.patterns import Match
from whilst.language.rules import Rule
from whilst.language.stream import CAPITAL, MARK, Stream
from whilst.text.edits import Replacement

_CLINGS_LEFT = re.compile(r"[,;:.!?)\]]|n?['’][a-z]{0,2}$")
_PIECES = re.compile(r"\w+(?:['’]\w+)*|\s+|.")
_LINE_BREAK = re.compile(r"\s*\n\s*")


class _Item(NamedTuple):
    """A word or mark of the new text."""

    text: str
    source: int | None = None
    """The token that it copies."""
    stays: bool = False


def splice(
    grammar: Grammar, stream: Stream, rule: Rule, match: Match, wording: tuple[str, ...]
) -> tuple[Replacement, ...]:
    """Nothing, if the text already reads so or a form or a capital is in doubt."""
    inner = _items(grammar, stream, rule, match, wording)
    old = [stream.tokens[index].lower for index in match.target]
    if inner is None or [item.text.lower().replace("’", "'") for item in inner] == old:
        return ()
    # Two tokens on each side: the nearer may need a capital or an "n", and the further holds the edit in place.
    start, stop = match.target.start, match.target.stop
    left, right = range(max(start - 2, 0), start), range(stop, min(stop + 2, len(stream.tokens)))
    items = _mended(grammar, stream, [*_copies(stream, left, stays=True), *inner, *_copies(stream, right, stays=True)])
    return _replacements(stream, items) if items else ()


def _copies(stream: Stream, tokens: range, *, stays: bool) -> list[_Item]:
    return [_Item(stream.tokens[index].text, index, stays) for index in tokens]


def _items(grammar: Grammar, stream: Stream, rule: Rule, match: Match, wording: tuple[str, ...]) -> list[_Item] | None:
    groups = [match.groups[int(word[1]) - 1] for word in wording if word[0] == "{" and ":" not in word]
    in_order = all(first.stop <= second.start for first, second in pairwise(groups))
    staying = groups if in_order else [max(groups, key=len)]
    items: list[_Item] = []
    for word in wording:
        if word[0] == "{" and ":" not in word:
            group = match.groups[int(word[1]) - 1]
            items += _copies(stream, group, stays=group in staying)
        elif text := _spelt(grammar, stream, rule, match, word):
            items.append(_Item(text))
        else:
            return None
    return items


def _spelt(grammar: Grammar, stream: Stream, rule: Rule, match: Match, word: str) -> str | None:
    if word[0] == "{":
        verb = stream.tokens[match.groups[int(word[1]) - 1].start].lower
        return grammar.morphology.conjugate(grammar.morphology.base(verb)).get(word[3:-1])
    if word[0] == "~":
        forms = (grammar.inflect(word[1:], like, stream, index) for index in match.target for like in rule.verbs)
        return next(filter(None, forms), None)
    return word


def _mended(grammar: Grammar, stream: Stream, items: list[_Item]) -> list[_Item] | None:
    mended = items[:1]
    for previous, item in pairwise(items):
        text: str | None = item.text
        if not _follows(previous, item) and item.text:
            text = _recased(grammar, stream, previous, item)
            mended[-1] = mended[-1]._replace(text=grammar.morphology.fitted(mended[-1].text, item.text))
        if text is None:
            return None
        mended.append(item._replace(text=text))
    return mended


def _follows(previous: _Item, item: _Item) -> bool:
    """Whether the two stood side by side before."""
    return previous.source is not None and item.source == previous.source + 1


def _recased(grammar: Grammar, stream: Stream, previous: _Item, item: _Item) -> str | None:
    """The item with the capital that its new place asks for. None if that may be a name's."""
    text, index = item.text, item.source
    new_sentence = previous.source is None and previous.text == "."
    if previous.source is not None and stream.is_break(previous.source):
        new_sentence = CAPITAL in stream.features[previous.source + 1]
    if new_sentence:
        return text[0].upper() + text[1:] if text[1:].islower() or len(text) == 1 or text[0].isupper() else None
    if index is None or not stream.is_break(index - 1) or not text[0].isupper():
        return text
    lower = text[0].lower() + text[1:]
    if grammar.starts("always-capital", stream, index) or (len(text) > 1 and text.isupper()):
        return text
    if grammar.starts("never-a-name", stream, index):
        return lower
    as_name, as_word = text in stream.written_inside, lower in stream.written_inside
    return None if as_name == as_word else text if as_name else lower


def _replacements(stream: Stream, items: list[_Item]) -> tuple[Replacement, ...]:
    """One for each stretch between two tokens that stay as they were."""
    found, start, new = [], stream.tokens[items[0].source or 0].end, ""
    for previous, item in pairwise(items):
        new += _gap(stream, previous, item)
        if item.source is not None and item.stays and (token := stream.tokens[item.source]).text == item.text:
            if piece := _least_change(stream.text, start, token.start, new):
                found.append(piece)
            start, new = token.end, ""
        else:
            new += item.text
    return tuple(found)


def _gap(stream: Stream, previous: _Item, item: _Item) -> str:
    if item.source is not None and (_follows(previous, item) or stream.is_break(item.source)):
        return stream.text[stream.tokens[item.source - 1].end : stream.tokens[item.source].start]
    if previous.text in ("", "(", "[") or _CLINGS_LEFT.match(item.text):
        return ""
    return "" if _is_closed_up(stream, previous, 1) or _is_closed_up(stream, item, -1) else " "


def _is_closed_up(stream: Stream, item: _Item, side: int) -> bool:
    """Whether it is a mark, such as a dash, that had no space on that side."""
    if item.source is None or MARK not in stream.features[item.source] or _CLINGS_LEFT.match(item.text):
        return False
    first, second = sorted((item.source, item.source + side))
    return stream.tokens[first].end == stream.tokens[second].start


def _least_change(text: str, start: int, end: int, new: str) -> Replacement | None:
    """Whole words at either end that are the same are left out. A hard-wrapped line keeps its break."""
    old = text[start:end]
    if (line_break := _LINE_BREAK.search(old)) and "\n" not in new and " " in new:
        space = min((m.start() for m in re.finditer(" ", new)), key=lambda at: abs(at - line_break.start()))
        new = new[:space] + line_break[0] + new[space + 1 :]
    before, after = _PIECES.findall(old), _PIECES.findall(new)
    while before and after and before[-1] == after[-1]:
        end -= len(before.pop())
        after.pop()
    while before and after and before[0] == after[0]:
        start += len(before.pop(0))
        after.pop(0)
    return Replacement(start, end, "".join(after)) if before or after else None
