// The editing screen: the draft, the guides' verdict and the suggestions.
import { $, counted, fill } from "../dom.js";
import { isEdit } from "../draft/draft.js";
import { history, redo, undo } from "../draft/history.js";
import { noteAt, showMarks, showSpotlight } from "../draft/marks.js";
import { say, toast } from "../notices.js";
import { LiveQuestion, askAside } from "../server.js";
import { onShortcuts } from "../shortcuts.js";
import { EditorView } from "../vendor/codemirror.js";
import { VerdictPanel, showCautions } from "../verdict.js";
import { applyAll, stillValid } from "./apply-all.js";
import { Cards } from "./cards.js";
import { lockTerm, locksAtCursor, showTerms, toggleLock } from "./locks.js";
import { showLostMarks } from "./lost-marks.js";
import { dismiss, ruledOutIn } from "./refusals.js";

export class EditScreen {
  #draft;
  #verdict = new VerdictPanel($("verdict"));
  /** The way to cancel each piece of long work, by its button. */
  #running = new Map();

  #live = new LiveQuestion(
    "live",
    () => this.#draft.page,
    (answer) => this.#show(answer),
    (message) => this.#verdict.markStale(`Out of date. ${message}`),
  );

  #cards = new Cards({
    onAccept: (card) => (this.#draft.accept([card.changes]), say("Accepted.")),
    onDismiss: (card) => dismiss(this.#draft, card),
    onLook: (card, how) => this.#look(card, how),
    onLeave: () => this.#draft.view.focus(),
  });

  /** `onReword` takes the position of the passage to start with, if there is one. */
  constructor(draft, { onReword, onFinish }) {
    this.#draft = draft;
    draft.onUpdate((update) => $("edit").hidden || this.#update(update));
    const actions = {
      undo: () => undo(draft.view),
      redo: () => redo(draft.view),
      lock: () => toggleLock(draft),
      "lock-term": () => lockTerm(draft),
      "reword-this": () => onReword(draft.state.selection.main.from),
      "reword-all": () => onReword(),
      "apply-all": () => this.#run("apply-all", (cancel) => applyAll(draft, cancel, this.#cards.namesWriter)),
      "ask-models": () => this.#run("ask-models", (cancel) => this.#askModels(cancel)),
      "final-check": () => onFinish(),
    };
    for (const [id, action] of Object.entries(actions)) $(id).onclick = action;
    onShortcuts($("edit"), {
      ".": () => this.#cards.focus(draft.state.selection.main.head),
      "shift+enter": actions["apply-all"],
      "shift+l": actions.lock,
      k: actions["lock-term"],
      e: actions["reword-this"],
      "shift+e": actions["reword-this"],
      z: actions.undo,
      "shift+z": actions.redo,
      y: actions.redo,
    });
  }

  set hasModels(value) {
    $("ask-models").hidden = !value;
  }

  /** The text or the candidates may have changed on another screen, so nothing that was shown still holds. */
  enter() {
    this.#cards.clear();
    this.#verdict.showNone("Checking", "");
    showCautions($("cautions"), []);
    this.#showDecisions();
    this.#showTools();
    this.#draft.view.dispatch({ effects: showMarks.of([]), scrollIntoView: true });
    this.#draft.view.focus();
    this.refresh();
  }

  leave() {
    this.#live.cancel();
    for (const cancel of this.#running.values()) cancel.abort();
  }

  refresh() {
    this.#verdict.markStale();
    this.#live.soon();
  }

  markStopped() {
    this.#verdict.markStale("Out of date. whilst has stopped.");
  }

  #update(update) {
    const { docChanged, selectionSet, changes, state } = update;
    if (isEdit(update)) {
      this.#cards.follow(changes, ruledOutIn(state));
      this.#showDecisions();
      this.refresh();
    }
    if (isEdit(update) || selectionSet) this.#showTools();
    const note = selectionSet && !docChanged && noteAt(state, state.selection.main.head);
    if ((selectionSet || docChanged) && $("here").textContent !== (note || "")) fill($("here"), note);
  }

  #show(answer) {
    const { empty, marks = [], cards = [], cautions = [], warnings = [], hasCrowd = false, words = 0 } = answer;
    if (empty) this.#verdict.showNone("Nothing to check yet", "The verdict appears here as you write.");
    else this.#verdict.show(answer, hasCrowd ? `The guides' estimate, as ${answer.me}` : "");
    this.#draft.view.dispatch({ effects: showMarks.of(marks) });
    this.#cards.show(cards, hasCrowd);
    showCautions($("cautions"), cautions, warnings);
    fill($("outlook"), answer.outlook || "That hides far more than the small edits below.");
    fill($("word-count"), counted(words, "word"));
  }

  #showDecisions() {
    showTerms(this.#draft);
    showLostMarks(this.#draft);
  }

  #showTools() {
    const { state } = this.#draft;
    for (const id of ["undo", "redo"]) $(id).setAttribute("aria-disabled", !state.field(history)[id].length);
    fill($("lock"), locksAtCursor(state).length ? "Unlock" : "Lock passage");
  }

  #look(card, { reveal = false } = {}) {
    // Focus can move while CodeMirror is in the middle of an update, when it takes no other.
    queueMicrotask(() => {
      const spans = card && !card.spent ? card.changes : [];
      const scroll = reveal && spans.length ? [EditorView.scrollIntoView(spans[0].from, { yMargin: 120 })] : [];
      this.#draft.view.dispatch({ effects: [showSpotlight.of(spans), ...scroll] });
    });
  }

  /** The keys go on reaching the text meanwhile. */
  async #run(button, work) {
    this.#draft.view.focus();
    if (this.#running.has(button)) return;
    this.#running.set(button, new AbortController());
    $(button).setAttribute("aria-disabled", true);
    try {
      await work(this.#running.get(button));
    } finally {
      this.#running.delete(button);
      $(button).setAttribute("aria-disabled", false);
    }
  }

  async #askModels(cancel) {
    const meanwhile = this.#draft.watch();
    const answer = await askAside($("working"), "Asking the models", "models", this.#draft.page, cancel);
    meanwhile.stop();
    if (!answer) return;
    const cards = stillValid(answer.cards, meanwhile.changes, this.#draft.state);
    this.#cards.showFromModels(cards);
    const found = cards.length
      ? `The models added ${counted(cards.length, "suggestion")}.`
      : "The models found nothing better than the rules.";
    toast([found, ...answer.notes].join(" "), { problem: answer.notes.length > 0 });
  }
}
