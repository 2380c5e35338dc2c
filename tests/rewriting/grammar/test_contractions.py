from whilst.rewriting.grammar import propose
from whilst.rewriting.passage import Passage, Setting


def strain(text):
    [edit] = [edit for edit in propose(Passage(text), Setting()) if edit.rule == "contraction.not"]
    return edit.strain


def test_a_contraction_jars_more_where_there_is_none():
    assert strain("The rule does not apply. It is old.") > strain("The rule does not apply. It isn't new.")
