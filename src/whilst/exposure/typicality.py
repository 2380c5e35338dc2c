"""Whether a text reads less like the crowd than the candidates' own texts do, which can mark it as edited."""

import numpy as np

from whilst.analysts.panel import PanelModel

_MEASURE = "grammar"


def typicality(panel: PanelModel, text: str) -> float:
    """The share of the candidates' own held-out texts whose grammar the crowd's models find less likely than this."""
    held_out = panel.calibration(len(text)).raw[_MEASURE].mean(1)
    likelihood = np.mean([models[_MEASURE].scores([text]).mean() for models in panel.fold_models])
    return float(np.mean(held_out < likelihood)) if len(held_out) else 1.0
