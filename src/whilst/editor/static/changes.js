// Draws a change among the words around it.
import { h } from "./dom.js";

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
