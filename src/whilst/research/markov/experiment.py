"""Equal error rates by method, order, training size and test size."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TypeVar, get_args

from joblib import delayed

from whilst.analysts.kernels import SequenceKernel, Weighting
from whilst.analysts.markov import Markov
from whilst.analysts.unmasking import ResampledUnmasking, Unmasking
from whilst.progress import Progress, silent
from whilst.research.case import Case
from whilst.research.markov.trials import Trials, trials_of
from whilst.research.markov.verifiers import Opinions, Verifier, learnt_opinions, opinions
from whilst.research.metrics import Roc, equal_error_rate, roc
from whilst.research.sweeps import run_jobs

_Value = TypeVar("_Value")

CHARACTER_CHAIN, WORD_CHAIN = "Character chain", "Word chain"
CHARACTER_KERNEL, WORD_KERNEL = "Character kernel", "Word kernel"
UNMASKING, LEARNT = "Unmasking", "Unmasking, second SVM"

_KERNELS = {CHARACTER_KERNEL: SequenceKernel("chars", 4), WORD_KERNEL: SequenceKernel("words", 2)}
METHODS: Mapping[str, Verifier] = {
    CHARACTER_CHAIN: Markov(3, "chars"),
    WORD_CHAIN: Markov(0, "words"),
    **_KERNELS,
    UNMASKING: Unmasking(),
    "Resampled unmasking": ResampledUnmasking(),
}
# A chain of order m and a kernel of length m + 1 see the same runs of items.
_ORDERS: Mapping[str, Mapping[int, Verifier]] = {
    CHARACTER_CHAIN: {order: Markov(order, "chars") for order in range(6)},
    WORD_CHAIN: {order: Markov(order, "words") for order in range(3)},
    CHARACTER_KERNEL: {order: SequenceKernel("chars", order + 1) for order in range(6)},
    WORD_KERNEL: {order: SequenceKernel("words", order + 1) for order in range(3)},
}


@dataclass(frozen=True)
class Errors:
    """How one threshold, shared by all authors, does on a set of claims."""

    eer: float
    threshold: float
    """The lowest score accepted where the two kinds of error are nearest to equal."""
    roc: Roc
    true_claims: int
    false_claims: int


@dataclass(frozen=True)
class Sweeps:
    """The sweeps go by method, then by what was varied. Sizes are in characters."""

    case: str
    trials: Trials
    by_method: Mapping[str, Errors]
    by_order: Mapping[str, Mapping[int, Errors]]
    by_weighting: Mapping[str, Mapping[str, Errors]]
    by_training: Mapping[str, Mapping[int, Errors]]
    by_test: Mapping[str, Mapping[int, Errors]]


@dataclass(frozen=True)
class _Run:
    verifier: Verifier
    training: int | None = None
    test: int | None = None


def reproduce_markov(case: Case, progress: Progress = silent) -> Sweeps:
    trials, examples = trials_of(case)
    orders = {name: {order: _Run(verifier) for order, verifier in own.items()} for name, own in _ORDERS.items()}
    weightings = {
        name: {weighting: _Run(replace(kernel, weighting=weighting)) for weighting in get_args(Weighting)}
        for name, kernel in _KERNELS.items()
    }
    training = {
        name: {size: _Run(verifier, training=cut) for size, cut in _halvings(trials.training_chars).items()}
        for name, verifier in METHODS.items()
    }
    test = {
        name: {size: _Run(verifier, test=cut) for size, cut in _halvings(trials.test_chars).items()}
        for name, verifier in METHODS.items()
    }
    sweeps = [*orders.values(), *weightings.values(), *training.values(), *test.values()]
    runs = list(dict.fromkeys(run for sweep in sweeps for run in sweep.values()))
    jobs = [delayed(opinions)(run.verifier, trials.shortened(run.training, run.test)) for run in runs]
    can_learn = len(examples.known) > 1 and bool(examples.drafts)
    if can_learn:
        jobs.append(delayed(learnt_opinions)(Unmasking(), trials, examples))
    errors = [_errors(found) for found in run_jobs(jobs, "Verifying", progress)]
    by_method = {name: errors[runs.index(_Run(verifier))] for name, verifier in METHODS.items()}
    if can_learn:
        by_method[LEARNT] = errors[-1]

    def results(sweep: Mapping[str, Mapping[_Value, _Run]]) -> dict[str, dict[_Value, Errors]]:
        return {name: {value: errors[runs.index(run)] for value, run in own.items()} for name, own in sweep.items()}

    return Sweeps(case.name, trials, by_method, results(orders), results(weightings), results(training), results(test))


def _halvings(whole: int) -> dict[int, int | None]:
    """From an eighth up: each size, and where to cut for it."""
    return {**{whole // part: whole // part for part in (8, 4, 2)}, whole: None}


def _errors(found: Opinions) -> Errors:
    curve, truth = roc(*found), found[1]
    # The first threshold is infinite, and accepts nothing.
    nearest = 1 + abs(curve.false_accepts - curve.false_rejects)[1:].argmin()
    return Errors(
        equal_error_rate(*found), float(curve.thresholds[nearest]), curve, int(truth.sum()), int((~truth).sum())
    )
