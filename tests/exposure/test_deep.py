import pytest
from invented_authors import HAN, write

from whilst.errors import WhilstError
from whilst.exposure.deep import unmask_draft


def known(**sizes):
    return {author: [write(author, 0, words)] for author, words in sizes.items()}


CROWD = known(ann=3200, bob=3200, cy=3200)


def test_points_at_the_writer_of_their_own_draft():
    stages = []
    check = unmask_draft(write("ann", 1, 1100), CROWD, "ann", lambda *stage: stages.append(stage))
    assert check.enough_text
    assert check.summary.startswith("Unmasking points at you")
    assert len(check.writer) == len(check.others) == 10
    assert sum(check.writer) < sum(check.others)
    assert stages[-1] == ("Unmasking", 1, 1)


def test_gives_no_comfort_when_it_points_elsewhere():
    summaries = [unmask_draft(write("bob", 1, 1100), CROWD, me).summary for me in ("ann", "cy")]
    for summary in summaries:
        assert "of the 3 candidates" in summary
        assert "does not clear you" in summary or "still more like your writing" in summary
        assert "safe" not in summary.lower()


@pytest.mark.parametrize(
    ("words", "texts", "lacking"),
    [
        (400, CROWD, "a draft of 1,000 words (this one has 400)"),
        (0, CROWD, "this one has 0"),
        (1100, known(ann=900, bob=3200), "3,000 known words by ann (there are about 900)"),
        (1100, known(ann=3200, bob=900), "another candidate with 3,000 known words"),
        (1100, known(ann=3200), "another candidate"),
    ],
)
def test_says_what_is_lacking_and_draws_nothing(words, texts, lacking):
    check = unmask_draft(write("ann", 1, words), texts, "ann")
    assert not check.enough_text
    assert lacking in check.summary
    assert check.writer == check.others == ()


def test_candidates_with_little_text_change_nothing():
    draft = write("ann", 1, 1100)
    assert unmask_draft(draft, {**CROWD, **known(di=200), "ed": []}, "ann") == unmask_draft(draft, CROWD, "ann")


def test_a_large_crowd_is_sampled():
    crowd = CROWD | {f"other {n}": CROWD["bob"] for n in range(200)}
    assert "none of the 51 candidates" in unmask_draft(write("ann", 1, 1100), crowd, "ann").summary


def test_a_writer_with_less_text_than_the_draft_and_the_crowd_is_still_found():
    check = unmask_draft(write("ann", 1, 20_000), known(ann=3100, bob=20_000), "ann")
    assert check.summary.startswith("Unmasking points at you")


def test_a_script_without_spaces():
    texts = {author: [write(author, 0, 1500, HAN)] for author in ("ann", "bob")}
    assert unmask_draft(write("ann", 1, 600, HAN), texts, "ann").summary.startswith("Unmasking points at you")


def test_the_writer_must_be_a_candidate():
    with pytest.raises(WhilstError, match="zed is not an author"):
        unmask_draft("Some words.", CROWD, "zed")
