import tracemalloc

import numpy as np
import pytest
from sklearn.metrics import accuracy_score, balanced_accuracy_score
from sklearn.tree import DecisionTreeClassifier

from whilst.exposure.dtr import rank_stumps


def sample(seed, documents=60, features=40):
    """Sparse rates with ties, some columns leaning towards the author and some away."""
    rng = np.random.default_rng(seed)
    is_author = np.arange(documents) < documents // 4
    means = rng.uniform(0.2, 6, features) * np.where(is_author[:, None], rng.uniform(0.2, 3, features), 1)
    return rng.poisson(means) / rng.choice([512, 1024, 2048], (documents, 1)), is_author


def stump(rates, is_author, balanced=False):
    tree = DecisionTreeClassifier(criterion="entropy", max_depth=1, class_weight="balanced" if balanced else None)
    return tree.fit(rates, is_author)


def gain(fitted):
    weights, impurity = fitted.tree_.weighted_n_node_samples, fitted.tree_.impurity
    return impurity[0] - weights[1:] @ impurity[1:] / weights[0]


@pytest.mark.parametrize("balanced", [False, True])
@pytest.mark.parametrize("seed", range(3))
def test_each_stump_is_the_one_that_scikit_learn_fits(seed, balanced):
    rates, is_author = sample(seed)
    ranked = rank_stumps(rates, is_author, balanced=balanced)
    measure, baseline = (balanced_accuracy_score, 0.5) if balanced else (accuracy_score, 0.75)
    trees = [stump(rates[:, [n]], is_author, balanced) for n in range(rates.shape[1])]
    useful = {n for n, tree in enumerate(trees) if measure(is_author, tree.predict(rates[:, [n]])) > baseline + 1e-9}
    assert set(ranked.feature) == useful != set()
    for feature, threshold, above, bits in zip(
        ranked.feature, ranked.threshold, ranked.above, ranked.gain, strict=True
    ):
        tree = trees[feature]
        assert bits == pytest.approx(gain(tree))
        # Two thresholds can tie, so ours is judged by its gain.
        side = rates[:, feature] > threshold
        assert gain(stump(side[:, None], is_author, balanced)) == pytest.approx(bits)
        assert above == (is_author[side].mean() > is_author[~side].mean())


def test_the_order_is_that_of_removing_each_root_and_fitting_again():
    rates, is_author = sample(7)
    left, roots = list(range(rates.shape[1])), []
    while left:
        tree = stump(rates[:, left], is_author)
        if tree.score(rates[:, left], is_author) > 0.75:
            roots.append(gain(tree))
        left.pop(tree.tree_.feature[0])
    assert len(roots) > 10
    assert list(rank_stumps(rates, is_author).gain) == pytest.approx(roots)


def test_a_perfect_tell_has_a_midway_threshold_and_a_side():
    rates = np.array([[5, 0, 1], [5, 0, 3], [5, 4, 0], [5, 6, 0]])
    ranked = rank_stumps(rates, np.array([True, True, False, False]))
    assert list(ranked.feature) == [1, 2]
    assert list(ranked.threshold) == [2, 0.5]
    assert list(ranked.above) == [False, True]
    assert list(ranked.gain) == [1, 1]


def test_balance_finds_a_tell_that_a_large_crowd_drowns():
    is_author = np.arange(200) < 4
    rates = (np.arange(200) < 12)[:, None] * 0.01
    assert len(rank_stumps(rates, is_author)) == 0
    assert list(rank_stumps(rates, is_author, balanced=True).above) == [True]


@pytest.mark.parametrize(
    ("rates", "is_author"),
    [(np.eye(3), [1, 1, 1]), (np.eye(3), [0, 0, 0]), (np.ones((3, 2)), [1, 0, 0]), (np.ones((3, 0)), [1, 0, 0])],
)
def test_nothing_is_ranked_where_nothing_can_be_split(rates, is_author):
    assert len(rank_stumps(rates, np.array(is_author, bool))) == 0


def test_bad_tables_are_refused():
    with pytest.raises(ValueError, match="a row for each"):
        rank_stumps(np.eye(3), np.array([True, False]))
    with pytest.raises(ValueError, match="finite"):
        rank_stumps(np.array([[np.nan], [1]]), np.array([True, False]))


def test_a_large_table_needs_less_memory_than_itself():
    rates = np.random.default_rng(0).random((5000, 2000))
    is_author = np.arange(5000) < 100
    rates[is_author, 1999] += 1
    tracemalloc.start()
    ranked = rank_stumps(rates, is_author, balanced=True)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert ranked.feature[0] == 1999
    assert peak < rates.nbytes / 2
