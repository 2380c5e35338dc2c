// The draft in the page: CodeMirror set up for prose, and all that the screens do to it.
import * as cm from "../vendor/codemirror.js";
import { anchors, changesAnchors, drop, fromStored, newAnchor, put, reserve, toStored } from "./anchors.js";
import { structure } from "./blocks.js";
import { decisions } from "./decisions.js";
import { following } from "./following.js";
import { history, redo, undo } from "./history.js";
import { marks } from "./marks.js";
import { forgetParcel } from "./parcels.js";
import { shapes } from "./shapes.js";
import { newBlock } from "./splits.js";
import { unfinished } from "./unfinished.js";

const { EditorState, EditorView } = cm;

// CodeMirror adds its style element as soon as a view exists.
const nonce = EditorView.cspNonce.of(document.querySelector("script[nonce]").nonce);
// Spelling and writing aids can send what is typed to their makers.
const NO_AIDS = { spellcheck: "false", writingsuggestions: "false", "data-gramm": "false" };
const MENU_COMMANDS = { historyUndo: undo, historyRedo: redo };

/** Left to the browser, typing over a selection would reach us as a guess at what had changed in the page. */
function beforeinput({ inputType, data }, view) {
  if (inputType !== "insertText" || !data || view.state.selection.main.empty) return MENU_COMMANDS[inputType]?.(view);
  view.dispatch(view.state.replaceSelection(data), { userEvent: "input.type", scrollIntoView: true });
  return true;
}

const PROSE = [
  nonce,
  EditorView.contentAttributes.of({ "aria-label": "Your draft", dir: "auto", tabindex: "0", ...NO_AIDS }),
  EditorView.lineWrapping,
  EditorView.domEventHandlers({ beforeinput }),
  cm.highlightSpecialChars(),
  cm.placeholder("Write or paste your draft."),
  cm.keymap.of([
    { key: "Enter", run: (view) => newBlock(view) || cm.insertNewline(view), shift: cm.insertNewline },
    ...cm.standardKeymap.filter(({ key }) => key !== "Enter"),
  ]),
  following,
  shapes,
  decisions,
  marks,
];

/** Whether an update of the view changed the text or an anchor. */
export const isEdit = ({ docChanged, transactions }) => docChanged || transactions.some(changesAnchors);

export class Draft {
  /** The server's view of the file that the text came from. Null while it has only been pasted. */
  file = null;
  #listeners = new Set();

  constructor(parent) {
    this.view = new EditorView({ parent, extensions: nonce });
    this.load(null);
  }

  get state() {
    return this.view.state;
  }

  get text() {
    return this.state.doc.toString();
  }

  /** What the server needs in order to answer a question about it. */
  get page() {
    return {
      draft: this.file?.number,
      text: this.text,
      anchors: [...this.state.field(anchors).values()].map(toStored),
    };
  }

  /** All that must outlive the page. */
  get stored() {
    const [{ text, anchors }, { undo, redo }] = [this.page, this.state.field(history)];
    const waiting = this.state.field(unfinished).map(({ from, to, text }) => ({ start: from, end: to, text }));
    return { text, anchors, undo, redo, unfinished: waiting, cursor: this.state.selection.main.head };
  }

  /** A file as it was opened, or as it was `stored`. */
  load(file, stored = file ?? {}) {
    const { text = "", anchors: all = [], undo = [], redo = [], unfinished: waiting = [], cursor = 0 } = stored;
    reserve([...all, ...[...undo, ...redo].flatMap((step) => step.put)].map(({ id }) => id));
    forgetParcel();
    this.file = file;
    const extensions = [
      structure.of(file?.structure),
      anchors.init(() => new Map(all.map((anchor) => [anchor.id, fromStored(anchor)]))),
      history.init(() => ({ undo, redo, typing: null })),
      unfinished.init(() => waiting.map(({ start, end, text }) => ({ from: start, to: end, text }))),
      EditorView.updateListener.of((update) => this.#listeners.forEach((listener) => listener(update))),
      PROSE,
    ];
    this.view.setState(
      EditorState.create({ doc: text, selection: { anchor: Math.min(cursor, text.length) }, extensions }),
    );
  }

  /** Until the function that it returns is called. */
  onUpdate(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Gathers the `changes` from now until `stop`, for work that outlasts the text that it was about. */
  watch() {
    const watch = { changes: this.state.changes([]) };
    watch.stop = this.onUpdate(({ changes }) => (watch.changes = watch.changes.compose(changes)));
    return watch;
  }

  /** Adds anchors in one step, and returns them. */
  decide(...decided) {
    const made = decided.map(newAnchor);
    this.view.dispatch({ effects: made.map((anchor) => put.of(anchor)) });
    return made;
  }

  revoke(...revoked) {
    this.view.dispatch({ effects: revoked.map(({ id }) => drop.of(id)) });
  }

  /**
   * Makes edits, each a list of replacements, in one step. `also` takes the changes and gives more anchors to add.
   * Returns, for each edit, the anchors that now mark it.
   */
  accept(edits, also = () => []) {
    const changes = this.state.changes(edits.flat());
    const marking = new Map();
    let shift = 0;
    for (const piece of edits.flat().sort((a, b) => a.from - b.from || a.to - b.to)) {
      const [from, text] = [piece.from + shift, this.state.sliceDoc(piece.from, piece.to)];
      marking.set(piece, newAnchor({ kind: "accepted", from, to: from + piece.insert.length, text }));
      shift += piece.insert.length - text.length;
    }
    const made = [...marking.values(), ...also(changes).map(newAnchor)];
    this.view.dispatch({ changes, effects: made.map((anchor) => put.of(anchor)) });
    return edits.map((pieces) => pieces.map((piece) => marking.get(piece)));
  }

  goTo({ from, to }) {
    this.view.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    this.view.focus();
  }
}
