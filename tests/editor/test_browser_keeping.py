"""Nothing is lost: not by a reload, a second tab, or a new day."""

import tempfile
from pathlib import Path

from editor_window import expect

from whilst.editor.session import Safe, Session
from whilst.workspace.saved import to_file

MARKER = "zebra-quartz marmalade"
PASSPHRASE = "four quiet öwls nesting"


def decide_things(page):
    page.card_for("whilst").get_by_role("button", name="Accept").click()
    page.mouse.move(200, 400)
    page.settled()
    page.card_for("upon").get_by_role("button", name="Dismiss").click()
    page.press("Escape")
    page.type_at_start(f"😀 {MARKER}.\n\n")
    page.select(MARKER)
    page.button("Lock passage").click()


def assert_all_is_there(page, edited, draft):
    page.settled()
    assert page.text == edited
    assert page.locked == MARKER
    assert page.locator("#text .mark-accepted").count() and not page.card_for("upon").count()
    page.press(*["Mod+z"] * 4)
    assert page.text == draft
    expect(page.card_for("upon")).to_be_visible()
    page.press(*["Mod+Shift+Z"] * 4)
    assert page.text == edited


def test_text_locks_dismissals_and_undo_outlive_a_reload(edit, draft):
    page = edit(draft)
    decide_things(page)
    edited = page.text
    page.reload()
    assert_all_is_there(page, edited, draft)


def test_a_pasted_draft_outlives_a_reload_before_it_is_checked(visit):
    page = visit(Session())
    page.locator("#paste").press_sequentially("Not 😀 checked yet.")
    page.reload()
    expect(page.locator("#paste")).to_have_value("Not 😀 checked yet.")


def test_the_newest_tab_holds_the_work_and_the_other_can_take_it_back(edit, visit, learnt, draft):
    first = edit(draft)
    first.type_at_start("One. ")
    expect(first.locator("#unsaved")).to_be_visible()
    second = visit(learnt)
    second.settled()
    expect(first.locator("#paused")).to_be_visible()
    first.press("Escape", "Escape", "x")
    second.type_at_start("Two. ")
    second.settled()
    first.button("Continue here").click()
    expect(second.locator("#paused")).to_be_visible()
    expect(first.locator("#text")).to_contain_text("Two. One. ")
    assert first.text == learnt.work.state.text == f"Two. One. {draft}"


def test_a_tab_that_lost_the_work_unawares_changes_nothing_and_offers_its_text(edit, learnt, draft):
    page = edit(draft)
    page.route("**/api/holds", lambda route: route.fulfill(json={"result": True}))
    learnt.hand_to("a tab in another browser")
    page.type_at_start("Late. ")
    expect(page.button("Copy this tab's text")).to_be_visible()
    assert learnt.work.state.text == draft


def test_saved_work_round_trips_and_is_never_on_disk_in_the_clear(edit, visit, draft, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    page = edit(draft)
    decide_things(page)
    edited = page.text
    page.button("Save my work").click()
    page.locator("#new-passphrase").fill(PASSPHRASE)
    page.press("Enter")
    expect(page.locator("#save-view [role=status]")).to_contain_text("differ")
    page.locator("#same-passphrase").fill(PASSPHRASE)
    Path("work.age").write_bytes(page.download(page.button("Download work.age")))
    expect(page.locator("#unsaved")).to_be_hidden()

    page = visit(Session())
    page.locator("#work-input").set_input_files("work.age")
    for passphrase in "not the right one", PASSPHRASE:
        page.locator("#passphrase").fill(passphrase)
        page.press("Enter")
        if passphrase != PASSPHRASE:
            expect(page.locator("#open-view [role=status]")).to_have_text("work.age: that is not its passphrase.")
    assert_all_is_there(page, edited, draft)
    assert [path.name for path in tmp_path.rglob("*")] == ["work.age"]
    assert MARKER.encode() not in Path("work.age").read_bytes()


def test_work_named_on_the_command_line_is_unlocked_in_the_page_and_saved_in_place(
    visit, learnt, tmp_path, unencrypted
):
    learnt.open(None)
    path = tmp_path / "monday.age"
    path.write_bytes(to_file(learnt.work, PASSPHRASE))
    page = visit(Session(safe=Safe(path=path)))
    page.locator("#passphrase").fill(PASSPHRASE)
    page.press("Enter")
    expect(page.locator("#authors tr")).to_have_count(4)
    page.locator("#paste").fill("Tuesday's words.")
    page.press("Mod+s", "Enter")
    expect(page.locator("#toast")).to_have_text("Saved to monday.age.")
    assert b"Tuesday's words." in path.read_bytes()
