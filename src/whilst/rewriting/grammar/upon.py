"""Wordings that only formal, old-fashioned prose can bear, such as "upon" for nearly any "on"."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import one_of, verbs, words
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("formal", "function", "Uses another wording that suits formal prose")
compute = TABLE.compute

_LONG_SENTENCE = 22
_LEAST_EVIDENCE = 75
_TOKENS_PER_MARK = 19
_MARKS_OF_AGE = words("shall ought upon whilst which whom ; nor latter former may be been such or its no any")
_MARKS_OF_TODAY = words(
    """n't 'm 're 've 'll 'd you your get got percent % said / POS YEAR focus focused cultural economic research data
    students colonial basically specific significant major"""
)


def _formal(stream: Stream, match: Match) -> str | None:
    key = "formal", 0
    if key not in stream.parsed:
        stream.parsed[key] = 0 if _is_old_fashioned(stream) else None
    return None if stream.parsed[key] is None else ""


def _is_old_fashioned(stream: Stream) -> bool:
    """The paragraph has long sentences, several marks of an old style and none of a casual one."""
    size = len(stream.tokens)
    least = max(_LEAST_EVIDENCE, _LONG_SENTENCE * (stream.count(0, size, "^") - 1))
    if size < least or stream.count(0, size, *_MARKS_OF_TODAY):
        return False
    marks = stream.count(0, size, *_MARKS_OF_AGE) + stream.count(0, size, "of") / 2
    return marks * _TOKENS_PER_MARK >= size and stream.count(0, size, "which", ";", "shall", "ought", "upon", "nor") > 0


_ON_A_TOPIC = "information|resources|sources|book|books|literature|material|materials|report|reports|notes"
_PARTICLE = one_of(verbs("carry go take move hold turn keep live", "went gone took taken held kept"))
compute(
    _formal,
    "upon",
    "[on] DET|DT0|AT0|AJ|NN|OBJ|it|which|whom|what|PNX|VVG|one|PNI",
    {"upon": 0.3},
    f"{_PARTICLE} OBJ|it? _",
    "put|puts|putting|pass|passed|passing|bring|brings|brought|bringing OBJ|it? _ !the&!which&!this&!their&!them",
    "PRON|TO0|MODAL|N put|pass|passed|bring|brought OBJ|it? _",
    "so|later|early|from|further|farther|behind|AVP _",
    "_ DAY|MONTH|YEAR|TIME|behalf|average|top|account|purpose|board|line|duty|site|foot|fire|time|campus|sale|strike",
    "_ television|tv|hand|hold|trial|leave|record|paper|shore|stage|display|demand|earth|page|file|par|horseback",
    "_ DET AJ? internet|web|website|phone|radio|computer|screen|television|job|team|show|market|way|rise|left|right",
    "_ DPS own PAUSE|PRP",
    "_ DET AJ? basis",
    f"{_ON_A_TOPIC} _",
    "upon W~4 _",
    reach=(1, 0),
)
compute(
    _formal,
    "upon",
    "VVN|VVI [on] PAUSE|by|as",
    {"upon": 0.2},
    f"{_PARTICLE} _",
    "ED&!relied&!insisted&!acted&!agreed&!depended&!calculated _",
    "VVI&!rely&!depend&!insist&!act&!agree _",
    reach=(1, 0),
)
compute(
    _formal,
    "to-be",
    "seem|seems|seemed|appear|appears|appeared|deemed|thought|found|proved [] AJ0 PAUSE|TO0|PRP",
    {"to be": 0.15},
    "HAVE|PRON|N AV0? thought|found|deemed|proved _",
    "_ fit|proper|good|best",
    "to W _",
    reach=(1, 1),
)
compute(
    _formal,
    "to",
    "give|gives|gave|giving|given|grant|granted|afford|affords|secure|deny [] them|him|us|it a|an|the AJ? NN",
    {"to": 0.35},
    "_ W W W? W to",
    "BEING AV0? given|granted _",
    reach=(1, 1),
)
compute(_formal, "at", "[in] all|other|different|certain times", {"at": 0.15}, "_ W W of|and", "_ other|different")
compute(
    _formal,
    "at",
    "[in] this|that|any|an|every AJ0? period|stage|juncture|crisis|moment PAUSE|of",
    {"at": 0.2},
    "_ W W? crisis",
)
compute(_formal, "at", "AUX [now] VVN|AJ0", {"at present": 0.25}, "HAVE|VBD|MODAL _", "i|we W _", reach=(1, 1))
compute(
    _formal,
    "any",
    "NEG W&!CJC&!CJT&!WH&!CJS~3 in|to|by|with|of [a] degree|manner|measure|instance|case|part PAUSE",
    {"any": 0.25},
    reach=(0, 1),
)
compute(_formal, "any", "no AJ0? NN1 [whatever|whatsoever] PAUSE|AUX", {"of any kind": 0.2})
compute(
    _formal,
    "any",
    "if|whenever|unless [a|an] AJ0? NN1&!TIME MODAL|be|were",
    {"any": 0.25},
    "_ W? majority|minority|single|few|little|great|greater",
    "as|even if _",
    reach=(0, 1),
)
compute(
    _formal,
    "any",
    "without [a|an] AJ0? ABSTRACT",
    {"any": 0.25},
    "NEG|MODAL !STOP* without _",
    "_ moment|single|few|little|great|due|certain|considerable",
    reach=(1, 1),
)
compute(
    _formal,
    "any",
    "NOT|never have|had|possess|give|afford|furnish|claim [a|an] AJ0? reason|right|power|claim|pretense|objection"
    "|advantage|influence|tendency|ground|motive|interest",
    {"any": 0.25},
    "_ !STOP* but",
    reach=(1, 1),
)
compute(
    _formal, "at", "AUX [always] be|VVI|VVN|have|been", {"at all times": 0.4}, "NEG|almost|nearly W? _", reach=(1, 1)
)
compute(
    _formal,
    "at",
    "MODAL|HAVE [ever] be|VVI|VVN|been",
    {"at any time": 0.25},
    "!if&!whether&!no&!nor&!than W W? W _",
    "must|will|has|have _",
    "AJS !STOP* _",
    reach=(1, 1),
)
compute(
    _formal,
    "at",
    "AUX [sometimes] be|VVI|VVN|AJ0|been",
    {"at times": 0.15},
    "sometimes !STOP* _",
    "_ !STOP* sometimes",
    reach=(1, 1),
)
compute(_formal, "by", "^|N|,|MODAL [by degrees] W", {"gradually": 0.05}, reach=(1, 1))
compute(
    _formal,
    "also",
    "AUX|N|PRON|VV|AJ0|PNX|here|and|but|, [also] W|,",
    {"likewise": 0.2},
    "likewise !^* _",
    "_ !^* likewise",
    "only !STOP* _",
    reach=(1, 1),
)
compute(_formal, "by", "W|^|, [by] what authority|principle", {"on": 0.15, "upon": 0.2}, "VVN _", reach=(1, 1))
compute(
    _formal,
    "by",
    "W|^|, [by] what|this|these|other|such|any|those means",
    {"through": 0.2},
    "by !STOP* _",
    "NEG W~3 _ any",
    reach=(1, 1),
)
compute(
    _formal,
    "by",
    "VVN|N|, [by] the consent|concurrence|approbation of",
    {"with": 0.2},
    "_ W of !STOP* by",
    reach=(1, 1),
)
compute(
    _formal,
    "by",
    "provided|established|prescribed|granted|vested|proposed|delegated|conferred|declared|defined|specified|fixed"
    "|made [by] the|this|that|these AJ0? constitution|plan|articles|article|clause|act|charter|treaty",
    {"in": 0.2},
    "_ W W? in",
    "in W~4 _",
    "_ !STOP* and|or by",
    reach=(1, 1),
)
compute(
    _formal,
    "to",
    "N [concerning|respecting] DET|NN|AJ",
    {"relating to": 0.15, "in relation to": 0.2, "with respect to": 0.2},
    "_ W~5 as",
    reach=(1, 1),
)
compute(
    _formal,
    "this",
    "PRP|PRF [the] subject|occasion|point|head|question|objection PAUSE|AUX",
    {"this": 0.3},
    "_ W , WH",
    "this !STOP* _",
    "_ !STOP* this",
    "to|from|of _",
    "_ head|point|question",
    reach=(0, 1),
)
compute(
    _formal,
    "this",
    "PRP|PRF [that] supposition|principle|subject|purpose|ground|point|objection|argument|circumstance PAUSE|AUX",
    {"this": 0.25},
    "this !STOP* _",
    "_ !STOP* this|which|who",
    "in|except _",
    "_ W AUX",
    reach=(0, 1),
)
compute(_formal, "also", "N|AJ0|latter|former , [also] ,", {"too": 0.15}, "too !STOP* _", "_ !STOP* too", reach=(1, 1))
