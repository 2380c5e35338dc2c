"""What the page sends. Positions are in UTF-16 units."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, StringConstraints, TypeAdapter

from whilst.formats import limits

Text = Annotated[str, StringConstraints(max_length=limits.DRAFT_CHARACTERS)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Range = tuple[NonNegativeInt, NonNegativeInt]

_FILE_LIST = TypeAdapter(list[tuple[Annotated[str, StringConstraints(min_length=1)], NonNegativeInt]])


class Message(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class Renaming(Message):
    author: str
    name: Name | None
    """Another candidate's name merges the two, and None removes this one."""


class Beginning(Message):
    me: str
    text: Text
    draft: int | None = None
    """The number of the file that the text came from, if any."""


class Page(Message):
    """The draft as it stands, and what the writer has decided about it."""

    draft: int
    text: Text
    locked: list[Range] = Field(default_factory=list)
    accepted: list[Range] = Field(default_factory=list)
    """Where a suggestion was made. No other is offered there, so that no word is swapped back and forth."""
    dismissed: list[tuple[str, NonNegativeInt | None]] = Field(default_factory=list)
    """A card's rule and where it starts, or None for a card that holds all of its rule's changes."""
    at: NonNegativeInt = 0
    """The cursor."""
    cards: bool = True


def unpack_files(body: bytes) -> list[tuple[str, bytes]]:
    """A line of JSON with each file's name and size, then their bytes. Multipart parsers would spool to disk."""
    position = body.index(b"\n") + 1
    files = []
    for name, size in _FILE_LIST.validate_json(body[:position]):
        files.append((name, body[position : position + size]))
        position += size
    if position != len(body) or not files:
        raise ValueError("the sizes don't match the files")
    return files
