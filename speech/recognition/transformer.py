"""Whisper's network in NumPy (Radford et al. 2022), for any size of model.

The encoder reads each layer's weights as it comes to them, so that large-v3-turbo never stands in memory whole.
"""

import json
from functools import cached_property
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open

Array = NDArray[np.float32]
Weights = dict[str, Array]

_HEAD_WIDTH = 64


class Network:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "model.safetensors"
        self.config = json.loads((folder / "config.json").read_bytes())

    def encode(self, mel: Array) -> Array:
        """(bands, 2 × frames) to (frames, width)."""
        x = _convolve(_convolve(mel.T, self._read("encoder.conv1."), 1), self._read("encoder.conv2."), 2)
        x = x + self._read("encoder.embed_positions.")["weight"][: len(x)]
        for index in range(self.config["encoder_layers"]):
            layer = self._read(f"encoder.layers.{index}.")
            normed = _norm(x, layer, "self_attn_layer_norm.")
            x = x + _attend(normed, *_keys_and_values(normed, layer, "self_attn"), layer, "self_attn")
            x = x + _feed_forward(x, layer)
        return _norm(x, self._read("encoder.layer_norm."), "")

    @cached_property
    def decoder(self) -> tuple[Weights, list[Weights]]:
        layers = [self._read(f"decoder.layers.{index}.") for index in range(self.config["decoder_layers"])]
        return self._read("decoder.embed_") | self._read("decoder.layer_norm."), layers

    def _read(self, prefix: str) -> Weights:
        prefix = f"model.{prefix}"
        with safe_open(self._path, "numpy") as file:
            names = [name for name in file.keys() if name.startswith(prefix)]  # noqa: SIM118
            return {name.removeprefix(prefix): file.get_tensor(name).astype(np.float32, copy=False) for name in names}


class Decoding:
    """One transcript in the making: give it each token, and it gives the logits of the next."""

    def __init__(self, network: Network, encoded: Array) -> None:
        self._ends, self._layers = network.decoder
        self._heard = [_keys_and_values(encoded, layer, "encoder_attn") for layer in self._layers]
        positions, width = self._ends["positions.weight"].shape
        self._said = np.empty((len(self._layers), 2, width // _HEAD_WIDTH, positions, _HEAD_WIDTH), np.float32)
        self._length = 0

    def step(self, token: int) -> Array:
        at, self._length = self._length, self._length + 1
        x = (self._ends["tokens.weight"][token] + self._ends["positions.weight"][at])[None]
        for layer, said, heard in zip(self._layers, self._said, self._heard, strict=True):
            normed = _norm(x, layer, "self_attn_layer_norm.")
            said[:, :, at : at + 1] = _keys_and_values(normed, layer, "self_attn")
            x = x + _attend(normed, said[0, :, : at + 1], said[1, :, : at + 1], layer, "self_attn")
            x = x + _attend(_norm(x, layer, "encoder_attn_layer_norm."), *heard, layer, "encoder_attn")
            x = x + _feed_forward(x, layer)
        return self._ends["tokens.weight"] @ _norm(x, self._ends, "")[0]


def _linear(x: Array, weights: Weights, name: str) -> Array:
    return x @ weights[f"{name}.weight"].T + weights.get(f"{name}.bias", np.float32(0))


def _norm(x: Array, weights: Weights, prefix: str) -> Array:
    standard = (x - x.mean(axis=1, keepdims=True)) / np.sqrt(x.var(axis=1, keepdims=True) + 1e-5)
    return standard * weights[f"{prefix}weight"] + weights[f"{prefix}bias"]


def _gelu(x: Array) -> Array:
    return 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))


def _convolve(x: Array, weights: Weights, stride: int) -> Array:
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(x, ((1, 1), (0, 0))), 3, axis=0)[::stride]
    return _gelu(np.tensordot(windows, weights["weight"], ((1, 2), (1, 2))) + weights["bias"])


def _feed_forward(x: Array, layer: Weights) -> Array:
    return _linear(_gelu(_linear(_norm(x, layer, "final_layer_norm."), layer, "fc1")), layer, "fc2")


def _heads(x: Array) -> Array:
    return np.ascontiguousarray(x.reshape(len(x), -1, _HEAD_WIDTH).swapaxes(0, 1))


def _keys_and_values(x: Array, layer: Weights, name: str) -> tuple[Array, Array]:
    return _heads(_linear(x, layer, f"{name}.k_proj")), _heads(_linear(x, layer, f"{name}.v_proj"))


def _attend(x: Array, keys: Array, values: Array, layer: Weights, name: str) -> Array:
    mixed = []
    for query, key, value in zip(_heads(_linear(x, layer, f"{name}.q_proj")) / 8, keys, values, strict=True):
        scores = query @ key.T
        scores -= scores.max(axis=1, keepdims=True)
        # Denormal numbers would make the product below many times slower.
        np.exp(scores.clip(min=-50, out=scores), out=scores)
        mixed.append(scores @ value / scores.sum(axis=1, keepdims=True))
    return _linear(np.hstack(mixed), layer, f"{name}.out_proj")
