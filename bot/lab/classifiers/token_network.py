"""A network that looks at each token and keeps each unit's strongest response. scikit-learn has none of this shape."""

from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from otherchair.safety.common.embeddings import Matrix, Tokens, softmax

_UNITS = 512
_EPOCHS = 10
_BATCH = 128
_TOP_RATE = 3e-3
_WARM_UP = 0.25
_DECAY = 0.1
_KEPT = 0.7
# The tokens' components are small, and would learn slowly as they are.
_SCALE = 2


def fit(texts: Sequence[Tokens], targets: NDArray[np.int64], weights: Matrix, seed: int) -> list[Matrix]:
    """The hidden layer and its bias, then the output layer and its bias. Trained by AdamW, with dropout."""
    chance, width, classes = np.random.default_rng(seed), texts[0].shape[1], int(targets.max()) + 1
    layers = [_initial(chance, width, _UNITS), np.zeros(_UNITS, np.float32)]
    layers += [_initial(chance, _UNITS, classes), np.zeros(classes, np.float32)]
    means, squares = ([np.zeros_like(layer) for layer in layers] for _ in range(2))
    batches = [batch for _ in range(_EPOCHS) for batch in _batches(texts, chance)]
    for step, batch in enumerate(batches, start=1):
        done = step / (len(batches) + 1)
        rate = _TOP_RATE * min(done / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        gradients = _gradients(layers, _padded([texts[at] for at in batch]), targets[batch], weights[batch], chance)
        for layer, gradient, mean, square in zip(layers, gradients, means, squares, strict=True):
            mean += 0.1 * (gradient - mean)
            square += 0.001 * (gradient**2 - square)
            layer -= rate * (mean / (1 - 0.9**step) / (np.sqrt(square / (1 - 0.999**step)) + 1e-8) + _DECAY * layer)
    return [layers[0] * _SCALE, *layers[1:]]


def _initial(chance: np.random.Generator, inputs: int, outputs: int) -> Matrix:
    return chance.uniform(-(inputs**-0.5), inputs**-0.5, (inputs, outputs)).astype(np.float32)


def _batches(texts: Sequence[Tokens], chance: np.random.Generator) -> Iterator[NDArray[np.int64]]:
    """Of texts that are about as long as each other, in a random order."""
    by_length = np.argsort([len(text) for text in texts] + chance.uniform(0, 4, len(texts)))
    for start in chance.permutation(range(0, len(texts), _BATCH)):
        yield by_length[start : start + _BATCH]


def _padded(texts: Sequence[Tokens]) -> Matrix:
    """With repeats of their own tokens, which leave every maximum as it is."""
    longest = max(map(len, texts))
    return np.array([text[np.arange(longest) % len(text)] for text in texts], dtype=np.float32) * np.float32(_SCALE)


def _gradients(
    layers: Sequence[Matrix], tokens: Matrix, targets: NDArray[np.int64], weights: Matrix, chance: np.random.Generator
) -> list[Matrix]:
    hidden, hidden_bias, output, output_bias = layers
    count, length, width = tokens.shape
    flat = tokens.reshape(-1, width)
    responses = (flat @ hidden).reshape(count, length, -1)
    strongest = responses.argmax(axis=1)[:, None]
    pooled = np.take_along_axis(responses, strongest, axis=1)[:, 0] + hidden_bias
    passing = ((pooled > 0) & (chance.random(pooled.shape) < _KEPT)).astype(np.float32) / np.float32(_KEPT)
    active = pooled * passing

    errors = softmax(active @ output + output_bias)
    errors[np.arange(count), targets] -= 1
    errors *= weights[:, None] / count
    at_pooled = errors @ output.T * passing
    at_responses = np.zeros_like(responses)
    np.put_along_axis(at_responses, strongest, at_pooled[:, None], axis=1)
    return [flat.T @ at_responses.reshape(len(flat), -1), at_pooled.sum(axis=0), active.T @ errors, errors.sum(axis=0)]
