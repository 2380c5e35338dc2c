"""Determiners that a noun can take or leave, or trade for another: the, a, own, each, every, any."""

from whilst.rewriting.grammar.forms import nouns, one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("determiner", "function", 'Changes a small word such as "the" or "any" before a noun')
add = TABLE.add

_PROCESS = one_of(
    """use development production creation construction implementation loss destruction removal introduction adoption
    elimination expansion formation distribution consumption protection prevention treatment establishment completion
    approval preservation regulation enforcement reduction evaluation interpretation"""
)
add(
    "article",
    f"^|through|for|by|after|before|to|in|requires|require|include|includes [the] {_PROCESS}&!use&!loss&!CAP of",
    {"": 0.3},
    "_ W of !STOP* that|which",
    "in _ creation|formation|construction|production|development|treatment|use|loss",
    "_ introduction",
    reach=(1, 2),
)
add(
    "article",
    f"^|through|for|by|after|before|to|requires|require|include|includes [] {_PROCESS}&NN1 of DET|N|AJ",
    {"the": 0.1},
    "_ approval|treatment",
    "to|for _ use",
    reach=(1, 2),
)
_YIELDS = "results|findings|effects|benefits|symptoms|advantages|details|members|residents|supporters|opponents|critics"
add("article", f"^|CJT|CJS [the] {_YIELDS}&!effects&!members of DET", {"": 0.25}, reach=(1, 2))
add(
    "article", f"^ [] {_YIELDS}&!members&!residents of DET|N", {"the": 0.1}, "_ W of W~6 include|includes", reach=(0, 2)
)
add(
    "article", "^ [] results|findings|data show|showed|indicate|indicated|suggest|suggested", {"the": 0.1}, reach=(0, 1)
)
add("article", "BEING|become|became|becomes|as AV0? [a] part of", {"": 0.05}, "just|only|but|such|much _", reach=(1, 2))
add("article", "BEING|become|became|becomes [] part of DET|N", {"a": 0.1}, "there W _", reach=(1, 2))
add("article", "to|of|by|from|with [] lack of", {"a": 0.1}, "for _", reach=(1, 2))
add("article", "to|of|by|from [a] lack of", {"the": 0.2}, "lead|leads|led|leading W _", reach=(1, 2))
add("article", "due|because|owing to|of [the] lack of", {"a": 0.15}, reach=(1, 2))
add("article", "kind|type|sort of [a|an] NN1", {"": 0.1}, "!what&!this&!that&!some W W _", reach=(2, 1))
add("article", "HAVE|given|get|gets|got [the] chance|opportunity to VVI", {"a": 0.15}, "_ opportunity", reach=(1, 1))
add("article", "HAVE|given|get|gets|got [the] opportunity to VVI", {"an": 0.15}, reach=(1, 1))
add("article", "HAVE|given|get|gets|got [an] opportunity to VVI", {"the": 0.1}, reach=(1, 1))
add(
    "article",
    "HAVE|given|get|gets|got [a] chance|right|responsibility to VVI",
    {"the": 0.2},
    "HAVE W? _ chance",
    reach=(1, 1),
)
add("article", "in|with [the] hope|hopes of|that", {"": 0.3}, "with _", "_ hope", reach=(1, 2))
add("article", "on [the] one hand|side", {"": 0.2}, reach=(1, 2))
add("article", "on [] one hand ,", {"the": 0.05}, reach=(1, 2))

_INWARD = one_of(
    nouns(
        """experience opinion view belief thought feeling idea value interest identity culture perspective understanding
        need desire goal mind emotion story past childhood background ability judgment conscience research
        observation safety happiness future action behavior mistake weakness tradition work writing
        argument theory position agenda purpose benefit advantage gain survival
        power authority citizen member community personality morality religion
        limitation finding conclusion interpretation knowledge resource existence""",
        "life lives",
    )
)
_RIVAL = "own !STOP* _", "_ !STOP* own"
_SAME_CLAUSE = "W&!NP0&!PERSON&!ANIMATE&!NN2&!PRON&!OBJ&!CJT&!WH~8"
for _subject, _owner in (
    ("i", "my"),
    ("we", "our"),
    ("you", "your"),
    ("he", "his"),
    ("she", "her"),
    ("they|people", "their"),
):
    add(
        "own",
        f"{_subject} {_SAME_CLAUSE} {_owner} [] {_INWARD}&NN",
        {"own": 0.25},
        *_RIVAL,
        "CJC W _",
        "_ W CJC|of|POS|N|that|to",
        "in W _ opinion|view|mind",
        "_ life|lives|mind|minds|future|past|childhood",
        "thank|thanks|appreciate|tell|told|give|gave W~3 _",
        "lose|lost|hurt|had|have|has|make|made|keep|kept|do|did|give|gave W _",
        reach=(1, 1),
    )
add(
    "own",
    "in|from|of|on my|our [] experience|experiences|perspective|research PAUSE|PRON",
    {"own": 0.2},
    *_RIVAL,
    "rest|all|most|time|day|days|years|love W W _",
    "never|ever|AJS|most !STOP* _",
    reach=(1, 1),
)
add(
    "own",
    f"^ NP0 NP0? AV0? V {_SAME_CLAUSE} his|her [] {_INWARD}&NN",
    {"own": 0.3},
    *_RIVAL,
    "CJC W _",
    "_ W CJC|of|POS|N|that|to",
    "_ life|mind|future|past",
    "lose|lost|had|has|made|makes|gave|gives W _",
    "VV her _",
    reach=(1, 1),
)
add(
    "own",
    f"DPS [own] personal|{_INWARD}",
    {"": 0.25},
    "_ !STOP* other|others|than|not|but|instead",
    "other|others|than|not|NEG !STOP* _",
    "have|has|had|having|make|form|create|develop|take|took|taking|live|write|do|with|for|find W _",
    reach=(1, 1),
)

_TWO = "two|both|pair|either|couple !^* _", "_ !^* two|both"
add(
    "each-every",
    "^|PRP|PRF|VV|CJS|CJT [each] AJ0? NN1 !N",
    {"every": 0.2},
    *_TWO,
    "NEG !STOP* _",
    "_ other|one|side|hand|end|party|sex|gender|parent|eye|house|half|way|partner|respective",
    "CRD|$ W~3 _",
    "between _",
    reach=(0, 1),
)
add(
    "each-every",
    "^|PRP|PRF|CJS|CJT [every] AJ0? NN1 !N",
    {"each": 0.25},
    "NEG !STOP* _",
    "_ other|single|last|possible|way|sense|respect|reason|right|thing|body|one|kind|sort|day|bit|effort|direction",
    "with|against _",
    "_ W? opportunity|chance|scrap|inch|ounce|advantage|motive|hope|confidence",
    "_ W~2 WH|that|PRP|VVN|PRON",
    reach=(0, 1),
)
add(
    "one-of",
    "^|PRP|PRF|VV|CJS|CJT|, each [] of DET|them|us|you",
    {"one": 0.15},
    "one W~5 _",
    "_ W~5 one",
    *_TWO,
    reach=(1, 1),
)
add("one-of", "each|every [one] of DET|them|us|you", {"": 0.05}, "every _", "and each _", reach=(1, 1))
add("one-of", "[every one] of DET|them|us|you", {"each": 0.15}, "and|almost|nearly|NEG W? _")
add("one-of", "^|PRP|VV|CJS|CJT [each of] the|these|those|DPS AJ0? NN2", {"every one of": 0.3}, *_TWO, "NEG !STOP* _")
add("one-of", "^|PRP|VV|CJS|CJT|BEING [a friend of mine]", {"one of my friends": 0.1})
add("one-of", "^|PRP|VV|CJS|CJT [one of my friends] !POS&!WH", {"a friend of mine": 0.1})

add(
    "any",
    "without [] AJ0? NN&!CAP STOP|,|PRF",
    {"any": 0.25},
    "NEG|with|MODAL !STOP* without _",
    "_ AJ0? NN&!ABSTRACT&!NN2&!regard&!fear&!help&!effort&!control&!support&!success&!cause&!reason&!danger&!power",
    "_ such|further|due|proper|sufficient|adequate|great|question|exception|much|other",
    "_ W? W , !DET&!PRON",
    reach=(1, 1),
)
add(
    "any",
    "NOT|never have|see|find|show|make|provide|offer|need|cause|give|receive|contain|found|seen|had [] NN2 STOP|PRP",
    {"any": 0.2},
    "any !STOP* _",
    "_ !STOP* any|but|than",
    "_ people|things|others|friends|ends",
    reach=(1, 1),
)
add(
    "any",
    "NOT|never have|see|find|show|make|provide|offer|need|cause|give|receive|contain|found|seen|had [any] NN2",
    {"": 0.2},
    "_ !STOP* at all|whatsoever",
    reach=(1, 1),
)
add(
    "any",
    "if|whether there is|was|be|were [a] reason|way|problem|difference|chance|need|danger|doubt|question",
    {"any": 0.2},
    reach=(0, 1),
)
add(
    "any",
    "NOT|never|without W? have|see|find|had|having [a] problem|reason|choice|right|need",
    {"any": 0.2},
    "_ W W W? but",
    reach=(0, 1),
)
add("any", "NOT|never AV0? have|has|had|make|made [an|a] effect|impact|influence|difference|interest", {"any": 0.2})
add("any", "than [every] other", {"any": 0.1}, "NEG !STOP* _")

_ONE_AMONG = (
    "example|reason|way|problem|weakness|strength|factor|advantage|disadvantage|limitation|benefit|possibility"
    "|solution|explanation|drawback|difference|aspect|feature"
)
add(
    "one-a",
    f"^ [a|an] AJ0? {_ONE_AMONG} PRF|PRP|is|would|that|TO0",
    {"one": 0.15},
    "_ second|final|further|additional|similar|different|better|third|related",
    "_ !STOP* one",
    "_ W&!FIN+ !is&!was&!would&FIN",
    reach=(0, 1),
)
add(
    "one-a",
    f"^ [one] major|good|possible|common|simple|key|big|potential {_ONE_AMONG} PRF|PRP|is|would|that|TO0",
    {"a": 0.15},
    "_ !^* another|other",
    reach=(0, 1),
)
_MINE = (
    "experience|experiences|views|beliefs|thoughts|culture|faith|research|understanding|interests|goals|ideas"
    "|feelings|childhood|background|education|writing|opinions|values|observations|perspective|identity"
)
add(
    "own",
    f"^|PRP|PRF|VV|CJS|CJT my [] {_MINE} PAUSE|FIN|PRP",
    {"own": 0.25},
    *_RIVAL,
    "lose|lost|hurt|to|change|changed|all W _",
    reach=(1, 1),
)
for _noun, _owner in ("NN2", "their"), ("NN1&!PERSON&!ANIMATE&!AGENT", "its"):
    add(
        "own",
        f"^|CJS|CJT DET|DT0? AJ? {_noun} AV0? V {_SAME_CLAUSE} {_owner} [] {_INWARD}&NN",
        {"own": 0.3},
        *_RIVAL,
        "CJC W _",
        "_ W CJC|of|POS|N|that|to",
        "_ life|lives|mind|minds|future|past",
        "lose|lost|had|has|have|made|make|makes|gave|gives|do W _",
        reach=(1, 1),
    )
