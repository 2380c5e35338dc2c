"""Two sentences as one."""

from whilst.rewriting.grammar.clauses import PRONOUNS
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("join", "structure", "Joins two sentences")


def add(name: str, before: str, dropped: str, after: str, links: dict[str, float], *vetoes: str) -> None:
    """The second sentence's own stop is reserved, so that joins never form a chain."""
    TABLE.add(name, f"{before} <pair> [. ^ {dropped}] {after}", links, "_ N SUBJ", *vetoes, reach="stop")


_FREE = "<closed> <uncoordinated>"
_TURNS = (
    "_ !^* LINK&!also&!still",
    "_ W~6 ,? for example|instance",
    "_ W~3 another|second|third|next|last|final|first|other|following",
    "_ !^* , in fact|turn|contrast",
)
# One dash to a sentence: any other would stand in the place of a comma.
_NO_COMMA = "_ !^* ,|("

_CLUMSY = *_TURNS, "and W~3 _", "_ W~2 and", "_ that|one|ING", "_ it W~3 CJT|TO0|like"
add("and", f"{_FREE} <onward> <about>", "", "<led> SUBJ|it|these", {", and": 0.3}, *_CLUMSY)
add(
    "and",
    f"<plain> {_FREE} <onward> <about>",
    "",
    "SUBJ FIN W~12 .",
    {"and": 0.4},
    *_TURNS,
    "and|, !^* _",
    "_ !^* and",
    "N|OBJ _ i",
)
add("and", _FREE, "", "this|that VVZ|VVD|MODAL|has|had", {", and": 0.2}, *_TURNS, "and W~3 _", "^ this !^* _")
add("and", _FREE, "", "this|that is|was why|where|how|what|when", {", and": 0.15}, *_TURNS)
add("and", _FREE, "", "<led> W~4 AUX? also|then|later", {", and": 0.25}, *_TURNS, "and W~3 _", "_ W~2 and")
add("and", _FREE, "", "then|now|soon|later|eventually|sometimes|finally|today <led>", {", and": 0.2}, *_TURNS, "_ now")
add("and", _FREE, "also|additionally|furthermore|moreover ,", "<led>", {", and": 0.2}, *_TURNS, "_ W~5 also")
add("and", _FREE, "in addition ,", "<led>", {", and": 0.2}, *_TURNS, "_ W~5 also")
add("and", "<closed>", "and", "<stands>", {", and": 0.1}, ", and !^* _", "_ !^* , and")
add("then", f"{_FREE} <past>", "then ,?", "SUBJ VVD", {", and then": 0.1, ", after which": 0.35}, "NEG !^* _")

for _pronoun, _subject in *((p, f"<of-{p}>") for p in PRONOUNS), ("he|she", "<named>"):
    _shared = f"<sole> {_FREE} <onward> {_subject}"
    _CROWDED = (
        *_TURNS,
        "and W~8 _",
        "_ W~7 and",
        "_ 's|'d|'ll|'ve|'re|'m",
        "_ W~3 TO0|CJT" if _pronoun == "it" else "_ ^",
    )
    add(
        "shared-subject",
        _shared,
        _pronoun,
        "also|then? AUX|VVZ",
        {"and": 0.2, ", and": 0.25},
        *_CROWDED,
        "_ W? have",
        "MODAL !^* _",
    )
    add("shared-subject", _shared, _pronoun, "also|then? VVD", {"and": 0.2, ", and": 0.25}, *_CROWDED, "VVN !^* _")

_NO_BUT = "but|yet|however|although|though !^* _", "_ !^* but|yet|however|although|though"
add("but", "<closed>", "but ,?", "<stands>", {", but": 0.1}, *_NO_BUT, "_ <question>")
add("but", "<closed>", "however ,", "<stands>", {", but": 0.1, ", yet": 0.4}, *_NO_BUT)
add("but", "<closed>", "however", "<clause> PRON|DET|there", {", but": 0.1}, *_NO_BUT)
add("but", "<closed>", "yet ,?", "<stands>", {", yet": 0.1, ", but": 0.15, ", and yet": 0.2}, *_NO_BUT)
add("but", "<closed>", "nevertheless|nonetheless|still ,", "<led>", {", but": 0.2, ", and yet": 0.25}, *_NO_BUT)
add("but", "<closed>", "{<subject>} , however ,", "FIN", {", but $1": 0.15}, *_NO_BUT)
add("but", "<closed>", "", "unfortunately|sadly|luckily|fortunately ,? <led>", {";": 0.2})
add("dash", "<whole>", "but", "<stands>", {"— but": 0.3}, *_NO_BUT, _NO_COMMA)

_NO_SO = "so|therefore|thus|because !^* _", "_ !^* so|therefore|thus|because"
for _result in "therefore|thus|consequently|hence ,?", "as a result ,?", "because of this ,?", "for this reason ,?":
    add("so", _FREE, _result, "<led>", {", so": 0.2, ", and so": 0.25}, *_NO_SO)
add("so", _FREE, "so ,?", "<led>", {", so": 0.1, ", and so": 0.2}, *_NO_SO)
add("so", _FREE, "", "as a result ,? <led>", {", and": 0.15}, *_NO_SO)
add("so", _FREE, "", "therefore|thus|consequently <led>", {", and": 0.15}, *_NO_SO)
for _contrast in "meanwhile ,?", "in|by contrast ,", "on the other hand ,", "conversely ,":
    add("while", _FREE, _contrast, "<led>", {", while": 0.2}, "while|whereas|hand !^* _", "_ !^* while")
add("while", _FREE, "", "others FIN", {", while": 0.15, ", and": 0.2}, "while !^* _", "_ !^* while|LINK")
add(
    "because",
    f"<sole> {_FREE}",
    "this|that is|was because",
    "<led>",
    {", because": 0.1, "because": 0.15, ", since": 0.2},
    *_NO_SO,
    "MODAL !^* _",
)

# After these verbs "this" means the whole of the last sentence, as "which" will.
_FOLLOWS_FROM = one_of(
    """means meant makes made leads led allows allowed causes caused results resulted suggests suggested shows showed
    explains helps helped gives gave creates created leaves implies indicates enables enabled forces forced prevents
    raises reduces increases proves demonstrates ensures"""
)
_NO_WHICH = "^ this|that FIN !^* _", "which|who !^* _", "_ !^* which"
for _verb in f"AV0? {_FOLLOWS_FROM}&V", f"MODAL AV0? {one_of('mean make lead allow cause result help explain give')}":
    add("which", "<closed>", "this|that", _verb, {", which": 0.15}, *_NO_WHICH, "_ W~2 , W+ ,")
add(
    "which", "<closed>", "this|that", "is|was why|how|AJ0|AV0", {", which": 0.2}, *_NO_WHICH, "_ W W? because|due|PAUSE"
)


add("which", "<closed>", "this|that", "in turn FIN", {", which": 0.1}, *_NO_WHICH)
for _noun, _which in ("NN&!PERSON&!ANIMATE", "which"), ("PERSON", "who"):
    _UNCLEAR = "NEG|if|whether|QUANTIFIER|SAY !^* _", "_ !^* , and|but|so"
    add(
        "echo",
        f"<whole> <echoed> {_noun}",
        "the|this|these N",
        "AV0? FIN",
        {f", {_which}": 0.2},
        *_NO_WHICH,
        *_TURNS,
        *_UNCLEAR,
    )
add(
    "who",
    "<plain> <newcomer>",
    "he|she",
    "AV0? FIN&!'s&!'d&!'ll",
    {", who": 0.2},
    *_NO_WHICH,
    *_TURNS,
    "_ !^* and|but|so PRON",
)
add("where", "<plain> in|to|at the? NP0 NP0?", "there|here ,", "<led>", {", where": 0.15}, "where !^* _")
add(
    "while",
    f"{_FREE} <contrasted>",
    "",
    "<led>",
    {", while": 0.25, ", and": 0.25},
    *_TURNS,
    "while|NEG !^* _",
    "_ !^* while",
)

_LINKED = "<whole>"
add(
    "semicolon",
    f"{_LINKED} <about>",
    "",
    "<led>",
    {";": 0.3},
    *_TURNS[2:],
    "_ NP0 !FIN&!POS&!AV0",
    '_ !^* "',
    "_ W CAP? ,",
)
for _link in (
    "however|therefore|thus|instead|consequently|otherwise|moreover|furthermore|hence|indeed|rather|nevertheless ,?",
    "for example|instance ,?",
    "in fact|addition|contrast|turn|particular ,",
    "in other words ,",
    "as a result ,?",
    "that is ,",
    "after all ,",
    "similarly|likewise|meanwhile|still|specifically ,",
):
    add("semicolon", _LINKED, "", f"{_link} <stands>", {";": 0.15})
for _link in "for example|instance ,", "in other words ,", "that is ,", "in fact ,", "after all ,":
    add("dash", _LINKED, "", f"{_link} <led> W+ .", {"—": 0.3})
add("colon", _LINKED, "", "for example|instance , <stands>", {":": 0.3})
_HERALDS = (
    "example|reason|problem|difference|exception|advantage|drawback|catch|idea|point|answer|lesson|result|question"
)
for _first in (
    f"^ one|another|the|a AJ|ORD? {_HERALDS} W~3 is|was AV0? AJ0",
    f"^ there BE a|one|another AJ? {_HERALDS} W~5",
    "^ the|DPS W~5 is|was|are|were AV0? simple|clear|obvious|straightforward|different",
):
    add("colon", f"<sole> {_first}", "", "<led>", {":": 0.2}, *_TURNS, "_ W~4 also|then|too")
_NO_MORE = *_TURNS, "_ !^* also|then|too|later", "_ it W~3 CJT|TO0"
add(
    "colon",
    "<plain> <judging>",
    "",
    "<led> it|they|he|she|its|their|his|her",
    {":": 0.3},
    *_NO_MORE,
    "_ W~4 NEG",
    "but !^* _",
)
add("colon", "<plain> <corrected>", "", "<led>", {":": 0.25, "—": 0.2}, *_NO_MORE, _NO_COMMA)
for _link in "in other words", "that is", "specifically", "simply put":
    add("colon", _LINKED, "", f"{_link} , <stands>", {":": 0.3})
add("dash", "<whole>", "and", "<stands>", {"— and": 0.25}, _NO_COMMA)
for _subject, _pronoun in *((f"<of-{p}>", p) for p in ("it", "they", "he", "she")), ("<named>", "he|she"):
    add("dash", f"{_LINKED} {_subject} <!onward>", "", f"<led> {_pronoun} W~16 .", {"—": 0.35}, *_TURNS)
