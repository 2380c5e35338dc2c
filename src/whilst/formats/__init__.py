"""Files in, documents out. Each format has a module, which is imported only when such a file turns up."""

from whilst.formats.reading import holds_many, parse, read

__all__ = ["holds_many", "parse", "read"]
