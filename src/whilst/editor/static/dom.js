// Builds the page from nodes and strings. Nothing here or elsewhere parses markup, so text stays text.

export const $ = (id) => document.getElementById(id);

/** An element from a name such as "p.soft.small", its attributes and `on…` handlers, and its children. */
export function h(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const isSvg = ["svg", "line", "polyline"].includes(tag);
  const node = isSvg ? document.createElementNS("http://www.w3.org/2000/svg", tag) : document.createElement(tag);
  node.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (key === "style") Object.assign(node.style, value);
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  return fill(node, ...children);
}

/** Replaces a node's children. Lists are flattened, and empty values left out. */
export function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

export const bullets = (lines) => lines.map((line) => h("li", {}, line));

/** A comma that is struck out looks like a semicolon, so a change of one mark for another shows with its word. */
function withWordsBeforeMarks(given) {
  const parts = given.map((part) => [...part]);
  const isMark = (part, kind) => part?.[0] === kind && /^\p{P}$/u.test(part[1]);
  parts.forEach((part, index) => {
    const [old, fresh] = [parts[index + 1], parts[index + 2]];
    if (part[0] !== "same" || !isMark(old, "old") || !isMark(fresh, "new")) return;
    const word = part[1].slice(-24).match(/[\p{L}\p{M}]*$/u)[0];
    part[1] = part[1].slice(0, part[1].length - word.length);
    for (const change of [old, fresh]) change[1] = word + change[1];
  });
  return parts;
}

/** Parts that are "same", "old" or "new", with the changes struck out and underlined. */
export function changed(parts) {
  return withWordsBeforeMarks(parts).map(([kind, text]) => {
    if (kind === "same") return text;
    const spaces = () => text.replace(/[^\n]/g, "␣").replaceAll("\n", "¶\n");
    const visible = /^\p{Default_Ignorable_Code_Point}+$/u.test(text) ? "•" : text.trim() ? text : spaces();
    return h(kind === "old" ? "del" : "ins", {}, visible);
  });
}

export function progressBar({ stage, done, total }) {
  const bar = h("progress", { "aria-label": stage, max: total || 1, value: total > 2 && done });
  return [h("p.soft.small", {}, `${stage}…`), bar];
}

let toastTimer;

/** A passing message. One that reports a problem stays until it is closed. */
export function toast(message, { problem = false, action } = {}) {
  const close = () => fill($("toast"));
  const button = (label, act) => h("button.quiet", { onclick: () => (close(), act?.()) }, label);
  const buttons = [action && button(action.label, action.run), problem && button("Close")];
  fill($("toast"), h(problem ? "div.problem" : "div", {}, h("span", {}, message), buttons));
  clearTimeout(toastTimer);
  if (!problem) toastTimer = setTimeout(close, 8000);
}

export const clearToast = () => fill($("toast"));

/** For screen readers alone. */
export const say = (message) => fill($("spoken"), message);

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
