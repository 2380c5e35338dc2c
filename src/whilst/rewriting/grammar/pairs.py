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
_ONE_UNIT = "into|as|BEING|at <np> _"
_GESTURE = "VVD with a W _"


def _unfixed(stream: Stream, match: Match) -> str | None:
    """The words on either side of this "and" are unlikely to be a set phrase, whose words are short."""
    at = next(at for at in range(match.start - 1, stream.last[match.start]) if stream.has(at, "and", "or"))
    sides = stream.tokens[at - 1].text, stream.tokens[at + 1].text
    if any(not side.islower() for side in sides) or stream.has(at + 1, *BINOMIAL.split("|"), "development"):
        return None
    return "" if stream.has(at + 1, "DET", "AJ0") or sum(map(len, sides)) >= 2 * _LONG_WORD - 1 else None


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


_LIST_BEFORE = ", W~5 _", "and|or|as W~7 _"
compute(
    _two_phrases,
    "as-well-as",
    "FIN !STOP* N [and] <nps> STOP",
    {"as well as": 0.3},
    *_APART,
    *_NO_ECHO,
    *_LIST_BEFORE,
    _VAGUE,
    _ONE_UNIT,
    _GESTURE,
    reach=(1, 1),
)
compute(
    _two_phrases,
    "as-well-as",
    "FIN !STOP* N [and] <np> , but|so|while|because|and",
    {"as well as": 0.3},
    *_APART,
    *_NO_ECHO,
    *_LIST_BEFORE,
    _VAGUE,
    _ONE_UNIT,
    _GESTURE,
    "_ <np> , and <np> PAUSE",
    reach=(1, 1),
)
add(
    "as-well-as",
    "<complete> N PRF|PRP <np> [,? and] the|DPS|a|an AJ? NN PRF <nps> STOP",
    {"as well as": 0.25, ", along with": 0.35},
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
    "as-well-as",
    "by|for|in|of|about|through VVG W&!V&!CJC&!WH&!CJT W&!V&!CJC&!WH&!CJT~6 [and] VVG DET|NN2|AJ0",
    {"as well as": 0.25, "and also": 0.3},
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
        {"as well as": 0.2, "and also": 0.25},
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
    f"MODAL|TO0 VVI {_PHRASE} {_PHRASE}~8 ,? and [] VVI DET|NN2|AJ0",
    {"also": 0.3},
    *_APART[:2],
    *_NO_ECHO,
    "go|come|try|sit|take|get|turn|stop|look|open|read|pick W* ,? and _",
    "_ W its|their|this|these|that|those",
    "_ VVI&!provide&!help&!improve&!increase&!reduce&!protect&!promote&!allow&!offer&!prevent&!encourage&!support"
    "&!maintain&!ensure&!include&!identify",
    reach=(1, 1),
)
add(
    "also",
    f"^ <subject> AV0? VVZ|VVD|has|had {_PHRASE} {_PHRASE}~12 ,? and [] has|had|provides|provided|includes|included"
    "|offers|offered|shows|showed|helps|helped|serves|served|uses|gives|allows|contains|mentions|discusses"
    "|describes|explains DET|AJ|NN2|that|how|as",
    {"also": 0.25},
    NEGATED,
    *_NO_ECHO,
    "_ W it|them|its|this|these",
    reach=(1, 1),
)

# The last of three or more.
_LAST_ITEM = "<nps> STOP"
add(
    "last-item",
    f"<complete> VV|PRP|as <np> [, {{<np>}} ,? and] {_LAST_ITEM}",
    {"and $1 , as well as": 0.25, "and $1 , along with": 0.35},
    PAIRED,
    NEGATED,
    *_NO_ECHO,
    _VAGUE,
    "two|three|four|five|among|combination|together|into|same !STOP* _",
    "CAP _",
    "_ CAP",
    "_ NN NN",
    "DET AJ? NN _ !DET",
    "AJ NN _ !AJ&!DET",
    "followed|by W? W _",
    reach=(1, 1),
)

_ONE_SUBJECT = (
    "together|each|same|similar|different|differ|alike|related|linked|connected|combine|combined|meet|met|interact"
    "|share|shared|agree|equal|two|both|all|respectively|separate|distinct|opposite|opposites|friends|brothers"
    "|sisters|married|hand|form|make|one|intertwined|NEG"
)
add(
    "both",
    "VV|PRP|PRF [] the|DPS AJ? NN&!CAP PRF <np> and the|DPS AJ? NN&!CAP PRF",
    {"both": 0.25},
    *_APART,
    *_NO_ECHO,
    "into|with|by|as|like|including|from|than|at|VVG|VVN _",
    "N PRF|PRP _",
    ", W~2 _",
    "_ !STOP* FIN",
    reach=(0, 8),
)
add(
    "both",
    "^|CJT [] the? AJ0? NN&!CAP&!PERSON and the? AJ0? NN&!CAP&!PERSON are|were|have|can|will|play|played",
    {"both": 0.3},
    f"_ !STOP* {_ONE_SUBJECT}",
    f"_ W~3 and {BINOMIAL}|other",
    "_ the? AJ0 NN and NN",
    "_ the W W? and !the",
    "_ W~3 and W~3 are|were DET|NN2",
    "_ other|many|some|such",
    reach=(0, 5),
)
compute(
    _unfixed,
    "both",
    "VV|PRP [] NN&!CAP and NN&!CAP ,|PRP|STOP",
    {"both": 0.3},
    *_APART,
    *_NO_ECHO,
    "into|with|by|as|VVG|VVN|like|including|from|than _",
    "_ reading|time",
    "_ W W W , !CJC&!PRON&!the",
    "_ W W other|more|less",
    "_ NN1 and NN2",
    ", W~2 _",
    reach=(0, 3),
)
compute(
    _unfixed,
    "both",
    "VV|PRP|PRF [] AJ0&CLASSIFYING and AJ0&CLASSIFYING NN2|ABSTRACT !N",
    {"both": 0.25},
    *_APART,
    *_NO_ECHO,
    "into|as|like|including|from|than _",
    "DT0|CRD|number|variety|kinds|types|range|lot|series|set of _",
    "_ various|numerous|several|serious|obvious",
    "_ W W various|numerous|serious",
    "treatment|effect|study of _",
    reach=(0, 3),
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
add("both", "N ,? [both] AJ0 and AJ0 PAUSE", {"": 0.15}, NEGATED, reach=(0, 2))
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
add(
    "both",
    "VV|PRP|PRF|BEING [both {W&!V&!CJC W&!V&!CJC~3} and] <np> STOP",
    {"$1 as well as": 0.2},
    NEGATED,
    "from|between _",
    "_ W~3 alike",
    "NN2|they|we BEING _",
)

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
    "MODAL [] VVI W&!V&!CJC&!WH~5 or VVI",
    {"either": 0.2},
    *_OPEN_CHOICE,
    "_ !STOP* or !STOP* or",
    "must|should|may|might _",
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


def _both_long(stream: Stream, match: Match) -> str | None:
    return "" if min(len(stream.tokens[at].text) for at in (match.start, match.end - 1)) >= _LONG_WORD else None


compute(
    _both_long,
    "order",
    "BEING|the|of|in|with [{AJ0&!CAP&!ED} and {AJ0&!CAP&!ED&!foreign&!maximum&!distinct&!executive"
    "&!secondary&!private}] STOP|NN2",
    {"$2 and $1": 0.15},
    "_ !STOP* respectively|former|latter|first|second",
    "_ NN2 N",
    "the _ STOP",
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
    compute(_unfixed, "again", f"W {_word} NN and|or [] NN STOP", {_word: 0.3}, *_ALONE, "N W W W _", reach=(1, 1))
add(
    "again",
    "the AJ? NN1 of DET AJ? NN and [] DET AJ? NN STOP|AUX",
    {"of": 0.3},
    *_ALONE,
    "_ DET AJ? ABSTRACT",
    "_ DET AJ? NN are|were|have",
    "number|group|series|variety|set|range|mixture|mix|list|collection|ratio|union|separation|meeting|marriage"
    "|story of W~4 _",
    "of the W W? and _ !DPS",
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
        reach=(1, 1),
    )

add(
    "as-well-as",
    "include|includes|included|including|contains|offers|provides <nps> [and] DET|AJ0 <nps> STOP",
    {"as well as": 0.2, "along with": 0.3},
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
