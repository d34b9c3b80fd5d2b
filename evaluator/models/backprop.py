"""Networks with one logistic hidden layer and a linear output, many at a time, and three ways to train them.

A network is a flat vector: input weights and biases as (hidden, inputs + 1), output weights, then the output bias.
"""

from collections.abc import Callable, Iterator
from typing import Literal

import numpy as np

from evaluator.surface import Units

Trainer = Literal["momentum", "adaptive", "rprop"]
Evaluate = Callable[[np.ndarray], tuple[np.ndarray, np.ndarray]]
"""Networks to their losses and gradients."""

_MOMENTUM = 0.9
_RATE = 0.05
_LARGEST_RISE = 1.04


def size(inputs: int, hidden: int) -> int:
    return hidden * (inputs + 2) + 1


def with_ones(x: np.ndarray) -> np.ndarray:
    """Inputs as the functions here take them: (inputs + 1, rows), float32."""
    return np.vstack([x.T, np.ones(len(x))]).astype(np.float32)


def _parts(networks: np.ndarray, columns: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    hidden = (networks.shape[1] - 1) // (columns + 1)
    return networks[:, : hidden * columns].reshape(-1, columns), networks[:, hidden * columns : -1], networks[:, -1:]


def forward(networks: np.ndarray, x: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Outputs (networks, rows), and the hidden layer as tanh(z/2), which is 2·logistic(z) - 1."""
    first, second, bias = _parts(networks, len(x))
    hidden = (0.5 * first) @ x
    hidden = np.tanh(hidden, out=hidden).reshape(len(networks), -1, x.shape[1])
    return 0.5 * ((second[:, None] @ hidden)[:, 0] + second.sum(axis=1, keepdims=True)) + bias, hidden


def loss_function(x: np.ndarray, targets: np.ndarray, weights: np.ndarray, decays: np.ndarray) -> Evaluate:
    """Weighted mean squared error plus weight decay. Each network has its own targets, row weights and decay."""
    totals = weights.sum(axis=1, keepdims=True)
    shares, targets = (weights / totals).astype(np.float32), targets.astype(np.float32)
    penalties = (decays[:, None] / totals).astype(np.float32)

    def evaluate(networks: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        outputs, hidden = forward(networks, x)
        errors = outputs - targets
        pull = 2 * shares * errors
        for_bias = pull.sum(axis=1, keepdims=True)
        for_second = 0.5 * ((hidden @ pull[:, :, None])[:, :, 0] + for_bias)
        np.subtract(1, np.square(hidden, out=hidden), out=hidden)
        hidden *= pull[:, None]
        for_first = (hidden.reshape(-1, x.shape[1]) @ x.T) * (0.25 * _parts(networks, len(x))[1].reshape(-1, 1))
        gradients = np.hstack([for_first.reshape(len(networks), -1), for_second, for_bias])
        gradients[:, :-1] += 2 * penalties * networks[:, :-1]
        return 0.5 * (pull * errors).sum(axis=1) + (penalties * networks[:, :-1] ** 2).sum(axis=1), gradients

    return evaluate


def train(networks: np.ndarray, evaluate: Evaluate, trainer: Trainer, epochs: int) -> tuple[np.ndarray, np.ndarray]:
    """Each network at its least loss in so many full-batch epochs, and the losses as (epochs + 1, networks)."""
    steps = {"momentum": _momentum, "adaptive": _adaptive, "rprop": _resilient}[trainer]
    best, least = networks.astype(np.float32), np.full(len(networks), np.inf)
    history = []
    with np.errstate(over="ignore", invalid="ignore"):  # Plain momentum can diverge. The best network is kept.
        for _, (current, losses) in zip(range(epochs + 1), steps(best.copy(), evaluate), strict=False):
            better = losses < least
            best[better], least = current[better], np.where(better, losses, least)
            history.append(least)
    return best, np.array(history)


def _momentum(networks: np.ndarray, evaluate: Evaluate) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    velocity = np.zeros_like(networks)
    while True:
        losses, gradients = evaluate(networks)
        yield networks, losses
        velocity = _MOMENTUM * velocity - _RATE * gradients
        networks = networks + velocity


def _adaptive(networks: np.ndarray, evaluate: Evaluate) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """Momentum with a rate that grows by 5% after a gain. A step that raises the loss too much is undone (Vogl 1988)."""
    velocity, rates = np.zeros_like(networks), np.full((len(networks), 1), _RATE, dtype=np.float32)
    losses, gradients = evaluate(networks)
    while True:
        yield networks, losses
        velocity = _MOMENTUM * velocity - rates * gradients
        new_losses, new_gradients = evaluate(networks + velocity)
        kept = new_losses <= _LARGEST_RISE * losses
        rates[new_losses < losses] *= 1.05
        rates[~kept] *= 0.7
        velocity[~kept] = 0
        networks = networks + velocity
        losses, gradients = np.where(kept, new_losses, losses), np.where(kept[:, None], new_gradients, gradients)


def _resilient(networks: np.ndarray, evaluate: Evaluate) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """iRprop- (Igel and Hüsken 2000): each weight has a step that grows while its gradient keeps its sign."""
    steps, previous = np.full_like(networks, 0.07), np.zeros_like(networks)
    factors = np.array([1, 1.2, 0.5], dtype=np.float32)
    while True:
        losses, gradients = evaluate(networks)
        yield networks, losses
        signs = np.sign(gradients)
        agreement = (signs * previous).astype(np.int8)
        steps = np.minimum(np.maximum(steps * factors[agreement], 1e-6), 1)
        previous = signs * (agreement >= 0)
        networks = networks - previous * steps


def as_units(networks: np.ndarray, inputs: int) -> tuple[np.ndarray, Units]:
    """The networks' output biases, and their hidden layers side by side."""
    first, second, bias = _parts(networks.astype(float), inputs + 1)
    weights = np.repeat(np.eye(len(networks)), second.shape[1], axis=0) * second.reshape(-1, 1)
    return bias[:, 0], Units("logistic", first[:, :-1], first[:, -1], weights)
