// The blocks of a word processor's document. Each starts at an anchor, and a gap of two line feeds lies between them.
import { Facet } from "../vendor/codemirror.js";
import { anchors, anchorsOf } from "./anchors.js";

export const GAP = "\n\n";

const PLAIN = { kind: "paragraph" };

/** The server's {blocks, looks}, which the anchors' refs point into. Null where the text is the whole file. */
export const structure = Facet.define({ combine: (given) => given[0] ?? null });

export const shapeOf = (state, ref) => state.facet(structure).blocks[ref] ?? PLAIN;

const known = new WeakMap();

/** In order, each as {anchor, shape, from, to}. */
export function blocksOf(state) {
  const key = state.field(anchors);
  if (!known.has(key)) {
    const starts = state.facet(structure) ? anchorsOf(state, "block").sort((a, b) => a.from - b.from) : [];
    const end = (index) => (starts[index + 1] ? starts[index + 1].from - GAP.length : state.doc.length);
    const block = (anchor, index) => ({ anchor, shape: shapeOf(state, anchor.ref), from: anchor.from, to: end(index) });
    known.set(key, starts.map(block));
  }
  return known.get(key);
}

/** A position in a gap counts for the block before it. */
export const indexAt = (blocks, position) =>
  Math.max(
    blocks.findLastIndex(({ from }) => from <= position),
    0,
  );

/** Cells and notes have places of their own in the file, so text must never slide into or out of them. */
export const isFixed = ({ kind }) => kind === "cell" || kind === "note";

/** Whether two shapes are of one table or one note. */
export const sameWhole = (a, b) => isFixed(a) && a.kind === b.kind && a.number === b.number;
export const sameRow = (a, b) => sameWhole(a, b) && a.cell[0] === b.cell[0];
export const samePlace = (a, b) => sameRow(a, b) && a.cell[1] === b.cell[1];

/** The notes that have text, each as {number, label, hasMark}. */
export function notesOf(state) {
  const numbers = (shapes) => [...new Set(shapes.filter(({ kind }) => kind === "note").map(({ number }) => number))];
  const all = numbers(state.facet(structure)?.blocks ?? []);
  const called = new Set(marksOf(state).map(({ ref }) => ref));
  const filled = blocksOf(state).filter(({ from, to }) => from < to);
  return numbers(filled.map(({ shape }) => shape)).map((number) => {
    return { number, label: String(all.indexOf(number) + 1), hasMark: called.has(number) };
  });
}

export const hasWords = (doc, { from, to }) => /[\p{L}\p{N}]/u.test(doc.sliceString(from, to));

/** The notes' marks, but for those in notes, and those whose claim has just been deleted and may yet be retyped. */
export function marksOf(state) {
  const blocks = blocksOf(state);
  const isInText = ({ to }) => blocks[indexAt(blocks, to)].shape.kind !== "note";
  return anchorsOf(state, "call").filter((call) => isInText(call) && (!call.growing || hasWords(state.doc, call)));
}
