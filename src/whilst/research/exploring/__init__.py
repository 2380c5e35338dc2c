"""What a stylometrist looks at before classifying: frequencies, distances, trees, maps, rolling attribution, Zeta."""

# Here, so that the command line can offer them without loading SciPy.
DISTANCES = "delta", "cosine-delta", "eder-delta", "manhattan", "minmax"
LINKAGES = "ward", "average", "complete", "single"
WINDOW = 1_500
