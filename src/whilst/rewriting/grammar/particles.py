"""Small adverbs that only repeat what the sentence says anyway, and so may come or go."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("particle", "function", "Adds or drops a small word whose sense the sentence has anyway")
add = TABLE.add

_BOTH = 1, 1

add(
    "just-like",
    "^|;|but|and [] like DET|NP0|OBJ|NN2|many|most|any|all W~7 , <clause>",
    {"just": 0.35},
    "_ like W~8 , W~3 NEG",
    "_ like this|that ,",
    "W and _",
    "NEG !^* ^ _",
    reach=_BOTH,
)
add("just-like", "^|,|;|(|DASH [just|much] like DET|NP0|OBJ|N|PRON|in|with|any|all", {"": 0.1}, reach=_BOTH)
add("just-like", "^|,|; [just] like DET|NP0|OBJ|N", {"much": 0.15}, reach=_BOTH)
add("just-like", "^|,|; [much] like DET|NP0|OBJ|N", {"just": 0.15}, reach=_BOTH)
add("just-like", ", [just] as PRON AUX PAUSE|PRP", {"": 0.1}, reach=_BOTH)
add("just-as", "BE|be|'s [just] as AJ0|many|much as", {"": 0.1}, reach=_BOTH)
add(
    "just-as",
    "BE|be|'s [] as AJ0&!long|far|well|soon|good|follows as DET|N|PRON|VVG",
    {"just": 0.15},
    "NEG|if|whether|WH !STOP* _",
    "_ <question>",
    "_ W W as PRON can|could",
    reach=_BOTH,
)
add("just-one", "is|was [just] one of many|several", {"": 0.1}, reach=_BOTH)
add(
    "just-how",
    f"{one_of(verbs('show realize realise demonstrate illustrate reveal see', 'shown saw'))} OBJ? [] how AJ0|much|far",
    {"just": 0.15},
    "_ W AJ0 N",
    "_ W much more|less",
    reach=_BOTH,
)
add("just-how", "V|OBJ [just] how AJ0|much|far", {"": 0.1}, "BEING _", reach=_BOTH)
add(
    "just-softening",
    "i|we 'm|am|was|'re|are? [just] want|wanted|thought|think|wondering|checking|need|hope|wish",
    {"": 0.1},
    "_ thought of|about",
    reach=_BOTH,
)
add("just-softening", "i|we|he|she|they|you [just] do|does|did|ca|could NOT", {"": 0.15}, reach=_BOTH)
add("just-softening", "^|,|please [just] let|call|send|give|tell|ask me|us", {"": 0.1}, reach=_BOTH)
add("just-softening", "^ if W+ , [] let|call|give|tell me|us", {"just": 0.1}, reach=_BOTH)
add(
    "just-after",
    "!NOT [right|immediately|directly] after|before DET|PRON|NP0|VVG",
    {"just": 0.1},
    "BEING|DET|AJ|all _",
    reach=(0, 1),
)
add("just-after", "!NOT [just|immediately] after|before DET|PRON|NP0|VVG", {"right": 0.4}, reach=(0, 1))
add("right", "V|N|OBJ [right] here|there|next|beside PAUSE|PRP|to", {"": 0.1}, "BEING|DET _", reach=_BOTH)
add("right", "^|, [] from the start|beginning|outset", {"right": 0.15}, "_ W W W W~4 to|until", reach=_BOTH)
add("even", "[still|yet] more|greater|further|worse AJ0|N|PAUSE|than", {"even": 0.1}, "BEING|^|,|AV0 _", reach=_BOTH)

# "Still" after a concession.
_CONCEDED = "^ although|though|despite|even W+ ,"
_STATES = one_of(
    """have has had believe believes believed feel feels felt want wants wanted need needs needed remain remains
    remained manage manages managed continue continues continued hold holds held find finds seem seems seemed think
    thinks make makes provide provides use uses show shows offer offers retain retains love loves"""
)
_NOT_STILL = (
    "_ !STOP* still|nevertheless|nonetheless|yet|anyway|also|now|already|NEG",
    "still !STOP* _",
    "^ even !though|if W* , W* _",
)
for _before in (
    f"<subject> [] {_STATES}&FIN !VVN&!VBN",
    "<subject> is|are|was|were|can|must|should|would|could [] AJ0|a|an|VVI|be|AV0&very",
):
    add("still", f"{_CONCEDED} {_before}", {"still": 0.15}, *_NOT_STILL, reach=_BOTH)
add("still", "^ although|though|despite|even W+ , <subject> AUX? [still] V|AJ|AT0", {"": 0.15}, reach=_BOTH)
add(
    "still",
    "W [still] remain|remains|remained|continue|continues|continued|persist|persists|retain|retains",
    {"": 0.05},
    "MODAL|NEG _",
    reach=_BOTH,
)
add(
    "still",
    "W [remains] AV0? AJ0&!silent|calm|quiet|constant|still|true|faithful|unchanged|CLASSIFYING PAUSE|PRP|whether",
    {"is still": 0.15},
    "still|if|until|long|DET|AJ W~2 _",
)
add("still", "W [continues to be] AJ0|a|an|the|one", {"is still": 0.1}, "still|if|until|long W* _")
add("still", "W [continue to be] AJ0|a|an|the", {"are still": 0.1}, "still|if|until|long|MODAL|to|i W* _", "as W _")
add("still", "W|, while [still] maintaining|keeping|retaining|preserving|remaining", {"": 0.15}, reach=_BOTH)
add(
    "still",
    "W|, while [] maintaining|keeping|retaining|preserving|remaining",
    {"still": 0.1},
    "still W* _",
    reach=_BOTH,
)

# "Also" where something has been added already.
_ADDED = "^ in addition to W+ ,", "^ besides W+ ,", "^ as well as W+ ,", "^ not only W+ ,"
_NOT_ALSO = "_ !STOP* also|too|well|NEG|even", "also !STOP* _", "_ W ,"
for _lead in _ADDED:
    add("also", f"{_lead} <subject> [] VVZ|VVD|VVB", {"also": 0.1}, *_NOT_ALSO, reach=_BOTH)
    add(
        "also",
        f"{_lead} <subject> BE|can|will|may|should|must|would [] V|AJ|AT0",
        {"also": 0.1},
        *_NOT_ALSO,
        reach=_BOTH,
    )
add(
    "also",
    "^ in? addition|besides|furthermore|moreover|additionally|another|similarly|likewise W* ,? <subject> "
    "AUX? [also] V|AJ|AT0",
    {"": 0.05},
    "but _",
    reach=_BOTH,
)
add("also", "also W+ [,? as well] STOP", {"": 0.05}, "NEG|might|may|just W* _", reach=(1, 0))
add("also", "W while [also] VVG|being", {"": 0.1}, reach=_BOTH)
add(
    "also",
    "W|, while [] providing|allowing|giving|reducing|increasing|maintaining|keeping|creating|helping|"
    "offering|making DET|N|AJ|OBJ",
    {"also": 0.15},
    *_NOT_ALSO,
    reach=_BOTH,
)
