import os
import shutil
from threading import Event

import pytest

from whilst import models
from whilst.errors import WhilstError
from whilst.models import ModelOptions, assistant, embedding_analyst, store

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture
def folder(tmp_path):
    source = tmp_path / "source"
    source.mkdir()
    for name in "config.json", "tokenizer.json", "model.safetensors", "modeling.py", "pytorch_model.bin":
        (source / name).write_bytes(b"{}")
    return source


def test_listing_names_what_is_missing_and_writes_nothing(run, home):
    code, out, _ = run("models")
    assert (code, out.count("missing  ")) == (0, len(store.STANDARD))
    assert not home.exists()


def test_a_folder_is_copied_without_code_or_pickles_then_removed(run, home, folder):
    assert run("models", "download", "me/style", "--from", folder)[0] == 0
    assert {file.name for file in home.glob("*/*")} == {"config.json", "tokenizer.json", "model.safetensors"}
    assert "me/style" in run("models", "list")[1]
    assert run("models", "remove", "me/style")[0] == 0
    assert not list(home.iterdir())
    assert "not on this machine" in run("models", "remove", "me/style")[2]


def test_pickled_weights_are_refused(run, home, folder):
    (folder / "model.safetensors").unlink()
    assert "has no model.safetensors" in run("models", "download", "me/style", "--from", folder)[2]
    assert not home.exists()


@pytest.mark.parametrize("name", ["..", "../source", "a/b/c", "a--b", ""])
def test_only_a_models_name_can_be_removed(run, folder, name):
    assert "not a model's name" in run("models", "remove", name)[2]
    assert folder.exists()


def test_without_the_extra_the_message_says_how_to_get_it(run, monkeypatch):
    monkeypatch.setattr(store, "has_extra", lambda *more: False)
    assert 'pip install ".[models]"' in run("models", "download")[2]
    with pytest.raises(WhilstError, match=r"\.\[models\]"):
        assistant(ModelOptions(local=True))


def test_a_missing_model_says_which_command_gets_it(monkeypatch):
    monkeypatch.setattr(store, "has_extra", lambda *more: True)
    with pytest.raises(WhilstError, match="`whilst models download`"):
        assistant(ModelOptions(local=True))
    with pytest.raises(WhilstError, match="`whilst models download me/style`"):
        embedding_analyst("me/style")


def test_a_failed_download_leaves_nothing(run, need, home, monkeypatch):
    need(store.has_extra(), "the models extra")

    def fail(name, file, local_dir, **options):
        (local_dir / "config.json").write_bytes(b"{}")
        raise OSError("no route")

    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda *arguments, **options: store.NETWORK_FILES)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fail)
    assert "me/style: could not be downloaded: no route" in run("models", "download", "me/style")[2]
    assert not list(home.iterdir())


def test_a_damaged_model_is_named(need, folder):
    need(store.has_extra(), "the models extra")
    with pytest.raises(WhilstError, match="could not be loaded"):
        embedding_analyst(str(folder)).fit(["a", "b"], ["a", "b"])


def test_a_download_reports_its_progress_and_can_be_cancelled(need, home, monkeypatch):
    need(store.has_extra(), "the models extra")
    cancelled, seen = Event(), []

    def fetch(name, file, local_dir, tqdm_class, token):
        with tqdm_class(total=3_000_000, unit="B") as bar:
            (local_dir / file).write_bytes(b"{}")
            bar.update(1_000_000)
            if name != store.MASKED:
                cancelled.set()
            bar.update(2_000_000)

    monkeypatch.setattr("huggingface_hub.list_repo_files", lambda name, token: [*store.NETWORK_FILES, "modeling.py"])
    monkeypatch.setattr("huggingface_hub.hf_hub_download", fetch)
    before = models.missing_megabytes()
    models.download(lambda *step: seen.append(step), cancelled)
    assert (f"Downloading {store.MASKED}, file 3 of 3", 1, 3) in seen
    assert list(home.iterdir()) == [store.folder(store.MASKED)]
    assert 0 < models.missing_megabytes() < before


def test_a_full_disk_is_reported_before_the_download_and_old_remains_go(run, need, home, monkeypatch):
    need(store.has_extra(*store.CHAT_LIBRARIES), "the models extra")
    remains = home / f".{store.folder(store.PARAPHRASER).name}.killed"
    remains.mkdir(parents=True)
    os.utime(remains, (0, 0))
    usage = shutil.disk_usage(home)._replace(free=10**9)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert "MB free in" in run("models", "download", store.PARAPHRASER)[2]
    assert not remains.exists()


def test_the_first_releases_models_are_still_enough_for_substitutes(home, folder, monkeypatch):
    monkeypatch.setattr(store, "has_extra", lambda *more: True)
    for name in "distilbert--distilroberta-base", "cross-encoder--nli-deberta-v3-xsmall", "distilbert--distilgpt2":
        shutil.copytree(folder, home / name)
    assert assistant(ModelOptions(local=True)).notes == ()
    assert models.paraphraser(ModelOptions()) is None


def test_what_is_no_chat_model_is_named_and_leaves_nothing(run, need, home, folder):
    need(store.has_extra(*store.CHAT_LIBRARIES), "the models extra")
    assert "me/chat: not a whole chat model" in run("models", "download", "me/chat", "--chat", "--from", folder)[2]
    assert not list(home.iterdir())
    for name, fault in (folder / "config.json", "not a GGUF file"), (folder / "gone.gguf", "neither a file nor"):
        with pytest.raises(WhilstError, match=f"{name.name}: {fault}"):
            models.paraphraser(ModelOptions(gguf=name))
