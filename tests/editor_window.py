"""The editor's page as a test drives it. Every wait is for a state of the page, never for a time."""

from pathlib import Path

VIEW = """(await import("/static/vendor/codemirror.js")).EditorView.findFromDOM(document.getElementById("text"))"""
_HOLD_BACK = """route => {
  const real = fetch;
  window.held = new Promise((hold) => {
    window.fetch = async (url, options) => {
      if (!url.endsWith(`/${route}`)) return real(url, options);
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


class Window:
    """Whatever it lacks is the Playwright page's."""

    def __init__(self, page, editor):
        self.page, self.editor = page, editor

    def __getattr__(self, name):
        return getattr(self.page, name)

    def button(self, name, within="body"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key.replace("Mod", "ControlOrMeta"))

    def settled(self):
        expect(self.page.locator("#verdict[aria-busy=false] .verdict-word")).to_be_visible()

    @property
    def text(self):
        return self.page.evaluate(f"async () => {VIEW}.state.doc.toString()")

    @property
    def locked(self):
        """Read in one go, since the marks of a fresh verdict cut it into other pieces."""
        marks = "[...document.querySelectorAll('#text .mark-locked')]"
        return self.page.evaluate(f"{marks}.map((mark) => mark.textContent).join('')")

    def select(self, words, *, cursor=None):
        """The first place where they stand, or else the cursor at their "start" or "end"."""
        self.page.evaluate(
            f"""async ([words, cursor]) => {{
              const view = {VIEW};
              const start = view.state.doc.toString().indexOf(words), end = start + words.length;
              view.focus();
              const selection = {{anchor: cursor === "end" ? end : start, head: cursor === "start" ? start : end}};
              view.dispatch({{selection, scrollIntoView: true}});
            }}""",
            [words, cursor],
        )

    def type_at_start(self, words):
        self.page.get_by_role("textbox", name="Your draft").focus()
        self.press("Mod+Home")
        self.page.keyboard.insert_text(words)

    def card_for(self, old):
        return self.page.locator("#cards .card").filter(has=self.page.locator("del", has_text=old)).first

    def hold_back(self, route):
        """The next answer from a route waits in `window.held` until `window.release()`."""
        self.page.evaluate(_HOLD_BACK, route)

    def download(self, button):
        with self.page.expect_download() as started:
            button.click()
        return Path(started.value.path()).read_bytes()

    def final_file(self):
        self.page.locator("#to-finish").click()
        return self.download(self.page.locator("#download"))

    @property
    def warns_on_leaving(self):
        return not self.page.evaluate("dispatchEvent(new Event('beforeunload', {cancelable: true}))")

    @property
    def scrolls_sideways(self):
        """The page, or any box in it that shows."""
        return self.page.evaluate(
            """() => [document.documentElement, ...document.querySelectorAll("body *")]
              .filter((box) => box === document.documentElement || /auto|scroll/.test(getComputedStyle(box).overflowX))
              .filter((box) => box.scrollWidth > box.clientWidth + 1)
              .map((box) => box.id || box.className || box.tagName)"""
        )
