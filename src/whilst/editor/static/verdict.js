// The verdict in words, beside the writer's place among the candidates.
import { capitalised, fill, h } from "./dom.js";

const percent = (share) => (share < 0.01 ? "under 1%" : share > 0.99 ? "over 99%" : `${Math.round(100 * share)}%`);

function chart({ title, place, summary, bars }) {
  const highest = Math.max(bars[0].share, 0.35);
  const bar = ({ name, share, me }) =>
    h(
      me ? "div.bar.me" : "div.bar",
      { title: `${name}: ${percent(share)}` },
      h("i", { style: { height: `${Math.round((100 * share) / highest)}%` } }),
      me && h("span", {}, "you"),
    );
  return h(
    "figure",
    { title: summary },
    h("figcaption", {}, h("b", {}, title), " ", place),
    h(
      "div.bars",
      { role: "img", "aria-label": `${summary} ${bars[0].me ? "You lead" : `${bars[0].name} leads`}.` },
      bars.map(bar),
    ),
  );
}

export class VerdictPanel {
  #word = h("h2");
  #state = h("span.state");
  #summary = h("p.summary", { "aria-live": "polite", tabindex: -1 });
  #charts = h("div.charts");

  constructor(root) {
    this.root = root;
    fill(root, h("div.words", {}, h("div.row", {}, this.#word, this.#state), this.#summary), this.#charts);
  }

  /** `source` says whose verdict it is. */
  show({ verdict, summary, places, hasCrowd, pastGuides }, source) {
    const word = hasCrowd || verdict === "exposed" ? capitalised(verdict) : "No rank";
    this.#set(verdict, pastGuides ? "Progress, not safety" : word, summary, source);
    // A low rank with the guides would only look like safety.
    fill(this.#charts, !pastGuides && places.map(chart));
  }

  showNone(title, message) {
    this.#set("", title, message, "");
    fill(this.#charts);
  }

  /** What it shows is no longer about the text on the page. */
  markStale(why = "Updating…") {
    this.root.classList.add("stale");
    this.root.setAttribute("aria-busy", true);
    fill(this.#state, why);
  }

  #set(verdict, word, summary, source) {
    this.root.className = `verdict ${verdict}`;
    this.root.setAttribute("aria-busy", false);
    this.#word.className = verdict ? "verdict-word" : "";
    fill(this.#word, word);
    fill(this.#state, source);
    // A screen reader hears it only when it changes.
    if (this.#summary.textContent !== summary) fill(this.#summary, summary);
  }
}

/** Cautions are about other people and the verdict, and warnings about the files. */
export function showCautions(tray, cautions, warnings = []) {
  const key = JSON.stringify([cautions, warnings]);
  if (tray.shown === key) return;
  tray.shown = key;
  fill(
    tray,
    cautions.map((caution) => h("p.caution", {}, h("b", {}, "Take care. "), caution)),
    warnings.map((warning) => h("p.soft", {}, warning)),
  );
}
