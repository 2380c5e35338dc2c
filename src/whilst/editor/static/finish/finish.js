// The final check, the changes, and the clean copy.
import { changed } from "../changes.js";
import { $, bullets, counted, fill, h, progressBar } from "../dom.js";
import { reversibly } from "../draft/reversible.js";
import { toast } from "../notices.js";
import { copyText, saveFile } from "../output.js";
import { ask, explanation, post, report } from "../server.js";
import { VerdictPanel, showCautions } from "../verdict.js";
import { CHECKS, showCheck, showDeepChecks, showJudges } from "./checks.js";
import { mayGoOut, showFindings } from "./findings.js";

export class FinishScreen {
  #draft;
  #keeper;
  #verdict = new VerdictPanel($("final-verdict"));
  #running = new AbortController();

  /** `onGoTo` takes a range of the draft. */
  constructor(draft, keeper, { onGoTo }) {
    [this.#draft, this.#keeper, this.onGoTo] = [draft, keeper, onGoTo];
  }

  leave() {
    this.#running.abort();
  }

  async enter() {
    this.leave();
    const { signal } = (this.#running = new AbortController());
    const { page } = this.#draft;
    this.#reset();
    const findings = this.#find(page, signal);
    try {
      const outcome = await ask("outcome", page, { signal });
      this.#showOutcome(outcome);
      this.#offer(page, outcome, findings, signal);
    } catch (error) {
      if (!signal.aborted) this.#verdict.showNone("Not checked", explanation(error));
      return;
    }
    await findings;
    if (!signal.aborted) await this.#judge(page, signal);
  }

  /** Null if they can't be had. */
  async #find(page, signal) {
    try {
      const findings = await ask("findings", page, { signal });
      showFindings(this.#draft, findings, { onGoTo: this.onGoTo, onRemove: (finding) => this.#remove(finding) });
      return findings;
    } catch (error) {
      if (!signal.aborted) fill($("findings"), h("p", {}, `Not checked for your name. ${explanation(error)}`));
      return null;
    }
  }

  async #judge(page, leaving) {
    const cancel = new AbortController();
    const signal = AbortSignal.any([leaving, cancel.signal]);
    const working = (name) => ({ signal, onProgress: (step) => showCheck(name, progressBar(step)) });
    let judged;
    fill($("checking"), h("button.quiet", { onclick: () => cancel.abort() }, "Stop the checks"));
    try {
      judged = await ask("judge", page, working("judges"));
      showJudges(judged);
      showCautions($("final-cautions"), judged.cautions);
      this.#verdict.show(judged, "So far. Two more checks are running…");
      this.#verdict.root.classList.add("pending");
      const deep = await ask("deepen", page, working("informed"));
      showDeepChecks(deep);
      this.#verdict.show(deep, "Final check");
      fill($("checking"));
    } catch (error) {
      if (leaving.aborted) return;
      const why = signal.aborted ? "You stopped the checks." : explanation(error);
      if (judged) this.#verdict.markStale(`Not finished. ${why}`);
      else this.#verdict.showNone("Not checked", why);
      for (const name of Object.keys(CHECKS).slice(judged ? 1 : 0)) showCheck(name, h("p", {}, "Not run."));
      fill($("checking"), h("button.quiet", { onclick: () => this.enter() }, "Check again"));
    }
  }

  #remove({ fix, text }) {
    const takeBack = reversibly(this.#draft, [fix]);
    this.enter();
    toast(`Removed “${text}”.`, { undo: () => (takeBack(), this.enter()) });
  }

  #reset() {
    this.#verdict.showNone("Checking", "The judges are reading the text as it will be saved.");
    for (const name of Object.keys(CHECKS)) showCheck(name, h("p.soft", {}, "Waiting…"));
    for (const id of ["diff", "change-count", "check-traces", "checking"]) fill($(id));
    fill($("findings"), h("p.soft", {}, "Looking for your name and other giveaways…"));
    showCautions($("final-cautions"), []);
    $("copy").disabled = $("download").disabled = true;
  }

  #showOutcome({ diff, changes, removed, dropped }) {
    const part = (title, lines) => lines.length && [h("h3", {}, title), h("ul.notes", {}, bullets(lines))];
    fill($("diff"), changed(diff));
    fill($("change-count"), changes ? counted(changes, "change") : "Nothing yet");
    fill($("check-traces"), part("Removed for you", removed), part("Not in the new file", dropped));
  }

  #offer(page, outcome, findings, signal) {
    const isCleared = async (action) => {
      const found = await findings;
      return !signal.aborted && mayGoOut(this.#draft.state, found, action);
    };
    fill($("download"), `Download ${outcome.file}`);
    $("copy").disabled = $("download").disabled = false;
    $("copy").onclick = async () => (await isCleared("Copy")) && copyText(outcome.copy);
    $("download").onclick = async () =>
      (await isCleared("Download")) && this.#download(page, outcome.file).catch(report);
  }

  async #download(page, name) {
    saveFile(await (await post("download", page)).blob(), name);
    if (page.text === this.#draft.text) this.#keeper.markKept();
    toast(`Your browser is saving ${name}. Check that its folder is not backed up or shared.`);
  }
}
