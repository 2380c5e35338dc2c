"""Builds a corpus, or one person's documents, from folders, mailboxes, chats and tables."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import date

from whilst.corpus.boilerplate import own_records
from whilst.corpus.corpus import Corpus
from whilst.corpus.duplicates import without_copies
from whilst.corpus.files import files_under, listing, nothing_in, read_files
from whilst.corpus.names import called
from whilst.corpus.pooling import chat_document
from whilst.corpus.shelving import has_prose
from whilst.corpus.sources import Paths, Sources, listed
from whilst.corpus.suspects import Filters
from whilst.errors import WhilstError
from whilst.formats.source import Collection
from whilst.progress import Progress, silent
from whilst.text.document import Document


def load_corpus(
    paths: Paths,
    *,
    aliases: Mapping[str, str] | None = None,
    only: str | Iterable[str] = (),
    exclude: str | Iterable[str] = (),
    min_words: int | None = None,
    since: str | date | None = None,
    until: str | date | None = None,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Corpus:
    """Each path is a folder per author, a folder of Author_Title files, a mailbox, a chat or a table. They are merged.

    `only` and `exclude` take names, addresses and patterns such as `*@example.org`. `since` and `until` take a date,
    or a string such as `2024-03`; both are inclusive, and leave undated texts alone.
    """
    only, exclude = ((who,) if isinstance(who, str) else tuple(who or ()) for who in (only, exclude))
    filters = Filters(only, exclude, min_words, since, until)
    if not (given := listed(paths)):
        raise WhilstError("no path was given for the corpus")
    return Sources.from_paths(given, encoding=encoding, progress=progress).corpus(aliases, filters)


def corpus_from_files(
    files: Iterable[tuple[str, bytes]],
    *,
    aliases: Mapping[str, str] | None = None,
    encoding: str | None = None,
    progress: Progress = silent,
) -> Corpus:
    """The same from relative names and contents in memory. One folder around all the authors' is ignored."""
    return Sources.from_files(files, encoding=encoding, progress=progress).corpus(aliases)


def load_documents(
    paths: Paths, *, author: str | None = None, encoding: str | None = None, progress: Progress = silent
) -> tuple[tuple[Document, ...], tuple[str, ...]]:
    """A document for each file, and warnings. A failure is an error only for a file that was named itself.

    From mail, chat and tables it takes one person's texts: `author`'s, or else the exporter's or the main writer's.
    """
    documents: list[Document] = []
    warnings: list[str] = []
    for path in listed(paths):
        found = read_files(files_under(path, warnings), encoding, progress, warnings)
        collections = [content for _, content in found if isinstance(content, Collection)]
        senders = _one_person(str(path), collections, author, warnings)
        taken = iter(own_records([one for content in collections for one in content.records if one.author in senders]))
        kept = []
        for file, content in found:
            if isinstance(content, Collection):
                own = [next(taken).text for record in content.records if record.author in senders]
                if not own and not file.named:
                    continue
                chat = any(record.medium == "chat" for record in content.records[:1])
                content = chat_document(own, file.name) if chat else Document.from_text("\n\n".join(own), file.name)
            if has_prose(content):
                kept.append(content)
            elif file.named:
                raise WhilstError(f"{file.name}: it holds no prose")
            else:
                warnings.append(f"skipped {file.name}: it holds no prose")
        if not kept:
            raise nothing_in(str(path), warnings)
        documents += without_copies(kept, warnings)
    return tuple(documents), tuple(warnings)


def _one_person(path: str, collections: Sequence[Collection], author: str | None, warnings: list[str]) -> list[str]:
    """The senders whose texts to take, where one person's were asked for."""
    records = [record for collection in collections for record in collection.records]
    counts = Counter(record.author for record in records)
    if len(counts) < 2:
        return list(counts)
    senders = [owner for collection in collections if (owner := collection.owner or "") in counts][:1]
    if author is not None:
        names = {sender: own for content in collections for sender, own in content.people.items() if sender in counts}
        for sender, name in {(record.author, record.display_name) for record in records}:
            names[sender] = (*names.get(sender, ()), name)
        with suppress(WhilstError):
            senders = list(called(names, author))
    # In a chat, whoever says the most is as likely to be the other person.
    main, most = counts.most_common(1)[0]
    if not senders and most * 3 >= len(records) * 2 and records[0].medium != "chat":
        senders = [main]
    if len(senders) != 1:
        who = listing(senders or [sender for sender, _ in counts.most_common()])
        raise WhilstError(
            f"{path}: it holds texts by {len(counts)} authors ({who}), where one person's are needed. Give only "
            "theirs, or, for --mine, say with --me which you are"
        )
    count = counts[senders[0]]
    warnings.append(f"{path}: took the {count:,} texts by {senders[0]} and left out {len(records) - count:,} others")
    return senders
