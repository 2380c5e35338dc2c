"""Commas that are a matter of taste."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("comma", "function", "Adds or drops an optional comma")
add = TABLE.add

add(
    "serial-added",
    "W <list> [] and|or W",
    {",": 0.0},
    "_ W !STOP* and|or W PAUSE",
    "both|either W~3 _",
    "_ W <np> , !FIN&!WH&!PRON&!CJC&!VVG",
    reach=(1, 1),
)
add("serial-dropped", "W <list> [,] and|or W", {"": 0.05}, "_ W W~4 and|or", "and|or W~3 _", reach=(1, 1))

# A comma shortly before this one may be its partner.
_CLOSING = "FIN !STOP* ,|DASH W~8 _"
add(
    "clause-added",
    "<complete> W [] and|so SUBJ|there|it AV0? FIN",
    {",": 0.05},
    "_ so W AV0? can|could|would|will|do|does|ca|wo|VVB|VVZ",
    "PRON|NP0|OBJ|PERSON _ and i",
    "do|did|VVG _ so",
    "SUBORDINATOR|REPORT|CJT W* _",
    reach=(0, 1),
)
add(
    "clause-added",
    "<main> W [] and <clause> the|DPS|this W~3 AUX",
    {",": 0.05},
    "N _",
    "between|both W* _",
    reach=(0, 1),
)
add(
    "clause-added",
    "<complete> W [] but <clause>",
    {",": 0.0},
    "nothing|all|anything|everything|none|doubt W? _",
    reach=(0, 1),
)
add(
    "clause-dropped",
    "<complete> W [,] and|but|so|yet <clause>",
    {"": 0.2},
    _CLOSING,
    "_ yet",
    "_ so <verb> can|could|would",
    "and|but W~8 _",
    "N _ and !SUBJ&!there&!it",
    "N _ and i",
    reach=(0, 1),
)
add(
    "predicate-added",
    "<complete> W W W [] but AV0|not? FIN|PRP",
    {",": 0.1},
    "_ but for",
    ", W~3 _",
    "V _",
    "nothing|all|anything|everything|none|no W~3 _",
    "NEG W* _ but PRP",
    reach=(0, 1),
)
add(
    "predicate-added",
    "<main> FIN W W W W W+ [] and AV0? AUX|VVZ|VVD W W W",
    {",": 0.2},
    "who|which|that|and|both W* _",
    "FIN !STOP* , W* _",
    "V _",
    "_ and AV0? VVZ|ED !DET&!OBJ&!it",
    "VVN W* _ and AV0? VVD",
    reach=(0, 1),
)
add(
    "predicate-added",
    "^ <subject> FIN W W W W W W+ [] and AV0? AUX W W W",
    {",": 0.2},
    "who|which|that|and|both|SUBORDINATOR|REPORT W* _",
    "V _",
    reach=(0, 1),
)
add(
    "predicate-dropped",
    "<complete> W [,] and|but AV0? FIN",
    {"": 0.1},
    ",|DASH !STOP* _",
    "who|which|that|and W* _",
    reach=(0, 1),
)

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
add("adverb-dropped", f"^ {_ADVERBS} [,] <clause> PRON|there|DET", {"": 0.1}, "now _", "_ that", reach=(1, 1))
add("conjunction-dropped", "^ but|and|yet|so [,] <clause>", {"": 0.05}, "_ PRON REPORT ,", "_ that", reach=(1, 1))

_SUBORDINATE = "^ CJC? if|when|although|because|while|once|after|before|since|unless|whenever|as <verb> FIN"
add(
    "subordinate-added",
    f"{_SUBORDINATE} W&!FIN&!CJC&!CJS&!CJT&!WH&!REPORT* [] SUBJ|there AV0? FIN",
    {",": 0.0},
    "_ <gapped>",
    "_ W+ ,",
    "_ W W W&!CJS&!CJT&!WH&!CJC* FIN",
    "TIME|way|thing|things|PRP|AUX|REPORT _",
    reach=(1, 1),
)
add(
    "subordinate-dropped",
    f"{_SUBORDINATE} W~7 [,] SUBJ|there AV0? FIN",
    {"": 0.3},
    "REPORT|AUX _",
    "although|as|because|while W* _",
    "_ W W ,",
    reach=(1, 1),
)
_AFTERTHOUGHT = "NEG|FOCUS|reason|if|whether|why|REPORT !STOP* _", "BEING|CJC|AV0|that _", "_ <question>"
add("because-added", "<main> W W W [] because <clause>", {",": 0.15}, *_AFTERTHOUGHT, reach=(0, 1))
add("because-dropped", "<main> W [,] because <clause>", {"": 0.1}, *_AFTERTHOUGHT, _CLOSING, "MODAL W* _", reach=(0, 1))
add("concession-added", "<complete> W&!CJC&!CJT&!BEING&!REPORT [] although|whereas <clause>", {",": 0.0}, reach=(0, 1))
add("concession-added", "<complete> W&!CJC&!CJT&!BEING&!REPORT [] even though <clause>", {",": 0.05}, reach=(0, 2))
add("too-added", "N|OBJ|it [] too .", {",": 0.1}, reach=(0, 1))
add("too-dropped", "N|OBJ|it [,] too .", {"": 0.05}, _CLOSING, reach=(0, 1))

for _aside in "therefore", "thus", "indeed", "of course", "in fact", "perhaps", "nevertheless", "in turn":
    add("aside-dropped", f"AUX|and [, {{{_aside}}} ,] V|AJ|AT0|not", {"$1": 0.15}, ", W _")
for _aside in "therefore", "of course", "in fact", "nevertheless", "in turn":
    add("aside-added", f"AUX [{{{_aside}}}] V|AJ|AT0", {", $1 ,": 0.15}, ", W~3 _", "_ W~2 ,")
add(
    "between-adjectives",
    "a|an|PRP AJ0&!CAP&!ED [,] AJ0&!ED NN !,",
    {"and": 0.2},
    "_ little|old|young|NN|CLASSIFYING",
    "and W~3 _",
    "_ W W and",
    reach=(1, 1),
)

_NO_SERIES = "FIN !STOP* , !STOP* _", "_ W+ , and|or"
add(
    "phrase-dropped",
    "<complete> W [,] and|or|but PRP|PRF|TO0 W&!WH",
    {"": 0.15},
    *_NO_SERIES,
    "_ W W W~4 ,",
    "_ W <sentence>",
    "N _ or",
    reach=(0, 1),
)
add(
    "phrase-dropped",
    "<complete> W [,] and that <clause>",
    {"": 0.2},
    "that !STOP* , !STOP* _",
    "_ W+ , and|or",
    "_ and that FIN",
    reach=(0, 1),
)
add("phrase-added", "<complete> that W W W W W+ [] and that <clause>", {",": 0.1}, "_ and that FIN", reach=(0, 1))
for _link in "as well as", "rather than", "instead of":
    add("tail-dropped", f"<complete> N [,] {_link} W+ .", {"": 0.1}, *_NO_SERIES, "NEG W* _", reach=(0, 1))
    add(
        "tail-added",
        f"<complete> N [] {_link} W W W+ .",
        {",": 0.1},
        "NEG|SUBORDINATOR|would|'d|WH|CJT W* _",
        ", W~3 _",
        reach=(0, 1),
    )
add(
    "tail-dropped",
    "<complete> W [,] if|unless|until <clause> W+ .",
    {"": 0.1},
    *_NO_SERIES,
    "REPORT|NEG W* _",
    reach=(0, 1),
)
add("tail-dropped", "<complete> W [,] in order to W+ .", {"": 0.1}, *_NO_SERIES, "NEG W* _", reach=(0, 1))
add(
    "tail-added",
    "<main> W W W W W W [] in order to W W W+ .",
    {",": 0.2},
    "NEG|MODAL|need|needs|necessary|to|WH|CJT W* _",
    "FOCUS _",
    reach=(0, 1),
)
add("before-than", "more|less|AJC|rather W+ [,] than W", {"": 0.05}, reach=(0, 1))
add(
    "before-that",
    "SAY|KNOW|true|evident|observed|remarked|objected|doubt&!CAP&!VVG&!N [,] that <clause>",
    {"": 0.05},
    ", W~4 _",
    reach=(1, 1),
)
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
add(
    "serial-dropped",
    ", W~3 W , W~4 W [,] and|or W&!PRON&!there&!WH",
    {"": 0.1},
    "_ W <sentence>",
    "_ W W~5 and|or",
    "and|or|but|WH|CJS|FIN|LINK W* _",
    "and|or|but|WH|CJS|FIN|LINK W* , W+ _",
    "_ W FIN|AV0|CJT|CJS",
    ", PRP W* _",
    reach=(1, 1),
)
