"""The conversation about wordings, kept in step with a text that the page owns."""

from whilst import models
from whilst.api.writer import Writer
from whilst.models import ModelOptions
from whilst.progress import Progress
from whilst.rewriting.constraints.register import Register
from whilst.text.sentences import paragraphs, sentences
from whilst.text.spans import Span, SpanSet
from whilst.text.tokens import count_words, normalise
from whilst.workspace.revision import Revision


class Talk:
    """It outlives edits and reloads, because the model's wordings are slow to get."""

    def __init__(
        self,
        writer: Writer,
        revision: Revision,
        register: Register | None,
        options: ModelOptions,
        seed: int,
        progress: Progress,
    ) -> None:
        self._subject = writer, revision.draft, register
        self._language = writer.dossier(revision.document).language
        self._model = models.paraphraser(options)
        self.stopped = False
        start, draft = revision.document, revision.draft
        if revision.spans("settled") and count_words(draft.opened.prose.text):
            start = Revision(draft, draft.text, draft.untouched.anchors).document
        # This sets the meter's zero. With all of it locked, the model is asked nothing about it.
        everything = [Span(0, len(start.text))]
        self.conversation = writer.reword(
            start, seed=seed, register=register, locked=everything, paraphraser=self._model, progress=progress
        )
        self.follow(revision)

    @property
    def has_model(self) -> bool:
        return self._model is not None

    def is_about(self, writer: Writer, revision: Revision, register: Register | None) -> bool:
        return self._subject[0] is writer and self._subject[1] is revision.draft and self._subject[2] == register

    def follow(self, revision: Revision) -> None:
        locked, keep = revision.spans("locked"), revision.texts("term")
        self.conversation.follow(revision.document, locked, keep=keep, settled=self._settled(revision))

    def stop(self) -> None:
        """The wordings so far stay."""
        self.stopped = True
        self.conversation.close()
        if self._model:
            self._model.close()

    def _settled(self, revision: Revision) -> frozenset[str]:
        """The sentences whose middle lies in a passage that was answered."""
        answered, prose = revision.spans("settled"), revision.document.prose
        places, found = SpanSet(answered), set()
        for start, end in paragraphs(prose.text) if answered else ():
            for sentence in sentences(prose.text[start:end], self._language):
                span = sentence.shifted(start)
                middle = sum(span) // 2
                if places.overlaps(prose.to_source(Span(middle, middle + 1))):
                    found.add(normalise(" ".join(prose.text[slice(*span)].split())))
        return frozenset(found)
