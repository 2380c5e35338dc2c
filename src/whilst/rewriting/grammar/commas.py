"""Commas that are a matter of taste."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("comma", "function", "Adds or drops an optional comma")
add = TABLE.add

add(
    "serial-added",
    "W <list> [] and|or W",
    {",": 0.0},
    "_ W !STOP* and|or W PAUSE",
    "_ W W~3 ,? and|or",
    "both|either W~3 _",
    "_ W <np> , !FIN&!WH&!PRON&!CJC&!VVG",
    ", DET W~2 _ W !DET",
    ", DT0 PRP W* _",
    reach=(1, 1),
)
add("serial-dropped", "W <list> [,] and|or W", {"": 0.05}, "_ W W~4 and|or", "and|or W~3 _", reach=(1, 1))

# A comma shortly before this one may be its partner.
_CLOSING = "FIN !STOP* ,|DASH W~8 _"
_TWO_SUBJECTS = "SUBJ _", "N|PNI|CJT|CJS you|NP0 _ and NP0|DPS|PRON"
_NEEDED = "<lengthy> _", "REPORT _", "as !^* _ so"
_SUBORDINATE = "FIN W* as|before|after|until|when|while W* FIN W* _"
add(
    "clause-added",
    "<whole> W [] and|so SUBJ|there|it AV0? FIN",
    {",": 0.05},
    "_ so W AV0? can|could|would|will|do|does|ca|wo|VVB|VVZ",
    "PRON|NP0|OBJ|PERSON _ and i",
    "do|did|VVG _ so",
    "SUBORDINATOR|REPORT|CJT W* _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<closed> W [] and <clause> the|DPS|this W~3 AUX",
    {",": 0.05},
    "N _",
    "between|both W* _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<whole> W [] but <clause>",
    {",": 0.0},
    "nothing|all|anything|everything|none|doubt W? _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-dropped",
    "<whole> W [,] and|but|so|yet <clause>",
    {"": 0.2},
    _CLOSING,
    "_ yet",
    "_ so <verb> can|could|would",
    "and|but W~8 _",
    "N _ and !SUBJ&!there&!it",
    "N _ and i",
    *_NEEDED,
    reach=(0, 1),
)
add(
    "predicate-added",
    "<whole> W W W [] but AV0|not? FIN|PRP",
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
    "<closed> FIN W W W W W+ [] and AV0? AUX|VVZ|VVD W W W",
    {",": 0.3},
    "who|which|that|and|both W* _",
    "FIN !STOP* , W* _",
    "V _",
    "_ and AV0? VVZ|VVD !DET&!OBJ&!it&!TO0&!AVP",
    "VVN W* _ and AV0? VVD",
    _SUBORDINATE,
    reach=(0, 1),
)
add(
    "predicate-added",
    "^ <subject> FIN W W W W W W+ [] and AV0? AUX W W W",
    {",": 0.3},
    "who|which|that|and|both|SUBORDINATOR|REPORT W* _",
    "V _",
    _SUBORDINATE,
    reach=(0, 1),
)
add(
    "predicate-dropped",
    "<whole> W [,] and|but AV0? FIN",
    {"": 0.1},
    ",|DASH !STOP* _",
    "who|which|that|and W* _",
    "<lengthy> _",
    "_ W VVB|VVI SUBJ",
    reach=(0, 1),
)
_AFTERTHOUGHT = "NEG|FOCUS|reason|if|whether|why|REPORT !STOP* _", "BEING|CJC|AV0|that _", "_ <question>"
add("because-added", "<closed> W W W [] because <clause>", {",": 0.15}, *_AFTERTHOUGHT, "which|who !^* _", reach=(0, 1))
add(
    "because-dropped",
    "<closed> W [,] because <clause>",
    {"": 0.1},
    *_AFTERTHOUGHT,
    _CLOSING,
    "MODAL W* _",
    reach=(0, 1),
)
add("concession-added", "<whole> W&!CJC&!CJT&!BEING&!REPORT [] although|whereas <clause>", {",": 0.0}, reach=(0, 1))
add("concession-added", "<whole> W&!CJC&!CJT&!BEING&!REPORT [] even though <clause>", {",": 0.05}, reach=(0, 2))
add("too-added", "N|OBJ|it [] too .", {",": 0.1}, reach=(0, 1))
add("too-dropped", "N|OBJ|it [,] too .", {"": 0.05}, _CLOSING, reach=(0, 1))

_NO_SERIES = "FIN !STOP* , !STOP* _", "_ W+ , and|or"
add(
    "phrase-dropped",
    "<whole> W [,] and|or|but PRP|PRF|TO0 W&!WH",
    {"": 0.15},
    *_NO_SERIES,
    "_ W W W~4 ,",
    "_ W <sentence>",
    "N _ or",
    "TO0 W* PRP W* _ W PRP",
    reach=(0, 1),
)
add(
    "phrase-dropped",
    "<whole> W [,] and that <clause>",
    {"": 0.2},
    "that !STOP* , !STOP* _",
    "_ W+ , and|or",
    "_ and that FIN",
    reach=(0, 1),
)
add("phrase-added", "<whole> that W W W W W+ [] and that <clause>", {",": 0.1}, "_ and that FIN", reach=(0, 1))
for _link in "as well as", "rather than", "instead of":
    add("tail-dropped", f"<whole> N [,] {_link} W+ .", {"": 0.1}, *_NO_SERIES, "NEG W* _", reach=(0, 1))
    add(
        "tail-added",
        f"<whole> N [] {_link} W W W+ .",
        {",": 0.25},
        "_ W+ FIN|VVN|CJC",
        "NEG|SUBORDINATOR|would|'d|WH|CJT W* _",
        ", W~3 _",
        reach=(0, 1),
    )
add(
    "tail-dropped",
    "<whole> W [,] if|unless|until <clause> W+ .",
    {"": 0.1},
    *_NO_SERIES,
    "REPORT|NEG W* _",
    reach=(0, 1),
)
add("tail-dropped", "<whole> W [,] in order to W+ .", {"": 0.1}, *_NO_SERIES, "NEG W* _", reach=(0, 1))
add(
    "tail-added",
    "<closed> W W W W W W [] in order to W W W+ .",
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
    "serial-dropped",
    ", W~3 W , W~4 W [,] and|or W&!PRON&!there&!WH",
    {"": 0.1},
    "_ W <stands>",
    "NEG W* _",
    "_ W W~5 and|or",
    "and|or|but|WH|CJS|FIN|LINK W* _",
    "and|or|but|WH|CJS|FIN|LINK W* , W+ _",
    "_ W FIN|AV0|CJT|CJS",
    ", PRP W* _",
    reach=(1, 1),
)

add(
    "clause-added",
    "<plain> W W W W [] and <led> W W W W",
    {",": 0.05},
    "N _ !SUBJ&!it&!there&!this&!you",
    "PRON|NP0|OBJ|PERSON|ANIMATE _ and i|you|he|she",
    "between|both W* _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<plain> W W W N [] and <led> the|DPS|these|many|some|most",
    {",": 0.05},
    "between|both W* _",
    "_ and W+ FIN W* FIN",
    ", W~4 _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<whole> W [] but <stands> W",
    {",": 0.0},
    "nothing|all|anything|everything|none|doubt W? _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<closed> W W W [] and then|thus|therefore|so|yet PRON|FIN W W",
    {",": 0.1},
    "V _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-added",
    "<whole> W W W [] and|or|yet SUBJ AV0? FIN",
    {",": 0.15},
    "PRON|NP0|OBJ|PERSON|ANIMATE _",
    "if|whether|SAY|KNOW|CJT|when|because !^* _",
    *_TWO_SUBJECTS,
    reach=(0, 1),
)
add(
    "clause-dropped",
    "<whole> W [,] and|but <led>",
    {"": 0.25},
    _CLOSING,
    "and|but W~8 _",
    "N _ and !SUBJ&!there&!it&!this",
    "N _ and i",
    "CJT|because|if|SAY !^* _ and",
    *_NEEDED,
    reach=(0, 1),
)
add(
    "predicate-added",
    "<plain> W W W W W W [] and AV0? AUX|VVZ|VVD W W W W",
    {",": 0.35},
    "FIN !STOP* , W* _",
    "V _",
    "and|both W~4 _",
    "_ and AV0? VVZ|VVD !DET&!OBJ&!it&!TO0&!CJT&!AVP",
    "VVN W* _ and AV0? VVD",
    "NEG W* _",
    _SUBORDINATE,
    reach=(0, 1),
)
add(
    "predicate-dropped",
    "<whole> W [,] and|but|or AV0? FIN|VVG|VVN|VVI",
    {"": 0.15},
    "FIN !STOP* ,|DASH !STOP* _",
    "who|which|that|and|or|NEG W* _",
    "_ W+ , and|or",
    "<lengthy> _",
    "_ W VVB|VVI SUBJ",
    reach=(0, 1),
)
add("concession-added", "<closed> W W W N|OBJ|it [] though|unless <clause> W+ .", {",": 0.1}, reach=(0, 1))
add("concession-added", "<whole> W W W N|OBJ|it [] even if|when <clause> W+ .", {",": 0.1}, "NEG W* _", reach=(0, 2))
add(
    "concession-dropped",
    "<closed> W [,] even though|if|when <clause> W+ .",
    {"": 0.15},
    _CLOSING,
    "NEG !^* _",
    reach=(0, 2),
)
add(
    "tail-added",
    "<closed> W W W W N [] so that <clause> W+ .",
    {",": 0.2},
    "NEG W* _",
    "_ so that W&!MODAL+ .",
    reach=(0, 2),
)
add("tail-added", "<whole> N|AJ0 [] especially|particularly PRP|DET W&!FIN&!VVI&!N* N+ .", {",": 0.0}, reach=(0, 1))
add("tail-added", "<whole> NN2 [] including W+ .", {",": 0.05}, reach=(0, 1))
add("tail-added", "<plain> W W W W N [] despite|regardless|depending W W W+ .", {",": 0.1}, "NEG W* _", reach=(0, 1))
add(
    "tail-dropped", "<plain> N [,] despite|regardless|depending W+ .", {"": 0.15}, *_NO_SERIES, "NEG W* _", reach=(0, 1)
)
add("tail-dropped", "<plain> N [,] along|together with W+ .", {"": 0.2}, *_NO_SERIES, "NEG W* _", reach=(0, 1))
# Only where the examples could not be read as narrowing the class.
_SOME = "many|several|various|other|some|numerous|different|certain AJ0? NN1? NN2"
add("examples-added", f"<whole> {_SOME} [] such as W|,+ .", {",": 0.1}, "NEG W* _", "_ !^* FIN", reach=(0, 2))
add("examples-dropped", f"<whole> {_SOME} [,] such as W|,+ .", {"": 0.1}, "NEG W* _", "_ !^* FIN", reach=(0, 2))
add("too-added", "FIN W* N|OBJ|it [] as well .", {",": 0.25}, "NEG|may|might W* _", reach=(0, 2))
add("too-added", "FIN W* N|OBJ|it|AJ0 [] though|however .", {",": 0.05}, reach=(0, 1))
add("too-dropped", "N|OBJ|it [,] as well .", {"": 0.05}, _CLOSING, reach=(0, 2))
add("too-dropped", "N|OBJ|it|AJ0|V [,] either|instead|anyway .", {"": 0.05}, _CLOSING, reach=(0, 1))
add(
    "serial-added",
    "W <series> [] and|or W",
    {",": 0.0},
    "_ W W~5 ,",
    ", !PRP W~3 PRP W~4 _",
    "both|either|between W~4 _",
    "two|NN2 , W~3 _",
    ", DET W~2 _ W !DET",
    ", DT0 PRP W* _",
    reach=(1, 1),
)
add("serial-dropped", "W <series> [,] and|or W", {"": 0.05}, "two W~3 , W~4 _", reach=(1, 1))
add(
    "phrase-dropped",
    "<whole> N [,] and|or as|a|an|the <!stands> W&!FIN~6 .",
    {"": 0.2},
    *_NO_SERIES,
    ", !^* _",
    reach=(0, 1),
)
add("tail-dropped", "<whole> W [,] as well as W+ .", {"": 0.15}, ", W~8 _", "NEG W* _", reach=(0, 1))
add(
    "tail-dropped",
    "<closed> W [,] so that <clause> W~3 can|could|may|might|would W+ .",
    {"": 0.1},
    *_NO_SERIES,
    "NEG !^* _",
    reach=(0, 1),
)
add("tail-dropped", "<plain> W [,] but not|also|only W+ .", {"": 0.1}, *_NO_SERIES, reach=(0, 1))
