import subprocess
import sys

import pytest
from sklearn.cluster import KMeans
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from whilst.analysts.delta import Delta
from whilst.analysts.markov import Markov
from whilst.analysts.methods import analyst, as_analyst
from whilst.errors import WhilstError


def test_settings_reach_the_analyst():
    assert analyst("delta", mfw=100, culling=50) == Delta(100, 50, "burrows")
    assert analyst("markov", order=0) == Markov(0)


@pytest.mark.parametrize(
    ("name", "settings", "cause"),
    [
        ("burrows", {}, "choose from panel"),
        ("chars", {"order": 2}, "only of markov"),
        ("delta", {"mfw": 0}, "from 1 to"),
        ("delta", {"culling": float("nan")}, "from 0 to 100"),
    ],
)
def test_bad_settings_name_the_cause(name, settings, cause):
    with pytest.raises(WhilstError, match=cause):
        analyst(name, **settings)


def test_a_users_pipeline_is_never_fitted_itself():
    pipeline = make_pipeline(CountVectorizer(), LinearSVC())
    model = as_analyst(pipeline).fit(["tea time", "coffee break"], ["b", "a"])
    assert model.scores(["coffee", "tea"]).argmax(1).tolist() == [0, 1]
    assert not hasattr(pipeline[0], "vocabulary_")


def test_what_cannot_score_is_refused():
    with pytest.raises(WhilstError, match="decision_function"):
        as_analyst(make_pipeline(CountVectorizer(), KMeans(2))).fit(["tea time", "coffee break"], ["a", "b"])
    for method in None, Delta, LinearSVC:
        with pytest.raises(WhilstError, match="none of them"):
            as_analyst(method)


def test_the_commands_can_describe_themselves_without_numpy():
    code = "import sys, whilst.cli.attribute, whilst.cli.verify, whilst.cli.evaluate; print('numpy' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
