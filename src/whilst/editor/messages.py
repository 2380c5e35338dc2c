"""What the page sends. Positions are in UTF-16 units."""

from typing import Annotated, Any

from pydantic import Field, NonNegativeInt, StringConstraints, TypeAdapter

from whilst.rewriting.constraints.register import Register
from whilst.workspace.state import Anchor, Data, State, Text

Record = dict[str, Any]
"""An answer, as it will be written in JSON."""

Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
Range = tuple[NonNegativeInt, NonNegativeInt]

_FILE_LIST = TypeAdapter(list[tuple[Annotated[str, StringConstraints(min_length=1)], NonNegativeInt]])


class Renaming(Data):
    author: str
    name: Name | None
    """Another candidate's name merges the two, and None removes this one."""


class Owner(Data):
    name: Name | None
    """Who wrote all of the files that were just added, or None if their names say."""


class Filtering(Data):
    min_words: NonNegativeInt | None = None
    since: Name | None = None
    until: Name | None = None


class Choices(Data):
    """Only what is given changes."""

    me: str | None = None
    ticks: dict[str, bool] = Field(default_factory=dict)
    filters: Filtering | None = None
    apart: tuple[str, str] | None = None
    """Two rows that are not one person."""
    tone: Register | None = None
    """The register, or None for the draft's own."""
    unpublish: NonNegativeInt | None = None
    """Which of the published texts to take away."""


class Beginning(Data):
    me: str
    text: Text
    draft: int | None = None
    """The number of the file that the text came from, if any."""


class Tab(Data):
    tab: Name


class Storing(Tab):
    turn: int
    """Counts up, as requests can overtake each other."""
    draft: int | None
    state: State
    kept: bool = False
    """Whether the page has handed this state to the browser as a file."""


class Saving(Data):
    passphrase: str | None = None
    """None for the one that was used last."""


class Page(Data):
    """The draft as it stands, and what the writer has decided about it."""

    draft: int
    text: Text
    anchors: tuple[Anchor, ...] | None = None
    """With these, the next three are not needed, and a document's structure is known and not inferred."""
    locked: tuple[Range, ...] = ()
    accepted: tuple[Range, ...] = ()
    dismissed: tuple[tuple[str, NonNegativeInt | None], ...] = ()
    """A card's rule and where it starts, or None for a card that holds all of its rule's changes."""
    at: NonNegativeInt = 0
    """The cursor."""
    cards: bool = True

    @property
    def all_anchors(self) -> list[Anchor]:
        anchors = [*(self.anchors or ())]
        anchors += (Anchor(id=0, kind="locked", start=start, end=end) for start, end in self.locked)
        anchors += (Anchor(id=0, kind="accepted", start=start, end=end) for start, end in self.accepted if start < end)
        for rule, at in self.dismissed:
            one = Anchor(id=0, kind="declined", text=rule)
            anchors.append(one if at is None else Anchor(id=0, kind="dismissed", start=at, end=at))
        return anchors


class Rewording(Page):
    place: NonNegativeInt | None = None
    """A position in the passage, or None for the most revealing one."""
    wording: Text = ""
    more: bool = False
    """Whether to ask the model for further wordings."""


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


def unpack_saved(body: bytes) -> tuple[str, tuple[str, bytes] | None]:
    """Packed like files: the passphrase, then the saved work, unless it is the one named on the command line."""
    (_, passphrase), *files = unpack_files(body)
    return passphrase.decode(), files[0] if files else None
