"""Cross-validate in this process and on a local Dask cluster, and check that the results are the same.

python benchmarks/cluster.py CORPUS [--method M]
"""

import argparse
import math
import sys

from distributed import Client, LocalCluster
from joblib import parallel_config

from whilst.analysts.methods import DEFAULT, METHODS
from whilst.corpus.loading import load_corpus
from whilst.research.evaluation import evaluate


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("corpus")
    parser.add_argument("--method", choices=METHODS, default=DEFAULT, metavar="M")
    args = parser.parse_args()
    corpus = load_corpus(args.corpus)
    here = evaluate(corpus, method=args.method)
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster,
        Client(cluster) as client,
        parallel_config(backend="dask"),
    ):
        there = evaluate(corpus, method=args.method)
        tasks = client.run(lambda dask_worker: dask_worker.state.executed_count)
    print(f"this process: {here.accuracy:.1%}\nDask: {there.accuracy:.1%}, tasks per worker {list(tasks.values())}")
    pairs = zip(here.predictions, there.predictions, strict=True)
    if not all(a.author == b.author and math.isclose(a.confidence, b.confidence, abs_tol=1e-3) for a, b in pairs):
        sys.exit("The predictions differ.")
    if not sum(tasks.values()):
        sys.exit("No fold ran on the cluster.")
    print(f"All {len(here.predictions)} predictions are the same.")


if __name__ == "__main__":
    main()
