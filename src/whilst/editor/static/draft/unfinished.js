// New wordings that have been typed and not yet used, each as {from, to, text}. They wait beside their passages.
import { StateEffect, StateField } from "../vendor/codemirror.js";
import { moved } from "./anchors.js";

/** Takes a passage's range with its wording, which is empty to forget it. */
export const setUnfinished = StateEffect.define();

export const overlaps = (a, b) => a.from < b.to && b.from < a.to;

export const unfinished = StateField.define({
  create: () => [],
  update(before, { docChanged, changes, effects }) {
    let after = docChanged ? before.map((one) => moved(one, changes)).filter(({ from, to }) => from < to) : before;
    for (const { value } of effects.filter((effect) => effect.is(setUnfinished))) {
      after = [...after.filter((one) => !overlaps(one, value)), ...(value.text ? [value] : [])];
    }
    return after;
  },
});
