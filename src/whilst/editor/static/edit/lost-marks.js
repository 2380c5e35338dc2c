// A note whose claim is gone has no mark. Nothing guesses a new place for it: the writer says where.
import { $, fill, h } from "../dom.js";
import { anchorsOf, drop, newAnchor, put } from "../draft/anchors.js";
import { blocksOf, indexAt, notesOf } from "../draft/blocks.js";
import { toast } from "../notices.js";

const LAST_SENTENCE = /(?<=^|[.!?…]["”’)\]]*\s+)\S(?:(?![.!?…]["”’)\]]*\s+\S).)*$/su;

export function showLostMarks(draft) {
  const line = ({ number, label }) => {
    const button = h("button.accept", { onclick: () => placeMark(draft, number) }, "Put it at the cursor");
    return h(
      "p.caution",
      {},
      h("b", {}, `Note ${label} has no mark. `),
      "Click after the claim that it supports. ",
      button,
    );
  };
  const lost = notesOf(draft.state).filter(({ hasMark }) => !hasMark);
  fill($("lost-marks"), lost.map(line));
}

function placeMark(draft, number) {
  const { state } = draft;
  const [blocks, { to }] = [blocksOf(state), state.selection.main];
  const block = blocks[indexAt(blocks, to)];
  const claim = state.sliceDoc(block.from, to).match(LAST_SENTENCE);
  draft.view.focus();
  if (!claim || block.shape.kind === "note") return toast("Click in the text, right after the claim, first.");
  const waiting = anchorsOf(state, "call").filter(({ ref }) => ref === number);
  const mark = newAnchor({ kind: "call", ref: number, from: block.from + claim.index, to });
  draft.view.dispatch({ effects: [...waiting.map(({ id }) => drop.of(id)), put.of(mark)] });
}
