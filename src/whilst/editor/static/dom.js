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

export const counted = (count, one, many = `${one}s`) => `${count.toLocaleString("en")} ${count === 1 ? one : many}`;

export const bullets = (lines) => lines.map((line) => h("li", {}, line));

export function progressBar({ stage, done, total }) {
  const bar = h("progress", { "aria-label": stage, max: total || 1, value: total > 2 && done });
  return [h("p.soft.small", {}, `${stage}…`), bar];
}

export const capitalised = (words) => words[0].toUpperCase() + words.slice(1);

/** Redraws part of the page. The focus returns to the control that has the same `data-key`. */
export function keepingFocus(redraw) {
  const key = document.activeElement?.dataset.key;
  redraw();
  if (key) document.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus({ preventScroll: true });
}
