import pytest

from whilst.language import rules
from whilst.language.grammar import grammar_of
from whilst.language.patterns import PatternError

ENGLISH = grammar_of("en")
RULE = {
    "name": "trial", "reason": "A trial.", "register": "any", "match": "[pump]", "replace": ["fan"],
    "fires": [["The pump ran.", "The fan ran."]], "silent": ["It ran."],
}  # fmt: skip


def targets(source, text):
    stream, (pattern,) = ENGLISH.read(text), ENGLISH.patterns(source)
    matches = (pattern.at(stream, index) for sentence in stream.sentences() for index in sentence)
    return [" ".join(stream.tokens[index].text for index in match.target) for match in matches if match]


@pytest.mark.parametrize(
    ("source", "text", "found"),
    [
        ("[the pump]", "The pump and the tank.", ["The pump"]),
        ("^ [<word>]", "It ran. We left.", ["It", "We"]),
        ("[~begin] to", "It began to leak and begins again.", ["began"]),
        ("[(as well)|too] .", "We ran too. You ran as well.", ["too", "as well"]),
        ("!old|new [pump]", "Pump one, an old pump, a new pump.", ["Pump"]),
        ("[<noun>&!<time>]", "The pump ran for a week.", ["pump"]),
        ("a [very{2,3}] old", "A very old pump, a very very old tank.", ["very very"]),
        ("[-ing]", "The king is sleeping.", ["sleeping"]),
        ("[do n't]", "We don’t know.", ["do n’t"]),
        ("[<word>] \\?", "Is it on? It is.", ["on"]),
        ("[the <word>+] ran", "The pump ran and ran.", ["The pump"]),
        ("pump <any>* [tank]", "We saw the pump. We saw the tank.", []),
        ("[ran] . $ but", "It ran. But it leaked.", ["ran"]),
    ],
)
def test_what_a_pattern_matches(source, text, found):
    assert targets(source, text) == found


def test_a_repeat_has_a_bounded_reach():
    assert targets("pump <any>* [tank]", "the pump " + "and so on " * 10 + "tank") == ["tank"]
    assert targets("pump <any>* [tank]", "the pump " + "and so on " * 30 + "tank") == []


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"match": "pump"}, "needs one target"),
        ({"match": "[pump"}, "expected a word"),
        ({"match": "(old [pump]"}, r"expected \)"),
        ({"match": "[pump] [tank]"}, "expected the end"),
        ({"match": "[Pump]"}, "lower case"),
        ({"match": "[<nuon>]"}, "<nuon> is not in grammar.toml"),
        ({"match": "[~pmup]"}, "~pmup is not the base form"),
        ({"replace": ["{1} fan"]}, "no group 1"),
        ({"replace": ["~pmup"]}, "~pmup is not the base form"),
        ({"replace": "fan"}, "a list of wordings"),
        ({"fires": ["The pump ran.", "The fan ran."]}, "a list of pairs"),
        ({"silent": []}, "needs silent"),
        ({"unles": "_ ran"}, "unles is not one of"),
        ({"register": "posh"}, "the register is any"),
    ],
)
def test_a_mistake_in_a_rule_is_named_with_its_place(monkeypatch, change, message):
    monkeypatch.setattr(rules, "load_folder", lambda *_: {"tools": {"kind": "function", "rule": [RULE | change]}})
    with pytest.raises(PatternError, match=f"rules/tools.toml, rule trial: .*{message}"):
        rules.Rulebook("en")
