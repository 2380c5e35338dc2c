// CodeMirror, set up for prose, with the marks of a check and the writer's decisions about the draft.
import * as cm from "./vendor/codemirror.js";

const { Decoration, EditorState, EditorView, StateEffect, StateField } = cm;

const decorations = (field) => EditorView.decorations.from(field);

function decorationField(effect, build) {
  const update = (set, change) => {
    const given = change.effects.findLast((one) => one.is(effect));
    return given ? Decoration.set(build(given.value), true) : set.map(change.changes);
  };
  return StateField.define({ create: () => Decoration.none, update, provide: decorations });
}

const ranges = (mark, spans) => spans.filter(({ from, to }) => from < to).map(({ from, to }) => mark.range(from, to));

/** Takes the server's `marks`. */
export const showMarks = StateEffect.define();
const marks = decorationField(showMarks, (all) =>
  all.flatMap(({ kind, note, spans }) => {
    return ranges(Decoration.mark({ class: `mark-${kind}`, attributes: { title: note }, note }), spans);
  }),
);

/** Takes the spans of the card that the writer is looking at. */
export const showSpotlight = StateEffect.define();
const spotlight = decorationField(showSpotlight, (spans) => {
  const widened = spans.map(({ from, to }) => ({ from: from < to ? from : Math.max(from - 1, 0), to }));
  return ranges(Decoration.mark({ class: "spotlight" }), widened);
});

/** What the narrowest mark at a position says. */
export function noteAt(state, position) {
  let narrowest = { width: Infinity };
  state.field(marks).between(position, position, (from, to, { spec }) => {
    if (to - from < narrowest.width) narrowest = { width: to - from, note: spec.note };
  });
  return narrowest.note;
}

/** A range after some changes. It does not grow to take in what is typed at its edges. */
export function moved(range, changes) {
  const from = changes.mapPos(range.from, 1);
  return { ...range, from, to: Math.max(from, changes.mapPos(range.to, -1)) };
}

// A decision is {id, type, from, to}, where the type is "locked", "accepted" or "dismissed". It moves with the text
// and is undone with it.
const put = StateEffect.define();
const drop = StateEffect.define();
let lastId = 0;

export const decide = (decision) => put.of({ ...decision, id: ++lastId });
export const revoke = (decision) => drop.of(decision);

const decisions = StateField.define({
  create: () => new Map(),
  update(before, change) {
    if (!change.docChanged && !change.effects.some(isDecision)) return before;
    const after = new Map([...before].map(([id, decision]) => [id, moved(decision, change.changes)]));
    for (const effect of change.effects) {
      if (effect.is(put)) after.set(effect.value.id, effect.value);
      if (effect.is(drop)) after.delete(effect.value.id);
    }
    return after;
  },
  provide: (field) =>
    EditorView.decorations.from(field, (all) => {
      const shown = [...all.values()].filter(({ type }) => type !== "dismissed");
      return Decoration.set(
        shown.flatMap((one) => ranges(Decoration.mark({ class: `mark-${one.type}` }), [one])),
        true,
      );
    }),
});

export const isDecision = (effect) => effect.is(put) || effect.is(drop);

const undoable = cm.invertedEffects.of((change) => {
  if (!change.docChanged && !change.effects.some(isDecision)) return [];
  const before = change.startState.field(decisions);
  const ids = new Set(change.effects.filter(isDecision).map(({ value }) => value.id));
  for (const { id, from, to } of before.values()) if (change.changes.touchesRange(from, to)) ids.add(id);
  return [...ids].map((id) => (before.has(id) ? put.of(before.get(id)) : drop.of({ id })));
});

export function decided(state, type) {
  const all = [...state.field(decisions).values()];
  return all.filter((one) => one.type === type && (one.from < one.to || type === "dismissed"));
}

/** What the server needs to know of a state. */
export function pageOf(state, draft) {
  const spans = (type) => decided(state, type).map(({ from, to }) => [from, to]);
  return {
    draft: draft.number,
    text: state.doc.toString(),
    locked: spans("locked"),
    accepted: spans("accepted"),
    dismissed: decided(state, "dismissed").map(({ rule, grouped, from }) => [rule, grouped ? null : from]),
    at: state.selection.main.from,
  };
}

/** The selection, or else the paragraph around a position. */
export function passageAt({ doc }, { from, to }) {
  if (from < to) return { from, to };
  let first = doc.lineAt(from);
  while (!first.text.trim() && first.number > 1) first = doc.line(first.number - 1);
  let last = first;
  // A line that is hard-wrapped runs on into the next. A longer one is a paragraph by itself.
  const runsOn = (line, next) => line.length >= 45 && line.length <= 120 && next.text.trim();
  while (first.number > 1 && runsOn(doc.line(first.number - 1), first)) first = doc.line(first.number - 1);
  while (last.number < doc.lines && runsOn(last, doc.line(last.number + 1))) last = doc.line(last.number + 1);
  return { from: first.from, to: last.to };
}

// CodeMirror adds its style element as soon as a view exists.
const nonce = EditorView.cspNonce.of(document.querySelector("script[nonce]").nonce);

export const emptyView = (parent) => new EditorView({ parent, extensions: nonce });

export function proseState(doc, { label, hint, onUpdate }) {
  // Spelling and writing aids can send what is typed to their makers.
  const noAids = { spellcheck: "false", writingsuggestions: "false", "data-gramm": "false" };
  return EditorState.create({
    doc,
    extensions: [
      nonce,
      EditorView.contentAttributes.of({ "aria-label": label, dir: "auto", tabindex: "0", ...noAids }),
      EditorView.lineWrapping,
      EditorView.updateListener.of(onUpdate),
      cm.highlightSpecialChars(),
      cm.placeholder(hint),
      cm.history(),
      cm.keymap.of([...cm.standardKeymap, ...cm.historyKeymap].filter(({ key }) => key !== "Enter")),
      cm.keymap.of([{ key: "Enter", run: cm.insertNewline, shift: cm.insertNewline }]),
      spotlight,
      decisions,
      marks,
      undoable,
    ],
  });
}
