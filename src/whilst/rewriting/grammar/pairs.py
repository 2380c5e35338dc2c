"""Pairs and lists: other words to join them, and words said once or for each part."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.coordination import BINOMIAL, NEGATED, PAIRED, TOGETHER
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import phrase_start

TABLE = ComputedTable("pair", "function", "Joins the parts of a pair or list in another way")
add, compute = TABLE.add, TABLE.compute

_LONG_WORD = 7
_APART = PAIRED, NEGATED, TOGETHER, "_ <question>", "if|unless|when|whenever|until !STOP* _"
_NO_ECHO = "also|well|along|too !STOP* _", "_ !STOP* also|too|well|respectively|alike|together"
_VAGUE = "_ DET? other|others|more|less|so|no|vice|even|like|rest|such|then|many|TIME|half|bit|etc"


def _unfixed(stream: Stream, match: Match) -> str | None:
    """The words on either side of this "and" are unlikely to be a set phrase, whose words are short."""
    at = next(at for at in range(match.start - 1, stream.last[match.start]) if stream.has(at, "and", "or"))
    sides = stream.tokens[at - 1].text, stream.tokens[at + 1].text
    if any(not side.islower() for side in sides) or stream.has(at + 1, *BINOMIAL.split("|"), "development"):
        return None
    return "" if stream.has(at + 1, "DET", "AJ0") or sum(map(len, sides)) >= 2 * _LONG_WORD - 1 else None


add(
    "as-well-as",
    "by|for|in|of|about|through VVG W&!V&!CJC&!WH&!CJT W&!V&!CJC&!WH&!CJT~6 [and] VVG DET|NN2|AJ0",
    {"as well as": 0.35},
    *_APART,
    *_NO_ECHO,
    "_ W it|them|its|their|this|these|that|those",
    "_ !STOP* FIN",
    reach=(1, 1),
)
for _word in "in", "to", "for", "with", "on", "by", "from", "about", "at", "upon", "of", "through":
    add(
        "as-well-as",
        f"{_word} <nps> [,? and] {_word} DET|AJ|NN",
        {"as well as": 0.25},
        *_APART,
        *_NO_ECHO,
        "_ !STOP* FIN|and",
        "_ W general|particular|fact|turn|addition|course|example|time|part|order|return|doing|so",
        "_ W DET AJ? end|process|past|future|TIME|side|hand|other",
        "_ W <np> ,",
        f", {_word} <nps> ,? _",
        "^ W&!FIN* ,? _",
        reach=(1, 1),
    )

_PHRASE = "W&!V&!CJC&!WH&!CJT&!CJS"
add(
    "as-well-as",
    f"TO0 VVI {_PHRASE} {_PHRASE}~8 [,? and] to VVI",
    {"as well as": 0.25},
    *_APART,
    *_NO_ECHO,
    "_ !STOP* FIN|and",
    "_ W W it|them|so",
    "^ W&!FIN* ,? _",
    reach=(1, 1),
)
add(
    "also",
    f"^ <subject> AV0? VVZ|VVD|has|had {_PHRASE} {_PHRASE}~12 ,? and [] has|had|provides|provided|includes|included"
    "|offers|offered|shows|helps|helped|serves|served|uses|gives|allows|contains|mentions|discusses"
    "|describes|explains DET|AJ|NN2|that|how|as",
    {"also": 0.25},
    NEGATED,
    *_NO_ECHO,
    "_ W it|them|its|this|these",
    reach=(1, 1),
)


add(
    "both",
    "V|PRP|PRF|^|, [both] DET|AJ0|NN|NP0 W&!V&!CJC&!PRP~3 and W",
    {"": 0.15},
    NEGATED,
    "_ NN2 !and",
    "_ AJ0 NN2 !and",
    "_ these|those",
    "_ DET AJ? NN2 !and",
    "_ DET? sides|parties|ends|parents|hands|ways|cases|houses|countries",
    "BEING|HAVE|with _",
    ", _",
    "_ W~4 and that",
    reach=(0, 2),
)
add(
    "both",
    "W|, [both] PRP|PRF W&!FIN&!CJC~8 ,? and PRP|PRF",
    {"": 0.15},
    NEGATED,
    "they|we|NN2 BE _",
    "OBJ|PRP|PRF|PRON|in|to _",
    "VV _ of",
    "_ of",
    reach=(0, 1),
)
add("both", "N , [both] AJ0 and AJ0 STOP", {"": 0.15}, NEGATED, reach=(0, 2))
add("both", "VV|PRP|PRF [both] the AJ? NN1 PRF <nps> and the", {"": 0.15}, NEGATED, reach=(0, 2))
add(
    "both",
    "N|AJ0|,|VVN [both] in|on|to|for|under|within|by the? AJ? NN and the? AJ? NN",
    {"": 0.15},
    NEGATED,
    "they|we|NN2 BE W? _",
    reach=(0, 2),
)
add("both", "N|VVN|AJ0 ,? [both] of W&!FIN&!CJC~6 ,? and of", {"": 0.15}, NEGATED, reach=(0, 1))

_OPEN_CHOICE = (
    "NEG|if|whether|unless|any|either|when|whenever|every|all|each|than|such|like|before|ever|WH !STOP* _",
    "_ <question>",
)
compute(
    _unfixed,
    "either",
    "BEING|be [] AJ0|VVN or AJ0|VVN STOP|,",
    {"either": 0.2},
    *_OPEN_CHOICE,
    "_ W W W , !CJC&!PRON",
    reach=(0, 3),
)
for _word in "in", "to", "for", "with", "on", "by", "from", "at", "through":
    add(
        "either",
        f"V|N|AJ0 [] {_word} <np> or {_word} <np> PAUSE",
        {"either": 0.2},
        *_OPEN_CHOICE,
        "_ W+ or W least|most|best|worst|all",
        reach=(0, 6),
    )
add(
    "either",
    "V|N|PRP|, [either] PRP|PRF|VVI|VVN|VVG|DET W&!CJC~9 ,? or W",
    {"": 0.2},
    NEGATED,
    "_ !STOP* or !STOP* or",
    "_ of",
    reach=(0, 1),
)


# Saying a word again for the second part.
_ALONE = PAIRED, NEGATED, TOGETHER, "_ <np> , !CJC&!WH&!PRON", "_ <np> , CJC <np> PAUSE", ", W~5 and _", _VAGUE
for _word in "for", "to", "in", "on", "from", "about", "by", "through", "with", "upon":
    add(
        "again",
        f"VV|AJ0|AV0|OBJ {_word} DET AJ~2 NN+ and|or [] DET AJ~2 NN+ STOP|of",
        {_word: 0.2},
        *_ALONE,
        "_ !STOP* FIN",
        "N VVN|VVG W~7 _",
        "filled|full|deal|dealing|along W~6 _",
        "VVG|VVD|VVZ|VVI <np> W~7 _",
        reach=(1, 1),
    )
for _word in "the", "his", "her", "their", "my", "our", "its", "your":
    compute(
        _unfixed,
        "again",
        f"{_word} NN&!PERSON&!AGENT&!ANIMATE and|or [] NN&!PERSON&!AGENT&!ANIMATE STOP|,|PRP|PRF|AUX",
        {_word: 0.2},
        *_ALONE[3:],
        "N PRF|PRP W W W _ W !PRF",
        "_ W is|was|has",
        "NN1 W _ NN2",
        "VVG|OBJ|give|gave|gives her W W _",
        "or|/ W W W _",
        reach=(1, 1),
    )

add(
    "as-well-as",
    "include|includes|included|including|contains|offers|provides <nps> [and] DET|AJ0 <nps> STOP",
    {"as well as": 0.3},
    PAIRED,
    NEGATED,
    *_NO_ECHO,
    _VAGUE,
    "N PRP|PRF <np> _",
    reach=(1, 1),
)
add(
    "both",
    "N ,? [both] PRP|PRF W&!FIN&!CJC~6 ,? and W",
    {"": 0.15},
    "NEG W~8 ,? _",
    "_ of them|us|you|which|whom|these|those",
    "_ !STOP* as well",
    reach=(0, 2),
)
add("both", "VV [both] the AJ? NN1 and the", {"": 0.15}, "NEG W~8 _", reach=(0, 2))


def _two_phrases(stream: Stream, match: Match) -> str | None:
    """Each side of "and" is a whole noun phrase, and shares no adjective or head with the other."""
    start = phrase_start(stream, "np", match.start)
    if start is None or not stream.has(start - 1, "VV", "PRP", "PRF", "HAVE"):
        return None
    left, right = match.start - start, match.end
    bare = not stream.has(right, "DET", "AJ0") and not stream.has(right + 1, "N")
    if (bare and left > 1) or (left == 1 and stream.has(right, "N") and not bare):
        return None
    # In "hospital and nursing home rules" the two share their last noun.
    if not bare and not stream.has(right, "DET") and not stream.has(match.start - 1, "NN2", "ABSTRACT"):
        return None
    if stream.has(start, "DET") and not stream.has(right, "DET"):
        return None
    return _unfixed(stream, match)


# After "of" the two are often one thing, as in "a diet of bread and water".
_ONE_UNIT = "into|as|BEING|at|PRF <np> _", "VVD with a W _", ", W~5 _", "and|or|as W~7 _"
for _second in "<nps> STOP", "<np> , but|so|while|because":
    compute(
        _two_phrases,
        "as-well-as",
        f"FIN !STOP* N [and] {_second}",
        {"as well as": 0.3},
        *_APART,
        *_NO_ECHO,
        *_ONE_UNIT,
        _VAGUE,
        reach=(1, 1),
    )
add(
    "as-well-as",
    "<complete> N PRF|PRP <np> [,? and] the|DPS|a|an AJ? NN PRF <nps> STOP",
    {"as well as": 0.25},
    *_APART,
    *_NO_ECHO,
    ", W~8 ,? _",
    "and|or|as W~9 ,? _",
    _VAGUE,
    "BEING W~7 ,? _",
    reach=(1, 1),
)
compute(
    _unfixed,
    "as-well-as",
    "BEING AV0? AJ0 [and] AJ0 STOP",
    {"as well as": 0.35},
    *_APART,
    *_NO_ECHO,
    "ED _",
    "very|so|too|more|most|less|as W _",
    "NN2|they|we BEING W _",
    reach=(1, 1),
)
add(
    "both",
    "VV|PRP|PRF|BEING [both {W&!V&!CJC W&!V&!CJC~3} and] <np> STOP",
    {"$1 as well as": 0.3},
    NEGATED,
    "from|between _",
    "_ W~3 alike",
    "NN2|they|we BEING _",
)
