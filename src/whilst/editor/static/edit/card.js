// What one suggestion's card says.
import { changed } from "../changes.js";
import { counted, h } from "../dom.js";

const STRENGTHS = { "Small effect": "●○○", "Some effect": "●●○", "Large effect": "●●●" };

const rate = (value) => (value >= 10 ? value.toFixed(0) : value >= 1 || !value ? value.toFixed(1) : value.toFixed(2));

/** For screen readers. */
export function labelOf({ previews, label, reason }) {
  const words = (kind) => previews[0].flatMap((part) => (part[0] === kind ? [part[1]] : [])).join(" … ");
  return `${label ?? "Wording"}: “${words("old")}” to “${words("new")}”. ${reason}.`;
}

export function contentOf(card, { accept, dismiss, hasCrowd }) {
  const { label, count, previews, reason, effect } = card;
  const preview = (parts) => h("p.preview", { dir: "auto" }, changed(parts));
  return [
    label && h("p.label", {}, label, count > 1 && ` · ${counted(count, "place")}`),
    h("div.previews", {}, previews.map(preview)),
    h("p.reason", {}, `${reason.replace(/\.$/, "")}. `, evidence(card, hasCrowd)),
    h(
      "div.row",
      {},
      h("button.accept", { onclick: accept }, { 1: "Accept", 2: "Accept both" }[count] ?? `Accept all ${count}`),
      h("button.quiet", { onclick: dismiss }, "Dismiss"),
      effect && h("span.effect", {}, h("span", { "aria-hidden": "true" }, STRENGTHS[effect]), effect),
    ),
  ];
}

function evidence({ rates, effect }, hasCrowd) {
  if (!rates) return effect && hasCrowd && h("span.rates", {}, "The phrasing as a whole is nearer the others'.");
  const { feature, you, crowd } = rates;
  const others = crowd === null ? "" : `, ${hasCrowd ? "others" : "most people"} ${rate(crowd)}`;
  return h("span.rates", {}, `${feature} per 1,000 words: you ${rate(you)}${others}`);
}
