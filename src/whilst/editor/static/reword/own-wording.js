// The box in which the writer mends a wording or writes their own. What is typed there is kept with the work.
import { $, fill, h } from "../dom.js";
import { overlaps, setUnfinished, unfinished } from "../draft/unfinished.js";
import { LiveQuestion, ask, explanation } from "../server.js";
import { differencesOf, effectOf } from "./wordings.js";

export class OwnWording {
  #draft;
  #passage = null;
  /** What the server last said of the words in the box. */
  weighed;

  #live = new LiveQuestion(
    "weigh",
    () => this.#question,
    (wording) => this.#show(wording),
    (message) => this.#show(undefined, message),
  );

  constructor(draft, { onUse, onWeighed }) {
    Object.assign(this, { onUse, onWeighed });
    this.#draft = draft;
    $("own-wording").oninput = () => this.#typed();
    $("own-wording").onkeydown = (event) => {
      if (event.key === "Enter" && !event.isComposing) (event.preventDefault(), this.#use());
    };
    $("use-own").onclick = () => this.#use();
    $("from-original").onclick = () => this.write(this.#passage.text);
  }

  get #question() {
    return { ...this.#draft.page, place: this.#passage.from + 1, wording: $("own-wording").value };
  }

  /** With whatever was typed for that passage before. */
  open(passage) {
    this.#passage = passage;
    $("own-wording").value = this.#draft.state.field(unfinished).find((one) => overlaps(one, passage))?.text ?? "";
    this.#show();
    this.#weigh();
  }

  close() {
    this.#passage = null;
    this.#live.cancel();
  }

  /** As if it were typed, so that Ctrl+Z brings back what was there. */
  write(text) {
    $("own-wording").focus();
    $("own-wording").select();
    document.execCommand("insertText", false, text);
  }

  #typed() {
    if (!this.#passage) return;
    const { from, to } = this.#passage;
    this.#draft.view.dispatch({ effects: setUnfinished.of({ from, to, text: $("own-wording").value }) });
    this.#weigh();
  }

  #weigh() {
    const isEmpty = !$("own-wording").value.trim();
    $("use-own").setAttribute("aria-disabled", isEmpty);
    $("from-original").hidden = !isEmpty;
    if (!isEmpty) return this.#live.soon();
    this.#live.cancel();
    this.#show();
  }

  #show(wording, problem) {
    this.weighed = wording;
    fill($("weighed"), problem && h("p.warning", {}, problem), wording && [effectOf(wording), differencesOf(wording)]);
    this.onWeighed();
  }

  async #use() {
    const [passage, typed] = [this.#passage, $("own-wording").value];
    if (!passage || !typed.trim()) return;
    this.#live.cancel();
    try {
      const wording = await ask("weigh", this.#question);
      if (wording && passage === this.#passage && typed === $("own-wording").value) this.onUse(wording);
    } catch (error) {
      this.#show(undefined, explanation(error));
    }
  }
}
