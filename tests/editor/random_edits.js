// Seeded trials of random typing, splits, joins and moves, each from the draft as it was opened. It knows nothing of
// anchors: a block is untouched if no change came within one character of its text.
async (view, count) => {
  const { anchors, toStored } = await import("/static/draft/anchors.js");
  const { history, undo } = await import("/static/draft/history.js");
  let seed = 1;
  const below = (limit) => (seed = (seed * 48271) % 2147483647) % limit;
  const stored = (state) => [...state.field(anchors).values()].map(toStored).sort((a, b) => a.id - b.id);
  const opened = view.state;

  const trial = () => {
    const editor = { state: opened, dispatch: (spec) => (editor.state = editor.state.update(spec).state) };
    const paragraphs = [...opened.doc.toString().matchAll(/[^\n]+/g)];
    let untouched = paragraphs.map((match, index) => ({ index, from: match.index, to: match.index + match[0].length }));
    const log = [];
    const change = (userEvent, from, to, insert = "") => {
      const { changes, state } = editor.state.update({ changes: { from, to, insert }, userEvent });
      log.push([userEvent, from, to, insert]);
      untouched = untouched
        .filter((block) => to + 1 < block.from || block.to < from - 1)
        .map((block) => ({ ...block, from: changes.mapPos(block.from), to: changes.mapPos(block.to) }));
      editor.state = state;
    };
    const place = () => below(editor.state.doc.length + 1);
    const range = (longest) => ((from) => [from, Math.min(from + below(longest), editor.state.doc.length)])(place());
    const line = () => ((one) => [one.from, one.to])(editor.state.doc.lineAt(place()));
    const move = ([from, to]) => {
      const text = editor.state.sliceDoc(from, to);
      change("delete.cut", from, to);
      change("input.paste", ...(below(2) ? range(1) : [line()[0]].flatMap((at) => [at, at])), text);
    };
    const actions = [
      () => change("input.type", ...range(12), `new ${below(99)}`),
      () => change("input.type", ...line(), "Skipped"),
      () => change("delete.selection", ...line()),
      () => change("delete.selection", ...range(60)),
      () => change("input", ...range(1), "\n\n"),
      () => ((start) => start && change("delete.backward", start - 1, start))(line()[0]),
      () => move(line()),
      () => move(range(90)),
    ];
    for (let steps = 1 + below(4); steps--; ) actions[below(actions.length)]();
    const result = { text: editor.state.doc.toString(), anchors: stored(editor.state), log };
    while (editor.state.field(history).undo.length) undo(editor);
    const undoes = editor.state.doc.eq(opened.doc) && JSON.stringify(stored(editor.state)) === JSON.stringify(stored(opened));
    return { ...result, undoes, untouched: untouched.map(({ index }) => index) };
  };
  return Array.from({ length: count }, trial);
}
