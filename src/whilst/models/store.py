"""The models on this machine. `download` is the only function in whilst that reaches the internet."""

import os
import re
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path

from whilst.errors import WhilstError

MASKED = "distilbert/distilroberta-base"
ENTAILMENT = "cross-encoder/nli-deberta-v3-xsmall"
FLUENCY = "distilbert/distilgpt2"
STANDARD = {MASKED: "offers substitutes", ENTAILMENT: "checks meaning", FLUENCY: "checks fluency"}
"""What `--models` needs, and what each is for."""

# Data only: neither code nor pickles are ever fetched or copied.
_FILES = ("config.json", "tokenizer.json", "model.safetensors")
_NAME = re.compile(r"(?!.*--)\w[\w.-]*(?<![.-])(?:/\w[\w.-]*(?<![.-]))?", re.ASCII)
_LIBRARIES = ("torch", "transformers", "tokenizers", "huggingface_hub")


def home() -> Path:
    return Path(os.environ.get("WHILST_MODELS") or Path.home() / ".cache" / "whilst" / "models")


def has_extra() -> bool:
    return all(map(find_spec, _LIBRARIES))


def require_extra() -> None:
    if not has_extra():
        raise WhilstError('local models need the models extra: run `pip install ".[models]"` in the whilst checkout')
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"


def installed() -> dict[str, int]:
    """Each model's name and its size in bytes."""
    folders = sorted(folder for folder in home().glob("[!.]*") if not _lacking(folder))
    return {f.name.replace("--", "/"): sum((f / name).stat().st_size for name in _FILES) for f in folders}


def locate(name: str) -> Path:
    """The folder of a downloaded model, or the folder that `name` is."""
    if _NAME.fullmatch(name) and not _lacking(_folder(name)):
        return _folder(name)
    if Path(name).is_dir():
        return _checked(Path(name), name)
    if not _NAME.fullmatch(name):
        raise WhilstError(f"{name}: no such folder")
    command = "whilst models download" + ("" if name in STANDARD else f" {name}")
    raise WhilstError(f"the model {name} is not on this machine: get it with `{command}`")


def download(name: str) -> None:
    """Fetch a model from the Hugging Face hub, without sending an account's token."""
    require_extra()
    from huggingface_hub import snapshot_download

    with _arriving(name) as folder:
        try:
            snapshot_download(name, local_dir=folder, allow_patterns=list(_FILES), token=False)
        except Exception as error:  # The hub's client and its HTTP library share no base class.
            cause = str(error).strip().partition("\n")[0]
            raise WhilstError(f"{name}: could not be downloaded: {cause}") from error


def copy_in(name: str, source: Path) -> None:
    """Install a model from a folder, for a machine that should never go online."""
    if not source.is_dir():
        raise WhilstError(f"{source}: no such folder")
    _checked(source, str(source))
    with _arriving(name) as folder:
        for file in _FILES:
            shutil.copyfile(source / file, folder / file)


def remove(name: str) -> None:
    if _lacking(_folder(name)):
        raise WhilstError(f"the model {name} is not on this machine: see `whilst models list`")
    shutil.rmtree(_folder(name))


def _folder(name: str) -> Path:
    if not _NAME.fullmatch(name):
        raise WhilstError(f"{name}: not a model's name, which looks like {MASKED}")
    return home() / name.replace("/", "--")


def _lacking(folder: Path) -> list[str]:
    return [name for name in _FILES if not (folder / name).is_file()]


def _checked(folder: Path, label: str) -> Path:
    if lacking := _lacking(folder):
        raise WhilstError(f"{label}: has no {' or '.join(lacking)}; only models in the safetensors format are loaded")
    return folder


@contextmanager
def _arriving(name: str) -> Iterator[Path]:
    """A folder to fill, which takes the model's place only once it is whole."""
    target = _folder(name)
    partial = target.with_name(f".{target.name}.{os.getpid()}")
    partial.mkdir(parents=True, exist_ok=True)
    try:
        yield partial
        _checked(partial, name)
        target.mkdir(exist_ok=True)
        for file in _FILES:
            (partial / file).replace(target / file)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
