"""What a draft is judged against: the people, which of them are suspects, and which is the writer."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property

from whilst.corpus.corpus import Corpus
from whilst.corpus.lookalikes import Merge
from whilst.corpus.sources import Sources
from whilst.corpus.suspects import Filters, choose, default_suspects
from whilst.errors import WhilstError
from whilst.rewriting.constraints.register import Register
from whilst.text.document import Document
from whilst.workspace.people import YOU, People

_WHO = "choose which of the candidates you are"


@dataclass(frozen=True, eq=False)
class Setup:
    people: People = field(default_factory=People)
    me: str | None = None
    ticks: Mapping[str, bool] = field(default_factory=dict)
    """Who is a suspect, or is not, whatever the filters say."""
    min_words: int | None = None
    apart: frozenset[frozenset[str]] = frozenset()
    """Pairs that look like one person, and that the writer says are two."""
    published: tuple[Document, ...] = ()
    """What has already appeared under the draft's pen name."""
    register: Register | None = None
    is_demo: bool = False

    @classmethod
    def of(cls, corpus: Corpus, me: str | None = None) -> "Setup":
        return cls(People(Sources.from_corpus(corpus)), me)

    @cached_property
    def left_out(self) -> dict[str, str]:
        """Why each of those who are not suspects is not."""
        corpus = self.people.corpus
        usual = default_suspects(corpus, self.me).documents
        reasons = {}
        for one in self.people.survey.authors:
            if one.author in (self.me, YOU) or self.ticks.get(one.author):
                continue
            if one.author in self.ticks:
                reasons[one.author] = "unticked"
            elif one.automated and self.min_words != 0:
                reasons[one.author] = "automated"
            elif one.author not in usual if self.min_words is None else one.words < self.min_words:
                reasons[one.author] = "too few words"
        return reasons

    @property
    def merges(self) -> list[Merge]:
        """Those that are still to be decided. The writer's come first, as a writer split in two looks well hidden."""
        open_ = (one for one in self.people.survey.merges if frozenset((one.alias, one.author)) not in self.apart)
        return sorted(open_, key=lambda one: self.me not in (one.alias, one.author))

    def suspects(self) -> tuple[Corpus, tuple[Document, ...]]:
        """The corpus for a verdict, and the writer's own texts that it lacks."""
        corpus = self.people.corpus
        if self.me not in corpus.documents:
            raise WhilstError(_WHO)
        mine = corpus.documents.get(YOU, ()) if self.me != YOU else ()
        return choose(corpus, Filters(exclude=[*self.left_out, *[YOU] * bool(mine)], min_words=0)), mine

    def judges_like(self, other: "Setup") -> bool:
        """Whether analysts who have learnt the other would do for this one."""
        same_texts = self.people is other.people and self.published is other.published
        return same_texts and self.me == other.me and self.left_out.keys() == other.left_out.keys()

    def with_me(self, me: str) -> "Setup":
        if me not in self.people.corpus.documents:
            raise WhilstError(_WHO)
        return replace(self, me=me)

    def adding(self, sources: Sources) -> "Setup":
        people = replace(self.people, sources=self.people.sources + sources)
        me = people.label_of(self.me)
        # The writer may be among the newcomers too, so they have to say again who they are.
        if me in (None, YOU):
            me = YOU if people.corpus.authors == (YOU,) else None
        return replace(self, people=people, me=me)

    def renaming(self, label: str, name: str | None) -> "Setup":
        people = self.people.renamed(label, name)
        ticks = {author: tick for author, tick in self.ticks.items() if author != label}
        if name and label in self.ticks and name not in self.people.corpus.documents:
            ticks[name] = self.ticks[label]
        return replace(self, people=people, me=people.label_of(name if self.me == label else self.me), ticks=ticks)

    def filtering(self, min_words: int | None, since: str | None, until: str | None) -> "Setup":
        """A new least number of words applies to those who were ticked too."""
        people = self.people
        if (since, until) != (people.since, people.until):
            people = replace(people, since=since, until=until)
        if self.me is not None and self.me not in people.corpus.documents:
            raise WhilstError(f"nothing by {self.me} is dated in that period, and you have to be among the candidates")
        ticks = {author: tick for author, tick in self.ticks.items() if not tick or min_words == self.min_words}
        return replace(self, people=people, min_words=min_words, ticks=ticks)
