// The box for the draft on the start page. Once a draft is open, it only shows it: editing happens where anchors follow.
import { $, fill, h } from "../dom.js";

export class DraftBox {
  #draft;

  constructor(draft) {
    this.#draft = draft;
    $("paste").oninput = ({ target }) => {
      draft.view.dispatch({ changes: difference(draft.text, target.value), userEvent: "input.type" });
    };
  }

  show() {
    const { file, text } = this.#draft;
    $("paste").value = text;
    $("paste").readOnly = Boolean(file);
    $("close-draft").hidden = !file;
    fill($("draft-notes"), file?.name && h("b", {}, file.name, " "), file?.notes.join(" "));
  }
}

/** One replacement, which cuts no character in two. */
function difference(old, now) {
  const [a, b] = [[...old], [...now]];
  let [head, tail] = [0, 0];
  while (head < Math.min(a.length, b.length) && a[head] === b[head]) head++;
  while (head + tail < Math.min(a.length, b.length) && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  const length = (count) => a.slice(0, count).join("").length;
  return { from: length(head), to: length(a.length - tail), insert: b.slice(head, b.length - tail).join("") };
}
