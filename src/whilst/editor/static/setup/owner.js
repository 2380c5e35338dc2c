// Asks whose some loose files are.
import { $, counted, fill } from "../dom.js";
import { answerTo } from "../notices.js";

const MOST_NAMES = 6;

/** The server's `whose` message, or null if the files are not to be added. */
export async function askOwner({ files, folder, names, likely }) {
  const form = $("owner-view").querySelector("form");
  const more = names.length > MOST_NAMES ? ` and ${names.length - MOST_NAMES} more` : "";
  fill($("owner-title"), files > 1 ? `Who wrote these ${counted(files, "file")}?` : "Who wrote this file?");
  fill($("owner-names"), names.slice(0, MOST_NAMES).join(", ") + more);
  form.reset();
  $("owner-name").value = folder ?? "";
  if (likely) form.elements.owner.value = "one";
  $("owner-name").oninput = () => (form.elements.owner.value = "one");
  form.onsubmit = (event) => {
    event.preventDefault();
    if (form.elements.owner.value === "one" && !$("owner-name").value.trim()) $("owner-name").focus();
    else $("owner-view").close(form.elements.owner.value);
  };
  const answer = await answerTo($("owner-view"));
  return answer ? { name: { one: $("owner-name").value, me: "you", named: null }[answer] } : null;
}
