"""Changes that keep the words and move them: a shifted "not", swapped roles and swapped numbers."""

from collections import Counter
from itertools import combinations, takewhile

from whilst.rewriting.constraints.reading import Reading, Word
from whilst.rewriting.constraints.scales import LINK

_SCOPE_WORDS = frozenset({"all", "every", "each", "many", "both", "always", "because"})
_CLAUSE_LINKS = frozenset({"if", "unless", "because", "although", "though", "before", "after", "until", "when"})
_BOUNDS = {
    "about": "about", "around": "about", "roughly": "about", "approximately": "about", "over": "over", "above": "over",
    "more": "over", "under": "under", "below": "under", "less": "under", "fewer": "under", "by": "by", "to": "to",
    "from": "from", "within": "within",
}  # fmt: skip


def moved_negation(old: Reading, new: Reading) -> str | None:
    before, after = _denied(old), _denied(new)
    freed, caught = before - after, after - before
    if (freed and caught) and (freed & {word.key for word in new} or caught & {word.key for word in old}):
        return "moves a negation"
    return None


def _denied(words: Reading) -> set[str]:
    """The first telling word after each negation."""
    found, denying = set(), False
    for word in words:
        if word.denies:
            denying = True
        elif denying and (word.is_content or word.is_number or word.lower in _SCOPE_WORDS):
            found.add("all" if word.lower in ("every", "each") else word.key)
            denying = False
    return found | ({""} if denying else set())


def moved_number(old: Reading, new: Reading) -> str | None:
    before, after = _numbers(old), _numbers(new)
    for number in before.keys() & after.keys():
        (bound, unit), (new_bound, new_unit) = before[number], after[number]
        if bound != new_bound or (unit and new_unit and unit != new_unit):
            return f"changes what a number counts ({number})"
    return None


def _numbers(words: Reading) -> dict[str, tuple[str, str]]:
    """Each number with the word that bounds it, as in "by 5" or "more than 5", and the word that it counts."""
    found = {}
    for index, word in enumerate(words):
        if word.is_number:
            lead = [w.lower for w in words[max(0, index - 2) : index] if w.lower not in ("than", "$", "£", "€")]
            unit = [
                w.key for w in words[index + 1 : index + 2] if w.is_party or w.lower in ("am", "pm", "a.m.", "p.m.")
            ]
            found[word.lower] = _BOUNDS.get("".join(lead[-1:]), ""), "".join(unit)
    return found


def swapped_roles(old: Reading, new: Reading) -> str | None:
    before, after = _places(old), _places(new)
    shared = [key for key in before if key in after]
    parties = [key for key in shared if old[before[key]].is_party or new[after[key]].is_party]
    for first, second in combinations(parties, 2):
        if _acts_on(old, before[first], before[second]) * _acts_on(new, after[first], after[second]) < 0:
            return f"changes who did what ({old[before[first]].lower}, {old[before[second]].lower})"
        if _trade_verbs(old, new, (before[first], before[second]), (after[first], after[second])):
            return f"changes who did what ({old[before[first]].lower}, {old[before[second]].lower})"
    for link in (key for key in shared if old[before[key]].lower in _CLAUSE_LINKS):
        was, now = _clause(old, before[link]), _clause(new, after[link])
        if was and now and not was & now and (was | now) & set(shared):
            return f'changes what follows "{old[before[link]].lower}"'
    telling = [key for key in shared if _is_telling(old[before[key]])]
    for pivot in (key for key in shared if _is_pivot(old[before[key]])):
        sides = {(before[key] < before[pivot], after[key] < after[pivot]) for key in telling if key != pivot}
        if {(True, False), (False, True)} <= sides:
            return f'swaps what stands on each side of "{old[before[pivot]].lower}"'
    return None


def _trade_verbs(old: Reading, new: Reading, before: tuple[int, int], after: tuple[int, int]) -> bool:
    """Whether each of two words now stands before the verb that followed the other."""
    was, now = (
        [word.key for place in places for word in words[place + 1 : place + 2] if word.tag.startswith("V")]
        for words, places in ((old, before), (new, after))
    )
    return len(set(was)) == 2 and was == now[::-1]


def _clause(words: Reading, link: int) -> set[str]:
    """The telling words from a link to the next mark."""
    return {word.key for word in takewhile(lambda word: word.tag != "PUN", words[link + 1 :]) if _is_telling(word)}


def _places(words: Reading) -> dict[str, int]:
    """Where each word stands, if it occurs once and so can be followed."""
    counts = Counter(word.key for word in words)
    return {word.key: index for index, word in enumerate(words) if counts[word.key] == 1}


def _is_telling(word: Word) -> bool:
    return word.is_content or word.is_party or word.is_number


def _is_pivot(word: Word) -> bool:
    ordered = word.tag in ("PRP", "PRF", "POS", "CJS", "TO0") or word.lower == "not" or word.lies_on(LINK)
    return ordered and word.lower not in ("and", "or")


def _acts_on(words: Reading, first: int, second: int) -> int:
    """1 if the first word is on the doer's side of a verb between the two, -1 if the second is, else 0."""
    if first > second:
        return -_acts_on(words, second, first)
    between = words[first + 1 : second]
    verbs = [index for index, word in enumerate(between) if word.tag.startswith("VV")]
    if not verbs or any(word.tag in ("PUN", "CJS", "CJC") for word in between):
        return 0
    passive = between[verbs[0]].tag in ("VVN", "VVD") and any(w.tag.startswith("VB") for w in between[: verbs[0]])
    if not passive:
        return 1
    joints = [word.lower for word in between if word.tag in ("PRP", "PRF") or word.tag.startswith("V")]
    return -1 if joints[-1] == "by" else 0
