"""Optional commas after an opening phrase and around an aside."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("comma", "function", "Adds or drops an optional comma")
add = TABLE.add

_OPENER = "^ CJC? in|on|at|for|after|during|by|with|from|as|throughout|over|without|through|under|since|within|upon"
_PHRASE = "W&!FIN&!WH&!CJT&!TO0&!VVG"
add(
    "opening-added",
    f"{_OPENER} <nps> [] SUBJ|there|it|you AV0? FIN",
    {",": 0.0},
    "_ <gapped>",
    "_ W+ , <clause>",
    "_ W W&!CJS&!CJT&!WH&!CJC+ FIN",
    "way|time|things|thing|day|moment|extent|reason _ W+ ,",
    "_ <question>",
    reach=(1, 1),
)
add(
    "opening-added",
    f"{_OPENER} DET? AJ? TIME|YEAR|fact|addition|case|general|end|result|example [] <clause> DET",
    {",": 0.0},
    "_ W+ , <clause>",
    "TIME _ W+ ,",
    reach=(1, 1),
)
add(
    "opening-dropped",
    f"{_OPENER} {_PHRASE} {_PHRASE}~4 [,] <clause> SUBJ|there|it|the|a|an|DPS",
    {"": 0.2},
    ", W~8 _",
    "example|instance|short|words|hand|conclusion|summary|all|contrast|general|turn|one|that|this|such _",
    "^ CJC? as|with|for|since|after W* _",
    "_ W~2 ,",
    "NP0 _ DET|NP0",
    reach=(1, 1),
)
_ADVERBS = one_of(
    """now today then thus sometimes often soon later yesterday tomorrow eventually finally suddenly recently currently
    therefore hence initially originally usually occasionally tonight afterward afterwards perhaps"""
)
add(
    "adverb-added",
    f"^ {_ADVERBS}|unfortunately|fortunately|hopefully|instead|meanwhile|also|furthermore [] <clause>",
    {",": 0.05},
    "now|then|perhaps|soon|often _",
    "_ <!statement>",
    "_ TIME",
    "_ it is|was that",
    "later|finally|thus _ N|AJ",
    reach=(1, 1),
)
add("adverb-dropped", f"^ {_ADVERBS} [,] <clause> PRON|there|DET", {"": 0.1}, "now|finally _", "_ that", reach=(1, 1))
add("conjunction-dropped", "^ but|and|yet|so [,] <clause>", {"": 0.05}, "_ PRON REPORT ,", "_ that", reach=(1, 1))

_SUBORDINATE = "^ CJC? if|when|although|because|while|once|after|before|since|unless|whenever|as <verb> FIN"
add(
    "subordinate-added",
    f"{_SUBORDINATE} W&!FIN&!CJC&!CJS&!CJT&!WH&!REPORT* [] SUBJ|there AV0? FIN",
    {",": 0.0},
    "_ <gapped>",
    "_ W+ ,",
    "_ W W W&!CJS&!CJT&!WH&!CJC* FIN",
    "TIME|way|thing|things|then|PRP|AUX|REPORT _",
    reach=(1, 1),
)
add(
    "subordinate-dropped",
    f"{_SUBORDINATE} W~7 [,] SUBJ|there AV0? FIN",
    {"": 0.3},
    "REPORT|AUX _",
    "_ CAP",
    "although|as|because|while|since W* _",
    "_ W W ,",
    "if W* NN _",
    reach=(1, 1),
)

for _aside in "therefore", "thus", "indeed", "of course", "in fact", "perhaps", "nevertheless", "in turn":
    add("aside-dropped", f"AUX|and [, {{{_aside}}} ,] V|AJ|AT0|not", {"$1": 0.15}, ", W _")
for _aside in "therefore", "of course", "in fact", "nevertheless", "in turn":
    add("aside-added", f"AUX [{{{_aside}}}] V|AJ|AT0", {", $1 ,": 0.15}, ", W~3 _", "_ W~2 ,")
add(
    "phrase-aside-dropped",
    "AUX|which|who [, {in|to|at|on|by|for|with|of DET|AJ|some|no|every|that W~2 N} ,] FIN|VVI|VBI|VHI|VBN",
    {"$1": 0.25},
    ", AUX _",
    reach=(1, 1),
)
add("after-conjunction", "^|; and|but [,] PRP|if|when|as W+ , <clause>", {"": 0.05}, reach=(1, 1))
add(
    "inner-opening-dropped",
    ";|but|and|that in|on|at|by|after|during W&!FIN~2 N|YEAR [,] SUBJ|it|there FIN",
    {"": 0.15},
    ", that|and W+ _",
    reach=(1, 1),
)
add(
    "inner-opening-added",
    ";|but|and|that in|on|at|by|after|during <np> [] SUBJ|there FIN",
    {",": 0.1},
    "_ <gapped>",
    "_ SUBJ W W~3 FIN",
    "way|time|things|thing|day|moment _",
    reach=(1, 1),
)

_STARTS = "^ CJC? PRP&!like&!of"
_DANGLES = "_ W+ , <clause>", "_ <question>", "_ <gapped>"
add(
    "opening-added", f"{_STARTS} W* N|CRD|this|that <fronted> [] SUBJ|there|it|you", {",": 0.0}, *_DANGLES, reach=(1, 1)
)
add(
    "opening-added",
    f"{_STARTS} W* N|YEAR <fronted> [] the|a|an|DPS|these|many|most|some",
    {",": 0.0},
    *_DANGLES,
    "VVG|VVN|TO0 W* _",
    reach=(1, 1),
)
add("opening-added", f"{_STARTS} W* TIME|YEAR&!CAP <fronted> [] NP0&!MONTH", {",": 0.0}, *_DANGLES, reach=(1, 1))
add(
    "opening-dropped",
    "^ CJC? in|on|at|during|by|from|throughout|over|through|under|within|after|before|for|with "
    f"{_PHRASE}~7 N|YEAR|this [,] <led> SUBJ|there|it|you|the|a|an|DPS|this|these|many|most",
    {"": 0.25},
    "example|instance|words|hand|conclusion|summary|contrast|turn|part|thing|note _",
    "VVN|VBG|VHG|VDG|addition W* _",
    "W W W W W W _ !PRON&!there",
    "CRD _ many|most",
    "_ W~3 ,",
    "NP0 _ DET|NP0",
    reach=(1, 1),
)
add(
    "opening-dropped",
    f"^ CJC? in|on|at|during|by|after {_PHRASE}~4 TIME|YEAR&!CAP [,] <led> NP0|NN2|AJ0",
    {"": 0.25},
    "_ W~3 ,",
    "TIME _ !NP0",
    "NP0 _ DET|NP0",
    reach=(1, 1),
)
_SET_OPENERS = (
    "of course",
    "in fact|addition|general|reality|particular|return|turn",
    "at first|last|times|present|least",
    "as a result",
    "once again",
    "so far",
    "since|until|by then",
    "this|last|next|that|one|each|every TIME",
    "W? W years|months|weeks|days|hours|minutes later|ago|earlier",
    one_of(
        """also instead indeed here first next lastly meanwhile hopefully unfortunately fortunately luckily
        obviously clearly apparently naturally generally typically normally ultimately previously traditionally
        historically nowadays overall personally actually basically certainly consequently accordingly otherwise"""
    ),
)
for _opener in _SET_OPENERS:
    _ADJOINS = "least|here|first|next|overall|result|addition _ !SUBJ", "_ W+ , <clause>", "_ <!statement>"
    add("adverb-added", f"^ {_opener} [] <clause> PRON|there|DET|NP0", {",": 0.05}, *_ADJOINS, "least _", reach=(1, 1))
    add(
        "adverb-dropped",
        f"^ {_opener} [,] <led> PRON|there|DET",
        {"": 0.2},
        "overall|next|first _ !SUBJ",
        "_ W~2 ,",
        reach=(1, 1),
    )
add("adverb-dropped", f"^ {_ADVERBS} [,] <led> NP0|NN2|many|some|most", {"": 0.15}, "now|later|finally _", reach=(1, 1))
add("adverb-added", "^ so|then [] <clause> PRON|there|DET <statement>", {",": 0.4}, "_ it", reach=(1, 1))
add("conjunction-dropped", "^ but|and|yet|so|then [,] <led>", {"": 0.05}, "_ PRON REPORT ,", reach=(1, 1))
for _aside in "however", "for example", "for instance":
    add("aside-added", f"^ <np> AUX [{{{_aside}}}] VVI|VVN|VBI|AT0", {", $1 ,": 0.05}, "_ W~2 ,")
for _aside in "therefore", "thus", "in turn", "in fact", "of course", "too", "also", "indeed":
    add("aside-dropped", f"^ <np> [, {{{_aside}}} ,] FIN", {"$1": 0.2})
for _aside in "indeed", "at times", "no doubt", "in part", "in effect":
    add(
        "aside-added",
        f"BE|MODAL [{{{_aside}}}] VVI|VBI|VVN|AJ0|AT0",
        {", $1 ,": 0.3},
        ", W~3 _",
        "_ W~2 ,",
        "there W _",
    )
add("aside-added", "FIN W+ and [{therefore|consequently|thus}] FIN|PRON", {", $1 ,": 0.3}, ", W~3 _", "_ W~2 ,")
add("aside-added", "FIN W+ and|but [{as a result}] FIN|PRON", {", $1 ,": 0.15}, ", W~3 _", "_ W~2 ,")
add(
    "subordinate-added",
    "^ CJC? if|when|although|because|while|once|unless|since <verb> FIN W&!FIN&!CJS&!CJT&!WH&!REPORT+ [] then <clause>",
    {",": 0.0},
    "CJC _",
    reach=(1, 1),
)
add(
    "subordinate-dropped",
    "^ CJC? if|when|once|after|whenever|before <verb> FIN W&!FIN&!REPORT&!CJC~9 N|OBJ|it|AJ0 [,] SUBJ|there AV0? FIN",
    {"": 0.35},
    "_ W W ,",
    "_ CAP",
    "if W* NN _",
    reach=(1, 1),
)
add(
    "adverb-dropped",
    "^ also|furthermore|moreover|likewise|similarly|thus|therefore|additionally|indeed|hence [,] <stands>",
    {"": 0.25},
    "_ VVG|VVN|AJ|AV0|N|TO0|as|like",
    reach=(1, 1),
)
_BRIEF = "in|at|on|by|for|with|over|after|during W&!FIN&!WH~3 N|YEAR|least|all|times|general|first|last"
add("phrase-aside-dropped", f"CJT|but|and|because [, {{{_BRIEF}}} ,] <clause>", {"$1 ,": 0.1}, ", W _", reach=(1, 1))
add(
    "phrase-aside-dropped",
    "AUX [, {in|at|by|over W~2 TIME|least|first|last|general|part|reality|effect|cases|ways} ,] VVN|VVI|AT0",
    {"$1": 0.3},
    ", AUX _",
    reach=(1, 1),
)
_COMMENTS = one_of("arguably surely certainly obviously clearly apparently essentially ultimately also again still")
add("aside-dropped", f"AUX [, {{{_COMMENTS}}} ,] V|AJ0|AT0", {"$1": 0.2}, ", AUX _")
