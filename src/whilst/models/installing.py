"""Puts a model in the store. `_fetch` is the only function in whilst that reaches the internet."""

import io
import shutil
import tempfile
import time
from collections.abc import Sequence
from fnmatch import fnmatch
from pathlib import Path
from typing import Any

from whilst.errors import WhilstError
from whilst.models import store
from whilst.models.convert import SOURCES, convert
from whilst.progress import Progress, silent

_DAY = 86_400
_ROOM_FOR_CONVERTING = 1.35


def install(name: str, source: Path | None = None, chat: bool = False, progress: Progress = silent) -> None:
    """From the hub, or from a folder for a machine that stays offline. `progress` may raise `Cancelled`.

    A chat model is kept only as a GGUF file. The model takes its place once it is whole, or not at all.
    """
    target, chat = store.folder(name), chat or name == store.PARAPHRASER
    if source and not source.is_dir():
        raise WhilstError(f"{source}: no such folder")
    if source and not chat:
        store.checked(source, str(source))
    else:
        store.require_extra(*(store.CHAT_LIBRARIES if chat else ()))
    files = (store.CHAT_FILE,) if chat else store.NETWORK_FILES
    try:
        _make_room(name, fetching=not source)
        with tempfile.TemporaryDirectory(prefix=f".{target.name}.", dir=store.home()) as scratch:
            partial = Path(scratch)
            if not source:
                _fetch(name, SOURCES if chat else files, partial, progress)
            elif all((source / file).is_file() for file in files):
                for file in files:
                    shutil.copyfile(source / file, partial / file)
            if not chat:
                store.checked(partial, name)
            elif not (partial / store.CHAT_FILE).exists():
                convert(name, source or partial, partial / store.CHAT_FILE, progress)
            target.mkdir(exist_ok=True)
            for file in files:
                (partial / file).replace(target / file)
    except OSError as error:
        raise WhilstError(f"{name}: could not be saved in {store.home()}: {error.strerror}") from error


def _make_room(name: str, fetching: bool) -> None:
    """Clears what a download left that was killed, and refuses now what would fail at the end."""
    store.home().mkdir(parents=True, exist_ok=True)
    for left in store.home().glob(f".{store.folder(name).name}.*"):
        if left.stat().st_mtime < time.time() - _DAY:
            shutil.rmtree(left, ignore_errors=True)
    needed = store.STANDARD[name][0] * _ROOM_FOR_CONVERTING if fetching and name in store.STANDARD else 0
    if shutil.disk_usage(store.home()).free < needed * 1e6:
        raise WhilstError(f"{name}: needs {needed:,.0f} MB free in {store.home()}; WHILST_MODELS names another folder")


class Cancelled(BaseException):
    """Like Ctrl-C, it passes through the libraries' handlers."""


def _fetch(name: str, patterns: Sequence[str], folder: Path, progress: Progress) -> None:
    """Without sending an account's token."""
    from huggingface_hub import hf_hub_download, list_repo_files
    from tqdm import tqdm

    class Bar(tqdm):  # type: ignore[misc]
        def __init__(self, **options: Any) -> None:
            super().__init__(total=options.get("total"), file=io.StringIO(), disable=True)

        def update(self, n: int = 1) -> None:
            self.n += n
            progress(stage, self.n // 10**6, max(1, (self.total or self.n) // 10**6))

    try:
        files = [file for file in list_repo_files(name, token=False) if any(fnmatch(file, p) for p in patterns)]
        for number, file in enumerate(files, 1):
            stage = f"Downloading {name}, file {number} of {len(files)}"
            hf_hub_download(name, file, local_dir=folder, token=False, tqdm_class=Bar)
    except Exception as error:  # The hub's client and its HTTP library share no base class.
        cause = str(error).strip().partition("\n")[0]
        raise WhilstError(f"{name}: could not be downloaded: {cause}") from error
