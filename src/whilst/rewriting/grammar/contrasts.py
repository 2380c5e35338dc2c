"""Other ways to set one clause against another, or beside it."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.connectives import CORRECTS

TABLE = ComputedTable("link", "function", "Spells out how two ideas are linked, or leaves a plain link unsaid")
add = TABLE.add

_BOTH = 1, 1

add(
    "that-said",
    "^ [still|nevertheless|nonetheless ,] <later> <clause>",
    {"even so ,": 0.1, "and yet": 0.3},
    reach=(0, 1),
)
add(
    "that-said",
    "^ [despite this|that ,] <clause>",
    {"even so ,": 0.1, "still ,": 0.1, "nevertheless ,": 0.15},
    reach=(0, 1),
)
add(
    "that-said",
    "^ [on the other hand ,] <later> <clause>",
    {"however ,": 0.15, "but": 0.2},
    "hand !^* ^ _",
    "_ !STOP* but|however",
    reach=(0, 1),
)
add(
    "but-however",
    "^ [but] <later> if|when|in|as|because|for|after|with|since|once W+ , <clause> <statement>",
    {"however ,": 0.2},
    "_ !STOP* LINK",
    "_ for",
    reach=(0, 1),
)

add(
    "but-however",
    "<main> [, but] <clause> <statement>",
    {"; however ,": 0.25},
    *CORRECTS,
    "LINK !STOP* _",
    "_ !STOP* LINK|;|rather",
    "NEG !STOP* _",
    "may|might !STOP* _",
    "would|could|should !STOP* _",
    reach=(1, 1),
)
add(
    "but-though",
    "<complete> , [though|although] <clause> <statement> PRON",
    {"but": 0.2},
    "LINK|if|that|WH|NEG !STOP* _",
    "_ !STOP* ,|but",
    "and|or|AV0 , _",
    reach=(1, 1),
)
add(
    "but-however",
    "^ AV0? ,? <verb> FIN W&!CJS&!CJT&!REPORT&!NEG&!LINK&!may&!might&!only&!just+ [,? but] <clause> <statement>",
    {"; however ,": 0.25},
    *CORRECTS,
    "_ !STOP* LINK|;|rather|please",
    "may|might|NEG|REPORT W* ,? _",
    "_ i|you",
    "MODAL !STOP* _",
    reach=(1, 1),
)
add("but-though", "AJ0 ,? [but] AJ0 N|PAUSE", {"yet": 0.15}, "NEG|all|anything|nothing|last W~6 ,? _", reach=_BOTH)
add("but-though", "AJ0 ,? [yet] AJ0 N|PAUSE", {"but": 0.05}, reach=_BOTH)
add(
    "but-though",
    "<complete> , [but] not AV0? PRP|AJ0|as|all|always|enough|necessarily",
    {"though": 0.15},
    "NEG|LINK !STOP* _",
    reach=_BOTH,
)
add(
    "but-still",
    "may|might W+ , but PRON|there BE|'s|can|will|must|should [] V|AJ0|AT0",
    {"still": 0.15},
    "_ !STOP* still|also|NEG",
    "still|only|NEG !STOP* _",
    reach=_BOTH,
)
add(
    "although",
    "^ [although|though] <clause> <verb> is|are|VVZ|VVB|has|have|may|might|can|do|does !VVG W* , <clause>",
    {"while": 0.15},
    "while !STOP* _",
    "_ !STOP* while",
    reach=(0, 1),
)
add(
    "although",
    "^ [while] <clause> <verb> is|are|may|might|can|does|do|has|have|seems|seem "
    "!VVG&!in&!at&!on&!still&!away&!here&!there&!asleep&!alive&!awake&!young&!out&!VVN&!AV0&!VBG W* , "
    "<clause>",
    {"although": 0.15, "though": 0.2},
    "_ !STOP* although|though",
    reach=(0, 1),
)
add("although", "^ [although|though] AV0? AJ0|VVN W* , <clause>", {"while": 0.2}, "_ young|VVN", reach=(0, 1))

add(
    "while",
    "some|one W+ [,? and] <clause> others|other|another",
    {", while": 0.1},
    "while|between !STOP* _",
    "_ !STOP* while",
    reach=_BOTH,
)
add("while", "<complete> , [while] others|other|another|some W~2 FIN", {"whereas": 0.2, "and": 0.2}, reach=_BOTH)
add(
    "while",
    "^|,|N|OBJ|AVP [while] SUBJ|NP0 was|were VVG",
    {"when": 0.2},
    "as|when !STOP* _",
    "_ !STOP* as|when",
    reach=(0, 1),
)
add(
    "while",
    "^|N|OBJ|AVP [as] SUBJ|NP0 was|were VVG&!saying|going|hoping|expecting|thinking|telling|trying|planning",
    {"while": 0.3},
    "as|so|such|same|while !STOP* _",
    "_ W W leaving|entering|arriving|about|finishing",
    reach=(0, 1),
)
add(
    "while",
    "^|N [when] SUBJ was|were VVG&!going|supposed",
    {"while": 0.15},
    "TIME _",
    "while|remember|know|about !STOP* _",
    reach=(0, 1),
)

add(
    "but-yet",
    "FIN W+ ,? but [] VVZ|VVD&remains|remained|manages|managed|needs|retains|continues|continued|wants|"
    "believes|holds|provides|offers",
    {"still": 0.2},
    "NEG|still !STOP* _",
    "_ !STOP* still",
    reach=_BOTH,
)
add("although", "^|, [though] not|with|LY|AJ0|VVN|in|only|some|perhaps W", {"although": 0.1}, reach=(0, 1))
add(
    "that-said",
    "^ [however ,] <later> <clause> <verb> is|are|am|'m|'s|VVZ|VVB|MODAL|has|have|do|does",
    {"that said ,": 0.35},
    "_ , W~3 ,",
    "_ <question>",
    "VVD|QUOTE !^* ^ _",
    reach=(0, 1),
)
