"""Frames that say whose view a statement is, or draw attention to it."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("stance", "structure", "Introduces the view or finding in another way")
add = TABLE.add


def _name(stream: Stream, match: Match) -> str | None:
    """The word that opens the target, if the paragraph shows elsewhere that its capital is a name's."""
    word = stream.tokens[match.start].text
    named = any(token.text == word and stream.has(at, "CAP") for at, token in enumerate(stream.tokens))
    return word if named else None


_OPENS = "^|but|however|therefore ,?"
_ONE_CLAIM = "_ <!statement>", "_ !STOP* and|but|or|, that", "_ !STOP* view|opinion|believe|according"
_MY_VIEW = {"in my view ,": 0.15, "in my opinion ,": 0.15, "as i see it ,": 0.25}
# "I think Ann has it" is a guess, not an opinion.
_JUDGES = "should|must|ought|important|best|better|good|wrong|right|more|most|too|very|not"
add(
    "my-view",
    f"{_OPENS} [i believe|feel that] <clause>",
    _MY_VIEW | {"it is my belief that": 0.3},
    *_ONE_CLAIM,
    "_ i|we|you|NP0",
    "_ <verb> VVD|was|were|had|will",
    reach=(0, 1),
)
add(
    "my-view",
    f"{_OPENS} [i think|believe|feel that?] <clause> !that W~7 {_JUDGES}",
    _MY_VIEW,
    *_ONE_CLAIM,
    "_ i|you|NP0",
    "_ <verb> VVD|was|were|had|will",
    "_ !STOP* but|CRD",
    reach=(0, 1),
)
add(
    "my-view",
    f"{_OPENS} [in my view|opinion ,?] <clause>",
    {"i think": 0.1, "i believe": 0.1, "i believe that": 0.1, "i feel that": 0.2, "to me ,": 0.2, "as i see it ,": 0.2},
    *_ONE_CLAIM,
    "_ !STOP* think|feel",
    reach=(0, 1),
)
add("my-view", f"{_OPENS} [it is my belief|opinion|view] that", {"i believe": 0.05, "i think": 0.1}, reach=(0, 1))
add(
    "my-view",
    f"{_OPENS} [to me ,] <clause> <verb> is|VVZ",
    {"for me ,": 0.1, "as i see it ,": 0.2},
    *_ONE_CLAIM,
    reach=(0, 1),
)
_VIEWS = (
    ("argument", "argues|argue", "argued"),
    ("belief", "believes|believe", "believed"),
    ("hope", "hopes|hope", "hoped"),
    ("conclusion", "concludes|conclude", "concluded"),
)
for _pronoun, _their in ("he", "his"), ("she", "her"), ("they", "their"):
    add(
        "their-view",
        f"{_OPENS} [{_pronoun} believes|believe|believed|feels|thinks that] <clause>",
        {f"in {_their} view ,": 0.2},
        *_ONE_CLAIM,
        "_ PRON&!it|DPS|NP0",
        "_ !STOP* and|but|,",
        reach=(0, 1),
    )
    for _noun, _now, _then in _VIEWS:
        for _verb, _be in (_now, "is"), (_then, "was"):
            add(
                "their-view",
                f"{_OPENS} [{_pronoun} {_verb}] that W",
                {f"{_their} {_noun} {_be}": 0.45},
                "_ <!statement>",
                f"_ !STOP* {_noun}",
                reach=(0, 1),
            )
_SAYS = "says|states|say|state|reports|writes|argues|stated|said|reported"
# A pronoun or a "would" may need the verb of saying that it depends on.
_REPORTED = *_ONE_CLAIM, "_ !STOP* would|should|i|we|had", "_ he|she|they|it|his|her|their"
_SOURCE = "the|this AJ0? author|authors|article|study|report|book|paper|website|text|researchers|theory|law|writer"
add(
    "according",
    f"{_OPENS} [{{{_SOURCE}}} {_SAYS} that] DET|NN2|there|it",
    {"according to $1 ,": 0.15},
    *_REPORTED,
    reach=(0, 1),
)
TABLE.compute(
    _name, "according", f"^ [NP0 {_SAYS} that] DET|NN2|there|it", {"according to % ,": 0.15}, *_REPORTED, reach=(0, 1)
)
TABLE.compute(
    _name,
    "their-view",
    "^ [NP0 believes|thinks|feels that] DET|NN2|there|it",
    {"in % 's view ,": 0.2},
    *_REPORTED,
    reach=(0, 1),
)
add(
    "according",
    "^ [according to {NP0? NP0&!SIBILANT} ,] <clause> <verb> is|are|VVZ|VVB|MODAL",
    {"$1 says that": 0.2, "$1 states that": 0.2},
    *_ONE_CLAIM,
    reach=(0, 1),
)
add(
    "seems",
    "^|,|but|and|so it seems|seemed [that] <clause>",
    {"as if": 0.2, "as though": 0.2},
    "_ !STOP* and|but|or that",
    reach=(1, 1),
)
add(
    "seems",
    "it seems|seemed|appears|appeared [as if|though] <clause>",
    {"that": 0.15},
    "_ <verb> were|had|would",
    reach=(1, 1),
)
add(
    "seems",
    "i|we|they|he|she feel|feels|felt [that] PRON AV0? AUX|'s",
    {"as though": 0.45},
    "_ !STOP* and|but|or that",
    reach=(1, 1),
)

_FACTIVE = one_of(
    """ignore ignores ignored ignoring accept accepts accepted highlight highlights emphasize emphasizes appreciate
    appreciated like love regret acknowledge acknowledges acknowledged recognize recognizes mention mentions mentioned
    overlook overlooks"""
)
add(
    "the-fact",
    f"{_FACTIVE}&VV [the fact] that <clause>",
    {"": 0.1},
    "like|love|ignore|ignores|ignored|ignoring|overlook|overlooks _",
    reach=(1, 1),
)
add("the-fact", "aware [of the fact] that", {"": 0.05}, reach=(1, 1))
add(
    "the-fact",
    "is|was|be LY? [due to the fact that] <clause>",
    {"because": 0.1},
    "!this&!that&!it W LY? _",
    reach=(1, 1),
)
add(
    "the-fact",
    "^|, [although|though] <clause> <verb> is|are|was|were|has|have|had|VVD|VVZ|did|does|do",
    {"despite the fact that": 0.45},
    "_ i|you|we",
    "W , _",
    "_ !STOP* fact|despite|may|might",
    reach=(0, 1),
)
add(
    "the-fact",
    "[even though] <clause>",
    {"despite the fact that": 0.4},
    "_ !STOP* fact|despite|may|might",
    reach=(0, 1),
)
