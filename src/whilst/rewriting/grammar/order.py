"""Other orders for the parts of a clause: particles, recipients, speakers and "it is"."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("order", "structure", "Says the same in another order")
add = TABLE.add

# Before a route, "up" or "down" is a preposition and cannot move.
_ROUTES = one_of("road street stairs hill door window highway path river way slack pace")
_THING = f"{{the|DPS|this|these AJ0? NN&!CAP&!TIME&!ABSTRACT&!{_ROUTES}}}"
_PARTICLES = {
    "up": verbs(
        "pick clean set lift wrap open use tear lock hold fill pack sum speed back mess blow", "tore held blew"
    ),
    "out": verbs("figure sort try hand wipe print send pull fill check point take carry leave spell", "sent took left"),
    "down": verbs("write shut tear slow put set narrow knock break track lay take", "wrote tore broke laid took"),
    "off": verbs("turn switch shut pay finish cut take drop call pull", "paid took"),
    "aside": verbs("put set push brush"),
    "away": verbs("throw put give take push", "threw gave took"),
    "back": verbs("bring give put send pay push", "brought gave sent paid"),
}
for _particle, _verbs in _PARTICLES.items():
    _verb = f"{one_of(_verbs)}&VV"
    add(
        "particle-last",
        f"{_verb} [{{{_particle}}} {_THING.replace(' AJ0?', '')}] STOP|and|,",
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

_JUDGED = one_of("important easy difficult hard impossible necessary essential useful wrong dangerous")
_TASK = "to VVI W&!FIN&!CJC&!CJS&!CJT&!WH&!THIRD&!TO0~4 N"
add("it-added", f"^ [{{{_TASK}}} {{is|was not? AV0? {_JUDGED}}}] .", {"it $2 $1": 0.1})
for _adjective, _adverb in ("clear", "clearly"), ("obvious", "obviously"), ("unfortunate", "unfortunately"):
    add("it-is-clear", f"^ [it is {_adjective} that] <clause> <statement>", {f"{_adverb} ,": 0.1}, "_ !^* and|but that")
    if _adjective != "unfortunate":
        add("it-is-clear", f"^ [{_adverb} ,] <clause> <statement>", {f"it is {_adjective} that": 0.25})
# Once the speaker comes first, a pronoun in the report would seem to mean the speaker.
_REPORTED = "<clause> W&!CJC&!LINK&!PRON&!DPS&!OBJ&!these&!said|says|told|added+"
for _speaker in "<np>", "he|she|they":
    add("speaker-first", f"^ [{{{_REPORTED}}} , {{{_speaker} said}}] .", {"$2 $1": 0.15, "$2 that $1": 0.15})

for _adverb, _adjective in {
    "interestingly": "interesting",
    "surprisingly": "surprising",
    "notably": "notable",
    "unfortunately": "unfortunate",
    "ironically": "ironic",
}.items():
    add("it-is-clear", f"^ [{_adverb} ,] <led> <statement> W&!CJC&!i&!we+ .", {f"it is {_adjective} that": 0.35})
    add("it-is-clear", f"^ [it is {_adjective} that] <led> <statement> W&!CJC+ .", {f"{_adverb} ,": 0.15})

_GIVES = one_of(verbs("give offer show teach grant", "gave taught")) + "&VV"
_TAKER = "{the|DPS AJ0? PERSON}"
add("recipient-last", f"{_SENDS} [{_TAKER} {_PARCEL}] STOP", {"$2 to $1": 0.15}, reach=(1, 1))
add("recipient-first", f"{_SENDS} [{_PARCEL} to {_TAKER}] STOP", {"$2 $1": 0.1}, reach=(1, 1))
add("recipient-first", f"{_GIVES} [{_PARCEL} to {{me|us|him|them|you}}] STOP", {"$2 $1": 0.1}, reach=(1, 1))
add("recipient-first", f"{_GIVES} [{_PARCEL} to {_TAKER}] STOP", {"$2 $1": 0.15}, reach=(1, 1))
