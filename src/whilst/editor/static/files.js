// Chosen and dropped files, as [relative name, File] pairs.
import { toast } from "./notices.js";

const MOST_BYTES = 499_000_000;

/** A request's body, or null if there is nothing that can be sent. */
export function packed(files) {
  const index = JSON.stringify(files.map(([name, file]) => [name.toWellFormed(), file.size]));
  const body = new Blob([index, "\n", ...files.map(([, file]) => file)]);
  if (files.length && body.size <= MOST_BYTES) return body;
  const tooLarge =
    "That is over 500 MB, more than the editor takes at once. Add a part of it, such as one year's mail.";
  toast(files.length ? tooLarge : "There are no files in that.", { problem: true });
  return null;
}

/** Whether it is encrypted, as saved work is. */
export async function isSavedWork([, file]) {
  const opening = await file
    .slice(0, 40)
    .text()
    .catch(() => "");
  return /^(age-encryption\.org\/|-----BEGIN AGE ENCRYPTED)/.test(opening);
}

export function onChosen(button, input, take) {
  button.onclick = () => input.click();
  input.onchange = () => {
    const files = [...input.files].map((file) => [file.webkitRelativePath || file.name, file]);
    input.value = "";
    if (files.length) take(files);
  };
}

const holdsFiles = (event) => event.dataTransfer.types.includes("Files");

export function onDropped(zone, take) {
  zone.addEventListener("dragover", (event) => zone.classList.toggle("over", holdsFiles(event)));
  zone.addEventListener("dragleave", () => zone.classList.remove("over"));
  const drop = async (event) => {
    if (!holdsFiles(event)) return;
    event.stopPropagation();
    zone.classList.remove("over");
    // The items are gone once this handler first waits.
    const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
    const found = items.map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    try {
      take((await Promise.all(found.map(filesIn))).flat());
    } catch {
      toast("The browser could not read what was dropped. Try choosing it with a button.", { problem: true });
    }
  };
  zone.addEventListener("drop", drop, { capture: true });
}

async function filesIn(entry) {
  if (entry instanceof File) return [[entry.name, entry]];
  if (entry.isFile) return [[entry.fullPath.slice(1), await new Promise(entry.file.bind(entry))]];
  const reader = entry.createReader();
  const files = [];
  // A folder is listed a batch at a time.
  for (let batch; (batch = await new Promise(reader.readEntries.bind(reader))).length;) {
    files.push(await Promise.all(batch.map(filesIn)));
  }
  return files.flat(2);
}

// A file that misses its target would otherwise replace the page, and the draft with it.
for (const name of ["dragover", "drop"]) {
  addEventListener(name, (event) => holdsFiles(event) && event.preventDefault(), { capture: true });
}
