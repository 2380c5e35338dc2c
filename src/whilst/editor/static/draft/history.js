// Undo and redo, as plain steps that the server keeps and saved work holds.
import { Annotation, StateField, Transaction } from "../vendor/codemirror.js";
import { anchors, changesAnchors, drop, fromStored, hasPlace, moved, put, toStored } from "./anchors.js";

const MOST_STEPS = 1000;
const MOST_CHARACTERS = 5_000_000;
const PAUSE_BETWEEN_STEPS = 800;

/** "undo" or "redo". */
const replay = Annotation.define();

const sizes = new WeakMap();

function sizeOf(step) {
  if (!sizes.has(step)) sizes.set(step, JSON.stringify(step).length);
  return sizes.get(step);
}

/** Without the oldest steps, if there are too many to send. The latest always stays. */
function pushed(steps, step) {
  let [first, size] = [steps.length, sizeOf(step)];
  while (first > 0 && steps.length - first < MOST_STEPS && (size += sizeOf(steps[first - 1])) < MOST_CHARACTERS)
    first--;
  return [...steps.slice(first), step];
}

/** The step from `state` back to the `doc` and `anchors` that `changes` started from. */
function stepBack(start, state) {
  const [back, now] = [start.changes.invert(start.doc), state.field(anchors)];
  const onlyShifts = (was, is) => {
    if (!is || ["ref", "text", "growing"].some((field) => was[field] !== is[field])) return false;
    if (!hasPlace(is)) return true;
    const { from, to } = moved(is, back);
    return from === was.from && to === was.to && !back.touchesRange(is.from, is.to);
  };
  const changes = [];
  back.iterChanges((from, to, _from, _to, text) => changes.push([from, to, text.toString()]));
  return {
    changes,
    put: [...start.anchors.values()].filter((was) => !onlyShifts(was, now.get(was.id))).map(toStored),
    drop: [...now.keys()].filter((id) => !start.anchors.has(id)),
  };
}

const isTyping = (transaction) =>
  ["input.type", "delete.backward", "delete.forward"].some((event) => transaction.isUserEvent(event));

/** {undo, redo, typing}, where `typing` is the start of the latest step while more keys can join it. */
export const history = StateField.define({
  create: () => ({ undo: [], redo: [], typing: null }),
  update(before, transaction) {
    const { undo, redo, typing } = before;
    const { startState, changes } = transaction;
    if (!transaction.docChanged && !changesAnchors(transaction)) {
      return transaction.selection && typing ? { undo, redo, typing: null } : before;
    }
    const time = transaction.annotation(Transaction.time);
    const goesOn =
      typing && (time - typing.time < PAUSE_BETWEEN_STEPS || transaction.isUserEvent("input.type.compose"));
    const joins = goesOn && isTyping(transaction);
    const start = joins
      ? { ...typing, changes: typing.changes.compose(changes), time }
      : { doc: startState.doc, anchors: startState.field(anchors), changes, time };
    const step = stepBack(start, transaction.state);
    const direction = transaction.annotation(replay);
    if (direction === "undo") return { undo: undo.slice(0, -1), redo: pushed(redo, step), typing: null };
    return {
      undo: pushed(joins ? undo.slice(0, -1) : undo, step),
      redo: direction === "redo" ? redo.slice(0, -1) : [],
      typing: isTyping(transaction) ? start : null,
    };
  },
});

function take(direction, view) {
  const step = view.state.field(history)[direction].at(-1);
  if (!step) return true;
  const changes = view.state.changes(step.changes.map(([from, to, insert]) => ({ from, to, insert })));
  const inOnePlace = step.changes.length === 1;
  view.dispatch({
    changes,
    effects: [...step.put.map((anchor) => put.of(fromStored(anchor))), ...step.drop.map((id) => drop.of(id))],
    selection: inOnePlace ? { anchor: step.changes[0][0] + step.changes[0][2].length } : undefined,
    scrollIntoView: inOnePlace,
    annotations: replay.of(direction),
    filter: false,
  });
  return true;
}

export const undo = (view) => take("undo", view);
export const redo = (view) => take("redo", view);
