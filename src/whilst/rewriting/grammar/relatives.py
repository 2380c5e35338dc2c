"""Relative clauses: which pronoun opens them, and whether one does."""

from whilst.rewriting.grammar.forms import nouns, one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("relative", "function", "Opens the relative clause in another way")
add = TABLE.add

# "That" cannot open a clause that merely adds a remark, with or without its comma.
_REMARK = (
    "DPS|this|these|POS|CAP W~2 _",
    "_ means|meant|makes|made|allows|leads|led|causes|caused|resulted|results|gives|in",
    "_ is|was why|what|how|when|where|AV0|AJ0",
    "_ !STOP* and|but|or PRP? which|who",
    "that|as|including|like W~4 _",
    "the NN1 _ will",
    "_ W~4 that",
    "tell|told|ask|asked|show|decide|know|matter W~3 _",
)
add("which-that", "NN|INDEFINITE|those|one [which] AV0? FIN", {"that": 0.1}, *_REMARK, reach=(1, 0))
add("which-that", "NN|INDEFINITE|those [which] <clause>", {"that": 0.1}, *_REMARK, reach=(1, 0))

# After an opening phrase that lacks its comma, "that" may be the subject: "In my view that is wrong".
_DEMONSTRATIVE = (
    "^ CJC? PRP|CJS|AVQ|AV0|VVG|TO0 W* _",
    "SUBORDINATOR|REPORT|but !STOP~5 _ 's|is|was|would",
    "if|when|unless|whenever|once|although|though W* _",
    "TIME|fact|course|reason|way|case|opinion|view _",
    "_ 's|said",
    "_ is|was to|why|what|how|because|PAUSE",
    "so|such !STOP~6 _",
)
_THINGS_IN_ER = nouns(
    """behavior factor power matter order number water paper disorder character chapter letter answer manner error color
    computer parameter barrier border center layer event element component environment department argument content
    incident extent plant list indicator sector labor honor humor gender danger offer cancer weather river disaster"""
) - {"character", "characters"}
_SOMEBODY = f"PERSON|ANIMATE|AGENT|CAP&!{one_of(_THINGS_IN_ER)}"
add(
    "that-which",
    "NN|something [that] AV0? FIN",
    {"which": 0.3},
    *_DEMONSTRATIVE,
    f"{_SOMEBODY} _",
    f"{_SOMEBODY} PRP|PRF|VVN|VVG|and|or W~4 _",
    "only|AJS|ORD|all|very|no|most W~4 _",
    "it BEING|'s the|this|DPS W~4 _",
    "which W~8 _",
    "_ W~8 which",
    "thing|things _",
    "NN2 _ AV0? is|was|has|does|VVZ",
    "NN1 _ AV0? are|were|have|do",
    reach=(1, 0),
)
add(
    "that-which",
    "NN&!PERSON&!ANIMATE&!AGENT&!TIME [that] <gapped>",
    {"which": 0.25},
    "REPORT|only|AJS|all|it|so W~5 _",
    "fact|way|reason|idea|belief|hope|sense|thing|place _",
    reach=(1, 0),
)
add(
    "that-who",
    "PERSON|those [that] AV0? FIN",
    {"who": 0.05},
    *_DEMONSTRATIVE,
    "N PRP|PRF W~3 _",
    "those _",
    reach=(1, 0),
)

_CLEFT = "it BEING|'s W~6 _", "so|such|REPORT W~5 _", "_ !STOP* and|but|or that|which|whom"
add("dropped", "NN|INDEFINITE|all|one|PNI [that] <gapped>", {"": 0.1}, *_CLEFT, reach=(1, 1))
add("dropped", "the|a|an|any|every|all AJ|ORD~2 NN [which|whom] <gapped>", {"": 0.15}, *_CLEFT, reach=(1, 1))
add("dropped", "thing|things|INDEFINITE [that] SUBJ|you AV0? FIN", {"": 0.1}, *_CLEFT, reach=(1, 1))
_OPENING_PHRASE = "^ CJC? PRP|CJS|AVQ|AV0|VVG|TO0|VVN W* _", ",|; CJC? PRP|CJS|AVQ W* _", "SUBORDINATOR W* _"
add(
    "added",
    "the|a|an|any|every|all AJ|ORD~2 NN&!TIME [] <gapped> SUBJ|you|the|DPS",
    {"that": 0.1},
    *_OPENING_PHRASE,
    "that W~4 _",
    "way|fact|reason|place|course|lot|bit|end _",
    "_ W think|guess|know|mean|see",
    reach=(1, 1),
)
add(
    "added",
    "thing|things|INDEFINITE [] SUBJ|you AV0? FIN",
    {"that": 0.1},
    *_OPENING_PHRASE,
    "that W~4 _",
    "_ W think|guess|know|mean|say|said|hope|suppose",
    "and|or W _",
    "next|first W _",
    reach=(1, 1),
)

_PERCEIVES = "see|saw|seen|find|found|HAVE|get|got|want|keep|hear|heard|make|made|leave|left|need|with|like W~4 _"
add(
    "reduced",
    "NN|those [that|which|who is|are] LY? VVN&ED PRP|TO0",
    {"": 0.15},
    _PERCEIVES,
    *_DEMONSTRATIVE,
    "_ !STOP* and|but|or AV0? FIN|that|which|who",
    "_ supposed|used to",
    "it BEING W~5 _",
    reach=(1, 1),
)
add(
    "reduced",
    "NN|those [that|which was|were] LY? VVN by",
    {"": 0.15},
    _PERCEIVES,
    *_DEMONSTRATIVE,
    "_ !STOP* and|but|or AV0? FIN|that|which|who",
    "it BEING W~5 _",
    reach=(1, 1),
)
add(
    "reduced",
    "NN|those [that|which|who is|are] VVG&!going DET|PRP|N",
    {"": 0.2},
    _PERCEIVES,
    *_DEMONSTRATIVE,
    "_ !STOP* and|but|or AV0? FIN|that|which|who",
    "it BEING W~5 _",
    reach=(1, 1),
)
add(
    "reduced",
    "NN [that|which is|are] available|necessary|similar|capable|responsible|relevant PRP|PRF|TO0",
    {"": 0.15},
    _PERCEIVES,
    *_DEMONSTRATIVE,
    "_ !STOP* and|but|or AV0? FIN|that|which|who",
    reach=(1, 1),
)
add("apposition", "NP0 , [who|which is] a|an|the W&!FIN+ , FIN", {"": 0.1}, "_ W* and|but", reach=(1, 1))

_STATIVE = (
    "associated with", "related to", "located in|on|at|near", "designed to|for",
    "required to|for|by", "contained in", "involved in", "needed for", "vested in",
    "available to|in", "similar to", "capable of", "necessary to|for", "caused by", "affected by", "provided by",
    "offered by", "owned by", "covered by", "protected by", "supported by", "connected with|to",
    "intended for", "derived from", "composed of", "devoted to", "essential to|for", "relevant to", "common to",
)  # fmt: skip
for _state in _STATIVE:
    # The noun must be the only one that the phrase could describe, in a sentence about the present.
    _doubtful = (_PERCEIVES, "VVD|VBD|VHD|VDD !STOP* _", "_ W !STOP* VVD|VBD|VHD|VDD", "N PRP|PRF|and|or|, W~4 _",
                 "PERSON|ANIMATE|AGENT _", "that|which|as|consider|considers W~4 _")  # fmt: skip
    for _noun, _verb in ("NN2", "are"), ("NN1", "is"):
        add(
            "expanded",
            f"FIN W~8 {_noun} [] {_state}",
            {f"that {_verb}": 0.35},
            *_doubtful,
            "SUBORDINATOR|REPORT W~5 _",
            reach=(1, 1),
        )

_SETTINGS = one_of(
    nouns(
        """situation case place world society environment area country setting scenario system culture game story
        scene instance circumstance condition state city room community relationship position process simulation
        experiment study model field context region school household family home market economy program project novel
        film chapter passage section episode event arrangement structure space universe nation town trial test"""
    )
)
add(
    "in-which",
    f"{_SETTINGS} [in which] <clause>",
    {"where": 0.1},
    "_ !STOP* and|or in which",
    "_ PRON AUX? VV PAUSE|FIN",
    reach=(1, 0),
)
add(
    "where",
    f"{_SETTINGS}&!place&!places [where] <clause>",
    {"in which": 0.15},
    "_ !STOP* from|and PAUSE|where",
    "room|position|area|areas|home|city|town|field|school|market|country _",
    reach=(1, 0),
)

_CONTENT = one_of(
    nouns(
        """fact idea belief hope sense reason notion claim view evidence assumption argument conclusion possibility
        feeling impression point extent degree news proof sign chance doubt fear suggestion statement opinion theory
        knowledge condition ground principle realization understanding message lesson way concern indication promise
        truth manner"""
    )
)
add(
    "dropped",
    f"the|a|an|any AJ|ORD~2 NN&!TIME&!PERSON&!{_CONTENT} [that] SUBJ|you AV0? FIN",
    {"": 0.2},
    *_CLEFT,
    "REPORT|TAKESTO&V W~8 _",
    "to W~3 _",
    "being _",
    "AJ0|ABSTRACT PRP|PRF W~3 _",
    reach=(1, 1),
)
add(
    "remark-reduced",
    "N , [which|who is|was|are|were] LY|also|now? based|located|situated|known|designed|intended|founded|owned"
    "|headed|written|published|built|led|scheduled|expected PRP|TO0",
    {"": 0.15},
    "_ !STOP* and|but|or AV0? FIN|which|who",
    "_ W? !designed&!intended&!expected TO0",
    "N PRP|PRF W~3 , _",
    "who|which W* , _",
    reach=(1, 1),
)
add(
    "apposition",
    "<complete> N , [which is] a|an <nps> .",
    {"": 0.2},
    ", !STOP* , _",
    "_ a lot|little|bit",
    reach=(1, 1),
)

for _base, _third, _ing, _next in (
    ("contain", "contains", "containing", "DET|N|AJ"),
    ("involve", "involves", "involving", "DET|N|AJ"),
    ("require", "requires", "requiring", "DET|N|AJ"),
    ("consist", "consists", "consisting", "of"),
    ("belong", "belongs", "belonging", "to"),
    ("relate", "relates", "relating", "to"),
    ("live", "lives", "living", "in|on|near|with"),
    ("allow", "allows", "allowing", "DET|N|AJ"),
    ("suffer", "suffers", "suffering", "from"),
):
    add(
        "participle",
        f"NN|those [that|which|who {_base}|{_third}] {_next}",
        {_ing: 0.15},
        _PERCEIVES,
        *_DEMONSTRATIVE,
        "_ !STOP* and|but|or AV0? FIN|that|which|who",
        "it BEING W~5 _",
        "_ W+ , FIN",
        reach=(1, 0),
    )
    if _base not in ("live", "suffer", "allow"):
        for _noun, _verb in ("a|an AJ? NN1", _third), ("AJ? NN2", _base):
            add(
                "participle",
                f"FIN&!VVD&!VBD&!VHD W&!N~4 {_noun} [{_ing}] {_next}",
                {f"that {_verb}": 0.15},
                _PERCEIVES,
                "VVD|VBD|VHD !STOP* _",
                "N PRP|PRF W~3 _",
                "_ W* and|or VVG",
                reach=(1, 0),
            )
add(
    "with",
    "PERSON|those [who|that have|has] a|an|no|little|AJ0 AJ0? NN PAUSE|AUX",
    {"with": 0.15},
    "_ W~2 TIME|right|idea|look",
    "VV W~3 _",
    reach=(1, 0),
)
