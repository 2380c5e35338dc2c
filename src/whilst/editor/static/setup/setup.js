// The set-up, which lives in the server. This asks for changes to it one at a time, and holds the latest view.
import { clearToast, toast } from "../notices.js";
import { ask, askPatiently, report } from "../server.js";

export class Setup {
  view = null;
  /** Resolves when every change so far has been answered. */
  settled = Promise.resolve();
  #waiting = 0;

  constructor(onChange) {
    this.onChange = onChange;
  }

  take(view) {
    this.view = view;
    if (!this.#waiting) this.onChange();
  }

  /** Slow, so behind a dialog. Like the others, it gives whether it worked. */
  change(stage, route, body) {
    return this.#inTurn(() => askPatiently(stage, route, body));
  }

  /** Quick, so that the writer can tick one box after another. */
  choose(choices) {
    return this.#inTurn(() => ask("choose", choices).catch(report));
  }

  /** Another's name merges the two, and null removes this one. */
  async rename(author, name) {
    const merges = this.view.authors.some(
      (other) => other.name.toLowerCase() === name?.toLowerCase() && other.name !== author,
    );
    const done = await this.change("Updating the people", "rename", { author, name });
    if (done && !name) this.announce(`Removed ${author}.`);
    if (done && merges) this.announce(`Merged ${author} into ${name}.`);
    return done;
  }

  undo() {
    return this.change("Undoing", "undo");
  }

  /** The next change takes the message away, so its Undo can only be for this one. */
  announce(message) {
    toast(message, { undo: () => this.undo() });
  }

  #inTurn(request) {
    clearToast();
    this.#waiting += 1;
    return (this.settled = this.settled.then(async () => {
      const view = await request();
      // Work that was cancelled may have finished all the same.
      const latest = view ?? (await ask("state").catch(() => this.view));
      this.#waiting -= 1;
      this.take(latest);
      return Boolean(view);
    }));
  }
}
