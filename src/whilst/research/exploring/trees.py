"""Cluster trees, and the consensus of several. A tree is a flat list, so that no depth needs recursion."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from whilst.errors import WhilstError
from whilst.progress import Progress, silent
from whilst.research.exploring import LINKAGES
from whilst.research.exploring.distances import Distances, distances
from whilst.research.exploring.frequencies import Table


@dataclass(frozen=True, slots=True)
class Cluster:
    children: tuple[int, ...]
    """As in SciPy: of n texts, a number below n is a text, and n + i is cluster i."""
    height: float
    """Where its parts join. In a consensus, this only counts the levels below."""
    support: float | None = None
    """In a consensus, the share of the trees that have this cluster."""


@dataclass(frozen=True, eq=False)
class Tree:
    distances: Distances
    """For a consensus, those on the most features."""
    linkage: str
    clusters: tuple[Cluster, ...]
    """Each after its parts, so the root is last."""
    sizes: tuple[int, ...] = ()
    """For a consensus, the number of features behind each of its trees."""

    @property
    def order(self) -> list[int]:
        """The rows of the texts, from the top of the drawn tree down."""
        return [node for node, _ in self.walk() if node < len(self.distances.values)]

    def walk(self) -> Iterator[tuple[int, tuple[bool, ...]]]:
        """Each node before its children, with whether each step down to it was to a last child."""
        count = len(self.distances.values)
        waiting: list[tuple[int, tuple[bool, ...]]] = [(count + len(self.clusters) - 1, ())]
        while waiting:
            node, path = waiting.pop()
            yield node, path
            if node >= count:
                children = self.clusters[node - count].children
                waiting += [(child, (*path, child == children[-1])) for child in reversed(children)]

    @property
    def newick(self) -> str:
        """With branch lengths, or for a consensus with support in per cent. Quotes keep every name as it is."""
        parts = ["'" + " ".join(name.split()).replace("'", "''") + "'" for name in self.distances.table.texts]
        heights = [0.0] * len(parts) + [cluster.height for cluster in self.clusters]
        for cluster in self.clusters:
            branches = [
                parts[child] + ("" if self.sizes else f":{cluster.height - heights[child]:.10g}")
                for child in cluster.children
            ]
            parts.append(f"({','.join(branches)}){f'{100 * cluster.support:.0f}' if cluster.support else ''}")
        return f"{parts[-1]};"


def cluster_tree(found: Distances, linkage: str) -> Tree:
    from scipy.cluster import hierarchy
    from scipy.spatial.distance import squareform

    if linkage not in LINKAGES:
        raise WhilstError(f"no linkage is called {linkage!r}; choose from {', '.join(LINKAGES)}")
    joins = hierarchy.linkage(squareform(found.values, checks=False), linkage).tolist()
    return Tree(found, linkage, tuple(Cluster((int(one), int(other)), height) for one, other, height, _ in joins))


def consensus_tree(
    table: Table, sizes: Sequence[int], distance: str, linkage: str, strength: float, progress: Progress = silent
) -> Tree:
    """The clusters in over half of the trees, and in at least `strength` per cent. `sizes` must rise."""
    if not 50 <= strength <= 100:
        raise WhilstError(f"the strength of a consensus must be from 50 to 100, and is {strength:g}")
    count = len(table.texts)
    votes: Counter[frozenset[int]] = Counter()
    for done, size in enumerate(sizes):
        progress("Clustering", done, len(sizes))
        tree = cluster_tree(distances(table.first(size), distance), linkage)
        members = [frozenset([row]) for row in range(count)]
        for cluster in tree.clusters:
            members.append(members[cluster.children[0]] | members[cluster.children[1]])
        votes.update(members[count:])
    # Two clusters that are each in most trees share a tree, so they nest or lie apart.
    agreed = [rows for rows, times in votes.items() if 2 * times > len(sizes) and 100 * times >= strength * len(sizes)]
    tops, heights, clusters = list(range(count)), [0] * count, list[Cluster]()
    for rows in sorted(agreed, key=len):
        children = tuple(dict.fromkeys(tops[row] for row in sorted(rows)))
        heights.append(1 + max(heights[child] for child in children))
        for row in rows:
            tops[row] = count + len(clusters)
        clusters.append(Cluster(children, heights[-1], votes[rows] / len(sizes) if len(rows) < count else None))
    return Tree(tree.distances, linkage, tuple(clusters), tuple(sizes))
