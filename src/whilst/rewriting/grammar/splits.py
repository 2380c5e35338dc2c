"""One sentence as two, and a second verb with a subject of its own."""

from whilst.rewriting.grammar.clauses import PRONOUNS
from whilst.rewriting.grammar.connectives import CORRECTS
from whilst.rewriting.grammar.rules import Table
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = Table("split", "structure", "Splits a sentence in two")


def add(name: str, pattern: str, rewritings: dict[str, float], *vetoes: str) -> None:
    """A semicolon reserves the sentence's stop, so that no join puts a second one there."""
    vetoes = "_ <!statement>", "_ <attributed>", *vetoes
    semicolons = {new: strain for new, strain in rewritings.items() if ";" in new}
    TABLE.add(name, pattern, {new: rewritings[new] for new in rewritings if ";" not in new}, *vetoes, reach=(0, 1))
    if semicolons:
        TABLE.add(name, pattern, semicolons, *vetoes, ";|: !^* _", "_ !^* ;", reach="stop")


_FOUR = "W|, W|, W|, W|)"
_ENOUGH = "W W|, W|, W|,"
_NEEDS_AND = (
    "HERALD|same W? _",
    "_ W~3 NOT just|only|simply|merely",
    "sometimes|often|usually|occasionally|frequently|generally|typically|normally|rarely|seldom|perhaps|maybe !^* _",
    "at times !^* _",
)
"""Without its "and", the second clause would seem to explain the first, or escape an adverb that covers both."""
# The last of a list of clauses, or of a list of subjects.
_LISTED = ", W~4 _", "_ !STOP* ;", ", <clause> W+ , W+ _", "FIN W* , PRON FIN W* _"

add(
    "and",
    f"<closed> {_FOUR} [, and] <led> {_ENOUGH}",
    {".": 0.15, ";": 0.2, ". and": 0.35},
    *_LISTED,
    "_ that",
    "_ <verb> would|could",
    "MODAL W* _ <verb> MODAL",
    "FIN !STOP* N , !STOP* N _ !SUBJ&!it&!there&!this",
    *_NEEDS_AND,
)
add(
    "and",
    f"<plain> {_FOUR} [and] SUBJ|it|there|this AV0? FIN W W W",
    {".": 0.2, ";": 0.25},
    *_LISTED,
    "PRON|NP0|OBJ|PERSON|ANIMATE _ i|he|she",
    "_ <verb> would|could",
    *_NEEDS_AND,
)
add(
    "and",
    f"<plain> {_FOUR} [,? and] then|now|yet|thus|therefore|so <clause> PRON|there|DET W W W",
    {".": 0.2},
    *_LISTED,
)
add(
    "and",
    f"<closed> {_FOUR} [, and] <sentence> CJS|when|in|at|with|during|by|even W+ , <clause>",
    {".": 0.2, ". and": 0.35},
    *_LISTED,
)
add("and-then", f"<plain> <past> {_FOUR} [,? and then] SUBJ VVD W", {", and after that": 0.25}, *_LISTED)

_CORRECTS = *CORRECTS, "nothing|all|anything|doubt|doubted|question ,? _", "_ rather|also|instead"
_UNGOVERNED = "if|unless|whether|CJT|REPORT|;|:|DASH !^* _"
for _left, _vetoes in ("<closed>", ()), ("<whole>", (_UNGOVERNED, "^ CJC? CJS|when !^* _")):
    add("but", f"{_left} {_FOUR} [,? but] <stands> {_ENOUGH}", {". but": 0.15}, *_CORRECTS, *_vetoes, "_ WH|CJT|TO0")
    add(
        "but",
        f"{_left} {_FOUR} [,? but] <led> {_ENOUGH}",
        {". however ,": 0.2, "; however ,": 0.25, ". yet": 0.4},
        *_CORRECTS,
        *_vetoes,
        "_ !STOP* LINK",
        "LINK|may|might|would|NEG !STOP* _",
    )
add("but", f"<closed> {_FOUR} [, yet] <led> {_ENOUGH}", {". yet": 0.15, ". still ,": 0.3, ". even so ,": 0.3})
add(
    "though",
    f"<closed> {_FOUR} [, although|though] <led> W W W W+ .",
    {". however ,": 0.25, ". but": 0.3},
    "LINK !^* _",
    "_ !^* LINK|MODAL|be",
    ", W~3 _",
)
add("whereas", f"<closed> {_FOUR} [,? whereas] <led> W W W+ .", {". by contrast ,": 0.25, ", while": 0.1})
add("so", f"<closed> {_FOUR} [, so] <led> {_ENOUGH}", {". so": 0.25}, "_ W~8 can|could|ca|wo|may|might|would")
add(
    "so",
    f"<closed> {_FOUR} [, so] <led> {_ENOUGH}",
    {". because of this ,": 0.3, ". as a result ,": 0.35},
    "_ W~8 MODAL",
    "_ i|you",
    "_ !STOP* LINK|because|so",
    "_ i|we AV0? VVB|VBB|VHB|VDB|thought",
)
for _tense, _be in ("<present>", "is"), ("<past>", "was"):
    add(
        "because",
        f"<sole> {_tense} W W {_FOUR} [,? because] <led> W W W W W+ .",
        {f". this {_be} because": 0.3, f". that {_be} because": 0.35},
        "FOCUS|BEING|CJC|AV0|that|this ,? _",
        "MODAL|TO0|REPORT|reason|this|VVG !^* _",
        ", W~4 _",
    )
add(
    "splice",
    "^ PRON|there|this|DET|NP0 W W W+ <plain> [,] SUBJ|it|there&!CAP AV0? FIN&!REPORT W W W+ .",
    {".": 0.1, ";": 0.1},
    "REPORT W* _",
    "_ !^* , and|but|or",
    "more|less|only|sooner|AJC W* _",
    "TIME|CAP _",
)

# "Which" becomes "this" only before a verb that shows it to mean the whole clause, not the last noun.
_ENDS_SENTENCE = "_ W+ , FIN|TO0|VVG|and|but|or", ", W~3 _", "_ W+ and|but which", "which !^* _", "_ W+ , AV0 FIN"
add(
    "which",
    f"<closed> {_FOUR} [, which] AV0? means|meant|suggests|implies|explains|indicates|proves W W W+ .",
    {". this": 0.15, ". that": 0.3, ", and this": 0.2},
    *_ENDS_SENTENCE,
    "CAP _",
)
add(
    "which",
    f"<closed> {_FOUR} [, which] in turn VVZ|VVD|MODAL W W+ .",
    {". this": 0.15, ", and this": 0.2},
    *_ENDS_SENTENCE,
)
add(
    "which",
    f"<closed> {_FOUR} [, which] is|was AV0? why|how W W W+ .",
    {". this": 0.25, ", and this": 0.3},
    *_ENDS_SENTENCE,
    "CAP|) _",
)
add(
    "which",
    "<closed> W W W NN2&!CAP [, which] are|were|include|have W W W+ .",
    {". these": 0.2, ", and these": 0.3},
    "the|those|all|DPS W~3 _",
    "NN2 PRF|PRP W~4 _",
    *_ENDS_SENTENCE,
)
add("who", "<closed> W W W NN2 [, who] FIN W W W+ .", {". they": 0.3}, *_ENDS_SENTENCE, "NN2|they|people !^* W _")
add("where", "<closed> <past> W W in|to|at the? NP0 NP0? [, where] SUBJ VVD W W+ .", {". there": 0.25}, *_ENDS_SENTENCE)

for _pronoun in PRONOUNS:
    _shared = f"<sole> <of-{_pronoun}> {_FOUR}"
    _SERIES = "FIN !^* , !^* _", "V _", "and W~4 _", "_ W~3 and|or FIN"
    _PARTICIPLE = "VVN|VVG|AJ0&ED !^* _ AV0? VVD", "VVI|VBI|VHI !^* _ AV0? have|do", "_ AV0? was|is|were|are PRON"
    for _verb, _strain in ("AUX&!ought W", 0.25), ("VVZ|VVD DET|OBJ|it|CJT|TO0|AVP|PNX|PRP&!by", 0.45):
        _rest = f"also|then|even|often|never|later|soon|now|still? {_verb} W"
        add(
            "predicate",
            f"{_shared} [,? and] {_rest} W",
            {f". {_pronoun}": _strain},
            *_SERIES,
            *_PARTICIPLE,
            "_ W? would|could",
            "_ !^* ;",
        )
        add("subject-repeated", f"{_shared} [,? and] {_rest}", {f", and {_pronoun}": _strain}, *_SERIES, *_PARTICIPLE)
        add(
            "subject-repeated",
            f"{_shared} [,? but] {_rest}",
            {f", but {_pronoun}": 0.1, f". but {_pronoun}": 0.3},
            *_SERIES,
            *_PARTICIPLE,
            "LINK|may|might !^* _",
        )
    _DROPPED = "and W~5 _", "VVN !^* _ AV0? VVD", "VVI|VBI|VHI !^* _ AV0? have|do", "FIN !^* , !^* _"
    for _link in "and", "but":
        add(
            "subject-dropped",
            f"<sole> <of-{_pronoun}> W [,? {_link} {_pronoun}] AV0? AUX|VVZ|VVD&!'s&!'d&!'ll&!'ve&!'re&!'m W",
            {_link: 0.1},
            *_DROPPED,
            "_ W~4 TO0|CJT" if _pronoun == "it" else "PRON|NP0|OBJ|PERSON _ was|were|had|have|VVD W~2 PAUSE",
        )

# A closing participle that states the result of the whole clause.
for _base, _object in {
    "make": "it|them AJ|AV0",
    "lead": "to",
    "result": "in",
    "cause": "W",
    "allow": "W",
    "mean": "that",
    "suggest": "that",
    "indicate": "that",
    "imply": "that",
    "enable": "W",
    "force": "W",
    "create": "a|an",
}.items():
    _forms = conjugate(_base)
    for _tense, _form in ("<present>", _forms.third), ("<past>", _forms.past):
        add(
            "result",
            f"<closed> {_tense} {_FOUR} [, {_forms.ing}] {_object} W+ .",
            {f", which {_form}": 0.2, f". this {_form}": 0.2, f", and this {_form}": 0.3},
            "_ W+ and|or|but AV0|then? ING",
            "VVG W* _",
            "intended|designed|meant|aimed|aims|planned|plans|hopes|wants|tried|tries|TO0 !^* _",
            ", W~3 _",
            "which !^* _",
        )
        add(
            "result",
            f"<closed> {_tense} {_FOUR} [, which {_form}] {_object} W+ .",
            {f", {_forms.ing}": 0.2},
            "_ W+ and|or|but AV0? FIN",
            "CAP _",
        )
for _tense, _form in ("<present>", "include"), ("<past>", "included"):
    add(
        "including",
        f"<plain> {_tense} W W NN2&!CAP [, including] <np> ,|and !FIN&!STOP+ .",
        {f". these {_form}": 0.2, f", which {_form}": 0.2},
        "NEG|all|which !^* _",
        ", W~4 _",
    )
