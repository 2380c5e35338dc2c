import pytest

from whilst import Document
from whilst.exposure.giveaways.narrowing import facts_in, narrowing_statements
from whilst.exposure.giveaways.slips import Slips
from whilst.language import load

KINDS = load("en", "giveaways/narrowing")["kind"]


def statements(text, language="en"):
    return [one.text for one in narrowing_statements(Document.from_text(text), language)]


def slips(text, *own):
    return list(Slips([Document.from_text(one) for one in own]).find(Document.from_text(text), "en"))


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind["tells"])
def test_each_kind_of_statement_keeps_to_its_examples(kind):
    assert [one for one in kind["fires"] if kind["tells"] not in facts_in(one, "en")] == []
    assert [one for one in kind["silent"] if facts_in(one, "en")] == []


def test_a_statement_is_a_whole_sentence_however_it_is_typed():
    sentence = "For what it is worth, and it may be little, I’m a\r\nSenior  Nurse on that ward."
    assert statements(f"{sentence} The rota is unsafe.") == [sentence]


def test_what_someone_else_is_quoted_as_saying_is_no_statement():
    assert statements("“I am the only nurse here. I joined in May,” she said. It was true.") == []
    assert statements('The 5" pipe leaked. I am the only fitter here.') == ["I am the only fitter here."]


def test_a_language_without_a_table_has_no_statements():
    assert statements("I am the only nurse here.", "fr") == []


def test_each_confusion_keeps_to_its_examples():
    for word, meant, _, wrong, right in load("en", "giveaways/slips")["confusions"]:
        assert [(one.text.lower(), f"“{meant}”" in one.reason.lower()) for one in slips(wrong)] == [(word, True)], wrong
        assert slips(right) == [], right


def test_apostrophes_and_capitals():
    found = slips("Compare last years figures, as we dont agree. She was on Vacation in May.")
    assert {one.text: one.reason for one in found} == {
        "years": "A missing apostrophe in “last years figures”: write “year's”.",
        "dont": "A missing apostrophe in “we dont agree”: write “don't”.",
        "Vacation": "A stray capital in “on Vacation in”: write “vacation”.",
    }
    assert slips("In the last years of the war he read Family Life, and wrote “we dont loose”.") == []
    assert slips("They met in the Great Hall of the People today, and the magazine Cash wrote of it.") == []


def test_a_slip_is_found_across_a_wrapped_line():
    lead = "It would be as well for the auditors to compare all of last"
    text = f"{lead} \nyears figures, and to ask which of the clerks was out on \nVacation then."
    assert [one.text for one in slips(text)] == ["years", "Vacation"]


def test_a_slip_that_the_known_writing_shares_says_so():
    found = {one.text: one for one in slips("We could loose it, and should of known.", "Never loose the key.")}
    assert found["loose"].shared and "the same slip once" in found["loose"].reason
    assert not found["of"].shared


def test_a_title_does_not_cut_a_statement_short():
    assert statements("I wrote to Ms. Dorsey in May.") == ["I wrote to Ms. Dorsey in May."]
