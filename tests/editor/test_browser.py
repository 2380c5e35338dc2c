"""The editor in a real Chromium. Every wait is for a state of the page, never for a time."""

import re
from pathlib import Path

import pytest

from whilst.editor.messages import Beginning
from whilst.editor.session import Session
from whilst.progress import silent

ME = "Annika Larsson"
MARKUP = "<img src=x onerror=alert(1)><b>bold"
HOLD_BACK_A_REPLY = """() => {
  const real = fetch;
  window.held = new Promise((hold) => {
    window.fetch = async (url, options) => {
      if (!url.endsWith("/live")) return real(url, options);
      window.fetch = real;
      const body = await (await real(url, options)).text();
      await new Promise((release) => { window.release = release; hold(body); });
      return new Response(body);
    };
  });
}"""


def expect(locator):
    from playwright.sync_api import expect

    return expect(locator)


@pytest.fixture
def visit(browser, serve):
    """Opens a session's page. Each test ends by checking that it asked only its own server, and kept nothing."""
    context = browser.new_context(viewport={"width": 1000, "height": 760})
    context.set_default_timeout(90_000)
    page, requests, faults = context.new_page(), [], []
    context.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: faults.append(error.stack))
    page.on("console", lambda message: "Content Security" in message.text and faults.append(message.text))

    def open_page(session):
        page.editor = serve(session)
        page.goto(page.editor.keys.url)
        return page

    yield open_page
    keys = page.editor.keys
    stored = page.evaluate(
        "async () => localStorage.length + sessionStorage.length + (await indexedDB.databases()).length"
    )
    address, cookies = page.url, context.cookies()
    context.close()
    assert requests and [url for url in requests if not url.removeprefix("blob:").startswith(f"{keys.origin}/")] == []
    assert (faults, stored, cookies, address) == ([], 0, [], f"{keys.origin}/")


@pytest.fixture
def edit(visit, learnt):
    def open_draft(text, name="draft.txt"):
        opened = learnt.open([(name, text.encode())], silent)
        learnt.begin(Beginning(me=ME, text=opened["text"], draft=opened["number"]), silent)
        page = visit(learnt)
        settled(page)
        return page

    return open_draft


def settled(page, panel="#verdict"):
    expect(page.locator(f"{panel}[aria-busy=false] .verdict-word")).to_be_visible()


def text_of(page):
    return page.evaluate(
        """async () => {
          const { EditorView } = await import("/static/vendor/codemirror.js");
          return EditorView.findFromDOM(document.getElementById("text")).state.doc.toString();
        }"""
    )


def card_for(page, old):
    return page.locator("#cards .card").filter(has=page.locator("del", has_text=old)).first


def type_at_start(page, words):
    page.get_by_role("textbox", name="Your draft").focus()
    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.insert_text(words)


def download(page, name):
    with page.expect_download() as started:
        page.get_by_role("button", name=name).click()
    return Path(started.value.path()).read_bytes().decode()


def warns_on_leaving(page):
    return not page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")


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
    page.get_by_role("radio", name=ME).check()
    page.locator("#draft-input").set_input_files(tmp_path / "draft.txt")
    expect(page.locator("#draft-notes")).to_contain_text("draft.txt")
    page.get_by_role("button", name="Check my draft").click()
    expect(page.locator("#verdict h2")).to_have_text("Exposed")
    assert page.locator("#text .cm-content").get_attribute("spellcheck") == "false"
    tells = page.locator("#text .mark-tell").evaluate_all("all => all.map(mark => [mark.textContent, mark.title])")
    assert tells and all(f"“{word.lower()}”" in note for word, note in tells)
    assert not warns_on_leaving(page)

    card = card_for(page, "whilst")
    new = card.locator("ins").inner_text()
    card.get_by_role("button", name="Accept").click()
    settled(page)
    edited = text_of(page).replace("\n", "\r\n")
    assert edited in [source[: m.start()] + new + source[m.end() :] for m in re.finditer("whilst", source)]
    assert warns_on_leaving(page)

    page.locator("#final-check").click()
    expect(page.locator("#diff del")).to_have_text("whilst")
    expect(page.locator("#final-verdict .state")).to_have_text("Final check")
    expect(page.locator("#check-judges")).to_contain_text("1st of 4")
    expect(page.locator("#check-informed")).to_contain_text("retrains")
    expect(page.locator("#check-unmasking")).to_contain_text("words")
    assert download(page, "Download text.txt") == edited
    assert not warns_on_leaving(page)


def test_accept_apply_all_undo_and_redo_from_the_keyboard(edit, draft):
    page = edit(draft)
    page.keyboard.press("ControlOrMeta+.")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    accepted = text_of(page)
    assert accepted != draft
    expect(page.locator("#cards .card:focus")).to_have_count(1)
    page.keyboard.press("Escape")
    page.keyboard.press("ControlOrMeta+Shift+Enter")
    expect(page.locator("#toast")).to_contain_text("Made")
    everything = text_of(page)
    assert "  " not in everything
    for keys, text in ("z", accepted), ("z", draft), ("Shift+Z", accepted), ("Shift+Z", everything):
        page.keyboard.press(f"ControlOrMeta+{keys}")
        assert text_of(page) == text


def test_a_dismissal_outlives_edits_elsewhere_and_a_lock_holds(edit, draft):
    page = edit(draft)
    preview = card_for(page, "whilst").locator(".preview").text_content()
    dismissed = page.locator("#cards .card").filter(has_text=preview)
    dismissed.focus()
    page.keyboard.press("Delete")
    type_at_start(page, "😀 Hello.\n\n")
    settled(page)
    expect(dismissed).to_have_count(0)
    page.keyboard.press("ControlOrMeta+z")
    page.keyboard.press("ControlOrMeta+z")
    expect(dismissed).to_have_count(1)

    page.keyboard.press("ControlOrMeta+Home")
    page.keyboard.press("ControlOrMeta+Shift+L")
    page.get_by_role("button", name="Apply all").click()
    expect(page.locator("#toast")).to_contain_text("Made")
    (first, _, rest), (old_first, _, old_rest) = text_of(page).partition("\n"), draft.partition("\n")
    assert first == old_first and rest != old_rest


def test_cards_stay_put_under_the_pointer(edit, draft):
    page = edit(draft)
    cards = page.locator("#cards .card")
    boxes = "all => all.slice(0, 3).map(card => card.getBoundingClientRect().toJSON())"
    offer = cards.nth(2).locator("del, ins")
    before, below = cards.evaluate_all(boxes), offer.all_text_contents()
    assert below
    cards.first.get_by_role("button", name="Accept").dblclick()
    settled(page)
    assert (cards.evaluate_all(boxes), offer.all_text_contents()) == (before, below)
    assert text_of(page) == draft.replace("  ", " ")
    page.mouse.move(200, 400)
    expect(page.locator("#cards .closed")).to_have_count(0)


def test_a_slow_reply_does_not_replace_a_newer_one(edit, draft):
    page = edit(draft)
    page.evaluate(HOLD_BACK_A_REPLY)
    type_at_start(page, "Annika Larsson here. ")
    assert "identity" in page.evaluate("held")
    expect(page.locator("#verdict")).to_have_class(re.compile("stale"))
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.insert_text("Just five words are here.")
    expect(page.locator("#word-count")).to_have_text("5 words")
    page.evaluate("async () => { await release(); await (await import('/static/server.js')).ask('ping'); }")
    assert page.locator("#word-count").text_content() == "5 words"
    assert page.locator("#cards .kind-identity").count() == 0


def test_markup_in_a_draft_or_its_name_stays_text(edit, draft):
    page = edit(f"{MARKUP} whilst {MARKUP}.  {draft}", name=f"{MARKUP}.txt")
    expect(page.locator("#text")).to_contain_text(MARKUP)
    page.locator("#final-check").click()
    expect(page.locator("#diff")).to_contain_text(MARKUP)
    page.get_by_role("button", name="Set up").click()
    expect(page.locator("#draft-notes")).to_contain_text(MARKUP)
    assert page.locator("img").count() == 0


def test_dropped_files_become_candidates_and_a_stray_drop_does_not_leave_the_page(visit, texts):
    page = visit(Session())
    expect(page.locator("#crowd-drop")).to_be_visible()
    files = page.evaluate_handle(
        "([name, text]) => { const drop = new DataTransfer(); drop.items.add(new File([text], name)); return drop; }",
        [f"{MARKUP}_1.txt", texts["Bob"][0]],
    )
    stray = "files => document.body.dispatchEvent(new DragEvent('drop', {dataTransfer: files, cancelable: true}))"
    assert not page.evaluate(stray, files)
    page.locator("#crowd-drop").dispatch_event("drop", {"dataTransfer": files})
    expect(page.locator("#authors input[type=text]")).to_have_value(MARKUP)
    expect(page.locator("#advice")).to_contain_text(MARKUP)
    page.reload()
    expect(page.locator("#authors tr")).to_have_count(1)
    assert page.locator("img").count() == 0


def test_redrafting_a_paragraph_gives_live_advice(edit, draft):
    page = edit(draft)
    page.keyboard.press("ControlOrMeta+e")
    chip = page.locator("#less li", has_text="“whilst”")
    expect(chip).to_contain_text("×1")
    page.keyboard.insert_text("The board had a letter, and nobody liked it.")
    expect(chip).to_contain_text("✓")
    page.get_by_role("button", name="Use this paragraph").click()
    expect(page.locator("#text .cm-line").first).to_have_text("The board had a letter, and nobody liked it.")
    assert text_of(page).partition("\n")[2] == draft.partition("\n")[2]


def test_another_way_to_say_a_sentence_changes_only_that_sentence(edit, draft):
    page = edit(draft)
    page.get_by_role("button", name="Other ways to say this").click()
    page.locator("#options .card", has=page.locator("del", has_text="whilst")).get_by_role("button").first.click()
    expect(page.locator("#text .mark-accepted")).to_have_count(1)
    (first, _, rest), old_rest = text_of(page).partition("."), draft.partition(".")[2]
    assert "whilst" not in first and rest == old_rest


def test_when_the_server_stops_the_text_stays_and_can_be_saved(edit, draft):
    page = edit(draft)
    page.editor.stop()
    expect(page.get_by_role("alert")).to_contain_text("whilst has stopped")
    type_at_start(page, "Still here. ")
    expect(page.locator("#verdict .state")).to_contain_text("Out of date")
    assert download(page, "Download it as it is") == f"Still here. {draft}"
