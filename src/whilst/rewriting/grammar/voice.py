"""Active and passive, for verbs whose two voices say the same."""

from collections.abc import Callable

from whilst.rewriting.grammar.computed import ComputedTable, Filler
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import parse
from whilst.rewriting.vocabulary.inflection import Verb, conjugate

TABLE = ComputedTable("voice", "structure", "Changes between the active and the passive")
compute = TABLE.compute

_DEEDS = """approve reject sign design create develop found build publish produce conduct fund destroy replace review
    prepare introduce establish acquire buy hire arrest attack defeat adopt issue complete examine propose organize
    launch write make send receive lead kill use direct record choose submit perform invent discover appoint elect
    select collect analyze test ratify frame"""
_STATES = """support control determine affect influence cause govern regulate protect own provide operate manage
    administer exercise confirm threaten shape dominate surround employ"""
_EVENTS = [conjugate(base) for base in _DEEDS.split()]
_VERBS = _EVENTS + [conjugate(base) for base in _STATES.split()]
_BY_PARTICIPLE = {verb.participle: verb for verb in _VERBS}
_BY_PAST = {verb.past: verb for verb in _EVENTS if verb.base not in ("make", "lead", "use", "receive")}
_DONE = one_of(_BY_PARTICIPLE)


def _is_plural(stream: Stream, phrase: range) -> bool | None:
    """None where the head leaves it in doubt."""
    head = parse(stream, "np", phrase.start)
    if head is None or stream.has(head - 1, "NN0", "number", "majority", "group") > stream.has(head - 1, "people"):
        return None
    return (
        None
        if stream.has(head - 1, "NP0") and stream.has(head - 1, "SIBILANT")
        else stream.has(head - 1, "NN2", "people")
    )


def _active(form: Callable[[Verb, bool], str]) -> Filler:
    """The groups end with the participle and the doer."""

    def fill(stream: Stream, match: Match) -> str | None:
        *_, participle, doer = match.groups
        plural = _is_plural(stream, doer)
        if plural is None or any(stream.count(group.start, group.stop, *_SCOPE) for group in match.groups):
            return None
        # A pronoun that comes to stand before its noun may seem to mean someone else.
        if stream.count(doer.start, doer.stop, "DPS", "TIME", "CRD", *_MEANS):
            return None
        return form(_BY_PARTICIPLE[stream.tokens[participle.start].lower], plural)

    return fill


def _passive(stream: Stream, match: Match) -> str | None:
    _, verb, done_to = match.groups
    plural = _is_plural(stream, done_to)
    if plural is None or stream.count(match.start, match.end, *_SCOPE, "DPS", "TIME"):
        return None
    return f"{'were' if plural else 'was'} {_BY_PAST[stream.tokens[verb.start].lower].participle}"


_SCOPE = "QUANTIFIER", "NEG"
_MEANS = "end", "way", "means", "use", "hand", "mail", "side", "door", "majority", "vote", "margin", "method", "process"
_SUBJECT = "{<nps>}"
for _doer in "{the|a|an|this|these AJ|N~3 N}", "{NP0 NP0~2}", "{AJ|NN1~2 NN2}", "{the|a|an AJ? NN of the? AJ|N~2 N}":
    for _start in "^ CJC?", "^ W~5 ,", "REPORT that":
        for _auxiliary, _form in {
            "was|were": lambda verb, _: verb.past,
            "is|are": lambda verb, plural: verb.base if plural else verb.third,
            "has|have been": lambda verb, plural: f"{'have' if plural else 'has'} {verb.participle}",
            "had been": lambda verb, _: f"had {verb.participle}",
        }.items():
            compute(
                _active(_form),
                "active",
                f"{_start} [{_SUBJECT} {_auxiliary} {{{_DONE}}} by {_doer}] .|;",
                {"$3 % $1": 0.25},
                reach=(0, 1),
            )
        compute(
            _active(lambda verb, _: verb.base),
            "active",
            f"{_start} [{_SUBJECT} {{will|would|can|could|may|might}} be {{{_DONE}}} by {_doer}] .|;",
            {"$4 $2 % $1": 0.25},
            reach=(0, 1),
        )
compute(
    _active(lambda verb, _: verb.past),
    "doer-first",
    f"the|DPS AJ|NN~2 NN [{{{one_of(verb.participle for verb in _EVENTS)}}} by {{the AJ|N~2 N}}] .|,|;|AUX",
    {"that $2 %": 0.25, "which $2 %": 0.3},
    "HAVE|get|got|see|saw|want|wants|wanted W~3 _",
    "PERSON|ANIMATE _",
    "_ , N|AJ|DET|and|or|which|who",
    reach=(1, 1),
)
compute(
    _passive,
    "passive",
    f"^ [{{<np>}} {{{one_of(_BY_PAST)}&VVD}} {{the|this|these|a|an AJ|N~2 N}}] .",
    {"$3 % by $1": 0.4},
    reach=(0, 1),
)
