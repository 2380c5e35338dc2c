"""Prepositions of means and time that the words around them let stand for one another."""

from whilst.rewriting.grammar.computed import ComputedTable, any_noun, any_verb

TABLE = ComputedTable("governed", "function", "Uses another preposition that fits the words around it")
add, swap = TABLE.add, TABLE.swap

# Means.
_INSTRUMENT = "ABSTRACT|process|education|training|research|analysis|trial|force|prayer|music|art|language"
_PASSES = any_verb(
    "go pass move run come get see look break cut live work sort search read put walk travel carry follow continue"
    " think flow lead guide progress sift suffer",
    "went gone came ran got saw seen broke led been",
)
add(
    "through",
    f"VVN|^ LY? [through] DET? AJ? {_INSTRUMENT}&NN",
    {"by means of": 0.4},
    f"{_PASSES} LY? _",
    "_ DET? AJ? generations|experience|experiences|situations|sections|stations|means",
    "_ !STOP* through",
    "^ _ DPS",
    reach=(1, 1),
)
add(
    "through",
    "W [via] DET|NN|AJ",
    {"through": 0.1},
    "_ email|e-mail|fax|phone|mail|telephone|text|train|bus|air|overnight",
    reach=(0, 1),
)
add(
    "through",
    "achieved|accomplished|obtained|acquired|gained|attained|spread|transmitted|learned|effected|conveyed|expressed"
    "|communicated LY? [by] DET? AJ? NN&ABSTRACT|use|process|means&!government&!governments&!department",
    {"through": 0.2},
    "_ !STOP* by",
    "_ means",
    "expressed|conveyed|communicated _",
    reach=(1, 1),
)
add(
    "through",
    "process|means|method|methods|mechanism|mechanisms|channel|way|mode|arts|medium|organ [by] which",
    {"through": 0.15},
    "_ !STOP* by which",
    reach=(1, 1),
)
add(
    "through",
    "process|means|method|methods|mechanism|mechanisms [through] which",
    {"by": 0.1},
    "_ !STOP* through|go|goes|pass|passes",
    reach=(1, 1),
)
_EXPANSES = any_noun("country nation state region area city community continent land organization company industry")
_STRETCHES = any_noun(
    "story novel book play film movie essay poem text article paper day night year life career century process"
    " semester war period course history game series age",
    "lives",
)
add(
    "throughout",
    f"[throughout] DET AJ? {_STRETCHES} !N&!POS",
    {"all through": 0.5, "over the course of": 0.25},
    "_ W W? course|ages",
    "all _",
    reach=(0, 1),
)
add(
    "throughout",
    f"[throughout] DET AJ? {_EXPANSES} !N&!POS",
    {"across": 0.1},
    "all _",
    reach=(0, 1),
)
add("throughout", f"[over|in|during the course of] DET AJ? {_STRETCHES}", {"during": 0.15}, reach=(0, 1))
swap(
    "throughout", "W|^|,", {"over": 0.1, "through": 0.15}, "the years|centuries|decades PAUSE|PRON", f"{_PASSES}|back _"
)

# Time.
_SPANS = "years|months|weeks|decades|days|year|decade|century|month|week|centuries"
_LATELY = f"the past|last|previous CRD|few|several? {_SPANS}"
swap(
    "period",
    "W|^|,",
    {"in": 0.1, "over": 0.1, "during": 0.15},
    _LATELY,
    "AJS|first|time|than|NEG !STOP* _",
    "_ the W year|month|week|century",
    "_ the W W? W of",
)
add(
    "period",
    "[in] recent years|decades|months|weeks",
    {"over": 0.25, "during": 0.25},
    "AJS|first !STOP* _",
    reach=(0, 1),
)
_NOT_WHEN = (
    any_verb(
        "interest believe root result usher participate engage involve specialize invest set stick live",
        "stuck took take part role place is are",
    )
    + " _"
)
_ERAS = (
    "century|era|period|decade|years|months|stages|phase|1800s|1900s|1920s|1930s|1940s|1950s|1960s|1970s|1980s|1990s"
)
add(
    "period",
    f"[in] the|this|that|these|those|DPS AJ|ORD~2 {_ERAS} !N&!POS",
    {"during": 0.15},
    _NOT_WHEN,
    "during !STOP* _",
    "_ !STOP* during",
    "AJS|first|point|time !STOP~5 _",
    "_ W W? W to come",
    "_ W W? stages",
    reach=(0, 1),
)
_EVENTS = any_noun(
    "interview meeting experiment session trial conversation discussion campaign visit debate battle simulation"
    " ceremony hearing lecture"
)
add(
    "period",
    f"^|, [in] the|this|that|DPS|a|an AJ|ORD? {_EVENTS} ,|PRON|with",
    {"during": 0.2},
    "during !STOP* _",
    "_ !STOP* during",
    "_ DPS W? discussion",
    reach=(0, 1),
)
add(
    "period",
    f"[during] the|this|that|these|those|DPS|a|an AJ|ORD~2 {_ERAS}|{_EVENTS}|process|summer|winter|morning|afternoon"
    "|evening|childhood|youth|lifetime !N&!POS",
    {"in": 0.15},
    "in W~3 _",
    "_ W~4 in",
    "_ W W? visit|ceremony|process",
    "_ this|that morning|afternoon|evening|summer|winter",
    reach=(0, 1),
)
add(
    "period",
    f"[during] DET AJ? {_EVENTS}|war|process|year|day|semester|study|story !N&!POS",
    {"in the course of": 0.35},
    "_ the day",
    reach=(0, 1),
)
_HAPPENINGS = any_noun(
    "war election meeting death attack release collapse publication arrival announcement defeat crisis accident"
    " incident trial surgery treatment completion interview revolution invasion merger review"
)
add(
    "after",
    f"^|,|VVN|VVD|TIME|LY [following] the|DPS|a|an|this AJ? {_HAPPENINGS}|ABSTRACT",
    {"after": 0.1},
    "BEING|the|VVG|start|started|stopped|kept AV0? _",
    "_ W W? instructions|directions|tradition|traditions|regulations|recommendations|conventions|suggestion|example",
    reach=(1, 1),
)
add(
    "after",
    f"^|,|VVN|VVD|TIME|N [after] the|DPS|a|an|this AJ? {_HAPPENINGS} PAUSE|of|in|PRON",
    {"following": 0.25},
    "named|modeled|modelled|sought|looked|went|time|long|day|night|morning W? _",
    reach=(1, 1),
)
add(
    "after",
    "^|, [upon] VVG|arrival|completion|receipt|review|reflection|examination",
    {"after": 0.25},
    "_ arrival|receipt",
    reach=(0, 1),
)
add(
    "after",
    "^|, [after] hearing|seeing|arriving|reaching|entering|learning|receiving|returning|discovering|realizing",
    {"upon": 0.25},
    "_ W about",
    reach=(0, 1),
)
add(
    "before",
    f"^|,|VVN|VVD|N [before] the|DPS|this AJ? {_HAPPENINGS}|start|end|beginning|introduction|invention|creation"
    " PAUSE|of",
    {"prior to": 0.25},
    "TIME|long|ever _",
    reach=(1, 1),
)
add(
    "when",
    "^|, [in] VVG&!doing&!being&!keeping&!closing&!passing&!saying&!writing&!summarizing&!concluding DET W&!FIN+ ,"
    " <clause>",
    {"when": 0.25},
    "_ !STOP* when",
    "_ VVG&!making&!considering&!examining&!comparing&!choosing&!deciding&!determining&!discussing&!evaluating"
    "&!reading&!analyzing&!reviewing&!describing&!designing&!assessing",
    reach=(0, 1),
)
