import io
import json
from pathlib import Path

import pytest

from whilst import models
from whilst.rewriting.propose.paraphrases import Paraphrase
from whilst.workspace.conversation import Conversation


class Model:
    """Gives every passage the same three wordings, which are unlike the writer."""

    batch = 50

    def paraphrase(self, requests, seed, cancelled):
        for index, request in enumerate(requests):
            texts = [f"Well, you know, we've {word} it, and I'm so glad!" for word in ("painted", "mended", "sold")]
            yield index, [] if request.round else [Paraphrase(text, 0.9 - n / 10) for n, text in enumerate(texts)]


class Keys(io.StringIO):
    """Standard input on which the last line is followed by Ctrl-C."""

    def readline(self):
        if line := super().readline():
            return line
        raise KeyboardInterrupt


@pytest.fixture
def reword(run, case, writer, monkeypatch):
    monkeypatch.setattr(models, "paraphraser", lambda options: Model() if options.paraphrase else None)
    monkeypatch.setattr("whilst.cli.rewrite.writer_from", lambda args, progress: (writer, ()))

    def command(*arguments, keys="", keyboard=io.StringIO):
        monkeypatch.setattr("sys.stdin", keyboard(keys))
        return run("reword", "draft.txt", *case, "--strategy", "evade", "--seed", 1, *arguments)

    return command


def written():
    return Path("out.txt").read_text("utf-8")


def test_the_writer_takes_mends_types_skips_and_goes_back(reword, monkeypatch):
    monkeypatch.setattr("whilst.rewriting.goals._EVADE_DEPTH", 10)
    keys = ["", "9", "m", "3", "b", "1", "2 mended => fixed", "y", "s", "Here are seven words of my own.", "", "q"]
    code, out, err = reword("-o", "out.txt", keys="\n".join(keys) + "\n")
    assert code == 0
    assert [written().count(word) for word in ("painted", "fixed", "mended", "sold it", "seven words")] == [
        1,
        1,
        0,
        0,
        1,
    ]
    for said in "% of the way", "dropped", "added", "There is no wording 9", "No more wordings":
        assert said in err
    assert "After" in out


def test_it_ends_when_the_aim_is_met_unless_the_writer_carries_on(reword, monkeypatch):
    monkeypatch.setattr("whilst.rewriting.goals._EVADE_DEPTH", -10)
    assert "aim is met" in reword("-o", "out.txt", keys="1\n1\n")[2]
    assert "you know" not in written()
    reword("-o", "out.txt", keys="c\n1\n")
    assert "you know" in written()


def test_ctrl_c_keeps_what_was_confirmed(reword):
    assert reword("-o", "out.txt", keys="1\n", keyboard=Keys)[0] == 0
    assert written().count("painted") == 1


def test_ctrl_c_before_any_answer_writes_nothing(reword):
    assert reword("-o", "out.txt", keyboard=Keys)[0] == 130
    assert not Path("out.txt").exists()


def test_a_second_ctrl_c_keeps_it_too(reword, monkeypatch):
    def interrupted(*arguments, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr(Conversation, "finish", interrupted)
    code, _, err = reword("-o", "out.txt", keys="1\nq\n")
    assert (code, written().count("painted")) == (130, 1)
    assert "run rewrite on it" in err


def test_with_no_answers_no_models_wording_is_written(reword):
    assert reword("-o", "out.txt")[0] == 0
    assert "you know" not in written()


def test_list_prints_every_wording_and_writes_nothing(reword):
    before = set(Path().rglob("*"))
    code, out, _ = reword("--list", "--json")
    draft = Path("draft.txt").read_text("utf-8")
    assert (code, set(Path().rglob("*"))) == (0, before)
    assert sum(sum("glad" in w["text"] for w in passage["wordings"]) == 3 for passage in json.loads(out)) > 10
    for passage in json.loads(out):
        assert draft[slice(*passage["span"])] == passage["original"]
        assert all(isinstance(wording["effect"], float) for wording in passage["wordings"])


def test_accept_all_says_how_often_meanings_change(reword):
    code, out, err = reword("--accept-all", "--out-dir", "out", "--json")
    assert code == 0
    assert "% changed the meaning" in err
    assert any(edit["review"] for edit in json.loads(out)[0]["edits"])
    assert "you know" in Path("out/draft.txt").read_text("utf-8")


def test_the_writer_can_go_on_without_a_slow_model(reword, monkeypatch):
    def hang(self, requests, seed, cancelled):
        cancelled.wait(60)
        return iter(())

    monkeypatch.setattr(Model, "paraphrase", hang)
    monkeypatch.setattr("whilst.cli.dialogue._SECONDS_TO_WAIT", 0)
    code, _, err = reword("-o", "out.txt", keys="s\nI typed this one myself.\ny\nq\n")
    assert (code, err.count("Waiting for the model"), "still at work" in err) == (0, 1, True)
    assert "typed this" in written()


def test_the_giveaways_that_are_left_are_repeated(reword):
    out = reword("-o", "out.txt", keys="You can write to me at harry@example.org today.\ny\n")[1]
    assert "harry@example.org" in out[out.index("After") :]


def test_it_works_with_no_model(reword):
    code, _, err = reword("--no-model", "-o", "out.txt", keys="w\nI typed this one myself.\ny\n")
    assert code == 0
    assert "typed this" in written()
    assert "warning" not in err


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "-o FILE"), (["-o", "draft.txt"], "one of the inputs"), (["-o", "no/out.txt"], "can't be written")],
)
def test_a_bad_output_is_refused_before_any_question(reword, arguments, message):
    code, _, err = reword(*arguments)
    assert code == 1
    assert message in err
    assert "of the way" not in err
