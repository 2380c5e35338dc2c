"""Verbs that lead to another verb: letting, making, going on and ending up."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.inflecting import any_of, group_as

TABLE = ComputedTable("chain", "function", "Leads up to the verb in another way")
add, compute = TABLE.add, TABLE.compute

_BOTH = 1, 1
_DOERS = "OBJ|it|one|people|NP0|NN2", "DET AJ0? NN NN?"
_ONE_VERB = "_ !STOP* and|or|,|but|than AV0? to", "BEING|HAVE AV0? _", "_ be", "NOT W? _"
for _doer in _DOERS:
    for _allow, _let, _make in (
        ("allow", "let", "make"),
        ("allows", "lets", "makes"),
        ("allowed", "let", "made"),
        ("allowing", "letting", "making"),
    ):
        add(
            "let",
            f"[{_allow}&VV {{{_doer}}} to] AV0? VVI|VDI|VHI",
            {f"{_let} $1": 0.3},
            *_ONE_VERB,
            "_ !STOP* let",
            reach=_BOTH,
        )
        add(
            "let",
            f"this|which|that|,|it AUX? [{_allow}&VV] {_doer} to VVI|VDI",
            {f"{_make} it possible for": 0.25},
            *_ONE_VERB[1:2],
            "NOT _",
            "_ !STOP* possible|feel",
            "_ it",
            "PERSON|NP0|SUBJ W* , _",
            reach=_BOTH,
        )
        add("let", f"this|which|that|,|it AUX? [{_make} it possible for] {_doer} to VVI", {_allow: 0.1}, reach=_BOTH)
    for _cause, _make in ("cause", "make"), ("causes", "makes"), ("caused", "made"), ("causing", "making"):
        add(
            "make",
            f"[{_cause}&VV {{{_doer}}} to] feel|think|look|seem|lose|laugh|cry|wonder|question|appear|become|"
            "fall|stop|realize|change|want|act|miss|smile|jump",
            {f"{_make} $1": 0.15},
            *_ONE_VERB,
            reach=_BOTH,
        )
add("let", "this|which|that|it [lets {OBJ}] VVI|VVB&!know|go", {"allows $1 to": 0.15}, "_ !STOP* and|or", reach=_BOTH)

compute(
    group_as("past"),
    "end-up",
    f"SUBJ|N|and|but|who [ended up {{{any_of('ing')}}}]",
    {"eventually %": 0.25},
    "_ !STOP* and|or|, VVG",
    "HAVE W* _",
    reach=_BOTH,
)
compute(
    group_as("third"),
    "still",
    "N|he|she|it|this [continues to {play|provide|use|serve|hold|face|affect|influence|offer|work|live}]",
    {"still %": 0.2},
    "_ !STOP* and|or|to",
    "if|as|when|while|until !STOP* _",
    reach=_BOTH,
)
add(
    "no-longer",
    "BE [not {W&!FIN&!CJC&!CJS&!WH&!any W&!FIN&!CJC&!CJS&!WH&!any~4} anymore] STOP",
    {"no longer $1": 0.1},
    reach=(1, 0),
)
compute(
    group_as("base"),
    "capable",
    f"BEING AV0|not? [capable of {{{any_of('ing')}}}]",
    {"able to %": 0.1},
    "_ !STOP* and|or|, VVG",
    reach=_BOTH,
)
add(
    "serves-to",
    "N|it|this|which|MODAL [serve to] VVI",
    {"": 0.15},
    "only|PERSON|N _",
    "_ !STOP* and|or to",
    reach=_BOTH,
)
compute(
    group_as("third"),
    "serves-to",
    f"N|it|this|which|also [serves to {{{any_of('base')}}}]",
    {"%": 0.1},
    "_ !STOP* and|or AV0? VVI|VVB|to",
    reach=_BOTH,
)
add(
    "in-need",
    "needed|required|necessary [] to VVI&!be W",
    {"in order": 0.3},
    "SUBJ|NP0|PERSON|who|ANIMATE W~3 _",
    "it|not W~3 _",
    "!N&!is&!are W _",
    "N VVD _",
    "is|are required _",
    "_ !STOP* order",
    reach=(1, 2),
)
