"""Whether one-off senders in a mailbox change the true author's verdicts.

    python benchmarks/bystanders.py CASE OTHERS [--senders N] [--words LEAST MOST]

CASE becomes one mbox, alone and then with further senders, whose mails are cut from the corpus of the case OTHERS.
"""

import argparse
import random
import tempfile
from collections import Counter
from pathlib import Path

from mailboxes import short_texts, write_mailbox
from verdicts import Fitted, report

import whilst
from whilst.corpus.suspects import default_suspects
from whilst.exposure.dossier import Dossier


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("case", type=Path, metavar="CASE")
    parser.add_argument("others", type=Path, metavar="OTHERS")
    parser.add_argument("--senders", type=int, default=60, metavar="N")
    parser.add_argument("--words", type=int, nargs=2, default=(20, 400), metavar=("LEAST", "MOST"))
    args = parser.parse_args()
    chance = random.Random(0)
    mails = list(short_texts(whilst.load_corpus(args.case / "corpus"), chance))
    others = whilst.load_corpus(args.others / "corpus").documents.values()
    words, tail = " ".join(document.text for own in others for document in own).split(), []
    for number in range(args.senders):
        start = number * len(words) // args.senders
        tail.append((f"stranger{number}", " ".join(words[start : start + chance.randint(*args.words)])))

    drafts = whilst.load_corpus(args.case / "drafts").documents
    for name, texts, least in ("alone", mails, None), ("no filter", mails + tail, None), ("all kept", mails + tail, 0):
        with tempfile.TemporaryDirectory() as scratch:
            write_mailbox(path := Path(scratch, "all.mbox"), texts, random.Random(0))
            corpus = whilst.load_corpus(path, min_words=least)
        panel, counts = Fitted(default_suspects(corpus, None)), Counter()
        for author, own in drafts.items():
            dossier = Dossier(corpus, f"{author}@example.org", panel)
            counts.update(dossier.standing(draft.prose.text).verdict for draft in own)
        report(f"{name}, {len(dossier.corpus.authors)} people", counts)


if __name__ == "__main__":
    main()
