"""An action said with a noun or a verb, and nouns that may stand before their head or after it."""

from whilst.rewriting.grammar.computed import ComputedTable, looked_up, pairs
from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.vocabulary.inflection import conjugate

TABLE = ComputedTable("nominal", "structure", "Builds the noun phrase in another way")
add, compute = TABLE.add, TABLE.compute

# After each of these nouns, "of" brings in what is acted on and not who acts.
_GERUNDS = pairs(
    """use:using creation:creating production:producing construction:constructing implementation:implementing
    destruction:destroying removal:removing introduction:introducing adoption:adopting elimination:eliminating
    consumption:consuming protection:protecting prevention:preventing establishment:establishing completion:completing
    preservation:preserving regulation:regulating enforcement:enforcing evaluation:evaluating identification:identifying
    examination:examining collection:collecting selection:selecting promotion:promoting acquisition:acquiring
    purchase:purchasing installation:installing inclusion:including exclusion:excluding maintenance:maintaining
    management:managing measurement:measuring calculation:calculating preparation:preparing publication:publishing
    restoration:restoring replacement:replacing manipulation:manipulating exploitation:exploiting pursuit:pursuing
    detection:detecting execution:executing abolition:abolishing appointment:appointing ratification:ratifying
    cultivation:cultivating suppression:suppressing utilization:utilizing legalization:legalizing analysis:analyzing
    exploration:exploring assessment:assessing attainment:attaining imposition:imposing treatment:treating
    development:developing formation:forming reduction:reducing improvement:improving distribution:distributing
    study:studying addition:adding application:applying interpretation:interpreting provision:providing sale:selling"""
)
_TWO_SENSES = (
    "development formation reduction improvement distribution study addition application interpretation provision"
    " sale collection selection analysis treatment introduction inclusion management assessment measurement"
    " appointment execution publication replacement exclusion use"
)
_TO_GERUND = {noun: ing for noun, ing in _GERUNDS.items() if noun not in _TWO_SENSES.split()}
_AIMS = (
    "necessary|essential|important|responsible|crucial|useful|vital|needed|required|used|method|methods|plan|plans"
    "|tool|tools"
)
_OBJECT_ENDS = "<nps> STOP|,|AUX"
_TWO_ACTS = "_ <nps> , !PRON&!the&!which&!but&!there", "_ <np> by", "and|or W? _"
for _lead in (
    "^",
    f"{_AIMS} for|in",
    "aimed at",
    "aid|aids|assist|assists|help|helps|role|step|involved|interested in",
    "involves|involve",
):
    compute(
        looked_up(_TO_GERUND | {"use": "using"}, 1),
        "to-verb",
        f"{_lead} [the {one_of(_TO_GERUND)}|use of] {_OBJECT_ENDS}",
        {"%": 0.2},
        *_TWO_ACTS,
        "^ _ <nps> !MODAL&!is",
        reach=(1, 1),
    )
add(
    "using",
    "[through|by the use of] DET|N|AJ",
    {"by using": 0.15},
    "!VVN&!^&!OBJ&!it _",
    "^ _ <nps> , !PRON",
    "associated|caused|affected|faced|concerned|followed|characterized|marked _",
    "_ force",
    "reported|seen|observed|found|occurred _",
)
add("using", "VVN [by] using", {"": 0.1}, reach=(1, 1))
add("using", "^ [] using <nps> , <clause>", {"by": 0.15}, reach=(0, 1))

_VERBS = """get make
    do find look think see say deal keep show help solve learn teach understand express create give take
    use avoid reduce improve increase prevent protect describe explain measure achieve obtain gain build control treat
    handle cope communicate tell put bring provide determine ensure maintain identify test save earn pay stop fight
    change reach meet know live work connect escape approach address establish secure preserve produce develop"""
_ING = {verb: conjugate(verb).ing for verb in _VERBS.split()}
_BASE = {ing: verb for verb, ing in _ING.items()}
_ONE_VERB = "_ !STOP* and|or|but|than AV0? VVG|VVI|VVB|to|of", "_ !STOP* , VVG|VVI|VVB", "_ !STOP* is|was to|VVG"
_A_WAY = "a|another|one|best|only|good|easy|effective|better|new|other|different|many|easiest|simple|no"
compute(
    looked_up(_BASE, 1),
    "way-to",
    f"{_A_WAY} way|ways|means [of {one_of(_BASE)}] !PAUSE",
    {"to %": 0.15},
    *_ONE_VERB,
    "HAVE a W _",
    "_ and|or",
    reach=(1, 0),
)
compute(
    looked_up(_ING, 1),
    "way-to",
    f"{_A_WAY} way|ways|means [to {one_of(_ING)}] !PAUSE",
    {"of %": 0.2},
    *_ONE_VERB,
    "long W _",
    "_ and|or",
    "find|found|finding W W? W _",
    reach=(1, 0),
)
compute(
    looked_up(_BASE, 1),
    "way-to",
    f"the power|right|liberty|opportunity [of {one_of(_BASE)}] DET|OBJ|it|NN2",
    {"to %": 0.15},
    *_ONE_VERB,
    "the power _ <np> is",
    reach=(1, 0),
)
compute(
    looked_up(_BASE, 1),
    "way-to",
    f"used|needed|required [for {one_of(_BASE)}] DET|OBJ|it|NN2|AJ0",
    {"to %": 0.1},
    *_ONE_VERB,
    reach=(1, 0),
)

_STUCK = "_ , !PRON&!the&!but&!which", "and|or|, W? _"
_WORK = (
    "study|test|survey|experiment|interview|project|program|contract|meeting|research|product|system|book|story"
    "|movie|film|course|agreement|report|plan|treatment|simulation"
)
_OF_WORK = (
    "results|findings|design|participants|date|terms|details|goals|objectives|title|cost|costs|size|length"
    "|requirements|schedule|structure|outcome"
)
add(
    "compound",
    f"the [{{{_WORK}&!CAP}} {{{_OF_WORK}&!participants&!CAP}}] STOP|AUX|,|VVD",
    {"$2 of the $1": 0.2},
    *_STUCK,
    "_ ED PRP",
)
add(
    "compound",
    f"the [{{{_OF_WORK}}} of the {{{_WORK}&!story&!plan&!system&!book}}] STOP|AUX|,",
    {"$2 $1": 0.25},
    *_STUCK,
)

add("fact", "aware [of the fact] that", {"": 0.1}, reach=(1, 1))
