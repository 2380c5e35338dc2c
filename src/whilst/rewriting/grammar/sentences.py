"""Where one sentence ends and the next begins."""

from whilst.rewriting.grammar.connectives import CORRECTS
from whilst.rewriting.grammar.rules import Table

TABLE = Table("sentence", "structure", "Splits a sentence, or joins two")
add = TABLE.add

_NEXT = "<sentence> <statement> W W|, W W|,"
_LISTS_CLAUSES = "_ !STOP* ; and|or", "_ W+ , and|or <clause>"
add(
    "semicolon-split",
    f"<complete> W [;] {_NEXT}",
    {".": 0.05},
    *_LISTS_CLAUSES,
    "_ and|as|for|so|that|because|though|although",
    ":|; !^* _",
    "if|whether !^* _",
    reach=(0, 1),
)
add(
    "semicolon-split",
    "<complete> W [;] however|therefore|thus|instead|moreover|otherwise|but|yet ,? <clause>",
    {".": 0.05},
    ": !^* _",
    reach=(0, 1),
)
add(
    "semicolon-split",
    "<main> W [;] and <clause> <statement> W W W W W",
    {".": 0.25},
    "_ and that",
    "_ !^* ; and|or",
    reach=(0, 1),
)
add(
    "semicolon-comma",
    "<complete> W [;] and|but|yet|so|which|because|though|although W",
    {",": 0.1},
    ";|: !^* _",
    "_ !^* ;",
    ", W~3 _",
    reach=(0, 1),
)
add(
    "comma-semicolon",
    "<main> W W W W W W W W [,] and|but <clause> <statement> W W W W W W",
    {";": 0.45},
    "_ !^* ;",
    ", W~4 _",
    reach=(0, 1),
)
add("comma-dash", "<main> W W W W [,] but <clause> <statement> W+ .", {"—": 0.35}, ", W~4 _", reach="stop")

_LONG = "<main> W W W W"
add(
    "and-split",
    f"{_LONG} [, and] <clause> {_NEXT}",
    {".": 0.15, ";": 0.2, ". and": 0.35},
    "_ that|so|then|yet|PRP|VVG|TO0|CJS|AV0",
    "_ !STOP* ;",
    ", W~4 _",
    "_ <verb> would|could",
    "MODAL W* _ <verb> MODAL",
    "FIN !STOP* N , !STOP* N _ !SUBJ&!it&!there&!this",
    reach=(0, 1),
)
add(
    "and-split",
    f"{_LONG} [and] SUBJ|it|there AV0? FIN <statement> W W W",
    {".": 0.2, ";": 0.25},
    "_ !STOP* ;",
    "PRON|NP0|OBJ|PERSON _ i",
    ", W~3 _",
    "_ <verb> would|could",
    reach=(0, 1),
)
_CORRECTS = *CORRECTS, "_ W? TIME"
add("but-split", f"{_LONG} [,? but] {_NEXT}", {". but": 0.15}, *_CORRECTS, "nothing|all|anything ,? _", reach=(0, 1))
add(
    "but-however",
    f"{_LONG} [,? but] {_NEXT}",
    {". however ,": 0.2, "; however ,": 0.25},
    *_CORRECTS,
    "_ !STOP* LINK",
    "LINK|may|might|would|NEG !STOP* _",
    "nothing|all|anything ,? _",
    reach=(0, 1),
)
add(
    "so-split",
    f"{_LONG} [, so] {_NEXT}",
    {". so": 0.25, "; therefore ,": 0.35, ". therefore ,": 0.35, "; thus ,": 0.45},
    "_ <verb> can|could|ca|wo|may|might|would",
    "_ !STOP* LINK",
    "_ i guess|think|suppose|thought",
    reach=(0, 1),
)
add(
    "which-split", f"{_LONG} [, which] means|meant <statement> that|PRON", {". this": 0.1, ". that": 0.15}, reach=(0, 1)
)
add("which-split", f"{_LONG} [, which] is why <statement>", {". this": 0.1, ". that": 0.1}, reach=(0, 1))

# Joining must not draw the second sentence under a condition, a report or a negation in the first.
_JOINED = "W [. ^"
_UNJOINABLE = "STOP CRD _", ";|:|DASH !^* _", "_ !^* ;|:|DASH|QUOTE"
add(
    "semicolon-join",
    f"<complete> <joinable> {_JOINED}] <clause> it|they|he|she|this|these|his|her|their|its|that <statement>",
    {";": 0.25},
    *_UNJOINABLE,
    reach="stop",
)
add(
    "semicolon-join",
    f"<complete> <joinable> <cohesive> {_JOINED}] <sentence> <statement> W&!CJC",
    {";": 0.35},
    *_UNJOINABLE,
    "_ first|second|third|finally|next|lastly|overall|another|meanwhile|thanks|please",
    reach="stop",
)
add(
    "semicolon-join",
    f"<complete> <joinable> <parallel> {_JOINED}] <clause> <statement>",
    {";": 0.3},
    *_UNJOINABLE,
    reach="stop",
)
add(
    "and-join",
    f"<main> <joinable> {_JOINED}] this VVZ|VVD|MODAL <statement>",
    {", and": 0.3},
    *_UNJOINABLE,
    "and|but|so !^* _",
    "_ !^* and|but|so|LINK&!also",
    reach="stop",
)
add(
    "and-join",
    f"<main> <joinable> <parallel> {_JOINED}] <clause> <statement>",
    {", and": 0.3},
    *_UNJOINABLE,
    "and|but|so|NEG|said|asked !^* _",
    "_ !^* and|but|so|NEG|LINK&!also",
    reach="stop",
)
for _word in "but", "and", "so", "yet":
    add(
        "conjunction-join",
        f"<main> <joinable> {_JOINED} {_word}] <sentence> <statement>",
        {f", {_word}": 0.1},
        *_UNJOINABLE,
        f"{_word} !^* _",
        f"_ !^* , {_word}",
        reach="stop",
    )
add(
    "conjunction-join",
    f"<complete> <joinable> {_JOINED} but] <clause> <statement>",
    {"; but": 0.35},
    *_UNJOINABLE,
    "but !^* _",
    reach="stop",
)
add(
    "however-join",
    f"<main> <joinable> {_JOINED} however ,] <clause> <statement>",
    {", but": 0.1},
    *_UNJOINABLE,
    "but !^* _",
    "_ !^* but",
    reach="stop",
)
add(
    "adverb-join",
    f"<complete> <joinable> {_JOINED}] however|therefore|thus|instead|consequently , <clause> <statement>",
    {";": 0.15},
    *_UNJOINABLE,
    reach="stop",
)
add(
    "which-join",
    f"<main> <joinable> {_JOINED} this|that] means|meant that|PRON <statement>",
    {", which": 0.15},
    *_UNJOINABLE,
    "which !^* _",
    reach="stop",
)

# Two clauses, with the link on the first or on the second.
_PLAIN = "W&!CJC&!CJS&!LINK&!REPORT&!WH&!would|'d|could|might|sorry|only|just|going|wanted|tried|nothing|anything|all"
_FIRST = f"{{<clause> W&!CJC {_PLAIN} {_PLAIN}+}}"
add(
    "but-although",
    f"^ [{_FIRST} ,? but] <clause> <statement>",
    {"although $1 ,": 0.2, "though $1 ,": 0.25},
    "_ !STOP* although|though|but|however|yet|instead|rather",
    "_ PRON AUX NOT? PAUSE",
    reach=(0, 1),
)
add(
    "so-because",
    f"^ [{_FIRST} , so] <clause> <statement>",
    {"because $1 ,": 0.2},
    "_ <verb> can|could|ca|wo|may|might|would",
    "_ !STOP* because|since|so|LINK",
    "_ i guess|think|suppose",
    reach=(0, 1),
)
add(
    "although-but",
    "^ [although|though {<clause> W&!CJC&!REPORT&!SUBORDINATOR+} ,] <clause> <statement>",
    {"$1 , but": 0.1},
    "_ !STOP* but|yet",
    reach=(0, 1),
)
add("although-but", "<main> , [although|though] <clause> <statement> W&!CJC+ .", {"but": 0.15}, "but !STOP* _")
add(
    "so-because",
    "^ [because {<clause> W&!CJC&!REPORT&!SUBORDINATOR+} ,] <clause> <statement>",
    {"$1 , so": 0.15},
    "_ !STOP* so|NEG|LINK",
    reach=(0, 1),
)
