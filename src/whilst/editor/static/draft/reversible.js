// Edits that can be taken back by themselves, whatever has been done since.
import { anchors, drop } from "./anchors.js";
import { history, undo } from "./history.js";

/** Makes the edits, and gives the function that takes them back. */
export function reversibly(draft, edits) {
  const marking = draft.accept(edits);
  const latest = () => draft.state.field(history).undo.at(-1);
  const [step, madeIn] = [latest(), draft.state];
  return () => (latest() === step ? undo(draft.view) : takeBack(draft, marking, madeIn));
}

/** An edit that has since been typed over is the writer's now, and stays. */
function takeBack(draft, marking, madeIn) {
  const { state } = draft;
  const current = ({ id }) => state.field(anchors).get(id);
  const isIntact = (was, is) => is && state.sliceDoc(is.from, is.to) === madeIn.sliceDoc(was.from, was.to);
  const intact = marking.filter((edit) => edit.every((anchor) => isIntact(anchor, current(anchor))));
  const places = intact.flat().map(current);
  const changes = state.changes(places.map(({ from, to, text }) => ({ from, to, insert: text })));
  draft.view.dispatch({ changes, effects: places.map(({ id }) => drop.of(id)) });
}
