"""Whether a case turned into one mbox gives the same verdicts and ranks, and how reading grows with the mailbox.

python benchmarks/mailboxes.py CASE [--mails N]...

Each author's text is cut into short mails, which get signatures, disclaimers, quoted replies and duplicates.
With --mails, a mailbox of that size is only read, and timed.
"""

import argparse
import random
import re
import tempfile
import textwrap
import time
from collections.abc import Iterator
from email.utils import formatdate
from itertools import count, islice
from pathlib import Path

import whilst

SIGNATURES = (
    "",
    "\n\n-- \n{name}\nRisk Desk",
    "\n\n{name}\nSenior Analyst, Example Ltd\n202-555-0100",
    "\n\nSent from my phone",
    "\n\nThis e-mail is confidential. If it reached you in error, delete it.",
)
LAYOUTS = (
    "{own}",
    "{own}\n\nOn Mon, 2 Apr 2001 at 10:00, {name} <{name}@example.org> wrote:\n{quoted}",
    "Am 02.04.2001 um 10:00 schrieb {name}:\n\n{quoted}\n\n{own}",
    "{own}\n\n2001年4月2日 10:00 {name} <{name}@example.org>:\n{quoted}",
    "{own}\n\n-----Original Message-----\nFrom: {name}\nSent: Monday\nSubject: Re\n\n{theirs}",
    "{own}\n\n---------- Forwarded message ---------\nFrom: <{name}@example.org>\n\n{theirs}",
)


def short_texts(corpus: whilst.Corpus, chance: random.Random) -> Iterator[tuple[str, str]]:
    for author, documents in corpus.documents.items():
        for document in documents:
            sentences = re.split(r"(?<=[.?!]) (?=\w)", document.text)
            while sentences:
                length = chance.randint(2, 9)
                yield author, " ".join(sentences[:length])
                del sentences[:length]


def write_mailbox(path: Path, texts: list[tuple[str, str]], chance: random.Random) -> None:
    mails = []
    for number, (author, text) in enumerate(texts):
        name, theirs = chance.choice(texts)
        own = text + chance.choice(SIGNATURES).format(name=author)
        quoted = textwrap.indent(textwrap.fill(theirs), "> ")
        body = chance.choice(LAYOUTS).format(own=own, name=name, quoted=quoted, theirs=theirs)
        headers = f"From: {author}@example.org\nDate: {formatdate(1e9 + 600 * number)}\nMessage-ID: <{number}@x>"
        mail = f"From - Mon Apr  2 10:00:00 2001\n{headers}\nContent-Type: text/plain; charset=utf-8\n\n{body}\n\n"
        mails += [mail] * (1 if number % 20 else 2)
    chance.shuffle(mails)
    path.write_text("".join(mails), "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("case", type=Path, metavar="CASE")
    parser.add_argument("--mails", type=int, action="append", metavar="N")
    args = parser.parse_args()
    chance = random.Random(0)
    folders = whilst.load_corpus(args.case / "corpus")
    texts = list(short_texts(folders, chance))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "all.mbox")
        for size in args.mails or ():
            varied = ((author, f"{text} Ref {turn}.") for turn in count() for author, text in texts)
            write_mailbox(path, list(islice(varied, size)), chance)
            start = time.process_time()
            whilst.load_corpus(path)
            print(f"{size:,} mails, {path.stat().st_size / 1e6:.0f} MB: {time.process_time() - start:.1f} s of CPU")
        if args.mails:
            return
        write_mailbox(path, texts, chance)
        mailbox = whilst.load_corpus(path)
    pairs = []
    for author in folders.authors:
        writers = whilst.Writer(folders, author), whilst.Writer(mailbox, f"{author}@example.org")
        pairs += [[writer.check(draft) for writer in writers] for draft in sorted(args.case.glob(f"drafts/{author}/*"))]
    print(f"Same verdict: {sum(a.verdict == b.verdict for a, b in pairs)} of {len(pairs)}")
    print(f"Same rank: {sum(a.rank == b.rank for a, b in pairs)} of {len(pairs)}")


if __name__ == "__main__":
    main()
