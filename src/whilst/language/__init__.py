"""What is known about each language, as TOML files in a folder named by its ISO 639 code."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

_FOLDER = Path(__file__).parent


@cache
def load(language: str, name: str) -> dict[str, Any]:
    """The file `LANGUAGE/NAME.toml`, or an empty table if the language has none. Callers share it: don't change it."""
    path = _FOLDER / language / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.is_file() else {}


def load_folder(language: str, folder: str) -> dict[str, dict[str, Any]]:
    """Every file in `LANGUAGE/FOLDER/`, by its name without the suffix."""
    names = sorted(path.stem for path in (_FOLDER / language / folder).glob("*.toml"))
    return {name: load(language, f"{folder}/{name}") for name in names}
