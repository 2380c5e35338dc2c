// Anchors move with the text and are undone with it: the writer's decisions, and a document's blocks, looks and notes.
// One is {id, kind, from, to, ref, text, growing}. workspace/state.py says what each kind means.
import { StateEffect, StateField } from "../vendor/codemirror.js";

/** These take an anchor in the positions after the transaction, and an id. */
export const put = StateEffect.define();
export const drop = StateEffect.define();

export const changesAnchors = ({ effects }) => effects.some((effect) => effect.is(put) || effect.is(drop));

let lastId = 0;

export const newAnchor = (fields) => ({ from: 0, to: 0, ref: null, text: "", growing: false, ...fields, id: ++lastId });

/** No new anchor will get any of these ids. */
export function reserve(ids) {
  for (const id of ids) lastId = Math.max(lastId, id);
}

export const hasPlace = ({ kind }) => !["term", "declined", "kept"].includes(kind);

/** A range after some changes. It does not grow to take in what is typed at its edges. */
export function moved(range, changes) {
  const staysLeft = range.kind === "block" || (range.kind === "call" && range.from === range.to);
  const from = changes.mapPos(range.from, staysLeft ? -1 : 1);
  const to = range.from === range.to ? from : Math.max(from, changes.mapPos(range.to, -1));
  return from === range.from && to === range.to ? range : { ...range, from, to };
}

export const anchors = StateField.define({
  create: () => new Map(),
  update(before, transaction) {
    if (!transaction.docChanged && !changesAnchors(transaction)) return before;
    const after = new Map();
    for (const [id, anchor] of before) after.set(id, hasPlace(anchor) ? moved(anchor, transaction.changes) : anchor);
    for (const effect of transaction.effects) {
      if (effect.is(put)) after.set(effect.value.id, effect.value);
      if (effect.is(drop)) after.delete(effect.value);
    }
    return after;
  },
});

export const anchorsOf = (state, ...kinds) =>
  [...state.field(anchors).values()].filter(({ kind }) => kinds.includes(kind));

/** As the server has them, without what is empty. */
export const toStored = ({ id, kind, from, to, ref, text, growing }) => ({
  id,
  kind,
  start: from,
  end: to,
  ...(ref !== null && { ref }),
  ...(text && { text }),
  ...(growing && { growing }),
});

export function fromStored({ start, end, ...fields }) {
  return { ref: null, text: "", growing: false, ...fields, from: start, to: end };
}
