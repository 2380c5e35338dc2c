"""Everyday verbs of action in all their forms, for rules that change the form of a verb."""

from collections.abc import Iterable

from whilst.rewriting.grammar.computed import Filler
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.vocabulary.inflection import Verb, conjugate

_BASES = """accept achieve add address affect agree allow analyze answer apply approach argue arrive ask attempt
    attend avoid become begin break bring build buy call carry catch cause change check choose claim climb close
    collect combine come compare complete conduct consider control convince cover create cross cut decide declare
    defeat demand demonstrate describe destroy determine develop die discover discuss display do draw drink drive drop
    earn eat emphasize enable encourage enter establish examine experience explain explore express face fall fight
    fill find finish focus force form gain generate gesture get give glance go grab graduate grin grow hand head hear
    help hide highlight hit hold identify ignore illustrate imply improve increase indicate influence insist introduce
    join jump kill kiss knock laugh lead lean learn leave lift limit listen live look lose make mean measure meet move
    nod note observe obtain offer open pass pause pay perform pick place play point prepare present press prevent
    produce promote prompt protect provide pull push put raise reach read realize receive reduce refuse reinforce
    reject release remove render replace represent result return reveal review rise rub run save say search secure see
    seek sell send serve set shake share shove show sigh sign sit slide smile solve speak spend stand stare start
    state step stop strengthen study suggest support take talk teach tell test think throw touch travel treat try turn
    use visit wait walk watch wave win work wrap write"""
_VERBS = tuple(map(conjugate, _BASES.split()))
_BY_FORM = {form: verb for verb in _VERBS for form in verb}


def any_of(form: str, only: str = "", but: str = "") -> str:
    """The pattern element that matches the verbs, or `only` some, in one form."""
    chosen: Iterable[Verb] = [_BY_FORM[base] for base in only.split()] or _VERBS
    barred = set(but.split())
    return one_of(getattr(verb, form) for verb in chosen if verb.base not in barred)


def group_verb(stream: Stream, match: Match) -> Verb:
    """The verb that is the match's first group."""
    return _BY_FORM[stream.tokens[match.groups[0].start].lower]


def group_as(form: str) -> Filler:
    """Fills in the first group's verb in another form."""
    return lambda stream, match: getattr(group_verb(stream, match), form)
