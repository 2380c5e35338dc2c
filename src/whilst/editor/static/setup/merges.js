// Rows that look like one person's. Those that may be the writer's are set apart, as they decide the verdict.
import { $, counted, fill, h } from "../dom.js";

export function showMerges(setup) {
  const { merges, me, split, authors } = setup.view;
  const choice = (alias, author, ...words) => {
    const merge = h("button.accept", { onclick: () => setup.rename(alias, author) }, "Merge");
    const apart = h("button.quiet", { onclick: () => setup.choose({ apart: [alias, author] }) }, "Not the same");
    return h("div.merge", {}, h("p", {}, words), merge, apart);
  };
  const mine = (other) => {
    const why = `${other} looks like ${me}. Split in two, you would seem better hidden than you are.`;
    return choice(other, me, h("b", {}, "You may be in two rows. "), why);
  };
  const ownRow = authors.length > 1 && authors.some(({ name, own }) => own && name === me);
  const alone = h(
    "p",
    {},
    h("b", {}, "Is none of the other rows you? "),
    "If one is, choose it instead: both will count as yours.",
  );
  fill($("split"), split.map(mine), ownRow && alone);

  const others = merges.filter(({ alias, author }) => alias !== me && author !== me);
  const theirs = ({ alias, author, reason }) =>
    choice(alias, author, `${alias} and ${author} `, h("span.soft", {}, `(${reason})`));
  $("merges").hidden = !others.length;
  fill($("merges").firstElementChild, `${counted(others.length, "pair")} of rows that may be one person`);
  fill($("merges").lastElementChild, others.map(theirs));
}
