// The two ways out of the page.
import { h } from "./dom.js";
import { toast } from "./notices.js";

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Whether it worked. */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied. Paste it soon: clipboards can be kept, or shared between your devices.");
    return true;
  } catch {
    toast("The browser did not allow copying. Download the text instead.", { problem: true });
    return false;
  }
}
