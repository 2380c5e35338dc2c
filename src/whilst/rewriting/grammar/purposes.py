"""Infinitives of purpose, with and without the words that mark them as such."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("purpose", "function", "Says what something is for in another way")
add = TABLE.add

_AIMS = one_of(
    """ensure avoid prevent protect reduce achieve improve increase maintain save gain obtain survive succeed preserve
    minimize maximize boost attract accommodate facilitate promote determine earn secure escape satisfy make get
    keep create show provide help support allow understand test assess measure identify illustrate demonstrate
    explain encourage build develop give produce convey express address solve raise reach control establish
    examine evaluate compare emphasize stop pay cover check confirm verify reflect bring describe justify prove win
    fight combat eliminate remove enhance strengthen cut fund finance generate calculate capture discuss highlight"""
)
_MEANS = one_of(
    verbs(
        """add change conduct perform implement modify adjust
        sacrifice travel move study visit apply adopt introduce collect review analyze examine combine raise cut sell
        buy borrow hire open close remove reduce increase rewrite revise test measure compare interview read
        attend join enter return stop pause""",
        "sold bought",
    )
)
_PHRASE = "W&!FIN&!TO0&!CJS&!CJT&!WH&!VV&!CJC"
_NOT_A_PURPOSE = (
    "TAKESTO&N|too|enough|able|only|first|last|best|how|what|for|than W? _",
    "ability|right|power|chance|opportunity|way|ways|means|effort|efforts|need|plan|attempt|time|too|enough|it W* _",
    "_ !STOP* order",
    "order !STOP* _",
    "_ <question>",
    "_ W? PAUSE",
    "PRF AJ? NN2 _",
    "use|uses|used|using !STOP* _",
)
add(
    "in-order",
    f"{_MEANS}&VV {_PHRASE}~8 N|OBJ|LY|this [] to {_AIMS} W",
    {"in order": 0.15},
    *_NOT_A_PURPOSE,
    "N that|which? SUBJ|you AUX? W W* _",
    reach=(1, 2),
)
add(
    "in-order",
    f"must|should|to|need VVI|be {_PHRASE}~8 N|OBJ|LY|VVN|AJ0 [] to {_AIMS} W",
    {"in order": 0.15},
    *_NOT_A_PURPOSE,
    "TAKESTO&V W~9 _",
    "AJ0|VVN _",
    reach=(1, 2),
)
add(
    "in-order",
    f"BEING AV0? {_MEANS}&VVN&!hired|moved|created|built|developed|written|applied [] to {_AIMS} W",
    {"in order": 0.15},
    reach=(1, 2),
)
add(
    "in-order",
    f"VVD|VVZ|VVB|VVG|VVN {_PHRASE}~6 PRP DET AJ? NN|NP0 [] to {_AIMS} W",
    {"in order": 0.2},
    *_NOT_A_PURPOSE,
    "TAKESTO&V W~10 _",
    "BEING AV0? AJ0 W* _",
    reach=(1, 2),
)
add(
    "way",
    "VV W* N [as a way] to VVI",
    {"in order": 0.2},
    "see|saw|seen|sees|view|viewed|views|regard|regarded|serve|serves|served|described|BEING W* _",
    reach=(1, 2),
)
add(
    "so-that",
    "<complete> W so [that] <clause> <verb> can|could|would|will|may|might|cannot|ca|wo",
    {"": 0.15},
    "do|did|is|was|be|much|more|done|doing so _",
    reach=(1, 1),
)
add(
    "so-that",
    "<complete> N|OBJ|it|AVP|VVN so [] <clause> <verb> can|could",
    {"that": 0.1},
    "NEG|BEING|HAVE !STOP* _",
    "_ that",
    reach=(1, 1),
)
