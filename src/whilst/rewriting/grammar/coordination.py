"""Words that may be said once or twice around "and", and other ways to say "and"."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("coordination", "function", "Joins the two parts with a word more or fewer")
add = TABLE.add

_PAIRED = "both|either|between|neither|whether|than !STOP* _"
_NEGATED = "NEG !STOP* _"
_BINOMIAL = "_ cons|downs|outs|ends|means|women|girls|gentlemen|conditions|balances|sciences|services|bounds"
_PLAIN = "W&!V&!TO0&!CJC&!CJS&!CJT&!WH"
_JOINS = verbs(
    """combine mix compare connect link separate balance distinguish confuse include consist compose comprise divide
    split unite join blend merge bridge equate reconcile contrast match relate integrate"""
)
_TOGETHER = f"{one_of(_JOINS)}|among|together|relationship|difference|combination|same|only|two|three|such|like !STOP* _"

add("to-dropped", f"TO0 VVI {_PLAIN} {_PLAIN}~7 and|or [to] VVI", {"": 0.1}, _PAIRED, reach=(1, 1))
# With a modal or a bare plural verb earlier on, the second verb might belong to that instead.
add("to-repeated", f"TO0 VVI {_PLAIN} {_PLAIN}~6 and [] VVI DET|OBJ|it|PRP|AJ|NN2", {"to": 0.15}, _PAIRED, _NEGATED,
    "MODAL|VVB|VDB|VDD|VDZ|let|help|going|have|has|had|used !STOP* _", "^ to W* _", "to go|come|try|sit W* _",
    reach=(1, 1))

for _word in "of", "in", "to", "for", "with", "on", "by", "from", "about", "at", "upon":
    add("preposition-dropped", f"{_word} <np> and|or [{_word}] <np> PAUSE", {"": 0.15}, _PAIRED,
        "_ VVI|VVG|which|general|particular|fact|turn|addition|course|example|time|part", "_ the end|past|future|process",
        "_ W~3 , <clause>", reach=(1, 0))
    _AMBIGUOUS = _PAIRED, _NEGATED, _TOGETHER, "_ <np> , !CJC&!WH", "_ <np> , CJC <np> PAUSE", "filled|full|deal|dealing W~4 _"
    if _word != "of":
        add("preposition-repeated", f"VV|AJ0 {_word} DET AJ? NN and [] DET AJ? NN PAUSE", {_word: 0.2}, *_AMBIGUOUS,
            "N VVN|VVG W~5 _", reach=(1, 0))
        add("preposition-repeated", f"VV|AJ0 {_word} AJ0 NN and [] AJ0 NN PAUSE", {_word: 0.25}, *_AMBIGUOUS,
            "N VVN|VVG W~5 _", reach=(1, 0))
    add("both-added", f"V|N|AJ0 [] {_word} <np> and {_word} <np> PAUSE", {"both": 0.2}, _PAIRED, _NEGATED,
        "_ W* and W general|particular|fact|turn|addition|course", "_ of", "_ W* and W <np> , !CJC", reach=(0, 1))

_FIXED_PAIR = "_ W and white|tired|sound|well|simple|clear|done|over|more|less|ready|warm|easy|dry|square|proper|true"
add("both-added", "BEING [] AJ0 and AJ0 STOP|,", {"both": 0.25}, _PAIRED, _NEGATED, _FIXED_PAIR, "_ nice|good|red|blue",
    "they|we|you|NN2|are|were W~2 _", "_ W and W , !CJC", reach=(1, 3))
add("both-added", "PRP|VV [] the AJ? NN and the AJ? NN STOP", {"both": 0.25}, _PAIRED, _NEGATED, _TOGETHER,
    "N PRP _", "with|into|by|as _", reach=(0, 1))
add("both-dropped", "V|PRP|PRF|, [both] AJ0 and AJ0", {"": 0.1}, _NEGATED, "they|we|NN2 BE _", reach=(0, 2))
add("both-dropped", "V|PRP|PRF [both] the? AJ? NN1|NP0 and", {"": 0.15}, _NEGATED, reach=(0, 1))
add("both-dropped", "V|PRP|PRF [both] the? NN2 and the? NN2", {"": 0.15}, _NEGATED, "_ sides|parties|ends|parents|hands",
    reach=(0, 1))
add("both-dropped", "V|N|, [both] PRP <np> and PRP", {"": 0.15}, _NEGATED, "they|we|NN2 BE _", reach=(0, 1))

# One article for two singular nouns may make them one thing: "the owner and manager".
for _word in "the", "his", "her", "their", "my", "our", "its", "your":
    add("determiner-dropped", f"{_word} NN2 and [{_word}] NN2 PAUSE|FIN|PRP|PRF", {"": 0.15}, _PAIRED, "_ <clause>",
        "_ W PRP|PRF", reach=(1, 1))
    add("determiner-dropped", f"{_word} ABSTRACT and [{_word}] ABSTRACT PAUSE|PRF", {"": 0.15}, _PAIRED, reach=(1, 1))
    _DOUBTFUL = "N PRF|PRP W W and _ W !PRF", "_ <clause>", "_ W , !CJC", ", W W and _"
    add("determiner-repeated", f"{_word} NN2 and [] NN2 PAUSE|PRF", {_word: 0.2}, *_DOUBTFUL,
        _BINOMIAL, reach=(1, 1))
    add("determiner-repeated", f"{_word} NN1&!PERSON&!AGENT&!ANIMATE and [] NN1&!PERSON&!AGENT&!ANIMATE PRF",
        {_word: 0.2}, *_DOUBTFUL, "_ W of course", reach=(1, 1))

_LAST = "DET AJ~2 NN+ STOP"
_NOT_A_PAIR = _PAIRED, _NEGATED, _TOGETHER, ", W~5 _", "and|or|as|also W~8 _", "_ <question>", "SUBORDINATOR W* _"
add("as-well-as", f"VV|PRP DET AJ~2 NN+ [and] {_LAST}", {"as well as": 0.35}, *_NOT_A_PAIR, "with|into|BEING W~4 _",
    "_ the like|rest", "_ W~2 TIME|bit|half")
_LOOSE_PAIR = *_NOT_A_PAIR, "into|BEING W? <np> _", "_ other|more|less|so|no|vice|even", "_ DET? TIME|like|rest", "CAP _", "_ CAP"
add("as-well-as", "<complete> VV|PRP <np> [and] AJ0|DET <np> STOP", {"as well as": 0.35}, *_LOOSE_PAIR)
add("also-added", "<complete> VV|PRP <np> and [] DET <np> STOP", {"also": 0.3}, *_LOOSE_PAIR[:3], "also|, !STOP* _",
    "_ DET TIME|like|rest|half|bit", "into|with|BEING <np> and _", reach=(1, 0))
add("also-added", "^ <subject> is|has|provides|offers|includes|contains|shows|uses|allows W&!FIN&!CJC&!NEG&!WH&!CJT+ ,? and [] VVZ|has DET|AJ|NN2", {"also": 0.25},
    "also !STOP* _", "_ !STOP* also|too|well", reach=(1, 0))
add("also-added", "^ <subject> VVZ|is|has|are W&!FIN&!CJC&!NEG&!WH&!CJT+ ,? and is|are [] AJ0|a|an|VVN", {"also": 0.2},
    "also !STOP* _", "_ !STOP* also|too|well", reach=(1, 0))
add("both-added", "VV|AJ0 PRP? [] AJ0? NN&!CAP and AJ0? NN&!CAP STOP", {"both": 0.3}, _PAIRED, _NEGATED, _TOGETHER,
    "_ W? W and " + _BINOMIAL.removeprefix("_ "), "into|with|by|as|AJ0 _", "_ AJ0 NN and NN", "_ NN1 and NN2", "_ NN1 and AJ0? NN1&!ABSTRACT",
    "_ other|more|less", "_ W? W and other|more|less", "VVG _", reach=(0, 1))
add("and-comma", "a|an AJ0&!ED&!CAP [and] AJ0&!ED NN1 !N", {",": 0.2}, "_ white|black|blue|red|green|fast|so",
    "CLASSIFYING _", "_ CLASSIFYING", reach=(1, 1))
add("as-well-as", "VV|AJ0|N in|for|to|on|by <np> [and] in|for|to|on|by <np> STOP", {"as well as": 0.25}, *_NOT_A_PAIR)
add("and", "<complete> N [,? as well as] <nps> STOP", {"and": 0.1}, _NEGATED, "and|or W~5 ,? _", "_ W* and", ", W~4 ,? _",
    "_ NP0")
add("and", "N [as well as] PRP|PRF <np>", {"and": 0.1}, _NEGATED, "and W~5 _")
add("also-added", "TO0 VVI W&!V+ and [] to VVI", {"also": 0.2}, _PAIRED, _NEGATED, "also !STOP* _", "_ !STOP* also|too|well",
    reach=(1, 0))

# The subject of two verbs, said again. A negation or an auxiliary might otherwise stretch over both.
_ONE_VERB = "W&!FIN&!CJS&!CJT&!WH&!NEG&!CJC&!QUANTIFIER"
for _word in "i", "we", "he", "she", "they":
    for _tense in "VVD|was|were", "VVZ|is", "VVB|am|are":
        _first = f"^ {_word} AV0&!NEG? {_tense} {_ONE_VERB}+"
        _second = f"AV0&!NEG? {_tense}|MODAL|HAVE W"
        # After a noun, a second "he" may be somebody else.
        _other = "_ <question>" if _word in ("i", "we") else "N|OBJ W* ,? _"
        add("subject-dropped", f"{_first} [,? and {_word}] {_second}", {"and": 0.15}, "_ AV0? REPORT", "BE V W* ,? _", _other)
    add("subject-repeated", f"^ {_word} AV0&!NEG? FIN {_ONE_VERB} {_ONE_VERB}+ [and] AV0&!NEG? BE|will|would|can|could W",
        {f", and {_word}": 0.15}, "_ <question>")
    add("subject-repeated", f"^ {_word} AV0&!NEG? VVD {_ONE_VERB} {_ONE_VERB}+ [and] AV0&!NEG? VVD DET|OBJ|it|PRP|AVP",
        {f", and {_word}": 0.25}, "_ <question>", "VVN|ED _", "_ W+ and")

for _word in "for", "to", "in", "on", "from", "by", "about":
    add("preposition-repeated", f"{_word} NN2 and [] NN2 STOP", {_word: 0.3}, _PAIRED, _NEGATED, _TOGETHER, _BINOMIAL,
        "NN2 W W and _", reach=(1, 1))
add("preposition-repeated", "the AJ? NN1 of NN2 and [] NN2 STOP", {"of": 0.35}, _PAIRED, _NEGATED, _TOGETHER, _BINOMIAL,
    "number|group|series|variety|set|range|mixture|mix|list|collection|form|system|ratio|union|separation of W and _",
    reach=(1, 1))
for _word in "will", "would", "can", "could", "should", "must":
    _first = f"{_word} AV0&!NEG? VVI|VBI|VHI {_PLAIN}&!NEG {_PLAIN}&!NEG~7 and"
    add("modal-dropped", f"{_first} [{_word}] VVI", {"": 0.15}, reach=(1, 1))
    if _word in ("will", "would"):
        add("modal-repeated", f"^ <subject> {_first} [] VVI DET|OBJ|it", {_word: 0.2}, "go|come|try W* _", reach=(1, 1))
add("either-dropped", "V|PRP [either] AJ0|the|a|an|PRP|VVI W~3 or W", {"": 0.2}, _NEGATED, "_ !STOP* or !STOP* or", reach=(0, 1))
add("but-yet", "AJ0 [but] AJ0 NN|PAUSE", {"yet": 0.15}, "NEG W~4 _")
add("but-yet", "AJ0 ,? [yet] AJ0 NN|PAUSE", {"but": 0.05}, "NEG W~4 _")
