from whilst.language import load, load_folder


def test_a_language_without_data_has_empty_tables():
    assert load("und", "lexicon/classes") == {}
    assert load_folder("und", "rules") == {}
