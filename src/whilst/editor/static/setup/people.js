// The table of people: searching, sorting, ticking suspects, and the filters.
import { $, bullets, counted, fill, h, keepingFocus } from "../dom.js";

const FEW = 8;
const THIN = 4000;
const MOST_ROWS = 300;
const OWN_TEXTS = "Your own texts. If another row is you too, choose that one: both will count.";
const ORDERS = {
  name: (a, b) => a.name.localeCompare(b.name, undefined, { numeric: true }),
  texts: (a, b) => a.texts - b.texts,
  words: (a, b) => a.words - b.words,
};

/** A test for part of a name or an address, where `*` stands for anything. */
function matcher(search) {
  const parts = search.trim().split(/\*+/);
  const pattern = new RegExp(parts.map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, "\\$&")).join(".*"), "i");
  return ({ name, also }) => [name, ...also].some((known) => pattern.test(known));
}

export class PeopleTable {
  #setup;
  #order = { by: "words", sign: -1 };

  constructor(setup) {
    this.#setup = setup;
    $("filter").oninput = () => this.#showRows();
    for (const button of document.querySelectorAll("[data-sorts]"))
      button.onclick = () => this.#sort(button.dataset.sorts);
    const tick = (people, value) => Object.fromEntries(people.map(({ name }) => [name, value]));
    $("tick-shown").onclick = () => setup.choose({ ticks: tick(this.#found, true) });
    $("untick-shown").onclick = () => setup.choose({ ticks: tick(this.#found, false) });
    $("only-shown").onclick = () =>
      setup.choose({ ticks: { ...tick(setup.view.authors, false), ...tick(this.#found, true) } });
    for (const id of ["min-words", "since", "until"]) $(id).onchange = () => this.#filter();
    $("undo-setup").onclick = () => setup.undo();
  }

  reset() {
    $("filter").value = "";
  }

  show() {
    const { authors, filters, dated, outOfPeriod, advice, skipped, credit, undo } = this.#setup.view;
    const suspects = authors.filter(({ leftOut }) => !leftOut).length;
    const isFiltered = Object.values(filters).some((value) => value !== null);
    $("crowd").hidden = !authors.length;
    $("narrowing").hidden = authors.length <= FEW && !dated && !isFiltered && !$("filter").value;
    $("period").hidden = !dated && !filters.since && !filters.until;
    const fields = { "min-words": filters.min_words, since: filters.since, until: filters.until };
    for (const [id, value] of Object.entries(fields)) {
      // What is being typed into the next field stays.
      if ($(id) !== document.activeElement) $(id).value = value ?? "";
    }
    const elsewhen = outOfPeriod ? `, and ${outOfPeriod.toLocaleString("en")} more wrote nothing in that period` : "";
    fill(
      $("suspect-count"),
      `${counted(suspects, "suspect")} among ${counted(authors.length, "person", "people")}${elsewhen}.`,
    );
    fill($("undo-setup"), `Undo ${undo}`).hidden = !undo;
    fill(
      $("names"),
      authors.map(({ name }) => h("option", { value: name })),
    );
    fill($("advice"), bullets(credit ? [credit] : advice));
    $("skipped").hidden = !skipped.length;
    fill($("skipped").firstElementChild, `${counted(skipped.length, "note")} on what was read and skipped`);
    fill($("skipped").lastElementChild, bullets(skipped));
    this.#showRows();
  }

  get #found() {
    return this.#setup.view.authors.filter(matcher($("filter").value));
  }

  #sort(by) {
    this.#order = { by, sign: by === this.#order.by ? -this.#order.sign : by === "name" ? 1 : -1 };
    this.#showRows();
  }

  #filter() {
    if (!$("min-words").reportValidity()) return;
    const [least, since, until] = ["min-words", "since", "until"].map((id) => $(id).value.trim() || null);
    this.#setup.choose({ filters: { min_words: least && Number(least), since, until } });
  }

  #showRows() {
    const { by, sign } = this.#order;
    const found = this.#found.sort((a, b) => sign * ORDERS[by](a, b));
    for (const button of document.querySelectorAll("[data-sorts]")) {
      button.parentElement.ariaSort = button.dataset.sorts === by ? (sign > 0 ? "ascending" : "descending") : null;
    }
    keepingFocus(() =>
      fill(
        $("authors"),
        found.slice(0, MOST_ROWS).map((author) => this.#row(author)),
      ),
    );
    const more = found.length > MOST_ROWS && `${counted(found.length - MOST_ROWS, "more row")}: search to find them.`;
    fill($("unlisted"), found.length ? more : "Nobody matches that search.");
  }

  #row({ name, also, own, words, texts, leftOut }) {
    const setup = this.#setup;
    const isMe = name === setup.view.me;
    const control = (type, label, attributes) =>
      h("input", { type, "aria-label": label, "data-key": label, autocomplete: "off", ...attributes });
    const suspect = control("checkbox", `Suspect: ${name}`, {
      checked: !leftOut,
      disabled: isMe || own,
      onchange: ({ target }) => setup.choose({ ticks: { [name]: target.checked } }),
    });
    const field = control("text", `Name of ${name}`, {
      value: name,
      maxlength: 200,
      list: "names",
      onchange: ({ target }) => (target.value.trim() ? setup.rename(name, target.value.trim()) : (target.value = name)),
    });
    const me = control("radio", `This is me: ${name}`, {
      name: "me",
      checked: isMe,
      onchange: () => setup.choose({ me: name }),
    });
    const remove = h(
      "button.quiet.small",
      { "aria-label": `Remove ${name}`, onclick: () => setup.rename(name, null) },
      "Remove",
    );
    const note = own ? OWN_TEXTS : also.join(", ");
    const remark = leftOut ? leftOut !== "unticked" && leftOut : words < THIN && "add more";
    return h(
      leftOut ? "tr.left-out" : "tr",
      {},
      h("td.tick", {}, suspect),
      h("td.name", {}, field, note && h("p.soft.small", {}, note)),
      h("td.number.texts", {}, texts.toLocaleString("en")),
      h("td.number.words", {}, words.toLocaleString("en"), remark && h("p.soft.small", {}, remark)),
      h("td.who", {}, h("label", {}, me, "This is me")),
      h("td.remove", {}, remove),
    );
  }
}
