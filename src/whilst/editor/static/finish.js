// The final check, the changes, and the clean copy.
import { $, bullets, changed, copyText, counted, fill, h, progressBar, saveFile, toast } from "./dom.js";
import { ask, explanation, post, report } from "./server.js";
import { VerdictPanel, capitalised, showCautions } from "./verdict.js";

const CHECKS = {
  judges: ["The judges", "They never guided an edit."],
  informed: ["An informed analyst", "One who knows this tool, and trains against it."],
  unmasking: ["Unmasking", "It looks past your most obvious words."],
};

function showCheck(name, ...content) {
  const [title, about] = CHECKS[name];
  fill($(`check-${name}`), h("h3", {}, title), h("p.soft.small", {}, about), content);
}

function curves({ writer, others }) {
  const points = (curve) =>
    curve.map((y, x) => `${(280 * x) / Math.max(curve.length - 1, 1)},${72 - 70 * y}`).join(" ");
  const label =
    "How well the draft can be told from you (solid) and from the others (dashed). A faster fall suggests one author.";
  const lines = [h("polyline.others", { points: points(others) }), h("polyline", { points: points(writer) })];
  return h(
    "figure",
    {},
    h("svg", { viewBox: "0 0 280 74", "aria-hidden": "true" }, lines),
    h("figcaption.soft.small", {}, label),
  );
}

export class FinishScreen {
  #verdict = new VerdictPanel($("final-verdict"));
  #running = new AbortController();

  /** `onSaved` takes the text that has now left the page. */
  constructor({ onSaved }) {
    this.onSaved = onSaved;
  }

  stop() {
    this.#running.abort();
  }

  async run(page) {
    this.stop();
    const { signal } = (this.#running = new AbortController());
    const working = (name) => ({ signal, onProgress: (step) => showCheck(name, progressBar(step)) });
    const waiting = new Set(Object.keys(CHECKS));
    const settle = (name, ...content) => (waiting.delete(name), showCheck(name, content));
    this.#reset();
    try {
      const outcome = await ask("outcome", page, { signal });
      this.#showOutcome(page, outcome);
      const judged = await ask("judge", page, working("judges"));
      this.#showTraces(outcome, judged.left);
      showCautions($("final-cautions"), judged.cautions);
      const { before } = judged;
      const earlier =
        before?.places.length && h("p.soft.small", {}, `Before your edits: ${before.verdict}. ${before.summary}`);
      const each = judged.analysts.length && h("p.soft.small", {}, `${capitalised(judged.analysts.join(", "))}.`);
      settle("judges", h("p", {}, judged.judges), each, earlier);
      this.#verdict.show(judged, "So far. Two more checks are running…");
      this.#verdict.root.classList.add("pending");

      const deep = await ask("deepen", page, working("informed"));
      settle("informed", h("p", {}, deep.informed));
      settle("unmasking", h("p", {}, deep.unmasking.summary), deep.unmasking.writer.length && curves(deep.unmasking));
      this.#verdict.show(deep, "Final check");
    } catch (error) {
      if (signal.aborted) return;
      if (waiting.has("judges")) this.#verdict.showNone("Not checked", explanation(error));
      else this.#verdict.markStale(`Not finished. ${explanation(error)}`);
      for (const name of waiting) showCheck(name, h("p", {}, "Not run."));
    }
  }

  #reset() {
    this.#verdict.showNone("Checking", "The judges are reading the text as it will be saved.");
    for (const name of Object.keys(CHECKS)) showCheck(name, h("p.soft", {}, "Waiting…"));
    for (const id of ["diff", "change-count", "check-traces"]) fill($(id));
    showCautions($("final-cautions"), []);
    $("copy").disabled = $("download").disabled = true;
  }

  #showOutcome(page, outcome) {
    fill($("diff"), changed(outcome.diff));
    fill($("change-count"), outcome.changes ? counted(outcome.changes, "change") : "Nothing yet");
    this.#showTraces(outcome, []);
    fill($("download"), `Download ${outcome.file}`);
    $("copy").disabled = $("download").disabled = false;
    $("copy").onclick = async () => (await copyText(outcome.copy)) && this.onSaved(page.text);
    $("download").onclick = async () => {
      try {
        saveFile(await (await post("download", page)).blob(), outcome.file);
        this.onSaved(page.text);
        toast(`Your browser is saving ${outcome.file}. Check that its folder is not backed up or shared.`);
      } catch (error) {
        report(error);
      }
    };
  }

  #showTraces({ removed, dropped }, left) {
    const part = (title, lines) => lines.length && [h("h3", {}, title), h("ul.notes", {}, bullets(lines))];
    const parts = [
      part("Still in the text", left),
      part("Removed for you", removed),
      part("Not in the new file", dropped),
    ];
    fill($("check-traces"), parts);
    // What is still there can matter more than any verdict, so it goes first.
    if (left.length) $("checks").prepend($("check-traces"));
    else $("checks").append($("check-traces"));
  }
}
