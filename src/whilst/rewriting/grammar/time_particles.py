"""Small words of time and place that only repeat what the sentence says anyway."""

from whilst.rewriting.grammar.forms import one_of, verbs
from whilst.rewriting.grammar.rules import Table

TABLE = Table("particle", "function", "Adds or drops a small word whose sense the sentence has anyway")
add = TABLE.add

_BOTH = 1, 1

# "Back", "ever", "already" and "first" with words of time.
add(
    "back",
    "^ [] when i|we|he|she was|were young|younger|little|growing|in|a W~3 ,",
    {"back": 0.15},
    "_ W W W in !high|middle|elementary|school|college",
    "_ W W W a !child|kid|boy|girl|teenager|student",
    reach=(0, 2),
)
add("back", "^|N|, [back] in YEAR|MONTH", {"": 0.05}, "way|be|come|came|go|went|get|got W~2 _", reach=_BOTH)
add("back", f"{one_of(verbs('return revert reply reflect refer retreat'))}&V [back] to|on", {"": 0.05}, reach=_BOTH)
add("back", "date|dates|dating|dated|traced|traces [back] to", {"": 0.05}, reach=_BOTH)
add("back", "dates|dating|traced|revert|reverts|reverted|reverting&V [] to the|YEAR|DPS|a", {"back": 0.05}, reach=_BOTH)
add("back", "relate|relates|refer|refers&V [back] to", {"": 0.05}, reach=_BOTH)
add("back", "went|came|come|go|going|coming|drove|walked|got|headed [back] home", {"": 0.1}, reach=_BOTH)
add(
    "ever",
    "AJS|most|first|only W~4 PRON have|has|had|'ve [] VVN|had|done|VBN PAUSE",
    {"ever": 0.1},
    "_ W+ ever",
    reach=_BOTH,
)
add("ever", "AJS|most|first|only W~4 PRON have|has|had|'ve [ever] VVN|had|done|VBN", {"": 0.1}, reach=_BOTH)
add("ever", "^|,|N [ever] since then|YEAR", {"": 0.05}, reach=_BOTH)
add("ever", "^ [] since then|YEAR|childhood ,? <subject> have|has|had been", {"ever": 0.1}, reach=(0, 2))
add("ever", "^ [] since PRON was|were W+ , PRON have|has|'ve always|been|wanted|loved", {"ever": 0.1}, reach=(0, 2))
add("ever", "than ever [before] PAUSE", {"": 0.05}, reach=_BOTH)
add("ever", "than ever [] PAUSE", {"before": 0.05}, reach=_BOTH)
add("ever", "had|have|has|'ve never VVN|done|been W~5 [before] STOP", {"": 0.15}, reach=(1, 0))
add("already", "as [] mentioned|noted|stated|discussed|explained ,", {"already": 0.1}, "W as _", reach=_BOTH)
add("already", "as [previously] mentioned|noted|stated|discussed|explained|described", {"already": 0.05}, reach=_BOTH)
add(
    "already",
    "as [{mentioned|noted|stated|discussed|explained} before|earlier|previously|above] ,",
    {"already $1": 0.1},
    reach=(1, 0),
)
add("already", "as i|we have|'ve [] said|seen|mentioned|noted|shown|discussed ,", {"already": 0.1}, reach=_BOTH)
add(
    "already",
    "as PRON? HAVE? been? [already] mentioned|noted|stated|said|seen|shown|observed|remarked",
    {"": 0.1},
    reach=_BOTH,
)
add(
    "already",
    "^ by YEAR|then|now|the W~8 ,? <subject> had|have|has [] VVN|VBN",
    {"already": 0.15},
    "_ !STOP* already|only|yet",
    "^ by the !time|end|age|mid|early|late W* ,? W* _",
    reach=_BOTH,
)
add("already", "^ by W~9 ,? <subject> had|have|has|was|were [already] V", {"": 0.1}, reach=_BOTH)
add("already", "if PRON HAVE NOT [already] VVN|done", {"": 0.1}, reach=_BOTH)
add("already", "if you HAVE NOT [] done so", {"already": 0.05}, reach=_BOTH)
add("already", "DET|PRP|PRF [already] existing|established N", {"": 0.1}, "an _ !existing", "a _", reach=_BOTH)
add("already", "as you may|might|probably? [] know ,", {"already": 0.1}, reach=_BOTH)
_FIRSTS = "met|began|started|arrived|moved|learned|discovered|joined|appeared|emerged"
add(
    "first",
    f"when <subject> [] {_FIRSTS}&VVD",
    {"first": 0.15},
    "first|again|back|last !STOP* _",
    "_ !STOP* first|again|back",
    "_ W to|VVG|with",
    "_ arrived|met|moved|learned|discovered|appeared|emerged|joined !to",
    reach=_BOTH,
)
add("first", f"when <subject> [first] {_FIRSTS}", {"": 0.15}, reach=_BOTH)
add(
    "first",
    "was|were [] introduced|discovered|coined|invented|proposed|developed|established in|by YEAR|NP0",
    {"first": 0.15},
    "first !STOP* _",
    "_ !STOP* first",
    "_ proposed|developed|established|discovered by",
    "_ discovered in NP0",
    reach=_BOTH,
)
add(
    "first",
    "was|were [first] introduced|discovered|coined|invented|founded|established|created|formed",
    {"": 0.1},
    reach=_BOTH,
)
add("first", "W [first] began|started|originated", {"": 0.1}, "DET|at _", reach=_BOTH)
_PRIOR = "^ before W+ ,", "^ in order to W+ ,", "^ to understand|answer|determine|do W+ ,"
for _lead in _PRIOR:
    add("first", f"{_lead} <subject> must|should [] VVI|be", {"first": 0.15}, "_ !STOP* first", reach=_BOTH)
    add("first", f"{_lead} <subject> must|should [first] VVI|be", {"": 0.1}, "_ !^* then", reach=_BOTH)

add(
    "now",
    "am|is|are|'m|'re|'s [currently|presently] VVG|being|in|under|VVN|AJ0",
    {"": 0.15},
    "_ !STOP* but",
    "but|although|though|while W* _",
    reach=_BOTH,
)
_UNDER_WAY = one_of(
    """working looking reviewing preparing waiting developing studying seeking undergoing negotiating considering
    investigating planning"""
)
add(
    "now",
    f"^|,|and|but <subject> am|is|are|'m|'re [] {_UNDER_WAY}",
    {"currently": 0.15},
    "_ !STOP* now|currently|today|TIME|DAY",
    "_ looking !for&!into",
    "CJS|when !STOP* _",
    reach=_BOTH,
)
add("now", "^ today|nowadays , <subject> BE? [now] W", {"": 0.05}, reach=_BOTH)
add("now", "^ [let us] turn|consider|examine|look", {"now let us": 0.15}, "_ !STOP* now|first|next|then")

_POINTS = one_of(
    """point problem idea issue question key goal aim argument difference assumption concern answer lesson focus
    implication"""
)
add(
    "here",
    f"^|but the|my main|real|key|basic? {_POINTS} [] is that|to|whether|not|how",
    {"here": 0.1},
    "_ !STOP* here",
    reach=_BOTH,
)
add("here", f"the|my AJ0? {_POINTS} [here] is", {"": 0.1}, reach=_BOTH)
add(
    "here",
    "it is important|worth|interesting to? note|noting|mention|mentioning|remember [] that",
    {"here": 0.1},
    reach=_BOTH,
)
add("here", "should|must be noted|mentioned [] that", {"here": 0.1}, reach=_BOTH)
add("here", "note|noting|noted|mention|mentioned [here] that", {"": 0.05}, reach=_BOTH)
add("again", "^ [] again , <clause>", {"once": 0.05}, reach=(0, 1))
add("again", "HAVE|BE|PRON|will [] again VVD|VVN|VVI|VVZ", {"once": 0.1}, "NEG|once !STOP* _", reach=_BOTH)
add("again", "!at [once] again", {"": 0.05}, reach=_BOTH)
add("later-on", "^ [later] ,? <clause>", {"later on": 0.25}, "_ that|this|on", reach=(0, 1))
add(
    "later-on",
    "V|OBJ|it|this [later] STOP",
    {"later on": 0.35},
    "BEING|you|ya _",
    "VVN _",
    "come|came|arrive|arrived|leave|left|start|started|stay|stayed _",
    reach=(0, 1),
)
add(
    "up-until",
    "^|,|N|VVN|VVD [] until YEAR|now|then|recently|this|that",
    {"up": 0.35},
    "NEG|wait|waited|postponed|delayed|put !STOP* _",
    "_ W this|that !point|time",
    reach=_BOTH,
)
add("up-until", "^|,|N [up] until|till", {"": 0.05}, "V W~3 _", reach=_BOTH)
add(
    "back",
    "^ [] in YEAR ,? <clause> <verb> VVD|was|were|did",
    {"back": 0.4},
    "_ !STOP* back",
    "YEAR !^* ^ _",
    "YEAR !^* ^ !^* ^ _",
    reach=(0, 2),
)
add(
    "back",
    "VVD|VVN W~4 N|VVN [] in YEAR ,|.",
    {"back": 0.4},
    "YEAR|back|from|to|than|born|died|CRD W* _",
    "_ !^* back|and",
    "_ W W , W~4 YEAR",
    "will|would|HAVE W* _",
    reach=(1, 2),
)
add("already", "the|DPS|PRP|PRF [] existing N", {"already": 0.35}, reach=_BOTH)
