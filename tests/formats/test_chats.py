import json
from datetime import UTC, datetime

import pytest
from file_samples import docx, package, paragraph

from whilst.corpus.loading import corpus_from_files, load_corpus, load_documents
from whilst.corpus.names import resolve_author
from whilst.errors import WhilstError
from whilst.formats import parse
from whilst.formats.chats import whatsapp
from whilst.formats.chats.messages import own_words

ANN, BOB = "The pump was off: I saw it.\nIt was cold.", "Who had the key?"
BOTH = {"Ann Lee": ANN, "Bob": BOB}
EVENING = datetime(2023, 3, 25, 21, 5, tzinfo=UTC).timestamp()


def texts(corpus):
    return {author: "\n\n".join(document.text for document in own) for author, own in corpus.documents.items()}


def saved(root, files):
    for name, data in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(data)
    return root


@pytest.mark.parametrize(
    "stamp",
    [
        "[25/03/2023, 21:05:00] ",
        "[3/25/23, 9:05:00\u202fPM] ",
        "[25.03.23, 21:05:00] ",
        "[25-03-2023 21:05:00] ",
        "[25.3.2023 klo 21.05.00] ",
        "[2023-03-25, 9:05:00 p.m.] ",
        "[2023/3/25 晚上9:05:00] ",
        "[21:05, 25/03/2023] ",
        "[25/3/2566 BE, 21:05:00] ",
        "25/03/2023, 21:05 - ",
        "3/25/23, 9:05 PM - ",
        "25/3/2023, 9:05\xa0p.\xa0m. - ",
        "25.03.23, 9:05 abends - ",
        "25.03.2023 à 21:05 - ",
        "25/03/23 21.05 - ",
        "25.03.23 г., 21:05 ч. - ",
        "2023-03-25, 21 h 05 - ",
        "2023. 3. 25. 오후 9:05 - ",
        "2023. 03. 25. 21:05 - ",
        "2023年3月25日 21:05 - ",
        "21:05, 25/03/2023 - ",
        "\u200f٢٥\u200f/٣\u200f/٢٠٢٣، ٩:٠٥ م - ",
        "25 Mar 2023, 21:05 - ",
        "Mar 25, 2023, 9:05 PM - ",
        "25/03/2023 21:05:00: ",
    ],
)
def test_whatsapp_in_each_spelling_of_the_date(stamp):
    chat = f"{stamp}Ann Lee: {ANN}\r\n{stamp}Bob: {BOB}\r\n"
    assert texts(corpus_from_files([("team.txt", chat.encode())])) == BOTH
    assert [record.time for record in whatsapp.collect(chat).records] == [EVENING] * 2


IOS = "[25/03/2023, 21:05:00] "
ANDROID = "25/03/2023, 21:05 - "


@pytest.mark.parametrize(
    "line",
    [
        f"{IOS}Crew: \u200eViestit ja puhelut ovat täysin salattuja.",
        f"{IOS}Cy: \u200eCy a rejoint le groupe",
        f"\u200e{IOS}Bob: \u200eimage omitted",
        f"\u200e{IOS}Bob: \u200e<Anhang: 00000004-PHOTO-2023-03-25.jpg>",
        f"\u200e{IOS}Bob: Rota 2.pdf • \u200e3 pages \u200edocument omitted",
        f"\u200e{IOS}Bob: \u200ePOLL:\nLunch?\n\u200eOPTION: Yes (1 vote)",
        f"{IOS}Bob: sticker omitted",
        f"{IOS}Cy: Cy joined using this group's invite link",
        f"{IOS}Bob: Bob added Cy",
        f"{IOS}Meta AI: Here is a summary.",
        f"{ANDROID}Messages and calls are end-to-end encrypted. Tap to learn more.",
        f'{ANDROID}Bob hat den Betreff zu "Plan: B" geändert',
        f"{ANDROID}Bob changed the group description\nAll about pumps",
        f"{ANDROID}This chat is with a business account. To learn more: tap here.",
        f"{IOS}Crew: Bob created this group",
        f"{ANDROID}Bob: <Media omitted>",
        f"{ANDROID}Bob: <Без медиафайлов>",
        f"{ANDROID}Bob: \u200eIMG-20230325-WA0001.jpg (Datei angehängt)",
        f"{ANDROID}Bob: Rota.pdf (file attached)\nRota.pdf",
        f"{ANDROID}Bob: This message was deleted",
        f"{ANDROID}Bob: null",
        f"{ANDROID}Bob:",
        f"{ANDROID}Bob: location: https://maps.example.org/?q=1,2",
        f"{ANDROID}Bob: POLL:\nLunch?\nOPTION: Yes (1 vote)",
        f"{ANDROID}Bob: [24/03, 10:00] Cy: Pasted from elsewhere.",
    ],
)
def test_what_whatsapp_wrote_is_nobodys(line):
    chat = f"{IOS}~\u202fAnn Lee: {ANN}\n{line}\n{IOS}Bob: {BOB}\n"
    assert texts(corpus_from_files([("_chat.txt", chat.encode())])) == BOTH


@pytest.mark.parametrize(
    "line",
    [
        f"{IOS}Bob: {BOB} \u200e<This message was edited>",
        f"\u200e{IOS}Bob: {BOB} \u200eimage omitted",
        f"{IOS}Bob: @\u2068Ann Lee\u2069 {BOB}",
        f"{ANDROID}Bob: {BOB} <Diese Nachricht wurde bearbeitet.>",
        f"{ANDROID}Bob: IMG-20230325-WA0001.jpg (file attached)\n{BOB}",
        f"{ANDROID}Bob: <Media omitted>\n{BOB}",
    ],
)
def test_captions_and_edited_messages_stay(line):
    assert texts(corpus_from_files([("WhatsApp Chat.txt", line.encode())])) == {"Bob": BOB}


@pytest.mark.parametrize("example", [one for own in whatsapp.PHRASES.values() for one in own["examples"]])
def test_the_examples_of_whatsapps_phrases(example):
    assert not whatsapp.collect(f"{IOS}Bob: {example}").records


@pytest.mark.parametrize("text", ["You changed the subject again.", "Bob left", "The image omitted was hers."])
def test_typed_words_that_resemble_a_notice_stay(text):
    assert [record.text for record in whatsapp.collect(f"{ANDROID}Bob: {text}").records] == [text]


def test_the_notice_makes_a_group_of_its_sender_only_among_three():
    notice = "Messages and calls are end-to-end encrypted."
    pair = f"{IOS}Bob: {notice}\n{IOS}Ann Lee: {ANN}\n{IOS}Bob: {BOB}"
    group = f"{IOS}Crew: {notice}\n{IOS}Crew: Bob made Cy an admin\n{IOS}Ann Lee: {ANN}\n{IOS}Bob: {BOB}"
    assert [texts(corpus_from_files([("_chat.txt", chat.encode())])) for chat in (pair, group)] == [BOTH] * 2
    assert texts(corpus_from_files([("_chat.txt", f"{pair}\n{IOS}Cy: Me.".encode())])) == {**BOTH, "Cy": "Me."}


def test_a_guess_at_the_order_of_dates_is_told_when_it_matters(tmp_path):
    saved(tmp_path, {"a.txt": b"3/4/23, 10:00 - Ann: One.\n3/5/23, 10:00 - Bob: Two."})
    assert not load_corpus(tmp_path).warnings
    corpus = load_corpus(tmp_path, since="2023-03-05")
    assert corpus.authors == ("Bob",)
    assert "month/day/year" in corpus.warnings[0]


def test_a_timeline_is_no_chat():
    timeline = f"{ANDROID}Pump: it stopped.\n{ANDROID}Valve: it leaked."
    assert parse("a.txt", timeline.encode()).text == timeline
    files = [("ann/a.txt", f"My notes\n\n{timeline}".encode()), ("bob/a.txt", f"{ANDROID}Subject: pumps".encode())]
    assert corpus_from_files(files).authors == ("ann", "bob")


@pytest.mark.parametrize(
    ("typed", "own"),
    [
        ("> Theirs.\nMine.", "Mine."),
        ("Mine.\n>>> Theirs,\nand more.", "Mine."),
        ("Run ```a\nb``` and *then* _stop_ :smile::+1:", "Run  and then stop"),
        ("@bob: see https://example.org/a_b.", "see."),
        (">_< at 10:30:15, a_b_c is 2*3*4, says ann@example.org", None),
    ],
)
def test_quotations_code_and_marks(typed, own):
    assert own_words(typed) == (own or typed)


def as_json(value):
    return json.dumps(value).encode()


def slack(user, text, **more):
    return {"type": "message", "user": user, "text": text, "ts": f"{EVENING:.6f}", **more}


def telegram(name, number, text, **more):
    return {"type": "message", "date": "2023-03-25T21:05:00", "from": name, "from_id": number, "text": text, **more}


def discord(name, number, text, kind="Default", **more):
    author = {"id": number, "name": name.lower(), "nickname": name, **more}
    return {"type": kind, "timestamp": "2023-03-25T22:05:00.12+01:00", "content": text, "author": author}


def telegram_page(*bodies):
    date = '<div class="pull_right date details" title="25.03.2023 22:05:00 UTC+01:00">22:05</div>'
    messages = (f'<div class="message default clearfix"><div class="body">{date}{body}</div></div>' for body in bodies)
    service = '<div class="message service"><div class="body details">Bob joined</div></div>'
    return f'<html><body><div class="history">{service}{"".join(messages)}</div></body></html>'.encode()


SENT = docx(paragraph("By nobody that we know."))
TELEGRAM = [
    {"type": "service", "date": "2023-03-25T21:00:00", "actor": "Bob", "text": ""},
    telegram("Ann Lee", "user1", [{"type": "blockquote", "text": BOB}, {"type": "bold", "text": ANN[:3]}, ANN[3:]]),
    telegram("Bob", "user2", BOB, reply_to_message_id=1),
    telegram("Bob", "user2", "Theirs.", forwarded_from=None),
    telegram("Bob", "user2", "Made for him.", via_bot="@gif"),
]
EXPORTS = {
    "whatsapp": {
        "_chat.txt": f"{IOS}Ann Lee: {ANN}\n{IOS}Bob: {BOB}\n{IOS}Bob: \u200e<attached: 01-Rota.docx>".encode(),
        "01-Rota.docx": SENT,
    },
    "slack": {
        "users.json": as_json(
            [
                {"id": "U1", "name": "alee", "profile": {"real_name": "Ann Lee", "email": "ann@work.example"}},
                {"id": "U3", "name": "deploy", "is_bot": True},
            ]
        ),
        "channels.json": as_json([{"id": "C1", "name": "general"}]),
        "general/2023-03-25.json": as_json(
            [
                slack("U1", "<@U1> has joined the channel", subtype="channel_join"),
                slack("U1", f"&gt; {BOB}\n<@U2> {ANN}".replace("pump", "<https://example.org|pump>")),
                slack("U3", "Deployed."),
                slack("U1", "Posted for her.", bot_id="B1"),
                slack("USLACKBOT", "A reminder."),
                slack("U2", BOB, user_profile={"real_name": "Bob"}, attachments=[{"text": "Shared."}]),
            ]
        ),
    },
    "telegram": {"result.json": as_json({"name": "Crew", "messages": TELEGRAM}), "files/Rota.docx": SENT},
    "telegram account": {
        "result.json": as_json(
            {
                "chats": {"list": [{"type": "bot_chat", "id": 9, "messages": [telegram("Helper", "user9", "Hello.")]}]},
                "left_chats": {"list": [{"messages": TELEGRAM}]},
            }
        )
    },
    "telegram pages": {
        "messages.html": telegram_page(
            f'<div class="from_name">\nAnn Lee\n</div><div class="text">\n{ANN.replace(chr(10), "<br>")}\n</div>',
            '<div class="from_name">Bob</div><div class="forwarded body"><div class="text">Theirs.</div></div>',
            f'<div class="reply_to details">In reply</div><div class="text"><blockquote>Hers.</blockquote>{BOB}</div>',
        ),
        "css/style.css": b"",
    },
    "discord": {
        "Crew - general.json": as_json(
            {
                "guild": {},
                "messages": [
                    discord("Ann Lee", "1", "Pinned a message.", "ChannelPinnedMessage"),
                    discord("Ann Lee", "1", f"{ANN} <:wave:123>"),
                    discord("Helper", "3", "Welcome.", isBot=True),
                    {**discord("Bob", "2", f"> Hers.\n@Ann Lee {BOB}", "Reply"), "mentions": [{"nickname": "Ann Lee"}]},
                ],
            }
        )
    },
    "discord table": {
        "general.csv": b"AuthorID,Author,Date,Content\n"
        + f'1,Ann Lee,2023-03-25,"{ANN}"\n2,Bob,2023-03-25,Joined the server.\n2,Bob,2023-03-25,{BOB}'.encode()
    },
}


@pytest.mark.parametrize("service", EXPORTS)
@pytest.mark.parametrize("form", ["folder", "zip", "wrapped zip", "zip in a folder", "memory", "zip in memory"])
def test_each_export_gives_each_persons_own_words(tmp_path, service, form):
    files = EXPORTS[service]
    zipped = {"a.zip": package({f"Export/{n}": d for n, d in files.items()} if form == "wrapped zip" else files)}
    if "memory" in form:
        corpus = corpus_from_files((zipped if "zip" in form else files).items())
    else:
        saved(tmp_path, zipped if "zip" in form else files)
        corpus = load_corpus(tmp_path / "a.zip" if form.endswith("zip") else tmp_path, since="2023-03-25", until="2023")
    assert texts(corpus) == BOTH
    assert corpus.chat_share("Bob") == 1
    assert all(" of the " in warning for warning in corpus.warnings)


def test_a_slack_member_is_one_with_their_mail_but_not_with_a_namesake(tmp_path):
    users = [
        {"id": "U1", "real_name": "Ann Lee", "profile": {"email": "Ann@work.example"}},
        {"id": "U2", "real_name": "Bob"},
        {"id": "U3", "real_name": "Bob"},
    ]
    day = [slack("U1", "One."), slack("U2", "Two."), slack("U3", "Three.")]
    mail = b"From: ann@work.example\nSubject: x\n\nFour."
    saved(tmp_path, {"s/users.json": as_json(users), "s/a/2023-03-25.json": as_json(day), "a.eml": mail})
    corpus = load_corpus(tmp_path)
    assert texts(corpus) == {"Ann Lee": "Four.\n\nOne.", "Bob (U2)": "Two.", "Bob (U3)": "Three."}
    assert resolve_author(corpus, "ann@work.example") == "Ann Lee"


def test_discords_package_is_its_holders(tmp_path):
    files = {
        "account/user.json": as_json({"id": "1", "username": "alee", "global_name": "Ann Lee"}),
        "messages/index.json": as_json({"5": "general"}),
        "messages/c5/channel.json": as_json({"id": "5"}),
        "messages/c5/messages.json": as_json([{"ID": 1, "Timestamp": "2023-03-25 21:05:00", "Contents": "One."}]),
        "messages/c6/messages.csv": b"ID,Timestamp,Contents,Attachments\n2,2023-03-26 10:00:00+00:00,Two.,\n",
        "README.txt": b"About your data.",
    }
    corpus = load_corpus(saved(tmp_path, {"package.zip": package(files)}) / "package.zip")
    assert (texts(corpus), corpus.warnings) == ({"Ann Lee": "One.\n\nTwo."}, ())


def test_ones_own_side_of_a_chat_has_to_be_named(tmp_path):
    saved(tmp_path, EXPORTS["slack"])
    assert [document.text for document in load_documents(tmp_path, author="alee")[0]] == [ANN]
    with pytest.raises(WhilstError, match="--me"):
        load_documents(tmp_path)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("result.json", b'{"messages": [\n{"type": ', "cut short.*line 2"),
        ("_chat.txt", b"Yesterday - Ann: Hello.", "named as a WhatsApp export"),
        ("other.json", b'{"version": 3}', "neither a Slack"),
        ("general.html", b'<div class="chatlog__message">Hello.</div>', "export it as JSON"),
        ("general.txt", b"=" * 62 + b"\nGuild: Crew\n", "export it as JSON"),
    ],
)
def test_exports_that_cannot_be_used_are_named(tmp_path, name, data, cause):
    with pytest.raises(WhilstError, match=f"{name}: .*{cause}"):
        load_corpus(saved(tmp_path, {name: data}) / name)
