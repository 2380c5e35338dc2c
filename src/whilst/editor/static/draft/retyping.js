// What becomes of a lock, a look or a note's mark when the words that it belongs to are typed again or deleted.
import { anchorsOf, drop, moved, put } from "./anchors.js";
import { GAP, hasWords } from "./blocks.js";

const ANOTHER_SENTENCE = /[.!?…]["”’)\]]*\s+\S|[。！？]./su;
const SENTENCE_END = /[.!?…]["”’)\]]*$/u;
const ABBREVIATION = /(?:\b\p{Lu}\p{Ll}{0,2}|\p{L}\.\p{L})\.$/u;

/** The effects on anchors that cover text, where they do anything but shift. */
export function retyped(state, changes) {
  const pieces = [];
  changes.iterChanges((from, to, start, _end, text) => pieces.push({ from, to, start, text: text.toString() }), true);
  return anchorsOf(state, "look", "call", "locked", "accepted", "settled").flatMap((anchor) => {
    if (!anchor.growing && !changes.touchesRange(anchor.from, anchor.to)) return [];
    const after = follow(state.doc, anchor, moved(anchor, changes), pieces);
    return after ? put.of(after) : drop.of(anchor.id);
  });
}

function follow(doc, anchor, shifted, pieces) {
  const overEnd = pieces.find(({ from, to }) => from < anchor.to && anchor.to <= to);
  if (anchor.kind === "accepted" || anchor.kind === "settled") {
    const isGone = anchor.from < anchor.to ? shifted.from === shifted.to : overEnd && overEnd.to > anchor.to;
    return isGone ? null : shifted;
  }
  const takingIn = ({ start, text }) => {
    return { ...shifted, from: Math.min(shifted.from, start), to: start + text.split(GAP)[0].length, growing: true };
  };
  const typedOn = anchor.growing && pieces.find(({ from, to }) => from === anchor.to && to === from);
  if (typedOn && !startsAnotherClaim(doc, anchor, typedOn.text)) return takingIn(typedOn);
  if (overEnd && isRetyping(doc, anchor, overEnd)) return takingIn(overEnd);
  if (anchor.kind !== "call") return shifted.from < shifted.to ? { ...shifted, growing: false } : null;
  // A mark never passes to another claim. With its own gone, the writer is asked where it belongs.
  const isGone = (overEnd && overEnd.from <= anchor.from) || (anchor.growing && !hasWords(doc, anchor));
  return isGone ? null : { ...shifted, to: overEnd?.start ?? shifted.to, growing: false };
}

function isRetyping(doc, anchor, { from, to }) {
  if (anchor.kind !== "call") return anchor.from <= from && to === anchor.to;
  return !doc.sliceString(from, to).includes(GAP) && !ANOTHER_SENTENCE.test(doc.sliceString(anchor.to - 2, to));
}

function startsAnotherClaim(doc, anchor, typed) {
  const claim = doc.sliceString(anchor.from, anchor.to);
  return anchor.kind === "call" && /^\s/.test(typed) && SENTENCE_END.test(claim) && !ABBREVIATION.test(claim);
}
