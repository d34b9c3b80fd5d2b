"""Builds the ONNX graph of Whisper's encoder from its safetensors file, for input of any length."""

import json
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper
from safetensors import safe_open


class _Builder:
    def __init__(self, weights: Any) -> None:
        self.weights = weights
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    def weight(self, name: str) -> np.ndarray:
        return self.weights.get_tensor(f"model.encoder.{name}").astype(np.float32)

    def op(self, kind: str, *inputs: str | np.ndarray, output: str = "", **attributes: Any) -> str:
        names = []
        for value in inputs:
            if isinstance(value, np.ndarray):
                self.constants.append(numpy_helper.from_array(value, f"constant{len(self.constants)}"))
            names.append(value if isinstance(value, str) else self.constants[-1].name)
        output = output or f"value{len(self.nodes)}"
        self.nodes.append(helper.make_node(kind, names, [output], **attributes))
        return output

    def linear(self, x: str, name: str, *, bias: bool = True) -> str:
        x = self.op("MatMul", x, self.weight(f"{name}.weight").T.copy())
        return self.op("Add", x, self.weight(f"{name}.bias")) if bias else x

    def norm(self, x: str, name: str) -> str:
        return self.op("LayerNormalization", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"))

    def convolution(self, x: str, name: str, stride: int) -> str:
        x = self.op(
            "Conv", x, self.weight(f"{name}.weight"), self.weight(f"{name}.bias"), pads=[1, 1], strides=[stride]
        )
        return self.op("Gelu", x)

    def layer(self, x: str, index: int, heads: int) -> str:
        name = f"layers.{index}"
        normed = self.norm(x, f"{name}.self_attn_layer_norm")
        query, key, value = (self.linear(normed, f"{name}.self_attn.{p}_proj", bias=p != "k") for p in "qkv")
        attended = self.op("MultiHeadAttention", query, key, value, domain="com.microsoft", num_heads=heads)
        x = self.op("Add", x, self.linear(attended, f"{name}.self_attn.out_proj"))
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{name}.final_layer_norm"), f"{name}.fc1"))
        return self.op("Add", x, self.linear(hidden, f"{name}.fc2"), output=f"layer{index + 1}")


def build(folder: Path, layers: int | None = None) -> onnx.ModelProto:
    """Input `mel` (1, bands, 2 × frames); outputs `layer1`… and the normalised `final`, each (1, frames, width)."""
    config = json.loads((folder / "config.json").read_bytes())
    with safe_open(folder / "model.safetensors", "numpy") as weights:
        graph = _Builder(weights)
        x = graph.convolution(graph.convolution("mel", "conv1", 1), "conv2", 2)
        frames = graph.op("Shape", x, start=2)
        positions = graph.op("Slice", graph.weight("embed_positions.weight"), np.array([0], np.int64), frames)
        x = graph.op("Add", graph.op("Transpose", x, perm=[0, 2, 1]), positions)
        outputs = []
        for index in range(layers or config["encoder_layers"]):
            x = graph.layer(x, index, config["encoder_attention_heads"])
            outputs.append(x)
        outputs.append(graph.op("Identity", graph.norm(x, "layer_norm"), output="final"))
    return helper.make_model(
        helper.make_graph(
            graph.nodes,
            "whisper-encoder",
            [helper.make_tensor_value_info("mel", TensorProto.FLOAT, [1, config["num_mel_bins"], "steps"])],
            [
                helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, "frames", config["d_model"]])
                for name in outputs
            ],
            graph.constants,
        ),
        opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
        ir_version=9,
    )
