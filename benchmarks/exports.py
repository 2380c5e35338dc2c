"""Whether a case gives the same verdicts as each kind of export, and how reading an export grows with its size.

python benchmarks/exports.py CASE [--kinds KIND...] [--messages N]...

Each author's text is cut into short messages, among system messages, bots, quotations and placeholders.
With --messages, exports of those sizes are only read, and timed. `mbox` is as heavy as a real one: long headers,
HTML beside or instead of plain text, and an attachment in every tenth mail.
"""

import argparse
import base64
import csv
import html
import json
import plistlib
import random
import tempfile
import time
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from itertools import count, groupby, islice
from pathlib import Path
from typing import NamedTuple

from mailboxes import short_texts

import whilst


class Message(NamedTuple):
    author: str
    text: str
    time: datetime
    theirs: str
    """Someone else's words, to quote."""


def write_slack(folder: Path, messages: list[Message]) -> Path:
    ids = {author: f"U{number}" for number, author in enumerate(sorted({one.author for one in messages}))}
    days = defaultdict(list)
    for author, text, sent, theirs in messages:
        stamp = {"type": "message", "ts": f"{sent.timestamp():.6f}", "user": ids[author]}
        days[sent.date()] += [
            {**stamp, "text": html.escape(f"> {theirs}\n{text}", quote=False)},
            {**stamp, "subtype": "channel_topic", "text": "set the channel topic"},
            {**stamp, "bot_id": "B1", "text": theirs},
        ]
    with zipfile.ZipFile(folder / "slack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("users.json", json.dumps([{"id": own, "real_name": name} for name, own in ids.items()]))
        for day, entries in days.items():
            archive.writestr(f"general/{day}.json", json.dumps(entries))
    return folder / "slack.zip"


def write_whatsapp(folder: Path, messages: list[Message]) -> Path:
    lines = []
    for author, text, sent, _ in messages:
        stamp = f"[{sent:%m/%d/%y, %I:%M:%S\u202f%p}]"
        lines += [f"{stamp} {author}: {text}", f"\u200e{stamp} {author}: \u200eimage omitted"]
    (folder / "_chat.txt").write_text("\n".join(lines), "utf-8")
    return folder / "_chat.txt"


def write_telegram(folder: Path, messages: list[Message]) -> Path:
    entries = []
    for author, text, sent, theirs in messages:
        stamp = {"type": "message", "date": sent.isoformat(), "from": author, "from_id": f"user{author}"}
        entries += [{**stamp, "text": text}, {**stamp, "forwarded_from": "Someone", "text": theirs}]
    (folder / "result.json").write_text(json.dumps({"messages": entries}))
    return folder


def write_discord(folder: Path, messages: list[Message]) -> Path:
    entries = [
        {"type": "Reply", "timestamp": sent.isoformat(), "content": f"> {theirs}\n{text}", "author": {"name": author}}
        for author, text, sent, theirs in messages
    ]
    (folder / "general.json").write_text(json.dumps({"guild": {}, "messages": entries}))
    return folder


def write_emlx(folder: Path, messages: list[Message]) -> Path:
    for number, message in enumerate(messages):
        mail = f"{headers(message)}{plain_part(message)}".encode()
        (folder / f"{number}.emlx").write_bytes(b"%d\n%s%s" % (len(mail), mail, plistlib.dumps({"flags": 1})))
    return folder


def write_mbox(folder: Path, messages: list[Message]) -> Path:
    relays = "Received: from relay.example.org (relay.example.org [192.0.2.1])\n\tby mx.example.org with ESMTPS\n" * 25
    attachment = base64.encodebytes(random.Random(0).randbytes(500_000)).decode()
    with (folder / "Inbox").open("w", encoding="utf-8") as box:
        for number, message in enumerate(messages):
            own, theirs = html.escape(message.text), html.escape(message.theirs)
            page = f"Content-Type: text/html; charset=utf-8\n\n<div>{own}</div><blockquote>{theirs}</blockquote>"
            body = multipart("alternative", plain_part(message), page) if number % 5 else page
            if number % 10 == 1:
                pdf = f"Content-Type: application/pdf\nContent-Transfer-Encoding: base64\n\n{attachment}"
                body = multipart("mixed", body, pdf)
            box.write(f"From \n{relays}{headers(message)}{body}\n\n")
    return folder / "Inbox"


def write_tei(folder: Path, messages: list[Message]) -> Path:
    for author, own in groupby(sorted(messages, key=lambda one: one.author), lambda one: one.author):
        body = "".join(f"<p>{html.escape(one.text)}<note>{html.escape(one.theirs)}</note></p>" for one in own)
        (folder / f"{author}_all.xml").write_text(f"<TEI><teiHeader/><text><body>{body}</body></text></TEI>", "utf-8")
    return folder


def write_gutenberg(folder: Path, messages: list[Message]) -> Path:
    start, end = (f"\n\n*** {word} OF THE PROJECT GUTENBERG EBOOK ALL ***\n\n" for word in ("START", "END"))
    for author, own in groupby(sorted(messages, key=lambda one: one.author), lambda one: one.author):
        (folder / f"{author}_all.txt").write_text(start + "\n\n".join(one.text for one in own) + end, "utf-8")
    return folder


def write_tsv(folder: Path, messages: list[Message]) -> Path:
    rows = (f'{one.author}\t"{one.text}\n' for one in messages)
    (folder / "all.tsv").write_text("author\ttext\n" + "".join(rows), "utf-8")
    return folder


def write_stylo(folder: Path, messages: list[Message]) -> Path:
    with (folder / "metadata.csv").open("w", newline="") as table:
        rows = ((f"{number}.txt", one.author) for number, one in enumerate(messages))
        csv.writer(table).writerows([("filename", "author"), *rows])
    for number, message in enumerate(messages):
        (folder / f"{number}.txt").write_text(message.text, "utf-8")
    return folder


def headers(message: Message) -> str:
    return f"From: {message.author} <{message.author}@example.org>\nDate: {format_datetime(message.time)}\n"


def plain_part(message: Message) -> str:
    return f"Content-Type: text/plain; charset=utf-8\n\n{message.text}\n\nSomeone wrote:\n> {message.theirs}\n"


def multipart(kind: str, *parts: str) -> str:
    inner = "".join(f"--{kind}\n{part}\n" for part in parts)
    return f"Content-Type: multipart/{kind}; boundary={kind}\n\n{inner}--{kind}--"


WRITERS = {name.removeprefix("write_"): one for name, one in list(globals().items()) if name.startswith("write_")}


def conversation(texts: list[tuple[str, str]], chance: random.Random) -> Iterator[Message]:
    """The texts in order, and then again with a difference."""
    times = (datetime(2021, 1, 1, tzinfo=UTC) + timedelta(hours=hours) for hours in count())
    for turn in count():
        for author, text in texts:
            own = " ".join(text.split()) + f" Ref {turn}." * bool(turn)
            yield Message(author, own, next(times), " ".join(chance.choice(texts)[1].split()))


def load(kind: str, messages: list[Message]) -> tuple[whilst.Corpus, float, int]:
    """The corpus, the CPU time that reading it took, and the export's bytes."""
    with tempfile.TemporaryDirectory() as scratch:
        path = WRITERS[kind](Path(scratch), messages)
        start = time.process_time()
        corpus = whilst.load_corpus(path)
        return corpus, time.process_time() - start, sum(file.stat().st_size for file in Path(scratch).iterdir())


def results(case: Path, corpus: whilst.Corpus) -> list:
    drafts = {folder: sorted(folder.iterdir()) for folder in sorted(case.glob("drafts/*"))}
    return [
        writer.check(draft)
        for folder, own in drafts.items()
        for writer in [whilst.Writer(corpus, folder.name)]
        for draft in own
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("case", type=Path, metavar="CASE")
    parser.add_argument("--kinds", nargs="+", choices=WRITERS, metavar="KIND", help=", ".join(WRITERS))
    parser.add_argument("--messages", type=int, action="append", metavar="N")
    args = parser.parse_args()
    folders = whilst.load_corpus(args.case / "corpus")
    texts = list(short_texts(folders, random.Random(0)))
    if args.messages:
        for kind in args.kinds or WRITERS:
            for size in args.messages:
                _, seconds, length = load(kind, list(islice(conversation(texts, random.Random(0)), size)))
                print(f"{kind}, {size:,} messages, {length / 1e6:.0f} MB: {seconds:.2f} s of CPU", flush=True)
        return
    expected = results(args.case, folders)
    for kind in args.kinds or ("slack", "whatsapp", "emlx"):
        corpus, _, _ = load(kind, list(islice(conversation(texts, random.Random(0)), len(texts))))
        pairs = list(zip(expected, results(args.case, corpus), strict=True))
        changes = [f"{a.verdict} to {b.verdict}" for a, b in pairs if a.verdict != b.verdict]
        ranks = sum(a.rank == b.rank for a, b in pairs)
        same = f"same verdict {len(pairs) - len(changes)}, same rank {ranks}, of {len(pairs)}"
        print(f"{kind}: {same}", *changes, sep="; ", flush=True)


if __name__ == "__main__":
    main()
