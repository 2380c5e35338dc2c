"""The "do" of a concession and the "had" of an earlier event, where the conjunction says as much."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.inflecting import any_of, group_as

TABLE = ComputedTable("auxiliary", "function", "Adds or drops a helping verb that the clause can do without")
add, compute = TABLE.add, TABLE.compute

_BOTH = 1, 1
_ONE_VERB = "_ W* and|or|but AV0? FIN", "_ W* NEG", "_ <question>", "_ W* do|does|did"
_GRANTS = "provide offer show make give help use address discuss suggest support take allow present express play reduce"
_TENSES = ("third", "VVZ", "does"), ("base", "VVB", "do")
# Before other verbs, "while" is more often a time.
for _lead, _verbs in ("although|though", ""), ("^ while", _GRANTS):
    for _form, _tag, _do in _TENSES:
        compute(
            group_as("base"),
            "do",
            f"{_lead} <subject> [{{{any_of(_form, _verbs, but='do')}&{_tag}}}] W",
            {f"{_do} %": 0.35},
            *_ONE_VERB,
            "_ by",
            "as|^ though W~6 _ W* STOP",
            "as though W~6 _",
            reach=_BOTH,
        )
    for _verb, _do in (
        ("has", "does have"),
        ("have", "do have"),
        ("seems", "does seem"),
        ("seem", "do seem"),
        ("believe", "do believe"),
    ):
        add(
            "do",
            f"{_lead} <subject> [{_verb}] a|an|some|its|their|many|that|AJ0&!VVN|to",
            {_do: 0.3},
            *_ONE_VERB,
            "as though W~6 _",
            "has|have _ to",
            reach=_BOTH,
        )
for _lead in "NEG !STOP* , but PRON", "NEG !^* ^ however , PRON", "NEG !^* ^ but PRON":
    for _form, _tag, _do in _TENSES:
        compute(
            group_as("base"),
            "do",
            f"{_lead} [{{{any_of(_form, _GRANTS + ' find see say get learn receive')}&{_tag}}}] W",
            {f"{_do} %": 0.35},
            *_ONE_VERB,
            "only|just|merely !STOP* _",
            reach=_BOTH,
        )

_EVENTS = any_of("past", but="live work wait look think see mean try stand sit hold face watch")
compute(
    group_as("participle"),
    "had",
    f"after|once <subject> [{{{_EVENTS}&VVD}}]",
    {"had %": 0.15},
    "_ W* and|or|but AV0? FIN",
    "_ by",
    "at|DET|all W~5 once W _",
    "after all|CRD W* _",
    reach=_BOTH,
)
compute(
    group_as("past"),
    "had",
    f"after|once <subject> [had {{{any_of('participle')}}}]",
    {"%": 0.1},
    "_ W* and|or|but AV0? VVN|VVD",
    "after all|CRD W* _",
    reach=_BOTH,
)
for _be, _been in ("was|were", "had been"), ("is", "has been"), ("are", "have been"):
    add(
        "had",
        f"^|, after|once <subject> [{_be}] VVN&!married|born|gone|done|finished|used|known|involved|interested|located",
        {_been: 0.15},
        "_ W* and|or|but AV0? FIN",
        "_ W* STOP",
        reach=_BOTH,
    )
