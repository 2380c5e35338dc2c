"""The optional "that" before a clause, and other optional words after a verb."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("optional", "function", "Adds or drops a word that the sentence can do without")
add = TABLE.add

_SURE = "BEING|make|makes|made|making|feel|felt NOT? AV0? " + one_of(
    "sure glad afraid aware confident convinced certain surprised"
)
_TOLD = "tell|tells|told|telling|assure|assured|remind|reminded|convinced me|us|him|them"
_CLEAR = "it is|was|'s|seems|seemed NOT? AV0? clear|obvious|possible|likely|unlikely|true|probable|evident|apparent"
_SEEMS = "it seems|seemed|appears|appeared"
# A second clause needs both its "that"s, and a passive needs its one.
_WANTS_THAT = verbs(
    """explain announce argue conclude contend demonstrate estimate acknowledge indicate confirm reveal recognize
    recognise imply predict warn note state prove"""
)
_KEEPS = "_ !STOP* and|but|or|,|; that", "BEING AV0? VVN _", f"{one_of(_WANTS_THAT)}|true|evident|apparent|probable _"
_VERB = "SAY|KNOW&V"
for _governor in _VERB, _SURE, _TOLD, _CLEAR, _SEEMS:
    add("that-dropped", f"{_governor} [that] PRON|there AV0? FIN", {"": 0.1}, *_KEEPS, reach=(1, 1))
_OTHER_SUBJECT = "<clause> DET|NP0|NN2|people|PNI|many|most|some|all"
for _governor in "SAY&V", "know|knew|feel|felt|mean|means|meant|ensure|suggests|shows&V", _SURE, _CLEAR, _SEEMS:
    add("that-dropped", f"{_governor} [that] {_OTHER_SUBJECT}", {"": 0.2}, *_KEEPS, reach=(1, 1))
add("that-dropped", f"{_VERB} [that] {_OTHER_SUBJECT} W~2 AUX", {"": 0.3}, *_KEEPS, "_ NN2 DET", reach=(1, 1))
add("that-dropped", "the feeling [that] SUBJ|it|there|you FIN", {"": 0.35}, *_KEEPS, reach=(1, 1))
add("that-dropped", "so AJ0 [that] SUBJ FIN", {"": 0.25}, *_KEEPS, reach=(1, 1))

_NOTES = (
    one_of(verbs("note state mention add report see teach insist declare complain bet doubt", "saw taught wrote"))
    + "&VV"
)
_NOTIONS = "the|a|no|any|DPS AJ0? hope|impression|chance|doubt|sign|guarantee"
for _governor in (
    "see|sees|saw|mention|mentioned|doubt&VV",
    "found|find|finds|turns|turned|pointed|points out",
    "let OBJ know",
    "tell|told|tells <np>",
    "in mind",
    _NOTIONS,
):
    add(
        "that-dropped",
        f"{_governor} [that] PRON|there AV0? FIN <!gapped>",
        {"": 0.2},
        *_KEEPS,
        "please W _",
        reach=(1, 1),
    )
for _governor in _TOLD, "found|find|finds|turns|turned out", "SAY|KNOW&FIN|VVI":
    add(
        "that-dropped",
        f"{_governor} [that] <clause> DPS|the|this|these|NP0 W~3 is|are|was|were|will|would|has|had|can|could|should",
        {"": 0.25},
        *_KEEPS,
        "_ W~3 that|which|who|of",
        reach=(1, 1),
    )
add(
    "that-dropped",
    "problem|truth|point|fact|thing|trouble is [that] SUBJ|it|you|there FIN",
    {"": 0.25, ",": 0.2},
    *_KEEPS,
    "!^&!but W W W _",
    reach=(1, 1),
)
add(
    "that-added",
    "^|but the AJ0? problem|truth|point|fact|trouble|reason|idea|difference is|was [,?] <clause> PRON|there",
    {"that": 0.05},
    "_ <question>",
    reach=(1, 1),
)

# Not in an aside ("as I said", "you know"), nor where the clause has lost a part ("who do you think he is").
_ASIDE = (
    "that W~2 _",
    "as|like|WH|than|thing|things|way|all W~3 _",
    "QUOTE|, <np> W _",
    ", PRON W _ <!statement>",
    "QUOTE ,? PRON? W _",
    "you know _",
    "i mean|guess|swear _",
    "N|PNI|DT0 that? PRON AUX? W _",
    "DET|AJ|PRF W _",
    "say|suppose|imagine&VVB|VVI _ <!statement>",
    "^|,|'s|and say|said _",
    "_ <question>",
    "_ W+ and <clause>",
    "_ PRON AUX NOT? PAUSE",
    "_ you|i know|mean|think|see ,",
)
for _governor in _VERB, _SURE, _TOLD, _CLEAR, _SEEMS:
    add(
        "that-added",
        f"{_governor} [] <clause> SUBJ|there",
        {"that": 0.05},
        *_ASIDE,
        "^ SUBORDINATOR|after|before|once|PRP W* _ W+ STOP",
        reach=(1, 1),
    )
    add(
        "that-added",
        f"{_governor} [] it|you|this AV0? AUX|'s|VVZ",
        {"that": 0.05},
        *_ASIDE,
        "who|that|to|VVG AUX? W _",
        "VVG _",
        "^ SUBORDINATOR|after|before|once W* _ W+ STOP",
        reach=(1, 1),
    )
for _governor in (
    _NOTES,
    "found|find|finds|turns|turned|pointed|points out",
    "let OBJ know",
    "the fact|idea|feeling|impression|hope",
    "so AJ0",
):
    add(
        "that-added",
        f"{_governor} [] <clause> SUBJ|there AV0? FIN",
        {"that": 0.05},
        *_ASIDE[:-7],
        "_ <question>",
        "_ <gapped>",
        "_ W+ and <clause>",
        "^ SUBORDINATOR|after|before|once|PRP W* _ W+ STOP",
        "see|saw|so _",
        "so far|long|much _",
        reach=(1, 1),
    )
add(
    "that-added",
    "KNOW&FIN [] <clause> DET|NP0|many|most|some|people W~3 is|are|was|were|will|would|can|could|should",
    {"that": 0.05},
    *_ASIDE,
    "who|that|which|and|, AUX? W _",
    "_ that|TIME|DAY|last|next|MONTH",
    "SUBORDINATOR|after|before|once|PRP|WH W~5 _",
    "_ W~3 FIN&!AUX",
    reach=(1, 1),
)
for _governor in "SAY&FIN", "PRON AUX? NOT? AV0? SAY|knew|know|feel|felt", _SURE:
    add(
        "that-added",
        f"{_governor} [] <clause> <verb> AUX|VVZ|VVD",
        {"that": 0.05},
        *_ASIDE,
        "who|that AUX? W _",
        "_ that|TIME|DAY|last|next|MONTH",
        "knew|know|feel|felt|believe|believed _ <verb> !AUX",
        ", W _",
        "^ SUBORDINATOR W* _ W+ STOP",
        reach=(1, 1),
    )

_HELP = one_of(verbs("help")) + "&V"
add(
    "help-to",
    f"{_HELP} OBJ? [to] VVI",
    {"": 0.1},
    "it W~2 _",
    "DET|of|for|need|some W _",
    "helping|helped _ be",
    reach=(1, 1),
)
add("help-to", f"{_HELP} me|us|him|them|you? [] VVI&!help", {"to": 0.15}, "NEG W~2 _", "to W~2 _", reach=(1, 1))
_SEEM = one_of(verbs("seem appear")) + "&V"
add(
    "seem-to-be",
    f"{_SEEM} [to be] very|quite|more|less|so|too? AJ0&!ED PAUSE|PRP|TO0",
    {"": 0.1},
    "there W~2 _",
    reach=(1, 1),
)
add(
    "seem-to-be",
    "seem|seems|seemed [] very|quite|more|less? AJ0 PAUSE|PRP",
    {"to be": 0.3},
    "MODAL W _",
    "it W~2 _ W~2 to",
    "to seem _",
    reach=(1, 1),
)
add("considered-to-be", "BEING AV0? considered|deemed [to be] AJ0|a|an|the|one", {"": 0.05}, reach=(1, 1))
add("considered-to-be", "BEING AV0? considered|deemed [] AJ0|a|an|one", {"to be": 0.1}, reach=(1, 1))
add("try-and", "to|MODAL try [and] VVI", {"to": 0.05}, "_ try|fail", reach=(1, 1))
add("reason-why", "the|one|a AJ? reason|reasons [why] <clause>", {"": 0.1, "that": 0.15}, reach=(1, 0))
add("reason-why", "the|one AJ? reason [] SUBJ|it|you FIN", {"why": 0.15, "that": 0.1}, "for W~3 _", reach=(1, 0))
add("way-that", "the way|ways [in which] <clause>", {"that": 0.1}, reach=(1, 0))
add("way-that", "the way [that] SUBJ FIN", {"": 0.05, "in which": 0.3}, "by|on|along W W _", reach=(1, 0))
add(
    "way-that",
    "of|in|about|change|changed|changes|affect|affects the way [] SUBJ|you|people VV",
    {"that": 0.1, "in which": 0.35},
    reach=(1, 0),
)
add("it-is", "if|when|where|whenever|wherever [it is] necessary|possible|appropriate PAUSE", {"": 0.1}, reach=(1, 2))
add("is-dropped", "something|anything|nothing [that is] AV0? AJ0&!ED PAUSE|CJS", {"": 0.1}, reach=(1, 1))
add("all-that", "^|,|but|and all [that] SUBJ|you|it FIN", {"": 0.05}, reach=(1, 1))
add("all-that", "^|but all [] SUBJ|you AUX? TRANSITIVE|VD TO0? V? is|was", {"that": 0.3}, reach=(1, 1))

_BEGINS = "begin|begins|began|begun|start|starts|started&V"
add(
    "to-ing",
    f"{_BEGINS} [to {{ACTION&VVI&!feel&!see&!think}}]",
    {"$1+ing": 0.15},
    "_ !STOP* and|or to|VVI|VVB",
    "_ W? , to|VVI|VVB",
    "_ VVG",
    reach=(1, 0),
)
add(
    "ing-to",
    f"{_BEGINS} [{{ACTING&VVG}}]",
    {"to $1-ing": 0.1},
    "_ !STOP* and|or|, VVG",
    "to W _",
    "DET W _",
    reach=(1, 0),
)
add(
    "to-ing",
    "PRON like|likes|love|loves|hate|hates|prefer|prefers [to {ACTION&VVI}]",
    {"$1+ing": 0.15},
    "_ !STOP* and|or|than",
    "if W W _",
    "_ that|of|PRON",
    reach=(1, 0),
)
add(
    "way-of",
    "a|one|another AJ0? way [to {ACTION&VVI}] DET|N|AJ",
    {"of $1+ing": 0.15},
    "_ !STOP* and|or|is|was|be",
    "long|find|found W? way _",
    reach=(1, 0),
)
add(
    "way-of",
    "a|one|another AJ0? way [of {ACTING}] DET|N|AJ",
    {"to $1-ing": 0.1},
    "_ !STOP* and|or|is|was|be",
    "HAVE W~3 _",
    reach=(1, 0),
)
for _noun, _doing in (
    ("use", "using"), ("creation", "creating"), ("addition", "adding"), ("removal", "removing"),
    ("introduction", "introducing"), ("adoption", "adopting"), ("establishment", "establishing"),
):  # fmt: skip
    add(
        "the-doing-of",
        f"VV W* [through the {_noun} of] DET|NN|AJ",
        {f"by {_doing}": 0.15},
        "BEING !STOP* _",
        "_ !STOP* and|or|by",
    )
add(
    "the-doing-of",
    "V|N [by using] DET|NN|AJ",
    {"through the use of": 0.3},
    "_ !STOP* and|or|to|as|for",
    "begin|start|began|started W* _",
)
add("for-a-time", "lasted|lasts|waited [for] CRD TIME&NN2", {"": 0.1}, reach=(1, 1))
add("for-a-time", "lasted|lasts|waited [] CRD TIME&NN2 PAUSE", {"for": 0.1}, reach=(1, 1))
add("trouble-in", "HAVE AV0|no|some|much|little? difficulty|trouble [in] VVG", {"": 0.05}, reach=(1, 1))
add("trouble-in", "HAVE no|some|much|little? difficulty [] VVG", {"in": 0.15}, reach=(1, 1))
