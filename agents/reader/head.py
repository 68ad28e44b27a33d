"""A trained classifier: a text's closeness in meaning to stored landmarks, plus a linear model over its wording."""

from pathlib import Path

import numpy as np

from otherchair.agents.reader.features import Features
from otherchair.safety.common.embeddings import Arrays, Matrix

WEIGHTS = Path(__file__).parent / "weights"


def project(meanings: Matrix, basis: Matrix) -> Matrix:
    """Fewer dimensions keep the stored landmarks small."""
    return unit_rows(meanings @ basis)


def unit_rows(rows: Matrix) -> Matrix:
    unit: Matrix = rows / np.linalg.norm(rows, axis=1, keepdims=True)
    return unit


def closeness(points: Matrix, landmarks: Matrix, sharpness: float) -> Matrix:
    """The Gaussian kernel, for unit vectors."""
    near: Matrix = np.exp(sharpness * (points @ landmarks.T - 1))
    return near


class Head:
    def __init__(self, arrays: Arrays) -> None:
        self.labels = arrays.labels
        self._arrays = arrays.by_name
        # The two large arrays are stored as whole numbers, one byte each.
        self._landmarks = unit_rows(arrays.by_name["landmarks"])
        self._wording = arrays.by_name["wording"] * arrays.by_name["wording_step"]

    @classmethod
    def load(cls, name: str) -> "Head":
        return cls(Arrays.load(WEIGHTS / f"{name}.safetensors"))

    def logits(self, features: Features) -> Matrix:
        """One row a text, one column a label."""
        arrays, table = self._arrays, self._wording
        worded = np.array([row.weights @ table[row.hashes % len(table)] for row in features.wordings])
        near = closeness(project(features.meanings, arrays["basis"]), self._landmarks, arrays["sharpness"].item())
        total: Matrix = worded + near @ arrays["meaning"] + arrays["bias"]
        return total

    def chances(self, features: Features) -> Matrix:
        """Each label's own probability; several can be high at once."""
        chances: Matrix = 1 / (1 + np.exp(-self.logits(features).clip(-30, 30)))
        return chances

    def shares(self, features: Features) -> dict[str, float]:
        """Probabilities that sum to one, for a single text that gets a single label."""
        (row,) = self.chances(features)
        return dict(zip(self.labels, (row / row.sum()).tolist(), strict=True))
