"""The possessive and its twin with "of"."""

from whilst.rewriting.grammar.forms import nouns, one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("possessive", "structure", 'Turns a possessive into a phrase with "of", or back')
add = TABLE.add

_OWNERS = """company government country nation state city school university college author writer student child patient
    character team group family community organization bank firm industry society program project story book film poem
    novel artist speaker reader narrator president king church court system market economy union legislature senate
    constitution executive department institution region town individual person woman man user"""
_OWNER = one_of(_OWNERS)
# What can only be the owner's own. "The love of the king" and "the picture of the boy" have a second reading.
_OWNED = one_of(
    nouns(
        """name size role power future success history purpose goal need right interest health life value quality nature
        structure population economy culture identity reputation behavior behaviour action strength weakness ability
        authority responsibility duty policy leader member title theme tone plot meaning message focus mission
        growth performance effectiveness safety welfare wealth resource budget profit revenue asset share border
        citizen resident opinion voice work intention attitude personality death mind
        jurisdiction existence design location origin potential cost product capital stability security"""
    )
)
_OWNER_NOUN = f"{_OWNER}|PERSON&NN1"
# Whatever follows must not come to describe the other noun.
_ENDS = "STOP|AUX|VVZ|VVD|,"
_LOOSE = "_ , !CJC&!PRON&!the", "_ ED PRP|PRF", "_ , CJC <nps> PAUSE"
_IDIOM = "in|at|on|by|for|times|all|both|half|of|and|or _", "_ , WH"

add(
    "of-to-s",
    f"[the {{AJ0? {_OWNED}}} of {{the|this|DPS|a|an AJ0? {_OWNER_NOUN}}}] {_ENDS}",
    {"$2 's $1": 0.2},
    *_IDIOM,
    *_LOOSE,
)
add(
    "of-to-s",
    f"[the {{AJ0? {_OWNED}}} of {{the|these|DPS people|children|men|women}}] {_ENDS}",
    {"$2 's $1": 0.2},
    *_IDIOM,
    *_LOOSE,
)
add(
    "of-to-s",
    f"[the {{AJ0? {_OWNED}}} of {{the|these|DPS {one_of(nouns(_OWNERS))}|PERSON&NN2&SIBILANT}}] {_ENDS}",
    {"$2 ' $1": 0.25},
    *_IDIOM,
    *_LOOSE,
)
add("of-to-s", f"[the {{AJ0? {_OWNED}&!name}} of {{NP0&!SIBILANT}}] {_ENDS}", {"$2 's $1": 0.2}, *_IDIOM, *_LOOSE)

_QUALITY = one_of(
    nouns(
        """name size role purpose goal value quality structure success history importance effectiveness meaning design
    location origin cost focus theme tone title length strength weakness popularity growth future finding validity
    accuracy reliability complexity significance appearance shape color colour"""
    )
)
add(
    "of-to-s",
    f"[the {{AJ0? {_QUALITY}}} of {{the|this NN1&!SIBILANT&!TIME&!former|latter|other|whole|same|matter}}] {_ENDS}",
    {"$2 's $1": 0.3},
    *_IDIOM,
    *_LOOSE,
)
add("of-to-s", f"[the {{AJ0? TRAIT}} of {{the {_OWNER_NOUN}}}] {_ENDS}", {"$2 's $1": 0.3}, *_IDIOM, *_LOOSE)
add(
    "of-to-s",
    f"[the {{right|power|ability|authority|duty}} of {{the {_OWNER_NOUN}}}] to VVI",
    {"$2 's $1": 0.15},
    *_IDIOM,
)

_OWN = f"{{AJ0? {_OWNED}|{_QUALITY}|TRAIT&NN&!PERSON&!CAP}}"
_FREE = "^|,|PRP|V|CJS|CJT"
add(
    "s-to-of",
    f"{_FREE} [{{the|this|a|an AJ0? NN&!TIME&!world}} 's {_OWN}] {_ENDS}|PRP|TO0",
    {"the $2 of $1": 0.2},
    *_LOOSE,
)
add(
    "s-to-of",
    f"{_FREE} [{{the|these AJ0? NN2&!TIME}} ' {_OWN}] {_ENDS}|PRP|TO0",
    {"the $2 of $1": 0.2},
    *_LOOSE,
    "' W* _",
)
add(
    "s-to-of",
    f"{_FREE} [{{NP0 NP0?}} 's {{AJ0? {_OWNED}&!PERSON&!life|mind|voice|name|death|existence}}] {_ENDS}",
    {"the $2 of $1": 0.4},
    *_LOOSE,
)

add(
    "s-to-of",
    f"{_FREE} [{{the|this NN&!TIME&!PERSON&!ANIMATE&!AGENT&!CAP&!world}} 's {{AJ0? NN&!ABSTRACT&!CAP}}] {_ENDS}",
    {"the $2 of $1": 0.25},
    *_LOOSE,
)

# A mass noun may stand before its head or after it: "water quality", "quality of water".
_MASS = one_of(
    """water energy oil gas food land air health sleep language income population information data knowledge education
    crime violence poverty unemployment pollution inflation technology tax trade power anxiety stress risk"""
)
_MEASURED = one_of(
    nouns("production consumption level rate source supply management reduction loss development distribution shortage")
)
add(
    "compound",
    f"the|AJ0 [{{{_MEASURED}}} of {{{_MASS}&!power&!knowledge&!education}}] STOP|AUX",
    {"$2 $1": 0.25},
    "a|an W _",
)
add("compound", f"the [{{{_MASS}&!CAP&!tax&!health&!power}} {{{_MEASURED}&!CAP}}] STOP|AUX|in", {"$2 of $1": 0.2})
