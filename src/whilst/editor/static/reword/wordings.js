// The wordings on offer for one passage, with their changed words marked.
import { $, fill, h } from "../dom.js";

const AT_FIRST = 3;
const SOURCES = { model: "By the model: check that it says what you mean", rules: "By the rules" };
const EFFECTS = [
  [0.1, "●●●", "Large effect"],
  [0.03, "●●○", "Some effect"],
  [0.001, "●○○", "Small effect"],
  [-0.001, "○○○", "No effect"],
  [-Infinity, "○○○", "More like you"],
];

export function effectOf({ effect }) {
  const [, dots, words] = EFFECTS.find(([least]) => effect >= least);
  return h("span.effect", {}, h("span", { "aria-hidden": "true" }, dots), words);
}

/** What a wording drops and adds that could change the meaning. */
export function differencesOf({ dropped, added, warning }) {
  const word = (tag, { text, kind }) => [h(tag, {}, text), kind !== "content" && h("i", {}, ` (${kind})`), " "];
  const list = (label, tag, marks) =>
    marks.length &&
    h(
      "span",
      {},
      label,
      marks.map((mark) => word(tag, mark)),
    );
  return [
    warning && h("p.warning", {}, warning),
    dropped.length + added.length &&
      h("p.differences", {}, list("Drops ", "del", dropped), list("Adds ", "ins", added)),
  ];
}

export class Wordings {
  /** Those that are shown keep their places when the model brings more. */
  #shown = [];
  #all = [];
  #most = AT_FIRST;

  /** Each handler takes a wording, and `onLook` also nothing. */
  constructor({ onUse, onMend, onLook }) {
    Object.assign(this, { onUse, onMend, onLook });
  }

  get count() {
    return this.#shown.length;
  }

  get hasMore() {
    return this.#all.some(({ text }) => !this.#shown.includes(text));
  }

  clear() {
    [this.#shown, this.#all, this.#most] = [[], [], AT_FIRST];
    fill($("wordings"));
  }

  show(wordings) {
    this.#all = wordings;
    for (const wording of wordings.filter(({ text }) => !this.#shown.includes(text))) {
      if (this.#shown.length >= this.#most) break;
      this.#shown.push(wording.text);
      $("wordings").append(this.#card(wording));
    }
  }

  showMore() {
    this.#most = this.#shown.length + AT_FIRST;
    this.show(this.#all);
  }

  #card(wording) {
    const part = ([kind, text]) => (kind === "same" ? text : h(kind === "new" ? "u" : "ins", {}, text));
    const [look, away] = [() => this.onLook(wording), () => this.onLook()];
    // The second click of a double click would take the next passage's wording, unread.
    const use = ({ detail }) => detail < 2 && this.onUse(wording);
    return h(
      "li.card",
      { onpointerenter: look, onfocusin: look, onpointerleave: away, onfocusout: away },
      h("p.preview", { dir: "auto" }, wording.parts.map(part)),
      differencesOf(wording),
      h(
        "div.row",
        {},
        h("button.accept", { onclick: use }, "Use this"),
        h("button.quiet", { onclick: () => this.onMend(wording) }, "Mend"),
        h("span.soft.small", {}, SOURCES[wording.source]),
        effectOf(wording),
      ),
    );
  }
}
