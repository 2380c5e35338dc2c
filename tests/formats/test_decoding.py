import codecs

import pytest

from whilst.errors import WhilstError
from whilst.formats import parse
from whilst.formats.plain import decode


@pytest.mark.parametrize("text", ["It fell by ¾ of a point¡", "¿Š?", "Plain. " * 40 + "½¡", "“Ångström” × 2 — €5‰"])
def test_any_valid_windows_1252_is_read(text):
    document = parse("a.txt", text.encode("cp1252"))
    assert (document.text, document.encoding, document.warnings) == (text, "cp1252", ())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_the_codec_gives_the_bytes_back(encoding):
    text, codec = decode("Café.".encode(encoding))
    assert (text, text.encode(codec)) == ("Café.", "Café.".encode(encoding))


def test_big_endian_and_empty_files(capsys):
    assert decode(codecs.BOM_UTF16_BE + "Café.".encode("utf-16-be"))[0] == "Café."
    assert decode(codecs.BOM_UTF8)[0] == decode(b"")[0] == ""
    assert not capsys.readouterr().err


def test_utf16_without_a_mark_has_to_be_named():
    data = "Nothing was found.".encode("utf-16-le")
    with pytest.raises(WhilstError, match=r"a\.txt.*--encoding utf-16-le"):
        parse("a.txt", data)
    assert parse("a.txt", data, encoding="utf-16-le").text == "Nothing was found."


def test_another_code_page_is_not_misread_in_silence():
    assert "--encoding" in parse("a.txt", "Никто не спросил.".encode("cp1251")).warnings[0]
