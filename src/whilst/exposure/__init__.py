"""The verdict and its reasons."""
