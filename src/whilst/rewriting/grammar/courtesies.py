"""Requests, thanks and enclosures in everyday mail."""

from whilst.rewriting.grammar.forms import one_of
from whilst.rewriting.grammar.rules import Table

TABLE = Table("courtesy", "function", "Words the request or courtesy in another usual way")
add = TABLE.add

_BOTH = 1, 1
_ASKED = one_of(
    """let call send give forward review check confirm email contact advise see take add make note get print put look
    change update set keep tell find provide prepare sign use remove include"""
)
_POLITE = "_ !STOP* please|thanks", "please !STOP* _"
add(
    "please",
    f"^ can|could|would|will you [] {_ASKED}",
    {"please": 0.1},
    *_POLITE,
    "_ see|tell|find|get|make|use|keep|put|take|change|include !me&!us",
    "would|will you _ !let&!send&!call&!forward",
    reach=_BOTH,
)
add("please", f"can|could you [please] {_ASKED}", {"": 0.15}, reach=_BOTH)
add("please", f"^ [can|could|would|will] you please {_ASKED}", {"could": 0.05, "can": 0.1, "would": 0.1}, reach=(0, 1))
add("please", "^ can|could|would you [please {VVI W&!FIN&!CJS&!CJC&!WH~7}] END", {"$1 , please": 0.2}, reach=_BOTH)
add("please", "^ if W+ , [] let|call|give|feel|send|contact|email me|us|free", {"please": 0.05}, *_POLITE, reach=_BOTH)
add("please", "^ if W+ ,? [please] let|call|give|feel|contact me|us|free", {"": 0.25}, reach=_BOTH)
add(
    "please",
    "^ [] call|give|send|email|contact me W&!FIN~4 if|when|with|at|to",
    {"please": 0.1},
    *_POLITE,
    "_ give me !a",
    reach=(0, 1),
)
add("please", "^ [please] call|give|let|email|contact me|us", {"": 0.35}, reach=(0, 1))
add(
    "please",
    "^ [please {call|send|forward|review|print|sign W&!FIN&!CJS&!CJC&!WH~7}] .",
    {"$1 , please": 0.3},
    reach=(0, 0),
)
add("call", "^|,|please|to|MODAL [give {me|us|him|her|you} a call]", {"call $1": 0.05}, "_ back", reach=(0, 1))
add(
    "call",
    "^|,|please|will|'ll|can [call {me|us|you}] STOP|if|when|at|tomorrow|later|to|on|with",
    {"give $1 a call": 0.1},
    reach=(0, 1),
)
add("know", "let me|us know [if] <clause> W+ or not", {"whether": 0.1}, reach=_BOTH)
add(
    "know",
    "^|,|please [let me know what you think] STOP",
    {"let me know your thoughts": 0.15, "tell me what you think": 0.15},
)
add("know", "^|,|please [let me know your thoughts] STOP", {"let me know what you think": 0.1})
add("know", "if [you have] any questions|problems|concerns|issues PAUSE", {"there are": 0.25}, reach=_BOTH)
add(
    "know",
    "if you have any [other|further|additional] questions|comments",
    {"other": 0.05, "further": 0.1, "more": 0.1},
    reach=_BOTH,
)
add(
    "enclosed",
    "^ [i have|'ve attached] a|an|the AJ~2 NN1? NN1 STOP|of|for|that|with",
    {"attached is": 0.1},
    "_ !STOP* and",
    reach=(0, 1),
)
add(
    "enclosed",
    "^|, [attached please find] a|an|the AJ~2 NN1? NN1 STOP|of|for|that|with",
    {"attached is": 0.05},
    "_ !STOP* and",
    reach=(0, 1),
)
add("enclosed", "^|, [attached is|are] DET", {"please find attached": 0.3, "i am attaching": 0.15}, reach=(0, 1))
add("enclosed", "please [see] the attached", {"take a look at": 0.2, "refer to": 0.2}, reach=_BOTH)
add(
    "enclosed",
    "please|you [review] the|this|these",
    {"look over": 0.3},
    "_ !STOP* and|or",
    "!can&!could&!would you _",
    reach=_BOTH,
)
add("enclosed", "please|you|to|will|'ll [take a look] at", {"look": 0.1, "have a look": 0.15}, reach=_BOTH)
add("enclosed", "please|will|'ll [look] at it|this|that|the|these", {"take a look": 0.1}, reach=_BOTH)
add("hoping", "i [look] forward to", {"am looking": 0.1}, reach=_BOTH)
add("hoping", "we [look] forward to", {"are looking": 0.1}, reach=_BOTH)
add("hoping", "i|we [am|'m|are|'re looking] forward to", {"look": 0.1}, reach=_BOTH)
add("hoping", "i [am|'m wondering] if|whether|what|how|why", {"wonder": 0.15, "was wondering": 0.1}, reach=_BOTH)
add("hoping", "^ i [wonder] if|whether", {"am wondering": 0.15}, reach=_BOTH)
add("please", "^|, [please] let me|us know if|of", {"just": 0.3}, "_ !STOP* just", reach=(0, 1))
