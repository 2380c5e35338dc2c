import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from whilst.exposure.habits.misspellings import COMMON
from whilst.rewriting.propose.habits import propose
from whilst.text.edits import apply_edits

CURLY = {"quotes": "curly", "apostrophes": "curly"}
BRITISH = {"spelling": "british"}


def edited(text, norms=None, language="en", known=()):
    return apply_edits(text, propose(text, language, norms or {}, frozenset(known)))


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("She said “it’s late” twice.", 'She said "it\'s late" twice.'),
        ('They called it "a fair price".', 'They called it "a fair price."'),
        ("The gate -- the old one -- was shut.", "The gate—the old one—was shut."),
        ("It got late-we went home.", "It got late—we went home."),
        ("Well . . . maybe, or maybe..... never.", "Well ... maybe, or maybe... never."),
        ("You sold it?!? Wonderful!!!", "You sold it? Wonderful!"),
        ("Did you lock the shed. It was open.", "Did you lock the shed? It was open."),
        ("It rained.  We stayed  in.", "It rained. We stayed in."),
        ("It rained , then ( at noon ) it stopped !", "It rained, then (at noon) it stopped!"),
        ("It rained,so we left.Then it stopped.", "It rained, so we left. Then it stopped."),
        ("Yes, i think i'm free on friday.", "Yes, I think I'm free on Friday."),
        ("we left early. the rest stayed.", "We left early. The rest stayed."),
        ("That is NOT what we agreed.", "That is not what we agreed."),
        ("The grey neighbour realised it.", "The gray neighbor realized it."),
        ("Send an e-mail on the week-end if that is ok.", "Send an email on the weekend if that is okay."),
        ("We can not stay.", "We cannot stay."),
        ("pls bring salt & pepper w/ you b/c we ran out.", "Please bring salt and pepper with you because we ran out."),
        ("We're gonna win, and you've gotta watch.", "We're going to win, and you've got to watch."),
        ("I dont know. its a shame you cant come.", "I don't know. It's a shame you can't come."),
        ("We recieved alot of seperate notes.", "We received a lot of separate notes."),
        ("Read the docuemnt in the mornnig.", "Read the document in the morning."),
        ("Hey Priya!", "Hi Priya,"),
        ("Cheers,", "Regards,"),
        ("Send it over. Thanks a lot!", "Send it over. Thanks."),
    ],
)
def test_goes_to_standard_usage(before, after):
    assert edited(before) == after
    assert edited(after) == after


@pytest.mark.parametrize(
    ("norms", "before", "after"),
    [
        (
            CURLY,
            "\"It's 'fine' in the '90s,\" I said. I dont mind.",
            "“It’s ‘fine’ in the ’90s,” I said. I don’t mind.",
        ),
        (CURLY, "The board is 6' by 4\" in all.", "The board is 6' by 4\" in all."),
        (BRITISH, "We analyzed the color at the center.", "We analysed the colour at the centre."),
        (BRITISH, "Check the program for rigor mortis.", "Check the program for rigor mortis."),
        ({"sentence-gap": "two"}, "Ask Dr. Lee today. She knows.", "Ask Dr. Lee today.  She knows."),
        ({"dashes": "spaced-en"}, "It was shut—for good.", "It was shut – for good."),
        ({"ellipses": "character"}, "Well... maybe.", "Well… maybe."),
        ({"email": "e-mail"}, "Emails were lost.", "E-mails were lost."),
        ({"stops-at-quotes": "outside"}, 'He said "we are done."', 'He said "we are done."'),
    ],
)
def test_goes_to_the_crowds_norm(norms, before, after):
    assert edited(before, norms) == after


@pytest.mark.parametrize(
    "text",
    [
        'Type "hunter".',
        "Open Monday - Friday, pages 3 - 9, where x - y is small.",
        "Both pre- and post-war Type-I errors are so-called know-it-all faults.",
        "Run 1..5 from ../lib today.",
        "Use a??b in the script.",
        "Did he but know it.",
        "name  size   owner",
        "The odds are 3 : 1 for a .45 round.",
        "Call print(value) on item(s) in red,green,blue order.",
        "For each i we add row i to part (i) of it.",
        "It costs approx. ten pounds, e.g. the red one from Acme Inc. and others.",
        "where \ufffc is the mean.",
        "Alas! the day is gone.",
        "Tell WHO and the US that IT is down. ALL SALES ARE FINAL.",
        "The Labour Party met the Ministry of Defence.",
        "We can not only read but write.",
        "They live in Tulsa, OK for now.",
        "See https://example.org/colour,teh?a=b or mail dont@example.org about my_colour.",
        "Marks & Spencer sells R&D at a drive-thru, w/o a licence_key.",
        "I gotta go. What you gonna do?",
        "Let u be a vector.",
        "As was his wont, he spoke in cant, and the dog lets its tail drop.",
        "He wrote recieve [sic] there.",
        "Mr. Thier saw the unsalted quokka at Wimborne.",
        "The frobnicator feeds a mornnig queue and a mornnig log.",
        "Dear God, what a mess.",
        "Dear Editor,",
        "There were few advancers today.",
        "They were told\nNOT\nTO ACT at all.",
        "Take care",
        "Thanks a lot of people helped, and best of all, thank you notes came.",
        "We met on 3/4/21 at 5pm and paid 25k, or 5 %.",
    ],
)
def test_stays_silent(text):
    assert edited(text) == text


def test_a_word_that_the_crowd_uses_is_no_typo():
    assert edited("Read the docuemnt.", known=["docuemnt"]) == "Read the docuemnt."


def test_wrapped_lines_keep_their_breaks():
    assert (
        edited("The first line ends\nhere.  The next goes on\nbelow.")
        == "The first line ends\nhere. The next goes on\nbelow."
    )


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("fr", "Quoi? dit-il , c’est  fini !!", "Quoi ? dit-il, c'est fini !"),
        ("fr", "Le livre dont il parle est au centre.", "Le livre dont il parle est au centre."),
        ("de", "Er sagte „nein“ , im Ernst !", "Er sagte „nein“ , im Ernst!"),
        ("zh", "他来了,我走了！！价格是1,000元。", "他来了，我走了！价格是1,000元。"),
        ("ja", "雨が降り,風も吹いた。", "雨が降り、風も吹いた。"),
        ("und", "Quoi ? Non!", "Quoi ? Non!"),
    ],
)
def test_other_languages_keep_their_conventions(language, before, after):
    assert edited(before, language=language) == after


def test_the_table_turns_only_non_words_into_words():
    from spellchecker import SpellChecker

    dictionary = SpellChecker()
    assert dictionary.known(COMMON) == set()
    assert dictionary.unknown(word for right in COMMON.values() for word in right.split()) == set()


PIECES = ["i", "thx", "dont", "colour", "We", "not", "1", "25", "3.5", " ", " ", "  ", "\n", *".,!?-—\"'’()&", "\ufffc"]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join), st.sampled_from([{}, CURLY]))
def test_edits_never_overlap_and_keep_every_number(text, norms):
    after = edited(text, norms)
    number = r"\d+(?:[.,:]\d+)*"
    assert re.findall(number, after) == re.findall(number, text)
    assert (after.count("\n"), after.count("\ufffc")) == (text.count("\n"), text.count("\ufffc"))
