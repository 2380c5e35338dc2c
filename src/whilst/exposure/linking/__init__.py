"""Whether two bodies of writing share an author, with no candidates to choose from."""

from whilst.exposure.linking.hand import Hand, Likeness

__all__ = ["Hand", "Likeness"]
