"""Pronouns and determiners that have a twin."""

from whilst.rewriting.grammar.forms import nouns, one_of, words
from whilst.rewriting.grammar.rules import Table
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = Table("pronoun", "function", "Uses another pronoun or determiner with the same sense")
add, add_set = TABLE.add, TABLE.add_set

for _stem in "some", "any", "every":
    _again = f"{_stem}one|{_stem}body !STOP* _", f"_ !STOP* {_stem}one|{_stem}body"
    add_set("one-body", "!a|the|AJ0 _", {f"{_stem}one": 0.05, f"{_stem}body": 0.15}, "_ of", *_again)
add("no-one", "[no one] FIN|else|AV0", {"nobody": 0.1})
add("no-one", "!a|the|AJ0 [nobody]", {"no one": 0.05})
add_set("each-other", "V|PRP|PRF _ !NN&!AJ", {"each other": 0.05, "one another": 0.15})

add(
    "the-those",
    "[those] AJ0? NN2&!TIME who|which|that FIN",
    {"the": 0.1},
    "_ !STOP* and|or|than those",
    "those !STOP* _",
    reach=(0, 1),
)
add("both-the", "both [of the] AJ0? NN2", {"": 0.05}, "_ !STOP* and", reach=(1, 1))
_WANTED = "questions|comments|problems|concerns|suggestions|changes|issues|ideas"
add("if-any", f"if PRON|there have|has|are [any] {_WANTED}", {"": 0.1}, "_ W at all", reach=(1, 1))
add("if-any", f"if PRON|there have|has|are [] {_WANTED} PAUSE|about|please|let", {"any": 0.1}, reach=(1, 1))
add(
    "season",
    "in [the] spring|summer|autumn|winter ,|STOP",
    {"": 0.3},
    "VVD|VBD|VHD|will|'ll|going !STOP* _",
    "_ !STOP* VVD|VBD|VHD|will|'ll|going",
    reach=(1, 1),
)

_UNITS = one_of("day week month year morning night semester")
add(
    "each",
    f"[each] {_UNITS}",
    {"every": 0.1},
    "PRON|NN2|OBJ|and|CRD _",
    "NEG|two|both !STOP* _",
    "_ W and every",
    "each !STOP* _",
    "_ !STOP* each",
)
add(
    "every",
    f"[every] {_UNITS}|time",
    {"each": 0.15},
    "almost|nearly|virtually|practically|and|DPS|POS|just|about W? _",
    "NEG !STOP* _",
    "_ W N",
    "_ time !PRON",
    "every !STOP* _",
    "_ !STOP* every",
)
add(
    "people-who",
    "^|,|PRP|VV|CJS|CJT [people] who",
    {"those": 0.15},
    "HAVE|meet|met|know|as|like|are _",
    "N , _",
    "who !STOP* _",
    "_ who !STOP* who",
)
add("people-who", "^|CJS|CJT [those] who VVB|are|do|have", {"people": 0.15}, "who !STOP* _", "_ who !STOP* who")
add("the-ones", "PRP|than [the ones] who|that|VVN|PRP", {"those": 0.1})
add("this-is-why", "^ [this] is why|because", {"that": 0.1})
add("this-is-why", "^ [that] is why|because", {"this": 0.1})
add("this-is-why", "^ [this] means|meant that|PRON", {"that": 0.15})
add("this-is-why", "^ [that] means|meant that|PRON", {"this": 0.1})

_COUNTLESS = "NN2|time|money|idea|interest|experience|control|evidence|reason|power|authority|intention"
add("no-any", "i|we|you|they [do not|n't have any] NN", {"have no": 0.1})
add("no-any", "PRON [did not|n't have any] NN", {"had no": 0.1})
add("no-any", "he|she|it [does not|n't have any] NN", {"has no": 0.1})
add("no-any", "there is|are|was|were [not|n't any] NN", {"no": 0.1})
for _subject, _have, _do in ("i|we|you|they", "have", "do"), ("he|she|it", "has", "does"), ("PRON", "had", "did"):
    add(
        "not-any",
        f"{_subject} [{_have} no] {_COUNTLESS}",
        {f"{_do} not have any": 0.35},
        "_ W~8 but|,|nor|VVN",
        "W+ if W _",
        "_ idea",
    )
add("without-any", "without [any] NN", {"": 0.15}, "_ NN1&!ABSTRACT", reach=(1, 1))
add(
    "without-any",
    "without [] hesitation|warning|help|assistance|difficulty|delay|evidence|explanation|problems PAUSE",
    {"any": 0.2},
    "NEG W* _",
    reach=(1, 1),
)
add(
    "ought-to",
    "W [ought to] VVI|be|have",
    {"should": 0.05},
    "_ W* and|or to",
    "_ W W? , to",
    "WH W W _ <question>",
    "than _",
    "i|we _ have",
)

# A noun that the paragraph has just named needs no pointing at, and can bear it.
_NAMED = """study article paper program story book project theory essay poem film experiment process report passage
    deal agreement approach method plan policy bill test novel movie ad advertisement model strategy
    proposal document contract argument concept technique procedure treatment therapy system problem issue idea clause
    provision disease disorder product"""
_THING = one_of(_NAMED)
_THINGS = one_of(
    nouns(f"{_NAMED} factor result question change finding reason example method skill value") - words(_NAMED)
)
_BARE = "FIN|STOP|,|AV0"
add("this-the", f"^|,|that [this] <mentioned> {_THING} AV0? FIN", {"the": 0.15}, "of _", "_ W , WH", reach=(0, 1))
add(
    "the-this",
    f"^ [the] <mentioned> {_THING}&!CAP AV0? FIN",
    {"this": 0.2},
    "this|these !STOP* _",
    "_ !STOP* this|these",
    "_ W , WH",
    "_ W VVD&ED PRP",
    reach=(0, 1),
)
add(
    "these-those",
    f"W [these] {_THINGS}|ABSTRACT&NN2 {_BARE}",
    {"those": 0.25},
    "those !STOP* _",
    "_ !^* those|:",
    "_ W VVD|,",
    "_ <question>",
    "please|you|these|attached !STOP* _",
    reach=(0, 1),
)
add("able-to", "<subject> [am|is|are able to] VVI", {"can": 0.1}, "_ W* and|or to|VVG", "VVG W* _", "_ W+ and AJ|VVN")

# Pointing back at what was just said. "This paper" or "at this point" points elsewhere, and so is not listed.
_SAID = one_of(
    """idea fact argument concept belief view approach method theory assumption claim conclusion principle objection
    notion reasoning observation distinction supposition statement attitude possibility consideration difference"""
)
_FORWARD = "_ !^* :", "_ !^* that|those", "that|those !^* _"
add("this-that", f"[this] <later> {_SAID} AUX|VVZ|STOP", {"that": 0.25}, *_FORWARD, "REPORT|N|AJ _", reach=(0, 1))
add("this-that", "^ in [this] <later> sense|respect|regard|way ,", {"that": 0.2}, *_FORWARD, reach=(1, 1))
add("this-that", "for [this] <later> reason ,|PRON|that", {"that": 0.1}, *_FORWARD, reach=(1, 1))
add("this-that", "^|PRP|PRF [this] <later> kind|type|sort of", {"that": 0.25}, *_FORWARD, reach=(0, 1))
add("this-that", "for|in [that] reason|sense|respect|regard ,", {"this": 0.1}, reach=(1, 1))
add(
    "this-that",
    f"PRP|PRF [that] {_SAID} AUX|VVZ|STOP",
    {"this": 0.15},
    "this !^* _",
    "_ !^* this",
    "in|except _",
    reach=(0, 1),
)
_RESULTS = (
    "makes|made|allows|allowed|leads|led|causes|caused|gives|gave|helps|helped|suggests|shows|implies|explains|creates"
)
add(
    "this-that",
    f"^ [this] <later> AV0|MODAL? {_RESULTS}|make|allow|lead|cause|give|help|mean|explain",
    {"that": 0.2},
    "_ !^* :",
    "_ W~3 that",
    reach=(0, 1),
)
add(
    "this-that",
    "^ [this] <later> is|was not? AV0? true|important|possible|due|unlikely|surprising|evident|understandable",
    {"that": 0.2},
    "_ !^* :",
    reach=(0, 1),
)
add("this-that", f"^ [that] AV0|MODAL? {_RESULTS}|make|allow|lead|cause|give|help|mean", {"this": 0.15}, reach=(0, 1))

_PRESENTS = (
    "_ !^* :|attached|below|following|enclosed",
    "_ !STOP* that",
    "_ <question>",
    "_ W to|my|our|just|only|NP0|CAP",
)
add(
    "this-that",
    "^ CJC? [this] <later> is|was not|AV0? AJ0|VVN|a|an|when|one|because",
    {"that": 0.35},
    *_PRESENTS,
    "_ W~3 test|reminder|message|note|list|copy|draft|story|paper|essay",
    "_ was",
    "_ !STOP* i|me|you|we",
    "_ W W? VVN",
    reach=(0, 1),
)
add("this-that", "^ LINK , [this] <later> AUX|VVZ|VVD", {"that": 0.25}, *_PRESENTS, reach=(0, 1))
add(
    "this-that",
    "^|, because|result|addition|due|contrast|light|spite|top of|to [this] <later> ,",
    {"that": 0.15},
    "_ !^* :",
    reach=(1, 1),
)
add(
    "this-that",
    "^ after|despite|before|from|beyond|besides|with|given [this] <later> ,",
    {"that": 0.2},
    "_ !^* :",
    "with|given _",
    reach=(1, 1),
)
add("this-that", "^ after|despite|beyond|besides [that] ,", {"this": 0.15}, reach=(1, 1))
add(
    "this-that",
    "reason|reasons|example|examples|cause|evidence|explanation for|of [this] <later> AUX",
    {"that": 0.2},
    "_ !^* :",
    "_ W that",
    reach=(1, 1),
)
add("do-so", "PRON|NP0 does|did|do [this] <later> by|through", {"so": 0.15}, reach=(1, 1))

_NO_IDIOM = (
    "_ doubt|other|such|one|way|end|time|small|little|more|less|longer|fewer|matter|sense|idea|means|better|further"
)
_NO_CONTRAST = "_ !STOP* than|but|nor|NEG|only|except", "_ W~3 ,|VVN|and", "_ !STOP* and|or AV0? FIN", "CJC|AV0 _"
_FINDINGS = "have make find show give offer provide need require see receive contain mention reveal"
for _verb in map(conjugate, _FINDINGS.split()):
    for _subject, _form, _do in (
        ("i|we|you|they|NN2", _verb.base, "do"),
        ("he|she|it|NN1|NP0", _verb.third, "does"),
        ("PRON|N", _verb.past, "did"),
    ):
        add(
            "not-any",
            f"{_subject} [{_form}&FIN no] AJ0? NN",
            {f"{_do} not {_verb.base} any": 0.35},
            _NO_IDIOM,
            *_NO_CONTRAST,
            "AUX W~2 _",
            "_ AJ0? NN1&!ABSTRACT&!evidence&!control&!power&!interest&!reason&!effect&!money&!effort&!attempt&!support",
        )
        add(
            "no-any",
            f"{_subject} [{_do} not|n't {_verb.base} any] NN",
            {f"{_form} no": 0.2},
            "_ <question>",
            "_ !STOP* and|or|either|yet|until",
        )

for _modal, _negated in ("can", "cannot"), ("could", "could not"), ("will", "will not"), ("would", "would not"):
    add(
        "not-any",
        f"N|PRON [{_modal} {{VVI|have}} no] AJ0? NN",
        {f"{_negated} $1 any": 0.35},
        "_ doubt|other|such|one|way|end|time|small|little",
        "_ !STOP* than|but|nor|NEG",
        "_ W~3 ,|VVN|and",
    )
