"""What a stylometrist looks at before classifying: frequencies, distances, trees, maps, rolling attribution, Zeta."""
