"""The jobs that speed.py starts, each in a process of its own. Each imports only what it needs, and prints JSON."""

import json
import math
import sys
import time
from collections import Counter
from pathlib import Path

ORDER = 3
TIMED_RANKS = 20


def read(folder: Path) -> tuple[list[Path], list[str]]:
    files = sorted(folder.rglob("*.txt"))
    return files, [file.read_text(encoding="utf-8-sig") for file in files]


def chars_peer(case: Path) -> object:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    (known, texts), (files, drafts) = read(case / "corpus"), read(case / "drafts")
    vectors = TfidfVectorizer(analyzer="char", ngram_range=(2, 4), min_df=2, sublinear_tf=True, lowercase=False)
    model = make_pipeline(vectors, LinearSVC(random_state=0)).fit(texts, [file.parent.name for file in known])
    return [{"file": str(file), "author": author} for file, author in zip(files, model.predict(drafts), strict=True)]


def delta_peer(case: Path) -> object:
    from faststylometry import Corpus, calculate_burrows_delta, tokenise_remove_pronouns_en

    known, drafts = Corpus(), Corpus()
    for corpus, part in (known, "corpus"), (drafts, "drafts"):
        for file, text in zip(*read(case / part), strict=True):
            corpus.add_book(file.parent.name, str(file), text)
        corpus.tokenise(tokenise_remove_pronouns_en)
    nearest = calculate_burrows_delta(known, drafts, vocab_size=500).idxmin()
    return [{"file": book.partition(" - ")[2], "author": author} for book, author in nearest.items()]


def madison(case: Path) -> tuple[str, str]:
    """His papers, and the disputed ones less the characters that he never uses, to which NLTK gives no chance."""
    known, drafts = (" ".join(" ".join(read(case / part / "madison")[1]).split()) for part in ("corpus", "drafts"))
    return known, "".join(filter(set(known).__contains__, drafts))


def chain_result(start: float, mean_log: float) -> object:
    return {"seconds": time.perf_counter() - start, "result": f"{-mean_log / math.log(2):.3f} bits a character"}


def markov_whilst(case: Path) -> object:
    from whilst.analysts.markov import Markov

    known, drafts = madison(case)
    start = time.perf_counter()
    return chain_result(start, Markov(ORDER).fit([known], ["madison"]).scores([drafts]).item())


def markov_peer(case: Path) -> object:
    from nltk import everygrams
    from nltk.lm import WittenBellInterpolated

    known, drafts = madison(case)
    start = time.perf_counter()
    model = WittenBellInterpolated(ORDER + 1)
    model.fit([everygrams(known, max_len=ORDER + 1)], known)
    logs = (math.log(model.score(item, tuple(drafts[max(0, n - ORDER) : n]))) for n, item in enumerate(drafts))
    return chain_result(start, sum(logs) / len(drafts))


def word_rates(case: Path) -> tuple:
    """The vocabulary, each paper's rate of each word, and which papers are Madison's."""
    import numpy as np

    from whilst.research.obfuscation.counts import Counts, clean, tokenise

    files, texts = read(case / "corpus")
    papers = [Counter(tokenise(clean(text))) for text in texts]
    vocabulary = sorted(set().union(*papers))
    return vocabulary, Counts.of(papers, vocabulary).rates(), np.array([f.parent.name == "madison" for f in files])


def dtr_whilst(case: Path) -> object:
    from whilst.exposure.dtr import rank_stumps

    vocabulary, rates, own = word_rates(case)
    start = time.perf_counter()
    ranked = rank_stumps(rates, own).feature
    return {"seconds": time.perf_counter() - start, "result": ", ".join(vocabulary[column] for column in ranked[:3])}


def dtr_peer(case: Path) -> object:
    import numpy as np
    from sklearn.tree import DecisionTreeClassifier

    from whilst.exposure.dtr import rank_stumps

    vocabulary, rates, own = word_rates(case)
    # A fit's time goes with the number of words left, which falls by one at each rank.
    words_left = len(vocabulary) - np.arange(len(rank_stumps(rates, own)))
    start, ranked = time.perf_counter(), []
    for _ in range(TIMED_RANKS):
        root = DecisionTreeClassifier(criterion="entropy", max_depth=1, random_state=0).fit(rates, own).tree_.feature[0]
        ranked.append(vocabulary.pop(root))
        rates = np.delete(rates, root, axis=1)
    seconds = (time.perf_counter() - start) * words_left.sum() / words_left[:TIMED_RANKS].sum()
    return {"seconds": seconds, "result": ", ".join(ranked[:3])}


JOBS = chars_peer, delta_peer, markov_whilst, markov_peer, dtr_whilst, dtr_peer

if __name__ == "__main__":
    name, path = sys.argv[1:]
    print(json.dumps({job.__name__.replace("_", "-"): job for job in JOBS}[name](Path(path))))
