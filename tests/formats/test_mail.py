import pytest
from file_samples import mail, mbox, msg

from whilst.corpus.loading import corpus_from_files, load_corpus, load_documents
from whilst.corpus.names import names_of, resolve_author
from whilst.errors import WhilstError
from whilst.formats import parse
from whilst.formats.replies import own_words

OWN = "I looked at it.\nIt seems fine to me."
BOB = "Bob Ray <bob@work.example>"
ATTRIBUTIONS = [
    "On Mon, 1 Mar 2021 at 10:00, Bob <bob@work.example> wrote:",
    "On Mon, 1 Mar 2021 at 10:00, Bob Ray with a rather long name <\nbob@work.example> wrote:",
    "On Mon, 1 Mar 2021 at 10:00, Bob <bob@work.example>\nwrote:",
    "Am 01.03.2021 um 10:00 schrieb Bob Ray:",
    "Le 1 mars 2021 à 10:00, Bob a écrit :",
    "2021年3月1日(月) 10:00 Bob <bob@work.example>:",
    "在 2021年3月1日，Bob 写道：",
    "Bob Ray skrifaði:",
    "2021/3/1 Bob <bob@work.example>",
]


def texts(corpus):
    return {author: "\n\n".join(document.text for document in own) for author, own in corpus.documents.items()}


@pytest.mark.parametrize("line", ATTRIBUTIONS)
@pytest.mark.parametrize("layout", ["{own}\n\n{line}\n> Theirs.\n", "{line}\n\n> Theirs.\n>> Older.\n\n{own}\n"])
def test_quoted_replies_go_with_their_line_above_or_below(line, layout):
    assert own_words(layout.format(own=OWN, line=line)) == OWN


@pytest.mark.parametrize(
    "rest",
    [
        "-----Original Message-----\nFrom: Bob\n\nTheirs.",
        "-----Oorspronkelijk bericht-----\nVan: Bob\nVerzonden: 1 maart 2021 10:00\n\nTheirs.",
        "________________________________\nFrom: Bob\nSent: Monday\nTo: Ann\nSubject: Re\n\nTheirs.",
        "Nadawca: Bob <bob@work.example>\nWysłano: 1 marca 2021 10:00\nDo: Ann\n\nTheirs.",
        "Begin forwarded message:\n\nFrom: Bob\n\nTheirs.",
        "---------- Forwarded by Ann Lee/HQ on 03/01/2021 10:00 AM ----------\n\nTheirs.",
        "Bob Ray\n03/01/2021 10:00 AM\nTo: Ann Lee/HQ@Work\ncc:\nSubject: Re\n\nTheirs.",
        "On Mon, 1 Mar 2021 at 10:00, Bob <bob@work.example> wrote:\nTheirs, with no marks.",
        "On Monday, March 1, 2021, Bob wrote:\nTheirs, with no marks.",
        "-- \nAnn Lee\nAuditor",
        "--\nAnn Lee\n\nOn 1 Mar 2021, Bob wrote:\n> Theirs.",
        "Ann Lee\nSenior Auditor\n+44 20 7946 0123",
        "Sent from my phone",
        "This email is confidential. If you received it in error, tell us.",
    ],
)
def test_what_follows_the_senders_words_goes(rest):
    assert own_words(f"{OWN}\n\n{rest}\n") == OWN


@pytest.mark.parametrize(
    "body",
    [
        "In 1946 Orwell wrote:\nsomething that I agree with.",
        "Agenda\n\nDate: Monday\nTime: 10:00\nPlace: Room 4\n\nPlease come.",
        "From: London\nTo: Paris\n\nThat is the route.",
        "Hello.\n\nThis is confidential, so keep it to yourself.",
        "Hello.\n\nyou can ring me later\non 202-555-0142 if you like",
        "Thanks,\nAnn",
    ],
)
def test_the_senders_own_words_stay(body):
    assert own_words(body) == body


def test_answers_between_quotations_stay():
    assert own_words("> One?\nYes, that is what I told them:\n> Two?\nNo.") == "Yes, that is what I told them:\n\nNo."


def test_html_mail_loses_quotations_and_signatures():
    body = '<div>Mine.</div><div class="gmail_signature">Ann</div><div class="gmail_quote">On 1 Mar 2021, Bob wrote:'
    message = mail(f"{body}<blockquote>Theirs.</blockquote></div><div>More.</div>", subtype="html")
    assert parse("a.eml", message.as_bytes()).prose.text == "Mine.\n\nMore.\n"


def test_attachments_and_attached_mail_are_not_read():
    message = mail("Mine, café.")
    message.add_attachment("Theirs.", filename="a.txt")
    message.add_attachment(mail("Theirs.", BOB))
    document = parse("a.eml", message.as_bytes())
    assert document.prose.text == "Mine, café.\n"
    assert "ann@work.example" in document.traces[0].detail


def test_flowed_lines_are_joined_and_a_wrong_charset_is_survived():
    data = b"Content-Type: text/plain; charset=us-ascii; format=flowed\n\nIt\x92s one \nline, I think.\n"
    assert parse("a.eml", data).text == "It’s one line, I think.\n"


def test_outlook_messages():
    data = msg(
        {0x1000: "Mine.\r\n\r\n-----Original Message-----\r\nTheirs.", 0x0C1A: "Ann Lee", 0x0C1F: "ann@work.example"}
    )
    assert parse("a.msg", data).text == "Mine.\n"
    corpus = corpus_from_files([("a.msg", data)])
    assert names_of(corpus, resolve_author(corpus, "ann lee")) == ("ann@work.example", "Ann Lee")


def test_a_mailbox_is_grouped_by_sender_pooled_in_date_order_and_free_of_duplicates():
    data = mbox(
        mail("Second.\nFrom here on it is fine.", day=2),
        mail("First.", "=?utf-8?q?Ann_L=C3=A9e?= <ANN@work.example>"),
        mail("First."),
        mail("Bob's.", BOB),
        mail("> Only a quotation.", BOB),
        mail("Away.", BOB, Auto_Submitted="auto-replied"),
    )
    corpus = corpus_from_files([("Inbox", data)])
    assert texts(corpus) == {
        "ann@work.example": "First.\n\nSecond.\nFrom here on it is fine.",
        "bob@work.example": "Bob's.",
    }
    assert len(corpus.documents["ann@work.example"]) == 1
    assert resolve_author(corpus, "Ann Lée") == "ann@work.example"
    assert len(corpus.warnings) == 3
    with pytest.raises(WhilstError, match="2 authors"):
        parse("Inbox", data)


def test_repeated_endings_go_and_sign_offs_stay():
    notice = "Please think of the forests before you print anything that we send."
    messages = [mail(f"Note {n}.\n\nBest,\nAnn Lee\nHead of Audit\n\n{notice}", day=n) for n in (1, 2, 3)]
    messages += [mail(f"Reply {n}.\n\nCheers,\nBob", BOB, day=n) for n in (1, 2, 3)] + [
        mail(f"Hm.\n\n{notice}", BOB, 4)
    ]
    found = texts(corpus_from_files([("a.mbox", mbox(*messages))]))
    assert found["ann@work.example"] == "\n\n".join(f"Note {n}.\n\nBest," for n in (1, 2, 3))
    assert found["bob@work.example"].endswith("Reply 3.\n\nCheers,\nBob\n\nHm.")


def test_a_pasted_paragraph_belongs_to_whoever_sent_it_first():
    pasted = "The totals for the second quarter do not match the ledger, and I would like to know why that is."
    found = texts(corpus_from_files([("a.mbox", mbox(mail(f"Look.\n\n{pasted}", BOB, day=2), mail(pasted)))]))
    assert found == {"ann@work.example": pasted, "bob@work.example": "Look."}


def test_aliases_merge_senders_and_namesakes_are_pointed_out():
    files = [("a.mbox", mbox(mail("One."), mail("Two.", '"Lee, Ann" <al@home.example>', 2), mail("Three.", BOB)))]
    split = corpus_from_files(files)
    assert "--alias al@home.example=ann@work.example" in split.warnings[0]
    with pytest.raises(WhilstError, match="could be"):
        resolve_author(split, "Ann Lee")
    merged = corpus_from_files(files, aliases={"al@home.example": "ann@work.example"})
    assert texts(merged)[resolve_author(merged, "AL@home.example")] == "One.\n\nTwo."
    with pytest.raises(WhilstError, match="did you mean"):
        corpus_from_files(files, aliases={"al@hom.example": "ann@work.example"})


def test_a_maildir_with_its_hidden_folders(tmp_path):
    for folder in "cur", "new", "tmp", ".Sent/cur":
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / "new/1614592800.M1.host").write_bytes(mail("Received.", BOB).as_bytes())
    (tmp_path / "tmp/1614592801.M2.host").write_bytes(mail("Half written.", BOB).as_bytes())
    (tmp_path / ".Sent/cur/1614592802.M3.host,S=9").write_bytes(mail("Sent.").as_bytes())
    assert texts(load_corpus(tmp_path)) == {"ann@work.example": "Sent.", "bob@work.example": "Received."}


def test_mail_in_an_authors_folder_is_that_authors():
    files = [("ann/a.txt", b"A report."), ("ann/b.eml", mail("A mail.").as_bytes()), ("bob/a.txt", b"Other.")]
    assert corpus_from_files(files).authors == ("ann", "bob")


def test_ones_own_mailbox_leaves_out_other_senders(tmp_path):
    (tmp_path / "sent.mbox").write_bytes(mbox(mail("One."), mail("Two."), mail("Theirs.", BOB)))
    (document,), (warning,) = load_documents(tmp_path / "sent.mbox")
    assert document.text == "One.\n\nTwo."
    assert "ann@work.example" in warning
