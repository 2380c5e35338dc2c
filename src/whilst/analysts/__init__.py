"""Authorship methods behind one protocol, and the panel that fuses them."""
