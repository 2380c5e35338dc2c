"""Puts names to the accounts in a chat export, whose list of members is a file of its own."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from whilst.formats.chats.messages import BOT
from whilst.formats.source import Collection


def introduced(collections: Sequence[Collection], warnings: list[str]) -> list[Collection]:
    """The same with names for accounts, and without what bots wrote."""
    people: dict[str, tuple[str, ...]] = {}
    # A list of members is newer and fuller than what single messages say.
    for collection in sorted(collections, key=lambda collection: bool(collection.records or collection.skipped)):
        for account, names in collection.people.items():
            people.setdefault(account, names)
    bots = frozenset().union(*(collection.bots for collection in collections))
    speakers = {record.author for one in collections for record in one.records if record.medium == "chat"}
    if unnamed := sum(speaker.startswith("slack:") for speaker in speakers - people.keys()):
        warnings.append(f"{unnamed:,} of the Slack accounts have no name; give the whole export, with its users.json")
    labels = _labels({account: people[account] for account in sorted(speakers & people.keys())})
    return [_named(one, labels, people, bots) if _is_chat(one) else replace(one, people={}) for one in collections]


def _is_chat(collection: Collection) -> bool:
    return bool(collection.records) and collection.records[0].medium == "chat"


def _labels(people: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """Two members of one name stay two people, unless they have one mail address."""
    bearers: dict[tuple[str, str], dict[str, list[str]]] = defaultdict(dict)
    for account, names in people.items():
        service, _, number = account.partition(":")
        address = next((name for name in names if "@" in name[1:]), None)
        bearers[service, names[0].casefold()].setdefault(address or number, []).append(account)
    return {
        account: people[account][0] if len(holders) == 1 else f"{people[account][0]} ({holder})"
        for holders in bearers.values()
        for holder, accounts in holders.items()
        for account in accounts
    }


def _named(
    chat: Collection, labels: dict[str, str], people: dict[str, tuple[str, ...]], bots: frozenset[str]
) -> Collection:
    speakers = {record.author for record in chat.records}
    kept = tuple(
        replace(record, author=labels[record.author]) if record.author in labels else record
        for record in chat.records
        if record.author not in bots
    )
    return replace(
        chat,
        records=kept,
        skipped=(*chat.skipped, *[f"messages: {BOT}"] * (len(chat.records) - len(kept))),
        people={labels[account]: people[account] for account in speakers & labels.keys()},
        owner=labels.get(chat.owner or "", chat.owner),
    )
