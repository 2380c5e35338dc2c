// The editing screen: the draft, the live verdict and the suggestions.
import { Cards } from "./cards.js";
import { $, counted, fill, say, toast } from "./dom.js";
import { Redraft } from "./redraft.js";
import { reword } from "./reword.js";
import { LiveQuestion, askPatiently } from "./server.js";
import * as text from "./text.js";
import { EditorView, isolateHistory, redo, redoDepth, undo, undoDepth } from "./vendor/codemirror.js";
import { VerdictPanel, showCautions } from "./verdict.js";

const ONE_STEP = isolateHistory.of("full");

export class EditScreen {
  draft = null;
  #view = text.emptyView($("text"));
  #verdict = new VerdictPanel($("verdict"));
  #redraft = new Redraft();
  #revealing = null;
  #hasModels = false;

  #live = new LiveQuestion(
    () => this.page,
    (answer) => this.#show(answer),
    (message) => this.#verdict.markStale(`Out of date. ${message}`),
  );

  #cards = new Cards({
    onAccept: (card) => (this.#apply(card.changes), say("Accepted.")),
    onDismiss: (card) => this.#dismiss(card),
    onLook: (card, how) => this.#look(card, how),
    onLeave: () => this.#view.focus(),
  });

  constructor({ onFinish }) {
    const actions = {
      undo: () => undo(this.#view),
      redo: () => redo(this.#view),
      lock: () => this.#toggleLock(),
      redraft: () => this.#redraftAt(this.#view.state.selection.main),
      reword: () => this.#reword(),
      "redraft-worst": () => this.#redraftAt({ from: this.#revealing.from, to: this.#revealing.from }),
      "apply-all": () => this.#applyAll(),
      "ask-models": () => this.#askModels(),
      "final-check": onFinish,
    };
    for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
    const shortcuts = {
      ".": () => this.#cards.focus(this.#view.state.selection.main.head),
      "shift+enter": actions["apply-all"],
      "shift+l": actions.lock,
      e: actions.redraft,
      "shift+e": actions.reword,
      s: onFinish,
      z: actions.undo,
      "shift+z": actions.redo,
      y: actions.redo,
    };
    const onKey = (event) => {
      // On a Mac, Control with a letter moves the cursor.
      const modifier = /Mac/.test(navigator.platform) ? event.metaKey : event.ctrlKey && !event.altKey;
      const shortcut = shortcuts[(event.shiftKey && event.key !== "." ? "shift+" : "") + event.key.toLowerCase()];
      if (!modifier || !shortcut || $("edit").hidden || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      event.stopPropagation();
      shortcut();
    };
    addEventListener("keydown", onKey, { capture: true });
  }

  get text() {
    return this.#view.state.doc.toString();
  }

  get page() {
    return text.pageOf(this.#view.state, this.draft);
  }

  get isRedrafting() {
    return this.#redraft.unsaved;
  }

  set hasModels(value) {
    this.#hasModels = value;
    $("ask-models").hidden = !value;
  }

  /** Coming back to the same draft keeps its history, locks and dismissals. */
  open(draft, content) {
    if (draft.number !== this.draft?.number) {
      const options = {
        label: "Your draft",
        hint: "Write or paste your draft.",
        onUpdate: (update) => this.#update(update),
      };
      this.#view.setState(text.proseState(content, options));
      this.#view.dispatch({ effects: EditorView.scrollIntoView(0, { y: "end" }) });
    } else if (content !== this.text) {
      this.#view.dispatch({
        changes: { from: 0, to: this.#view.state.doc.length, insert: content },
        annotations: ONE_STEP,
      });
    }
    this.draft = draft;
    this.#cards.clear();
    this.#verdict.showNone("Checking", "");
    this.#showTools();
  }

  resume() {
    this.#view.focus();
    this.refresh();
  }

  refresh() {
    this.#verdict.markStale();
    this.#live.soon();
  }

  markStopped() {
    this.#verdict.markStale("Out of date. whilst has stopped.");
  }

  #update({ docChanged, selectionSet, transactions, changes, state }) {
    const decided = transactions.some(({ effects }) => effects.some(text.isDecision));
    if (docChanged || decided) {
      this.#cards.follow(changes, text.decided(state, "locked"));
      this.#revealing &&= text.moved(this.#revealing, changes);
      this.refresh();
    }
    if (docChanged || decided || selectionSet) this.#showTools();
    const note = selectionSet && !docChanged && text.noteAt(state, state.selection.main.head);
    if ((selectionSet || docChanged) && $("here").textContent !== (note || "")) fill($("here"), note);
  }

  #show(answer) {
    const { empty, marks = [], cards = [], cautions = [], warnings = [], hasCrowd = false, words = 0 } = answer;
    if (empty) this.#verdict.showNone("Nothing to check yet", "The verdict appears here as you write.");
    else this.#verdict.show(answer, hasCrowd ? `Live estimate, as ${answer.me}` : "");
    this.#view.dispatch({ effects: text.showMarks.of(marks) });
    this.#cards.show(cards, hasCrowd);
    this.#revealing = answer.revealing;
    $("redraft-worst").disabled = !answer.revealing;
    showCautions($("cautions"), cautions, warnings);
    fill($("word-count"), counted(words, "word"));
  }

  #showTools() {
    const { state } = this.#view;
    $("undo").setAttribute("aria-disabled", !undoDepth(state));
    $("redo").setAttribute("aria-disabled", !redoDepth(state));
    fill($("lock"), this.#locksHere().length ? "Unlock" : "Lock");
  }

  #locksHere() {
    const { from, to, empty } = this.#view.state.selection.main;
    const meets = (lock) => (empty ? lock.from <= to && from <= lock.to : lock.from < to && from < lock.to);
    return text.decided(this.#view.state, "locked").filter(meets);
  }

  #toggleLock() {
    const { state } = this.#view;
    const locks = this.#locksHere();
    const passage = text.passageAt(state, state.selection.main);
    const effects = locks.length ? locks.map(text.revoke) : text.decide({ type: "locked", ...passage });
    this.#view.dispatch({ effects, annotations: ONE_STEP, selection: { anchor: state.selection.main.head } });
    this.#view.focus();
    toast(locks.length ? "Unlocked." : "Locked. No suggestion will touch this passage.");
  }

  #apply(replacements) {
    const changes = this.#view.state.changes(replacements);
    const effects = [];
    changes.iterChangedRanges((_from, _to, from, to) => effects.push(text.decide({ type: "accepted", from, to })));
    this.#view.dispatch({ changes, effects, annotations: ONE_STEP });
  }

  #dismiss({ rule, grouped, changes: [{ from, to }] }) {
    this.#view.dispatch({
      effects: text.decide({ type: "dismissed", rule, grouped, from, to }),
      annotations: ONE_STEP,
    });
    say("Dismissed.");
  }

  #look(card, { reveal = false } = {}) {
    // Focus can move while CodeMirror is in the middle of an update, when it takes no other.
    queueMicrotask(() => {
      const spans = card && !card.spent ? card.changes : [];
      const scroll = reveal && spans.length ? [EditorView.scrollIntoView(spans[0].from, { yMargin: 120 })] : [];
      this.#view.dispatch({ effects: [text.showSpotlight.of(spans), ...scroll] });
    });
  }

  async #applyAll() {
    const namesWriter = this.#cards.namesWriter;
    const all = await askPatiently("Choosing edits", "everything", this.page);
    if (!all) return;
    const name = namesWriter ? " Your name is still there: its card is for you to decide." : "";
    if (!all.count) return toast(`There is nothing more to apply.${name}`);
    this.#apply(all.changes);
    const action = { label: "Undo", run: () => undo(this.#view) };
    toast(`Made ${counted(all.count, "change")}, shown in blue italics. Read them through.${name}`, { action });
  }

  async #askModels() {
    const answer = await askPatiently("Asking the models", "models", this.page);
    if (!answer) return;
    this.#cards.showFromModels(answer.cards);
    const { length } = answer.cards;
    const found = length
      ? `The models added ${counted(length, "suggestion")}.`
      : "The models found nothing better than the rules.";
    toast([found, ...answer.notes].join(" "), { problem: answer.notes.length > 0 });
  }

  async #reword() {
    const changes = await reword(this.page, this.#hasModels);
    if (changes) this.#apply(changes);
    this.#view.focus();
  }

  async #redraftAt(range) {
    const passage = text.passageAt(this.#view.state, range);
    if (passage.from === passage.to) return toast("Put the cursor in a paragraph first.");
    this.#live.cancel();
    const insert = await this.#redraft.run(this.page, passage);
    if (insert) {
      const selection = { anchor: passage.from + insert.length };
      this.#view.dispatch({ changes: { ...passage, insert }, selection, scrollIntoView: true, annotations: ONE_STEP });
    }
    this.resume();
  }
}
