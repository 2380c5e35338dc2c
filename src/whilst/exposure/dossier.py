"""Everything that is learnt once about a writer and a crowd, before any draft is looked at."""

import math
from collections import Counter
from collections.abc import Sequence
from functools import cached_property
from statistics import median

from whilst.analysts.panel import Panel, PanelModel
from whilst.corpus.corpus import Corpus
from whilst.corpus.counts import Texts
from whilst.corpus.names import everyone, names_of
from whilst.corpus.samples import MOST_WORDS, estimate_words, spread, training_set
from whilst.corpus.suspects import default_suspects
from whilst.exposure.advice import Adviser
from whilst.exposure.giveaways import Lookout
from whilst.exposure.habits import HabitProfile, profile
from whilst.exposure.identity import Identity, learn_identity
from whilst.exposure.linking import Hand
from whilst.exposure.phrases import PhraseIndex
from whilst.exposure.rates import Rates
from whilst.exposure.tells import Marker, crowd_markers, everyday_markers
from whilst.exposure.verdict import Standing, weigh, with_pooled
from whilst.progress import Progress, silent
from whilst.text.document import Document
from whilst.text.language import UNKNOWN, detect_language
from whilst.text.tokens import count_words, normalise

_ENOUGH_WORDS = 2_000
_WORDS_TO_BLEND = 3_000
_OWN_WORDS = 500_000
_LANGUAGE_SAMPLES = 15
_HOW_TO_RANK = (
    "For a rank, add --corpus with a folder for each person who could have written it, such as others' papers in "
    "your field."
)


class Dossier:
    """With the writer as the corpus's only author there is no panel, and the crowd is the language at large."""

    def __init__(
        self, corpus: Corpus, me: str, panel: Panel, progress: Progress = silent, published: Sequence[Document] = ()
    ) -> None:
        """`published` is what has already appeared under the draft's pen name."""
        corpus = default_suspects(corpus, me)
        self.corpus, self.me = corpus, me
        self.published = "\n\n".join(document.prose.text for document in published)
        self._prose = {author: [d.prose.text for d in corpus.documents[author]] for author in corpus.authors}
        self.panel: PanelModel | None = None
        if len(corpus.authors) > 1:
            self.panel = panel.fit_samples(training_set(corpus), progress)

    def standing(self, prose: str, *, provisional: bool = False) -> Standing:
        """The verdict on a draft's prose, which is in the writer's language."""
        alone = self._weigh(prose, provisional)
        return with_pooled(alone, self._weigh(f"{self.published}\n\n{prose}", provisional)) if self.published else alone

    def _weigh(self, prose: str, provisional: bool) -> Standing:
        if not self.panel:
            found = self._hand.likeness(prose)
            return Standing("exposed" if found.same_author else "unclear", f"{found.summary} {_HOW_TO_RANK}")
        text = normalise(prose)
        return weigh(self.panel, text, count_words(text), self.me, provisional=provisional, doubt=self.doubt)

    @cached_property
    def language(self) -> str:
        """That of most of the writer's own texts."""
        own = self._prose[self.me]
        votes = Counter(detect_language(text) for text in own[:: max(1, len(own) // _LANGUAGE_SAMPLES)])
        return next((code for code, _ in votes.most_common() if code != UNKNOWN), UNKNOWN)

    @cached_property
    def markers(self) -> tuple[Marker, ...]:
        return crowd_markers(self.panel.samples, self.me) if self.panel else everyday_markers(self._own, self.language)

    @cached_property
    def phrases(self) -> PhraseIndex:
        return PhraseIndex(self._own, self._crowd, self.language)

    @cached_property
    def rates(self) -> Rates:
        return Rates(self._own, self._crowd, self.language)

    @cached_property
    def habits(self) -> HabitProfile:
        return profile(self._prose, self.me, self.language)

    @cached_property
    def identity(self) -> Identity:
        own = spread(self._prose[self.me], _OWN_WORDS / 5)
        rivals = [name for one, names in everyone(self.corpus).items() if one != self.me for name in (one, *names)]
        signatures = self.corpus.signatures.get(self.me, ())
        return learn_identity(names_of(self.corpus, self.me), own, self._others(_OWN_WORDS / 2), signatures, rivals)

    @cached_property
    def lookout(self) -> Lookout:
        return Lookout(self.corpus, self.me, self.identity, self._crowd)

    @cached_property
    def adviser(self) -> Adviser:
        return Adviser(self.rates, self.habits, self.phrases, self.language)

    def known_texts(self) -> dict[str, list[str]]:
        """Each candidate's normalised writing, not cut down to match the others'."""
        each = MOST_WORDS / len(self._prose)
        return {author: [normalise(text) for text in spread(texts, each)] for author, texts in self._prose.items()}

    @cached_property
    def doubt(self) -> str | None:
        """A reason why a low rank may only mean that the analysts don't know the writer."""
        own, typical = self._words[self.me], median(self._words.values())
        needed = max(_WORDS_TO_BLEND, min(typical / 4, 5 * _ENOUGH_WORDS))
        if own < needed:
            return (
                f"with only about {own:,} words of yours, these analysts hardly know you. "
                f"Add {math.ceil((needed - own) / 500) * 500:,} more words with --mine"
            )
        return None

    @cached_property
    def warnings(self) -> tuple[str, ...]:
        thin = [author for author, words in self._words.items() if words < _ENOUGH_WORDS]
        found = list(self.corpus.warnings)
        if thin:
            who = ", ".join(thin) if len(thin) < 6 else f"{len(thin)} of the candidates"
            found.append(f"there are under {_ENOUGH_WORDS:,} known words by {who}; results improve up to about 5,000")
        return tuple(found)

    @cached_property
    def _hand(self) -> Hand:
        return Hand(self._prose[self.me], self.language)

    @cached_property
    def _words(self) -> dict[str, int]:
        return {author: sum(map(estimate_words, texts)) for author, texts in self._prose.items()}

    @cached_property
    def _own(self) -> Texts:
        return Texts([normalise(text) for text in spread(self._prose[self.me], _OWN_WORDS)])

    @cached_property
    def _crowd(self) -> Texts:
        return Texts([normalise(text) for text in self._others(MOST_WORDS)])

    def _others(self, words: float) -> Sequence[str]:
        each = words / max(len(self._prose) - 1, 1)
        return [text for author, texts in self._prose.items() if author != self.me for text in spread(texts, each)]
