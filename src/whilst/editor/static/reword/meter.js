// How far the guides have been brought, and how far a wording would bring them.
import { $, counted, fill } from "../dom.js";

const percent = (share) => `${Math.round(100 * share)}%`;

export class Meter {
  #now = 0;

  show({ progress, met, passages }) {
    this.#now = progress;
    const more = passages
      ? `About ${counted(passages, "more passage")} to go.`
      : "Your own wordings will be needed to get there.";
    fill($("to-go"), met ? "The guides ask for no more. Apply the small edits, then run Final check." : more);
    this.preview();
  }

  clear() {
    this.#now = 0;
    fill($("to-go"));
    this.preview();
  }

  /** With no wording, it shows the draft as it is. */
  preview(wording) {
    const then = wording?.progress ?? this.#now;
    $("meter-now").style.width = percent(Math.min(this.#now, then));
    $("meter-with").style.width = percent(Math.max(this.#now, then));
    $("meter").classList.toggle("worse", then < this.#now);
    $("meter").ariaValueNow = (100 * then).toFixed(1);
  }
}
