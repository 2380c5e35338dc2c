"""All that there is to lose: the set-up, the draft as it was opened, and what has been done to it."""

from dataclasses import dataclass, field

from whilst.workspace.drafts import Draft
from whilst.workspace.setup import Setup
from whilst.workspace.state import State


@dataclass(frozen=True)
class Work:
    setup: Setup = field(default_factory=Setup)
    draft: Draft | None = None
    """None while the text, if there is any, has only been pasted."""
    state: State = field(default_factory=State)

    @classmethod
    def on(cls, setup: Setup, draft: Draft | None) -> "Work":
        return cls(setup, draft, draft.untouched if draft else State())

    @property
    def is_edited(self) -> bool:
        """Whether it holds writing or decisions that are in no file of the writer's."""
        if not self.draft:
            return bool(self.state.text.strip())
        opened, state = self.draft.untouched, self.state
        changed = (state.text, state.anchors, state.unfinished) != (opened.text, opened.anchors, ())
        return changed or (self.draft.pasted and bool(state.text.strip()))
