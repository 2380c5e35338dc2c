"""Other orders for the parts of a clause: particles, recipients, "there is", "it is" and voice."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("order", "structure", "Says the same in another order")
add = TABLE.add

# Before a route, "up" or "down" is a preposition and cannot move.
_ROUTES = one_of("road street stairs hill door window highway path river way slack pace")
_THING = f"{{the|DPS|this|these AJ0? NN&!TIME&!ABSTRACT&!{_ROUTES}}}"
_PARTICLES = {
    "up": verbs("pick clean set lift wrap open use tear lock", "tore"),
    "out": verbs("figure sort try hand wipe print send pull", "sent"),
    "down": verbs("write shut tear slow put set narrow knock", "wrote tore"),
    "off": verbs("turn switch shut pay finish"),
    "away": verbs("throw put give take push", "threw gave took"),
    "back": verbs("bring give put send pay push", "brought gave sent paid"),
}
for _particle, _verbs in _PARTICLES.items():
    _verb = f"{one_of(_verbs)}&VV"
    add(
        "particle-last",
        f"{_verb} [{{{_particle}}} {_THING}] STOP|and|,",
        {"$2 $1": 0.2},
        "BEING W _",
        "_ and|, !V&!PRON",
        reach=(1, 1),
    )
    add(
        "particle-first",
        f"{_verb} [{_THING} {{{_particle}}}] STOP|and|,",
        {"$2 $1": 0.1},
        "_ and !V&!PRON",
        reach=(1, 1),
    )

_SENDS = one_of(verbs("send hand lend sell email mail fax forward", "sent lent sold")) + "&VV"
_PARCEL = "{a|an|the|this|DPS AJ0? NN&!TIME NN&!TIME?}"
add("recipient-last", f"{_SENDS} [{{me|us|him|them|you}} {_PARCEL}] STOP", {"$2 to $1": 0.15}, reach=(1, 1))
add("recipient-first", f"{_SENDS} [{_PARCEL} to {{me|us|him|them|you}}] STOP", {"$2 $1": 0.1}, reach=(1, 1))

_SOME = "{many|some|several AJ0? NN2|people}"
add("there-dropped", f"^|,|but|that [there are|were {_SOME} who|that|which] AV0? FIN W&!FIN+ .", {"$1": 0.15})
for _tense, _be in ("VVB|are|have|do", "are"), ("VVD|were|did", "were"):
    add("there-added", f"^ [{{many|some|several PERSON}}] {_tense} W&!FIN&!CJC+ .", {f"there {_be} $1 who": 0.3})
_PLACE = "in|on|at|under|behind|near|between|inside"
add(
    "there-added",
    f"^ [{{a|an|no|several|many AJ~2 NN&!TIME}} {{is|are|was|were}}] {_PLACE} the|DPS NN .",
    {"there $2 $1": 0.15},
)
for _exists, _be in ("exists", "is"), ("exist", "are"):
    add("there-exists", f"there [{_exists}] AT0|DT0|CRD", {_be: 0.05}, "MODAL|do|does|did W _", reach=(1, 0))
add(
    "there-dropped",
    "^|,|but|that [there {is|was|are|were} {no AJ0? NN}] VVN by|in|to|for|on",
    {"$2 $1": 0.2},
    "_ left|involved|associated|related|called|known|based",
    "_ !STOP* FIN",
)
add(
    "there-added",
    "^|,|but|that [{no AJ0? NN} {is|was|are|were}] needed|required|given|made|found PAUSE|PRP",
    {"there $2 $1": 0.3},
)

_JUDGED = one_of("important easy difficult hard impossible necessary essential useful wrong dangerous")
_TASK = "to VVI W&!FIN&!CJC&!CJS&!CJT&!WH&!THIRD&!TO0~4 N"
add("it-added", f"^ [{{{_TASK}}} {{is|was not? AV0? {_JUDGED}}}] .", {"it $2 $1": 0.1})
add("it-dropped", f"^ [it {{is|was not? AV0? {_JUDGED}}} {{{_TASK}}}] .", {"$2 $1": 0.6})
for _adjective, _adverb in ("clear", "clearly"), ("obvious", "obviously"), ("unfortunate", "unfortunately"):
    add("it-is-clear", f"^ [it is {_adjective} that] <clause> <statement>", {f"{_adverb} ,": 0.1}, "_ !^* and|but that")
    if _adjective != "unfortunate":
        add("it-is-clear", f"^ [{_adverb} ,] <clause> <statement>", {f"it is {_adjective} that": 0.25})

# These verbs have one form for the past and the participle, and their passive means what their active does.
_ACTS = one_of(
    """approved rejected signed designed created developed founded built published produced conducted funded destroyed
    replaced reviewed prepared introduced established acquired bought hired arrested attacked defeated adopted issued
    completed examined proposed organized launched"""
)
add(
    "active",
    f"^ [{{the|this AJ0? NN NN?}} was|were {{{_ACTS}}} by {{the AJ0? PERSON|committee|council|board|company}}] .",
    {"$3 $2 $1": 0.2},
)
add("active", f"^ [{{the|this AJ0? NN NN?}} was|were {{{_ACTS}}} by {{NP0&!MONTH&!DAY NP0?}}] .", {"$3 $2 $1": 0.2})
for _noun, _be in ("NN1", "was"), ("NN2", "were"):
    add(
        "passive",
        f"^ [{{the AJ0? NN NN?}} {{{_ACTS}}} {{the|this|these AJ0? NN1? {_noun}&!TIME}}] .",
        {f"$3 {_be} $2 by $1": 0.35},
    )

add("there-nothing", "^|,|;|that|but [nothing {is|was}] more AJ0", {"there $1 nothing": 0.15})
add("there-nothing", "^|,|;|that|but [nothing {can|could be}] more AJ0", {"there $1 nothing": 0.2})
add("there-nothing", "^|,|;|that|but [there {is|was} nothing] more AJ0 than", {"nothing $1": 0.1})
add("there-doubt", "[it cannot be doubted] ,? that", {"there can be no doubt": 0.1})
add("there-doubt", "[there can be no doubt] ,? that", {"it cannot be doubted": 0.35})
add("there-need", "^|,|;|that|but [it is not necessary] to VVI", {"there is no need": 0.15}, "_ !^* it is")
add("there-need", "^|,|;|that|but [there is no need] to VVI", {"it is not necessary": 0.15})
add(
    "there-added",
    "^ [{many|some|several AJ0? NN2&!PERSON&!ANIMATE&!AGENT&!TIME}] VVB|are|have W&!FIN&!CJC+ .",
    {"there are $1 that": 0.3},
)

add(
    "speaker-first",
    "^ [{<clause> W&!CJC&!LINK&!i|we|you|my|our+} , {<np> said}] .",
    {"$2 $1": 0.15, "$2 that $1": 0.15},
)
add(
    "speaker-first",
    "^ [{<clause> W&!CJC&!LINK&!i|we|you|my|our+} , {he|she|they said}] .",
    {"$2 $1": 0.15, "$2 that $1": 0.15},
)
