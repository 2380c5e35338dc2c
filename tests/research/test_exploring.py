import re
from pathlib import Path

import numpy as np
import pytest
from invented_authors import HAN, corpus_of, write
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, pdist
from scipy.stats import zscore
from sklearn.decomposition import PCA

from whilst import Corpus, Document, WhilstError, explore
from whilst.research.exploring.rolling import _steadied


@pytest.fixture(scope="module")
def study():
    return explore(corpus_of(), unknown=write("bob", 99))


def test_frequencies_are_per_cent_of_the_whole_text():
    small = Corpus.from_texts({"a": ["The cat, the 2 dogs."], "b": ["Don’t pat the cat now"]})
    table = explore(small).table(3)
    assert (table.texts, table.authors, table.features) == (("a_1", "b_1"), ("a", "b"), ("the", "cat", "dogs"))
    assert table.values.tolist() == [[50, 25, 25], [20, 20, 0]]
    assert explore(small, culling=100).table().features == ("the", "cat")
    grams = explore(Corpus.from_texts({"a": ["A a\n a"], "b": ["ab"]}), chars=2).table()
    assert (grams.features, grams.values.tolist()) == (("a␣", "␣a", "ab"), [[50, 50, 0], [0, 0, 100]])


def test_labels_name_the_author_once_and_never_repeat():
    named = [Document.from_text("some words", name) for name in ("x/Ann_Emma.txt", "x/1.txt", "y/1.md", "annals")]
    assert explore(Corpus({"ann": tuple(named)})).table().texts == ("Ann_Emma", "ann_1", "ann_1 (2)", "ann_annals")


def test_distances_follow_their_definitions(study):
    rates = study.table(60).values
    z = zscore(rates, ddof=1)
    expected = {
        "delta": cdist(z, z, "cityblock") / 60,
        "cosine-delta": cdist(z, z, "cosine"),
        "eder-delta": cdist(z, z, "cityblock", w=[(60 - rank + 1) / 60 for rank in range(1, 61)]) / 60,
        "manhattan": cdist(rates, rates, "cityblock"),
        "minmax": cdist(rates, rates, lambda a, b: 1 - np.minimum(a, b).sum() / np.maximum(a, b).sum()),
    }
    for name, values in expected.items():
        found = study.distances(60, distance=name)
        np.testing.assert_allclose(found.values, values, rtol=0, atol=1e-12)
        assert found.table.authors[found.nearest[-1]] == "bob"
        assert found.agreement == (24, 24)


@pytest.mark.parametrize("distance", ["delta", "cosine-delta", "eder-delta", "manhattan", "minmax"])
def test_identical_texts_give_numbers_and_a_tree(distance):
    same = explore(None, unknown=["one two three"] * 3)
    tree = same.tree(distance=distance)
    assert np.isfinite(tree.distances.values).all()
    assert sorted(tree.order) == [0, 1, 2]
    assert same.figure(tree).axes


def test_the_tree_is_scipys(study):
    tree = study.tree(100, distance="manhattan", linkage="average")
    joins = hierarchy.linkage(pdist(study.table(100).values, "cityblock"), "average")
    assert tree.order == hierarchy.leaves_list(joins).tolist()
    np.testing.assert_allclose([cluster.height for cluster in tree.clusters], joins[:, 2])


def test_newick_has_branch_lengths_and_quotes_names(tmp_path):
    (tmp_path / "t.csv").write_text("text,the\nO'Neil (a):1;,0.5\nb_2,1.5\nc,4.5\n")
    assert explore(tmp_path / "t.csv").tree(distance="manhattan", linkage="single").newick == (
        "('c':3,('O''Neil (a):1;':1,'b_2':1):2);"
    )


def members(tree):
    sets = [frozenset([row]) for row in range(len(tree.order))]
    for cluster in tree.clusters:
        sets.append(frozenset().union(*(sets[child] for child in cluster.children)))
    return dict(zip(sets[len(tree.order) :], tree.clusters, strict=True))


@pytest.mark.parametrize(("strength", "fewest"), [(50, 3), (100, 4)])
def test_a_consensus_holds_just_the_clusters_of_most_trees(study, strength, fewest):
    sizes = 40, 60, 80, 100
    trees = [members(study.tree(size)) for size in sizes]
    votes = {rows: sum(rows in other for other in trees) for tree in trees for rows in tree}
    found = members(study.consensus(sizes, strength=strength))
    assert {rows: cluster.support or 1 for rows, cluster in found.items()} == {
        rows: count / 4 for rows, count in votes.items() if count >= fewest
    }
    assert frozenset(range(6)) in found


def test_sizes_past_the_vocabulary_vote_once(study):
    assert study.consensus().sizes == (100, 200, len(study.table().features))
    assert "not 1,000" in study.warnings[-1]


def test_components_are_scikit_learns(study):
    found, z = study.pca(50), zscore(study.table(50).values, ddof=1)
    peer = PCA(10, svd_solver="full").fit(z)
    np.testing.assert_allclose(found.loadings, peer.components_.T, atol=1e-9)
    np.testing.assert_allclose(found.coordinates, peer.transform(z), atol=1e-9)
    np.testing.assert_allclose(found.explained, peer.explained_variance_ratio_)


@pytest.mark.parametrize("method", ["panel", None])
def test_rolling_finds_the_seams(study, method):
    text = " ".join(write(author, 99, 700) for author in ("ann", "cy", "ann"))
    found = study.rolling(text, method=method, window=200)
    assert [section.author for section in found.sections] == ["ann", "cy", "ann"]
    np.testing.assert_allclose([section.end for section in found.sections], [700, 1400, 2100], atol=75)
    assert found.starts[-1] == 1900
    assert found.sections[1].opening.split() == text.split()[found.sections[1].start :][:8]


def test_rolling_needs_no_spaces():
    corpus = Corpus.from_texts({a: [write(a, n, letters=HAN) for n in range(4)] for a in ("ann", "bob")})
    found = explore(corpus).rolling(
        write("bob", 9, letters=HAN) + write("ann", 9, letters=HAN), method="chars", window=300
    )
    assert [section.author for section in found.sections] == ["bob", "ann"]


def test_a_near_tie_makes_no_seam():
    leads = np.array([2, 2, -0.1, 2, 2, -2, -2, 0.1, -2])
    assert _steadied(np.column_stack([leads, 0 * leads]), 4).tolist() == [0] * 5 + [1] * 4


def test_zeta_counts_segments_not_occurrences():
    def segment(*words):
        return " ".join([*words, *["the"] * (50 - len(words))])

    ours = [segment("upon"), segment("upon"), segment("upon", *["whale"] * 20), segment("on") + " leftover"]
    found = explore(Corpus.from_texts({"a": ours, "b": [segment("on")] * 2})).zeta("A", segment=50)
    assert found.segments == (4, 2)
    assert [(marker.word, marker.zeta) for marker in found.preferred] == [("upon", 0.75), ("whale", 0.25)]
    assert [(marker.word, marker.zeta, marker.shares) for marker in found.avoided] == [("on", -0.75, (0.25, 1))]
    assert "too few" in found.warnings[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda study: study.table(0), "mfw must be"),
        (lambda study: study.distances(distance="euclid"), "choose from delta"),
        (lambda study: study.tree(linkage="x"), "choose from ward"),
        (lambda study: study.consensus([100]), "at least two values"),
        (lambda study: study.consensus([900, 1000]), "start lower"),
        (lambda study: study.consensus(strength=30), "50 to 100"),
        (lambda study: study.pca(1), "two words"),
        (lambda study: study.rolling("far too short"), "3 words"),
        (lambda study: study.rolling("text", step=0), "a step"),
        (lambda study: study.zeta("ann", "ann"), "both groups"),
        (lambda study: study.zeta("ann", segment=5000), "too few words"),
        (lambda study: study.save(study.pca(), "map.nwk"), "must end in"),
        (lambda study: study.figure(study.table()), "no plot"),
        (lambda _: explore(None, unknown="one text").table(), "two texts"),
        (lambda _: explore(None, unknown=["words", "123"]).table(), "text 2: it holds no words"),
        (lambda _: explore(None, unknown=["a", "b"], culling=100).table(), "lower the culling"),
        (lambda _: explore("t.csv").zeta("ann"), "not a table"),
    ],
)
def test_refusals_name_the_cause(study, call, cause):
    with pytest.raises(WhilstError, match=cause):
        call(study)


def test_save_never_replaces_the_table(study, tmp_path):
    study.save(study.table(), tmp_path / "t.csv")
    again = explore(tmp_path / "t.csv")
    with pytest.raises(WhilstError, match="one of the inputs"):
        again.save(again.distances(), tmp_path / "t.csv")


def test_a_saved_table_reads_back_exactly(tmp_path):
    corpus = Corpus.from_texts({"=a": ["'-x -x =1, \"text\" @'-"], "'+b": ["author; 'tis 123 -x"], "7": ["x\ty 12"]})
    study = explore(corpus, unknown="-x and so on", chars=3)
    study.save(first := study.table(), tmp_path / "t.csv")
    again = explore(tmp_path / "t.csv").table()
    assert (again.texts, again.authors, again.features) == (first.texts, first.authors, first.features)
    assert (again.values == first.values).all()


def read(text):
    Path("t.csv").write_text(text, "utf-8")
    return explore("t.csv")


class TestTables:
    @pytest.fixture(autouse=True)
    def folder(self, tmp_path, monkeypatch):
        monkeypatch.chdir(tmp_path)

    @pytest.mark.parametrize(
        "text",
        [
            "text,the,of,total\nA_x,6.5,3,0.5\nB_y,5,4.25,0\n",
            '"A_x" "B_y"\n"the" 6.5 5  \n"of" 3 4.25\n"total" 0.5 0\n',
            '"","the","of","total"\n"A_x",6.5,3,.5\n"B_y",5,4.25,0\n',
            "\ufeffsep=;\r\nBooks;;\r\n;;;;\r\nText;the;of;total;\r\nA_x;6,5;3;5E-01;\r\nB_y;5;4,25;;\r\nIn %;;;;\r\n",
            "word\tA_x\tB_y\nof\t3\t4.25\ntotal\t0.5\t0\nthe\t6.5\t5\nTotal\t10\t9.25\n",
            "the,of,total,genre,Author,Text\n6.5,3,0.5,epic,A,A_x\n5,4.25,0,farce,B,B_y\n",
            ",author,file,genre,the,of,total\n0,A,A_x,epic,6.5%,3%,0.5%\n1,B,B_y,farce,5%,4.25%,0%\n",
        ],
    )
    def test_as_programs_save_them(self, text):
        table = read(text).table()
        assert (table.texts, table.authors, table.features) == (("A_x", "B_y"), ("A", "B"), ("the", "of", "total"))
        assert table.values.tolist() == [[6.5, 3, 0.5], [5, 4.25, 0]]

    def test_counts_become_shares(self):
        study = read("text,the,of\na,30,10\nb,1,1\n")
        assert study.table().values.tolist() == [[75, 25], [50, 50]]
        assert "taken as counts" in study.warnings[0]

    @pytest.mark.parametrize(
        ("text", "cause"),
        [
            ("", "no table"),
            (",the,of\nemma,1.5,2\nkim,2,1\n", "texts or words"),
            ("text,the,of\na,1.5,NA\nb,2,1\n", "line 2 has 'NA' under 'of'"),
            ("text,the,of\na,1.5,-2\nb,2,1\n", "'-2'"),
            ("text,the,of\na,1.5,1e999\nb,2,1\n", "'1e999'"),
            ("text,the,of,a\na,1.5,2,1\nb,2,1\n", "line 3 has 3 cells"),
            ("text;the;of\na;1.234;20\nb;200;10\n", "thousands"),
            ("text,the,of\na,1.5,2\na,2,1\n", "2 texts called a"),
            ("text,the,of\na,0,0\nb,2,1\n", "of a is 0"),
            ("a_x,1.5,2\nb_y,2,1\nc_z,3,1\n", "header row"),
            ("author,text\nann,Some words\nbob,More words\n", "--corpus"),
        ],
    )
    def test_doubts_are_refused(self, text, cause):
        with pytest.raises(WhilstError, match=rf"t\.csv: .*{re.escape(cause)}"):
            read(text).table()
