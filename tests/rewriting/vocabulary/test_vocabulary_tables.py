import pytest
from wordfreq import zipf_frequency

from whilst.rewriting.vocabulary import indefinite_article, inflections
from whilst.rewriting.vocabulary.inflection import british, conjugate
from whilst.rewriting.vocabulary.patterns import condition
from whilst.rewriting.vocabulary.tables import GAP, entries, forms_of, parse

ENTRIES = list(entries())
NEGATIONS = {"not", "no", "never", "none", "nothing", "nobody", "neither", "nor", "without", "cannot", "hardly"}
NUMBERS = {"two", "three", "four", "five", "ten", "twice", "half", "dozen", "hundred", "thousand", "million"}


def test_every_condition_compiles():
    assert all(condition(text).patterns for entry in ENTRIES for text in entry.conditions)


def test_every_form_that_can_be_written_is_a_word():
    targets = {(entry.part, target.text) for entry in ENTRIES for target in entry.targets}
    forms = {form for part, text in targets for form in forms_of(part, text).values()}
    words = {word for form in forms for word in f"{form} {british(form)}".split()} - {GAP}
    assert sorted(word for word in words if not zipf_frequency(word, "en")) == []


def test_no_entry_changes_a_negation_or_a_number_or_nothing():
    def facts(member):
        return [word for word in member.text.split() if word in NEGATIONS | NUMBERS or "n't" in word]

    pairs = [(entry.source, target) for entry in ENTRIES for target in entry.targets]
    assert [(old, new) for old, new in pairs if facts(old) != facts(new) or old.text == new.text] == []


def test_a_line_swaps_within_equals_and_only_rightwards_across_arrows():
    found = {e.source.text: [t.text for t in e.targets] for e in parse(["@adverb", "a, b > c = d > e^"])}
    assert found == {"a": ["c", "d", "e"], "b": ["c", "d", "e"], "c": ["d", "e"], "d": ["c", "e"]}


@pytest.mark.parametrize("table", [["a = b"], ["@verb", "a, b"], ["@pronoun", "a = b"]])
def test_a_malformed_entry_is_refused(table):
    with pytest.raises(ValueError, match="the entry"):
        list(parse(table))


@pytest.mark.parametrize("text", ["to INF", "_ _", "_sideways", "_ UNKNOWN", "unknown(x)"])
def test_a_malformed_condition_is_refused(text):
    with pytest.raises(ValueError, match=r"pattern|named"):
        condition(text)


@pytest.mark.parametrize(
    "forms",
    [
        "stop stops stopping stopped stopped",
        "permit permits permitting permitted permitted",
        "limit limits limiting limited limited",
        "offer offers offering offered offered",
        "try tries trying tried tried",
        "agree agrees agreeing agreed agreed",
        "use uses using used used",
        "tie ties tying tied tied",
        "fix fixes fixing fixed fixed",
        "choose chooses choosing chose chosen",
    ],
)
def test_conjugation(forms):
    assert list(conjugate(forms.split()[0])) == forms.split()


def test_inflections_hold_the_plural():
    assert {"child", "children"} <= inflections("child")


@pytest.mark.parametrize(
    "phrase",
    ["an hour", "a house", "a useful", "an unusual", "a unique", "an unimportant", "a one-off", "an FBI", "an 8"],
)
def test_indefinite_article(phrase):
    article, word = phrase.split()
    assert indefinite_article(word) == article


def test_british_spelling_leaves_look_alikes():
    assert british("analyzed favorable centers totaled") == "analysed favourable centres totalled"
    assert british("seize sizable prize humorous collaborate") == "seize sizable prize humorous collaborate"
