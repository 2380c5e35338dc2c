"""Words that may be said once for both sides of "and", or once for each."""

from whilst.rewriting.grammar.coordination import BINOMIAL, NEGATED, PAIRED, TOGETHER
from whilst.rewriting.grammar.rules import Table

TABLE = Table("repetition", "function", "Says a word once for both parts, or once for each")
add = TABLE.add

_PLAIN = "W&!V&!TO0&!CJC&!CJS&!CJT&!WH"

add("to-dropped", f"TO0 VVI {_PLAIN} {_PLAIN}~7 and|or [to] VVI", {"": 0.1}, PAIRED, "VVG W* _", reach=(1, 1))
# With a modal or a bare plural verb earlier on, the second verb might belong to that instead.
add(
    "to-repeated",
    f"TO0 VVI {_PLAIN} {_PLAIN}~6 and [] VVI DET|OBJ|it|PRP|AJ|NN2",
    {"to": 0.3},
    PAIRED,
    NEGATED,
    "MODAL|VVB|VDB|VDD|VDZ|let|help|going|have|has|had|used !STOP* _",
    "^ to W* _",
    "to go|come|try|sit W* _",
    reach=(1, 1),
)

for _word in "of", "in", "to", "for", "with", "on", "by", "from", "about", "at", "upon":
    add(
        "preposition-dropped",
        f"{_word} <np> and|or [{_word}] <np> PAUSE",
        {"": 0.15},
        PAIRED,
        "_ VVI|VVG|which|general|particular|fact|turn|addition|course|example|time|part",
        "_ the end|past|future|process",
        "_ W~3 , <clause>",
        reach=(1, 0),
    )
    _AMBIGUOUS = (
        PAIRED,
        NEGATED,
        TOGETHER,
        "_ <np> , !CJC&!WH",
        "_ <np> , CJC <np> PAUSE",
        "filled|full|deal|dealing W~4 _",
    )
    if _word != "of":
        add(
            "preposition-repeated",
            f"VV|AJ0 {_word} DET AJ? NN and [] DET AJ? NN PAUSE",
            {_word: 0.2},
            *_AMBIGUOUS,
            "N VVN|VVG W~5 _",
            reach=(1, 0),
        )
        add(
            "preposition-repeated",
            f"VV|AJ0 {_word} AJ0 NN and [] AJ0 NN PAUSE",
            {_word: 0.25},
            *_AMBIGUOUS,
            "N VVN|VVG W~5 _",
            reach=(1, 0),
        )

# One article for two singular nouns may make them one thing: "the owner and manager".
for _word in "the", "his", "her", "their", "my", "our", "its", "your":
    add(
        "determiner-dropped",
        f"{_word} NN2 and [{_word}] NN2 PAUSE|FIN|PRP|PRF",
        {"": 0.15},
        PAIRED,
        "_ <clause>",
        "_ W PRP|PRF",
        reach=(1, 1),
    )
    add("determiner-dropped", f"{_word} ABSTRACT and [{_word}] ABSTRACT PAUSE|PRF", {"": 0.15}, PAIRED, reach=(1, 1))
    _DOUBTFUL = "N PRF|PRP W W and _ W !PRF", "_ <clause>", "_ W , !CJC", ", W W and _", "or|/ W W and _"
    add(
        "determiner-repeated",
        f"{_word} NN2 and [] NN2 PAUSE|PRF",
        {_word: 0.3},
        *_DOUBTFUL,
        f"_ {BINOMIAL}",
        reach=(1, 1),
    )
    add(
        "determiner-repeated",
        f"{_word} NN1&!PERSON&!AGENT&!ANIMATE and [] NN1&!PERSON&!AGENT&!ANIMATE PRF",
        {_word: 0.3},
        *_DOUBTFUL,
        "_ W of course",
        reach=(1, 1),
    )

# The subject of two verbs, said again. A negation or an auxiliary might otherwise stretch over both.
_ONE_VERB = "W&!FIN&!CJS&!CJT&!WH&!NEG&!CJC&!QUANTIFIER"
for _word in "i", "we", "he", "she", "they":
    for _tense in "VVD|was|were", "VVZ|is", "VVB|am|are":
        _first = f"^ {_word} AV0&!NEG? {_tense} {_ONE_VERB}+"
        _second = f"AV0&!NEG? {_tense}|MODAL|HAVE W"
        # After a noun, a second "he" may be somebody else.
        _other = "_ <question>" if _word in ("i", "we") else "N|OBJ W* ,? _"
        add(
            "subject-dropped",
            f"{_first} [,? and {_word}] {_second}",
            {"and": 0.15},
            "_ AV0? REPORT",
            "BE V W* ,? _",
            _other,
        )
    add(
        "subject-repeated",
        f"^ {_word} AV0&!NEG? FIN {_ONE_VERB} {_ONE_VERB}+ [and] AV0&!NEG? BE|will|would|can|could W",
        {f", and {_word}": 0.15},
        "_ <question>",
    )

for _word in "will", "would", "can", "could", "should", "must":
    _first = f"{_word} AV0&!NEG? VVI|VBI|VHI {_PLAIN}&!NEG {_PLAIN}&!NEG~7 and"
    add("modal-dropped", f"{_first} [{_word}] VVI", {"": 0.15}, reach=(1, 1))
    if _word in ("will", "would"):
        add("modal-repeated", f"^ <subject> {_first} [] VVI DET|OBJ|it", {_word: 0.2}, "go|come|try W* _", reach=(1, 1))

for _word in "by", "for", "in", "of", "from", "with", "on", "about", "through":
    add(
        "preposition-dropped",
        f"{_word} VVG {_PLAIN} {_PLAIN}~10 ,? and|or [{_word}] LY? VVG DET|OBJ|it|AJ|NN2",
        {"": 0.15},
        PAIRED,
        "_ !STOP* FIN",
        reach=(1, 1),
    )
    add(
        "preposition-dropped",
        f"VVN|AJ0|VVI {_word} <np> ,? and|or [{_word}] DET <np> of <nps> STOP",
        {"": 0.2},
        PAIRED,
        "_ the end|way|time|course|case",
        reach=(1, 1),
    )
    add(
        "preposition-dropped",
        f"W {_word} <np> [, {_word} {{<np>}} ,? {{and|or}} {_word}] <np> PAUSE",
        {", $1 , $2": 0.15},
        PAIRED,
        reach=(1, 1),
    )
    if _word != "of":
        add(
            "preposition-repeated",
            f"{_word} VVG DET|OBJ|it|AJ|NN2 {_PLAIN} {_PLAIN}~8 and [] VVG DET|OBJ|it|AJ",
            {_word: 0.2},
            PAIRED,
            NEGATED,
            "_ !STOP* FIN",
            "VVG !STOP* VVG !STOP* _",
            "^ W&!FIN* _",
            reach=(1, 1),
        )
