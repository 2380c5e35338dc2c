"""Prepositions that say where something lies, or what it is part of."""

from whilst.rewriting.grammar.computed import ComputedTable, any_noun, any_verb

TABLE = ComputedTable("governed", "function", "Uses another preposition that fits the words around it")
add, swap = TABLE.add, TABLE.swap

_TEXTS = any_noun(
    "story novel book play film movie essay poem text article paper passage chapter narrative section document work"
    " study report"
)
_WHOLES = any_noun(
    "community organization society system company industry group family government framework population culture"
    " department institution region network party sector movement species church union economy"
    " environment program model"
)
_TAKES_IN = any_verb(
    "interest believe result participate engage involve specialize invest succeed fail trust confide enroll put"
    " place get come bring take fit live",
    "faith belief confidence stake share shares investment investments membership participation involvement"
    " increase decrease decline rise growth part pride change changes job career role degree major born got came"
    " brought took",
)
add(
    "within",
    f"^|,|N|VVN|VVZ|VVB|VVG [in] the|a|an|this|that|these|each|DPS AJ? {_TEXTS}|{_WHOLES}&NN PAUSE|FIN|PRON",
    {"within": 0.3},
    f"{_TAKES_IN} W~3 _",
    "AJS|only|first|most W~4 _",
    "within !STOP* _",
    "_ !STOP* within",
    "_ the|this work|works|following",
    "^ _ this",
    "inclusion|lodged|improving|head|crest W~3 _",
    "_ a|an|DPS AJ? " + _TEXTS,
    "_ W W? CAP",
    reach=(1, 1),
)
add(
    "within",
    f"[within] the|a|an|this|that|these|each|DPS AJ? {_TEXTS}|{_WHOLES}|context|world|room|building|ABSTRACT !N&!POS",
    {"in": 0.1},
    "from|and|or|well|stay|stays|remain|fall|falls|keep|kept|in W? _",
    "_ W~5 without|outside|in",
    "_ W W? contemplation|comprehension|context|jurisdiction|limitations|distance|discretion|competence|generation"
    "|specifications|expectations|capabilities|ability|moment",
    reach=(0, 1),
)
swap(
    "conditions",
    "W|^|,",
    {"in": 0.15, "under": 0.1},
    "these|those|such|certain|some|normal|different|similar|any|no|all circumstances|conditions",
    "_ W conditions",
    f"{_TAKES_IN}|difference|differences _",
)
swap(
    "part-of",
    any_noun("scene chapter theme protagonist paragraph stanza sentence"),
    {"of": 0.15, "in": 0.1},
    f"the|this|DPS {_TEXTS}&!work&!study !N&!POS",
    "V&!BEING W~3 _",
)
swap(
    "part-of",
    "people|citizens|residents|students|children|women|cities|schools",
    {"of": 0.25, "in": 0.15},
    "the|this|our|that|their country|city|region|area|nation|town|community|village !N&!POS",
    "V&!BEING W~3 _",
    "!the&!other W _",
)
swap(
    "part-of",
    "results|findings|conclusions",
    {"of": 0.1, "from": 0.15},
    "the|this|these|that|DPS|a AJ? study|studies|survey|experiment|experiments|test|tests|research|analysis|trial"
    "|simulation",
    "V&!BEING W~2 _",
)
add(
    "part-of",
    "CRD&!one [of] the? CRD NN2",
    {"out of": 0.1},
    "MONTH|page|chapter|section|part|day|out W? _",
    "YEAR _",
    reach=(1, 1),
)
add("part-of", "CRD [out of] the CRD", {"of": 0.1}, reach=(1, 1))
swap(
    "part-of",
    "BEING|N made LY?",
    {"of": 0.1, "out of": 0.15, "from": 0.15},
    "AJ? wood|plastic|metal|steel|glass|stone|paper|clay|gold|silver|iron|cloth|leather|materials",
)
add("part-of", "BEING [one of] the AJS|most W? NN2", {"among": 0.2}, "_ W~4 NN2 i|we|you", "_ W W? W ever")
add("part-of", "is|was [among] the AJS|most W? NN2", {"one of": 0.1})
add("part-of", "common|popular|prevalent|widespread [in] AJ? PERSON&!NN1 !N&!POS", {"among": 0.1}, reach=(1, 1))
add(
    "into",
    f"{any_verb('divide split break', 'broken broke')}&V it|them? [in] two|three|four parts|groups|pieces",
    {"into": 0.05},
)
