"""What a human reader would notice, whatever the style: a name, a copied sentence, a telling fact, a slip."""

from whilst.exposure.giveaways.kinds import TITLES, Giveaway
from whilst.exposure.giveaways.lookout import Lookout

__all__ = ["TITLES", "Giveaway", "Lookout"]
