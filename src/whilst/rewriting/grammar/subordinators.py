"""Words that open a subordinate clause or an infinitive."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("subordinator", "function", "Opens the clause with another word of the same sense")
add, add_set = TABLE.add, TABLE.add_set

add("although", "[although] W", {"though": 0.05})
add("although", "^|and|but [although] <clause> W+ , <clause>", {"even though": 0.2})
add("though", "^|,|;|and|but|( [though] <clause>", {"although": 0.05})
add("though", "^|and|but [though] <clause> W+ , <clause>", {"even though": 0.2})
add("even-though", "[even though] <clause>", {"although": 0.1, "though": 0.15})
add("even-though", "[despite the fact that] <clause>", {"although": 0.05, "even though": 0.05})
add("whilst", "[whilst]", {"while": 0.0})
add("while", "^|,|; [while] <clause>", {"whilst": 0.7})
add("whereas", ",|; [whereas] <clause>", {"while": 0.1})
add("while-conceding", "^ [while] it|this|that|there|some|many may|might", {"although": 0.1, "though": 0.15})

# "Since" and "as" cannot be focused, questioned or negated, and next to a past event they are read as times.
_FOCUSED = (
    "FOCUS|BEING|LY|CJC|that|reason|more|less|part|much|so|maybe|often|sometimes ,? _",
    "NEG|reason|why|if|whether !STOP* _",
    "_ <question>",
    "_ !STOP* because|since",
    "it|this|that BEING W~3 _",
)
_STATE = "<verb> is|are|am|'re|'m|'s|MODAL|do|does|VVZ|VVB"
_PERFECT = "HAVE AV0|NOT~2 VVN|VBN|VHN|VDN !STOP* _"
add("because", f"<complete> W [because] <clause> {_STATE}", {"since": 0.25}, *_FOCUSED, _PERFECT)
add(
    "because",
    "<complete> W [because] <clause> <verb> was|were|did|knew|wanted",
    {"since": 0.4},
    *_FOCUSED,
    _PERFECT,
)
add(
    "because",
    "<complete> , [because] <sentence>",
    {"since": 0.15},
    "FOCUS|BEING|CJC|that|reason|part|LY , _",
    "reason|why !STOP* _",
    "_ <question>",
    "_ !STOP* because|since",
    "it|this|that BEING W~3 , _",
    _PERFECT,
    "not !STOP* because !STOP* _",
)
add(
    "because-as",
    "<complete> W [,? because] <clause> <verb> is|are|am|was|were|'s|'m|'re|MODAL|VVZ|has|have|do|does !VVG",
    {", as": 0.4},
    *_FOCUSED,
    "as|so|such|same|who|which|that !STOP* _",
    "_ W~8 as",
    "_ <verb> VVZ|do|does W? PAUSE",
    "_ <verb> VVZ !DET&!OBJ",
)
add("because", f"^ [because] <clause> {_STATE} W+ , <clause>", {"since": 0.1})
add("because", "^ [because] <clause> <verb> was|were|had|did W+ , <clause> <verb> !HAVE", {"since": 0.15})
add(
    "since",
    f"^|,|N|AJ [since] <clause> {_STATE}",
    {"because": 0.1},
    "_ W~3 remember|recall",
    "NEG W* _",
    "HAVE AV0? VVN|VBN W* _",
    "TIME _",
    "_ <verb> VVB&ED",
    "_ <verb> 'd",
)
add(
    "as-causal",
    "<complete> , [as] PRON|there is|are|was|were|am not? AV0? AJ0|a|an|no",
    {"because": 0.15, "since": 0.1},
    "as|so|such|same|just|NEG !STOP* _",
)
add("for-causal", "<complete> , [for] SUBJ|there FIN", {"because": 0.15, "since": 0.2}, "NEG|HAVE !STOP* _")
add("fact-that", "!BEING [due|owing to the fact that] <clause>", {"because": 0.0}, "BEING AV0 _")

add("till", "!DET|QUOTE [till] W&!NN1", {"until": 0.0}, "to _")
add_set("as-if", "_ <clause>", {"as if": 0.05, "as though": 0.1}, "such|so|as|same W~6 _")
add_set("as-long-as", "^|, _ <clause>", {"as long as": 0.05, "so long as": 0.25}, "for ,? _")
add("whenever", "^|,|N|OBJ [every|each time] <clause>", {"whenever": 0.15})
add("in-the-event", "[in the event that] <clause>", {"if": 0.1})
add("provided", ", provided [that] <clause>", {"": 0.05}, reach=(1, 0))
add("provided", ", provided [] PRON <!gapped> FIN", {"that": 0.05}, reach=(1, 0))

_ASKS = one_of(verbs("wonder determine", "unsure unclear"))
for _asking in _ASKS, "to see", "NOT know|sure", "asked OBJ?":
    add("if-whether", f"{_asking} [if] <clause>", {"whether": 0.1}, "_ W+ , <clause>", reach=(1, 0))
    add("whether-if", f"{_asking} [whether] <clause>", {"if": 0.15}, "_ !STOP* whether", reach=(1, 0))

add("so-that", "W so [that] PRON can|could|would|will|ca|wo|do|does", {"": 0.15}, "do|did|is|was|be so _", reach=(1, 0))
add("so-that", "TO0 V W~8 N|OBJ|it|AVP so [] PRON can|could", {"that": 0.1}, reach=(1, 0))
add("so-that", "[in order that] <clause>", {"so that": 0.05})

_PURPOSES = one_of(
    """ensure avoid prevent protect reduce achieve improve increase maintain save gain obtain survive succeed preserve
    minimize maximize boost attract accommodate facilitate promote determine earn secure escape satisfy"""
)
_NEEDS = "need|needs|needed|want|wants|HAVE|used|required|necessary|going|get|got|put|keep|kept|set"
add(
    "in-order-dropped",
    "[in order] to VVI|VBI|VHI|VDI|AV0",
    {"": 0.05},
    f"{_NEEDS}|BEING _",
    "TAKESTO&N _",
    reach=(1, 1),
)
add("in-order-dropped", "^|, [in order] for W+ to", {"": 0.1}, reach=(0, 1))
add("so-as", "W|, [so as] to VVI", {"in order": 0.15}, "BEING|do|did|done _", "VVN _", reach=(0, 1))
add(
    "in-order-added",
    "^ [] to VVI W&!FIN+ , <clause>",
    {"in order": 0.1},
    "_ to sum|begin|start|put|say|conclude|summarize|tell|quote|give|take|use|name|add|return|answer|top|illustrate",
    "_ to judge|look|hear|see|think|speak|repeat|recap|clarify|continue|go|cite|paraphrase|borrow",
    "_ to make matters|things|a",
    "_ to W ,",
    reach=(0, 2),
)
add(
    "in-order-added",
    f"V W~8 N|LY [] to {_PURPOSES} W",
    {"in order": 0.15},
    "TAKESTO !STOP* _",
    "BEING W~8 _",
    "to W~8 _",
    reach=(1, 2),
)
add(
    "in-order-added",
    "BEING AV0? administered|conducted|performed|added|modified|removed|collected|gathered|analyzed [] to VVI",
    {"in order": 0.15},
    reach=(1, 2),
)

_SEEMS = "feel|feels|felt|look|looks|looked|seem|seems|seemed|sound|sounds|sounded|act|acts|acted"
add(
    "like-as-if",
    f"{_SEEMS} [like] SUBJ|it|you|there AV0? FIN",
    {"as if": 0.15, "as though": 0.2},
    "what|how W~4 _",
    "_ W AUX NOT? PAUSE",
    "_ it !AUX&!'s",
    "^ W _",
    reach=(1, 0),
)
add("like-as", "^|, [like] i|we|you said|mentioned", {"as": 0.05})
add_set("as-far-as", "^|, _ <clause>", {"as far as": 0.05, "so far as": 0.3}, "in _")

add(
    "if-should",
    "^ [if {you}] have|need|want|wish|require|decide !TO0&!VVN&!VBN&!NOT&!AV0 W* , please|let|call|feel",
    {"should $1": 0.3},
    "_ W* and|or FIN",
    reach=(0, 1),
)
add(
    "if-should",
    "^|,|N|OBJ [should {you}] have|need|want|wish|require|decide <statement>",
    {"if $1": 0.05},
    reach=(0, 1),
)
add(
    "if-had",
    "^ [if {<subject>} had] VVN|VBN|VHN|VDN W* , <verb> would|could|might|'d",
    {"had $1": 0.25},
    "_ W* and|or|but",
)
add("if-had", "^ [had {PRON}] not? VVN|VBN|VHN|VDN W* , <verb> would|could|might|'d <statement>", {"if $1 had": 0.05})
add("if-were", "^ [if {<subject>} were] to|AJ0 W* , <verb> would|could|might|'d", {"were $1": 0.35}, "_ W* and|or|but")
add("if-were", "^|; [were {PRON}] to|not|AJ0 W* , <verb> would|could|might <statement>", {"if $1 were": 0.05})
add("until", "W&!up|not [until] <clause>", {"till": 0.5})
