import numpy as np
import pytest
from invented_authors import write
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, cross_val_predict

from whilst.analysts.unmasking import ResampledUnmasking, Unmasking, degrade

METHODS = pytest.mark.parametrize("method", [Unmasking, ResampledUnmasking])


@pytest.mark.parametrize("chunks", [5, 20])
def test_the_closed_form_equals_refitting_every_fold_and_round(chunks):
    rng = np.random.default_rng(chunks)
    counts = rng.poisson(np.tile(rng.uniform(4, 7, (2, 40)), (chunks, 1))).astype(float)
    points = (counts - counts.mean(axis=0)) / counts.std(axis=0) ** 0.5
    points = np.column_stack([points / np.sqrt((points**2).sum(axis=1).mean()), np.ones(len(points))])
    sides, ridge, expected = np.tile([1, -1], chunks), Ridge(fit_intercept=False), []
    for _ in range(5):
        expected.append(np.mean(cross_val_predict(ridge, points, sides, cv=KFold(min(chunks, 10))) * sides > 0))
        order = ridge.fit(points, sides).coef_[:-1].argsort()
        points[:, [*order[:2], *order[-2:]]] = 0
    assert expected[0] > expected[-1]
    np.testing.assert_allclose(degrade(counts[None], rounds=5, dropped=2)[0], expected)


@METHODS
def test_sees_through_a_disguise_of_a_few_words(method):
    model = method().fit([write(author, 0, 4000) for author in ("ann", "bob")], ["ann", "bob"])
    disguised = write("ann", 1, 3000).replace(". ", ". zig zag ")
    ((own, other),) = model.curves([disguised])
    assert own[0] > 0.95 and other[0] > 0.95
    assert own[-1] < other[-1] - 0.2


@METHODS
def test_the_seed_decides_the_chunks(method):
    def curves(seed):
        return method(seed=seed).fit([write("ann", 0, 4000)], ["ann"]).curves([write("ann", 1, 1000)])

    assert (curves(1) == curves(1)).all()
    assert (curves(1) != curves(2)).any()


@METHODS
def test_an_authors_curve_does_not_depend_on_the_other_authors(method):
    authors = [f"author {n:02}" for n in range(35)]
    known, draft = [write(author, 0, 200 + 10 * n) for n, author in enumerate(authors)], [write("ann", 0)]
    together = method().fit(known, authors).curves(draft)[0]
    for n in 0, 34:
        np.testing.assert_allclose(together[n], method().fit([known[n]], ["x"]).curves(draft)[0, 0])


@METHODS
def test_a_text_too_short_to_cut_matches_nobody(method):
    assert not method().fit([write("ann", 0)], ["ann"]).scores(["two words"]).any()


def test_rounds_cannot_drop_more_words_than_there_are():
    with pytest.raises(ValueError, match="enough features"):
        Unmasking(features=50)
