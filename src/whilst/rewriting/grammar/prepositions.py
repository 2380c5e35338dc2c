"""Prepositions, simple and compound."""

from whilst.rewriting.grammar.forms import nouns, one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("preposition", "function", "Uses another preposition with the same sense")
add, add_set = TABLE.add, TABLE.add_set

_OBJECT = "DET|N|AJ|OBJ|it|DT0|AT0|PNI|WH|PNX|VVG"
_ONLY_UPON = one_of(verbs("come happen chance put set look seize hit", "came once"))
add(
    "upon",
    "[upon]",
    {"on": 0.0},
    f"{_ONLY_UPON}|BEING AV0? _",
    "NN _ NN&!AJ",
    "_ us|OBJ PAUSE <question>",
    "on W~2 _",
    "on _",
    "_ my word|soul|honor|honour",
    "row|rows|layer|layers|hundreds|thousands _",
)
add("upon", "NN [upon] DET|OBJ|it|DT0|AT0|AJ", {"on": 0.0})

_RESTS = verbs(
    """depend rely insist impose bestow confer inflict reflect dwell encroach infringe intrude embark prey trespass
    elaborate expound hinge impinge trample""",
    "based dependent reliant contingent incumbent founded predicated dwelt binding bordering chargeable obligatory",
)
_RESTS_STIFFLY = verbs(
    "focus concentrate agree decide act operate build rest comment touch improve devolve center centre expand", "built"
)
_BEARS = nouns(
    """effect impact influence dependence reliance attack assault restraint restriction check encroachment burden
    emphasis limitation imposition insistence tax reflection improvement obligation remark observation"""
)
_PLACES = verbs("impose bestow confer inflict place lay base levy", "laid")
_GROUNDS = nouns("subject principle supposition occasion footing foundation plan ground point pretext assumption")
_DATE = (
    "_ DAY|MONTH|CRD|TIME|behalf|average|top|account|purpose|board|line|and|duty|site",
    "_ the other|one|contrary|whole",
    "_ DET AJ? basis",
)
add("on-upon", f"{one_of(_RESTS)} LY|so|much|more|not~2 [on] {_OBJECT}", {"upon": 0.2}, *_DATE, "_ NP0", reach=(1, 0))
add("on-upon", f"{one_of(_RESTS_STIFFLY)}&V LY? [on] {_OBJECT}", {"upon": 0.35}, *_DATE, "_ NP0", reach=(1, 0))
add("on-upon", f"{one_of(_BEARS)}&N [on] {_OBJECT}", {"upon": 0.3}, *_DATE, reach=(1, 0))
add("on-upon", f"{one_of(_PLACES)}&V <np> [on] DET|OBJ|it", {"upon": 0.3}, *_DATE)
add(
    "on-upon",
    f"[on] the|this|that|these|a|an|such|every|any AJ|same~2 {one_of(_GROUNDS)}",
    {"upon": 0.4},
    "_ W W? ground !of|that",
    f"_ W W? {one_of(_GROUNDS)} N",
    "and|so|later|from _",
    "V _ W point|plan",
)
add("on-upon", f"{one_of(_BEARS)}&N of <np> [on] DET|OBJ|it", {"upon": 0.3}, *_DATE)
add(
    "on-upon",
    "LY [on] the|this|that|these|those|such|DPS AJ? ABSTRACT",
    {"upon": 0.55},
    *_DATE,
    "_ W W? television|station|mission|vacation|edition|version|pavement|apartment|document|reservation|section",
    "carry|carried|put|take|took|taken|pass|passed|turn|turned|bring|brought|keep|kept|try|spend|spent W~3 _",
    "early _",
)
add(
    "on-upon",
    "^|, [on] examining|comparing|reviewing|considering|hearing|seeing|arriving|reaching|entering|reflection",
    {"upon": 0.15},
    "on|and|or W* , _",
)
add("on-upon", "^|, [on] the whole ,", {"upon": 0.55})
add("on-upon", "relied|insisted|agreed|depended|acted [on] as|by|PAUSE", {"upon": 0.15}, reach=(1, 0))
add(
    "on-upon",
    "laid|thrown|placed|conferred|bestowed|levied|fall|falls|fell&V [on] DET|OBJ AJ? ABSTRACT|PERSON|states",
    {"upon": 0.3},
    reach=(1, 0),
)
add("on-upon", "N|, [on] which|whom <clause>", {"upon": 0.25}, "TIME|date ,? _")
add(
    "on-upon",
    "VVN LY? [on] the|this|these|those|their|his|its AJ? ABSTRACT|states|people|government",
    {"upon": 0.45},
    *_DATE,
    "carried|put|taken|passed|turned|brought|gone|moved|kept|held|worked|spent _",
    "_ W W? television|station",
)

for _short, _long, _strain in (
    ("among", "amongst", 0.55),
    ("toward", "towards", 0.1),
    ("amid", "amidst", 0.4),
    ("afterward", "afterwards", 0.1),
):
    add("variant", f"[{_short}]", {_long: _strain})
    add("variant", f"[{_long}]", {_short: 0.05})
add("beneath", "[underneath] DET", {"beneath": 0.1, "under": 0.1}, "from _")
add("despite", "[despite] W", {"in spite of": 0.15})
add("despite", "[in spite of] W&!PNX", {"despite": 0.05})
_CAUSE = {"because of": 0.05, "due to": 0.15, "owing to": 0.35, "on account of": 0.5, "as a result of": 0.35}
add_set(
    "cause",
    "^|,|VVN|VVD|AVP|LY _ DET|AJ|NN",
    _CAUSE,
    "BEING AV0|NOT~2 ,? _",
    "NEG W* _",
    "_ W+ STOP <question>",
    "became|become|came|fell|payment|money W? _",
    "_ W~2 TIME PAUSE",
    "_ the fact",
)
add("cause", "FIN W~8 N [because of] DET|AJ|NN", {"due to": 0.15, "owing to": 0.4}, "NEG|reason W* _", "_ DPS&my|your")
add_set("instead", "W|,|^ _ VVG|VBG|VHG|VDG", {"instead of": 0.05, "rather than": 0.1}, "would|'d|more W* _")
add_set("apart", "^|, _ DET|N|VVG", {"apart from": 0.05, "aside from": 0.05})
add_set("along-with", "N|,|^ , _ DET|N|AJ", {"along with": 0.05, "together with": 0.15})
add_set(
    "regard",
    "^ _ W",
    {"with regard to": 0.15, "with respect to": 0.2, "regarding": 0.1},
    "_ W~5 as",
)
add_set("regard", "N|, _ W", {"with regard to": 0.15, "with respect to": 0.2}, "_ each other")
add_set("compared", "^|,|N|AJ|as|when compared _", {"to": 0.05, "with": 0.05}, "_ VVI")
add("prior-to", "!or [prior to] DET|VVG|N|CRD|VBG", {"before": 0.0})
_EVENTS = one_of(
    nouns("war meeting election interview trial ceremony merger announcement arrival departure revolution")
)
add("before", f"N|VVN|,|^ [before] the|DPS {_EVENTS} !FIN&!N&!POS", {"prior to": 0.25})
add("during", "[in the course of] DET AJ? TIME|" + _EVENTS, {"during": 0.05})
add("during", f"[during] DET {_EVENTS} PAUSE", {"in the course of": 0.35})
add("by-means-of", "[by means of] DET|N|AJ", {"through": 0.15})
add("next-to", "V|OBJ [next to] DET|OBJ", {"beside": 0.1}, "BEING|come|comes|came _")
add("next-to", "V|OBJ [beside] DET|OBJ", {"next to": 0.1}, "_ the point|question|purpose", "BEING _")

_TOPICAL = one_of(
    nouns(
        """question information concern detail decision opinion discussion debate rumor rumour complaint inquiry
        statement claim assumption argument belief theory law rule policy advice data fact news uncertainty
        confusion comment"""
    )
)
add("about", f"{_TOPICAL} [about] DET|NN|AJ|WH", {"regarding": 0.2, "concerning": 0.4}, "_ W? TIME|half", reach=(1, 0))
add(
    "regarding",
    f"{_TOPICAL}|email|message|letter|call|you|me [regarding|concerning] DET|N|AJ|WH",
    {"about": 0.05, "regarding": 0.1, "concerning": 0.2},
    "law|laws|rule|rules|policy|policies _",
    "_ W~5 as",
    "call|you|me _ <!statement>",
    reach=(1, 0),
)
add("such-as", "NN2|NN0|, [such as] <np>", {"like": 0.15}, "_ <clause>", "like W~8 _", "_ W~8 like")
add(
    "such-as",
    "NN2 ,? [like] <np> ,|and|or <np> PAUSE|and|or",
    {"such as": 0.1},
    "V W~4 _ <!nps>",
    "look|looks|looked|treat|treated|sound|feel|felt|much|just|more|NEG W~5 ,? _",
    "PERSON _",
)

_BODIES = one_of(
    nouns(
        """community organization organisation society system company industry group family government framework
        population culture department institution region network party union sector structure"""
    )
)
add(
    "in-within",
    f"NN [in] the|a|an|this|DPS AJ? {_BODIES} PAUSE|FIN",
    {"within": 0.25},
    "interest|interests|faith|trust|confidence|belief|stake|share|shares|investment|investments|membership _",
    "participation|involvement|increase|decrease|decline|rise|growth|part|place|pride|change|changes|job|career _",
    "V&!BEING&!HAVE W~4 _",
    "_ W W? CAP",
    reach=(1, 0),
)
add(
    "in-within",
    "contained|embedded|housed [in] the|a|an|this|each|DPS AJ? NN&!TIME",
    {"within": 0.25},
    "_ W AJ? form|way|north|south|east|west|middle|center|past|world|absence|presence|same|sense|act|nature|order",
    reach=(1, 0),
)
add("inside-of", "V|N|OBJ|AV0 inside|outside [of] DET|OBJ", {"": 0.05}, "DET AJ? W _", reach=(1, 0))
add("inside-of", "VV outside [] the|DPS NN", {"of": 0.2}, reach=(1, 0))
add("off-of", "V|N|OBJ|it off [of] DET|OBJ|it", {"": 0.05}, reach=(1, 0))
add("per", "CRD times|hours|days|minutes|dollars [a] day|week|month|year PAUSE|PRP|and", {"per": 0.1}, "_ W ago")
add("per", "CRD times|hours|days|minutes|dollars [per] day|week|month|year", {"a": 0.05})
add("on-day", "said|announced|reported [on] DAY !POS", {"": 0.1}, reach=(1, 1))
add("on-day", "said|announced|reported [] DAY .|that|it", {"on": 0.05}, "_ W it is|was", reach=(1, 1))

_QUANTIFIES = "^|,|PRP|PRF|VV|CJS|CJT|and|but"
_IDIOM = "_ W time|way|more|less|same|while|best|rage|better|world|day|night|life|heart|might|sudden|very|CRD"
add(
    "all-of",
    f"{_QUANTIFIES} all [] the|DPS|these|those|this N|AJ",
    {"of": 0.1},
    _IDIOM,
    "at|after|above all _",
    "first of all _",
    "_ CAP",
    ", all _",
    "_ this N",
    "^|CJC for|with all _",
    reach=(1, 1),
)
add(
    "all-of",
    "all [of] the|DPS|these|those|this W",
    {"": 0.1},
    "_ this|these|those !N&!AJ&!FIN",
    "at all _",
    "PRON|BEING|N all _",
    "_ W sudden|CRD",
    "^|, for all _",
    reach=(1, 1),
)
add("both-of", "both [of] the|DPS|these|those N|AJ", {"": 0.15}, "_ W~8 and", "PRON|BEING|N|or both _", reach=(1, 1))
add("both-of", f"{_QUANTIFIES} both [] DPS|these|those AJ? NN2", {"of": 0.1}, "_ !STOP* and", reach=(1, 1))
add("half-of", "PRP|VV|than|about|^ half [of] the|DPS N|AJ", {"": 0.1}, reach=(1, 1))
add("half-of", "PRP|VV|than|about|^ half [] the|DPS NN2", {"of": 0.05}, reach=(1, 1))

_PERIOD = one_of(nouns("summer winter period era decade war semester phase childhood")) + "|1960s|1970s|1980s|1990s"
add(
    "in-during",
    f"^|,|V|N [in] the|this|that|DPS AJ|ORD? {_PERIOD}&!war&!wars PAUSE|PRON|FIN",
    {"during": 0.15},
    "interest|interested|believe|set|rooted|live|living|stuck|result|resulted|usher|ushered|is|are|'m|'re _",
)
add(
    "in-during",
    f"^|,|V|N [during] the|this|that|DPS AJ|ORD? {_PERIOD}|quarter|years|months&!war&!wars PAUSE|PRON|FIN|of",
    {"in": 0.1},
    "_ W W? war|wars",
)
_MEANS = "VVG DET|NN|AJ|OBJ|it"
add("by-through", f"VVN|N|^ [through] {_MEANS}", {"by": 0.1}, "way|halfway|go|went|gone|get|got W~3 _", "_ VVG NN|AJ")
_WRITINGS = one_of(nouns("information article book essay opinion view thought research advice lecture report"))
add(
    "on-about",
    f"{_WRITINGS}&!research&!view&!views [on] the|this|how|what|whether|these AJ? NN|PRON|TO0",
    {"about": 0.15},
    "_ W AJ? television|station|document|mission",
    "base|based|put|place|placed|keep|kept|left|focus|VVN W~3 _",
    "_ the|this|these !ABSTRACT",
    reach=(1, 0),
)
add(
    "on-about",
    "information|article|articles|essay|opinion|opinions|advice|lecture [about] DET|WH|NN",
    {"on": 0.15},
    "_ W~5 on",
    "_ DET AJ? NN&!ABSTRACT",
    reach=(1, 0),
)
_TALK = one_of(verbs("talk speak", "spoke spoken")) + "&V"
add("talk-with", f"{_TALK} [with] OBJ|NP0", {"to": 0.05}, reach=(1, 0))
add(
    "talk-with",
    f"{_TALK} [to] OBJ|NP0 W? about|PAUSE|TIME",
    {"with": 0.15},
    "NEG|dare W~3 _",
    "_ me",
    "^|CAP|, W _",
    reach=(1, 0),
)
add("speak-of", "PRON|N speak|speaks|spoke [of] DET|WH|N", {"about": 0.1}, reach=(1, 0))
add("different-from", "different [than] DET|N|OBJ|what", {"from": 0.05}, "more|less W? W _", "_ <clause>", reach=(1, 0))
add(
    "over", "PRP|PRF|HAVE|BEING [more than] CRD&!one NN2|percent|million|billion|%", {"over": 0.1}, "NEG W? _", "over _"
)
add("over", "for|of|with|to|has|have|had [over] CRD&!one NN2|percent|million|billion|%", {"more than": 0.1}, "_ W TIME")
add("as-to", f"{_TOPICAL}|doubt|doubts [as to] WH|DET", {"about": 0.1}, "so|such|as W~6 _", reach=(1, 0))
add(
    "as-to",
    "question|questions|doubt|doubts|uncertainty|confusion [about] whether|how|what|why",
    {"as to": 0.15},
    reach=(1, 0),
)
add(
    "all-of",
    "^|,|PRP|PRF|VV|CJS|CJT all [] NN2&!TIME who|that|which|involved",
    {"the": 0.3},
    "at|after|above all _",
    "those !STOP* _",
    reach=(1, 1),
)
add("all-of", "PRP|PRF|VV|CJS|CJT all [the] NN2&!TIME who|involved", {"": 0.15}, "at|after|above all _", reach=(1, 1))
add("all-of", "PRP|PRF|VV all [those] who|involved|concerned", {"": 0.15}, "at|after|above all _", reach=(1, 1))
add("all-of", "to|for|of|by all [] who FIN", {"those": 0.1}, reach=(1, 1))
add(
    "before",
    "N|VVN|,|^ [before] VVG|VBG",
    {"prior to": 0.5},
    "TIME|long|ever _",
    "_ W PAUSE",
    "SUBJ|OBJ|his|her|my !STOP* _",
)
