// The rewording screen: one passage at a time, the most revealing first. Each answer is one step in the draft's history.
import { $, bullets, counted, fill, h } from "../dom.js";
import { anchors } from "../draft/anchors.js";
import { history, undo } from "../draft/history.js";
import { overlaps, setUnfinished } from "../draft/unfinished.js";
import { say } from "../notices.js";
import { ask, explanation } from "../server.js";
import { Meter } from "./meter.js";
import { ModelPanel } from "./model.js";
import { OwnWording } from "./own-wording.js";
import { Wordings } from "./wordings.js";

const POLL = 700;
const CONTEXT = 90;

export class RewordScreen {
  #draft;
  #own;
  /** Null from an answer until the next passage is there. */
  #passage = null;
  #asking = new AbortController();
  #poll;
  #meter = new Meter();
  #model = new ModelPanel(() => $("reword").hidden || this.refresh());

  #wordings = new Wordings({
    onUse: (wording) => this.#answer(wording),
    onMend: (wording) => this.#own.write(wording.text),
    onLook: (wording) => this.#meter.preview(wording ?? this.#own.weighed),
  });

  /** `onEdit` takes the range to show, if any. */
  constructor(draft, { onEdit, onFinish }) {
    this.#draft = draft;
    this.#own = new OwnWording(draft, {
      onUse: (wording) => this.#answer(wording),
      onWeighed: () => this.#meter.preview(this.#own.weighed),
    });
    $("reword-skip").onclick = () => this.#answer({ changes: [], text: "" });
    $("reword-back").onclick = () => this.#back();
    $("reword-in-text").onclick = () => onEdit(this.#passage);
    $("reword-to-edit").onclick = () => onEdit();
    $("reword-to-finish").onclick = () => onFinish();
  }

  /** At a position in the draft, or else at the most revealing passage. */
  enter(place) {
    this.#meter.clear();
    fill($("left"));
    fill($("left-count"));
    this.#turnTo(place);
  }

  leave() {
    this.#asking.abort();
    clearTimeout(this.#poll);
    this.#own.close();
  }

  refresh(more = false) {
    this.#ask({ place: this.#passage && this.#passage.from + 1, more });
  }

  #turnTo(place = null) {
    this.#passage = null;
    this.#own.close();
    this.#showNone("Finding the passage…");
    this.#ask({ place });
  }

  async #ask(question) {
    this.#asking.abort();
    clearTimeout(this.#poll);
    const { signal } = (this.#asking = new AbortController());
    $("reword").ariaBusy = !this.#passage;
    try {
      const answer = await ask("passage", { ...this.#draft.page, ...question }, { signal });
      if (!signal.aborted) this.#show(answer);
    } catch (error) {
      if (!signal.aborted && !this.#passage) this.#showNone(explanation(error));
    }
    if (!signal.aborted) $("reword").ariaBusy = false;
  }

  /** A skip has no text, and leaves whatever was typed in the box. */
  #answer({ changes, text }) {
    if (!this.#passage) return;
    const { from, to } = this.#passage;
    if (text) this.#draft.view.dispatch({ effects: setUnfinished.of({ from, to, text: "" }) });
    const settled = (made) => [{ kind: "settled", from, to: to + made.newLength - made.length, text }];
    this.#draft.accept([changes], settled);
    say(changes.length ? "Reworded." : "Left as it is.");
    this.#turnTo();
  }

  /** The passage that the latest step answered, if it did. */
  get #lastAnswered() {
    const { state } = this.#draft;
    const added = state.field(history).undo.at(-1)?.drop ?? [];
    return added.map((id) => state.field(anchors).get(id)).find((anchor) => anchor?.kind === "settled");
  }

  /** The wording that is taken back goes into the box, to be mended. */
  #back() {
    const answered = this.#lastAnswered;
    if (!answered) return;
    const { from, to, text } = answered;
    const { length } = this.#draft.state.doc;
    undo(this.#draft.view);
    const end = to + this.#draft.state.doc.length - length;
    if (text) this.#draft.view.dispatch({ effects: setUnfinished.of({ from, to: end, text }) });
    this.#turnTo(from + 1);
  }

  #show({ passage, meter, left, next, model, notes }) {
    const isNew = passage && passage.from !== this.#passage?.from;
    this.#passage = passage;
    this.#meter.show(meter);
    this.#model.show(model, notes);
    $("reword-to-edit").classList.toggle("primary", meter.met || !left);
    if (isNew || !passage) this.#showLeft(left, next);
    if (!passage)
      return this.#showNone("No passage is left to reword here. Apply the small edits, then run Final check.");
    if (isNew) this.#showPassage(passage);
    this.#meter.preview(this.#own.weighed);
    this.#wordings.show(passage.wordings);
    this.#showSupply(passage.waiting, model.state === "ready");
    if (passage.waiting) this.#poll = setTimeout(() => this.refresh(), POLL);
  }

  #showNone(message) {
    $("passage").hidden = $("reword-skip").disabled = $("reword-in-text").disabled = true;
    $("reword-back").disabled = !this.#lastAnswered;
    fill($("no-passage"), message).hidden = false;
  }

  #showPassage(passage) {
    const { from, to, text, reasons } = passage;
    const { state } = this.#draft;
    const before = state.sliceDoc(Math.max(state.doc.lineAt(from).from, from - CONTEXT), from);
    const after = state.sliceDoc(to, Math.min(state.doc.lineAt(to).to, to + CONTEXT));
    const [lead, tail] = [
      before.length < CONTEXT ? before : before.replace(/^\S*/u, "…"),
      after.length < CONTEXT ? after : after.replace(/\S*$/u, "…"),
    ];
    fill($("original"), lead, h("mark", {}, text), tail);
    fill(
      $("reasons"),
      bullets(reasons.length ? reasons : ["No single word stands out: it is the phrasing as a whole."]),
    );
    $("passage").hidden = $("reword-skip").disabled = $("reword-in-text").disabled = false;
    $("no-passage").hidden = true;
    this.#wordings.clear();
    this.#own.open(passage);
    $("own-wording").focus({ preventScroll: true });
  }

  #showSupply(waiting, hasModel) {
    const key = [this.#passage.from, waiting, hasModel, this.#wordings.hasMore, this.#wordings.count].join();
    if ($("supply").dataset.shown === key) return;
    $("supply").dataset.shown = key;
    const more = () => {
      const asksModel = !this.#wordings.hasMore;
      this.#wordings.showMore();
      this.refresh(asksModel);
    };
    const none = !this.#wordings.count && !waiting && "No other wording was found. Your own is the best kind.";
    fill(
      $("supply"),
      h("span.soft.small", {}, waiting ? "The model is writing. You need not wait for it." : none),
      (this.#wordings.hasMore || (hasModel && !waiting)) && h("button.quiet", { onclick: more }, "More wordings"),
      waiting && h("button.quiet", { onclick: () => this.#model.stop() }, "Stop the model"),
    );
  }

  #showLeft(count, next) {
    const item = (one) => {
      const isHere = Boolean(this.#passage && overlaps(one, this.#passage));
      return h(
        "li",
        {},
        h(
          "button",
          { "aria-current": isHere && "true", dir: "auto", onclick: () => this.#turnTo(one.from + 1) },
          one.text,
        ),
      );
    };
    fill($("left-count"), `${counted(count, "passage")}, worst first`);
    fill($("left"), next.map(item));
  }
}
