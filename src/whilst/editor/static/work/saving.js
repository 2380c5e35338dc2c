// Save my work, and Open saved work.
import { $, fill } from "../dom.js";
import { packed } from "../files.js";
import { answerTo, toast } from "../notices.js";
import { saveFile } from "../output.js";
import { ask, explanation, post } from "../server.js";

/** It says nothing of what the file is for. */
const FILE_NAME = "work.age";

/** Shows a dialog until `submit` succeeds or the writer gives up. A failure is shown in it, for another try. */
async function untilDone(dialog, working, submit) {
  const [form, status] = [dialog.querySelector("form"), dialog.querySelector("[role=status]")];
  const cancel = new AbortController();
  let [result, busy] = [null, false];
  const tell = (message, isProblem = false) => fill(status, message).classList.toggle("problem", isProblem);
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    tell(working);
    try {
      result = await submit(event.submitter?.value, cancel.signal);
      dialog.close();
    } catch (error) {
      tell(explanation(error), true);
      form.querySelector("input").select();
    }
    busy = false;
  };
  tell("");
  await answerTo(dialog);
  cancel.abort();
  form.reset();
  return result;
}

/** `safe` is the server's {file, hasPassphrase}. Gives whether the work was saved. */
export function saveWork(safe, keeper) {
  const inPlace = Boolean(safe.file && safe.hasPassphrase);
  fill($("save-first"), inPlace ? `Save to ${safe.file}` : `Download ${FILE_NAME}`).value = inPlace ? "save" : "copy";
  $("save-copy").hidden = !inPlace;
  $("new-passphrase").required = !safe.hasPassphrase;
  $("new-passphrase").placeholder = safe.hasPassphrase ? "Leave empty to keep the same one" : "";
  return untilDone($("save-view"), "Encrypting…", async (how, signal) => {
    const asked = { passphrase: $("new-passphrase").value || null };
    if ($("new-passphrase").value !== $("same-passphrase").value) throw new Error("The two passphrases differ.");
    if (!(await keeper.flush())) throw new Error("whilst does not have your latest changes, so nothing was saved.");
    if (how === "save") await ask("save", asked, { signal });
    else saveFile(await (await post("saved-copy", asked, { signal })).blob(), FILE_NAME);
    Object.assign(safe, { file: inPlace ? safe.file : null, hasPassphrase: true });
    keeper.markKept();
    toast(
      how === "save" ? `Saved to ${safe.file}.` : `Your browser is saving ${FILE_NAME}. Keep it where only you look.`,
    );
    return true;
  });
}

/** With no `file`, it is the one that the command line named. Gives the server's new state, or null. */
export function openWork(name, file) {
  fill($("open-name"), name);
  return untilDone($("open-view"), "Unlocking…", (_how, signal) => {
    const body = packed([["passphrase", new Blob([$("passphrase").value])], ...(file ? [[name, file]] : [])]);
    return body && ask("open-saved", body, { signal });
  });
}
