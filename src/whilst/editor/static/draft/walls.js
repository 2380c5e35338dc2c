// Bends a change so that it takes a gap between blocks whole or not at all, and never joins cells or notes to others.
import { indexAt, isFixed, samePlace, sameRow } from "./blocks.js";

/** The changes, each {from, to, insert}, to make in the place of one. */
export function withinWalls(blocks, change) {
  const { from, to, insert } = snapped(blocks, change);
  const goesWhole = (shape) => blocks.every((one) => !sameRow(one.shape, shape) || (from <= one.from && one.to <= to));
  const isWall = (...sides) => !samePlace(...sides) && sides.some((shape) => isFixed(shape) && !goesWhole(shape));
  const pieces = [{ from, to, insert }];
  for (let index = indexAt(blocks, from), last = indexAt(blocks, to); index < last; index++) {
    const [before, after] = [blocks[index], blocks[index + 1]];
    if (!isWall(before.shape, after.shape)) continue;
    pieces.at(-1).to = before.to;
    pieces.push({ from: after.from, to, insert: "" });
  }
  return pieces;
}

function snapped(blocks, { from, to, insert }) {
  const [first, last] = [indexAt(blocks, from), indexAt(blocks, to)];
  const next = blocks[first + 1];
  if (from === to) return { from: Math.min(from, blocks[first].to), to: Math.min(to, blocks[first].to), insert };
  if (next && from >= blocks[first].to && to <= next.from) return { from: blocks[first].to, to: next.from, insert };
  const start = from > blocks[first].to ? next.from : from;
  // A triple click selects into the gap. Deleting that takes the paragraph away, and typing over it does not.
  if (to > blocks[last].to) {
    const takesParagraph = !insert && start === blocks[indexAt(blocks, start)].from;
    return { from: start, to: takesParagraph ? blocks[last + 1].from : blocks[last].to, insert };
  }
  const endsWithGap = insert && to === blocks[last].from && start < to;
  return { from: start, to: endsWithGap ? blocks[last - 1].to : to, insert };
}
