"""Turns a model's wording of a sentence into an edit."""

import re
from difflib import SequenceMatcher

from whilst.text.edits import Edit, Replacement
from whilst.text.prose import OPAQUE
from whilst.text.spans import Span
from whilst.text.tokens import normalise

_PIECE = re.compile(r"\s+|\w+(?:['’]\w+)*|.")


def as_edit(text: str, sentence: Span, paraphrase: str) -> Edit | None:
    """The stretches in which a paraphrase differs. Line breaks and the shape of quotes are no difference."""
    old, new = list(_PIECE.finditer(text, *sentence)), _PIECE.findall(paraphrase)
    starts = [piece.start() for piece in old] + [sentence.end]
    matcher = SequenceMatcher(None, [_form(piece[0]) for piece in old], list(map(_form, new)), autojunk=False)
    stretches: list[tuple[int, int, int, int]] = []
    for step, a, b, c, d in matcher.get_opcodes():
        if step != "equal":
            if stretches and not text[starts[stretches[-1][1]] : starts[a]].strip():
                a, _, c, _ = stretches.pop()
            stretches.append((a, b, c, d))
    apostrophe = "’" if "’" in text else "'"
    pieces = tuple(
        Replacement(starts[a], starts[b], re.sub(r"(?<=\w)['’](?=\w)", apostrophe, "".join(new[c:d])))
        for a, b, c, d in stretches
    )
    reason = "a language model's rewording: check that it says what you mean"
    return Edit(pieces, "model", "model.paraphrase", reason, context=sentence, strain=0.4) if pieces else None


def _form(piece: str) -> str:
    return piece if piece == OPAQUE else normalise(piece)
