from whilst.text import tagging


def test_a_file_in_the_current_folder_is_never_taken_for_the_taggers_model(tmp_path, monkeypatch):
    (tmp_path / "morphmodel_en.pgz").write_text("somebody else's file, which would fail to load")
    monkeypatch.chdir(tmp_path)
    tagger = tagging._tagger.__wrapped__()
    assert tagger.tag_sent(["The", "pump", "failed", "."], taglevel=0)[:2] == ["AT0", "NN1"]
