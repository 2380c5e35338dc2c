"""The models on this machine, each in a folder of its own."""

import os
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from whilst.errors import WhilstError

PARAPHRASER = "HuggingFaceTB/SmolLM3-3B"
ENTAILMENT = "cross-encoder/nli-deberta-v3-xsmall"
COMPARISON = "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli"
ALIGNMENT = "sentence-transformers/all-MiniLM-L6-v2"
MASKED = "distilbert/distilroberta-base"
FLUENCY = "distilbert/distilgpt2"
STANDARD = {
    MASKED: (330, "offers substitutes for --models"),
    ENTAILMENT: (290, "checks meaning for --models"),
    FLUENCY: (350, "checks fluency for --models"),
    COMPARISON: (380, "compares a wording's meaning with yours"),
    ALIGNMENT: (90, "finds a wording's dropped and added words"),
    PARAPHRASER: (6170, "rewords passages"),
}
"""What `whilst models download` gets: the megabytes that are fetched, and what each is for."""

# Data only: neither code nor pickles are ever fetched or copied.
NETWORK_FILES = ("config.json", "tokenizer.json", "model.safetensors")
CHAT_FILE = "model.gguf"
_NAME = re.compile(r"(?!.*--)\w[\w.-]*(?<![.-])(?:/\w[\w.-]*(?<![.-]))?", re.ASCII)
_LIBRARIES = ("torch", "transformers", "tokenizers", "huggingface_hub")
CHAT_LIBRARIES = ("gguf", "xllamacpp")


def home() -> Path:
    return Path(os.environ.get("WHILST_MODELS") or Path.home() / ".cache" / "whilst" / "models")


def has_extra(*more: str) -> bool:
    return all(map(find_spec, _LIBRARIES + more))


def require_extra(*more: str) -> None:
    if not has_extra(*more):
        raise WhilstError('local models need the models extra: run `pip install ".[models]"` in the whilst checkout')
    # The hub's faster transfer keeps a log and a cache of its own, and can't be cancelled.
    os.environ.update(HF_HUB_DISABLE_TELEMETRY="1", HF_HUB_DISABLE_XET="1")


def installed() -> dict[str, int]:
    """Each model's name and its size in bytes."""
    folders = sorted(f for f in home().glob("[!.]*") if not _lacking(f) or (f / CHAT_FILE).is_file())
    return {f.name.replace("--", "/"): sum(file.stat().st_size for file in f.iterdir()) for f in folders}


def has(name: str, chat: bool = False) -> bool:
    """Whether a model of this name was downloaded, as a network or as a chat model."""
    if not _NAME.fullmatch(name):
        return False
    return (folder(name) / CHAT_FILE).is_file() if chat or name == PARAPHRASER else not _lacking(folder(name))


def locate(name: str) -> Path:
    """The folder of a downloaded network, or the folder that `name` is."""
    if has(name):
        return checked(folder(name), name)
    if Path(name).is_dir():
        return checked(Path(name), name)
    if not _NAME.fullmatch(name):
        raise WhilstError(f"{name}: no such folder")
    command = "whilst models download" + ("" if name in STANDARD else f" {name}")
    raise WhilstError(f"the model {name} is not on this machine: get it with `{command}`")


def locate_chat(name: str | Path) -> Path:
    """The GGUF file that `name` is, or that of the downloaded chat model that it names."""
    path = Path(name).expanduser()
    if not path.is_file():
        if not has(str(name), chat=True):
            raise WhilstError(f"{name}: neither a file nor a chat model that `whilst models list` shows")
        path = folder(str(name)) / CHAT_FILE
    with path.open("rb") as file:
        if file.read(4) != b"GGUF":
            raise WhilstError(f"{path}: not a GGUF file")
    return path


def remove(name: str) -> None:
    if not folder(name).is_dir():
        raise WhilstError(f"the model {name} is not on this machine: see `whilst models list`")
    shutil.rmtree(folder(name))


def folder(name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise WhilstError(f"{name}: not a model's name, which looks like {MASKED}")
    return home() / name.replace("/", "--")


def checked(source: Path, label: str) -> Path:
    if lacking := _lacking(source):
        raise WhilstError(f"{label}: has no {' or '.join(lacking)}; only models in the safetensors format are loaded")
    return source


def _lacking(source: Path) -> list[str]:
    return [name for name in NETWORK_FILES if not (source / name).is_file()]
