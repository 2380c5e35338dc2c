"""Links that the order of sentences implies anyway, and longer links of the same sense."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("link", "function", "Spells out how two ideas are linked, or leaves a plain link unsaid")
add = TABLE.add

_BOTH = 1, 1
_NO_LINK = "_ !STOP* LINK|so|then|turn"
_FOLLOWS = one_of(verbs("lead cause allow create result force enable", "led"))

add(
    "and",
    "^ [] <later> this|that|these AV0? FIN <statement> W W W",
    {"and": 0.35},
    _NO_LINK,
    "_ !STOP* and|:",
    "^ and !^* ^ _",
    "QUOTE ^ _",
    "thanks|thank|please !^* ^ _",
    "_ W is|was a|an|my|not|to|the|PRP|,",
    "_ W 's",
    "_ these",
    "_ !STOP* also|too",
    reach=(0, 1),
)
add(
    "and",
    "^ [] <later> then|yet ,? <clause> <statement>",
    {"and": 0.3},
    "_ !STOP* and",
    "^ and !^* ^ _",
    "_ yet ,",
    reach=(0, 1),
)
add("this-then", f"^ this [] <later> {_FOLLOWS}&FIN OBJ|it|DET|to|in|N", {"then": 0.35}, _NO_LINK, reach=_BOTH)
add("this-then", f"^ this can|will|would|could|may [] <later> {_FOLLOWS}", {"then": 0.3}, _NO_LINK, reach=_BOTH)
add(
    "this-fact",
    "^ this [] <later> shows|suggests|means|implies|indicates|demonstrates|explains|proves|reveals that|why|how",
    {"fact": 0.35},
    "MODAL|QUOTE|if !^* ^ W _",
    "_ !STOP* fact",
    "_ means",
    reach=_BOTH,
)
add("this-fact", "^ this [fact] VVZ|is|was", {"": 0.1}, reach=_BOTH)

add(
    "opener",
    "^ [furthermore|moreover|additionally|also ,] <later> <clause> <statement>",
    {"and": 0.4, "": 0.25},
    reach=(0, 1),
)
add("opener", "^ [in addition ,] <later> <clause> <statement>", {"and": 0.4, "": 0.25}, reach=(0, 1))
_MORE = {"what is more ,": 0.45}
add(
    "opener",
    "^ [furthermore|moreover|additionally ,] <clause> <statement>",
    _MORE,
    "_ !STOP* also|too|more",
    reach=(0, 1),
)
add(
    "opener",
    "^ [in addition ,] <clause> <statement>",
    _MORE | {"in addition to this ,": 0.15},
    "_ !STOP* also|too|more",
    reach=(0, 1),
)
add("opener", "^ [also] <clause> <statement>", {"in addition ,": 0.15}, reach=(0, 1))
add("opener", "^ [basically ,] <clause> <statement>", {"": 0.2}, reach=(0, 1))
add("opener", "^ [indeed ,] <later> <clause> <statement>", {"": 0.2}, reach=(0, 1))
add("opener", "^ [in fact ,] <later> <clause> <statement>", {"": 0.25}, "NEG !^* ^ _", reach=(0, 1))
add("opener", "^ [so|now ,] WH|if|let <later>", {"": 0.15}, "_ what if|about|PAUSE", reach=(0, 1))
add("opener", "^ [so] WH|let <question>", {"": 0.15}, "_ what W? ^", "_ what if|about", reach=(0, 1))
add(
    "opener",
    "^ [and] if|when|in|as|because|for|while|with|after|even|what|how|why|now|then|finally",
    {"": 0.15},
    "_ W~4 STOP",
    reach=(0, 1),
)
add("opener", "^ [finally] , <clause> <verb> is|are|VVZ|MODAL", {"lastly": 0.15}, "_ <subject> VVZ", reach=(0, 1))
add("opener", "^ [first] , <clause>", {"first of all": 0.15, "to begin with": 0.3}, "_ <verb> VVD", reach=(0, 1))
add("opener", "^ [for example|instance] , <clause>", {"as an example": 0.25, "to give an example": 0.35}, reach=(0, 1))

_INFERRED = "_ <question>", "_ !STOP* because|since|reason|result|why|if|must"
add("therefore", "^ [therefore|thus ,?] <later> <clause>", {"for this reason ,": 0.3}, *_INFERRED, reach=(0, 1))
add(
    "therefore",
    "^ [consequently ,?] <later> <clause>",
    {"because of this ,": 0.2, "as a result ,": 0.1},
    *_INFERRED,
    reach=(0, 1),
)
add(
    "therefore",
    "^ [as a result ,?] <later> <clause>",
    {"because of this ,": 0.1, "so": 0.2, "therefore ,": 0.2},
    *_INFERRED,
    reach=(0, 1),
)
add(
    "therefore",
    "^ [because of this|that ,?] <later> <clause>",
    {"as a result ,": 0.1, "for this reason ,": 0.1, "therefore ,": 0.15, "this is why": 0.2},
    *_INFERRED,
    reach=(0, 1),
)
add(
    "therefore",
    "^ [for this|that reason ,?] <clause>",
    {"this is why": 0.15, "that is why": 0.15, "therefore ,": 0.15},
    *_INFERRED,
    reach=(0, 1),
)
add(
    "therefore",
    "^ [this|that is why] <clause>",
    {"for this reason ,": 0.15, "because of this ,": 0.15},
    *_INFERRED,
    reach=(0, 1),
)
add(
    "therefore",
    "^ [so ,?] <later> <clause> <statement> <verb> is|are|VVZ|must|can|cannot",
    {"therefore ,": 0.4},
    "_ i|you|here|that|there|we",
    "_ this|it",
    reach=(0, 1),
)
add(
    "therefore",
    "and [therefore|thus|consequently|hence] AV0? FIN|PRON|AJ0|AT0|VVI|VVN",
    {"so": 0.15},
    "_ AJ0|AV0|VVN",
    "^ and _",
    "_ AT0",
    "_ it",
    reach=_BOTH,
)
add("therefore", "and [as a result] FIN|PRON|AT0|,", {"therefore": 0.15}, "_ ,", reach=_BOTH)
add("therefore", "^ <subject> AUX&!ca&!wo&!cannot [therefore] V|AJ|AT0", {"thus": 0.15}, reach=_BOTH)
_PURPOSE = (
    "_ <verb> can|could|ca|wo|may|might|would|cannot",
    "_ <question>",
    "_ !STOP* so|because|why|please",
    "if|so !STOP* _",
    "_ you|that|many|much|few|far",
    "CJS|CJC _",
)
add(
    "so",
    "<main> W [,? so] <clause> <verb> VVD|was|were|had|am|'m|is|are|'s|VVZ|have|has|did",
    {", which is why": 0.5, ", and so": 0.3},
    *_PURPOSE,
    "_ it|there|this <!clause>",
    "MODAL|TO0|do|did|said|more|even W~2 _",
    "which|and !STOP* _",
    "_ i|we W? guess|think|suppose|assume|hope",
    "_ it is|'s|was|looks|seems",
    reach=_BOTH,
)
add("so", "<complete> , [which is why] <clause>", {"so": 0.15, "and that is why": 0.1, "and so": 0.2}, reach=_BOTH)
add(
    "this-is-because",
    "^ [this|that is because] <later> <clause>",
    {"the reason is that": 0.15, "the reason for this is that": 0.25},
    "_ !STOP* because|reason",
    reach=(0, 1),
)
add("this-is-because", "^ [the reason for? this? is that|because] <clause>", {"this is because": 0.1}, reach=(0, 1))

_ADDS = one_of(
    verbs(
        "provide offer include contain require allow support help discuss describe explain mention note "
        "suggest believe show serve feature reduce increase improve promote encourage enjoy love want need "
        "use involve affect represent",
        "has have",
    )
)
_NOT_ALSO = "_ !STOP* also|too|well|NEG|even|therefore|thus", "also|both|NEG|only|between|either !STOP* _"
add(
    "also",
    f"FIN W~12 N|AJ0|OBJ|it ,? and [] {_ADDS}&VVZ|VVD|VHZ|VVB DET|OBJ|AJ0|that|how|many|some|no",
    {"also": 0.4},
    *_NOT_ALSO,
    "if|when|opens|opened|go|goes|went|come|came|comes|take|takes|took|turn|turned|turns|up|out W* ,? and _",
    "_ VVB&!provide|offer|include|contain|require|allow",
    "_ W no",
    "that|which|who !STOP* _",
    reach=_BOTH,
)
add(
    "also",
    "FIN W~12 N|AJ0|OBJ|it ,? and can|is|are|has|have [] VVI|be|AJ0|a|an|VVN|been",
    {"also": 0.3},
    *_NOT_ALSO,
    "if|when W* ,? and W _",
    "have|has _ !VVN&!been",
    "_ VVN|AJ0 to|as",
    "_ be? called|named|termed|VVN&!used&!found&!associated&!available&!been",
    reach=_BOTH,
)


def _says_more(stream: Stream, match: Match) -> str | None:
    """Whether the last sentence opens with the same subject and verb, so that this one adds to it."""
    first = stream.first[match.start]
    verb = match.start
    before = stream.first[first - 1] if first > 1 else first
    opening = [token.lower for token in stream.tokens[first : verb + 1]]
    same = before < first and [token.lower for token in stream.tokens[before : before + len(opening)]] == opening
    return "" if same and not stream.count(before, first, "NEG", "also") else None


TABLE.compute(
    _says_more,
    "also",
    f"^ PRON [] {_ADDS}|like|likes|think|thinks|learned|found !VVN&!VBN",
    {"also": 0.15},
    *_NOT_ALSO,
    reach=_BOTH,
)
add(
    "also",
    "he|she|NP0|author|authors|they [also] states|notes|argues|claims|explains|suggests|argue|note|state|"
    "stated|noted|argued|explained|claimed that",
    {"further": 0.25},
    reach=_BOTH,
)
add(
    "also",
    "^ <subject> [also] VVZ|VVD|VVB|has|have|had <later> W~3 another|other|additional|second",
    {"": 0.1},
    reach=_BOTH,
)
add(
    "also",
    "^ <subject> [] <later> VVZ|VVD|VVB|has|have|had many|several|some? another|other|additional",
    {"also": 0.15},
    *_NOT_ALSO,
    reach=_BOTH,
)
add(
    "also",
    "^ another|other W~4 is|are|was|were [] <later> VVN|AJ0&!that",
    {"also": 0.3},
    *_NOT_ALSO,
    "_ AJ0 N",
    reach=_BOTH,
)
add("also", "^ there is|are|was|were [] <later> another|other", {"also": 0.15}, *_NOT_ALSO, reach=_BOTH)
add("also", "not [only] W+ ,? but", {"just": 0.25}, "^ W _", "_ AUX|VV", "_ that", reach=_BOTH)
add("also", "not [just|merely] W+ ,? but also", {"only": 0.05}, reach=_BOTH)
_BESIDES = {
    "on top of that , $1": 0.4,
    "what is more , $1": 0.35,
    "besides this , $1": 0.4,
}
for _subject in (
    "he|she|they|it|this|i|we",
    "he|she|they|it|this|i|we BE|can|will|has|have|had",
    "there BE",
    "the|DPS|this|these|many|some AJ~2 NN NN? AUX&!ca&!wo?",
):
    add(
        "also-front",
        f"^ [{{{_subject}}} also] <later> V|AJ|AT0 <statement>",
        _BESIDES,
        "_ !STOP* NEG|well|too|also|more|besides",
        reach=(0, 1),
    )
add(
    "and",
    "^ [] <later> <subject> AUX? also V|AJ|AT0 <statement>",
    {"and": 0.4},
    "_ !STOP* and|however|but|therefore",
    "^ and !^* ^ _",
    "thanks|thank|please|luck !^* ^ _",
    reach=(0, 1),
)
add(
    "therefore",
    "and [therefore|consequently] AV0? AUX|PRON",
    {"as a result": 0.2, "because of this": 0.25},
    "_ !STOP* because|reason|result",
    "_ !STOP* should|must",
    reach=_BOTH,
)
