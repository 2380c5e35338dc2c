"""Compares the words of a text before and after an edit, whatever their order."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from whilst.rewriting.constraints.scales import MARKS, NUMBER, Mark
from whilst.text.language import everyday_rates

WORD = re.compile(r"\bi\.e\.|(?:(?<![\w.,-])[-−])?\d+(?:[.,:/]\d+)*|[^\W\d_]+(?:['’][^\W\d_]+)*|[%$£€]")

_NEGATED = "do does did is are was were has have had would could should must need might"
_SHORT = {
    **{f"{verb}n{mark}t": (verb, "not") for verb in _NEGATED.split() for mark in ("'", "")},
    **dict.fromkeys(["can't", "cant", "cannot"], ("can", "not")),
    **dict.fromkeys(["won't", "wont"], ("will", "not")),
    **dict.fromkeys(["ain't", "aint"], ("is", "not")),
    "shan't": ("shall", "not"),
    "let's": ("let", "us"),
    "noone": ("nobody",),
}
_CLITICS = {"ll": "will", "ve": "have", "re": "are", "m": "am", "d": "'d", "s": "'s"}
_PHRASE_STARTS = frozenset(phrase.split()[0] for phrase in MARKS if " " in phrase)
_PHRASE_PAIRS = frozenset(tuple(phrase.split()[:2]) for phrase in MARKS if " " in phrase)
_LONGEST_PHRASE = max(phrase.count(" ") for phrase in MARKS) + 1
_PLAIN_MARKS = frozenset("‘’“”–—…«»„，、")
_SENTENCE_OPENERS = '.!?:\n"“‘(…”’)•*—–-'
_RAREST_ZIPF = 2.0


def spelt_out(text: str) -> list[str]:
    """The words and numbers in lower case, with contractions in full."""
    found: list[str] = []
    for word in WORD.findall(text.lower().replace("’", "'")):
        if word in _SHORT:
            found += _SHORT[word]
        elif "'" in word and (parts := word.rpartition("'"))[2] in _CLITICS:
            found += parts[0], _CLITICS[parts[2]]
        else:
            found.append(word)
    return found


def surplus(words: Sequence[str], others: Sequence[str]) -> list[str]:
    """The words that are left when each of the others has cancelled one."""
    left = list(words)
    for word in others:
        if word in left:
            left.remove(word)
    return left


def marked(words: Sequence[str]) -> list[str]:
    """The words, longest phrases and figures that lie on a scale."""
    found, index, count = [], 0, len(words)
    while index < count:
        word, length = words[index], 1
        if word in _PHRASE_STARTS and tuple(words[index : index + 2]) in _PHRASE_PAIRS:
            for size in range(min(_LONGEST_PHRASE, count - index), 1, -1):
                phrase = " ".join(words[index : index + size])
                if phrase in MARKS and (phrase != "or not" or _asks_whether(words, index)):
                    word, length = phrase, size
                    break
        if word in MARKS or word[-1].isdigit():
            found.append(word)
        index += length
    return found


def _asks_whether(words: Sequence[str], index: int) -> bool:
    return index + 2 == len(words) or "whether" in words[:index]


def unmatched(old: Sequence[str], new: Sequence[str]) -> tuple[list[Mark], list[Mark]]:
    """The marks that were lost and those that were gained, once equals have cancelled out."""
    before, after = marked(old), marked(new)
    if before == after:
        return [], []
    lost, gained = _marks_of(surplus(before, after)), _marks_of(surplus(after, before))
    for mark in list(lost):
        equal = next((other for other in gained if other.scale == mark.scale and other.grades & mark.grades), None)
        if equal:
            lost.remove(mark)
            gained.remove(equal)
    return lost, gained


def _marks_of(words: Sequence[str]) -> list[Mark]:
    marks = [mark for word in words for mark in MARKS.get(word, (Mark(NUMBER, frozenset([word]), True, word),))]
    return sorted(marks, key=lambda mark: not mark.firm)


def changed_scale(lost: Sequence[Mark], gained: Sequence[Mark]) -> str | None:
    """The reason, if a firm mark came or went, or one grade took the place of another."""
    for mark in *lost, *gained:
        if mark.firm:
            return f"changes {mark.scale} ({mark.word})"
    for mark in lost:
        for other in gained:
            if mark.scale == other.scale:
                return f"changes {mark.scale} ({mark.word} to {other.word})"
    return None


def names(text: str, start: int, end: int) -> Iterator[str]:
    """The words in a range, in lower case, that have a capital which their place does not explain."""
    for match in WORD.finditer(text, start, end):
        word = match[0]
        if word[0].isupper() and (word := spelt_out(word)[0]) != "i":
            lead = text[max(0, match.start() - 8) : match.start()].rstrip(" \t\xa0'")
            first = not lead or (lead[-1] in _SENTENCE_OPENERS and not lead.endswith(("Mr.", "Mrs.", "Ms.", "Dr.")))
            if not first or not is_word(word):
                yield word


def odd_character(old: str, new: str) -> str | None:
    """The reason, if a character comes in that a plain keyboard and a word processor would not make."""
    if not (new.isascii() and new.isprintable()):
        for character in new:
            if not (" " <= character <= "~" or character == "\n" or character in _PLAIN_MARKS or character in old):
                return f"adds an unusual character (U+{ord(character):04X})"
    return None


def non_word(added: Sequence[str], language: str = "en") -> str | None:
    unknown = (word for word in added if word.isalpha() and not is_word(word, language))
    return next((f"adds a non-word ({word})" for word in unknown), None)


@lru_cache(maxsize=4096)
def is_word(word: str, language: str = "en") -> bool:
    if word in everyday_rates(language):
        return True
    import wordfreq

    return wordfreq.zipf_frequency(word, language) >= _RAREST_ZIPF
