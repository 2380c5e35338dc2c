import pytest

from whilst.corpus.corpus import Corpus
from whilst.corpus.pooling import chat_document
from whilst.corpus.register import change_of_register
from whilst.text.document import Document

LETTER = (
    "Dear Editor,\n\nThe valve was not inspected at any time during\nthe spring. Nobody has explained why that is so."
)
CHATTY = "so the valve wasnt checked at all this spring lol\n\nno idea why\n\nYou there?"
CORPUS = Corpus({"ann": (chat_document([CHATTY], "a"),), "bob": (Document.from_text(LETTER),)})


@pytest.mark.parametrize(
    ("me", "draft", "warned"),
    [("ann", LETTER, True), ("ann", CHATTY, False), ("bob", LETTER, False), ("ann", "", False)],
)
def test_formal_prose_against_chat_is_warned_of(me, draft, warned):
    assert bool(change_of_register(CORPUS, me, draft)) == warned
