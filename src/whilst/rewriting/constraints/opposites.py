"""Words that fit the same place in a sentence and say something else."""

from collections.abc import Iterable

from whilst.language import load

_OPPOSITES = load("en", "lexicon/opposites")


def stem(word: str) -> str:
    """A rough stem, the same for a word's regular forms."""
    if word.endswith(("ies", "ied")) and len(word) > 4:
        return word[:-3] + "y"
    for ending in "ing", "ed", "s":
        if word.endswith(ending) and len(word) - len(ending) > 2 and not word.endswith(("ss", "eed")):
            word = word.removesuffix(ending)
            break
    word = word.removesuffix("e") if len(word) > 3 else word
    return word[:-1] if len(word) > 3 and word[-1] == word[-2] else word


def _sides() -> dict[str, dict[int, int]]:
    found: dict[str, dict[int, int]] = {}
    for number, line in enumerate(_OPPOSITES["contrasts"]):
        for side, words in enumerate(line.split("/")):
            for word in words.split():
                found.setdefault(stem(word), {})[number] = side
    return found


_SIDES = _sides()


def opposed(first: str, second: str) -> bool:
    """Whether two lower-case words exclude each other."""
    one, other = stem(first), stem(second)
    sides, others = _SIDES.get(one, {}), _SIDES.get(other, {})
    if any(others.get(line, side) != side for line, side in sides.items()):
        return True
    return any(_negates(a, b) for a, b in ((one, other), (other, one)))


def _negates(plain: str, word: str) -> bool:
    if len(plain) < 3:
        return False
    if word.endswith(plain) and word.removesuffix(plain) in _OPPOSITES["negating_prefixes"]:
        return True
    if plain.endswith("ful") and word == plain[:-3] + "les":
        return True
    return any(plain.startswith(a) and word == b + plain[len(a) :] for a, b in _OPPOSITES["opposed_prefixes"])


def first_opposite(removed: Iterable[str], added: Iterable[str]) -> str | None:
    """The reason, if a word that came excludes one that went."""
    came = list(added)
    return next((f"changes the sense ({a} to {b})" for a in removed for b in came if opposed(a, b)), None)
