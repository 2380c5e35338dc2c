// Other ways to say the sentence at the cursor.
import { $, changed, fill, h } from "./dom.js";
import { askPatiently } from "./server.js";

const NO_MODELS =
  "Only the built-in rules were asked. For whole new sentences, start the editor with a language model (--models or --llm).";

/** The changes that the writer chose, or null. */
export async function reword(page, hasModels) {
  const answer = await askPatiently("Looking for other ways to say it", "alternatives", page);
  if (!answer) return null;
  const dialog = $("reword-view");
  let chosen = null;
  const option = ({ preview, changes, review }) =>
    h(
      "li.card",
      {},
      review && h("p.label", {}, "Written by a model: check that it says what you mean"),
      h("p.preview", { dir: "auto" }, changed(preview)),
      h("button.accept", { onclick: () => ((chosen = changes), dialog.close()) }, "Use this"),
    );
  const none = [
    h("p.preview", { dir: "auto" }, answer.sentence),
    h("p", {}, "No other wording was found. Try redrafting it."),
  ];
  fill(
    $("options"),
    answer.options.length ? h("ul", {}, answer.options.map(option)) : none,
    (hasModels ? answer.notes : [NO_MODELS]).map((note) => h("p.soft.small", {}, note)),
  );
  dialog.showModal();
  await new Promise((resolve) => (dialog.onclose = resolve));
  return chosen;
}
