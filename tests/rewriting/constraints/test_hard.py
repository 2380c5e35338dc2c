import pytest

from whilst.rewriting.constraints import hard_veto


@pytest.mark.parametrize(
    ("language", "before", "after"),
    [
        ("en", "It did not have the power.", "It lacked the power."),
        ("en", "We could not open the valve.", "We were unable to open the valve."),
        ("en", "The checks were inadequate.", "The checks were not adequate."),
        ("en", "It is neither safe nor cheap.", "It is not safe or cheap."),
        ("en", "Maria signed 40 forms.", "The 40 forms were signed by Maria."),
        ("fr", "Il pleut, mais Anne sort.", "Malgré la pluie, la sortie d'Anne a lieu."),
        ("fr", "Elle ne vient pas.", "Elle n'arrive jamais."),
        ("de", "Die Firma zahlte 40 Euro.", "Das Unternehmen hat 40 Euro gezahlt."),
        ("zh", "他昨天来了。", "昨天，他到了。"),
    ],
)
def test_another_way_to_say_it_passes(language, before, after):
    assert hard_veto(before, after, language) is None


@pytest.mark.parametrize(
    ("language", "before", "after", "reason"),
    [
        ("en", "It did not have the power.", "It had the power.", "negation"),
        ("en", "The test did not fail.", "The test failed.", "negation"),
        ("en", "He did not sign the unsafe plan.", "He signed the unsound plan.", "negation"),
        ("en", "They did not tell us.", "They informed us, as I understand it.", "negation"),
        ("en", "It is neither safe nor cheap.", "It is safe or cheap.", "negation"),
        ("en", "We lost 40 crates.", "We lost 14 crates.", "number"),
        ("en", "Maria signed the form.", "She signed the form.", "name"),
        ("en", "We asked Poe.", "We asked Edgar Poe.", "name"),
        ("en", 'He said "stop it" twice.', 'He said "stop that" twice.', "quotation"),
        ("fr", "Elle ne vient pas.", "Elle vient.", "negation"),
        ("fr", "Il parle d'Anne.", "Il parle de Marie.", "name"),
        ("fr", "Il en a 40.", "Il en possède 41.", "number"),
        ("fr", "Il en a assez.", "Il en a\u200b suffisamment.", "character"),
        ("de", "Herr Wendtland zahlte.", "Der Herr hat gezahlt.", "name"),
    ],
)
def test_a_changed_fact_is_stopped(language, before, after, reason):
    assert reason in hard_veto(before, after, language)


def test_a_kept_term_must_come_back():
    assert "kept term" in hard_veto("The audit was late.", "The review came late.", keep=["audit"])
