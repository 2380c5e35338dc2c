"""All that the writer has done to a draft, as plain data. Positions are in UTF-16 units, as a browser counts them.

Saved work holds these records as they are, so a field may be added, with a default, but never renamed or removed.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, NonNegativeInt, StringConstraints

from whilst.formats import limits

Text = Annotated[str, StringConstraints(max_length=limits.DRAFT_CHARACTERS)]

AnchorKind = Literal["block", "look", "call", "locked", "accepted", "dismissed", "settled", "term", "declined", "kept"]


class Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Anchor(Data):
    """Something that moves with the text, and is undone with it.

    | `kind` | Covers | `ref` or `text` |
    |---|---|---|
    | block | The start of a block | Its index among the opened file's blocks, or None for a plain paragraph |
    | look | Words in bold, code and so on | The index of their run among all of the opened file's runs |
    | call | The claim that a note's mark follows | The note's number |
    | locked | What no suggestion may touch | |
    | accepted | Where a suggestion was made | What stood there |
    | dismissed | Where one was turned down | A word that is to be left alone everywhere |
    | settled | A passage that was reworded or skipped | The wording that was used |
    | term | Nothing | A term that is locked everywhere |
    | declined | Nothing | The rule of a habit or trace whose card was dismissed |
    | kept | Nothing | The words of a giveaway that the writer means to keep |
    """

    id: int
    kind: AnchorKind
    start: NonNegativeInt = 0
    end: NonNegativeInt = 0
    ref: NonNegativeInt | None = None
    text: str = ""
    growing: bool = False
    """Whether its end was just retyped, so that it takes in what is typed next."""


class Step(Data):
    """The way back, or forward again, over one action."""

    changes: tuple[tuple[NonNegativeInt, NonNegativeInt, str], ...] = ()
    """The start, end and new text of each replacement, in order."""
    put: tuple[Anchor, ...] = ()
    """Anchors as they are afterwards. The others lie clear of the changes, and only shift."""
    drop: tuple[int, ...] = ()


class Unfinished(Data):
    """A new wording that has been typed, and not yet put in the place of its passage."""

    start: NonNegativeInt
    end: NonNegativeInt
    text: Text


class State(Data):
    text: Text = ""
    anchors: tuple[Anchor, ...] = ()
    undo: tuple[Step, ...] = ()
    """The latest last."""
    redo: tuple[Step, ...] = ()
    unfinished: tuple[Unfinished, ...] = ()
    cursor: NonNegativeInt = 0
