"""Records the paraphraser's wordings for the first draft of each author, and how long they take.

python benchmarks/record.py CASE OUT.jsonl [--drafts N] [--round N] [--gguf FILE]

Each line is a wording with its `draft`, `sentence`, `round` and `original`, the filter's `faithfulness`, and whether it
`passed`. Add a `label` to each, and `filter.py --fresh` reports on them.
"""

import argparse
import json
import time
from pathlib import Path
from threading import Event

import whilst
from whilst import models
from whilst.rewriting.constraints import detect_register
from whilst.rewriting.passages import cut
from whilst.rewriting.propose.paraphrases import Request
from whilst.text.language import detect_language


def requests_of(prose: str, turn: int) -> list[Request]:
    language = detect_language(prose)
    register = detect_register(prose, language)
    texts = ["", *(" ".join(prose[start:end].split()) for start, end in cut(prose, language)), ""]
    return [
        Request(passage, before, after, language, register, round=turn)
        for before, passage, after in zip(texts, texts[1:], texts[2:], strict=False)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("case", type=Path)
    parser.add_argument("output", type=Path, help="added to, if it exists")
    parser.add_argument("--drafts", type=int)
    parser.add_argument("--round", type=int, default=0)
    parser.add_argument("--gguf")
    args = parser.parse_args()
    paraphraser = models.paraphraser(whilst.ModelOptions(gguf=args.gguf))
    if not paraphraser:
        parser.error(models.NO_PARAPHRASER)
    for author in sorted((args.case / "drafts").iterdir())[: args.drafts]:
        path = min(author.iterdir())
        prose = whilst.read(path).prose.text
        requests, start, first = requests_of(prose, args.round), time.monotonic(), None
        for index, texts in paraphraser.unfiltered(requests, 0, Event()):
            request = requests[index]
            known = {"draft": path.relative_to(args.case.parent).as_posix(), "sentence": index, "round": args.round}
            rows = [known | {"original": request.passage, "wording": text} for text in texts]
            for row, mark in zip(rows, paraphraser.filter.marks(request, texts), strict=True):
                row |= mark._asdict()
            first = first or time.monotonic() - start
            with args.output.open("a", encoding="utf-8") as file:
                file.writelines(json.dumps(row) + "\n" for row in rows)
        took = time.monotonic() - start
        print(
            f"{path.name}: {len(prose.split())} words, first passage in {first:.0f} s, all in {took:.0f} s", flush=True
        )


if __name__ == "__main__":
    main()
