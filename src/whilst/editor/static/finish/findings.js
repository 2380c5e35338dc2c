// What a reader would notice in the file, each with Go to, Keep and, where that is safe, Remove.
import { $, fill, h, keepingFocus } from "../dom.js";
import { anchorsOf } from "../draft/anchors.js";
import { askWriter } from "../notices.js";

const MOST_QUOTED = 5;

const keeping = (state, finding) => anchorsOf(state, "kept").filter(({ text }) => text === finding.text);

/** `onGoTo` and `onRemove` take a finding. */
export function showFindings(draft, findings, handlers) {
  const item = (finding, index) => {
    const kept = keeping(draft.state, finding);
    const toggle = () => {
      if (kept.length) draft.revoke(...kept);
      else draft.decide({ kind: "kept", text: finding.text });
      keepingFocus(() => showFindings(draft, findings, handlers));
    };
    const remove = ({ detail }) => detail < 2 && handlers.onRemove(finding);
    return h(
      kept.length ? "li.kept" : `li.finding-${finding.kind}`,
      {},
      h("p.label", {}, finding.title, kept.length && " · kept"),
      h("p.preview", { dir: "auto" }, finding.text),
      !kept.length && h("p.reason", {}, finding.reason),
      h(
        "div.row",
        {},
        finding.fix && h("button.accept", { onclick: remove }, "Remove"),
        h("button.quiet", { onclick: () => handlers.onGoTo(finding) }, "Go to"),
        h("button.quiet", { onclick: toggle, "data-key": `keep ${index}` }, kept.length ? "Don't keep" : "Keep"),
      ),
    );
  };
  const none = h("p.soft.small", {}, "Nothing was found. Only you know which of its facts few people could know.");
  fill(
    $("findings"),
    h("h3", {}, "What a reader would notice"),
    findings.length ? h("ul", {}, findings.map(item)) : none,
  );
}

/** Whether the text may go out. `findings` is null if they could not be had. */
export async function mayGoOut(state, findings, action) {
  const choices = { go: `${action} anyway`, stay: "Go back" };
  if (!findings) {
    return (
      (await askWriter(
        "Not checked for your name",
        "That check did not finish, so your name may still be in the text.",
        choices,
      )) === "go"
    );
  }
  const isOpen = (finding) => ["contact", "copied", "note"].includes(finding.kind) && !keeping(state, finding).length;
  const grave = findings.filter((finding) => finding.kind === "name" || isOpen(finding));
  if (!grave.length) return true;
  const title =
    { name: "Your name is still in it", note: "A note has no mark" }[grave[0].kind] ?? "It can still give you away";
  const lines = grave.slice(0, MOST_QUOTED).map(({ title, text }) => h("li", {}, h("b", {}, `${title}: `), text));
  const more = grave.length > MOST_QUOTED && h("li", {}, `and ${grave.length - MOST_QUOTED} more`);
  return (await askWriter(title, h("ul", {}, lines, more), choices)) === "go";
}
