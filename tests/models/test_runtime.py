"""These run llama.cpp, on a tiny model that whilst converted."""

import re
import tempfile
import threading
from dataclasses import replace
from pathlib import Path

import pytest

from whilst.errors import WhilstError
from whilst.models import ModelOptions, paraphraser, store
from whilst.models.chat import Question
from whilst.models.runtime import Runtime
from whilst.rewriting.propose.paraphrases import Request

TINY = "HuggingFaceTB/SmolLM2-135M-Instruct"
CAPITAL = Question([{"role": "user", "content": "What is the capital of France?"}], 12, temperature=0)
STORY = Question([{"role": "user", "content": "Tell a very long story."}], 12, temperature=1.5, count=3)
NEVER = threading.Event()


@pytest.fixture(scope="module")
def model(need):
    found = store.has_extra(*store.CHAT_LIBRARIES) and store.has(TINY, chat=True)
    need(found, f"`whilst models download --chat {TINY}`")
    return store.locate_chat(TINY)


@pytest.fixture
def runtime(model):
    runtime = Runtime(model)
    yield runtime
    runtime.close()


def test_the_converted_model_makes_sense_and_follows_its_seed(runtime):
    assert "Paris" in runtime.answers(CAPITAL, NEVER)[0]
    first, again, other = (runtime.answers(replace(STORY, seed=seed), NEVER) for seed in (1, 1, 100))
    assert first == again != other and len(set(first)) == 3


def test_it_has_no_port_and_leaves_no_trace(runtime, need, tmp_path, monkeypatch, capfd):
    need(Path("/proc/net/unix").exists(), "Linux, to look at a process's sockets")
    scratch = Path(tempfile.mkdtemp())  # A socket's path must be short.
    monkeypatch.chdir(tmp_path)
    for name, value in {"HOME": tmp_path, "TMPDIR": scratch, "LLAMA_LOG_FILE": tmp_path / "log"}.items():
        monkeypatch.setenv(name, str(value))
    assert runtime.answers(CAPITAL, NEVER)
    process = Path("/proc", str(runtime._worker._process.pid))
    held = {str(file.readlink()) for file in (process / "fd").iterdir()}
    rows = [line.split() for line in (process / "net/unix").read_text().splitlines()[1:]]
    paths = {f"socket:[{row[6]}]": row[-1] for row in rows}
    (socket,) = (name for name in held if name.startswith("socket:"))
    assert paths[socket].startswith(str(scratch))
    assert [*tmp_path.iterdir(), *scratch.iterdir()] == [] and capfd.readouterr() == ("", "")
    assert re.search(r"core file size +0 +0", (process / "limits").read_text())
    scratch.rmdir()


def test_it_survives_being_cancelled_and_killed(runtime, monkeypatch):
    endless, cancelled = replace(STORY, most_tokens=5000, temperature=0.5, count=1), threading.Event()
    assert runtime.answers(CAPITAL, NEVER)
    worker, send = runtime._worker, runtime._worker._send
    monkeypatch.setattr(worker, "_send", lambda **message: (send(**message), cancelled.set()))
    assert runtime.answers(endless, cancelled) == []
    monkeypatch.setattr(worker, "_send", lambda **message: (send(**message), worker._process.kill()))
    with pytest.raises(WhilstError, match="the model stopped"):
        runtime.answers(endless, NEVER)
    assert "Paris" in runtime.answers(CAPITAL, NEVER)[0]


def test_a_damaged_file_is_named(model, tmp_path):
    with model.open("rb") as whole:
        (tmp_path / "half.gguf").write_bytes(whole.read(5_000_000))
    with pytest.raises(WhilstError, match=r"half\.gguf: the model could not be loaded"):
        Runtime(tmp_path / "half.gguf").answers(CAPITAL, NEVER)


def test_passages_are_reworded(model, home):
    passages = [
        "The staff began to complain because the kitchen was very cold.",
        "When the report was finished, we sent it to the manager.",
        "It is important that the pumps are checked every morning.",
        "The meeting was cancelled because the room was too small.",
    ]
    tiny = paraphraser(ModelOptions(gguf=model))
    found = dict(tiny.paraphrase([Request(passage) for passage in passages], 0, NEVER))
    tiny.close()
    assert sorted(found) == [0, 1, 2, 3] and any(found.values())
    assert all(wording.text != passages[index] for index in found for wording in found[index])


def test_a_converted_model_can_be_carried_to_an_offline_machine(model, home, run):
    assert run("models", "download", "me/chat", "--chat", "--from", model.parent)[0] == 0
    assert "for --gguf" in run("models")[1]
    assert paraphraser(ModelOptions(gguf="me/chat")).name == "chat"
