// The clipboard holds only text, so the anchors of what was cut or copied wait here until that text is pasted.
import { anchors, drop, hasPlace, newAnchor, put } from "./anchors.js";
import { blocksOf, marksOf } from "./blocks.js";

let parcel = null;

/** Refs mean nothing in another draft. */
export const forgetParcel = () => (parcel = null);

/** Remembers a range. Gives the effects that take its notes' marks along, for when it is cut. */
export function pack(state, range) {
  const whole = state.sliceDoc(range.from, range.to);
  const from = range.to - whole.trimStart().length;
  const to = from + whole.trim().length;
  const ends = new Map(blocksOf(state).map((block) => [block.anchor.id, block.to]));
  const travels = (anchor) => {
    const shared = Math.min(anchor.to, to) - Math.max(anchor.from, from);
    if (anchor.kind === "block") return shared === 0 && (anchor.from > from || ends.get(anchor.id) <= range.to);
    if (anchor.kind === "call") return 2 * shared >= anchor.to - anchor.from;
    return shared > 0 || (anchor.from === anchor.to && from < anchor.from && anchor.to < to);
  };
  const taken = from < to ? [...state.field(anchors).values()].filter((one) => hasPlace(one) && travels(one)) : [];
  const inside = (one) => ({ ...one, from: Math.max(one.from, from) - from, to: Math.min(one.to, to) - from });
  parcel = { text: whole.trim(), anchors: taken.map(inside) };
  return taken.filter(({ kind }) => kind === "call").map(({ id }) => drop.of(id));
}

/** What arrives with pasted text: effects, and the refs of blocks by where they start. `leaving` is from `pack`. */
export function unpack(state, changes, leaving) {
  const arrived = { effects: [], blocks: new Map() };
  const staying = marksOf(state).filter(({ id, to, from }) => {
    return !leaving.some(({ value }) => value === id) && !isReplaced({ from, to }, changes);
  });
  changes.iterChanges((_from, _to, start, _end, inserted) => {
    const text = inserted.toString();
    if (!parcel?.text || text.trim() !== parcel.text) return;
    const offset = start + text.length - text.trimStart().length;
    for (const one of parcel.anchors) {
      const anchor = newAnchor({ ...one, from: offset + one.from, to: offset + one.to, growing: false });
      if (one.kind === "block") arrived.blocks.set(anchor.from, one.ref);
      else if (one.kind !== "call") arrived.effects.push(put.of(anchor));
      else if (!staying.some(({ ref }) => ref === one.ref)) arrived.effects.push(put.of({ ...anchor, id: one.id }));
    }
  }, true);
  return arrived;
}

function isReplaced({ from, to }, changes) {
  return from < to && changes.mapPos(to, -1) <= changes.mapPos(from, 1);
}
