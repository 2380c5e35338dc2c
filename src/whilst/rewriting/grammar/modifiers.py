"""What describes a noun, said as a clause or as a shorter phrase."""

from whilst.rewriting.grammar.computed import ComputedTable, looked_up
from whilst.rewriting.grammar.forms import one_of, words
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import phrase_start
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = ComputedTable("modifier", "structure", "Describes the noun with a clause in place of a phrase, or back")
add, compute = TABLE.add, TABLE.compute

_PAST = "VVD", "VBD", "VHD", "VDD"
_PRESENT = "VVZ", "VBZ", "VHZ", "VDZ", "VBB", "VHB", "VDB", "VVB", "can", "will", "may", "must", "should"
_PLURALS = words("people men women children those")
_DOUBTFUL_NUMBER = words("data media species series means staff number percent majority lot criteria")


def _head(stream: Stream, noun: int) -> tuple[bool, bool] | None:
    """Whether what is described is plural, and a person. None if the nouns that it could be disagree."""
    found = set()
    while True:
        word = stream.tokens[noun].lower
        if (
            word in _DOUBTFUL_NUMBER
            or stream.has(noun, "NP0", "TIME")
            or (stream.has(noun, "NN0") and word not in _PLURALS)
        ):
            return None
        person = stream.has(noun, "PERSON")
        if not person and stream.has(noun, "ANIMATE", "AGENT"):
            return None
        found.add((stream.has(noun, "NN2") or word in _PLURALS, person))
        start = phrase_start(stream, "np", noun + 1) or noun
        if stream.has(start - 1, "CJC", ",") and stream.has(start - 2, "N", ",", "AJ"):
            return None
        if stream.has(start - 1, "PRF") and not stream.has(start - 2, "N"):
            return None
        if not (stream.has(start - 1, "PRP", "PRF") and stream.has(start - 2, "N")):
            return found.pop() if len(found) == 1 else None
        noun = start - 2


def _is_past(stream: Stream, at: int) -> bool | None:
    """The tense of the sentence, if it has just one."""
    first, last = stream.first[at], stream.last[at]
    past, present = (stream.count(first, at, *tags) + stream.count(at + 1, last, *tags) for tags in (_PAST, _PRESENT))
    return None if bool(past) == bool(present) else bool(past)


def _be(*, plural: bool, past: bool) -> str:
    return ("were" if plural else "was") if past else ("are" if plural else "is")


# These may tell of a standing state. In a sentence about the present, any other participle may be about the past.
_STANDING = words(
    """associated related located known designed required contained involved needed caused affected provided offered
    owned covered protected supported connected intended derived composed devoted used found expressed presented
    described shown listed represented held attached linked aimed directed defined governed surrounded shared faced
    motivated driven dominated controlled produced imposed vested reserved allowed set based focused centered
    enjoyed possessed exercised filled dedicated depicted portrayed included available similar capable necessary
    essential relevant common responsible suitable unique specific present familiar dependent"""
)
_DONE = _STANDING | words(
    """written made created given taken built conducted performed collected chosen selected proposed developed led
    raised brought sent published established obtained reported observed mentioned discussed introduced left placed
    paid sold issued adopted passed signed born diagnosed assigned practiced employed granted received inspired"""
)


def _linking(stream: Stream, match: Match) -> str | None:
    head, past = _head(stream, match.start - 1), _is_past(stream, match.start)
    word = stream.tokens[match.start + stream.has(match.start, "LY")].lower
    if head is None or past is None or not (past or word in _STANDING):
        return None
    return f"{'who' if head[1] else 'that'} {_be(plural=head[0], past=past)}"


# After these verbs the phrase may say what becomes of the noun, and after "with" what state it is in.
_RESULTING = (
    "see|sees|saw|seen|find|finds|found|HAVE|get|gets|got|want|wants|keep|keeps|kept|hear|heard|make|makes|made|making"
    "|leave|leaves|left|need|needs|with|without|like|consider|considers|considered|render|renders|there W~5 _"
)
_EXPANDING = (
    _RESULTING,
    "that|which|who|as W~5 _",
    "BEING PRP <np> _",
    "in place|part|turn|fact|general _",
    "CAP _",
    "_ W~8 that|which|who",
    "_ !STOP* and|but|or LY? VVN|VVD|ED",
)
_NOT_A_VERB = f"{one_of(_DONE)}&VVN|AJ0"
compute(
    _linking,
    "clause",
    f"NN [] LY? {_NOT_A_VERB}&!based&!set&!left&!present&!given PRP|PRF",
    {"%": 0.35},
    *_EXPANDING,
    "_ LY? led|found|held|reported|passed|paid|signed|performed|focused|centered|faced|shared|connected !by",
    "^|,|CJS|CJT|CJC <nps> _ W&!FIN+ PAUSE",
    "_ designed|produced by",
    "_ known",
    "_ W PRP PAUSE",
    "_ W as|for VVG|example|instance|well",
    "_ specific|common|unique|essential|necessary !to&!for",
    "REPORT !STOP* _ W&!FIN+ PAUSE",
    reach=(1, 2),
)
compute(_linking, "clause", "BEING|PRF a|an AJ? NN1 [] based on|upon", {"%": 0.35}, *_EXPANDING, reach=(1, 2))
compute(
    _linking,
    "clause",
    "NN [] needed|required|designed|intended|used&VVN TO0",
    {"%": 0.35},
    *_EXPANDING,
    "^|,|CJS|CJT|CJC <nps> _ W&!FIN+ PAUSE",
    reach=(1, 2),
)

_LASTING = """contain involve require consist belong relate live allow suffer describe examine show explain cover
    surround affect lead deal focus face seek work support govern range result arise represent address depict
    feature lack resemble prohibit protect promote indicate state discuss connect link exist attend study serve
    offer provide own hold carry ban limit regulate"""
_ING_OF = {form: verb.ing for verb in map(conjugate, _LASTING.split()) for form in (verb.base, verb.third, verb.past)}


compute(
    looked_up(_ING_OF, 1),
    "participle",
    f"NN|those [that|which|who {one_of(_ING_OF)}&FIN] DET|PRP|PRF|AJ|NN|OBJ",
    {"%": 0.2},
    _RESULTING,
    "_ !STOP* and|but|or|, AV0? FIN|VVN|that|which|who",
    "_ !STOP* and|but|or AV0? SIBILANT|ED DET|N|AJ",
    "it BEING|'s W~6 _",
    "^ CJC? PRP|CJS|AVQ W* _",
    "VVG|PRP W _",
    "VVG W~3 _",
    "TIME|way|thing|things|one|CAP _",
    "_ to me|us|him|her",
    "_ with",
    "only|AJS|first|no|NEG W~4 _",
    "VVZ|VBZ|VBB|VHZ|VVB !STOP* _ !STOP* YEAR",
    "BEING the W? W _",
    reach=(1, 1),
)


_QUALITIES = one_of(
    """important difficult effective useful complex complicated interesting relevant appropriate accurate efficient
    dangerous expensive powerful valuable reliable suitable successful attractive realistic practical stable diverse
    flexible productive meaningful controversial popular affordable accessible harmful beneficial unique safe
    acceptable familiar vague ambiguous specific detailed sophisticated consistent unpredictable profitable"""
)
add(
    "before",
    f"VV|PRP|PRF [{{NN2}} that|which|who are {{very|highly|extremely? {_QUALITIES}}}] STOP|,",
    {"$2 $1": 0.15},
    "_ , AJ|CJC|AV0",
)
