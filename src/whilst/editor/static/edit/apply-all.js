// Apply all. The writer can go on typing while it works, and afterwards take back its edits and keep their own.
import { $, counted } from "../dom.js";
import { moved } from "../draft/anchors.js";
import { reversibly } from "../draft/reversible.js";
import { toast } from "../notices.js";
import { askAside } from "../server.js";
import { ruledOutIn } from "./refusals.js";

/** The cards or edits that some changes have left alone, in their new places. */
export function stillValid(edits, changes, state) {
  const untouched = edits.filter(({ reliesOn }) => !reliesOn.some(({ from, to }) => changes.touchesRange(from, to)));
  const shifted = (ranges) => ranges.map((range) => moved(range, changes));
  const all = untouched.map((edit) => ({ ...edit, changes: shifted(edit.changes), reliesOn: shifted(edit.reliesOn) }));
  const isRuledOut = ruledOutIn(state);
  return all.filter((edit) => !isRuledOut(edit));
}

export async function applyAll(draft, cancel, namesWriter) {
  const meanwhile = draft.watch();
  const all = await askAside($("working"), "Choosing edits", "everything", draft.page, cancel);
  meanwhile.stop();
  if (!all) return;
  const edits = stillValid(all.edits, meanwhile.changes, draft.state).map(({ changes }) => changes);
  const name = namesWriter ? " Your name is still there: its card is for you to decide." : "";
  if (!edits.length) return toast(`There is nothing more to apply.${name}`);
  const undo = reversibly(draft, edits);
  toast(`Made ${counted(edits.length, "change")}, marked in blue. Read them through.${name}`, { undo });
}
