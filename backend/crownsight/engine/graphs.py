"""The graphs that derive from a model file's int8 graph."""

import onnx
from onnx import numpy_helper


def stored_weights(model: onnx.ModelProto) -> dict[str, onnx.TensorProto]:
    """Every weight in float32, under its PyTorch name. A quantised one is the output of its DequantizeLinear."""
    weights = {tensor.name: tensor for tensor in model.graph.initializer}
    for node in model.graph.node:
        if node.op_type == "DequantizeLinear" and node.input[0] in weights:
            levels, scale = (numpy_helper.to_array(weights[name]) for name in node.input[:2])
            values = levels * scale.reshape(-1, *[1] * (levels.ndim - 1))
            weights[node.output[0]] = numpy_helper.from_array(values.astype("float32"), node.output[0])
    return weights


def float_graph(model: onnx.ModelProto) -> onnx.ModelProto:
    """The same network in float32, as GPUs want it."""
    weights = stored_weights(model)
    unquantised: dict[str, str] = {}
    nodes = []
    for node in model.graph.node:
        if node.op_type in ("QuantizeLinear", "DequantizeLinear") and node.input[0] != "image":
            if node.output[0] not in weights:
                unquantised[node.output[0]] = unquantised.get(node.input[0], node.input[0])
            continue
        nodes.append(onnx.NodeProto())
        nodes[-1].CopyFrom(node)
        nodes[-1].input[:] = [unquantised.get(name, name) for name in node.input]
    used = {name for node in nodes for name in node.input}
    graph = onnx.helper.make_graph(
        nodes, model.graph.name, model.graph.input, model.graph.output, [weights[n] for n in weights if n in used]
    )
    return onnx.helper.make_model(graph, opset_imports=model.opset_import, ir_version=model.ir_version)
