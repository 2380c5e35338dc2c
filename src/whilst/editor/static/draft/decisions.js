// Draws the writer's decisions in the text: locks, locked terms, and the suggestions that were accepted.
import { Decoration, EditorView } from "../vendor/codemirror.js";
import { anchors, anchorsOf } from "./anchors.js";
import { Label } from "./label.js";
import { ranges } from "./marks.js";

const LONGEST_SHOWN = 24;
const locked = Decoration.mark({ class: "mark-locked" });

function accepted({ from, to, text }) {
  if (from < to) {
    const title = text ? `Was “${text}”` : "Added";
    return Decoration.mark({ class: "mark-accepted", attributes: { title } }).range(from, to);
  }
  const words = text.trim().replace(/\p{Default_Ignorable_Code_Point}/gu, "•") || "␣";
  const shown = words.length > LONGEST_SHOWN ? `${words.slice(0, LONGEST_SHOWN)}…` : words;
  return Decoration.widget({ widget: new Label("mark-deleted", shown, `Deleted “${text}”`) }).range(from);
}

/** As `--keep` has it: whole words in any case, and their plurals, except in scripts that have no spaces. */
function patternOf(term) {
  const escaped = term.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const words = escaped.replace(/['’]/g, "['’]").replace(/\s+/g, "\\s+");
  const isSpaced = term.includes("’") || !/[\u0e00-\u{10ffff}]/u.test(term);
  return new RegExp(isSpaced ? `(?<![\\p{L}\\p{N}])${words}(?:e?s)?(?![\\p{L}\\p{N}])` : words, "giu");
}

/** Where a term stands in a range. */
export function placesOf(term, state, { from, to } = { from: 0, to: state.doc.length }) {
  const matches = [...state.sliceDoc(from, to).matchAll(patternOf(term))];
  return matches.map((match) => ({ from: from + match.index, to: from + match.index + match[0].length }));
}

export const decisions = [
  EditorView.decorations.compute([anchors], (state) => {
    const all = [...ranges(locked, anchorsOf(state, "locked")), ...anchorsOf(state, "accepted").map(accepted)];
    return Decoration.set(all, true);
  }),
  EditorView.decorations.of(({ state, viewport }) => {
    const places = anchorsOf(state, "term").flatMap(({ text }) => placesOf(text, state, viewport));
    return Decoration.set(ranges(locked, places), true);
  }),
];
