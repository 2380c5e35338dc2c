"""Clauses with and without "there is"."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("order", "structure", "Says the same in another order")
add = TABLE.add

_PLACE = "in|on|at|under|behind|near|between|inside"
add(
    "there-added",
    f"^ [{{a|an|no|several|many AJ~2 NN&!TIME}} {{is|are|was|were}}] {_PLACE} the|DPS NN .",
    {"there $2 $1": 0.15},
)
for _exists, _be in ("exists", "is"), ("exist", "are"):
    add("there-exists", f"there [{_exists}] AT0|DT0|CRD", {_be: 0.05}, "MODAL|do|does|did W _", reach=(1, 0))
add(
    "there-dropped",
    "^|,|but|that [there {is|was|are|were} {no AJ0? NN}] VVN by|in|to|for|on",
    {"$2 $1": 0.2},
    "_ left|involved|associated|related|called|known|based",
    "_ !STOP* FIN",
)
add(
    "there-added",
    "^|,|but|that [{no AJ0? NN&!CAP} {is|was|are|were}] "
    "needed|required|given|made|found|reported|provided|offered|observed PAUSE|PRP",
    {"there $2 $1": 0.3},
)

add("there-nothing", "^|,|;|that|but [nothing {is|was}] more AJ0", {"there $1 nothing": 0.15})
add("there-nothing", "^|,|;|that|but [nothing {can|could be}] more AJ0", {"there $1 nothing": 0.2})
add("there-nothing", "^|,|;|that|but [there {is|was} nothing] more AJ0 than", {"nothing $1": 0.1})
add("there-doubt", "[it cannot be doubted] ,? that", {"there can be no doubt": 0.1})
add("there-doubt", "[there can be no doubt] ,? that", {"it cannot be doubted": 0.35})
add("there-need", "^|,|;|that|but [it is not necessary] to VVI", {"there is no need": 0.15}, "_ !^* it is")
add("there-need", "^|,|;|that|but [there is no need] to VVI", {"it is not necessary": 0.15})

_START = "^|;|but"
_REST = "!FIN&!STOP&!LINK&!QUOTE&!CJS&!WH+"
_ON_HAND = "available|present|involved"
_RELATION = "difference|differences|relationship|gap|link|connection|correlation"
_OPENED = "^ CJC? PRP|AV0 W~5 ,"
for _start in _START, _OPENED, "REPORT that":
    for _tense, _be in ("VVB|are|have|do", "are"), ("VVD|were|did", "were"):
        add(
            "there-added",
            f"{_start} [{{many|some|several|numerous|few AJ0? NN1? PERSON&NN2|people}}] {_tense} {_REST} .",
            {f"there {_be} $1 who": 0.3},
            "_ include|included",
            reach="stop",
        )
        add(
            "there-added",
            f"{_start} [{{some|many}}] {_tense} that|CJT W+ .",
            {f"there {_be} $1 who": 0.3},
            "_ !REPORT",
            reach="stop",
        )
    add(
        "there-added",
        f"{_start} [{{some|many}}] would|may|might say|argue|think|claim|object",
        {"there are $1 who": 0.3},
    )
    for _verb, _be in ("exists", "is"), ("exist", "are"), ("existed", "was"):
        _noun = "NN2" if _be == "are" else "NN1"
        _some = "no|many|some|several" if _be == "are" else "a|an|no"
        add(
            "there-added",
            f"{_start} [{{{_some} AJ~2 NN1? {_noun}}} {_verb}] .|between|for|in",
            {f"there {_be} $1": 0.1},
        )
    add(
        "there-added",
        f"{_start} [{{a|an|no|many|several|some AJ~2 NN1? NN&!TIME}} {{BE}}] {_ON_HAND}|missing PAUSE|PRP",
        {"there $2 $1": 0.15},
        "_ W !^* FIN",
    )
    add(
        "there-added",
        f"{_start} [{{nothing|something|little|much}} {{is|was}}] wrong|missing|left PAUSE|PRP",
        {"there $2 $1": 0.15},
    )
    add(
        "there-added",
        f"{_start} [{{no AJ0? NN1&!PERSON&!ANIMATE&!one&!doubt}}] can|could VVI|be W&!FIN&!CJC+ .|;",
        {"there is $1 that": 0.3},
        "_ could",
        reach="stop",
    )
    add("there-added", f"{_start} [nothing] can|will VVI|be W&!FIN&!CJC+ .|;", {"there is nothing that": 0.3})
    add(
        "there-dropped",
        f"{_start} [there are|were {{many|some|several AJ0? NN1? NN2|people}} who|that|which] AV0? FIN W&!FIN+ .",
        {"$1": 0.15},
        "_ W* AUX|TO0|PRP|PRF .",
    )
    add("there-dropped", f"{_start} [there is {{no AJ0? NN1}} that|which] can|will|VVZ W&!FIN+ .", {"$1": 0.2})
    add(
        "there-dropped",
        f"{_start} [there {{BE}} {{no|many|several|some AJ0? NN1? NN}}] {_ON_HAND} PAUSE|PRP",
        {"$2 $1": 0.2},
        "_ W !^* FIN",
    )
    for _be, _verb in ("is", "exists"), ("are", "exist"):
        add(
            "there-exists",
            f"{_start} [there {_be} {{a|an|no|many|several AJ0? {_RELATION}}}] between",
            {f"$1 {_verb}": 0.3},
        )
add("there-chance", f"{_START} [it is possible] that <clause>", {"there is a chance": 0.3}, "_ !^* but|and that|it")
add("there-need", f"{_START} [it is unnecessary] to VVI", {"there is no need": 0.15})
add("there-need", f"{_START} [it is not possible] to VVI", {"there is no way": 0.2})
add("there-need", f"{_START} [there is no way] to VVI", {"it is not possible": 0.2})
for _verb in "seems", "appears":
    add("raising", f"^|;|but [it {_verb} that there is] a|an|some|no|little W&!FIN+ .", {f"there {_verb} to be": 0.1})
    add("raising", f"^|;|but [there {_verb} to be] a|an|some|no|little W&!FIN+ .", {f"it {_verb} that there is": 0.25})
    add("raising", f"^|;|but [{{he|she|this}} {_verb} to be] AJ0|AT0 W&!FIN&!CJC* .", {f"it {_verb} that $1 is": 0.25})
    add(
        "raising",
        f"^|;|but [{{the|this AJ0? NN1}} {_verb} to be] AJ0|AT0 W&!FIN&!CJC* .",
        {f"it {_verb} that $1 is": 0.25},
    )
    add("raising", f"^|;|but [it {_verb} that {{he|she|this}} is] AJ0|AT0 W&!FIN&!CJC* .", {f"$1 {_verb} to be": 0.1})

_ONE_CLAUSE = "<led> !CJC&!LINK&!STOP&!QUOTE+ ."
for _tense, _be in ("<verb> VVZ|VVB|VBZ|VBB|can", "are"), ("<verb> VVD|VBD", "were"):
    for _opener, _rewritings in {
        "sometimes ,?": {f"there {_be} times when": 0.2},
        "at times ,?": {f"there {_be} times when": 0.2},
        "in some cases ,?": {f"there {_be} some cases where": 0.2},
        "in many cases ,?": {f"there {_be} many cases where": 0.2},
    }.items():
        add(
            "there-times",
            f"^|but [{_opener}] <led> {_tense} !CJC&!LINK&!STOP&!QUOTE&!sometimes+ .",
            _rewritings,
            reach=(0, 1),
        )
add("there-times", "^|but [there are|were times when] <led> !CJC&!STOP+ .", {"sometimes": 0.1, "at times": 0.15})
add("there-doubt", f"^ [undoubtedly|doubtless|unquestionably ,?] {_ONE_CLAUSE}", {"there is no doubt that": 0.2})
_HOLDER = (
    "{the|this AJ0? book|article|text|story|novel|paper|report|room|house|city|town|area|building|chapter|passage|list}"
)
for _verb, _forms in ("contains", ("is", "are")), ("contained", ("was", "were")):
    for _held, _be in zip(("a|an|no AJ~2 NN1", "many|several|some|no|CRD AJ~2 NN2"), _forms, strict=True):
        add("there-contains", f"^|,|but [{_HOLDER} {_verb} {{{_held}}}] .", {f"there {_be} $2 in $1": 0.15})
for _be in "is", "was":
    add(
        "there-need",
        f"{_START} [{{more|further|additional|better NN1}} {_be} needed] PAUSE|TO0|in|on",
        {f"there {_be} a need for $1": 0.2},
    )

# Verbs whose passive does little more than say that the thing came to be.
_BROUGHT = (
    "conducted|done|made|given|written|held|added|built|published|provided|offered|included|raised|reported|taken"
)
_STANDING = "standing|sitting|waiting|lying|hanging|growing|living|located|attached|scheduled|planned"
_DETAIL = "_ !^* FIN|LINK|to", "_ W as|up|for|into|over|AJ0", "_ <!statement>"
for _start in "^|;", _OPENED, ", and|but", "REPORT that":
    add(
        "there-added",
        f"{_start} [{{a|an|some|many|several AJ|NN1~2 NN&!CAP&!TIME}} {{is|are|was|were}}] {_STANDING} PRP",
        {"there $2 $1": 0.2},
        "_ !^* FIN",
        reach=(0, 1),
    )
add(
    "there-dropped",
    f"{_START} [there {{was|were}} {{a|an|some|many|several AJ~2 NN}}] {_BROUGHT} PRP",
    {"$2 $1": 0.15},
    *_DETAIL,
)
