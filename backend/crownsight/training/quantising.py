"""From a float32 ONNX graph to the int8 graph of a model file.

A large weight ``NAME`` is stored as ``NAME.levels`` (int8) and ``NAME.scale`` (one a channel). Where a batch
normalisation was folded into it, ``NAME.unfold`` undoes that, and the normalisation's own tensors stay in the file.
"""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

Tensors = dict[str, np.ndarray]

_FOLLOW_CONVOLUTIONS = {"Relu", "Add", "MaxPool", "AveragePool", "Resize", "Concat", "Slice"}
_KEEP_RANGE = {"MaxPool", "Resize", "Slice"}
# Seven bits cannot saturate the 16-bit sums of x86 processors without VNNI.
_CONVOLUTION_LEVELS = 63
_STORAGE_LEVELS = 127
_SMALLEST_PACKED = 2048
_OUTLIER_PERCENT = 0.001


def quantised(model: onnx.ModelProto, float_modules: tuple[str, ...], samples: Iterable[Tensors]) -> onnx.ModelProto:
    """`samples` are inputs from which the activations' ranges are taken."""
    graph = _Graph(model)
    graph.fold_batch_norms()
    graph.insert_quantisers(float_modules, samples)
    graph.pack_float_weights()
    return graph.to_model()


def pytorch_weights(model: onnx.ModelProto) -> Tensors:
    """A model file's tensors in float32, under their PyTorch names."""
    tensors = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    for name in [name.removesuffix(".levels") for name in tensors if name.endswith(".levels")]:
        tensors[name] = _by_channel(tensors[f"{name}.levels"], tensors[f"{name}.scale"].ravel())
    for name in [name.removesuffix(".unfold") for name in tensors if name.endswith(".unfold")]:
        tensors[name] = _by_channel(tensors[name], tensors[f"{name}.unfold"])
    return tensors


class _Graph:
    def __init__(self, model: onnx.ModelProto) -> None:
        self._model, self._nodes = model, list(model.graph.node)
        self._tensors = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}

    def to_model(self, outputs: Iterable[onnx.ValueInfoProto] | None = None) -> onnx.ModelProto:
        tensors = [numpy_helper.from_array(values, name) for name, values in self._tensors.items()]
        ports = self._model.graph.input, list(outputs or self._model.graph.output)
        graph = helper.make_graph(self._nodes, "crownsight", *ports, tensors)
        return helper.make_model(graph, opset_imports=self._model.opset_import, ir_version=self._model.ir_version)

    def fold_batch_norms(self) -> None:
        readers = self._readers()
        uses = defaultdict(list)
        for conv in self._nodes:
            if conv.op_type == "Conv" and conv.input[1] in self._tensors:
                uses[conv.input[1]].append((conv, readers[conv.output[0]]))
        for name, calls in uses.items():
            after = {(node.op_type, *node.input[1:]) for _, nodes in calls for node in nodes}
            if len(after) == 1 and after.pop()[0] == "BatchNormalization":
                self._fold(name, [(conv, nodes[0]) for conv, nodes in calls])

    def _fold(self, name: str, calls: list[tuple[onnx.NodeProto, onnx.NodeProto]]) -> None:
        conv, norm = calls[0]
        gain, offset, mean, variance = (self._tensors[tensor] for tensor in norm.input[1:])
        factor = gain / np.sqrt(variance + helper.get_node_attr_value(norm, "epsilon"))
        factor = np.where(np.abs(factor) < 1e-12, np.float32(1e-12), factor)
        bias = self._tensors[conv.input[2]] if len(conv.input) > 2 else 0
        self._tensors[name] = _by_channel(self._tensors[name], factor)
        self._tensors[f"{name}.unfold"] = 1 / factor
        self._tensors[f"{name}.folded_bias"] = offset + (bias - mean) * factor
        for conv, norm in calls:
            conv.input[2:], conv.output[0] = [f"{name}.folded_bias"], norm.output[0]
            self._nodes.remove(norm)

    def insert_quantisers(self, float_modules: tuple[str, ...], samples: Iterable[Tensors]) -> None:
        """Put a QuantizeLinear and DequantizeLinear pair on each tensor that an int8 operator reads or writes."""
        integer, activations = self._integer_region(tuple(f"{module}." for module in float_modules))
        ranges = self._measure(activations, samples)
        pairs: dict[str, list[str]] = {}
        nodes = []
        for node in self._nodes:
            in_region = node.output[0] in integer
            node.input[:] = [f"{name}.dequantised" if name in pairs else name for name in node.input]
            source = node.input[0].removesuffix(".dequantised") if node.input else ""
            if in_region and node.op_type == "Conv":
                nodes += self._integer_weights(node, self._tensors[pairs[source][0]])
            nodes.append(node)
            for name in (name for name in node.output if name in ranges):
                if name == "image.normalised":
                    pairs[name] = list(node.input[1:])
                else:
                    keeps_range = in_region and node.op_type in _KEEP_RANGE
                    pairs[name] = pairs[source] if keeps_range else self._store_range(name, *ranges[name])
                nodes.append(helper.make_node("QuantizeLinear", [name, *pairs[name]], [f"{name}.quantised"]))
                nodes.append(
                    helper.make_node("DequantizeLinear", [f"{name}.quantised", *pairs[name]], [f"{name}.dequantised"])
                )
        self._nodes = nodes

    def _integer_region(self, float_prefixes: tuple[str, ...]) -> tuple[set[str], set[str]]:
        """The outputs of the int8 operators, and the tensors to quantise."""
        integer: set[str] = set()
        activations: set[str] = set()
        readers, results = self._readers(), {output.name for output in self._model.graph.output}
        for node in self._nodes:
            data = node.input[:] if node.op_type in ("Add", "Concat") else node.input[:1]
            if node.op_type == "Conv":
                joins = node.input[1] in self._tensors and not node.input[1].startswith(float_prefixes)
            else:
                joins = node.op_type in _FOLLOW_CONVOLUTIONS and integer.issuperset(data)
            if joins and node.output[0] not in results:
                integer.add(node.output[0])
                activations.update([] if node.op_type == "Relu" else data)
                # An operator and the ReLU after it become one, so only the ReLU's output is quantised.
                if [reader.op_type for reader in readers[node.output[0]]] != ["Relu"]:
                    activations.add(node.output[0])
        return integer, activations

    def _measure(self, names: set[str], samples: Iterable[Tensors]) -> dict[str, tuple[float, float]]:
        probed = self.to_model([helper.make_empty_tensor_value_info(name) for name in sorted(names)])
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        session = onnxruntime.InferenceSession(probed.SerializeToString(), options, ["CPUExecutionProvider"])
        seen = defaultdict(list)
        for sample in samples:
            outputs = session.run(None, {entry.name: sample[entry.name] for entry in session.get_inputs()})
            for name, values in zip(sorted(names), outputs, strict=True):
                thinned = values.ravel()[:: values.size // 400_000 | 1]
                seen[name].append(np.percentile(thinned, [_OUTLIER_PERCENT, 100 - _OUTLIER_PERCENT]))
        return {name: (min(np.min(ends), 0.0), max(np.max(ends), 1e-6)) for name, ends in seen.items()}

    def _store_range(self, name: str, low: float, high: float) -> list[str]:
        step = (high - low) / 255
        self._tensors[f"{name}.step"] = np.array(step, np.float32)
        self._tensors[f"{name}.zero"] = np.array(round(-low / step), np.uint8)
        return [f"{name}.step", f"{name}.zero"]

    def _integer_weights(self, conv: onnx.NodeProto, input_step: np.ndarray) -> list[onnx.NodeProto]:
        name, nodes = conv.input[1], []
        bias = self._tensors[conv.input[2]] if len(conv.input) > 2 else None
        if name in self._tensors:
            # A channel whose weights are all but zero still has to hold its bias in 32 bits.
            least_scale = 1e-12 if bias is None else np.abs(bias) / input_step / 2**28 + 1e-12
            self._pack(name, _CONVOLUTION_LEVELS, least_scale)
            self._tensors[f"{name}.zero"] = np.zeros(len(self._tensors[f"{name}.scale"]), np.int8)
            stored = [f"{name}.levels", f"{name}.scale", f"{name}.zero"]
            nodes.append(helper.make_node("DequantizeLinear", stored, [name], axis=0))
        if bias is not None:
            conv.input[2] = own = f"{conv.output[0]}.bias"
            self._tensors[f"{own}.step"] = step = input_step * self._tensors[f"{name}.scale"]
            self._tensors[f"{own}.integer"] = np.round(bias / step).astype(np.int32)
            nodes.append(helper.make_node("DequantizeLinear", [f"{own}.integer", f"{own}.step"], [own], axis=0))
        return nodes

    def pack_float_weights(self) -> None:
        """Store the other large weights as int8 too. ONNX Runtime turns them back into floats once, on loading."""
        for name, values in list(self._tensors.items()):
            if values.dtype == np.float32 and values.ndim > 1 and values.size >= _SMALLEST_PACKED:
                self._pack(name, _STORAGE_LEVELS)
                self._tensors[f"{name}.scale"] = self._tensors[f"{name}.scale"].reshape(-1, *[1] * (values.ndim - 1))
                self._nodes[:0] = [
                    helper.make_node("Cast", [f"{name}.levels"], [f"{name}.unscaled"], to=onnx.TensorProto.FLOAT),
                    helper.make_node("Mul", [f"{name}.unscaled", f"{name}.scale"], [name]),
                ]

    def _pack(self, name: str, levels: int, least_scale: np.ndarray | float = 1e-12) -> None:
        values = self._tensors.pop(name)
        scale = np.maximum(np.abs(values).reshape(len(values), -1).max(axis=1) / levels, least_scale)
        self._tensors[f"{name}.scale"] = scale.astype(np.float32)
        self._tensors[f"{name}.levels"] = np.round(_by_channel(values, 1 / scale)).astype(np.int8)

    def _readers(self) -> dict[str, list[onnx.NodeProto]]:
        readers = defaultdict(list)
        for node in self._nodes:
            for name in node.input:
                readers[name].append(node)
        return readers


def _by_channel(values: np.ndarray, factors: np.ndarray) -> np.ndarray:
    return (values * factors.reshape(-1, *[1] * (values.ndim - 1))).astype(np.float32)
