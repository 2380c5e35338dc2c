"""The possessive and its twin with "of"."""

from whilst.rewriting.grammar.forms import nouns, one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("possessive", "structure", 'Turns a possessive into a phrase with "of", or back')
add = TABLE.add

_OWNERS = """company study article government
    country nation state city school university college author writer student child patient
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
_LOOSE = "_ , !CJC&!PRON&!the", "_ ED PRP|PRF|PAUSE", "_ , CJC <nps> PAUSE"
_IDIOM = "in|at|on|by|for|times|all|both|half|of|and|or _", "_ , WH", "BEING|as AV0|NOT? _"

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
add(
    "of-to-s",
    f"[the {{AJ0? {_OWNED}&!name}} of {{NP0&!SIBILANT&!ABBREVIATION}}] {_ENDS}",
    {"$2 's $1": 0.2},
    *_IDIOM,
    *_LOOSE,
)

_NO_OWNER = "former|latter|other|whole|same|matter|world|doubt|game|art|land|road|law"
_QUALITY = one_of(
    nouns(
        """name size role purpose goal value quality structure success history importance effectiveness meaning design
    location origin cost focus theme tone title length strength weakness popularity growth future finding validity
    accuracy reliability complexity significance appearance shape color colour outcome result effect impact
    influence implication function nature objective aim scope content setting
    plot message ending conclusion premise capacity status survival failure performance efficiency credibility
    intensity severity duration behavior requirement characteristic feature limitation"""
    )
)
add(
    "of-to-s",
    f"[the {{AJ0? {_QUALITY}}} of {{the|this NN1&!SIBILANT&!TIME&!{_NO_OWNER}}}] {_ENDS}",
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

_OWN = f"{{AJ0&!own? {_OWNED}|{_QUALITY}|TRAIT&NN&!PERSON&!CAP&!result}}"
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


_BEARING = "effect|effects|impact|influence|role|place|position|relationship|involvement|contribution|response|approach"
_NAMED_THING = f"the|this NN1&!SIBILANT&!TIME&!{_NO_OWNER}"
add("of-to-s", f"[the {{AJ0? {_BEARING}}} of {{{_NAMED_THING}}}] on|in|to|with", {"$2 's $1": 0.25}, *_IDIOM)
add(
    "of-to-s",
    f"[the {{AJ0? {_BEARING}|{_OWNED}&!name}} of {{NP0&!SIBILANT&!ABBREVIATION}}] on|in|to|with|STOP",
    {"$2 's $1": 0.25},
    *_IDIOM,
)

_OF_ANYONE = one_of(
    nouns("attitude approach perspective decision argument belief experience response reaction operation")
)
# What a person thinks, makes or does.
_THOUGHT = one_of(
    nouns(
        """philosophy teaching policy influence role career economy government population history culture citizen
        independence future leader army border""",
        "people writings poetry actions views beliefs works arguments theories efforts",
    )
)
add(
    "s-to-of",
    f"{_FREE}|PRF [{{the|this|a|an AJ0? NN&!TIME&!world}} 's {{AJ0&!own? {_THOUGHT}|{_OF_ANYONE}&NN&!CAP}}] {_ENDS}",
    {"the $2 of $1": 0.3},
    *_LOOSE,
    "of _",
)
add(
    "s-to-of",
    "PRP|V|CJS|CJT|, [{NP0 NP0?} 's {novel|book|essay|article|poem|play|paper|study}] AUX|VVZ|STOP",
    {"the $2 by $1": 0.35},
)
