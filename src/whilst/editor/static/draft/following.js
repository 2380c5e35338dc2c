// Every change passes through here, and leaves with the effects that keep the anchors true to it.
import { EditorState, EditorView, Transaction } from "../vendor/codemirror.js";
import { GAP, blocksOf } from "./blocks.js";
import { pack, unpack } from "./parcels.js";
import { retyped } from "./retyping.js";
import { splitAndJoined } from "./splits.js";
import { withinWalls } from "./walls.js";

function piecesOf(changes) {
  const pieces = [];
  changes.iterChanges((from, to, _from, _to, text) => pieces.push({ from, to, insert: text.toString() }), true);
  return pieces;
}

/** A line that was cut comes back with one line feed, which stood for the gap after its block. */
const asBlocks = (piece) => ({ ...piece, insert: piece.insert.replace(/(?<=[^\n])\n$/, GAP) });

/** The transaction, or one like it that leaves the walls between blocks standing. */
function bent(transaction, pasted) {
  const state = transaction.startState;
  const [blocks, asked] = [blocksOf(state), piecesOf(transaction.changes)];
  if (!blocks.length) return transaction;
  const allowed = asked.map((piece) => withinWalls(blocks, pasted ? asBlocks(piece) : piece));
  if (JSON.stringify(allowed.flat()) === JSON.stringify(asked)) return transaction;
  const changes = state.changes(allowed.flat());
  const [lead] = allowed.findLast(([{ insert }]) => insert) ?? allowed[0];
  return {
    changes,
    selection: changes.empty ? undefined : { anchor: changes.mapPos(lead.from, -1) + lead.insert.length },
    effects: transaction.effects,
    userEvent: transaction.annotation(Transaction.userEvent),
    scrollIntoView: transaction.scrollIntoView,
  };
}

function followed(transaction) {
  if (!transaction.docChanged) return transaction;
  const state = transaction.startState;
  const dragged = transaction.isUserEvent("move.drop");
  const pasted = dragged || transaction.isUserEvent("input.paste") || transaction.isUserEvent("input.drop");
  const cut = (dragged || transaction.isUserEvent("delete.cut")) && piecesOf(transaction.changes).find(isDeletion);
  const leaving = cut ? pack(state, cut) : [];
  const made = bent(transaction, pasted);
  const arrived = pasted ? unpack(state, made.changes, leaving) : { effects: [], blocks: new Map() };
  const blocks = blocksOf(state).length ? splitAndJoined(state, made.changes, arrived.blocks) : [];
  // The transaction's own effects have the last word.
  const effects = [...retyped(state, made.changes), ...blocks, ...leaving, ...arrived.effects, ...transaction.effects];
  return [made, { effects }];
}

const isDeletion = ({ from, to }) => from < to;

export const following = [
  EditorState.transactionFilter.of(followed),
  EditorView.domEventObservers({
    copy: (_event, { state }) => pack(state, state.selection.main),
    dragstart: (_event, { state }) => pack(state, state.selection.main),
  }),
];
