"""Words that stand for a thing, a person, a way or a reason, said in one word or in several."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("substitute", "function", "Points to the same thing with other small words")
add = TABLE.add

_ASKS = one_of(
    verbs(
        "know understand see explain decide determine learn discover realize remember show wonder ask figure",
        "knew known understood saw seen shown",
    )
)
_ALONE = (
    "_ !STOP* and|or|but|, PRP? what|how|why|where|when|who",
    "what|how|why|where|when|who !STOP* _",
    "_ <question>",
)
_DOER = "SUBJ|you|people"

_MANNER_LEAD = (
    "in|on|to|with|by|at|from|affect|affects|affected|change|changes|changed|shape|shapes|shaped|influence"
    "|influences|like|liked|love|describe|describes|examine|examines|is|was"
)
_MANNER = (
    *_ALONE,
    "_ much|many|AJ|AV0|few|little",
    "as to _",
    "_ !STOP* MODAL",
    "_ PRON|that|this AUX? feel|felt|feels|BEING PAUSE",
    "question|ideas|idea|details|advice|information|instructions W? _",
)
add(
    "how",
    f"{_MANNER_LEAD} [how] <clause>",
    {"the way": 0.15, "the way that": 0.3},
    *_MANNER,
    reach=(1, 1),
)
add(
    "how",
    f"{_ASKS}|of [how] <subject> AV0? VVB|VVZ",
    {"the way": 0.25, "the way in which": 0.3},
    *_MANNER,
    "know|knew|known|wonder|wondered|ask|asked|decide|determine|see|saw|show|shows|shown|showed|realize|example _",
    reach=(1, 1),
)
add(
    "the-way",
    f"{_MANNER_LEAD}|of|about|{_ASKS} [the way] <clause>",
    {"how": 0.15},
    "by|in|on _",
    "_ <subject> BEING",
    "_ !STOP* and|or|but the way",
    "out of _",
    "_ PRON AUX? do|does|did|is|are|was|were|should|want|like|wanted",
    reach=(1, 1),
)
add(
    "the-way",
    f"{_MANNER_LEAD}|of|about|{_ASKS}|^ [the way|manner that|in which?] <clause>",
    {"how": 0.15},
    "by|in _",
    "_ !STOP* and|or|but in|that|the",
    reach=(1, 1),
)
add(
    "the-way",
    "the|a way [] <clause> PRON|the|DPS|people",
    {"that": 0.2, "in which": 0.35},
    "by|on|all|along|of the way _",
    "in a way _",
    "_ PRON AUX? do|does|did|is|are|was|were",
    reach=(1, 1),
)
add("the-way", "the way|ways [in which] <clause>", {"that": 0.1}, "_ !STOP* and|or in", reach=(1, 1))
add("the-way", "the ways [] <clause> PRON|the|DPS|people", {"that": 0.1, "in which": 0.15}, reach=(1, 1))

add(
    "why",
    "this|that|which is|was [why] <clause>",
    {"the reason": 0.15, "the reason why": 0.2, "the reason that": 0.25},
    *_ALONE,
    reach=(1, 1),
)
add("why", "this|that|which is|was [the reason why|that?] <clause>", {"why": 0.1}, reach=(1, 1))
add(
    "why",
    "the|one|main|another|only reason [] <clause> PRON|the|DPS|people",
    {"why": 0.1, "that": 0.1},
    "for W W? W _",
    "_ !STOP* because",
    reach=(1, 1),
)
add(
    "why",
    "reason|reasons [why] <clause>",
    {"that": 0.1},
    "no|any|some|substantial|good W _",
    "_ !STOP* why",
    "_ !STOP* because",
    reach=(1, 1),
)
add(
    "why",
    "one|main|another|only reason [that] <clause> PRON|the|DPS|people",
    {"why": 0.1},
    "for W W? W _",
    "_ <gapped>",
    reach=(1, 1),
)

add(
    "what",
    f"PRP|PRF|VV [the things that?] {_DOER} AV0? FIN",
    {"what": 0.15},
    "one|all|some|many|most|any|few|each|among|CRD of? _",
    "_ !STOP* they|them|are|were",
    reach=(1, 1),
)
add(
    "what",
    "PRP|PRF|VV|^ [that which] FIN|PRON",
    {"what": 0.1},
    "than|as|from|to|with|like _",
    "N PRP|PRF _",
    "_ !STOP* which|that",
    reach=(1, 1),
)
add("it-is", "what|how|why|who|where [it is that] <clause>", {"": 0.1}, "_ <question>", reach=(1, 1))

_PLACE = "_ !STOP* from|to|at PAUSE"
add("where", "to|from|at|near [the place where] <clause>", {"where": 0.15}, "at _", _PLACE, reach=(1, 1))
add("when", "a|an period|age|era|time [in|during which] <clause>", {"when": 0.1}, reach=(1, 1))
add("when", "by|at|from the time [] <clause> PRON|the|DPS", {"that": 0.15}, "at the time _", reach=(1, 1))
add(
    "when",
    "every|each|first|last|next time [] <clause> SUBJ|you",
    {"that": 0.2},
    "for the W W _",
    "next|last W _",
    "time !STOP* time _",
    "_ !STOP* time",
    reach=(1, 1),
)

_TO_PEOPLE = one_of(
    verbs(
        "help hurt harm treat teach respect serve influence judge love meet inspire encourage persuade convince"
        " trust blame",
        "taught met",
    )
)
_SOME_OTHERS = "some|one|ones|many|certain|several|among !^* _"
add("others", f"{_TO_PEOPLE}&V [others] !N", {"other people": 0.1}, _SOME_OTHERS, "_ !STOP* people", "people !STOP* _")
add(
    "others",
    "lives|needs|rights|feelings|opinions|beliefs|views|actions|thoughts|eyes|suffering|expense|welfare|work|ideas"
    " of [others]",
    {"other people": 0.1},
    _SOME_OTHERS,
)
add(
    "others",
    "interact|interacting|share|sharing|communicate|work|working|relationships|connect|talk|listen|respect|kind"
    " with|to|for [others]",
    {"other people": 0.1},
    _SOME_OTHERS,
)
add("others", "PNX and|or [others] !N", {"other people": 0.1})
add(
    "others",
    "kind|helpful|harm|cruel|respect|seen|appreciated|judged|loved|PNX to|by|for|from|with [others] PAUSE",
    {"other people": 0.1},
    _SOME_OTHERS,
)
add("others", "VV|PRP|PRF [other people] !POS&!'", {"others": 0.1})
_OPINE = "believe|think|argue|feel|say|claim|consider|assume|wonder|agree|believed|thought|argued|felt|fear|know"
add(
    "people",
    f"^|,|CJS|CJT|but many|some|most [] MODAL? {_OPINE}",
    {"people": 0.15},
    "NN2|people !^* _",
    "<later> _",
    reach=(1, 1),
)
add("people", f"^|,|CJS|CJT|but many|some [people] MODAL? {_OPINE}", {"": 0.15}, reach=(1, 1))
add(
    "people",
    "^|for|to|of|among|by|help|helps [those] who AV0? FIN",
    {"people": 0.2, "the people": 0.3},
    "NN2|people !STOP* _",
    "_ !STOP* those",
    "DT0|CRD|one of _",
    "who !STOP* _",
    "_ who !STOP* who",
    reach=(0, 1),
)
add(
    "people",
    "^|PRP|PRF|VV|CJS|CJT [the people] who AV0? FIN",
    {"those": 0.15},
    "_ who MODAL",
    "are|were _",
    "who !STOP* _",
    "_ who !STOP* who",
    reach=(0, 1),
)
add(
    "people",
    "^|for|to|of|among|help|helps [people] with|living|working|involved|suffering",
    {"those": 0.2},
    "N of|to _",
    "help|helps _ with",
    "DT0|CRD|lot of _",
    reach=(0, 1),
)
add(
    "people",
    "^|for|to|among|help|helps [those] around|living|working|suffering",
    {"people": 0.15, "the people": 0.15},
    "NN2 !STOP* _",
    "_ W N",
    reach=(0, 1),
)
add(
    "person",
    "^|PRP|PRF|V|CJS|CJT [a person|individual] who|with|whose",
    {"someone": 0.1},
    "as|such _",
    "_ !STOP* another|the person|individual",
)
add("person", "^|PRP|PRF|V|CJS|CJT [someone|somebody] who|whose", {"a person": 0.15})
add("person", "^|if|when [a person] AV0? FIN", {"someone": 0.15}, "^ _")
add("person", "^|PRP|PRF|V|CJS|CJT [any person] who|whose|AUX", {"anyone": 0.1})
add("person", "VV|PRP|PRF [someone|somebody else] STOP|AUX|,|POS|TO0", {"another person": 0.15})
add("person", "VV|PRP|PRF [another person] STOP|AUX|,|POS|TO0", {"someone else": 0.1})

add("ones", "PRP|PRF|than|are|were [the ones] that|which|VVN|PRP|PRON", {"those": 0.2}, "are|were _", reach=(0, 1))
add("something", "is|was|'s|be AV0|not? [a thing] that|which|PRON|TO0", {"something": 0.1})
add("something", "^|,|but|and|that this|that|it is|was [something that] SUBJ|you", {"something": 0.1}, reach=(1, 1))
add(
    "everything",
    "VV|PRP|PRF [all that] SUBJ|you AV0? FIN",
    {"everything": 0.15, "everything that": 0.15},
    "at|after|for|above|with _",
    reach=(1, 1),
)
add("everything", "^|,|CJS|CJT [all of] this|that AUX|VVZ|VVD", {"all": 0.1}, reach=(1, 1))
add("everything", "^|CJS|CJT [they all] FIN", {"all of them": 0.2})
add("everything", "^|CJS|CJT [we all] FIN", {"all of us": 0.2})
add("everything", "^|CJS|CJT [they both] FIN", {"both of them": 0.2}, "_ !STOP* and")
add("everything", "^|CJS|CJT [all of them] VVB|VVD|have|had", {"they all": 0.1})
add("everything", "^|CJS|CJT [all of us] VVB|VVD|have|had", {"we all": 0.1})
add("everything", "^|CJS|CJT [both of them] VVB|VVD|have|had", {"they both": 0.1})
add("everything", "VV|PRP|PRF [them all] STOP|,", {"all of them": 0.15}, "AJS W~3 _")
add("everything", "VV|PRP [all of them] STOP", {"them all": 0.15})
add(
    "everything",
    "^|CJS|CJT [all of? {these|those|the AJ0? NN2} {are|were|have}] VVN|AJ0",
    {"$1 $2 all": 0.2},
    "not _",
    "_ NEG",
)
add(
    "everything",
    "^|CJS|CJT [{these|those AJ0? NN2} {are|were|have} all] VVN|AJ0|NN2",
    {"all of $1 $2": 0.2},
    "_ right|too|over",
)

add("is-something", "^ CJC? this [is something that|which] VVZ|MODAL|has|is", {"": 0.15}, reach=(1, 1))

_SKILLS = (
    "read|write|use|play|make|cook|drive|swim|build|speak|deal|cope|handle|work|communicate|do|manage|solve|create"
    "|control|program|code|sew|dance|draw|ride|fix|identify|interact|think|apply|operate"
)
add("how-to", f"learn|learns|learned|learning|learnt [] to {_SKILLS}", {"how": 0.1}, "_ !STOP* how", reach=(1, 2))
add(
    "how-to",
    f"teach|teaches|taught|teaching OBJ|NN2|people [] to {_SKILLS}",
    {"how": 0.15},
    "_ !STOP* how",
    "_ to think|do|make|work",
    reach=(1, 2),
)
add(
    "how-to",
    f"learn|learns|learned|learning|learnt [how] to {_SKILLS}",
    {"": 0.1},
    "_ !STOP* and|or|but how|what|when|why",
    reach=(1, 2),
)
add(
    "where",
    "to the point [that] <clause>",
    {"where": 0.1},
    "get|back|come|return|brings|leads|us W? to the point _",
    reach=(1, 1),
)
add(
    "where",
    "case|cases|situation|situations|instance|instances [when] <clause>",
    {"where": 0.1, "in which": 0.15},
    "the case _",
    "VV W~3 _",
    reach=(1, 1),
)
add("where", "point|stage|place|site|location [at which] <clause>", {"where": 0.1}, reach=(1, 1))
_INFERS = (
    "applies|corresponds|continues|sounds|means|mean|shows|show|suggests|suggest|implies|imply|indicates|proves"
    "|explains|includes|include|confirm|seems|seem|appears|leads|lead|brings|results|raises|leaves|gives|makes"
    "|allows|allow|serve|says|goes|comes"
)
add(
    "is-something",
    "^ CJC? this [] <later> AV0? VVZ",
    {"is something that": 0.45},
    f"_ AV0? {_INFERS}",
    "_ !STOP* that|something|which|:",
    "_ <question>",
    reach=(1, 1),
)
add(
    "things",
    "include|includes|involve|involves [] AJ0? NN&!PERSON&!ANIMATE&!AGENT&!CAP , <np> ,",
    {"things like": 0.4, "such things as": 0.4},
    "CRD|only|all|following|groups|people|members|species|animals|countries !STOP* _",
    "_ !STOP* CRD|etc|other|such|like|PERSON",
    reach=(1, 1),
)
