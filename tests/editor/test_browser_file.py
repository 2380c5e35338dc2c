"""The file that goes out: every block keeps its place, and the name does not leave unnoticed."""

from dataclasses import replace
from pathlib import Path

import pytest
from editor_window import VIEW, expect

from whilst.formats import parse
from whilst.formats.builder import Builder, Piece, Style
from whilst.formats.writing import render
from whilst.text.document import Block

ME = "Annika Larsson"
CLAIM = "The supervisor signed the log anyway."


@pytest.fixture(scope="module")
def report():
    builder, bold = Builder(), Style(frozenset({"bold"}))
    builder.add(Block((), "heading", 1), [Piece("Report on the night shift")])
    opening = [Piece("The "), Piece("inspections", bold), Piece(f" were skipped. {CLAIM}"), Piece("", Style(note=1))]
    builder.add(Block(()), [*opening, Piece(" We found out when the alarm failed.")])
    for words in "The doors are blocked.", "The hoses are old.", "Nobody was trained.":
        builder.add(Block((), "item"), [Piece(words)])
    builder.add(Block(()), [Piece("These were the dates.")])
    for row, cells in enumerate(
        [("Date", "Area", "Result"), ("May", "Boiler room", "Skipped"), ("June", "Bay", "Skipped")]
    ):
        for column, words in enumerate(cells):
            builder.add(Block((), "cell", number=2, cell=(row, column)), [Piece(words)])
    builder.add(Block(()), [Piece("The board knew."), Piece("", Style(note=3)), Piece(" It did nothing.")])
    for words in "We told the clerk.", "We wrote to the manager.":
        builder.add(Block((), "item", number=4), [Piece(words)])
    builder.add(Block((), "note", number=1), [Piece("The log is in the office.")])
    builder.add(Block((), "note", number=3), [Piece("Minutes of January.")])
    return render(replace(builder.finish(), format="docx"), [], ".docx").data


def outline(data):
    """Each block's kind, cell and text, and for each note's text the words before its mark."""
    read = parse("text.docx", data)
    texts = [read.text[block.runs[0].start : block.runs[-1].end] for block in read.blocks]
    blocks = [(block.kind, block.cell, text) for block, text in zip(read.blocks, texts, strict=True)]
    claims = {}
    for block in read.blocks:
        for run in (run for run in block.runs if run.note):
            note = " ".join(
                t for b, t in zip(read.blocks, texts, strict=True) if (b.kind, b.number) == ("note", run.note)
            )
            claims[note] = read.text[block.runs[0].start : run.end]
    return blocks, claims


def retype(page, old, new):
    page.select(old)
    page.keyboard.type(new)


def test_a_retyped_cell_claim_and_item_keep_their_places(edit, report):
    page = edit(report, "report.docx")
    changes = {
        "Boiler room": "Cellar",
        CLAIM: "Dr. Ng still put a name to it.",
        "The hoses are old.": "No water comes.",
    }
    for old, new in changes.items():
        retype(page, old, new)
    retype(page, "inspections", "checks")
    page.locator(".cm-line", has_text="June").click(click_count=3)
    page.keyboard.type("July")
    page.reload()
    page.settled()
    blocks, claims = outline(data := page.final_file())
    expected = outline(report)[0]
    for old, new in {**changes, "inspections": "checks", "June": "July"}.items():
        expected = [(kind, cell, text.replace(old, new)) for kind, cell, text in expected]
    assert blocks == expected
    assert claims["The log is in the office."].endswith("put a name to it.")
    read = parse("text.docx", data)
    assert [read.text[run.start : run.end] for run in read.blocks[1].runs if run.marks] == ["checks"]


def test_the_shared_report_keeps_its_structure(edit, shared):
    data = (shared / "faults/structured.docx").read_bytes()
    page = edit(data, "structured.docx")
    changes = {"Loading bay": "Skipped", CLAIM: "It was signed.", "The extinguishers are out of date.": "All is old."}
    expected = outline(data)[0]
    for old, new in changes.items():
        page.select(old)
        page.press("Backspace")
        page.keyboard.type(new)
        expected = [(kind, cell, text.replace(old, new)) for kind, cell, text in expected]
    blocks, claims = outline(page.final_file())
    assert blocks == expected
    assert claims["The log is kept in the office."].endswith("about it. It was signed.")


def test_keys_split_and_join_blocks_but_never_cells_and_a_move_takes_its_note_along(edit, report):
    page = edit(report, "report.docx")
    page.select("Bay", cursor="start")
    page.press("Backspace", "Backspace")
    page.select("room\n\nSkip")
    page.press("Delete")
    page.select("Nobody was trained.", cursor="end")
    page.press("Enter")
    page.keyboard.type("A new point.")
    page.select("The hoses", cursor="start")
    page.press("Backspace")
    page.select("The board knew.")
    page.press("Mod+x")
    page.select("These were", cursor="start")
    page.press("Mod+v")
    blocks, claims = outline(page.final_file())
    items = [text for kind, _, text in blocks if kind == "item"]
    assert items[:3] == ["The doors are blocked.The hoses are old.", "Nobody was trained.", "A new point."]
    assert [text for kind, _, text in blocks if kind == "cell"][3:] == [
        "May",
        "Boiler ",
        "ped",
        "June",
        "Bay",
        "Skipped",
    ]
    assert claims["Minutes of January."] == "The board knew."


def test_a_note_never_passes_to_another_claim_and_the_writer_places_its_mark(edit, report):
    page = edit(report, "report.docx")
    retype(page, f"{CLAIM} We found out when the alarm failed.", "It was signed. Then it rang.")
    expect(page.locator("#lost-marks")).to_contain_text("Note 1 has no mark")
    page.locator("#to-finish").click()
    page.locator("#download").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("A note has no mark")
    page.button("Go back", "[role=alertdialog]").click()
    page.locator("#to-edit").click()
    page.select("It was signed.", cursor="end")
    page.button("Put it at the cursor").click()
    assert outline(page.final_file())[1]["The log is in the office."].endswith("It was signed.")


def test_random_edits_splits_joins_and_moves_leave_every_untouched_block_in_place(edit, caller, learnt, report):
    page, editor = edit(report, "report.docx"), caller(learnt)
    script = Path(__file__).with_name("random_edits.js").read_text("utf-8")
    trials = page.evaluate(f"async () => ({script})({VIEW}, 150)")
    before, claims_before = outline(report)
    checked = 0
    for trial in trials:
        asked = {"draft": learnt.number, "text": trial["text"], "anchors": trial["anchors"]}
        blocks, claims = outline(editor.post("download", asked).content)
        assert trial["undoes"], trial["log"]
        assert sorted("".join(text for *_, text in blocks).replace("\n", "").replace(" ", "")) == sorted(
            "".join(trial["text"].split())
        ), trial["log"]
        untouched = [before[index] for index in trial["untouched"]]
        # A row or a column whose every cell was deleted is gone, and those after it move up.
        is_whole = len({cell for kind, cell, _ in blocks if kind == "cell"}) > 6
        found = iter((kind, cell if is_whole else None, text) for kind, cell, text in blocks)
        for kind, cell, text in untouched:
            if kind != "note":
                assert (kind, cell if is_whole else None, text) in found, trial["log"]
        for note, claim in claims_before.items():
            if ("note", (0, 0), note) in untouched and any(text.startswith(claim) for *_, text in untouched):
                assert claims[note] == claim, trial["log"]
        checked += len(untouched)
    assert checked > 8 * len(trials)


def test_final_check_lists_giveaways_and_a_download_with_the_name_asks_first(edit, texts, draft):
    copied = texts[ME][0].partition("\n")[0]
    extras = "See [it](https://example.org/annika-larsson). I have worked on the night shift for eleven years."
    page = edit(f"{extras}\n\n{copied}\n\n{draft}\n\nAsk Larsson.\n", "post.md")
    page.locator("#to-finish").click()
    finding = lambda kind: page.locator(f"#findings .finding-{kind}")  # noqa: E731
    expect(finding("name")).to_have_count(2)
    assert finding("narrowing").first.get_by_role("button").all_text_contents() == ["Go to", "Keep"]
    page.locator("#download").click()
    expect(page.get_by_role("alertdialog")).to_contain_text("Your name is still in it")
    page.button("Go back", "[role=alertdialog]").click()

    finding("narrowing").filter(has_text="eleven").get_by_role("button", name="Go to").click()
    assert "eleven years" in page.evaluate("getSelection().toString()")
    page.locator("#to-finish").click()
    for left in 1, 0:
        finding("name").first.get_by_role("button", name="Remove").click()
        expect(finding("narrowing").first).to_be_visible()
        expect(finding("name")).to_have_count(left)
    while finding("copied").count():
        finding("copied").first.get_by_role("button", name="Keep").click()
    assert b"arsson" not in page.download(page.locator("#download"))


def test_the_final_checks_can_be_stopped(edit, draft):
    page = edit(draft)
    page.route("**/api/judge", lambda route: None)
    page.locator("#to-finish").click()
    page.button("Stop the checks").click()
    expect(page.locator("#final-verdict")).to_contain_text("Not checked")
    expect(page.locator("#download")).to_be_enabled()
