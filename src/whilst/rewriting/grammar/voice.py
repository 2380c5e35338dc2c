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
    administer exercise confirm threaten shape dominate surround employ grant delegate claim pursue impose"""
_ONCE = "propose write create develop publish design build conduct submit recommend adopt frame sign found invent"
"""A participle of one of these, after a noun, tells of something finished."""
_ALWAYS = "require possess enjoy provide offer own afford prescribe"
_EVENTS = [conjugate(base) for base in _DEEDS.split()]
_VERBS = _EVENTS + [conjugate(base) for base in f"{_STATES} {_ONCE} {_ALWAYS}".split()]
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
_TENSES: dict[str, Callable[[Verb, bool], str]] = {
    "was|were": lambda verb, _: verb.past,
    "is|are": lambda verb, plural: verb.base if plural else verb.third,
    "has|have been": lambda verb, plural: f"{'have' if plural else 'has'} {verb.participle}",
    "had been": lambda verb, _: f"had {verb.participle}",
}
_DOERS = "{the|a|an|this|these AJ|N~3 N}", "{NP0 NP0~2}", "{AJ|NN1~2 NN2}", "{the|a|an AJ? NN of the? AJ|N~2 N}"
# What follows the doer must not belong to it.
_RUNS_ON = "_ , N|AJ|DET|DT0|and|or|which|who|whose|as|VVG|VVN"
for _doer in _DOERS:
    _DONE_BY = f"{{{_DONE}}} by {_doer}"
    for _auxiliary, _form in _TENSES.items():
        _verb = _active(_form)
        for _start in "^ CJC?", "^ W~5 ,", "REPORT that":
            compute(
                _verb, "active", f"{_start} [{_SUBJECT} {_auxiliary} {_DONE_BY}] .|;", {"$3 % $1": 0.25}, reach=(0, 1)
            )
        compute(
            _verb,
            "doer-first",
            f"N ,? which|that [{_auxiliary} {_DONE_BY}] .|,|;|AUX",
            {"$2 %": 0.15},
            _RUNS_ON,
            "REPORT W? W _",
            reach=(1, 1),
        )
    _BARE, _MODAL = _active(lambda verb, _: verb.base), "{will|would|can|could|may|might}"
    compute(_BARE, "active", f"^ CJC? [{_SUBJECT} {_MODAL} be {_DONE_BY}] .|;", {"$4 $2 % $1": 0.25}, reach=(0, 1))
    compute(
        _BARE, "doer-first", f"N ,? which [{_MODAL} be {_DONE_BY}] .|,|;|AUX", {"$3 $1 %": 0.15}, _RUNS_ON, reach=(1, 1)
    )

_UNREDUCED = _RUNS_ON, "HAVE|get|got|see|saw|want|wants|wanted|with W~4 _", "PERSON|ANIMATE _"
_FINISHED = one_of(conjugate(base).participle for base in _ONCE.split())
_LASTING = one_of(conjugate(base).participle for base in _ALWAYS.split())
for _doer in _DOERS[:2]:
    _LINKS = {"that $2 %": 0.25, "which $2 %": 0.3}
    compute(
        _active(_TENSES["was|were"]),
        "doer-first",
        f"the|DPS AJ|NN~2 NN [{{{_FINISHED}}} by {_doer}] .|,|;|AUX",
        _LINKS,
        *_UNREDUCED,
        "MODAL|if|any|every !^* _",
        reach=(1, 1),
    )
    for _tense, _form in ("<present>", _TENSES["is|are"]), ("<past>", _TENSES["was|were"]):
        _pattern = f"{_tense} the AJ|NN~2 NN [{{{_LASTING}}} by {_doer}] .|,|;"
        compute(_active(_form), "doer-first", _pattern, _LINKS, *_UNREDUCED, reach=(1, 1))
compute(
    _passive,
    "passive",
    f"^ [{{<np>}} {{{one_of(_BY_PAST)}&VVD}} {{the|this|these|a|an AJ|N~2 N}}] .",
    {"$3 % by $1": 0.4},
    reach=(0, 1),
)
