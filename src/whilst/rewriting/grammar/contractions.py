"""Contractions, made and undone."""

from collections.abc import Iterator
from dataclasses import replace

from whilst.rewriting.grammar.patterns import Match
from whilst.rewriting.grammar.rules import Rule, Table
from whilst.rewriting.grammar.stream import Stream
from whilst.rewriting.grammar.syntax import parse
from whilst.rewriting.grammar.tone import CLITICS
from whilst.text.edits import Edit

TABLE = Table("contraction", "function", "Contracts two words, or spells a contraction out")
add = TABLE.add

_OUT_OF_PLACE = 0.3


class _Contracting(Rule):
    """A contraction has no place in old or ceremonial prose, and jars wherever the writer is not being familiar."""

    def edits(self, stream: Stream, match: Match) -> Iterator[Edit]:
        if parse(stream, "stately", 0) is not None:
            return
        formal = not stream.count(0, len(stream.tokens), *CLITICS, "you", "!")
        for edit in super().edits(stream, match):
            yield replace(edit, strain=_OUT_OF_PLACE) if formal else edit


_INVERTED = "_ PRON|there", "^|WH _ <question>"
_CORRELATIVE = "_ only|just|merely|simply|PAUSE|to", "_ W~8 ,? but !PRON|there", "_ alone", "_ !^* nor|neither"
add("not", "W [{do|does|did|is|are|was|were|would|could|should} not]", {"$1 n't": 0.15}, *_INVERTED, *_CORRELATIVE)
add("not", "W [{has|have|had} not] AV0? VVN|VBN|VDN|VHN", {"$1 n't": 0.15}, *_CORRELATIVE)
add("not", "W [will not] AV0? V", {"won't": 0.15}, "DET|AJ|of _", *_CORRELATIVE)
add("not", "W [cannot] AV0? V", {"can't": 0.15}, "_ but")

# The pronoun must be the whole subject, and the verb must not be left stranded by a gap, as in "what it is now".
_SUBJECT = "^|,|;|:|(|DASH|CJS|CJT|but|so|SAY|KNOW|when|now|then|sure|maybe"
_STRANDED = (
    "like|for W _",
    "as|than|what|how|where|who|whatever|however W~3 _",
    "_ AV0|NOT PAUSE",
    "_ <question>",
    "_ AV0? , ",
)
_PREDICATE = "VVG|VVN|AJ|AT0|DPS|not|AV0|VBG|VDG"
for _pronouns, _verb, _clitic, _next in (
    ("i", "am", "'m", _PREDICATE),
    ("we|you|they", "are", "'re", _PREDICATE),
    ("it|he|she", "is", "'s", "VVG|AJ|AT0|DPS|not|AV0"),
    ("there|that", "is", "'s", "AT0|not|why|what|how|nothing|something"),
    ("SUBJ|you", "will", "'ll", "AV0? VVI|VBI|VHI|VDI"),
    ("SUBJ|you", "would", "'d", "AV0? VVI|VBI|VHI|VDI&!come&!become&!run&!put&!let&!set&!read&!cut&!hit"),
    ("i|we|you|they", "have", "'ve", "AV0? VVN|VBN|VDN|VHN"),
    ("SUBJ", "had", "'d", "AV0? VBN|VVN&ED"),
    ("it|he|she", "has", "'s", "AV0? been"),
):
    _start = "^|;" if "that" in _pronouns else _SUBJECT
    add("verb", f"{_start} {_pronouns} [{_verb}] {_next}", {_clitic: 0.2}, *_STRANDED, reach=(1, 1))
    add("verb", f", and {_pronouns} [{_verb}] {_next}", {_clitic: 0.2}, *_STRANDED, "N , and W _", reach=(1, 1))
add("verb", ",|but|and|CJS there [is] a|an|no|nothing|something", {"'s": 0.2}, *_STRANDED, reach=(1, 1))
add("verb", "but|and|so|because|if that [is] why|what|how|not|okay|ok|fine|true|all", {"'s": 0.2}, reach=(1, 1))
add("verb", "^|,|but|so [let us] VVI&!know", {"let's": 0.2}, "please ,? _", "_ !STOP* if|when", reach=(1, 1))
TABLE.rules[:] = [_Contracting(**vars(rule)) for rule in TABLE.rules]

add(
    "not-in-full",
    "[{do|does|did|is|are|was|were|would|could|should|has|have|had|must} n't]",
    {"$1 not": 0.05},
    *_INVERTED,
    "_ <question>",
    "^|, _ DET|that|NP0",
    "_ AV0? gonna|gon|wanna|gotta",
    "^ _ !VVI&!VBI&!VDI&!VHI&!VVB",
)
for _short, _full in ("ca", "cannot"), ("wo", "will not"):
    add("not-in-full", f"[{_short} n't]", {_full: 0.05}, *_INVERTED, "_ <question>", "^ _")

_HOST = "it|he|she|there|that|here|what|who"
_ADVERBS = "AV0|not~2"
_SLANG = "_ AV0|not? gonna|gon|wanna|gotta"
add("verb-in-full", "i ['m]", {"am": 0.05}, _SLANG)
add("verb-in-full", "we|you|they ['re]", {"are": 0.05}, _SLANG, "_ welcome STOP")
add("verb-in-full", "PRON|that|there ['ll]", {"will": 0.05})
add("verb-in-full", "i|we|you|they|who|would|could|should|might|must ['ve]", {"have": 0.05}, _SLANG)
add(
    "verb-in-full",
    f"{_HOST} ['s] {_ADVERBS} VVG|AJ&!ED|AT0|DPS|WH|because|INDEFINITE|like|PRP",
    {"is": 0.05},
    f"_ {_ADVERBS} VVN|VVD|been|got|gone",
    "there|here _ W~3 NN2",
    "what _ W~4 VVI|VVB|VVN",
    "_ , VVN",
    _SLANG,
    "what|how _ up",
    "here _ to",
)
add("verb-in-full", f"{_HOST} ['s] {_ADVERBS} been|got|had", {"has": 0.05})
add(
    "verb-in-full",
    f"PRON ['d] {_ADVERBS} be|have|like|love|rather|prefer|VVI&!ED",
    {"would": 0.05},
    f"_ {_ADVERBS} better|best|come|become|run|put|let|set|hit|cut|read|hurt|shut|quit|cost|spread|cast|beat|bet",
)
add(
    "verb-in-full",
    f"PRON ['d] {_ADVERBS} been|had|done|seen|gone|taken|known|given|made|VVN&ED",
    {"had": 0.05},
    "_ <question>",
    f"_ {_ADVERBS} need|feed|proceed|succeed",
)
