"""The mark or link that stands between two clauses."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("sentence", "structure", "Links two clauses in another way")
add = TABLE.add

_NEXT = "<stands> <statement> W W|, W W|,"
_LISTS_CLAUSES = "_ !STOP* ; and|or", "_ W+ , and|or <clause>"
add(
    "semicolon-split",
    f"<whole> W [;] {_NEXT}",
    {".": 0.05},
    *_LISTS_CLAUSES,
    "_ and|as|for|so|that|because|though|although",
    ":|; !^* _",
    "if|whether !^* _",
    reach=(0, 1),
)
add(
    "semicolon-split",
    "<whole> W [;] however|therefore|thus|instead|moreover|otherwise|but|yet ,? <clause>",
    {".": 0.05},
    ": !^* _",
    reach=(0, 1),
)
add(
    "semicolon-split",
    "<closed> W [;] and <clause> <statement> W W W W W",
    {".": 0.25},
    "_ and that",
    "_ !^* ; and|or",
    reach=(0, 1),
)
add(
    "semicolon-split",
    "<whole> W|) [;] <resumed> <statement> W W|, W W|,",
    {".": 0.05},
    "_ !^* ;",
    "_ that|so|for|as",
    ":|;|if|whether|( !^* _",
    reach=(0, 1),
)
add(
    "semicolon-comma",
    "<whole> W [;] and|but|yet|so|which|because|though|although W",
    {",": 0.1},
    ";|: !^* _",
    "_ !^* ;",
    ", W~3 _",
    "_ <question>",
    ", !^* , !^* , !^* _",
    reach=(0, 1),
)
add("semicolon-dash", "<whole> W [;] <led> W W W+ .", {"—": 0.25}, ";|:|DASH !^* _", reach="stop")
for _link, _conjunctions in {
    "however": {", but": 0.1},
    "therefore|thus|consequently|hence": {", so": 0.15, ", and so": 0.2},
    "also|moreover|furthermore": {", and": 0.2},
}.items():
    add("semicolon-conjunction", f"<closed> W [; {_link} ,?] <led>", _conjunctions, "but|so !^* _", reach=(0, 1))

# Two clauses, with the link on the first or on the second.
_PLAIN = (
    "W&!CJC&!CJS&!LINK&!REPORT&!WH&!TO0&!would|'d|could|might|sorry|only|just|going|wanted|tried|nothing|anything|all"
)
_FIRST = f"{{<clause> W&!CJC {_PLAIN}+ {_PLAIN}&!AUX&!NOT}}"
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
add("although-but", "<closed> , [although|though] <clause> <statement> W&!CJC+ .", {"but": 0.15}, "but !STOP* _")
add(
    "so-because",
    "^ [because {<clause> W&!CJC&!REPORT&!SUBORDINATOR+} ,] <clause> <statement>",
    {"$1 , so": 0.15},
    "_ !STOP* so|NEG|LINK",
    reach=(0, 1),
)
