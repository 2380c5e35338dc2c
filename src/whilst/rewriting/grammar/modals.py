"""Modal verbs, and longer ways to say the same with equal force."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = Table("periphrasis", "function", "Puts the verb another way, with the same force")
add = TABLE.add

_BOTH = 1, 1
_LEAD = "^|,|;|CJS|CJT|but|so|when|where|SAY|then"
_MODIFIERS = "AT0|DPS|DT0? AJ~2 NN1?"
_ONE_PERSON: tuple[str, ...] = (
    "he|she|one|someone|everyone",
    f"{_LEAD} {_MODIFIERS} PERSON|ANIMATE&NN1&!people",
    f"{_LEAD} NP0? NP0",
    "PERSON&NN1&!people who",
)
_PEOPLE: tuple[str, ...] = "they|we", f"{_LEAD} {_MODIFIERS} PERSON|ANIMATE&NN2|people", "NN2|people|those who"
_ONE_THING: tuple[str, ...] = f"{_LEAD} it|this", f"{_LEAD} {_MODIFIERS} NN1&!people|staff|police|data|media"
_THINGS: tuple[str, ...] = (f"{_LEAD} {_MODIFIERS} NN2",)
_I = "!and|or i"

# Verbs for which "can" speaks of ability, not of leave, chance or perception.
_FEATS = one_of(
    """achieve adapt afford avoid build buy choose communicate compete complete control cope create deal determine
    develop distinguish earn escape explain express find finish focus function gain handle identify improve
    learn maintain make manage move obtain overcome pay perform produce protect provide reach read recognize recover
    relate remember see sleep solve speak support survive understand walk work write access attend get live
    help share hold hear feel reproduce participate offer do tell show answer"""
)
_NO_SHARED_MODAL = (
    "_ !STOP* and|or|but AV0? FIN&MODAL",
    "_ !STOP* able|unable|ability|can|cannot|ca",
    "able|unable|ability|can|cannot|ca !STOP* _",
)
_NOT_ABILITY = (
    *_NO_SHARED_MODAL,
    "_ <question>",
    "as|than|how|all|best|if|only|what|whatever|maybe|perhaps|hopefully W~3 _",
    "_ see|tell|hear|feel|get|take|do|use|give|put|bring|make|find|show|help|keep !DET&!AJ&!NN",
    "one|we _ see|tell|find|understand|get|read|hear|feel|meet|talk|work|use|do|take|give|put|bring|show|keep",
    "^ W _ !STOP* i|me|you|TIME|DAY",
    "_ W~6 or|if",
    "_ help",
)
for _subjects, _is, _was in (_ONE_PERSON, "is", "was"), (_PEOPLE, "are", "were"):
    for _subject in _subjects:
        add("able", f"{_subject} [can] {_FEATS}", {f"{_is} able to": 0.35}, *_NOT_ABILITY, reach=_BOTH)
        for _cannot in "cannot", "ca n't", "can not":
            add(
                "able",
                f"{_subject} [{_cannot}] {_FEATS}",
                {f"{_is} not able to": 0.2, f"{_is} unable to": 0.15},
                *_NOT_ABILITY,
                reach=_BOTH,
            )
        add(
            "was-able",
            f"{_subject} [could not|n't] {_FEATS}",
            {f"{_was} not able to": 0.2, f"{_was} unable to": 0.15},
            *_NOT_ABILITY,
            "if|would|unless|wish !STOP* _",
            "_ !STOP* if|would|unless|without|AJC|more|better",
            reach=_BOTH,
        )
add(
    "able",
    f"{_I} [can] {_FEATS}",
    {"am able to": 0.35},
    *_NOT_ABILITY,
    "_ see|tell|hear|feel|remember|understand|get|help|give|take|do|use|bring|put|show|meet",
    reach=_BOTH,
)
add("able", f"{_I} [cannot] {_FEATS}", {"am not able to": 0.35}, *_NOT_ABILITY, reach=_BOTH)
_ALONE = "_ !STOP* BE NOT? PAUSE", "_ W* and|or to|VVG|AJ|VVN", "_ <question>", "WH|CJC _"
add("able", "W [am|is|are|'m|'re able to] VVI|VDI|VHI", {"can": 0.1}, *_ALONE)
add("able", "W [am|is|are not|n't able to] VVI|VDI|VHI", {"cannot": 0.1}, *_ALONE)
add("able", "N|PRON|who|that [has|have the ability to] VVI|VDI", {"can": 0.15}, *_ALONE, "to|MODAL|do|does|did W~3 _")
add("able", "W [has the ability] to VVI|VDI", {"is able": 0.1}, *_ALONE)
add("was-able", "W [was|were not|n't able to] VVI|VDI|VHI", {"could not": 0.1}, *_ALONE, "if W~3 _")
add(
    "was-able",
    "SUBJ|NP0|PERSON [was|were able] to get|find|escape|finish|complete|obtain|make|keep|convince|overcome|"
    "gain|secure|avoid",
    {"managed": 0.2},
    *_ALONE,
    "if W~3 _",
)
add(
    "was-able",
    "he|she|i|it|NP0 [managed] to VVI",
    {"was able": 0.15},
    "and W _",
    "_ to lose|break|forget|miss|offend|ruin|hurt|annoy",
)

_PLANNED = (
    "VVI|VDI|VBI|VHI&!need|want|like|know|seem|appear|mean|remember|recall|notice|note|admit|say|tend|depend|"
    "vary|suffice|understand|follow|bet|appreciate|find|see|do|let"
)
_NOT_PLANNED = (
    "_ <question>",
    "if|when|whenever|unless|once|hope|hopefully|perhaps|maybe|sometimes|often|usually|always|typically|will|"
    "going !STOP* _",
    "_ !STOP* if|when|whenever|unless|often|usually|always|will|going",
    "_ go|come|get|argue|discuss|examine|show|begin",
    "_ be|have VVG|able|glad|happy|VBN|VBG|to|seen|found|observed|remembered|noted",
    "_ be|have VVN|VHN|VDN",
    "_ be in touch",
    "which|whom|shall|upon|; !^* _",
    "_ !^* which|whom|shall|upon|;",
)
for _subject, _is in (_I, "am"), ("we|they", "are"), ("he|she", "is"):
    add("going-to", f"{_subject} [will] {_PLANNED}", {f"{_is} going to": 0.35}, *_NOT_PLANNED, reach=_BOTH)
    add("going-to", f"{_subject} [will not] {_PLANNED}", {f"{_is} not going to": 0.35}, *_NOT_PLANNED, reach=_BOTH)
for _subject, _was in ("i|he|she|it|NP0", "was"), ("we|they", "were"):
    add(
        "going-to",
        f"knew|thought|decided|realized|wondered|sure|announced|figured that? {_subject} [would] {_PLANNED}",
        {f"{_was} going to": 0.2},
        *_NOT_PLANNED,
        "is|am|are|'m W W? W _",
        "_ !STOP* would|to|without|had",
        "_ be AJ0|AT0|AV0",
        reach=_BOTH,
    )
add(
    "going-to",
    "PRON|there|that ['m|'re|'s going to] VVI|VBI|VHI|VDI",
    {"will": 0.2},
    "if|when|unless|WH W~2 _",
    "_ <question>",
    "_ W* and|or to",
    reach=_BOTH,
)
add("shall", "i|we [shall] AV0|not? VVI|VBI|VHI|VDI", {"will": 0.05}, "_ <question>", "if|when|WH W? W _")
add("shall", "^|, i|we [will] now|first|then? discuss|argue|examine|consider|show|explore|focus", {"shall": 0.5})
for _verb in "attend", "send", "discuss", "work", "use", "leave", "meet", "look", "focus", "stay", "travel", "move":
    _ing = conjugate(_verb).ing
    add(
        "will-be",
        f"SUBJ will|'ll [{_verb}] W",
        {f"be {_ing}": 0.3},
        "_ <question>",
        "if|when|unless|hope !STOP* _",
        "_ !STOP* and|or|if|when|,",
        "_ it|that|you|out|like|AJ0|them|into",
        reach=_BOTH,
    )
    add("will-be", f"SUBJ will|'ll [be {_ing}] W", {_verb: 0.15}, "_ !STOP* and|or|when|while|,", reach=_BOTH)

# "Must be" with anything but a participle, and "must have", are guesses rather than duties.
_DEED = (
    "VVI|VDI&!know|think|seem|feel|mean|wonder|admit|say|confess|look|sound|love|hate|want|like|exist|appear|"
    "suppose|believe|lie|follow|perceive|conclude"
)
_DUTY = (
    _DEED,
    "be AV0? VVN&!tired|worried|confused|mistaken|exhausted|excited|related|surprised|pleased|bored|scared|"
    "married|admitted|confessed|said",
)
_NOT_DUTY = "_ <question>", "_ !STOP* must|NEG", "VVD|was|were|had !STOP* _", "if W _", "_ !STOP* and|or FIN&MODAL"
for _duty in _DUTY:
    for _subject in "he|she|one", _ONE_PERSON[2], *_ONE_THING:
        add("must", f"{_subject} [must] {_duty}", {"has to": 0.3}, *_NOT_DUTY, "_ AV0", reach=_BOTH)
    for _subject in "i|we|you|they", *_THINGS, f"{_LEAD} people":
        add("must", f"{_subject} [must] {_duty}", {"have to": 0.3}, *_NOT_DUTY, "_ AV0", reach=_BOTH)
    add(
        "must",
        f"{_LEAD} <subject> [has|have to] {_duty}",
        {"must": 0.3},
        *_NOT_DUTY,
        "you _",
        "NEG|WH|all|if|AUX !STOP* _",
        "_ do with",
        "_ offer|go|get|run|come",
        "_ !STOP* and|or to|have|has",
        reach=_BOTH,
    )
add("must", "PRON [have|'ve got to] VVI|VDI|VBI", {"have to": 0.05})
add("got", "i|we|you|they have|'ve [got] a|an|some|no|CRD", {"": 0.1}, "'ve _", reach=_BOTH)
add("got", "i|we|you|they ['ve got] a|an|some|no|CRD", {"have": 0.1}, reach=_BOTH)
_ADVICE = (
    "_ <question>",
    "_ think|like|say|hope|imagine|NOT",
    "_ !STOP* should|ought",
    "ought|if|lest|why|case|that|when|whether|unless !STOP* _",
    "_ be able|AJ0|VVG|there|in|here|at|back",
)
add(
    "ought",
    "N|PRON|this|there|one|which|who [should] VVI|VBI|VDI",
    {"ought to": 0.5},
    *_ADVICE,
    "i|we|you _",
    "no|NEG W~3 _",
    "REPORT !STOP* _",
    "which|whom W~3 _",
    reach=_BOTH,
)

# Where "may" can't be giving leave, it is as tentative as "might".
_UNWILLED = one_of(
    """have seem need want lead cause help result appear occur feel find think become affect explain mean lose suffer
    experience wonder differ sound look know happen prove indicate suggest reflect benefit believe wish lack fail"""
)
_NOT_GUESS = (
    "_ <question>",
    "as|however|whatever|so|order|whichever W~4 _",
    "_ W? have !VVN&!VBN&!TO0",
    "_ !STOP* may|might",
    "may|might !STOP* _",
)
for _guess in f"not|also? {_UNWILLED}", "not|also? be AV0? AJ0|AT0|VVG|because|due|that|some|more|less":
    add(
        "might",
        f"W [may] {_guess}",
        {"might": 0.2},
        *_NOT_GUESS,
        "_ be eligible|required|subject|entitled",
        "_ feel free",
    )
    add(
        "might",
        f"W [might] {_guess}",
        {"may": 0.15},
        *_NOT_GUESS,
        "VVD|was|were|had|would|could|if|did|WH !STOP* _",
        "_ !STOP* if|had|would|were",
        "_ W? have VVN|VBN|VHN|VDN",
        "you _ want",
    )

add(
    "might",
    "it|this|there|that [may] also|not? involve|take|create|reduce|improve|work|exist|be",
    {"might": 0.2},
    *_NOT_GUESS,
    "_ W? be VVN|VVD",
    "PERSON|NN2 that _",
)
add(
    "might",
    "NN|it|this|there|that&!PERSON&!ANIMATE&!AGENT [might] also? VVI|VBI",
    {"may": 0.15},
    *_NOT_GUESS,
    "VVD|was|were|had|would|could|if|did !STOP* _",
    "_ !STOP* if|had|would|were",
    "_ W? be VVN",
)
for _subjects, _has in (("he|she|one", *_ONE_THING), "has"), (("i|we|you|they", *_THINGS), "have"):
    for _subject in _subjects:
        add(
            "must",
            f"{_subject} [must {{also|then|first|still}}] {_DEED}",
            {f"$1 {_has} to": 0.15},
            *_NOT_DUTY,
            reach=_BOTH,
        )
add("might", "although|though <subject> [may] have a|an|some", {"might": 0.2}, "_ !STOP* may|might", reach=_BOTH)
