"""Words in a noun phrase that spell out what it already says, and so may come or go."""

from whilst.rewriting.grammar.computed import ComputedTable, looked_up, pairs
from whilst.rewriting.grammar.determiners import MATTERS, said_before
from whilst.rewriting.grammar.forms import nouns, one_of, verbs
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.vocabulary.inflection import indefinite_article

TABLE = ComputedTable("filler", "function", "Adds or drops a word that the phrase already implies")
add, compute = TABLE.add, TABLE.compute

_ONE_OF_MANY = one_of(
    MATTERS - nouns("essay paper article report letter message document list change decision time group text")
    | nouns("case example type kind instance character aspect feature section version subject topic question")
)
_SINGLED_OUT = "particular|specific|same|very !STOP* _", "_ !STOP* particular|specific|same|particularly"
add(
    "particular",
    f"this|that [] {_ONE_OF_MANY}&NN1 !N&!POS",
    {"particular": 0.3},
    *_SINGLED_OUT,
    "!PRP&!PRF&!^ that _",
    "in that _ case|event",
    "_ kind|type",
    f"_ !STOP* this|that|these|those {_ONE_OF_MANY}",
    reach=(1, 1),
)
add(
    "particular",
    f"these|those [] {_ONE_OF_MANY}&NN2 !N&!POS&!WH&!that",
    {"particular": 0.35},
    *_SINGLED_OUT,
    "all|both|each|many|some|most of? W _",
    "_ kinds|types",
    reach=(1, 1),
)
add("particular", "this|that|these|those [particular|specific] NN", {"": 0.15}, reach=(1, 1))
add(
    "particular",
    "in|at|on|for any [] time|point|day|moment|situation|year PAUSE|PRON",
    {"given": 0.2},
    "NEG|me|call|contact !STOP* _",
    reach=(1, 1),
)
add("particular", "any [given] NN1", {"": 0.1}, reach=(1, 1))
add(
    "particular",
    "each [] NN1&!TIME&!CAP !N",
    {"individual": 0.35},
    "_ individual|other|one|side|hand|end|way|case",
    "individual|individuals !STOP* _",
    "_ !STOP* individual|individuals",
    "CRD W~3 _",
    "each !STOP* each _",
    "_ !STOP* each|unique",
    "_ W POS",
    "_ PERSON",
    reach=(1, 1),
)
add("particular", "each [individual] NN1", {"": 0.1}, "_ !STOP* STOP FIN", "_ VVZ|NN2", reach=(1, 1))
add("same", "this|that|these|those [same] NN&!TIME", {"": 0.15}, "_ reason", reach=(1, 1))

_VARIED = one_of(
    """ways types kinds forms reasons factors things cultures languages countries sources methods approaches aspects
    areas places fields
    groups situations problems issues topics subjects levels meanings roles purposes activities options
    techniques theories species religions backgrounds perspectives opinions ideas styles versions categories variables
    programs studies organizations companies characters settings contexts parts tasks jobs sections strategies uses"""
)
add(
    "different",
    f"many|several|three|four|five|six [] {_VARIED} !N",
    {"different": 0.15},
    "different|differ|same|similar|other !STOP* _",
    "_ !STOP* different|differ|same|similar|common",
    "in many|several _ ways",
    "the|these|those|as|too|how|first|last|only|many ,? W _",
    reach=(1, 1),
)
add(
    "different",
    f"a number|variety|range|lot of [] {_VARIED} !N",
    {"different": 0.15},
    "different !STOP* _",
    "_ !STOP* different|same",
    "in a W of _ ways",
    reach=(1, 1),
)
add("different", f"many|several|various|CRD [different] {_VARIED}", {"": 0.15}, "two _", reach=(1, 1))
add("different", "number|variety|range|lot of [different] NN2", {"": 0.15}, "the number of _", reach=(1, 1))

_REGARDS = one_of(
    verbs(
        "see view regard describe perceive portray characterize depict classify identify recognize present",
        "saw seen thought",
    )
)
_NO_STATE = "_ W~4 as", "being !STOP* _", "_ !STOP* being", "_ such|opposed|possible|necessary|follows"
_STATE = "LY|very|more|less|too? AJ0 PAUSE|PRP|CJC|TO0"
add(
    "being",
    f"{_REGARDS}&V of? as [] {_STATE}",
    {"being": 0.35},
    *_NO_STATE,
    reach=(1, 1),
)
add(
    "being",
    f"{_REGARDS}&V OBJ|it|PNX|DET|N W&!V&!CJC&!WH&!such&!as~4 as [] {_STATE}",
    {"being": 0.35},
    *_NO_STATE,
    reach=(1, 1),
)
add("being", f"{_REGARDS} W~5 as [being] AJ0|a|an|AV0|the", {"": 0.1}, reach=(1, 1))
add(
    "being",
    "BEING AV0? considered|deemed [] a|an|AJ0|one|the",
    {"to be": 0.15},
    "_ AJ0 to be",
    "_ the next|following|same",
    "to be W _",
    reach=(1, 1),
)
add("being", "considered|deemed [to be] a|an|AJ0|one|the", {"": 0.1}, reach=(1, 1))

_FACTIVE = one_of(
    verbs(
        "ignore overlook regret forget highlight appreciate accept resent recognize",
        "forgot",
    )
)
add(
    "fact",
    f"{_FACTIVE}&V [the fact] that <clause>",
    {"": 0.15},
    "ignore|ignores|ignored|ignoring|overlook|overlooks|overlooked|highlight|highlights _",
    reach=(1, 1),
)
add(
    "part",
    "effort|efforts|attempt|attempts|decision|action|actions|move|failure|refusal|response [on the part of] DET|N",
    {"by": 0.15},
    reach=(1, 1),
)
add(
    "part",
    "book|article|essay|novel|poem|paper|letter|play|drama|story [] by NP0",
    {"written": 0.15},
    "VVN|written W~5 _",
    "_ by DAY|MONTH",
    reach=(1, 1),
)
add(
    "part",
    "book|article|essay|novel|poem|paper|letter|play|story [written] by NP0",
    {"": 0.1},
    "HAVE|get|got W~3 _",
    reach=(1, 1),
)
add(
    "part",
    "study|studies|experiment|experiments|survey|research [] by NP0",
    {"done": 0.2, "carried out": 0.25},
    "VVN W~4 _",
    "_ !STOP* conducted|done|performed|carried",
    "_ by DAY|MONTH",
    reach=(1, 1),
)

add("year", "in|by|until|since|from [the year] YEAR", {"": 0.1}, reach=(1, 1))
add("year", "date|dates|dating|dated [back] to", {"": 0.15}, "dated _", reach=(1, 1))
add(
    "year",
    "^|,|N|VVN [] until the|this|that|now|then|recently|YEAR",
    {"up": 0.25},
    "NEG|wait|waited|up !STOP* _",
    "_ W <clause>",
    reach=(1, 2),
)
add("year", "W|^|, [up] until", {"": 0.1}, "V|OBJ|it _", reach=(1, 1))
add(
    "year",
    "this|that|long|short|same|extended|brief|certain period [] PAUSE|FIN|PRON",
    {"of time": 0.2},
    "time !STOP* _",
    "_ !STOP* time",
    reach=(1, 1),
)

add(
    "without",
    "N|VVN|VVD|AV0|, [without any] AJ? NN !N",
    {"with no": 0.15},
    "NEG !STOP* _",
    "_ W~4 or|VVG",
    "do|go|live|went|get W? _",
    "_ sort|kind|doubt|question",
    reach=(1, 1),
)
add(
    "two",
    "^|PRP|PRF|CJS|CJT [both] AJ0? NN2&!TIME FIN|STOP|,",
    {"both of the": 0.25},
    "_ !STOP* and",
    "_ W? sides|hands|ends|ways|parents|eyes|directions|sexes|worlds|houses|cases",
    "_ W? W , N|AJ",
    reach=(0, 1),
)
add(
    "two",
    "^|PRP|VV|CJS|CJT [both of the|these] AJ0? NN2",
    {"both": 0.15},
    "_ W? W that|which|who|PRON|VVN|of|in",
    reach=(0, 1),
)
add(
    "rest",
    "PRP|PRF|VV|^ [the rest of the] NN2",
    {"the other": 0.2, "the remaining": 0.2},
    "_ TIME",
    "_ CAP",
    reach=(0, 1),
)
_EVERY = pairs(
    "cases:case areas:area aspects:aspect respects:respect situations:situation  directions:direction"
    " levels:level stages:stage instances:instance"
)
compute(
    looked_up(_EVERY, 1),
    "every",
    f"in|at|of|on [all {one_of(_EVERY)}] PAUSE",
    {"every %": 0.15},
    "NEG|almost|nearly !STOP* _",
    "CRD|% of _",
    reach=(1, 1),
)
_ALL = {one: many for many, one in _EVERY.items()}
compute(
    looked_up(_ALL, 1),
    "every",
    f"in|at|of|on [every {one_of(_ALL)}] PAUSE",
    {"all %": 0.15},
    "NEG !STOP* _",
    "of _ PAUSE",
    reach=(1, 1),
)
add(
    "such-as",
    "PRP|PRF|VV [{AJ0&!other&!various&!several&!certain? NN2} such as] <np>",
    {"such $1 as": 0.3},
    "_ <clause>",
    "_ W~6 as",
    "as !STOP* _",
    reach=(1, 1),
)
add(
    "such-as",
    "PRP|PRF|VV [such {AJ0? NN2} as] <np> PAUSE|and|or",
    {"$1 such as": 0.1, "$1 like": 0.2},
    "_ <clause>",
    reach=(1, 1),
)
add(
    "which-what",
    "determine|decide|know|choose|see|identify|out [which] NN2 FIN|TO0|PRON",
    {"what": 0.2},
    reach=(1, 1),
)
add(
    "which-what",
    "determine|decide|choose|identify|out [what] NN2&!TIME TO0|AUX",
    {"which": 0.2},
    "_ PERSON|people",
    reach=(1, 1),
)
add("extent", "the [extent|degree] to which", {"extent": 0.1, "degree": 0.1})

_MANNERS = pairs(
    """differently:different similarly:similar effectively:effective efficiently:efficient positively:positive
    negatively:negative appropriately:appropriate responsibly:responsible logically:logical creatively:creative
    consistently:consistent professionally:professional systematically:systematic objectively:objective safely:safe
    meaningfully:meaningful constructively:constructive respectfully:respectful rationally:rational ethically:ethical
    peacefully:peaceful productively:productive aggressively:aggressive realistically:realistic humanely:humane
    uniformly:uniform coherently:coherent concisely:concise strangely:strange unpredictably:unpredictable
    sustainably:sustainable virtuously:virtuous"""
)
_ADVERBS = {adjective: adverb for adverb, adjective in _MANNERS.items()}


def _manner(stream: Stream, match: Match) -> str:
    adjective = _MANNERS[stream.tokens[match.start].lower]
    return f"in {indefinite_article(adjective)} {adjective}"


compute(
    _manner,
    "manner",
    f"VV|N|OBJ|it|PNX [{one_of(_MANNERS)}] STOP|,",
    {"% way": 0.45, "% manner": 0.45},
    "_ , AJ|LY|VVN|CJC",
    "way|ways|manner !STOP* _",
    "VV W~3 _ , !CJC&!PRON&!which",
    "home|arrived|land|landed|returned _",
    reach=(1, 1),
)
compute(
    looked_up(_ADVERBS, 2),
    "manner",
    f"VV|N|OBJ|it|PNX [in a|an {one_of(_ADVERBS)} way|manner|fashion] STOP|,",
    {"%": 0.15},
    "_ , AJ|CJC",
    "BEING W~4 _",
    reach=(1, 1),
)

add(
    "one",
    "^|,|and|but|while the first|second|third|last|other|next [] is|was|has|had|VVZ",
    {"one": 0.2},
    "_ W to|that",
    "^ W W _ W <clause>",
    reach=(1, 1),
)
add("one", "the first|second|third|last|other [one] is|was|has|had|VVZ", {"": 0.15}, "last _", reach=(1, 1))
add("one", "do|does|did|doing|done the same [] STOP|,|with|for|to", {"thing": 0.1}, reach=(1, 1))
compute(
    said_before,
    "same",
    "^ these|those [] NN2&!TIME AUX|VVB|VVD|AV0",
    {"same": 0.35},
    *_SINGLED_OUT,
    "_ <question>",
    "_ !STOP* different|other",
    reach=(1, 1),
)
add(
    "year",
    "^|,|N|VVN|VVD in|by|until [] YEAR STOP|,|PRON|the",
    {"the year": 0.4},
    "year|years|YEAR !STOP* _",
    "_ W !STOP* year|years|YEAR",
    reach=(1, 1),
)
add(
    "being",
    "seen|viewed|regarded|described|perceived|portrayed|depicted as [] a|an <np> !N",
    {"being": 0.4},
    "being !STOP* _",
    "_ !STOP* being",
    "_ a whole|result",
    reach=(1, 1),
)
