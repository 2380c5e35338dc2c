"""What `--unlike` and `--with` add, when the author's next draft stands for the pen name's earlier piece.

python benchmarks/pen_name_edits.py SHARED WORDINGS

The arguments are those of reword.py. Each draft is rewritten by the rules alone, and reworded as there.
"""

import argparse
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np
from reword import Recording, as_read, converse, load_referee, recorded

import whilst


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("shared", type=Path)
    parser.add_argument("wordings", type=Path)
    args = parser.parse_args()
    referee, (case, rows) = load_referee(args.shared), recorded(args.shared, args.wordings)
    corpus = whilst.load_corpus(case / "corpus")

    links, pooled = defaultdict(list), defaultdict(list)
    for author, path in {path.parent.name: path for path in reversed(rows)}.items():
        piece = next(other for other in sorted(path.parent.glob("*.txt"), reverse=True) if other != path)
        plain, published = whilst.Writer(corpus, author), whilst.Writer(corpus, author, published=[piece])
        results = {"untouched": whilst.read(path).text}
        for name, writer, unlike in ("", plain, []), (" --unlike", plain, [piece]), (" --with", published, []):
            results[f"rewrite{name}"] = writer.rewrite(path, seed=0, unlike=unlike).text
            model = Recording(rows[path])
            with writer.reword(path, seed=0, unlike=unlike, paraphraser=model) as talk:
                converse(talk, model.same, 1000, Counter())
                results[f"reword{name}"] = talk.finish().text
        for name, text in results.items():
            links[name].append(whilst.link(text, piece)[0].score)
            pooled[name].append((author, f"{referee.read(piece)} {as_read(referee, text)}"))

    known = [(path.parent.name, referee.read(path)) for path in sorted(case.glob("corpus/*/*.txt"))]
    for name, leads in referee.judge(known, pooled, referee.PANELS).items():
        style, full = (np.mean(leads[panel]) for panel in ("style", "full"))
        print(f"{name:18} link {np.mean(links[name]):+.2f}  pooled lead: STYLE {style:+.2f} FULL {full:+.2f}")


if __name__ == "__main__":
    main()
