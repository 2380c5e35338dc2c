import re

import pytest

from whilst.rewriting.constraints.vetoes import habit_veto, rule_veto
from whilst.text.edits import Edit, Replacement


def judge(marked, kind):
    """`[old>new]` marks each replacement."""
    text, pieces = "", []
    for plain, old, new in re.findall(r"([^\[]*)(?:\[(.*?)>(.*?)\])?", marked):
        text += plain
        if old or new:
            pieces.append(Replacement(len(text), len(text) + len(old), new))
        text += old
    edit = Edit(tuple(pieces), kind, "test", "a test")
    return habit_veto(text, edit) if kind == "habit" else rule_veto(text, edit, "en", "neutral")


@pytest.mark.parametrize(
    ("kind", "marked"),
    [
        ("function", "We do[n't> not] know."),
        ("function", "We [cannot>can’t] and [will not>won't] go."),
        ("function", "She['d> would] agree, and he['d> had] left."),
        ("function", "We left [since>because] it rained."),
        ("function", "Ask whether[ or not>] it rained."),
        ("function", "It looks as [if>though] it rained."),
        ("function", "[No one>Nobody] came."),
        ("function", "A minor, [i.e.>that is], a child."),
        ("function", "He said “no.” [However,>But] we went."),
        ("vocabulary", "It is [perhaps>maybe] late."),
        ("vocabulary", "We saw [many>numerous] faults in [about>roughly] 40 files."),
        ("vocabulary", "A note [about>concerning] the roof."),
        ("vocabulary", "We [must>have to] go."),
        ("structure", "We took [John's car>the car of John]."),
        ("structure", "[Because it rained, we>We] left[> because it rained]."),
        ("structure", "She locked the door and[ she>] left."),
        ("habit", "We [dont>don't] know, and [i>I] care."),
        ("habit", "Can [u>you] send it [ASAP>as soon as possible]?"),
        ("habit", "[Best Regards>Thanks],"),
        ("habit", 'Elle a dit ["é">“é”].'),
    ],
)
def test_sound_edits_pass(kind, marked):
    assert judge(marked, kind) is None


@pytest.mark.parametrize(
    ("kind", "marked", "reason"),
    [
        ("function", "We do[n't>] know.", "negation"),
        ("habit", "We [dont>do] know.", "negation"),
        ("vocabulary", "We saw [three>four] vans.", "number"),
        ("habit", "It cost 1[,>.]500.", "number"),
        ("vocabulary", "It took at [least>most] a week.", "how many"),
        ("vocabulary", "[Some>All] of them left.", "how many"),
        ("vocabulary", "The logs [suggest>prove] it.", "strength"),
        ("vocabulary", "The logs [suggest>show] it.", "strength"),
        ("vocabulary", "It is [perhaps >]late.", "how sure"),
        ("vocabulary", "It [often>always] leaks.", "how often"),
        ("function", "It [may>must] leak.", "must or will"),
        ("function", "We left [before>after] it rained.", "linked"),
        ("structure", "Then [he>she] left.", "who is meant"),
        ("structure", "The door was locked[> by me].", "who is meant"),
        ("vocabulary", "We met Mr. [Little>Small] there.", "name"),
        ("habit", "She joined the Labo[u>]r Party.", "name"),
        ("vocabulary", "It was [large>lrage].", "non-word"),
        ("vocabulary", "It was l[a>а]rge.", "U+0430"),
        ("habit", "It was[ >\u200b ]large.", "U+200B"),
        ("function", "It failed [because>due to the fact that] it was old.", "pads"),
        ("vocabulary", "We [use>make use of] two pumps.", "pads"),
        ("function", "We waited [until>till] noon.", "too casual"),
        ("function", "It depends [on>upon] the pump.", "too formal"),
        ("function", "If the test fails,[> then] the batch must then be destroyed.", "repeats a word (then)"),
        ("structure", "[In 1990, the>The] firm admitted the leak[> in 1990].", "across a report"),
        ("structure", "[Often we>We] did not[> often] check.", "across a negation"),
        ("structure", "[On Monday we>We] stop if it leaks[> on Monday].", "across a condition"),
        ("structure", "[In May it>It] ran better than the old one[> in May].", "across a comparison"),
    ],
)
def test_harmful_edits_are_vetoed(kind, marked, reason):
    assert reason in judge(marked, kind)
