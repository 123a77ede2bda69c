"""The graphs that derive from a model file's int8 graph.

Importing ``onnx`` takes longer than counting a plot, so a plain run on the CPU never imports this module.
"""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import onnx
from google.protobuf.message import Message
from onnx import TensorProto, helper, numpy_helper

_HALF_OPERATORS = {"Conv", "Relu", "Add", "MaxPool", "AveragePool", "Resize", "Concat", "Slice"}


def pruned(model: onnx.ModelProto, outputs: Sequence[str]) -> onnx.ModelProto:
    """Only what computes the first of `outputs` that the graph has. With none of them, all of it."""
    kept = [entry for name in outputs for entry in model.graph.output if entry.name == name][:1]
    return _rebuilt(model, model.graph.node, model.graph.initializer, kept or model.graph.output)


def float_graph(model: onnx.ModelProto, half: bool = False) -> onnx.ModelProto:
    """The same network without quantisation, as GPUs want it.

    With `half`, what ran in int8 runs in float16. Attention, coordinates and sums, which need the digits, do not.
    """
    weights = {tensor.name: numpy_helper.to_array(tensor) for tensor in model.graph.initializer}
    unquantised: dict[str, str] = {}
    nodes, were_integer = [], set()
    for original in model.graph.node:
        node = onnx.NodeProto()
        node.CopyFrom(original)
        node.input[:] = [unquantised.get(name, name) for name in node.input]
        if node.op_type == "DequantizeLinear" and node.input[0] in weights:
            levels, scale = weights[node.input[0]], weights[node.input[1]]
            weights[node.output[0]] = (levels * scale.reshape(-1, *[1] * (levels.ndim - 1))).astype(np.float32)
            were_integer.add(node.output[0])
        elif node.op_type == "DequantizeLinear" and node.input[0] == "image":
            weights["image.grey"] = weights[node.input[2]].astype(np.float32)
            nodes.append(helper.make_node("Cast", ["image"], ["image.float"], to=TensorProto.FLOAT))
            nodes.append(helper.make_node("Sub", ["image.float", "image.grey"], ["image.centred"]))
            nodes.append(helper.make_node("Mul", ["image.centred", node.input[1]], node.output))
        elif node.op_type in ("QuantizeLinear", "DequantizeLinear"):
            unquantised[node.output[0]] = node.input[0]
        else:
            nodes.append(node)
    if half:
        nodes = list(_in_half(nodes, were_integer))
    tensors = [numpy_helper.from_array(values, name) for name, values in weights.items()]
    return _rebuilt(model, nodes, tensors, model.graph.output)


def has_external_data(message: Message) -> bool:
    """Whether any tensor, however deep in attributes, functions or subgraphs, points at a file."""
    if isinstance(message, TensorProto):
        return message.data_location == TensorProto.EXTERNAL or bool(message.external_data)
    children = (
        child
        for field, value in message.ListFields()
        if field.message_type
        for child in ([value] if isinstance(value, Message) else value)
    )
    return any(map(has_external_data, children))


def _in_half(nodes: Iterable[onnx.NodeProto], integer_weights: set[str]) -> Iterator[onnx.NodeProto]:
    """Tensor NAME gets a twin, NAME.half. Each result is also cast back, and `_rebuilt` drops unread casts."""
    results: set[str] = set()
    twinned: set[str] = set()
    for node in nodes:
        data = node.input[:] if node.op_type in ("Conv", "Add", "Concat") else node.input[:1]
        follows = node.input[1] in integer_weights if node.op_type == "Conv" else results.issuperset(data)
        if node.op_type not in _HALF_OPERATORS or not follows:
            yield node
            continue
        for name in sorted(set(data) - twinned):
            yield helper.make_node("Cast", [name], [f"{name}.half"], to=TensorProto.FLOAT16)
        result = node.output[0]
        node.input[: len(data)], node.output[0] = [f"{name}.half" for name in data], f"{result}.half"
        yield node
        yield helper.make_node("Cast", [f"{result}.half"], [result], to=TensorProto.FLOAT)
        results.add(result)
        twinned.update([*data, result])


def _rebuilt(
    model: onnx.ModelProto,
    nodes: Sequence[onnx.NodeProto],
    tensors: Iterable[TensorProto],
    outputs: Sequence[onnx.ValueInfoProto],
) -> onnx.ModelProto:
    """A model of the nodes, which are in order, and the tensors that the outputs need."""
    needed, kept = {entry.name for entry in outputs}, []
    for node in reversed(nodes):
        if needed.intersection(node.output):
            needed.update(node.input)
            kept.append(node)
    used = [tensor for tensor in tensors if tensor.name in needed]
    graph = helper.make_graph(kept[::-1], model.graph.name, model.graph.input, outputs, used)
    return helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)
