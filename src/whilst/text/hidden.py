"""Characters that a reader does not see, or takes for others, but that a program tells apart."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from heapq import merge

import regex

from whilst.text.spans import Span

_CONTROLS = bytes([*range(9), *range(14, 32), 127])
_UNUSUAL = re.compile("[^\t-\r -~¡-¬®-ſ‐-‧€™\ufffc]")

_JOINING = r"[[\p{L}\p{M}]--[\p{Latin}\p{Cyrillic}\p{Greek}\p{Han}\p{Common}\p{Inherited}]]"
_UNSPACED = r"[\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}]"
_IGNORABLE = r"[\p{Default_Ignorable_Code_Point}\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufff9-\ufffb\u2800]"
_INVISIBLE = regex.compile(rf"\x1b\[[0-9;]{{0,20}}[A-Za-z]|{_IGNORABLE}", regex.V1)  # With terminal colour codes.
# Where such a character is part of the spelling of an emoji or of a script.
_SPELLING = regex.compile(
    rf"""(?<=[\p{{Emoji}}--\p{{ASCII}}])[\ufe0e\ufe0f] | (?<=[0-9\#*])\ufe0f(?=\u20e3)
      | (?<=\p{{Extended_Pictographic}}[\ufe0f\p{{Emoji_Modifier}}]?)\u200d(?=\p{{Extended_Pictographic}})
      | (?<=\U0001f3f4)\U000e0067\U000e0062[\U000e0061-\U000e007a]{{3}}\U000e007f
      | (?<={_JOINING}\p{{M}}{{0,3}})[\u200c\u200d] | (?<={_UNSPACED})\u200b
      | (?<=\p{{Han}})[\ufe00-\ufe02\U000e0100-\U000e01ef] | (?<=\p{{Mongolian}})[\u180b-\u180f]
      | (?<=\p{{Block=Braille_Patterns}})\u2800""",
    regex.V1 | regex.VERBOSE,
)
_DIRECTION_MARKS = frozenset("\u061c\u200e\u200f\u202a\u202b\u202c\u2066\u2067\u2068\u2069")
_RIGHT_TO_LEFT = regex.compile(r"[\p{L}&&[\p{Bidi_Class=R}\p{Bidi_Class=AL}]]", regex.V1)
_NEARBY = 80

_SPACE = re.compile("[\xa0\u1680\u2000-\u200a\u202f\u205f]")
# Where a typesetter would put one: in numbers, after abbreviations, around French marks, and as an indent.
_TYPESET = regex.compile(
    r"(?<=[\d«‹§¶—–]|^|\s).|.(?=[\d;:!?»›%€—–]|\h{0,9}(?:[\r\n]|$))|(?<=\b\p{Lu}\p{Ll}{0,3}\.).(?=\p{Lu})"
)

_FOREIGN = r"[\p{L}&&[\p{Cyrillic}\p{Greek}\p{Armenian}\p{Cherokee}\p{Lisu}\uff21-\uff5a\U0001d400-\U0001d6a3]]"
_FOREIGN_LETTER = regex.compile(_FOREIGN, regex.V1)
_WORD = regex.compile(r"(?<![\\\p{L}])[^\W\d_]+")  # But not a macro, which may run into a word of any script.
_LATIN = re.compile("[A-Za-z]")
_CYRILLIC = regex.compile(r"\p{Cyrillic}")


def find_hidden(text: str) -> Iterator[tuple[Span, str]]:
    """Each hidden thing, in order, with the plain text that a reader takes it for."""
    if text.isascii():
        if len(text.encode("ascii").translate(None, _CONTROLS)) == len(text):
            return iter(())
    elif not _UNUSUAL.search(text):
        return iter(())
    return merge(_invisible(text), _odd_spaces(text), _look_alikes(text))


def _invisible(text: str) -> Iterator[tuple[Span, str]]:
    start = end = spelt_to = 0
    for match in _INVISIBLE.finditer(text):
        at = match.start()
        if at < spelt_to:
            continue
        if spelling := _SPELLING.match(text, at):
            spelt_to = spelling.end()
        elif not (match[0] in _DIRECTION_MARKS and _RIGHT_TO_LEFT.search(text, max(at - _NEARBY, 0), at + _NEARBY)):
            if at > end:
                if start < end:
                    yield Span(start, end), ""
                start = at
            end = match.end()
    if start < end:
        yield Span(start, end), ""


def _odd_spaces(text: str) -> Iterator[tuple[Span, str]]:
    for match in _SPACE.finditer(text):
        if match[0] not in "\xa0\u202f\u2009" or not _TYPESET.match(text, match.start()):
            yield Span(*match.span()), " "


def _look_alikes(text: str) -> Iterator[tuple[Span, str]]:
    """Letters of one script inside a word of another."""
    if not (_FOREIGN_LETTER.search(text) and _LATIN.search(text)):
        return
    suspects = [match for match in _WORD.finditer(text) if _FOREIGN_LETTER.search(match[0])]
    mixed = {match[0]: _unmixed(match[0]) for match in suspects if _LATIN.search(match[0])}
    whole = {match[0] for match in suspects} - mixed.keys()
    # A word made only of look-alikes is real if the text has other words in that script.
    cyrillic = {word: _as_latin(word) for word in whole if _CYRILLIC.match(word)}
    if not any(_CYRILLIC.search(plain) for plain in cyrillic.values()):
        disguised = any(word != plain for word, plain in mixed.items())
        mixed |= {word: plain for word, plain in cyrillic.items() if disguised or plain in ("a", "A", "I")}
    for match in suspects:
        for at, (letter, plain) in enumerate(zip(match[0], mixed.get(match[0], match[0]), strict=True), match.start()):
            if letter != plain:
                yield Span(at, at + 1), plain


def _unmixed(word: str) -> str:
    latin = _as_latin(word)
    if not _FOREIGN_LETTER.search(latin):
        return latin
    cyrillic = "".join(_twin(letter, "CYRILLIC") if letter.isascii() else letter for letter in word)
    return cyrillic if _CYRILLIC.search(word) and not _LATIN.search(cyrillic) else word


def _as_latin(word: str) -> str:
    letters = []
    for at, letter in enumerate(word):
        # Science writes TNFα and hν, so a small Greek letter is suspect only in an ordinary word.
        symbol = "α" <= letter <= "ω" and letter != "ο" and not (len(word) > 3 and word[1:].islower() and at)
        letters.append(_twin(letter, "LATIN") if _FOREIGN_LETTER.match(letter) and not symbol else letter)
    return "".join(letters)


@cache
def _twin(letter: str, script: str) -> str:
    """The letter of that script which looks the same, by Unicode's table of confusables, or else the letter itself."""
    from confusable_homoglyphs.confusables import confusables_data

    if (plain := unicodedata.normalize("NFKC", letter)) != letter and plain.isascii() and len(plain) == 1:
        return plain
    for entry in confusables_data.get(letter, ()):
        twin = "I" if entry["c"] == "l" and letter.isupper() else entry["c"]
        if len(twin) == 1 and (twin.isascii() and twin.isalpha() if script == "LATIN" else "Ѐ" <= twin <= "џ"):
            return twin
    return letter
