"""Verbs that say the same with or without a particle."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("phrasal", "function", "Adds or drops a word that the verb can do without")

_OBJECT = "DET|AJ0|NN|some|more"
_CHANCES = "DET? AJ? opportunities|opportunity|possibilities|possibility|avenues|markets"
_WRITINGS = "DET AJ0? email|emails|letter|letters|invitations|notice|memo|survey|surveys|reminder|message|report"
# Verbs, their irregular forms, the particle, and what must follow for the particle to be idle.
_IDLE = (
    ("open", "", "up", _CHANCES),
    ("start", "", "off", "with|by"),
    ("divide split", "", "up", "into"),
    ("keep", "kept", "on", "ACTING|trying|doing|going"),
    ("break", "broken broke", "down", "into AJ0|CRD|several? parts|categories|sections|steps|components|groups"),
    ("finish", "", "up", "DPS|the AJ0? work|project|paper|report|degree|job|contract|draft"),
    ("clean", "", "up", "DET AJ0? room|house|kitchen|apartment|data"),
    ("build", "built", "up", "DET? AJ0? confidence|trust|strength|reputation|resistance|tolerance|momentum|wealth"),
    ("save", "", "up", "enough|some? money for|to"),
    ("gather", "", "up", "DPS"),
    ("lift", "", "up", "DET AJ0? NN&!ban|embargo|restrictions|restriction|sanctions|spirits|siege|curse STOP|and"),
    ("climb", "", "up", "the AJ0? stairs|hill|ladder|steps|tree|mountain"),
    ("wake", "woke", "up", "at|in|early|and|STOP"),
    ("pack", "", "up", "DPS things|bags|belongings"),
    ("heat warm", "", "up", "the AJ0? water|food|room|air|oven"),
    ("print", "", "out", "DET AJ0? copy|copies|page|pages|document|file|form|attachment"),
    ("send mail", "sent", "out", f"{_WRITINGS} to|STOP"),
    ("test", "", "out", "DET AJ0? idea|ideas|theory|theories"),
    ("plan", "", "out", "DPS AJ0? day|future|life|lives|route|schedule|week"),
    ("stretch", "", "out", "DPS arms|legs|arm"),
    ("slow", "", "down", "the|DPS AJ0? process|growth|progress|pace|rate|spread|development"),
    ("narrow", "", "down", "the|DPS AJ0? list|search|choices|options|field"),
    ("kneel", "knelt", "down", "STOP|and|beside|on|by"),
    ("fade", "", "away", "STOP|and|,"),
    ("switch", "", "over", "to DET|NP0"),
    ("cross", "", "over", "the AJ0? bridge|river|border|road|street"),
    ("read", "", "through", "DET AJ0? document|documents|report|draft|agreement|contract|notes|paper|article|essay"),
    ("consult", "", "with", "DET AJ0? PERSON|attorney|specialist"),
    (
        "fight",
        "fought",
        "against",
        "the|this? AJ0? disease|cancer|poverty|terrorism|corruption|injustice|discrimination|crime|oppression",
    ),
    ("enter", "", "into", "a|an AJ0? relationship|partnership|agreement|contract|marriage|alliance"),
    ("join link mix tie", "", "together", "to VVI"),
    (
        "learn",
        "learnt",
        "how",
        "to read|write|use|play|speak|swim|drive|cook|make|do|work|deal|cope|manage|communicate|handle|"
        "control|solve|build|create|think|interact|ride|fly",
    ),
    ("match", "", "up", "with DET"),
)
for _bases, _irregular, _particle, _next in _IDLE:
    _verb = f"{one_of(verbs(_bases, _irregular))}&VV"
    TABLE.add(
        "added",
        f"{_verb} [] {_next}",
        {_particle: 0.3},
        f"_ W~5 {_particle}",
        "DET|AJ|PRF|POS|NEG&!NOT W _",
        "ca|cannot|could NOT? W _",
        reach=(1, 1),
    )
    TABLE.add("dropped", f"{_verb} [{_particle}] {_next}", {"": 0.1}, reach=(1, 1))

# These read as well without the particle wherever they stand, though adding it would often be odd.
for _bases, _irregular, _particle, _next in (
    ("continue", "", "on", "to|with|STOP|VVG"),
    ("combine merge join gather connect", "", "together", "PAUSE|PRP|TO0"),
    ("separate", "", "out", _OBJECT),
    ("rise", "rose risen", "up", "from|to|and"),
    ("raise", "", "up", "DPS"),
    ("meet", "met", "up", "with"),
    ("hurry", "", "up", "and|STOP"),
    ("focus", "", "in", "on"),
):
    TABLE.add("dropped", f"{one_of(verbs(_bases, _irregular))}&VV [{_particle}] {_next}", {"": 0.1}, reach=(1, 1))
TABLE.add(
    "added",
    "met|meet|meeting&VV [] the|DPS AJ0? PERSON|team|staff to discuss|review|talk",
    {"with": 0.05},
    reach=(1, 1),
)
TABLE.add(
    "added",
    f"{one_of(verbs('teach', 'taught'))} OBJ|PERSON [] to read|write|use|play|speak|swim|drive|cook|make|do",
    {"how": 0.1},
    reach=(1, 1),
)
