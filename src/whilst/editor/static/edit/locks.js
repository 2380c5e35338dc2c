// Keeping suggestions away from a passage, or from a term wherever it stands.
import { $, counted, fill, h } from "../dom.js";
import { anchorsOf } from "../draft/anchors.js";
import { blocksOf, indexAt } from "../draft/blocks.js";
import { placesOf } from "../draft/decisions.js";
import { toast } from "../notices.js";

const LONGEST_TERM = 80;

export function locksAtCursor(state) {
  const { from, to, empty } = state.selection.main;
  const meets = (lock) => (empty ? lock.from <= to && from <= lock.to : lock.from < to && from < lock.to);
  return anchorsOf(state, "locked").filter(meets);
}

export function toggleLock(draft) {
  const locks = locksAtCursor(draft.state);
  const passage = passageAtCursor(draft.state);
  draft.view.focus();
  if (locks.length) {
    draft.revoke(...locks);
    return toast("Unlocked.");
  }
  if (passage.from === passage.to) return toast("Put the cursor in a paragraph first.");
  const made = draft.decide({ kind: "locked", ...passage });
  draft.view.dispatch({ selection: { anchor: draft.state.selection.main.head } });
  toast("Locked. No suggestion will touch this passage.", { undo: () => draft.revoke(...made) });
}

/** The selection, or else the word at the cursor. */
export function lockTerm(draft) {
  const { state } = draft;
  const { main } = state.selection;
  const range = main.empty ? state.wordAt(main.head) : main;
  const text = range ? state.sliceDoc(range.from, range.to).trim().replace(/\s+/g, " ") : "";
  const places = text && text.length <= LONGEST_TERM ? placesOf(text, state).length : 0;
  draft.view.focus();
  if (!places) return toast("Select a whole word, or a few, first.");
  const isKnown = anchorsOf(state, "term").some((term) => term.text.toLowerCase() === text.toLowerCase());
  if (isKnown) return toast(`“${text}” is locked already.`);
  const made = draft.decide({ kind: "term", text });
  toast(`“${text}” is locked in ${counted(places, "place")}, and wherever you type it.`, {
    undo: () => draft.revoke(...made),
  });
}

export function showTerms(draft) {
  const chip = (term) => {
    const unlock = { "aria-label": `Unlock ${term.text}`, onclick: () => (draft.revoke(term), draft.view.focus()) };
    return h("span.chip", {}, term.text, h("button.quiet", unlock, "×"));
  };
  const terms = anchorsOf(draft.state, "term");
  fill($("terms"), terms.length && h("p", {}, h("span.soft", {}, "Locked everywhere: "), terms.map(chip)));
}

/** The selection, or else the paragraph around the cursor. */
function passageAtCursor(state) {
  const [{ doc }, { from, to }, blocks] = [state, state.selection.main, blocksOf(state)];
  if (from < to) return { from, to };
  if (blocks.length) {
    const block = blocks[indexAt(blocks, from)];
    return { from: block.from, to: block.to };
  }
  let first = doc.lineAt(from);
  while (!first.text.trim() && first.number > 1) first = doc.line(first.number - 1);
  let last = first;
  // A line that is hard-wrapped runs on into the next. A longer one is a paragraph by itself.
  const runsOn = (line, next) => line.length >= 45 && line.length <= 120 && next.text.trim();
  while (first.number > 1 && runsOn(doc.line(first.number - 1), first)) first = doc.line(first.number - 1);
  while (last.number < doc.lines && runsOn(last, doc.line(last.number + 1))) last = doc.line(last.number + 1);
  return { from: first.from, to: last.to };
}
