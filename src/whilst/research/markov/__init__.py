"""Sanderson & Guenter 2006, "Markov Chains and Author Unmasking"."""
