"""Which models the writer asked for."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class ModelOptions:
    local: bool = False
    """Use the downloaded masked and entailment models."""
    llm_url: str | None = None
    """The base, ending in `/v1`, of an OpenAI-compatible server on this machine."""
    llm_model: str | None = None
    embedding: str | None = None
    """A downloaded embedding model, or its folder, to add to the judges."""
