"""What `explore` finds, as terminal text, tables, JSON and plots."""

from whilst.research.exploring.components import Components
from whilst.research.exploring.distances import Distances
from whilst.research.exploring.frequencies import Table
from whilst.research.exploring.rolling import Rolling
from whilst.research.exploring.trees import Tree
from whilst.research.exploring.zeta import Zeta

Result = Table | Distances | Tree | Components | Rolling | Zeta
