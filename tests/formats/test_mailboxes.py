"""Mail as programs store it, and senders as servers rewrite them."""

import plistlib

import pytest
from file_samples import mail, mbox, msg

from whilst.corpus.loading import corpus_from_files
from whilst.formats import parse
from whilst.formats.senders import sender_of

ANN, BOB = "ann@work.example", "bob@work.example"
DIRECTORY = "/O=WORK/OU=EXCHANGE ADMINISTRATIVE GROUP (FYDIBOHF23SPDLT)/CN=RECIPIENTS/CN="
LIST = {"list-post": "<mailto:crew@lists.example>"}


def texts(*files):
    corpus = corpus_from_files(files)
    return {author: "\n\n".join(document.text for document in own) for author, own in corpus.documents.items()}


def emlx(message, flags=1):
    data = message.as_bytes()
    return b"%-10d\n" % len(data) + data + plistlib.dumps({"flags": flags, "subject": "Not the body"})


@pytest.mark.parametrize("ending", [b"\n", b"\r\n", b"\r"])
@pytest.mark.parametrize(
    "envelope",
    [b"From \n", b"From - Mon Mar 01 10:00:00 2021\n", b"From x@y Mon Mar  1 10:00:00 2021\n>From - Mon Mar 01 2021\n"],
)
def test_thunderbirds_folders(envelope, ending):
    messages = [
        mail("One.\n\nFrom 10:30 on\nNote: it rained.", X_Mozilla_Status="0001"),
        mail("Gone.", X_Mozilla_Status="0009"),
        mail("Gone too.", X_Mozilla_Status2="00200000"),
        mail("Two.", BOB),
    ]
    data = b"".join(envelope + message.as_bytes() + b"\n" for message in messages).replace(b"\n", ending)
    files = [("Inbox.sbd/Plan.Alpha", data), ("Inbox.sbd/Plan.Alpha.msf", b"// index"), ("filterlog.html", b"A log.")]
    assert texts(*files) == {ANN: "One.\n\nFrom 10:30 on\nNote: it rained.", BOB: "Two."}


def test_escaped_from_lines_are_the_senders_but_not_in_a_quotation():
    message = mail("Mine.\n>From here on too.\n\n>Theirs.\n>From them.\n\n>>From older mail.")
    assert texts(("a.mbox", mbox(message))) == texts(("a.eml", message.as_bytes())) == {ANN: "Mine.\nFrom here on too."}


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_apple_mail(ending):
    files = {
        "INBOX.mbox/Data/Messages/1.emlx": emlx(mail("One.")),
        "INBOX.mbox/Data/Messages/2.partial.emlx": emlx(mail("Two.", BOB)),
        "INBOX.mbox/Data/Messages/3.emlx": emlx(mail("Deleted."), flags=8590195715),
        "INBOX.mbox/Data/Attachments/2/2/notes.txt": b"Attached.",
        "INBOX.mbox/Info.plist": b"",
    }
    assert texts(*((name, data.replace(b"\n", ending)) for name, data in files.items())) == {ANN: "One.", BOB: "Two."}
    assert parse("1.emlx", emlx(mail("One."))).text == "One.\n"


def test_other_marks_of_deletion_and_spam():
    box = mbox(mail("Kept."), mail("Gone.", X_Status="AD"), mail("Buy.", X_Gmail_Labels="Spam,Unread"))
    assert texts(("a.mbox", box), ("cur/1.host:2,ST", mail("Trashed.").as_bytes())) == {ANN: "Kept."}


@pytest.mark.parametrize(
    ("sender", "more", "address"),
    [
        ("\"'Ann Lee' via Crew\" <crew@lists.example>", {"x-original-sender": ANN}, ANN),
        ("Ann Lee via Crew <crew@lists.example>", {"reply-to": f"Ann Lee <{ANN}>", **LIST}, ANN),
        ("Ann Lee via Crew <crew@lists.example>", {"reply-to": f"crew@lists.example, {ANN}"}, ANN),
        ("Ann Lee via Crew <crew@lists.example>", {"cc": f"Bob <{BOB}>, Ann Lee <{ANN}>", **LIST}, ANN),
        ("Ann Lee via Crew <crew@lists.example>", {"cc": f"Bob <{BOB}>", "reply-to": "crew@lists.example"}, ""),
        ('"Ann Lee" (via crew Mailing List) <crew@lists.example>', {"x-original-from": ANN}, ANN),
        ("=?utf-8?q?Ann_Lee_via_Crew?= <crew@lists.example>", {"x-mailfrom": ANN}, ANN),
        ("Ann Lee <crew@lists.example>", {"reply-to": ANN, **LIST}, ANN),
        ('"Ann Lee via groups.io" <ann=work.example@groups.io>', {}, ANN),
        ("Ann Lee <ann=40work.example@dmarc.lists.example>", {}, ANN),
        (f"Ann Lee <{ANN}.INVALID>", {}, ANN),
        (f"Ann Lee <{ANN}>", {"reply-to": BOB, **LIST}, ANN),
        ("ann at work.example (Ann Lee)", {}, ANN),
        (f'"Ann Lee" <{DIRECTORY}ALEE>', {}, ""),
        (f'Ann Lee <"{DIRECTORY}ALEE"@work.example>', {}, ""),
        ("Ann Lee <IMCEAEX-_O=WORK_OU=FIRST+20GROUP_CN=RECIPIENTS_CN=ALEE@work.example>", {}, ""),
        ('"Ann Lee" <MAILER-DAEMON>', {}, ""),
    ],
)
def test_the_sender_behind_a_rewritten_from_line(sender, more, address):
    assert sender_of({"from": sender, **more}) == ("Ann Lee", address)


@pytest.mark.parametrize(
    "page",
    [
        "<style>p {margin: 0}</style><p>One,<br>\n two.  Three\n  <b>four</b>.</p><p>&nbsp;</p><ul><li>Five.</ul>",
        '<div>Mine.</div><div id="Signature">Ann</div><div class="gmail_quote">Theirs.</div><div>More.</div>',
        '<div>Mine.<div style="display:none">Unseen.</div></div>Bob wrote:<blockquote><p>Theirs.</p></blockquote>',
        '<p>Mine.</p><div style="border:none;border-top:solid"><p><b>From:</b> Bob<br>Subject: Re</p></div><p>Theirs.',
        "<pre>One\ntwo.</pre><hr><p><b>From:</b> Bob<br><b>Sent:</b> 10:00<br><b>Subject:</b> Re</p><p>Theirs.</p>",
    ],
)
def test_html_gives_the_same_words_in_a_corpus_as_in_a_draft(page):
    data = mail(page, subtype="html").as_bytes()
    assert texts(("a.eml", data)) == {ANN: parse("a.eml", data).text.strip()}


def test_a_services_notice_is_not_the_named_persons():
    assert sender_of({"from": "Ann via Docs <no-reply@docs.example>", "reply-to": ANN}).address != ANN


def test_exchange_senders_stay_apart_and_join_their_addresses():
    def raw(sender, body):
        return f"From x Mon Mar  1 10:00:00 2021\nFrom: {sender}\n\n{body}\n\n".encode()

    box = raw(f"Lee, Ann <{DIRECTORY}ALEE>", "One.") + raw(f"<{DIRECTORY}{'a1' * 16}-CY>", "Three.")
    outlook = msg({0x1000: "Four.", 0x0C1A: "Bob Ray", 0x0C1F: f"{DIRECTORY}BRAY", 0x5D01: BOB})
    found = texts(("a.mbox", box + mbox(mail("Two."))), ("b.msg", outlook))
    assert found == {ANN: "One.\n\nTwo.", "cy": "Three.", BOB: "Four."}


@pytest.mark.parametrize(
    "header",
    [
        b"From: =?utf-8?b?Q?= <ann@work.example>",
        b"From: =?x-unknown?q?Ann?= <ann@work.example>",
        b"From: =?utf-8?q?=00=00=00=00?= <ann@work.example>",
        b"From: Ann \x81\xff\0\0\0 <ann@work.example>",
        b"not a header\nFrom: ann@work.example",
        b"From: ann@work.example\nDate: 1 Mar 2021 99999999999999999999:00 +0000",
        b'From: ann@work.example\nContent-Type: text/plain; charset="\xff\0"',
    ],
)
def test_a_damaged_header_costs_nothing_else(header):
    box = b"From x Mon Mar  1 10:00:00 2021\nSubject: a\n" + header + b"\n\nOne.\n\n" + mbox(mail("Two.", BOB))
    assert texts(("a.mbox", box)) == {ANN: "One.", BOB: "Two."}


@pytest.mark.parametrize(
    "footer",
    [
        f"{'_' * 47}\nCrew mailing list\ncrew@lists.example",
        "You received this message because you are subscribed to Crew.\nTo leave, write to us.",
    ],
)
def test_a_lists_footer_goes(footer):
    assert texts(("a.eml", mail(f"Mine.\n{footer}").as_bytes())) == {ANN: "Mine."}


@pytest.mark.parametrize("encoding", ["base64", "quoted-printable", "8bit"])
def test_nested_parts_in_each_transfer_encoding(encoding):
    message = mail("")
    message.set_content("Café, at -- ten.", cte=encoding)
    message.add_alternative("<p>The same.</p>", subtype="html")
    message.add_attachment(b"\0" * 99, "application", "pdf", filename="a.pdf")
    assert texts(("a.eml", message.as_bytes().replace(b"\n", b"\r\n"))) == {ANN: "Café, at -- ten."}
