// The cards of the slow checks: the judges, the informed analyst and unmasking.
import { $, capitalised, fill, h } from "../dom.js";

export const CHECKS = {
  judges: ["The judges", "They never guided an edit."],
  informed: ["An informed analyst", "One who knows this tool, and trains against it."],
  unmasking: ["Unmasking", "It looks past your most obvious words."],
};

export function showCheck(name, ...content) {
  const [title, about] = CHECKS[name];
  fill($(`check-${name}`), h("h3", {}, title), h("p.soft.small", {}, about), content);
}

export function showJudges({ judges, analysts, before }) {
  const earlier =
    before?.places.length && h("p.soft.small", {}, `Before your edits: ${before.verdict}. ${before.summary}`);
  const each = analysts.length && h("p.soft.small", {}, `${capitalised(analysts.join(", "))}.`);
  showCheck("judges", h("p", {}, judges), each, earlier);
}

export function showDeepChecks({ informed, unmasking }) {
  showCheck("informed", h("p", {}, informed));
  showCheck("unmasking", h("p", {}, unmasking.summary), unmasking.writer.length && curves(unmasking));
}

function curves({ writer, others }) {
  const points = (curve) =>
    curve.map((y, x) => `${(280 * x) / Math.max(curve.length - 1, 1)},${72 - 70 * y}`).join(" ");
  const label =
    "How well the draft can be told from you (solid) and from the others (dashed). A faster fall suggests one author.";
  const lines = [h("polyline.others", { points: points(others) }), h("polyline", { points: points(writer) })];
  return h(
    "figure",
    {},
    h("svg", { viewBox: "0 0 280 74", "aria-hidden": "true" }, lines),
    h("figcaption.soft.small", {}, label),
  );
}
