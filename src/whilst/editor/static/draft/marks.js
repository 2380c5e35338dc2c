// What a check points at in the text, and the spotlight on the card that the writer is looking at.
import { Decoration, EditorView, StateEffect, StateField } from "../vendor/codemirror.js";

function decorationField(effect, build) {
  const update = (set, change) => {
    const given = change.effects.findLast((one) => one.is(effect));
    return given ? Decoration.set(build(given.value), true) : set.map(change.changes);
  };
  const provide = (field) => EditorView.decorations.from(field);
  return StateField.define({ create: () => Decoration.none, update, provide });
}

export const ranges = (mark, spans) =>
  spans.filter(({ from, to }) => from < to).map(({ from, to }) => mark.range(from, to));

/** Takes the server's `marks`. */
export const showMarks = StateEffect.define();
const found = decorationField(showMarks, (all) =>
  all.flatMap(({ kind, note, spans }) => {
    return ranges(Decoration.mark({ class: `mark-${kind}`, attributes: { title: note }, note }), spans);
  }),
);

/** Takes spans. */
export const showSpotlight = StateEffect.define();
const spotlight = decorationField(showSpotlight, (spans) => {
  const widened = spans.map(({ from, to }) => ({ from: from < to ? from : Math.max(from - 1, 0), to }));
  return ranges(Decoration.mark({ class: "spotlight" }), widened);
});

/** What the narrowest mark at a position says. */
export function noteAt(state, position) {
  let narrowest = { width: Infinity };
  state.field(found).between(position, position, (from, to, { spec }) => {
    if (to - from < narrowest.width) narrowest = { width: to - from, note: spec.note };
  });
  return narrowest.note;
}

export const marks = [spotlight, found];
