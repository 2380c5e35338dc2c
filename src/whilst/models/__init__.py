"""Optional language models. Importing this package loads none of them."""

from whilst.models.options import ModelOptions

__all__ = ["ModelOptions"]
