"""Determiners that a noun can take or leave, or trade for another: the, a, own, each, every, any."""

from whilst.rewriting.grammar.forms import one_of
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
    f"^|through|for|by|after|before|to|requires|require|include|includes [] {_PROCESS}&NN1 of DET|N|AJ",
    {"the": 0.1},
    "_ approval|treatment",
    "to|for _ use",
    reach=(1, 2),
)
_YIELDS = "results|findings|effects|benefits|symptoms|advantages|details"
add("article", f"^ [] {_YIELDS} of DET|N", {"the": 0.1}, "_ W of W~6 include|includes", reach=(0, 2))
add(
    "article", "^ [] results|findings|data show|showed|indicate|indicated|suggest|suggested", {"the": 0.1}, reach=(0, 1)
)
add("article", "BEING|become|became|becomes|as AV0? [a] part of", {"": 0.05}, "just|only|but|such|much _", reach=(1, 2))
add("article", "BEING|become|became|becomes [] part of DET|N", {"a": 0.1}, "there W _", reach=(1, 2))
add("article", "to|of|by|from|with [] lack of", {"a": 0.1}, "for _", reach=(1, 2))
add("article", "due|because|owing to|of [the] lack of", {"a": 0.15}, reach=(1, 2))
add("article", "kind|type|sort of [a|an] NN1", {"": 0.1}, "!what&!this&!that&!some W W _", reach=(2, 1))
add("article", "HAVE|given|get|gets|got [the] chance|opportunity to VVI", {"a": 0.15}, "_ opportunity", reach=(1, 1))
add("article", "HAVE|given|get|gets|got [the] opportunity to VVI", {"an": 0.15}, reach=(1, 1))
add("article", "HAVE|given|get|gets|got [an] opportunity to VVI", {"the": 0.1}, reach=(1, 1))
add("article", "in|with [the] hope|hopes of|that", {"": 0.3}, "with _", "_ hope", reach=(1, 2))
add("article", "on [the] one hand|side", {"": 0.2}, reach=(1, 2))
add("article", "on [] one hand ,", {"the": 0.05}, reach=(1, 2))

_RIVAL = "own !STOP* _", "_ !STOP* own"
add(
    "own",
    "in|from|of|on my|our [] experience|experiences|perspective|research PAUSE|PRON",
    {"own": 0.2},
    *_RIVAL,
    "rest|all|most|time|day|days|years|love W W _",
    "never|ever|AJS|most !STOP* _",
    reach=(1, 1),
)

_TWO = "two|both|pair|either|couple !^* _", "_ !^* two|both"
add(
    "each-every",
    "^|CJS|CJT [each] AJ0? NN1 AUX|VVZ",
    {"every": 0.3},
    *_TWO,
    "NEG !STOP* _",
    "_ other|one|side|hand|end|party|sex|gender|parent|eye|house|half|way|partner|respective",
    "CRD|$ W~3 _",
    "between _",
    "each !^* _",
    "_ !^* each",
    reach=(0, 1),
)
add(
    "one-of",
    "^|PRP|PRF|VV|CJS|CJT|, each [] of DET|them|us|you",
    {"one": 0.3},
    "one W~5 _",
    "_ W~5 one",
    *_TWO,
    "_ of you",
    "_ W~5 TIME",
    reach=(1, 1),
)
add("one-of", "each|every [one] of DET|them|us|you", {"": 0.05}, "every _", "and each _", reach=(1, 1))
add("one-of", "[every one] of DET|them|us|you", {"each": 0.15}, "and|almost|nearly|NEG W? _")
add("one-of", "^|PRP|VV|CJS|CJT|BEING [a friend of mine]", {"one of my friends": 0.1})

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
