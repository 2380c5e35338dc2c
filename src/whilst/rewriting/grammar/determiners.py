"""The, this, that and such, where the reader knows what is meant with any of them."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import nouns, one_of
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("determiner", "function", 'Changes a small word such as "the" or "these" before a noun')
add, compute = TABLE.add, TABLE.compute

_RECENT = 90
# "The" before these names the only one there is, or the kind, and "this" may mean the present one.
_UNIQUE = nouns(
    """world government people public country nation state union law author writer reader audience individual body
    brain mind eye hand arm leg head face door window wall floor ground air sky sun moon earth sea water other rest
    end past future present truth case point way fact matter same former latter one media news internet economy
    environment market church police court king president right left top bottom side front back middle thing lip
    shoulder finger knee star street stair part kind type sort number amount life reason term following parent kid
    question phone office house room city town sense course line need majority level rate price
    company group organization community share""",
    "feet teeth means folks children women men odds",
)
MATTERS = nouns(
    """study article paper program story book project theory essay poem film experiment process report passage deal
    agreement approach method plan policy bill test novel movie ad advertisement model strategy proposal document
    contract argument concept technique procedure treatment therapy system problem issue idea clause provision disease
    disorder company organization group product site conflict situation event incident interview survey scene speech
    song game tool device algorithm function analysis research movement practice principle decision change debate
    crisis task condition region community species drug image text letter message transaction meeting file
    objection amendment measure scheme hypothesis phenomenon pattern relationship trip course campaign list"""
)


def _antecedent(stream: Stream, match: Match) -> int | None:
    """Where the noun phrase after the target was last said, if lately and with no other of its kind in view."""
    head = match.end + stream.has(match.end, "AJ0")
    head += stream.has(head + 1, "NN")
    said = [token.lower for token in stream.tokens[match.end : head + 1]]
    start = max(1, match.start - _RECENT)
    if stream.has(head, "CAP", "TIME") or stream.count(start, stream.last[head], ":") > 1:
        return None
    found = None
    for at in range(start, stream.last[head]):
        if at == head or stream.tokens[at].lower != said[-1]:
            continue
        if stream.count(max(0, at - 2), at, "other", "another", "second", "different", "each", "no", "some", "new"):
            return None
        if at < match.start - 4 and stream.has(at, "NN") and not stream.has(at + 1, "NN"):
            first = at - len(said) + 1
            found = first if [token.lower for token in stream.tokens[first : at + 1]] == said else None
    return found


def said_before(stream: Stream, match: Match) -> str | None:
    return None if _antecedent(stream, match) is None else ""


def _in_both_numbers(stream: Stream, head: int) -> bool:
    """With both "the ad" and "the later ads" in view, a demonstrative would set one against the other."""
    word = stream.tokens[head].lower
    other = word.removesuffix("s") if word.endswith("s") else f"{word}s"
    return stream.count(max(1, head - _RECENT), stream.last[head], other) > 0


def _sole(stream: Stream, match: Match) -> str | None:
    return None if _in_both_numbers(stream, match.end) else ""


def _pointable(stream: Stream, match: Match) -> str | None:
    """The noun was brought in as something new, or is the kind of matter that a text is about."""
    at = _antecedent(stream, match)
    head = match.end + stream.has(match.end, "AJ0")
    head += stream.has(head + 1, "NN")
    word = stream.tokens[head].lower
    if at is None or word in _UNIQUE:
        return None
    lead = at - 1 - stream.has(at - 1, "AJ0")
    if stream.has(lead, "DPS", "POS"):
        return None
    if _in_both_numbers(stream, head):
        return None
    plural = stream.has(head, "NN2") and word.endswith("s") and not stream.has(head, "PERSON", "ANIMATE")
    return "" if word in MATTERS or (plural and not stream.has(lead, "the")) else None


# Nothing after the noun may narrow it down, since "the" would then point forwards.
_CLOSED = "AUX|VVZ|VVB|STOP|,"
_NARROWED = (
    "_ W+ , WH|CJC|N",
    "_ W~3 , !PRON&!the&!VVG&!there",
    "CJC _",
    "all|both|only|DET _",
    "_ same|other|only|whole|entire",
)
_POINTED = "this|these|that|those W~6 _", "_ W~8 this|these|those"
compute(
    _pointable,
    "pointing",
    f"[the] AJ0? NN1? NN1 {_CLOSED}",
    {"this": 0.25},
    *_NARROWED,
    *_POINTED,
    "N _",
    "_ W W? SIBILANT PRP|PRF",
    reach=(0, 2),
)
compute(
    _pointable,
    "pointing",
    f"[the] AJ0? NN1? NN2 {_CLOSED}",
    {"these": 0.2},
    *_NARROWED,
    *_POINTED,
    "N _",
    reach=(0, 2),
)
compute(_pointable, "pointing", "^ [the] NN2 AV0? VVD DET|TO0|that", {"these": 0.15}, *_POINTED, reach=(0, 2))
compute(
    said_before,
    "plain",
    f"[these] AJ0? NN2 {_CLOSED}|VVD",
    {"the": 0.2},
    "like|as|than|one|all|both W? _",
    "_ W? people|things|kinds|types|reasons|lines|ways|cases|words|terms|circumstances|means",
    "_ W~2 , WH",
    "those|other !^* _",
    "_ !^* those|other|others",
    "_ <question>",
    reach=(0, 1),
)
compute(
    said_before,
    "plain",
    f"^|PRP|PRF|VV|CJS|CJT [this] AJ0? {one_of(MATTERS)}&NN1 {_CLOSED}",
    {"the": 0.2},
    "like|as|than _",
    "_ paper|essay|article|letter|message|report|document|area|situation|course",
    reach=(0, 1),
)
# These are the subject of the text even where this paragraph has not named them.
_SUBJECTS = one_of(
    """study novel poem film movie experiment project program theory book play ad advertisement deal agreement conflict
    model simulation passage song movement contract bill proposal transaction survey technique approach algorithm"""
)
_OUTCOMES = one_of("results findings participants studies experiments protests revisions amendments proposals")
compute(
    _sole,
    "pointing",
    f"^|PRP|PRF|CJS|CJT|, [the] <later> {_SUBJECTS}&NN1&!CAP AUX|VVZ|STOP|,",
    {"this": 0.25},
    *_NARROWED,
    *_POINTED,
    "_ W !STOP* other|another|others",
    "by _ book",
    reach=(0, 2),
)
compute(
    _sole,
    "pointing",
    f"^ [the] <later> {_SUBJECTS}&NN1&!CAP AV0? VVD DET|TO0|that|AJ",
    {"this": 0.2},
    *_POINTED,
    reach=(0, 2),
)
compute(
    _sole,
    "pointing",
    f"^|PRP|PRF|CJS|CJT|, [the] <later> {_OUTCOMES}&!CAP AUX|VVB|VVD|STOP|,",
    {"these": 0.25},
    *_NARROWED,
    *_POINTED,
    "_ W !STOP* other|another|others|:",
    "_ W ED PRP",
    reach=(0, 2),
)
add(
    "plain",
    f"^|PRP|PRF|CJS|CJT|, [this] <later> {_SUBJECTS}&NN1&!CAP AUX|VVZ|VVD|STOP|,",
    {"the": 0.2},
    "like|as|than|unlike _",
    "other|another|previous !^* _",
    "_ !STOP* other|another|others|previous",
    reach=(0, 1),
)

_AHEAD = "_ !^* :", "those !^* _", "_ !^* those", "_ W~3 , WH|these", "_ <question>", "please|you|these !STOP* _"
add(
    "far",
    f"[these] <later> AJ0? ABSTRACT|{one_of(MATTERS)}&NN2&!TIME&!CAP AUX|VVB|VVD|STOP|,",
    {"those": 0.25},
    *_AHEAD,
    "_ W~2 VVD PRP",
    "_ W? lines|pages|guys|numbers|documents|files|papers|words",
    "attached|enclosed|here W* _",
    reach=(0, 1),
)
_SORTS = one_of(
    nouns(
        """problem issue situation case question idea belief practice behavior method technique program policy action
        event activity argument claim view attitude statement measure effort change experience feeling thought story
        condition circumstance factor tactic device tool skill consideration objection example"""
    )
)
add(
    "such",
    f"^|PRP|PRF|CJS|CJT [these] <later> {_SORTS} can|may|often|tend|usually",
    {"such": 0.2},
    *_AHEAD,
    "DT0|CRD|one|none|each of _",
    reach=(0, 1),
)
_SUCH_THAT = "_ !STOP* as|that", "no|any|all|some|many|other|CRD|several|few|one|every|as _", "such !STOP* _"
add(
    "such",
    "^|PRP|PRF|VV|CJS|CJT [such {NN2&ABSTRACT}] AUX|VVB|STOP|,",
    {"$1 of this kind": 0.35},
    *_SUCH_THAT,
    "_ <question>",
    reach=(1, 0),
)
add(
    "such",
    f"^|PRP|PRF|VV|CJS|CJT [such {{a|an {one_of(MATTERS)}|ABSTRACT}}] AUX|VVZ|STOP|,",
    {"$1 like this": 0.25, "$1 of this kind": 0.25},
    *_SUCH_THAT,
    reach=(1, 0),
)
add("such", "^|PRP|PRF|VV|CJS [these|those kinds|types|sorts of] NN2 !N", {"such": 0.15}, *_SUCH_THAT, "DT0|one of _")
add("such", "^|PRP|CJS [{NN2} like this|these|that|those] AUX|STOP", {"such $1": 0.15}, *_SUCH_THAT, "V W _")

# A clause after the noun already says which are meant.
_PICKED_OUT = "who AV0? FIN"
_ONE_GROUP = (
    "those|these !STOP* _",
    "_ !STOP* those",
    "between|AJS|CAP !STOP~3 _",
    "one of _",
    "_ CAP",
    "_ !STOP* VVD|VBD|VHD|VDD|would",
    "VVD|VBD|VHD !STOP* _",
)
add(
    "defined",
    f"^|PRP|PRF|VV|CJS|CJT [the] AJ0? PERSON&!NN1 {_PICKED_OUT}",
    {"those": 0.2},
    *_ONE_GROUP,
    "_ same|only|very|other|following|various|different|few|many",
    "_ people who MODAL",
    reach=(0, 2),
)
add(
    "defined",
    "PRP|PRF|VV [the] AJ0? NN2&!TIME&!CAP that|which AV0? FIN",
    {"those": 0.4},
    *_ONE_GROUP,
    "_ same|only|very|other|following|various|different|few|many|main|facts",
    "DT0|one|CRD of _",
    reach=(0, 2),
)
add(
    "defined",
    "PRP|VV [the] parts|areas|aspects|sections|elements|features|members of <np> that|which|who FIN",
    {"those": 0.2},
    *_ONE_GROUP,
    reach=(0, 1),
)
compute(
    said_before,
    "far",
    "[these] AJ0? NN2&!TIME&!CAP AUX|VVB|VVD|STOP|,",
    {"those": 0.3},
    *_AHEAD,
    "_ !STOP* attached|enclosed|below|here",
    "attached|enclosed|here !^* _",
    reach=(0, 1),
)
add("far", "all|both|each|none|some|many|any|most|one of [these] <later> AUX|STOP", {"those": 0.3}, *_AHEAD)
