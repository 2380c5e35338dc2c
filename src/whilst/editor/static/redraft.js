// Writing one paragraph afresh, with advice and a verdict that follow each word.
import { $, fill, h } from "./dom.js";
import { LiveQuestion } from "./server.js";
import { emptyView, proseState, showMarks } from "./text.js";
import { VerdictPanel } from "./verdict.js";

const MOST_TO_USE_LESS = 10;

/** Each run of three words. */
function triples(text) {
  const words = text.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`);
}

export class Redraft {
  #dialog = $("redraft-view");
  #view = emptyView($("new-paragraph"));
  #verdict = new VerdictPanel($("redraft-verdict"));
  #page;
  #passage;
  #old;
  #used;
  /** How often the old paragraph had each thing to use less. Advice that was shown once keeps its place. */
  #less;
  #more;

  #live = new LiveQuestion(
    () => this.#question(),
    (answer) => this.#show(answer),
    (message) => this.#verdict.markStale(`Out of date. ${message}`),
  );

  constructor() {
    const mayLeave = () => !this.unsaved || confirm("Throw away the new paragraph?");
    this.#dialog.onkeydown = (event) => {
      if (event.key === "Escape") (event.preventDefault(), $("redraft-cancel").click());
    };
    $("redraft-cancel").onclick = () => mayLeave() && this.#dialog.close();
    $("redraft-use").onclick = () => ((this.#used = true), this.#dialog.close());
    $("start-from-old").onclick = () => {
      this.#view.dispatch(this.#view.state.replaceSelection(this.#old));
      this.#view.focus();
    };
  }

  get unsaved() {
    return this.#dialog.open && this.#text.trim() !== "" && this.#text !== this.#old;
  }

  get #text() {
    return this.#view.state.doc.toString();
  }

  /** The new paragraph, or null if the writer thinks better of it. */
  async run(page, passage) {
    this.#page = page;
    this.#passage = passage;
    this.#old = page.text.slice(passage.from, passage.to);
    this.#used = false;
    this.#less = new Map();
    this.#more = new Set();
    const onUpdate = ({ docChanged }) => docChanged && this.#refresh();
    this.#view.setState(proseState("", { label: "The new paragraph", hint: "Write it again here.", onUpdate }));
    fill($("old-paragraph"), this.#old);
    for (const id of ["less", "more", "subject-words"]) fill($(id));
    this.#verdict.showNone("Checking", "");
    this.#dialog.showModal();
    this.#view.focus();
    this.#refresh();
    await new Promise((resolve) => (this.#dialog.onclose = resolve));
    this.#live.cancel();
    return this.#used ? this.#text : null;
  }

  #refresh() {
    const old = new Set(triples(this.#old));
    const own = triples(this.#text);
    const share = Math.round((100 * own.filter((triple) => old.has(triple)).length) / own.length);
    fill($("reuse"), own.length && `${share}% of its three-word runs come from the old paragraph. Fewer is better.`);
    $("redraft-use").disabled = !this.#text.trim();
    $("start-from-old").disabled = Boolean(this.#text);
    this.#verdict.markStale();
    this.#live.soon();
  }

  /** Until something is written, the old paragraph is the one to check. */
  #question() {
    const { draft, text } = this.#page;
    const { from, to } = this.#passage;
    return { draft, text: text.slice(0, from) + (this.#text || this.#old) + text.slice(to), cards: false };
  }

  #show(answer) {
    if (answer.empty) return this.#verdict.showNone("Nothing to check yet", "");
    const started = Boolean(this.#text);
    const start = this.#passage.from;
    const end = start + (this.#text || this.#old).length;
    const inside = (spans) => spans.filter(({ from, to }) => from >= start && to <= end);
    const counts = (items) => new Map(items.map(({ label, spans }) => [label, inside(spans).length]));
    const [less, more] = [counts(answer.advice.less), counts(answer.advice.more)];
    for (const [label, count] of less) {
      if (count && !this.#less.has(label) && this.#less.size < MOST_TO_USE_LESS)
        this.#less.set(label, started ? 0 : count);
    }
    if (!this.#more.size) this.#more = new Set(more.keys());

    const chip = (label, note, met) => h(met ? "li.met" : "li", {}, h("b", {}, label), " ", met && "✓ ", note);
    const lessChip = ([label, was]) => {
      const now = less.get(label) ?? 0;
      if (!started) return chip(label, `×${was}`);
      return chip(label, less.has(label) ? `${was} → ${now}` : "", !now || now < was);
    };
    const moreChip = (label) => {
      const now = more.get(label);
      return chip(label, started && now ? `×${now}` : "", started && now !== 0);
    };
    const nothing = h("li.soft", {}, "Nothing stands out.");
    fill($("less"), this.#less.size ? [...this.#less].map(lessChip) : nothing);
    fill($("more"), this.#more.size ? [...this.#more].map(moreChip) : nothing.cloneNode(true));
    const subject = answer.advice.subject.filter((word) => this.#old.includes(word));
    fill(
      $("subject-words"),
      subject.length && `Words of your usual subjects, if you can do without them: ${subject.join(", ")}.`,
    );

    const shifted = ({ from, to }) => ({ from: from - start, to: to - start });
    const marks = answer.marks.map((mark) => ({ ...mark, spans: inside(mark.spans).map(shifted) }));
    this.#view.dispatch({ effects: showMarks.of(started ? marks : []) });
    this.#verdict.show(answer, started ? "The whole draft, with this paragraph" : "The whole draft as it stands");
  }
}
