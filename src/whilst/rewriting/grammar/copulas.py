"""The verbs "be", "do" and "get" where they are optional, and verbs that say no more than they do."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = Table("periphrasis", "function", "Puts the verb another way, with the same force")
add = TABLE.add

_BOTH = 1, 1

_PLAIN = "very|quite|more|less|so|too? AJ0 PAUSE|PRP|TO0|CJC"
add("to-be", "seem|seems|seemed [] a|an AJ0 NN", {"to be": 0.1}, reach=_BOTH)
add("to-be", "seem|seems|seemed [to be] a|an|the AJ|most NN|AJ", {"like": 0.4}, "there W~2 _", reach=_BOTH)
add(
    "to-be",
    "seem|seems|seemed [like] a|an|the AJ|most NN|AJ",
    {"to be": 0.15},
    "it W~2 _ W~4 FIN",
    "_ W~5 FIN",
    reach=_BOTH,
)
add(
    "to-be",
    f"appear|appears|appeared|prove|proves|proved|proven [] {_PLAIN}",
    {"to be": 0.1},
    "BEING W _",
    "_ W+ to be",
    reach=_BOTH,
)
add("to-be", "prove|proves|proved|proven [to be] AV0? AJ0", {"": 0.1}, "BEING W _", reach=_BOTH)
_FINDS = one_of(verbs("find consider deem", "found"))
_VERDICTS = one_of(
    """interesting useful helpful difficult important easy effective true convincing acceptable necessary attractive
    boring appropriate valuable offensive wrong compelling"""
)
for _object in "it|this|them|him|her|these", "DET AJ0? NN":
    add(
        "to-be",
        f"{_FINDS} {_object} [] very|quite|more|most|rather|LY? {_VERDICTS} PAUSE|PRP|CJC|CJS",
        {"to be": 0.15},
        reach=_BOTH,
    )
    add(
        "to-be",
        f"{_FINDS} {_object} [to be] AV0? AJ0 PAUSE|PRP|CJC|CJS",
        {"": 0.1},
        "_ AV0? AJ0 and AJ0 N",
        reach=_BOTH,
    )
    add("to-be", f"consider|considers|considered {_object} [] a|an|one", {"to be": 0.1}, "^ W W~3 _", reach=_BOTH)
    add("to-be", f"consider|considers|considered {_object} [to be] a|an|one|the", {"": 0.1}, reach=_BOTH)
_REGARDS = one_of(
    verbs(
        "see view regard describe perceive portray depict characterize identify recognize present classify", "seen saw"
    )
)
add("being", f"{_REGARDS}|of|thought W~5 as [being] AV0? AJ0|AT0", {"": 0.05}, "such|well|same as _", reach=_BOTH)
add("being", "^|, while|although|though [being] AV0? AJ0", {"": 0.1}, reach=_BOTH)
add("being", "^|, with <nps> [being] the AJS|most", {"as": 0.15}, reach=_BOTH)
add(
    "is-said",
    "^|, as [] shown|seen|described|discussed|mentioned|noted|stated|explained|demonstrated|illustrated|"
    "evidenced in|by|above|below",
    {"is": 0.5},
    "VVD|was|were !STOP* _",
    "_ !STOP* VVD|was|were",
    "_ W above",
    reach=_BOTH,
)
add(
    "is-said",
    "^|, as [] mentioned|noted|stated|discussed|explained above|earlier|before|previously",
    {"was": 0.35},
    reach=_BOTH,
)
add(
    "is-said",
    "^|, as [is|was] shown|seen|described|discussed|mentioned|noted|stated|explained|demonstrated|"
    "illustrated PRP|AV0|,",
    {"": 0.05},
    reach=_BOTH,
)
add("is-said", "^|, as [] seen in|from", {"can be": 0.1}, reach=_BOTH)
add("is-said", "^|, as [can be] seen in", {"": 0.1}, reach=_BOTH)
add(
    "is-said",
    "than [what] is|was|PRON AUX? V",
    {"": 0.1},
    "other|rather _",
    "_ is|was !expected|needed|necessary|required|possible",
    "_ PRON AUX? !expected|thought|need|needed|imagined|had",
    reach=_BOTH,
)

_MISHAPS = one_of(
    """caught hurt killed paid fired hit injured arrested hired stuck kicked thrown punished invited elected beaten
    cheated robbed"""
)
add("get-passive", f"he|she|i|it [got] {_MISHAPS}", {"was": 0.15}, "_ stuck", reach=_BOTH)
add("get-passive", f"to|MODAL [get] {_MISHAPS}", {"be": 0.15}, "_ stuck", reach=_BOTH)

_ROLES = one_of(
    """example reminder symbol model guide basis source warning metaphor foundation illustration introduction backdrop
    tool barrier bridge catalyst incentive"""
)
for _be, _serves in ("is", "serves as"), ("was", "served as"):
    add(
        "serves-as",
        f"N|it|this|which [{_be}] a|an AJ0? {_ROLES} of|for|to|that",
        {_serves: 0.4},
        "_ <question>",
        "there W~3 _",
        "following _",
        "_ W* and|or AJ|VVN|VVG",
        reach=_BOTH,
    )
add("serves-as", f"N|it|this|which|that [serves as] a|an|the AJ0? {_ROLES}", {"is": 0.15, "acts as": 0.15}, reach=_BOTH)

# A verb, and "is" with the adjective or noun that says the same.
for _verb, _phrase in (
    ("depend on", "dependent on"), ("differ from", "different from"), ("rely on", "reliant on"),
    ("result from", "the result of"), ("consist of", "made up of"), ("focus on", "focused on"),
    ("conflict with", "in conflict with"), ("center on", "centered on"),
):  # fmt: skip
    _base, _preposition = _verb.split()
    _forms = conjugate(_base)
    _NOT_SHARED = "_ <question>", "_ W* and|or|but V|AJ", "_ WH", "MODAL|do|does|did|to|let|make|help|can W~3 _"
    for _tag, _form, _be in ("VVZ", _forms.third, "is"), ("VVB", _base, "are"):
        add(
            "is-adjective",
            f"N|it|this|they|which [{_form}&{_tag} {_preposition}] W",
            {f"{_be} {_phrase}": 0.2},
            *_NOT_SHARED,
            "PERSON|NP0|they _",
            reach=_BOTH,
        )
        add(
            "is-adjective",
            f"N|it|this|they|which [{_be} {_phrase}] W",
            {f"{_form} {_preposition}": 0.15},
            *_NOT_SHARED,
            "PERSON|NP0|they _",
            "WH W~4 _",
            reach=_BOTH,
        )
for _phrase, _verb in (
    ("indicative of", "indicate"), ("reflective of", "reflect"), ("a reflection of", "reflect"), ("in need of", "need"),
    ("supportive of", "support"), ("suggestive of", "suggest"), ("beneficial to", "benefit"), ("lacking in", "lack"),
    ("a symbol of", "symbolize"), ("symbolic of", "symbolize"), ("a violation of", "violate"),
):  # fmt: skip
    add(
        "is-adjective",
        f"N|it|this|which|that [is {_phrase}] DET|N|AJ",
        {conjugate(_verb).third: 0.15},
        "_ <question>",
        "_ W* and|or|but V|AJ|a|of",
        "WH W~4 _",
        reach=_BOTH,
    )

_KINDS = one_of(
    """question problem issue task process decision idea concept argument story point topic choice answer distinction
    situation relationship approach claim goal"""
)
for _article, _adjectives in (
    (
        "a",
        "difficult|simple|good|complex|complicated|hard|serious|common|strong|weak|valid|tough|long|familiar|"
        "reasonable|tricky|big",
    ),
    ("an", "easy|important|interesting|old|obvious|unusual"),
):
    add(
        "a-one",
        f"the|this|DPS {_KINDS} is|was not? [{{{_adjectives}}}] .|,|;",
        {f"{_article} $1 one": 0.15},
        "_ , AJ",
        "PRP|PRF W W W W? _",
        reach=_BOTH,
    )
add("a-one", "the|this|DPS NN1 is|was not? [a|an {AJ0} one] .|,|;", {"$1": 0.1}, reach=_BOTH)

for _verb, _do in ("has", "does have"), ("have", "do have"), ("had", "did have"):
    add("do", f"NEG W+ , but PRON [{_verb}] a|an|some|the|CRD", {_do: 0.15}, reach=_BOTH)
add(
    "do",
    "i|we|you|they [do] VVI|VVB|have",
    {"": 0.15},
    "_ !think&!believe&!have&!know&!need&!want&!agree&!feel&!hope&!like&!understand&!see&!not",
    "what|all|WH|N|thing|things W _",
    "_ not",
    reach=_BOTH,
)
add("do", "than <np> [do|does|did|is|are|was|were] STOP", {"": 0.1}, reach=(1, 0))
add("do", "than [do|does|did|is|are] <np> STOP", {"": 0.1}, reach=(1, 0))
add("do", "^ by|in|to do|doing [this] ,", {"so": 0.1}, reach=(1, 0))
add("do", "^ [in] doing so|this", {"by": 0.15}, reach=(0, 1))
add("do", "^ [by] doing so|this ,", {"in": 0.15}, reach=(0, 1))
add(
    "if-were",
    "if i|he|she|it|this|there [was] W* , W~4 would|'d",
    {"were": 0.1},
    "VVD W* if W _",
    "_ W* , W~4 MODAL not? have",
    reach=_BOTH,
)
add("if-were", "as if|though i|he|she|it|this|there [was]", {"were": 0.1}, reach=_BOTH)
