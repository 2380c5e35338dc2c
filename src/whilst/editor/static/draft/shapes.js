// Draws a document's structure, so that the writer sees which cell, item or note they are typing in.
import { Decoration, EditorView } from "../vendor/codemirror.js";
import { anchors, anchorsOf, drop } from "./anchors.js";
import { GAP, blocksOf, marksOf, notesOf, samePlace, sameRow, structure } from "./blocks.js";
import { Label } from "./label.js";
import { ranges } from "./marks.js";

function* lines(state, noteLabels) {
  const counts = new Map();
  const labelOf = ({ kind, number, level, cell }) => {
    if (kind === "cell") return `Row ${cell[0] + 1}, cell ${cell[1] + 1}`;
    if (kind === "note") return noteLabels.has(number) ? `Note ${noteLabels.get(number)}` : "Note";
    if (kind !== "item") return "";
    counts.set(`${number} ${level}`, (counts.get(`${number} ${level}`) ?? 0) + 1).delete(`${number} ${level + 1}`);
    return number ? `${counts.get(`${number} ${level}`)}.` : "•";
  };
  let before = null;
  for (const { shape, from, to } of blocksOf(state)) {
    const classes = `block-${shape.kind} level-${Math.min(shape.level ?? 0, 3)}`;
    const label = before && samePlace(before, shape) ? "" : labelOf(shape);
    for (let at = from; at <= to; at = state.doc.lineAt(at).to + 1) {
      yield Decoration.line({ class: classes, attributes: { "data-label": at === from ? label : "" } }).range(at);
    }
    const isTight = before && (sameRow(before, shape) || (before.kind === "item" && shape.kind === "item"));
    if (before) yield Decoration.line({ class: isTight ? "gap tight" : "gap" }).range(from - 1);
    before = shape;
  }
}

function drawn(state) {
  if (!state.facet(structure)) return Decoration.none;
  const noteLabels = new Map(notesOf(state).map(({ number, label }) => [number, label]));
  const look = (anchor) => {
    const names = state.facet(structure).looks[anchor.ref];
    return names ? ranges(Decoration.mark({ class: names.map((name) => `look-${name}`).join(" ") }), [anchor]) : [];
  };
  const mark = ({ ref, to }) => {
    const title = `The mark of note ${noteLabels.get(ref)}. Double-click it to put it somewhere else.`;
    return Decoration.widget({ widget: new Label("note-mark", noteLabels.get(ref), title), side: 1 }).range(to);
  };
  const marks = marksOf(state).filter(({ ref }) => noteLabels.has(ref));
  const all = [...lines(state, noteLabels), ...anchorsOf(state, "look").flatMap(look), ...marks.map(mark)];
  return Decoration.set(all, true);
}

/** The cursor passes over a gap in one step. */
function gaps({ state }) {
  const later = blocksOf(state).slice(1);
  return Decoration.set(later.map(({ from }) => Decoration.mark({}).range(from - GAP.length, from)));
}

function liftMark({ target }, view) {
  if (!target.matches(".note-mark")) return false;
  const { number } = notesOf(view.state).find(({ label }) => label === target.dataset.words);
  view.dispatch({ effects: drop.of(marksOf(view.state).find(({ ref }) => ref === number).id) });
  return true;
}

export const shapes = [
  EditorView.decorations.compute([anchors], drawn),
  EditorView.atomicRanges.of(gaps),
  EditorView.domEventHandlers({ dblclick: liftMark }),
];
