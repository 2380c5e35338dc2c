"""Words of emphasis and contrast that a sentence can gain or lose without saying more or less."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("particle", "function", "Adds or drops a small word whose sense the sentence has anyway")
add = TABLE.add

_BOTH = 1, 1

_CAUSES = one_of(verbs("cause lead create increase reduce result affect allow make produce help", "led made"))
_NO_CHAIN = "NP0|CAP ,? which _", "_ makes|made|produces|produced|helps|helped !it&!OBJ"
add("in-turn", f"{_CAUSES}&V W+ , which [] {_CAUSES}&FIN", {"in turn": 0.1}, "turn !STOP* _", *_NO_CHAIN, reach=_BOTH)
add("in-turn", "which|this|and|MODAL [in turn] V", {"": 0.1}, reach=_BOTH)
add("in-turn", "which|this|and|MODAL [, in turn ,] V", {"": 0.1}, reach=_BOTH)
add(
    "in-turn", f"{_CAUSES}&V W+ , which [] {_CAUSES}&FIN", {"then": 0.15}, "then|turn !STOP* _", *_NO_CHAIN, reach=_BOTH
)

add(
    "instead",
    "NOT|no W+ ,? but [rather|instead] PRP|AT0|TO0|VVG|VVZ|VVD|is|was|had|has",
    {"": 0.05},
    "_ than|of|AJ0",
    reach=_BOTH,
)
add(
    "instead",
    "NOT|no W+ ,? but [rather] PRP|AT0|TO0|VVG|VVZ|VVD|NN|is|was|had|has",
    {"instead": 0.1},
    "_ than|of",
    reach=_BOTH,
)
add("instead", "NOT W+ ,? but [instead] PRP|AT0|TO0|VVG|AJ0", {"rather": 0.1}, "_ than|of", reach=_BOTH)
for _same in "a|an", "to", "by", "because", "in", "on", "as", "from", "for":
    add(
        "instead",
        f"not {_same} W&!FIN+ ,? but [] {_same}",
        {"rather": 0.1},
        "only|just|merely|much|simply W* ,? but _",
        "_ !STOP* rather|instead|also",
        reach=_BOTH,
    )
add("instead", "^|; [rather] , <clause>", {"instead": 0.05})
add("instead", "NEG !^* ^|; [instead] , <clause> <verb> is|are|VVZ|VVB", {"rather": 0.15})

add(
    "in-fact",
    "PRON|N|AUX|to|that|who [actually] VV|AJ0|AT0|VBI|VHI|VDI|has|have|had|VBN",
    {"": 0.35},
    "NEG _",
    "NEG|so|if|whether|but|though|although|while|what|how|than !STOP* _",
    reach=_BOTH,
)
add("in-fact", "AUX|PRON|N [in fact] V|AJ0|AT0", {"": 0.15, "actually": 0.05}, reach=_BOTH)
add("in-fact", "AUX|PRON|N [, in fact ,] V|AJ0|AT0", {"": 0.15, "actually": 0.05}, reach=_BOTH)
add("in-fact", "BE|'s|has|have|had|MODAL [indeed] V|AJ0|AT0", {"": 0.15, "in fact": 0.15}, "_ !STOP* but", reach=_BOTH)
add(
    "in-fact",
    "what <subject> [] means|meant|happened|happens|does PAUSE",
    {"actually": 0.2},
    "actually|really !STOP* _",
    "_ <question>",
    reach=_BOTH,
)
add(
    "in-fact",
    "seem|seems|seemed|appear|appears|appeared W+ , but PRON BE|'s [] AJ0|a|an",
    {"actually": 0.1, "in fact": 0.15},
    "_ !STOP* actually|really|fact|also",
    reach=_BOTH,
)

add("itself", "in [and of] itself|themselves", {"": 0.05}, reach=_BOTH)
add("itself", "BE|not|, in [] itself PAUSE|AT0|AJ0", {"and of": 0.2}, reach=_BOTH)
add("itself", f"{one_of(verbs('prepare adapt adjust'))}&V [PNX] for|to", {"": 0.1}, reach=_BOTH)
add("itself", "i [personally] think|believe|feel|do|would|have|like|find|am", {"": 0.05}, reach=_BOTH)

add(
    "or-not",
    "whether [or not] <clause>",
    {"": 0.05},
    "^|,|;|of|matter W? _",
    "regardless|irrespective of W _",
    "N|AV0|AJ0&!sure|unclear|clear W _",
    reach=_BOTH,
)
add("or-not", "whether [or not] to VVI", {"": 0.05}, reach=_BOTH)
_ASKS = one_of(
    verbs("determine decide know see question ask consider test assess tell wonder", "of on about unclear knew")
)
add("or-not", f"{_ASKS} whether [] <clause>", {"or not": 0.25}, "_ !STOP* or|NEG|whether", reach=_BOTH)
add("or-not", f"{_ASKS} whether [] to VVI", {"or not": 0.1}, "_ !STOP* or|NEG|whether", reach=_BOTH)
add("or-not", f"{_ASKS} whether W&!or+ [or not] STOP", {"": 0.05}, "regardless|irrespective W* _", reach=(1, 0))
add("else", "W|, or [else] PRON MODAL", {"": 0.05}, reach=_BOTH)
add("else", "must|to|should W+ ,? or [] PRON will|'ll|would", {"else": 0.1}, "either|whether W* ,? or _", reach=_BOTH)
add(
    "in-fact",
    "whether <subject> [] VVZ|VVD|VVB",
    {"actually": 0.3},
    "actually|really !STOP* _",
    "_ !STOP* or|actually|really",
    reach=_BOTH,
)
add(
    "in-fact",
    "whether <subject> is|are|was|were [] AJ0|a|an|VVG",
    {"actually": 0.3},
    "actually|really !STOP* _",
    "_ !STOP* or|actually|really",
    reach=_BOTH,
)
add("itself", "^ i [] believe|feel|prefer that|DET", {"personally": 0.35}, reach=_BOTH)
