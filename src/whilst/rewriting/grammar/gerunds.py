"""A verb in -ing after a preposition or another verb, and the clause or infinitive that says the same."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.inflecting import any_of, group_as, group_verb
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("ing", "structure", "Turns an -ing phrase into a full clause, or the other way")
add, compute = TABLE.add, TABLE.compute


def _same_subject(stream: Stream, match: Match) -> str | None:
    """The first group's verb in -ing, if the pronoun that opens the target is the main subject too."""
    first, last = stream.first[match.start], stream.last[match.start]
    comma = next((at for at in range(match.end, last) if stream.has(at, ",")), last - 1)
    main = comma + 1 if match.start == first + 1 else first
    return group_verb(stream, match).ing if stream.tokens[main].lower == stream.tokens[match.start].lower else None


_BOTH = 1, 1

_PLAIN = "W&!FIN&!CJC&!CJS&!CJT&!WH&!NEG&!VVG&!TO0"

_TIMED = "after|before"
_FOLLOWS = "_ W* and|or|but AV0? FIN|VVN", "_ W* NEG"
compute(_same_subject, "time", f"^ {_TIMED} [SUBJ {{{any_of('past')}}}] W* , SUBJ", {"%": 0.1}, *_FOLLOWS, reach=_BOTH)
compute(
    _same_subject,
    "time",
    f"^ after [SUBJ had {{{any_of('participle')}}}] W* , SUBJ",
    {"%": 0.1},
    *_FOLLOWS,
    reach=_BOTH,
)
compute(
    _same_subject,
    "time",
    f"^ SUBJ {_PLAIN}? FIN {_PLAIN}+ {_TIMED} [SUBJ {{{any_of('past')}|{any_of('base')}}}]",
    {"%": 0.15},
    *_FOLLOWS,
    "OBJ|PERSON|NP0|TIME W* _",
    reach=_BOTH,
)
_ING = f"{{{any_of('ing', but='get')}}}"
_ONE_DEED = "_ W* and|or|, AV0? VVG", "_ N&!CAP ,"
for _pronoun in "i", "we", "he", "she", "they":
    _was = "were" if _pronoun in ("we", "they") else "was"
    compute(
        group_as("past"),
        "time",
        f"^ {_TIMED} [{_ING}] W* , {_pronoun} AV0? VVD|was|were|had",
        {f"{_pronoun} %": 0.15},
        *_ONE_DEED,
        reach=_BOTH,
    )
    compute(
        group_as("past"),
        "time",
        f"^ {_pronoun} AV0? VVD {_PLAIN}* ,? {_TIMED} [{_ING}]",
        {f"{_pronoun} %": 0.15},
        *_ONE_DEED,
        reach=_BOTH,
    )
    add("time", f"^ while|when [] VVG W* , {_pronoun} AV0? VVD", {f"{_pronoun} {_was}": 0.15}, reach=_BOTH)
    add(
        "time",
        f"^ {_pronoun} AV0? VVD {_PLAIN}* ,? while [] VVG&!seeing|being|knowing|hearing|wanting|maintaining|"
        "keeping|remaining",
        {f"{_pronoun} {_was}": 0.15},
        reach=_BOTH,
    )
    add("time", f"^ while|when [{_pronoun} {_was}] VVG W* , {_pronoun}", {"": 0.1}, *_FOLLOWS, reach=_BOTH)
compute(
    group_as("participle"),
    "having",
    f"^ [after {_ING}] W* , <clause>",
    {"having %": 0.25},
    *_ONE_DEED,
    "_ <!statement>",
    reach=(0, 1),
)
compute(
    group_as("ing"),
    "having",
    f"after [having {{{any_of('participle')}}}]",
    {"%": 0.05},
    "_ W* and|or VVN|VVD",
    reach=_BOTH,
)
add(
    "upon",
    "^|, [upon|on] arriving|entering|hearing|seeing|reading|learning|receiving|returning|reaching|"
    "discovering|completing|finishing|graduating",
    {"after": 0.15},
    "PRP|VV W~5 , _",
    reach=(0, 1),
)
add(
    "when-while",
    "^|N|, [when] performing|conducting|examining|researching|traveling|running|"
    "eating|sleeping|speaking|reading|working|writing|driving|walking|watching|studying|playing|talking|"
    "doing|using|listening|looking",
    {"while": 0.15},
    "^ _ looking",
    "while !STOP* _",
    reach=(0, 1),
)
add(
    "when-while",
    "^ [when] considering|discussing|examining|comparing|evaluating|choosing|deciding|determining|analyzing|"
    "assessing|making|dealing|developing",
    {"in": 0.25},
    reach=(0, 1),
)
add(
    "when-while",
    "^ [in] considering|discussing|examining|comparing|evaluating|choosing|deciding|determining|analyzing|"
    "assessing|dealing|looking|reading",
    {"when": 0.15},
    reach=(0, 1),
)

_MEANS = one_of(
    """method methods tool tools technique techniques strategy strategies mechanism mechanisms procedure procedures
    framework"""
)
_NO_SECOND = "_ !STOP* and|or|, AV0? to|VVI|VVB|VVG", "_ !DET&!N&!AJ"
compute(
    group_as("ing"),
    "for",
    f"a|an|AJ0 {_MEANS} [to {{{any_of('base')}}}]",
    {"for %": 0.15},
    *_NO_SECOND,
    "use|uses|used|using|TAKESTO&V W~3 _",
    reach=_BOTH,
)
compute(group_as("base"), "for", f"a|an|AJ0 {_MEANS} [for {_ING}]", {"to %": 0.15}, *_NO_SECOND, reach=_BOTH)
compute(group_as("base"), "for", f"BEING AV0? used [for {_ING}]", {"to %": 0.1}, *_NO_SECOND, reach=_BOTH)
_PHASES = "begin|begins|began|begun|start|starts|started|continue|continues|continued&V"
_STATES = "see hear think realize become result mean lead consider make cause allow show represent result"
compute(
    group_as("ing"),
    "phase",
    f"{_PHASES} [to {{{any_of('base', but=_STATES)}}}]",
    {"%": 0.15},
    "_ !STOP* and|or|, AV0? to|VVI|VVB",
    "_ VVG",
    reach=(1, 0),
)
compute(
    group_as("base"),
    "phase",
    f"{_PHASES} [{_ING}]",
    {"to %": 0.1},
    "_ !STOP* and|or|, AV0? VVG",
    "to|DET W _",
    reach=(1, 0),
)
compute(
    group_as("ing"),
    "phase",
    f"SUBJ|NP0|PERSON|who|MODAL [continue to {{{any_of('base', but=_STATES)}}}]",
    {"keep %": 0.2},
    "_ !STOP* and|or|, AV0? to|VVI|VVB",
    "_ VVG",
    reach=(1, 0),
)
compute(
    group_as("ing"),
    "phase",
    f"SUBJ|NP0|PERSON|who [continued to {{{any_of('base', but=_STATES)}}}]",
    {"kept %": 0.2},
    "_ !STOP* and|or|, AV0? to|VVI|VVB",
    "_ VVG",
    reach=(1, 0),
)
_TELLS = "explain|describe|say|argue|discuss|state|note|claim|add|ask|tell|show|point|write|offer"
for _form, _goes in ("third", "goes"), ("past", "went"):
    _told = any_of(_form, _TELLS.replace("|", " "))
    compute(
        group_as("base"),
        "goes-on",
        f"he|she|NP0|author [then {{{_told}}}]",
        {f"{_goes} on to %": 0.15},
        "_ !STOP* and FIN",
        reach=_BOTH,
    )
    compute(
        group_as(_form),
        "goes-on",
        f"he|she|NP0|author [{_goes} on to {{{_TELLS}}}]",
        {"then %": 0.15},
        "_ !STOP* and VVI|VVB|to",
        reach=_BOTH,
    )
