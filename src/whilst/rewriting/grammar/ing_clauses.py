"""Clauses with a verb in -ing, and the full clauses and infinitives that say the same."""

from whilst.rewriting.grammar.computed import ComputedTable
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.inflecting import any_of, group_as, group_verb
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream

TABLE = ComputedTable("ing", "structure", "Turns an -ing phrase into a full clause, or the other way")
add, compute = TABLE.add, TABLE.compute

_RESULTS = """make cause allow lead give leave create force result mean suggest indicate imply enable prevent reduce
    increase render prompt raise provide help encourage limit improve produce show demonstrate highlight"""
_PRESENT = "VVZ", "VVB", "VBZ", "VBB", "VHZ", "VHB", "VDZ", "VDB"
_PAST = "VVD", "VBD", "VHD", "VDD"


def _in_tense(stream: Stream, match: Match) -> str | None:
    """The first group's verb in the tense of the sentence so far, if that has only one."""
    first = stream.first[match.start]
    present, past = (stream.count(first, match.start, *tags) for tags in (_PRESENT, _PAST))
    if bool(present) == bool(past) or stream.count(first, match.start, "MODAL"):
        return None
    return group_verb(stream, match).past if past else group_verb(stream, match).third


_BOTH = 1, 1
_IN_A_SERIES = (
    "_ !STOP* and|or|,|but AV0? VVG",
    "VVG W* _",
    "VVG W* , W* _",
    "_ !STOP* , <verb> FIN",
    "_ W&!that&!CJS&!WH&!PRON* AUX",
)
_RESULTING = f"{{{any_of('ing', _RESULTS)}}}"
_OWN_DEED = (
    "is|are VVN|AJ0 to W* , _",
    "^ SUBORDINATOR|after|before|once|as W* , _",
    "SUBJ|NP0|PERSON AV0? VVD|VVZ|VVB W* , _",
    "QUOTE !STOP* _",
    "which !STOP* _",
    "_ !STOP* which",
    "_ up|sure|way|use|DPS|PNX",
)
compute(
    _in_tense,
    "result",
    f"<complete> , [thus|thereby {_RESULTING}] W",
    {"which %": 0.15},
    *_IN_A_SERIES,
    *_OWN_DEED,
    reach=_BOTH,
)
add(
    "thus",
    "<complete> , [] making|causing|allowing|creating|forcing|enabling|preventing|reducing|increasing|"
    "rendering|eliminating|ensuring DET|OBJ|it|N|AJ",
    {"thus": 0.2, "thereby": 0.3},
    *_IN_A_SERIES[1:],
    "QUOTE|thus|thereby|so|therefore !STOP* _",
    "_ W DPS|sure|PNX",
    "_ making a|an",
    "^ SUBJ|NP0 VVD !STOP* _",
    "_ !STOP* ,",
    "REPORT !STOP* _",
    reach=_BOTH,
)
add("thus", ",|and [thus|thereby] VVG", {"": 0.1}, "and _", reach=_BOTH)
add("thus", ",|and [thereby] VVG", {"thus": 0.05}, reach=_BOTH)
add("thus", ",|and [thus] VVG", {"thereby": 0.15}, reach=_BOTH)
_WHOLE = one_of(
    """makes made means meant causes caused allows allowed leads led results resulted leaves left suggests indicates
    implies forced forces gives gave creates created enables enabled"""
)
compute(
    group_as("ing"),
    "result",
    f"<complete> , [which {{{_WHOLE}}}] it|OBJ|that|to|in|for|PRON",
    {"%": 0.2},
    "_ !STOP* and|or|but|, AV0? FIN",
    "VVG !STOP* _",
    "_ !STOP* ,",
    "NP0 , _",
    reach=_BOTH,
)

_PLAIN = "W&!FIN&!CJC&!CJS&!CJT&!WH&!NEG&!VVG&!TO0"
_PLAIN_OR_TO = "W&!FIN&!CJS&!CJT&!WH&!NEG&!VVG"
_ALONGSIDE = any_of(
    "ing",
    but=(
        "use try think consider begin start mean compare see hear find realize live work go come wait become "
        "represent face focus seek attempt look search help hold share stand sit give leave make allow lead "
        "cause result bring provide create"
    ),
)
for _subject in "^|,|then|and|but SUBJ", "^|,|then|but <nps>":
    compute(
        group_as("past"),
        "and",
        f"{_subject} AV0? VVD&!said|asked|replied {_PLAIN_OR_TO}* [, {{{_ALONGSIDE}}}] W",
        {"and %": 0.35},
        *_IN_A_SERIES[:1],
        "_ !STOP* AUX|and|than|VVD|VVZ",
        "QUOTE|if|when|after|as|while|who|which !STOP* _",
        "_ N&!CAP ,|and",
        reach=_BOTH,
    )
    compute(
        group_as("third"),
        "and",
        f"{_subject} AV0? VVZ&!says|asks|replies {_PLAIN_OR_TO}* [, {{{_ALONGSIDE}}}] W",
        {"and %": 0.35},
        *_IN_A_SERIES[:1],
        "_ !STOP* AUX|and|than|VVD|VVZ",
        "QUOTE|if|when|after|as|while|who|which !STOP* _",
        "_ N&!CAP ,|and",
        reach=_BOTH,
    )

compute(
    group_as("ing"),
    "before",
    f"^|, <subject> AV0? VVD W&!FIN&!CJC&!CJS&!WH&!NEG~12 [,? and? then {{{any_of('past')}}}] W",
    {"before %": 0.15},
    "before|if|when|after !STOP* _",
    "_ !STOP* and|or|but|before|,|FIN",
    reach=_BOTH,
)

# One act that must follow the other.
_STEPS = (
    "walk turn go get grab pick open close pull take stand sit step run come stop pause put set enter leave move "
    "return drive finish lean climb rise jump graduate travel arrive buy find catch cross read write"
)
_NEXT = (
    "walk turn go grab pick open close pull take sit step run put set leave move return head ask hand begin "
    "start give throw tell call look make drive place push send return eat drink sell buy write read pay kill "
    "enter stand drop kiss remove"
)
for _form, _tag in ("past", "VVD|VVN"), ("third", "VVZ|NN2"):
    _first, _second = (any_of(_form, bases) for bases in (_STEPS, _NEXT))
    add(
        "then",
        f"SUBJ|N|who AV0? {_first} {_PLAIN}&!then W&!FIN&!CJC&!CJS&!WH~8 ,? and [] {_second}&{_tag} W",
        {"then": 0.4},
        "then !STOP* _",
        "_ !STOP* then|while|as",
        reach=_BOTH,
    )

add(
    "through",
    "^|N|VVN [through] VVG DET|OBJ|it",
    {"by": 0.1},
    "go|went|way|halfway|get|got W~2 _",
    "_ !STOP* through",
    reach=(0, 1),
)
