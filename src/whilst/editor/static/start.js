// The start page: the candidates, which of them is the writer, and the draft.
import { $, bullets, counted, fill, h, say } from "./dom.js";
import { onChosen, onDropped, packed } from "./files.js";
import { askPatiently } from "./server.js";

const ROWS_WITHOUT_FILTER = 12;
const OWN_TEXTS = "Your own texts. If another row is you too, choose that one: both will count.";

export class StartPage {
  #me = null;
  #authors = [];
  #isDemo = false;
  /** The file or earlier paste that the text in the box belongs to. */
  #draft = null;

  /** `mayDiscard` asks before another draft takes the place of the open one. */
  constructor({ onBegin, mayDiscard }) {
    Object.assign(this, { onBegin, mayDiscard });
    const add = (route) => (files) => this.#add(route, files);
    onChosen($("pick-folder"), $("folder-input"), add("files"));
    onChosen($("pick-files"), $("files-input"), add("files"));
    onChosen($("pick-own"), $("own-input"), add("own-files"));
    onDropped($("crowd-drop"), add("files"));
    onChosen($("pick-draft"), $("draft-input"), (files) => this.open(files));
    onDropped($("paste"), (files) => this.open(files));
    $("demo").onclick = () => this.#demo();
    $("begin").onclick = () => this.begin();
    $("filter").oninput = () => this.#filter();
    $("paste").oninput = () => $("paste").value || this.#showDraft(null);
    $("paste").onpaste = ({ target }) => {
      if (target.selectionEnd - target.selectionStart === target.value.length) this.#forgetFile();
    };
  }

  get text() {
    return $("paste").value;
  }

  /** The draft as its file has it. A pasted one has no file. */
  get textOfFile() {
    return this.#draft?.name ? this.#draft.text : null;
  }

  show(state) {
    this.#showCrowd(state, state.me);
    this.#showDraft(state.draft);
  }

  /** Shows the draft that is being edited. */
  resume(draft, text) {
    this.#showDraft(draft);
    $("paste").value = text;
  }

  async begin() {
    if (!this.#me) return (this.#authors.length ? $("authors").querySelector("input") : $("pick-folder")).focus();
    const text = this.text;
    const asked = { me: this.#me, text, draft: this.#draft?.number };
    const ready = await askPatiently("Learning how each candidate writes", "begin", asked);
    if (!ready) return;
    this.#showCrowd(ready, ready.me);
    this.#draft = ready.draft;
    this.onBegin(ready.draft, text);
  }

  /** Whether a draft was opened. */
  async open(files) {
    const body = this.mayDiscard() && packed(files);
    const draft = body && (await askPatiently("Reading the draft", "draft", body));
    if (draft) this.#showDraft(draft);
    return Boolean(draft);
  }

  async #demo() {
    const own = this.#authors.length && !this.#isDemo;
    if (!this.mayDiscard() || (own && !confirm("The demo takes the place of the writing you added. Go on?"))) return;
    const state = await askPatiently("Opening the demo", "demo");
    if (!state) return;
    this.show(state);
    await this.begin();
  }

  async #add(route, files) {
    const body = packed(files);
    const crowd = body && (await askPatiently("Reading files", route, body));
    if (!crowd) return;
    const chosen = !this.#isDemo && this.#authors.find(({ name, own }) => name === this.#me && !own);
    this.#showCrowd(crowd, chosen ? chosen.name : crowd.me);
    say(`There ${crowd.authors.length === 1 ? "is" : "are"} now ${counted(crowd.authors.length, "candidate")}.`);
  }

  async #rename(author, name) {
    const crowd = await askPatiently("Updating the candidates", "rename", { author, name });
    if (!crowd) return;
    this.#showCrowd(crowd, this.#me === author ? name : this.#me);
    ($("authors").querySelector("input:checked") ?? $("pick-folder")).focus({ preventScroll: true });
  }

  #showCrowd({ authors, advice, skipped, credit }, me) {
    this.#authors = authors;
    this.#isDemo = Boolean(credit);
    this.#choose(authors.some(({ name }) => name === me) ? me : null);
    $("crowd").hidden = !authors.length;
    $("filter").hidden = authors.length <= ROWS_WITHOUT_FILTER;
    fill(
      $("authors"),
      authors.map((author) => this.#row(author)),
    );
    fill($("advice"), bullets(credit ? [credit] : advice));
    $("skipped").hidden = !skipped.length;
    fill($("skipped").firstElementChild, `${counted(skipped.length, "note")} on what was read and skipped`);
    fill($("skipped").lastElementChild, bullets(skipped));
    this.#filter();
  }

  #row({ name, also, own, words, texts, enough }) {
    const choice = { type: "radio", name: "me", autocomplete: "off", checked: name === this.#me };
    const radio = h("input", { ...choice, "aria-label": `This is me: ${name}`, onchange: () => this.#choose(name) });
    const rename = ({ target }) =>
      target.value.trim() ? this.#rename(name, target.value.trim()) : (target.value = name);
    const field = { type: "text", value: name, maxlength: 200, autocomplete: "off", "aria-label": `Name of ${name}` };
    const note = own ? OWN_TEXTS : also.join(", ");
    const remove = { "aria-label": `Remove ${name}`, onclick: () => this.#rename(name, null) };
    return h(
      "tr",
      {},
      h("td", {}, h("label", {}, radio, "This is me")),
      h("td", {}, h("input", { ...field, onchange: rename }), note && h("p.soft.small", {}, note)),
      h("td.number", {}, texts.toLocaleString("en")),
      h("td.number", {}, words.toLocaleString("en")),
      h("td.small.soft", {}, enough ? "enough" : "add more"),
      h("td.number", {}, h("button.quiet.small", remove, "Remove")),
    );
  }

  #filter() {
    const wanted = $("filter").hidden ? "" : $("filter").value.toLowerCase();
    this.#authors.forEach(({ name, also }, index) => {
      $("authors").children[index].hidden = ![name, ...also].join(" ").toLowerCase().includes(wanted);
    });
  }

  #choose(me) {
    this.#me = me;
    $("begin").setAttribute("aria-disabled", !me);
    fill($("missing"), !me && (this.#authors.length ? "Choose which of them is you." : "Add some writing first."));
  }

  #showDraft(draft) {
    this.#forgetFile();
    this.#draft = draft;
    $("paste").value = draft?.text ?? "";
    if (draft?.name) fill($("draft-notes"), h("b", {}, draft.name), " ", draft.notes.join(" "));
  }

  #forgetFile() {
    this.#draft = null;
    fill($("draft-notes"));
  }
}
