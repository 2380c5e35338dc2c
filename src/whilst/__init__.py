"""See whether stylometry would name you, and edit a draft so that it is harder."""

__version__ = "0.1.0"
