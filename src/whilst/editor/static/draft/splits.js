// Which block is which after a change that splits, joins or moves them.
import { drop, newAnchor, put } from "./anchors.js";
import { GAP, blocksOf, indexAt, isFixed, sameWhole, shapeOf } from "./blocks.js";

/** The effects on block anchors. `arriving` has the refs of the blocks that were pasted, by where they now start. */
export function splitAndJoined(state, changes, arriving) {
  const blocks = blocksOf(state);
  const effects = [];
  const hasMovedAway = (shape) => blocks.every((one) => !sameWhole(one.shape, shape) || isEmptied(one, changes));
  // A copy of a cell or a note is only its text, and whatever is pasted into one stays there.
  const mayArrive = (shape, host) => (isFixed(host) ? sameWhole(shape, host) : true) && hasMovedAway(shape);

  changes.iterChanges((from, to, start, _end, inserted) => {
    const touched = blocks.slice(indexAt(blocks, from), indexAt(blocks, to) + 1);
    const [first, last] = [touched[0], touched.at(-1)];
    effects.push(...touched.slice(1).map(({ anchor }) => drop.of(anchor.id)));

    const fresh = [...inserted.toString().matchAll(GAP)].map(({ index }) => start + index + GAP.length);
    const starts = from === first.from ? [start, ...fresh] : fresh;
    for (const at of starts) {
      const isNew = at !== start;
      let ref = isNew && first.shape.kind === "heading" ? null : first.anchor.ref;
      if (at === starts.at(-1) && to < last.to) ref = last.anchor.ref;
      else if (arriving.has(at) && mayArrive(shapeOf(state, arriving.get(at)), first.shape)) ref = arriving.get(at);
      const anchor = isNew ? newAnchor({ kind: "block" }) : first.anchor;
      if (isNew || ref !== anchor.ref) effects.push(put.of({ ...anchor, from: at, to: at, ref }));
    }
  }, true);
  return effects;
}

function isEmptied({ from, to }, changes) {
  let emptied = from === to;
  changes.iterChangedRanges((start, end) => (emptied ||= start <= from && to <= end), true);
  return emptied;
}

/** Enter starts a new block. In an empty one at the end of a list or a table, it leaves that. */
export function newBlock(view) {
  const { state } = view;
  const blocks = blocksOf(state);
  if (!blocks.length) return false;
  const index = indexAt(blocks, state.selection.main.from);
  const { anchor, shape, from, to } = blocks[index];
  const isExtra = anchor.ref === blocks[index - 1]?.anchor.ref && !sameWhole(shape, blocks[index + 1]?.shape ?? {});
  if (from === to && (shape.kind === "item" || (shape.kind === "cell" && isExtra))) {
    view.dispatch({ effects: put.of({ ...anchor, ref: null }) });
  } else view.dispatch(state.replaceSelection(GAP), { userEvent: "input", scrollIntoView: true });
  return true;
}
