// Telling the writer something, and asking them.
import { $, fill, h } from "./dom.js";

const TOAST_LIFE = 10_000;

let closing;

/** A passing message, with an optional way to `undo` what it reports. One about a problem stays until it is closed. */
export function toast(message, { problem = false, undo } = {}) {
  const button = (label, act) => h("button.quiet", { onclick: () => (clearToast(), act?.()) }, label);
  const buttons = [undo && button("Undo", undo), problem && button("Close")];
  clearToast();
  fill($("toast"), h(problem ? "div.problem" : "div", {}, h("span", {}, message), buttons));
  if (!problem) closing = setTimeout(clearToast, TOAST_LIFE);
}

export function clearToast() {
  clearTimeout(closing);
  fill($("toast"));
}

/** For screen readers alone. */
export const say = (message) => fill($("spoken"), message);

/** Shows a dialog until it closes, and gives the value of the button that closed it, or "" for Escape. */
export function answerTo(dialog) {
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}

/** `choices` has a label for each answer. The last should be the safe one, as it gets the focus. */
export async function askWriter(title, content, choices) {
  const button = ([value, label], index, all) => {
    const isSafe = index === all.length - 1;
    return h(isSafe ? "button.primary" : "button", { onclick: () => dialog.close(value), autofocus: isSafe }, label);
  };
  const body = typeof content === "string" ? h("p", {}, content) : content;
  const buttons = h("div.row", {}, Object.entries(choices).map(button));
  const dialog = h("dialog", { role: "alertdialog", "aria-label": title }, h("h2", {}, title), body, buttons);
  document.body.append(dialog);
  const answer = await answerTo(dialog);
  dialog.remove();
  return answer;
}
