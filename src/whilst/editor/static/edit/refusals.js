// What the writer has locked or turned down. The server leaves these out too, but its answer may be on its way.
import { anchorsOf } from "../draft/anchors.js";
import { placesOf } from "../draft/decisions.js";
import { overlaps } from "../draft/unfinished.js";
import { say, toast } from "../notices.js";

/** A test of cards and edits, by their `changes` and the one `word` that they take away. */
export function ruledOutIn(state) {
  const terms = anchorsOf(state, "term").flatMap(({ text }) => placesOf(text, state));
  const [locks, dismissed] = [[...anchorsOf(state, "locked"), ...terms], anchorsOf(state, "dismissed")];
  const meets = (changes, ranges) => changes.some((change) => ranges.some((range) => overlaps(change, range)));
  return ({ changes, word, kind }) => {
    if (kind === "identity" || kind === "trace") return meets(changes, anchorsOf(state, "locked"));
    return meets(changes, [...locks, ...dismissed]) || dismissed.some(({ text }) => text === word);
  };
}

export function dismiss(draft, { rule, kind, grouped, word, changes }) {
  const isWording = kind !== "identity" && kind !== "trace";
  const places = isWording ? changes.map(({ from, to }) => ({ kind: "dismissed", from, to, text: word ?? "" })) : [];
  const made = draft.decide(...places, ...(grouped ? [{ kind: "declined", text: rule }] : []));
  if (word) toast(`“${word}” will be left alone everywhere.`, { undo: () => draft.revoke(...made) });
  else say("Dismissed.");
}
