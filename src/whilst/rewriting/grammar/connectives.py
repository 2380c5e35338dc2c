"""Words that link one sentence or main clause to another."""

from whilst.rewriting.grammar.rules import Table

TABLE = Table("connective", "function", "Links the ideas with another word of the same sense")
add, add_set = TABLE.add, TABLE.add_set

_CONCEDED = "though|although|if|while|notwithstanding|whatever|however !STOP* _"
_NO_OTHER_LINK = "_ !STOP* LINK"
# This "but" corrects or apologises, and no other word can do that.
CORRECTS = "NEG !STOP* only|just|merely|that|because !STOP* _", "sorry|excuse|forgive|pardon|apologize !STOP* _"

add("however", "^ [however ,] W", {"but": 0.1, "yet": 0.45}, "_ W~3 ,", "_ <question>", "_ !STOP* but", "^ but !^* ^ _")
add(
    "however",
    "^ [however ,?] DET|SUBJ|it|there|NP0 W",
    {"but": 0.1, "yet": 0.45},
    "_ <question>",
    "_ W~2 ,",
    "_ !STOP* but",
    "^ but !^* ^ _",
)
add(
    "however",
    "<main> , [however] <clause>",
    {"but": 0.05},
    "_ <question>",
    "_ W W~2 may|might|like|likes|want|wants|can",
    "_ !STOP* but",
)
add("however", "<main> N|AJ0|OBJ|it , [however ,] <clause> PRON|there", {"but": 0.05}, "_ <question>", "_ !STOP* but")
add("however-aside", "AUX [however] VVI|VVN|VBI|LY", {", though ,": 0.2}, "_ LY AJ0 PRON")
add(
    "but-opening",
    "^ [but] <sentence> <statement>",
    {"however ,": 0.2, "yet": 0.45},
    _NO_OTHER_LINK,
    "_ for|then|AV0",
    "however|yet !^* ^ _",
    "not only|just !^* ^ _",
    "_ oh|hey|no|yes|please",
)
add(
    "but-yet",
    "<complete> , [but] <clause> <statement>",
    {"yet": 0.4},
    _NO_OTHER_LINK,
    *CORRECTS,
    "NEG !STOP* _",
    "MODAL|if|REPORT !STOP* _",
    "_ W~3 MODAL",
)
add("yet", "^|,|; [yet] <clause>", {"but": 0.05}, "NEG W* , _", "_ another|more|other|others", _CONCEDED)
add(
    "yet",
    "FIN W+ N|AJ0 ,? [yet] <clause>",
    {"but": 0.05},
    "NEG|if|whether W* ,? _",
    "_ another|more|other|others",
    "_ <question>",
    _CONCEDED,
)
add("yet", "FIN W+ , [yet] VVZ|VVD|VVB|is|are|was|were|has", {"but": 0.05}, "NEG W* , _", _CONCEDED)
add("yet", "^ [yet] because|if|when|in|despite|even|for|as|with", {"but": 0.05})
add("yet", "^|,|; [and yet] <clause>", {"yet": 0.1, "but": 0.15})
add("yet", "^ [yet ,] <clause>", {"however ,": 0.1, "but": 0.1, "still ,": 0.2})
add_set("nevertheless", "_", {"nevertheless": 0.1, "nonetheless": 0.1})
add("nevertheless", "^|; [nevertheless|nonetheless] , <clause>", {"even so": 0.15, "still": 0.15})
add("though-aside", "W , [though] ,|.", {"however": 0.15}, "but|however !STOP* _", "^ please|do W* , _")
add(
    "however-aside",
    "W , [however] ,|.",
    {"though": 0.3},
    "though|although !STOP* _",
    "_ , though|although",
    "_ , <clause> <!statement>",
    "FIN !STOP* , _ , <clause>",
    "FIN !STOP* , _ , DET|PRON|there|NP0",
    "^ PRON|perhaps , _",
)

add(
    "therefore",
    "^|; [therefore|consequently|hence|thus] , <sentence>",
    {"therefore": 0.1, "thus": 0.15, "consequently": 0.25, "hence": 0.45},
    "_ , VVG",
    "_ <question>",
)
add("therefore", "^|; [therefore|hence] <clause>", {"therefore": 0.1, "thus": 0.15, "consequently": 0.25})
add(
    "therefore-so",
    "^ [therefore|consequently|hence|thus ,?] <clause>",
    {"so": 0.25},
    "_ <question>",
    "_ it is|was|must",
    "_ !STOP* so",
)
add(
    "therefore",
    "AUX|and|PRON [therefore|consequently] V|AJ|AT0|PRON",
    {"thus": 0.15, "therefore": 0.1},
    "_ VVN",
    "CJS PRON _",
)
add(
    "therefore",
    "is|are|was|were|and [therefore] more|less|most|not|DPS|NN2|AV0",
    {"thus": 0.15},
    "_ far|much",
    "_ not VVN",
)
add("thus", "and [thus|hence] more|less|not|DPS", {"therefore": 0.1})
add("thus", "and [thus|hence] FIN|AJ|AT0|PRON", {"therefore": 0.1, "thus": 0.15}, "_ VVD|begins|ends")
add_set("as-a-result", "^|; _ , <clause>", {"as a result": 0.1, "consequently": 0.2, "because of this": 0.2})
add(
    "and-so",
    "<main> , [so] <clause>",
    {"and so": 0.3},
    "_ <verb> can|could|ca|wo|may|might|would",
    "_ <question>",
    "_ !STOP* so",
    "and|so !STOP* _",
)
add("and-so", "<complete> , [and so] <clause>", {"so": 0.1}, "_ it is|was|goes|went")

add_set(
    "addition",
    "^|; _ , <statement> W",
    {"also": 0.1, "in addition": 0.1, "additionally": 0.25, "furthermore": 0.25, "moreover": 0.25},
    "_ , !STOP* also|too",
    "_ , and",
)
add_set("example", "!W _ ,", {"for example": 0.0, "for instance": 0.05})
add_set("example", "!W _ <clause>", {"for example": 0.0, "for instance": 0.05})
add_set("indeed", "^|; _ , <clause>", {"indeed": 0.25, "in fact": 0.15})
add("too", "N|it|, [too] .", {"as well": 0.1}, "^ W~2 ,? _", "NEG W* ,? _")
add("as-well", "N|OBJ|it|, [as well] .", {"too": 0.1}, "NEG|might|may|just|almost W* ,? _")
add("as-well", "VV W* N|OBJ|it [as well] ,|;", {"too": 0.15}, "NEG|might|may|just|almost W* _", "_ , as")
add("and-also", "and [also] W", {"": 0.15}, "_ because|that", reach=(1, 0))
add("but-also", "not only !STOP|but+ but [also] W", {"": 0.2}, reach=(1, 0))
add(
    "but-also",
    "not only !STOP|but+ but [] PRP|PRF|AT0|AJ0|DPS|TO0",
    {"also": 0.05},
    "_ !STOP* also|too|well|even",
    "_ <clause>",
    "not only AUX !STOP* _",
    reach=(1, 0),
)

_IF = "^ if W+ ,"
add("then-dropped", f"{_IF} [then] <clause>", {"": 0.05}, "_ W~6 then", reach=(1, 0))
add(
    "then-added",
    "^ if W+ , [] <clause> <verb> MODAL|is|are <statement>",
    {"then": 0.2},
    "_ !STOP* then|still|nevertheless|yet|anyway",
    "if you W* , _",
    "_ it is|was because",
    "^ if W&!FIN+ , _",
    "^ if not|so|anything|only W* , _",
    "_ i|we W? hope|apologize|think|believe|guess|know|would|'d",
    reach=(1, 1),
)
add("and-then", "<main> [,? and then] VVD", {", then": 0.2})
add("and-then", "VVD W+ ,? and [then] VVD", {"": 0.2}, reach=(1, 1))
add("and-then", "VVD W+ ,? and [then] LY VVD", {"": 0.2}, reach=(1, 1))
add("and-then", "VVD W+ , [then] VVD", {"and then": 0.05, "and": 0.15}, "if|when|first !STOP* _")
add("and-then", "<main> , [then] VVD", {"and then": 0.05})
add("opening-and", "^ [and] <sentence> <statement>", {"": 0.15}, "_ W~4 STOP", "_ so|yet")
add("likewise", "AUX|PRON [likewise] V|AJ|AT0", {"also": 0.05}, "do|did|does _")
add("latin", "(|, [e.g. ,?] W", {"for example ,": 0.1, "for instance ,": 0.15})
add("latin", "(|, [i.e. ,?] W", {"that is ,": 0.1})
