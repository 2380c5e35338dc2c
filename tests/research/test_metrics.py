import numpy as np
import pytest

from whilst.errors import WhilstError
from whilst.research.metrics import accuracy_interval, calibration, equal_error_rate, roc


@pytest.mark.parametrize(
    ("scores", "truth", "expected"),
    [
        ([1, 2, 3, 4], [0, 0, 1, 1], 0.0),
        ([1, 2, 3, 4], [1, 1, 0, 0], 1.0),
        ([1, 2, 3, 4], [0, 1, 0, 1], 0.5),
        ([7, 7, 7, 7], [0, 0, 0, 1], 0.5),
        ([[9, 1], [2, 8]], [[1, 0], [0, 1]], 0.0),
    ],
)
def test_equal_error_rate(scores, truth, expected):
    assert equal_error_rate(scores, truth) == pytest.approx(expected)


def test_normal_curves_two_deviations_apart_cross_at_one():
    truth = np.arange(40_000) % 4 == 0
    scores = np.random.default_rng(0).normal(2.0 * truth)
    assert equal_error_rate(scores, truth) == pytest.approx(0.1587, abs=0.005)


def test_each_point_of_the_curve_is_what_its_threshold_gives():
    rng = np.random.default_rng(1)
    scores, truth = rng.integers(0, 9, 60), rng.random(60) < 0.3
    for false_accepts, false_rejects, threshold in zip(*roc(scores, truth), strict=True):
        assert false_accepts == pytest.approx(np.mean(scores[~truth] >= threshold))
        assert false_rejects == pytest.approx(np.mean(scores[truth] < threshold))


def test_trials_of_one_kind_have_no_curve():
    with pytest.raises(WhilstError, match="both"):
        roc([1, 2], [True, True])


def test_a_perfect_score_on_few_trials_still_has_a_wide_interval():
    assert accuracy_interval(10, 10) == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_calibration_groups_by_confidence():
    low, high = calibration([0.31, 0.39, 0.9, 1.0], [False, True, True, True])
    assert (low.confidence, low.accuracy, low.count) == pytest.approx((0.35, 0.5, 2))
    assert (high.confidence, high.accuracy, high.count) == pytest.approx((0.95, 1.0, 2))
