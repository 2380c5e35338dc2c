"""Other ways to say "and", "or" and "but" between two phrases."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("coordination", "function", "Joins the two parts with other words")
add = TABLE.add

# Vetoes: the parts are already paired off, a negation covers them, or they count as one.
PAIRED = "both|either|between|neither|whether|than !STOP* _"
NEGATED = "NEG !STOP* _"
BINOMIAL = "cons|downs|outs|ends|means|women|girls|gentlemen|conditions|balances|sciences|services|bounds|measures"
"""Words that end a fixed pair."""
_JOINS = verbs(
    """combine mix compare connect link separate balance distinguish confuse include consist compose comprise divide
    split unite join blend merge bridge equate reconcile contrast match relate integrate"""
)
TOGETHER = (
    f"{one_of(_JOINS)}|among|together|relationship|difference|combination|mixture|mix|same|only|two|three|such|like"
    " !STOP* _"
)

for _word in "in", "to", "for", "with", "on", "by", "from", "about", "at", "upon":
    add(
        "both-added",
        f"V|N|AJ0 [] {_word} <np> and {_word} <np> PAUSE",
        {"both": 0.3},
        PAIRED,
        NEGATED,
        "_ W* and W general|particular|fact|turn|addition|course",
        "BEING _",
        "_ W* and W <np> , !CJC",
        "_ !STOP* both",
        reach=(0, 6),
    )

add("both-dropped", "V|PRP|PRF [both] AJ0 and AJ0", {"": 0.1}, NEGATED, "they|we|NN2 BE _", reach=(0, 2))
add("both-dropped", "V|PRP|PRF [both] the? AJ? NN1|NP0 and", {"": 0.15}, NEGATED, reach=(0, 1))
add(
    "both-dropped",
    "V|PRP|PRF [both] the? NN2 and the? NN2",
    {"": 0.15},
    NEGATED,
    "_ sides|parties|ends|parents|hands",
    reach=(0, 1),
)
add("both-dropped", "V|N|, [both] PRP <np> and PRP", {"": 0.15}, NEGATED, "they|we|NN2 BE _", reach=(0, 1))

_NOT_A_PAIR = PAIRED, NEGATED, TOGETHER, ", W~5 _", "and|or|as|also W~8 _", "_ <question>", "SUBORDINATOR W* _"
add(
    "also-added",
    "^ <subject> is|has|provides|offers|includes|contains|shows|uses|allows W&!FIN&!CJC&!NEG&!WH&!CJT+"
    " ,? and [] VVZ|has DET|AJ|NN2",
    {"also": 0.25},
    "also !STOP* _",
    "_ !STOP* also|too|well",
    reach=(1, 0),
)
add(
    "and-comma",
    "a|an AJ0&!ED&!CAP [and] AJ0&!ED NN1 !N",
    {",": 0.2},
    "_ white|black|blue|red|green|fast|so",
    "CLASSIFYING _",
    "_ CLASSIFYING",
    reach=(1, 1),
)
add("as-well-as", "VV|AJ0|N in|for|to|on|by <np> [and] in|for|to|on|by <np> STOP", {"as well as": 0.25}, *_NOT_A_PAIR)
add(
    "and",
    "<complete> N [,? as well as] <nps> STOP",
    {"and": 0.1},
    NEGATED,
    "N VVG|VVN|PRP|who|which|that W~5 ,? _",
    "and|or W~5 ,? _",
    "_ W* and",
    ", W~4 ,? _",
    "_ NP0",
)
add("and", "N [as well as] PRP|PRF <np>", {"and": 0.1}, NEGATED, "and W~5 _")
add(
    "either-dropped",
    "V|PRP [either] AJ0|the|a|an|PRP|VVI W~3 or W",
    {"": 0.2},
    NEGATED,
    "_ !STOP* or !STOP* or",
    reach=(0, 1),
)
add("but-yet", "AJ0 [but] AJ0 NN|PAUSE", {"yet": 0.15}, "NEG W~4 _")
add("but-yet", "AJ0 ,? [yet] AJ0 NN|PAUSE", {"but": 0.05}, "NEG W~4 _")
add(
    "as-well-as",
    "VV|PRP DET AJ~2 NN+ [and] DET AJ~2 NN+ STOP",
    {"as well as": 0.35},
    *_NOT_A_PAIR,
    "with|into|BEING W~4 _",
    "_ the like|rest",
    "_ W~2 TIME|bit|half",
)
_FIXED_PAIR = "_ W and white|tired|sound|well|simple|clear|done|over|more|less|ready|warm|easy|dry|square|proper|true"
add(
    "both-added",
    "BEING [] AJ0 and AJ0 STOP|,",
    {"both": 0.3},
    PAIRED,
    NEGATED,
    _FIXED_PAIR,
    "_ nice|good|red|blue",
    "they|we|you|NN2|are|were W~2 _",
    "_ W and W , !CJC",
    "_ !STOP* both",
    reach=(1, 3),
)
add(
    "also-added",
    "TO0 VVI W&!V+ and [] to VVI",
    {"also": 0.3},
    PAIRED,
    NEGATED,
    "also !STOP* _",
    "_ !STOP* also|too|well",
    reach=(1, 0),
)
add(
    "also-added",
    "^ <subject> VVZ|is|has|are W&!FIN&!CJC&!NEG&!WH&!CJT+ ,? and is|are [] AJ0|a|an|VVN",
    {"also": 0.3},
    "also !STOP* _",
    "_ !STOP* also|too|well",
    reach=(1, 0),
)
