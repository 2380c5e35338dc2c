"""The file that goes out: a revision without its traces."""

from dataclasses import replace
from functools import cached_property

from whilst.errors import WhilstError
from whilst.exposure.traces import find_traces
from whilst.formats import parse
from whilst.formats.writing import Output
from whilst.rewriting.changes import Change
from whilst.text.document import Document, Trace
from whilst.text.edits import apply_edits
from whilst.text.tokens import count_words
from whilst.workspace.drafts import NAMELESS
from whilst.workspace.revision import Revision


class Outgoing:
    """Traces that can go without changing the meaning do, unless the writer locked them or dismissed their card."""

    def __init__(self, revision: Revision) -> None:
        self._revision, self._draft = revision, revision.draft
        self.removed = [trace for trace in find_traces(revision.document) if self._goes(trace)]
        self.fixes = [trace.fix for trace in self.removed if trace.fix]

    @property
    def name(self) -> str:
        """The draft's own file name can be a trace."""
        return f"text{self._draft.suffix}"

    @cached_property
    def text(self) -> str:
        """As it would stand in the editor."""
        return apply_edits(self._revision.text, self.fixes)

    @cached_property
    def file(self) -> Output:
        return self._draft.file(self._revision.document, self.fixes)

    @property
    def plain(self) -> str:
        """For the clipboard."""
        return self._draft.plain(self._revision.document, self.fixes)

    def as_read(self) -> Document:
        """The judges read the file, as anyone else would."""
        if not count_words(self._revision.document.prose.text):
            raise WhilstError("there are no words to check")
        return replace(parse(self.name, self.file.data), name=NAMELESS)

    def _goes(self, trace: Trace) -> bool:
        if not trace.fix:
            return trace.span is None
        revision = self._revision
        return not revision.is_locked(trace.fix) and not revision.declined(Change.of(revision.text, trace.fix))
