"""Independent jobs, run wherever `joblib.parallel_config` says."""

from collections.abc import Sequence
from typing import Any

from joblib import Parallel

from whilst.progress import Progress


def run_jobs(jobs: Sequence[Any], stage: str, progress: Progress) -> list[Any]:
    """The results of `joblib.delayed` calls, in order."""
    results: list[Any] = []
    progress(stage, 0, len(jobs))
    for result in Parallel(return_as="generator")(jobs):
        results.append(result)
        progress(stage, len(results), len(jobs))
    return results
