"""Words that fit the same place in a sentence and say something else."""

from collections.abc import Iterable

# On each line the sides, parted by `/`, exclude each other.
_CONTRASTS = """
    rise rose risen increase grow grew grown climb raise gain expand boost / fall fell fallen decrease drop decline
        shrink shrank reduce lower cut lose lost loss
    high higher highest / low lower lowest
    big bigger large larger largest huge major great / small smaller smallest tiny minor
    long longer longest lengthy / short shorter shortest brief
    good better best well improve / bad worse worst badly poor poorly worsen
    early earlier / late later
    fast faster quick quickly rapid rapidly swift swiftly / slow slower slowly gradual gradually
    easy easier easily simple / hard harder difficult complex
    strong stronger strengthen strength / weak weaker weaken weakness
    new newer young younger modern / old older ancient
    rich richer wealthy / poor poorer
    cheap cheaper inexpensive / expensive costly
    hot warm warmer / cold cool colder cooler
    wide wider broad widen / narrow narrower
    heavy heavier dark / light lighter bright
    full / empty
    deep / shallow
    sharp / blunt
    tight / loose
    sober / drunk
    uphold upheld / dismiss overturn
    on / off
    wet / dry
    clean / dirty
    loud noisy / quiet silent
    safe safer secure / dangerous risky hazardous
    true correct right accurate genuine / false wrong fake mistaken
    guilty convict / innocent acquit
    public publicly openly / private privately secret secretly
    same similar identical / different
    common frequent / rare scarce
    present / absent
    alive live survive / dead die
    happy glad pleased / sad angry upset
    love like enjoy / hate loathe
    friend ally / enemy rival
    win won victory succeed success pass / lose lost defeat fail failure
    profit surplus / loss deficit
    accept approve grant agree allow permit support back endorse / reject refuse deny denied forbid forbade ban oppose
        prohibit block prevent decline
    praise reward / blame criticise criticize punish condemn
    help benefit protect / harm hurt hinder damage
    begin began begun start open launch / end stop finish close shut cease halt
    continue keep kept resume / stop quit cease
    buy bought purchase / sell sold
    lend lent / borrow
    give gave given send sent / take took taken receive get got
    hire recruit appoint promote / fire dismiss sack demote
    arrive enter come came join stay remain / leave left depart exit go went
    add include / remove exclude omit delete
    remember recall / forget forgot forgotten
    reveal disclose show publish / hide hid hidden conceal withhold withheld
    find found / lose lost
    build built create / destroy demolish
    ask question / answer reply
    teach taught / learn learnt
    push / pull
    import / export
    attack / defend
    save / spend spent waste
    maximum / minimum
    majority / minority
    positive / negative
    permanent / temporary
    voluntary optional / compulsory mandatory
    deliberate deliberately intentionally / accidental accidentally
    inside internal indoors / outside external outdoors
    up top above over / down bottom below under beneath
    for / against
    left / right
    north northern / south southern / east eastern / west western
    first / last final
    next / last previous
    yesterday / today / tomorrow
    morning / afternoon / evening / night
    spring / summer / autumn / winter
    second / minute / hour hourly / day daily / week weekly / month monthly / year yearly annual annually / decade
        / century
    gram / kilogram kilo / ton tonne / ounce / litre liter / gallon / metre meter / kilometre kilometer / mile
        / foot feet / inch
    man men male boy / woman women female girl
    father / mother / son / daughter / brother / sister / husband / wife / uncle / aunt
    red / green / blue / yellow / black / white / brown
"""
_NEGATING = ("un", "in", "im", "il", "ir", "dis", "non", "mis", "anti", "de")
_OPPOSED_AFFIXES = (("over", "under"), ("pre", "post"), ("in", "ex"), ("in", "de"), ("up", "down"), ("en", "dis"))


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
    for number, line in enumerate(_CONTRASTS.replace("\n" + " " * 8, " ").splitlines()):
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
    if word.endswith(plain) and word.removesuffix(plain) in _NEGATING:
        return True
    if plain.endswith("ful") and word == plain[:-3] + "les":
        return True
    return any(plain.startswith(a) and word == b + plain[len(a) :] for a, b in _OPPOSED_AFFIXES)


def first_opposite(removed: Iterable[str], added: Iterable[str]) -> str | None:
    """The reason, if a word that came excludes one that went."""
    came = list(added)
    return next((f"changes the sense ({a} to {b})" for a in removed for b in came if opposed(a, b)), None)
