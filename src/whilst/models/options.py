"""Which models the writer asked for."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True, slots=True)
class ModelOptions:
    local: bool = False
    """Use the downloaded masked and entailment models."""
    llm_url: str | None = None
    """The base, ending in `/v1`, of an OpenAI-compatible server on this machine."""
    llm_model: str | None = None
    embedding: str | None = None
    """A downloaded embedding model, or its folder, to add to the judges."""
    gguf: str | Path | None = None
    """A GGUF file, or a downloaded chat model's name, to reword with in place of the default."""
    paraphrase: bool = True
    """False rewords with no model, even if one is downloaded."""
