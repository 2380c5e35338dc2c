"""Prepositions of topic, likeness and cause, and those that one word takes by choice."""

from whilst.rewriting.grammar.computed import ComputedTable, any_noun, any_verb

TABLE = ComputedTable("governed", "function", "Uses another preposition that fits the words around it")
add, swap = TABLE.add, TABLE.swap

_OBJECT = "DET|N|AJ|OBJ|it|DT0|PNI"

# Topic.
swap(
    "about",
    any_noun("story tale"),
    {"of": 0.15, "about": 0.1},
    "a|an|how|NN2|people",
    "the|whole|true|same W _",
    "V&!tell&!tells&!told&!BEING W~2 _",
)
add(
    "about",
    "knowledge|discussion|discussions [about] DET|WH|NN",
    {"of": 0.15},
    "_ W? PERSON|ANIMATE",
    "_ W~3 of",
    "of W? W _",
    reach=(1, 1),
)
add(
    "about",
    f"{any_verb('learn warn complain dream', 'learnt dreamt')}&V [of] DET|WH|NN",
    {"about": 0.1},
    "NEG W? W _",
    reach=(1, 1),
)
_QUARRELS = (
    any_noun("debate dispute controversy disagreement concern confusion argument")
    + "|"
    + any_verb("argue disagree quarrel")
)
swap("about", _QUARRELS, {"about": 0.05, "over": 0.15}, "DET|NN|AJ|WH", "_ DET? AJ? W? TIME|CRD", "DPS|POS W _")
_SUBJECTS = any_noun(
    "view opinion thought perspective information research literature study book article paper essay report lecture"
    " advice comment debate discussion question idea detail datum",
    "data studies",
)
add(
    "about",
    f"{_SUBJECTS}&N [on] DET? AJ? NN&ABSTRACT|topic|subject|issue|issues|matter|life|history|marriage",
    {"about": 0.2},
    f"{any_verb('base focus put place keep spend impose conduct do perform', 'kept spent done did')}|effect|impact"
    "|influence|effects W~5 _",
    "_ W? W? television|station|document|occasion|mission|condition|assumption",
    "research|study|studies|perspective|perspectives _",
    reach=(1, 1),
)
add(
    "about", f"{_SUBJECTS}&N [on] how|what|whether|why", {"about": 0.1}, f"{any_verb('base focus')} W~4 _", reach=(1, 1)
)
add(
    "about",
    "views|thoughts|ideas|book|books|report|comments|details|debate|research|data|paper [about] DET|NN|WH|AJ",
    {"on": 0.15},
    "_ W~5 on",
    "on W~4 _",
    "_ DET? AJ? PERSON|ANIMATE|NP0|OBJ",
    "_ DET AJ? NN&!ABSTRACT&!topic&!subject&!issue&!matter",
    reach=(1, 1),
)
add(
    "about",
    "N|AJ0|VVD|VVN [regarding|concerning] DET|NN|AJ|WH",
    {"about": 0.15},
    f"!{_SUBJECTS}|beliefs|claims|statements|concerns|decisions|feelings|facts|doubts|knowledge|assumptions"
    "|conclusions|asked|wrote|spoke|unclear|uncertain|confused|complaints|arguments|theories|stories _",
    reach=(1, 1),
)
swap("attitude", any_noun("attitude hostility"), {"toward": 0.05, "to": 0.2}, _OBJECT)
add(
    "behind",
    f"{any_noun('reason motivation motive rationale')} [for] the|this|these|DPS|such AJ? NN PAUSE|AUX",
    {"behind": 0.15},
    "no|any|good|a|enough W _",
    reach=(1, 1),
)
add(
    "behind",
    "the AJ? idea|purpose|logic|reasoning|intent|intention [of] the|this|these AJ? NN&!PERSON&!ANIMATE&!AGENT&!CAP"
    " is|was to|that",
    {"behind": 0.15},
    reach=(1, 1),
)
add("behind", f"{any_noun('reason motivation motive rationale')} [behind] DET", {"for": 0.1}, "for W~3 _", reach=(1, 1))

# What an adjective, noun or verb takes.
_FOR_TO = (
    "_ <nps> TO0",
    "_ OBJ|it TO0",
    "_ W~6 to VVI|be|have",
    "_ DET? AJ? W? TIME|reason|reasons|purpose|purposes|example",
)
swap(
    "to-for",
    "essential|crucial|vital|critical|beneficial|harmful|detrimental|advantageous",
    {"to": 0.1, "for": 0.1},
    "DET|OBJ|NN2|ABSTRACT",
    *_FOR_TO,
    "it BEING|'s AV0? W _",
    "too W _",
)
add(
    "to-for",
    "important|necessary [to] the|DPS AJ? ABSTRACT|success|health|growth|future",
    {"for": 0.15},
    *_FOR_TO,
    reach=(1, 1),
)
add(
    "to-for",
    "necessary|indispensable|requisite [for] the|DPS|this|that AJ? NN of|PAUSE",
    {"to": 0.3},
    *_FOR_TO,
    "_ W AJ? NN&!ABSTRACT",
    reach=(1, 1),
)
swap(
    "of-for",
    any_noun("method"),
    {"of": 0.1, "for": 0.1},
    "VVG DET|N|AJ|OBJ|it",
    "V&!BEING&!HAVE W~2 _",
    "the W _",
)
add(
    "of-for",
    f"{any_noun('solution')} [for] the|this|these|that|DPS AJ? problem|problems|issue|issues",
    {"to": 0.05},
    reach=(1, 1),
)
swap(
    "of-for",
    "DPS|a|deep|great|POS love|appreciation|hatred",
    {"of": 0.15, "for": 0.1},
    "NN&!CAP|the",
    "_ DPS|the life|god|PERSON|ANIMATE",
)
swap(
    "of-for",
    f"{any_verb('have take gain lose maintain keep exercise', 'has had took taken lost kept')} AJ0|more|no|little?"
    " control",
    {"of": 0.1, "over": 0.15},
    _OBJECT,
)
swap(
    "feeling",
    "BEING|'s AV0|not? surprised|amazed|shocked|astonished|appalled|dismayed|disgusted|alarmed|annoyed|amused",
    {"by": 0.1, "at": 0.15},
    "how|what|the|this|DPS",
    "_ W AJ? PERSON|ANIMATE|TIME|CAP|end|door|point",
)
swap(
    "feeling",
    "disappointed|frustrated|fascinated",
    {"by": 0.15, "with": 0.15},
    "how|what|the|this|DPS",
    "PRON|N _",
)
swap(
    "with-by",
    "BEING|been|be AV0? replaced|confronted|plagued|burdened",
    {"by": 0.1, "with": 0.15},
    "DET|N|AJ",
    "_ DET? AJ? PERSON|ANIMATE|AGENT|CAP|NP0",
    "_ !STOP* by|with",
)
swap(
    "with-to",
    "linked|contrast|comparison",
    {"to": 0.1, "with": 0.15},
    "DET|N|AJ|what|OBJ|DT0",
    "PRON|N|TO0|DET|AJ|MODAL W _",
    "linked _ VVG|DET? W? company",
    "_ DET? AJ? internet|network|computer|server|cable|wire",
)
swap(
    "from",
    f"{any_verb('protect shield')}&V OBJ|PNX|it?",
    {"from": 0.1, "against": 0.15},
    "DET|NN|AJ",
)
swap("from", f"{any_verb('die', 'dying')}&V", {"of": 0.1, "from": 0.1}, "NN&!CAP", "_ course")
add(
    "from",
    "N|OBJ|VVD|VVN [out of] the|DPS|a|an AJ? pocket|bag|box|drawer|bottle|envelope|wallet|purse|closet",
    {"from": 0.15},
    "!N&!it&!them _",
    reach=(1, 1),
)

# Likeness, cause and addition.
add(
    "like",
    "N|something|anything [similar to] DET|NN|what|those|that",
    {"like": 0.15, "much like": 0.2},
    "make|makes|made|find|found|keep W~4 _",
    "_ W~6 in",
    reach=(1, 1),
)
add(
    "like",
    "BEING|seem|seems|look|looks [very similar to] DET|NN|what|those|that|NP0",
    {"very much like": 0.2},
    reach=(1, 1),
)
add(
    "like",
    "BEING|seem|seems|look|looks [similar to] DET|NN|what|those|that|NP0",
    {"like": 0.2},
    "_ !STOP* in",
    "NEG W _",
    reach=(1, 1),
)
add("like", "^ [similar to] <nps> ,", {"like": 0.1, "much like": 0.15})
add("like", "^ [unlike] <nps> ,", {"in contrast to": 0.2})
add("like", "^ [in contrast to|with] <nps> , <clause>", {"unlike": 0.15})
add(
    "like",
    "NN|something|, [such as] DET|N|AJ|VVG|this|these|DT0",
    {"like": 0.15},
    "_ <clause>",
    "like W~8 _",
    "_ W~8 like",
    "BEING ,? _",
)
add(
    "like",
    "NN2&!PERSON [like] NP0|this|these|NN1|NN2|the",
    {"such as": 0.2},
    f"{any_verb('look treat sound feel seem act use make see', 'felt made saw')}|much|just|more|NEG W~5 _",
    "_ <clause>",
    "!PRP&!PRF&!^ W? W _",
    "_ the",
    "such !STOP* _",
    "_ !STOP* such",
)
add(
    "cause",
    "N|AJ0|AV0 [due to] DET|AJ|NN",
    {"because of": 0.15},
    "BEING AV0|NOT~3 _",
    "BEING W~2 AV0 _",
    "NEG W* _",
    "payment|payments|money|amount|amounts|respect|credit|balance|sum|is|are _",
    "^ W&!FIN* _",
    "AV0&!LY _",
    "_ the fact",
)
add(
    "cause",
    "is|was|are|were|be LY? [due to] DET|AJ|NN",
    {"because of": 0.2, "the result of": 0.2},
    "!this&!that&!it&!which&!may&!could&!might W LY? _",
    "_ W? PERSON|NP0|TIME",
    "LY _",
)
add(
    "cause",
    "N|AJ0 [because of] DET|AJ|NN",
    {"as a result of": 0.35, "on account of": 0.5},
    "NEG|reason W* _",
    "_ my|your|PERSON|NP0",
    "_ <question>",
)
add("cause", "N|AJ0 [as a result of] DET|AJ|NN", {"because of": 0.1}, "NEG W* _")
swap(
    "addition",
    "^",
    {"in addition to": 0.1, "besides": 0.2, "as well as": 0.35},
    "VVG|VBG|VHG W",
)
add("addition", "^ [in addition to] <nps> , <clause>", {"besides": 0.2})
add("addition", "N ,? [in addition to] <nps> STOP", {"as well as": 0.1, "along with": 0.15})
_TERMS = "the|this|that|our|these AJ? agreement|contract|law|laws|act|treaty|statute|rules|terms|regulations ,"
add("under", f"^|, [according to] {_TERMS}", {"under": 0.15})
add(
    "over",
    "V|N|OBJ|^|, [during] the weekend|summer|winter|holidays|break|years !N",
    {"over": 0.15},
    "_ W W of|when|that|in",
    reach=(1, 1),
)
add("over", "V|N|OBJ|^|, [over] the weekend|summer|winter|holidays !N", {"during": 0.15}, reach=(1, 1))
add(
    "around",
    "center|centers|centered|centre|centred|centering [around] DET|N|AJ",
    {"on": 0.1},
    "DET|AJ|N center|centers|centre _",
    reach=(1, 1),
)
add(
    "source",
    f"{any_noun('quote quotation passage excerpt')} [of] NP0",
    {"from": 0.2},
    "passage|passages _",
    reach=(1, 1),
)
add(
    "source",
    "a|an|DPS|recent|AJ0 report|study|statement|letter|proposal|response|request|comment [by] the|NP0",
    {"from": 0.15},
    "VVN W~4 _",
    "V&!BEING W~3 _",
    "_ the? AJ? DAY|MONTH|TIME|end",
    reach=(1, 1),
)
add(
    "source",
    "with|without [the {help|support|assistance} of] DET|N",
    {"$1 from": 0.15},
    "_ DET? AJ? NN&!PERSON&!ANIMATE&!AGENT&!government",
    reach=(1, 1),
)
add("source", "with [{help|support|assistance} from] DET|N", {"the $1 of": 0.1}, reach=(1, 1))
add("no-means", "BEING|MODAL|HAVE [by no means] W", {"in no way": 0.15}, "_ all|certain|the|a|an|clear")
add("no-means", "BEING [by no means] AJ0|VVN", {"not at all": 0.2})
add(
    "into",
    "research|investigation|investigations|inquiry|insight|insights&N [on] DET|NN|AJ|WH",
    {"into": 0.15},
    "base|based|focus|focused|spend|spent W~3 _",
    "_ DET? AJ? PERSON|ANIMATE|AGENT|TIME|DAY|MONTH|animals|mice|rats|campus|site|NP0",
    reach=(1, 1),
)
add("part-of", "^ [of] the|these|those CRD|all NN2|AJ", {"out of": 0.1, "among": 0.2}, reach=(0, 1))
add(
    "like",
    "many|several|various|numerous AJ? NN2 ,? [such as] DET|N|AJ",
    {"including": 0.15},
    "NEG|if !STOP* _",
    reach=(1, 1),
)
add("like", "^|, [just|much] like <nps> ,", {"": 0.15}, "NEG ,? _", reach=(0, 1))
add("like", "N ( [such as] DET|N|AJ", {"for example ,": 0.2, "like": 0.15}, reach=(1, 1))
_MUTUAL = any_noun(
    "difference relationship conflict similarity interaction connection division distinction",
    "cooperation communication coordination competition rivalry variation",
)
add(
    "between",
    f"{_MUTUAL} [among|amongst] DET|NN2|AJ|them",
    {"between": 0.15},
    "between !STOP* _",
    "_ !STOP* between",
    "_ other|others",
    "_ <np> and",
    reach=(1, 1),
)
add(
    "between",
    f"{_MUTUAL} [between] the? various|different|many|several|three|four NN2 !and",
    {"among": 0.15},
    reach=(1, 1),
)
add("like", "^ [like] <nps> , <clause>", {"just like": 0.3}, "_ <clause>", reach=(0, 1))
add(
    "about",
    "N [regarding|concerning] DET|NN|AJ|WH",
    {"with regard to": 0.4},
    "talk|rumors|inquiry _",
    "_ W~5 as",
    "me|you|call|talk|spoke W~3 _",
    "PERSON|NP0 _",
    reach=(1, 1),
)
