"""The last step: the clean text, what differs from the draft as opened, and the judges' word on it."""

from dataclasses import replace
from functools import cached_property

from whilst.api.writer import Writer
from whilst.editor.cards import Record, Sheet
from whilst.editor.views import final_view, in_page_terms, verdict_view
from whilst.errors import WhilstError
from whilst.exposure.traces import find_traces, summarise_traces
from whilst.formats import parse
from whilst.formats.writing import Output
from whilst.progress import Progress
from whilst.rewriting.changes import Change
from whilst.rewriting.constraints import touches
from whilst.text.document import Document, Trace
from whilst.text.edits import Edit, Replacement, apply_edits
from whilst.text.spans import SpanSet
from whilst.text.tokens import count_words
from whilst.workspace.diffing import differences
from whilst.workspace.drafts import Draft


class Finish:
    """Traces that can go without changing the meaning do, unless the writer locked them or dismissed their card."""

    def __init__(self, draft: Draft, sheet: Sheet) -> None:
        self._draft, self._sheet, self._text = draft, sheet, sheet.document.text
        self._removed = [trace for trace in find_traces(sheet.document) if self._goes(trace)]
        self._fixes = [trace.fix for trace in self._removed if trace.fix]

    @cached_property
    def file(self) -> Output:
        return self._draft.file(self._text, self._fixes)

    def outcome(self) -> Record:
        """All that needs no analyst."""
        opened, clean = self._draft.text, apply_edits(self._text, self._fixes)
        parts: list[tuple[str, str]] = []
        position = 0
        for start, end, new in (changes := differences(opened, clean)):
            parts += ("same", opened[position:start]), ("old", opened[start:end]), ("new", new)
            position = end
        return {
            "diff": [part for part in (*parts, ("same", opened[position:])) if part[1]],
            "changes": len(changes),
            "copy": self._draft.plain(self._text, self._fixes),
            # The draft's own file name can be a trace.
            "file": f"text{self._draft.suffix}",
            "removed": list(map(str, summarise_traces(self._removed))),
            "dropped": self.file.dropped,
        }

    def judged(self, writer: Writer, progress: Progress) -> Record:
        found = writer.check(self._written, progress=progress)
        # A rewrite whose one change is all of the writer's editing gives the verdict before it, and the cautions.
        opened, edited = self._draft.document(self._draft.text).prose.text, self._written.prose.text
        before = opened if count_words(opened) else edited
        whole = Change.of(before, Edit((Replacement(0, len(before), edited),), "trace", "editor", "your edits"))
        done = writer.rewrite(before, budget=0, review=lambda _: [whole], progress=progress)
        left = [replace(trace, fix=None) for trace in found.traces if trace.span]
        return {
            **final_view(found),
            "before": verdict_view(done.before) if before != edited else None,
            "cautions": list(map(in_page_terms, done.cautions)),
            "left": list(map(str, summarise_traces(left))),
        }

    def deepened(self, writer: Writer, progress: Progress) -> Record:
        return final_view(writer.check(self._written, deep=True, informed=True, progress=progress))

    @cached_property
    def _written(self) -> Document:
        """The judges read the file, as anyone else would."""
        if not count_words(self._sheet.document.prose.text):
            raise WhilstError("there are no words to check")
        return replace(parse(f"text{self._draft.suffix}", self.file.data), name=self._draft.name)

    def _goes(self, trace: Trace) -> bool:
        if not trace.fix:
            return trace.span is None
        return not touches(trace.fix, self._locked) and not self._sheet.declined(Change.of(self._text, trace.fix))

    @cached_property
    def _locked(self) -> SpanSet:
        return SpanSet(self._sheet.locked)
