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
            {f"{_let} $1": 0.15},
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
        add(
            "make",
            f"N|it|this|which|that|,|MODAL [{_make}&VV {{{_doer}}}] lose|question|appear|become|fall|stop|"
            "realize|miss&VVI|VVB",
            {f"{_cause} $1 to": 0.3},
            *_ONE_VERB,
            "_ !STOP* and|or",
            reach=_BOTH,
        )
add("let", "this|which|that|it [lets {OBJ}] VVI|VVB&!know|go", {"allows $1 to": 0.15}, "_ !STOP* and|or", reach=_BOTH)

_ONE_DEED = "_ !STOP* and|or|but|, AV0? FIN|VVN", "_ <question>", "NEG !STOP* _"
compute(
    group_as("ing"),
    "end-up",
    f"SUBJ|N|and|but|who [eventually|ultimately {{{any_of('past')}}}] W",
    {"ended up %": 0.25},
    *_ONE_DEED,
    "as|when W _",
    "HAVE|BEING W* and _",
    "_ by",
    reach=_BOTH,
)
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
    group_as("base"),
    "still",
    f"N|he|she|it|this [still {{{any_of('third', but='do mean get')}}}] W",
    {"continues to %": 0.25},
    *_ONE_DEED,
    "although|though|but|despite|even|while|however !STOP* _",
    "_ to",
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
    "i|we|you|they [no longer {VVB|VVI|have W&!FIN&!CJC&!CJS&!WH~5}] STOP",
    {"do not $1 anymore": 0.25},
    reach=(1, 0),
)
add(
    "no-longer",
    "BE|can|will [no longer {W&!FIN&!CJC&!CJS&!WH&!CJT W&!FIN&!CJC&!CJS&!WH&!CJT~4}] STOP",
    {"not $1 anymore": 0.25},
    "can _",
    reach=(1, 0),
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
compute(
    group_as("base"),
    "serves-to",
    "^ this [{emphasizes|highlights|illustrates|reinforces|shows|demonstrates|increases|strengthens|reduces}] DET|how",
    {"serves to %": 0.3},
    "_ !STOP* and|or AV0? FIN",
    reach=_BOTH,
)
add(
    "in-need",
    "needed|required|necessary [] to VVI&!be W",
    {"in order": 0.2},
    "SUBJ|NP0|PERSON|who|ANIMATE W~3 _",
    "it|not W~3 _",
    "!N&!is&!are W _",
    "N VVD _",
    "is|are required _",
    "_ !STOP* order",
    reach=(1, 2),
)
add(
    "try",
    "to|will|'ll|should|must|please try [to] VVI&!be|not",
    {"and": 0.35},
    "NEG W~3 _",
    "_ !STOP* and|or",
    reach=_BOTH,
)
compute(
    group_as("ing"),
    "help",
    f"help|helps|helped&VV [to {{{any_of('base', but='make get see mean go come become')}}}] DET|N|AJ",
    {"in %": 0.3},
    "_ !STOP* and|or|, AV0? VVI|VVB|to",
    "DET|of|for|need|some W _",
    "it|SUBJ|to|NEG W? W _",
    reach=_BOTH,
)
