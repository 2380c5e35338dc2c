"""The paraphraser: asks a chat model about several passages at once, and filters its answers as they come."""

from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait
from threading import Event

from whilst.models.chat import Chat
from whilst.models.filtering import Filter
from whilst.models.prompt import Prompt
from whilst.rewriting.propose.paraphrases import Paraphrase, Request

_WORDS_ONLY = (
    "The model's wordings are checked by their words alone, so more of them will be wrong. "
    "In English, `whilst models download --small` adds a check of their meaning."
)


class ChatParaphraser:
    def __init__(self, chat: Chat, name: str, large: bool) -> None:
        self.name, self.filter = name, Filter()
        self._chat, self._large = chat, large

    @property
    def notes(self) -> tuple[str, ...]:
        return () if self.filter.has_networks else (_WORDS_ONLY,)

    @property
    def batch(self) -> int:
        return 2 * self._chat.lanes

    def paraphrase(
        self, requests: Sequence[Request], seed: int, cancelled: Event
    ) -> Iterator[tuple[int, Sequence[Paraphrase]]]:
        for index, texts in self.unfiltered(requests, seed, cancelled):
            yield index, self.filter.passed(requests[index], texts)

    def unfiltered(self, requests: Sequence[Request], seed: int, cancelled: Event) -> Iterator[tuple[int, list[str]]]:
        over = Event()

        def ask(request: Request) -> list[str]:
            prompt = Prompt(request)
            if not prompt.worth_asking:
                return []
            return prompt.wordings(self._chat.answers(prompt.question(seed, self._large), over))

        with ThreadPoolExecutor(self._chat.lanes) as pool:
            try:
                waiting = {pool.submit(ask, request): index for index, request in enumerate(requests)}
                self.filter.load(requests)
                while waiting and not cancelled.is_set():
                    done, _ = wait(waiting, 0.1, FIRST_COMPLETED)
                    if first := min(done, key=waiting.__getitem__, default=None):
                        yield waiting.pop(first), first.result()
            finally:
                over.set()

    def close(self) -> None:
        """Gives back the model's memory. The next request loads it again."""
        self._chat.close()
