"""Files in, documents out. Each format has a module, which is imported only when such a file turns up."""

from whilst.formats.reading import parse, read

__all__ = ["parse", "read"]
