from hypothesis import example, given
from hypothesis import strategies as st
from invented_authors import CYRILLIC, write

from whilst.corpus.ascii_codes import ascii_codes
from whilst.corpus.counts import Texts, token_code
from whilst.text.tokens import normalise, tokens

PIECES = st.one_of(st.sampled_from(["'", "a", "Zz", " ", "7", "longishword"]), st.characters(max_codepoint=127))


@given(st.lists(PIECES, max_size=80).map("".join))
@example("")
@example("rock'n'roll a'b'c'd'e 'tis dogs' a''b 1'2 ...\0\x1c!")
@example(" ".join(("Abcdefg" * 20)[:length] for length in range(1, 100)))
def test_codes_are_those_of_the_tokens(text):
    codes, starts = ascii_codes(text)
    assert codes.tolist() == [token_code(token) for token in tokens(text)]
    assert all(text.startswith(token, start) for token, start in zip(tokens(text), starts, strict=True))


def test_a_batch_may_mix_scripts_and_hold_empty_texts():
    texts = [text for n in range(60) for text in (write("ann", n), "", write("ann", 0, letters=CYRILLIC), "it", "'s")]
    stream = Texts(texts).stream("tokens")
    assert stream.lengths.tolist() == [len(tokens(text)) for text in texts]
    assert stream.codes.tolist() == [token_code(token) for text in texts for token in tokens(text)]


@given(st.lists(st.sampled_from([" ", "  ", "\n", "\t", "\x1c", "\r\n", "a", "word" * 15]), min_size=30).map("".join))
def test_long_ascii_text_is_spaced_as_any_other(text):
    assert normalise(text) == " ".join(text.split())
