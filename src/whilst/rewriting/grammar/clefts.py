"""Sentences that open with "what" or "it is" to bring one part forward, and their plain twins."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("cleft", "structure", 'Adds or drops an opening such as "What this means is"')
add = TABLE.add

_OPENS = "^|but"
_ONE_CLAIM = "_ <!statement>", "_ !STOP* what", "_ !^* QUOTE", "_ W~6 is that"
for _be, _verbs in (
    (
        "is",
        "means|shows|suggests|implies|indicates|demonstrates|reveals|argues|claims|says|believes|show|"
        "suggest|indicate|argue",
    ),
    ("was", "meant|showed|suggested|revealed|found|discovered|learned|realized|noticed|argued|demonstrated|indicated"),
):
    add(
        "what",
        f"{_OPENS} [{{this|that {_verbs}&FIN}}] that <clause>",
        {f"what $1 {_be}": 0.3},
        *_ONE_CLAIM,
        reach=(0, 1),
    )
    add(
        "what",
        f"{_OPENS} [{{this|that {_verbs}&VVZ|VVD}}] <clause> !that",
        {f"what $1 {_be} that": 0.3},
        *_ONE_CLAIM,
        reach=(0, 1),
    )
    add("what-dropped", f"{_OPENS} [what {{<subject> AV0? {_verbs}}} is|was] that <clause>", {"$1": 0.1}, reach=(0, 1))
for _be, _verbs in ("is", "need|needs|want|wants"), ("was", "needed|wanted"):
    add(
        "what-dropped",
        f"{_OPENS} [what {{<subject> AV0? {_verbs}}} is|was] a|an|to|some|more",
        {"$1": 0.1},
        "_ <!statement>",
        reach=(0, 1),
    )
_STRIKING = "interesting|clear|surprising|striking|remarkable|significant|notable|obvious|certain|odd|strange"
add(
    "what-dropped",
    f"{_OPENS} [what {{is|was AV0? {_STRIKING}}} is|was] that <clause>",
    {"it $1": 0.15},
    "_ <!statement>",
    reach=(0, 1),
)
add("this-is-what", "^ this|that [is|was what] <later> VVZ|VVD OBJ|it|DET|N", {"": 0.15}, reach=(1, 1))

for _time in "at this|that point|time|moment", "during this|that time|period":
    add("it-was-dropped", f"^ [it was {{{_time}}} that] <clause>", {"$1 ,": 0.1}, "_ <!statement>", reach=(0, 1))
for _reason in "for this|that reason", "because of this":
    add("it-was-dropped", f"^ [it is|was {{{_reason}}} that] <clause>", {"$1 ,": 0.1}, "_ <!statement>", reach=(0, 1))
add("it-was-dropped", "^ [it is|was {then|here} that] <clause>", {"$1": 0.15}, "_ <!statement>", reach=(0, 1))
add(
    "it-was-dropped",
    "^ [it is|was {this|these AJ0? NN&!TIME} that|which] AV0? VVZ|VVD|VVB DET|OBJ|it",
    {"$1": 0.15},
    "_ <!statement>",
    reach=(0, 1),
)
