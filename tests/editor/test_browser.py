"""The way through the editor in a real Chromium, and the editing screen."""

import re

from editor_window import expect

from whilst.editor.session import Session

ME = "Annika Larsson"
MARKUP = "<img src=x onerror=alert(1)><b>bold"


def test_from_the_start_page_to_the_download_with_emoji_and_crlf(visit, texts, draft, tmp_path):
    for author, own in texts.items():
        (tmp_path / "crowd" / author).mkdir(parents=True)
        for number, text in enumerate(own):
            (tmp_path / "crowd" / author / f"{number}.txt").write_text(text, encoding="utf-8")
    source = f"👩‍🚀 𝒜 😀\n\n{draft}\n".replace("\n", "\r\n")
    (tmp_path / "draft.txt").write_bytes(source.encode())
    page = visit(Session())
    expect(page.get_by_text("Don't use a work device")).to_be_visible()
    page.locator("#folder-input").set_input_files(tmp_path / "crowd")
    expect(page.locator("#authors tr")).to_have_count(4)
    page.get_by_role("radio", name=f"This is me: {ME}").check()
    page.locator("#draft-input").set_input_files(tmp_path / "draft.txt")
    expect(page.locator("#draft-notes")).to_contain_text("draft.txt")
    page.get_by_role("button", name="Check my draft").click()
    expect(page.locator("#verdict h2")).to_have_text("Exposed")
    assert page.locator("#text .cm-content").get_attribute("spellcheck") == "false"
    tells = page.locator("#text .mark-tell").evaluate_all("all => all.map(mark => [mark.textContent, mark.title])")
    assert tells and all(f"“{word.lower()}”" in note for word, note in tells)
    assert not page.warns_on_leaving

    card = page.card_for("whilst")
    new = card.locator("ins").first.inner_text()
    card.get_by_role("button", name="Accept").click()
    page.settled()
    edited = page.text.replace("\n", "\r\n")
    assert edited != source and edited.replace(new, "whilst") == source
    assert page.warns_on_leaving

    page.locator("#final-check").click()
    expect(page.locator("#diff del").first).to_have_text("whilst")
    expect(page.locator("#final-verdict .state")).to_have_text("Final check")
    expect(page.locator("#check-judges")).to_contain_text("1st of 4")
    expect(page.locator("#check-informed")).to_contain_text("retrains")
    expect(page.locator("#check-unmasking")).to_contain_text("words")
    assert page.download(page.button("Download text.txt")).decode() == edited
    expect(page.locator("#unsaved")).to_be_hidden()
    assert not page.warns_on_leaving


def test_accept_apply_all_undo_and_redo_from_the_keyboard(edit, draft):
    page = edit(draft)
    page.press("Mod+.")
    page.press("ArrowDown")
    page.press("Enter")
    accepted = page.text
    assert accepted != draft
    expect(page.locator("#cards .card:focus")).to_have_count(1)
    page.press("Escape")
    page.press("Mod+Shift+Enter")
    expect(page.locator("#toast")).to_contain_text("Made")
    everything = page.text
    assert "  " not in everything
    for keys, text in ("z", accepted), ("z", draft), ("Shift+Z", accepted), ("Shift+Z", everything):
        page.press(f"Mod+{keys}")
        assert page.text == text


def test_a_dismissal_outlives_edits_elsewhere_and_a_lock_holds(edit, draft):
    page = edit(draft)
    preview = page.card_for("whilst").locator(".preview").text_content()
    dismissed = page.locator("#cards .card").filter(has_text=preview)
    dismissed.focus()
    page.press("Delete")
    page.type_at_start("😀 Hello.\n\n")
    page.settled()
    expect(dismissed).to_have_count(0)
    page.press("Mod+z")
    page.press("Mod+z")
    expect(dismissed).to_have_count(1)

    page.press("Mod+Home")
    page.press("Mod+Shift+L")
    page.get_by_role("button", name="Apply all").click()
    expect(page.locator("#toast")).to_contain_text("Made")
    (first, _, rest), (old_first, _, old_rest) = page.text.partition("\n"), draft.partition("\n")
    assert first == old_first and rest != old_rest


def test_cards_stay_put_under_the_pointer(edit, draft):
    page = edit(draft)
    cards = page.locator("#cards .card")
    boxes = "all => all.slice(0, 3).map(card => card.getBoundingClientRect().toJSON())"
    offer = cards.nth(2).locator("del, ins")
    before, below = cards.evaluate_all(boxes), offer.all_text_contents()
    assert below
    cards.first.get_by_role("button", name="Accept").dblclick()
    page.settled()
    assert (cards.evaluate_all(boxes), offer.all_text_contents()) == (before, below)
    assert page.text == draft.replace("  ", " ")
    page.mouse.move(200, 400)
    expect(page.locator("#cards .closed")).to_have_count(0)


def test_a_slow_reply_does_not_replace_a_newer_one(edit, draft):
    page = edit(draft)
    page.hold_back("live")
    page.type_at_start("Annika Larsson here. ")
    assert "identity" in page.evaluate("held")
    expect(page.locator("#verdict")).to_have_class(re.compile("stale"))
    page.press("Mod+a")
    page.keyboard.insert_text("Just five words are here.")
    expect(page.locator("#word-count")).to_have_text("5 words")
    page.evaluate("async () => { await release(); await (await import('/static/server.js')).ask('ping'); }")
    assert page.locator("#word-count").text_content() == "5 words"
    assert page.locator("#cards .kind-identity").count() == 0


def test_markup_in_a_draft_or_its_name_stays_text(edit, draft):
    page = edit(f"{MARKUP} whilst {MARKUP}.  {draft}", name=f"{MARKUP}.txt")
    expect(page.locator("#text")).to_contain_text(MARKUP)
    page.press("Mod+e")
    expect(page.locator("#original")).to_contain_text(MARKUP)
    page.locator("#to-finish").click()
    expect(page.locator("#diff")).to_contain_text(MARKUP)
    page.get_by_role("button", name="Set up").click()
    expect(page.locator("#draft-notes")).to_contain_text(MARKUP)
    assert page.locator("img[src]").count() == 0


def test_when_the_server_stops_the_text_stays_and_can_be_saved(edit, draft):
    page = edit(draft)
    page.editor.stop()
    expect(page.get_by_role("alert")).to_contain_text("whilst has stopped")
    page.type_at_start("Still here. ")
    expect(page.locator("#verdict .state")).to_contain_text("Out of date")
    assert page.download(page.button("Download it as it is")).decode() == f"Still here. {draft}"


def test_a_term_is_locked_everywhere_and_wherever_it_is_typed(edit, draft):
    page = edit(draft)
    page.select("whilst", cursor="end")
    page.button("Lock term everywhere").click()
    page.type_at_start("We waited whilst it rained. ")
    expect(page.locator("#text .mark-locked")).to_have_count(5)
    page.button("Apply all").click()
    expect(page.locator("#toast")).to_contain_text("Made")
    assert page.text.count("whilst") == 5
    page.button("Unlock whilst").click()
    expect(page.card_for("whilst")).to_be_visible()


def test_a_lock_survives_cut_and_paste(edit, draft):
    page = edit(draft)
    sentence = draft.partition(".")[0] + "."
    page.select(sentence)
    page.button("Lock passage").click()
    page.select(sentence)
    page.press("Mod+x", "Mod+End", "Enter", "Enter", "Mod+v")
    assert page.locked == sentence
    page.button("Apply all").click()
    expect(page.locator("#toast")).to_contain_text("Made")
    assert page.text.endswith(sentence) and sentence not in page.text.removesuffix(sentence)


def test_a_dismissed_word_is_not_offered_again_or_applied(edit, draft):
    page = edit(draft)
    page.card_for("whilst").get_by_role("button", name="Dismiss").click()
    page.mouse.move(200, 400)
    page.type_at_start("Hello. ")
    page.settled()
    expect(page.card_for("whilst")).to_have_count(0)
    page.button("Apply all").click()
    expect(page.locator("#toast")).to_contain_text("Made")
    assert page.text.count("whilst") == draft.count("whilst")


def test_keys_typed_during_apply_all_are_kept_and_its_toast_undoes_only_its_own_edits(edit, draft):
    page = edit(draft)
    page.hold_back("everything")
    page.button("Apply all").click()
    page.evaluate("held")
    page.keyboard.type("During. ")
    page.evaluate("release()")
    expect(page.locator("#toast")).to_contain_text("Made")
    assert page.text.startswith("During. ") and page.text.count("  ") == 0
    page.press("Mod+End")
    page.keyboard.type(" After.")
    page.button("Undo", "#toast").click()
    assert page.text == f"During. {draft} After."
    expect(page.locator("#text .mark-accepted, #text .mark-deleted")).to_have_count(0)


def test_apply_all_can_be_cancelled(edit, draft):
    page = edit(draft)
    page.route("**/api/everything", lambda route: None)
    page.button("Apply all").click()
    page.button("Cancel", "#working").click()
    expect(page.button("Apply all")).to_be_enabled()
    assert page.text == draft and page.locator("#stopped").is_hidden()


def test_a_deletion_is_marked_in_the_text(edit, draft):
    page = edit(f"It is he\u200bre. {draft}")
    page.locator("#cards .kind-trace").get_by_role("button", name="Accept").click()
    expect(page.locator("#text .mark-deleted")).to_be_visible()
    assert page.text == f"It is here. {draft}"


def test_the_guides_verdict_is_progress_and_never_safety(edit, texts):
    page = edit(
        "\n\n".join(texts["Bob"][0].split("\n\n")[:2] + texts["Cy"][0].split("\n\n")[:2]).replace(" the ", " a ")
    )
    expect(page.locator("#verdict h2")).to_have_text("Progress, not safety")
    expect(page.locator("#verdict .summary")).to_contain_text("may still name you")
    assert not re.search(r"\d\w\w of 4|blended", page.locator("#verdict").inner_text(), re.IGNORECASE)


def test_no_screen_scrolls_sideways_on_a_phone(edit, draft):
    page = edit(f"Ask {ME} at https://example.org/{'long' * 30}. {draft}", name=f"{'name' * 30}.txt")
    page.set_viewport_size({"width": 320, "height": 640})
    for step, shown in (
        ("edit", "#cards .card"),
        ("reword", "#original"),
        ("finish", "#findings li"),
        ("start", "#authors tr"),
    ):
        page.locator(f"#to-{step}").click()
        expect(page.locator(shown).first).to_be_visible()
        assert page.scrolls_sideways == [], step
    for name in "Save my work", "Help":
        page.button(name).click()
        assert page.scrolls_sideways == [], name
        page.press("Escape")
