"""From a trained network to a model file, and back."""

import io
import warnings
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path

import numpy as np
import onnx
import onnxruntime
import torch
from onnx import helper, numpy_helper

from crownsight.engine.card import METADATA_KEY, Card
from crownsight.engine.inputs import NO_DATA_GREY
from crownsight.engine.model import Model, read_graph
from crownsight.errors import InputError
from crownsight.networks.family import IMAGE_SPREAD, Network
from crownsight.training.quantising import Tensors, pytorch_weights, quantised
from crownsight.training.running import as_tensors, torch_run

_OPSET = 19


def export_graph(network: Network, samples: Sequence[Tensors]) -> onnx.ModelProto:
    """The int8 graph. `samples` are varied tiles of inputs, for checking the export and for the activations' ranges."""
    network = deepcopy(network).cpu().eval()
    graph = _trace(network, samples[0])
    return quantised(graph, network.float_modules, samples)


def scale_outputs(model: onnx.ModelProto, factor: float) -> None:
    graph = model.graph
    graph.initializer.append(numpy_helper.from_array(np.array(factor, np.float32), "outputs.factor"))
    unscaled = {output.name: f"{output.name}.unscaled" for output in graph.output}
    for node in graph.node:
        node.output[:] = [unscaled.get(name, name) for name in node.output]
    graph.node.extend(helper.make_node("Mul", [before, "outputs.factor"], [name]) for name, before in unscaled.items())


def save_model(graph: onnx.ModelProto, card: Card, path: Path) -> None:
    helper.set_model_props(graph, {METADATA_KEY: card.to_json()})
    onnx.save(graph, path)


def load_weights(network: Network, model: Model) -> set[str]:
    """Start from a model file, and name the parameters that it lacks or has for another number of classes."""
    stored, state = pytorch_weights(read_graph(model.path)), network.state_dict()
    fitting = {
        name: torch.tensor(stored[name]) for name in state if name in stored and stored[name].shape == state[name].shape
    }
    parameters = dict(network.named_parameters())
    foreign = {name for name in stored if name.endswith(".weight")} - state.keys()
    if foreign or len(parameters.keys() & fitting) < len(parameters) / 3:
        raise InputError(f"The weights in {model.path} do not fit a {model.card.family}. Start from another model.")
    network.load_state_dict(fitting, strict=False)
    return parameters.keys() - fitting


def _trace(network: Network, sample: Tensors) -> onnx.ModelProto:
    expected, file = torch_run(network)(sample), io.BytesIO()
    with warnings.catch_warnings(action="ignore"), torch.no_grad():
        torch.onnx.export(
            network,
            as_tensors(sample, torch.device("cpu")),
            file,  # type: ignore[arg-type]
            input_names=["image.normalised", "height"],
            output_names=list(expected),
            opset_version=_OPSET,
            dynamo=False,
            # Folding would rename the weights, and fine-tuning finds them by name.
            do_constant_folding=False,
        )
    model = onnx.load_model_from_string(file.getvalue())
    _restore_shared_weights(model.graph)
    _take_bytes(model.graph)
    _check(model, sample, expected)
    return model


def _restore_shared_weights(graph: onnx.GraphProto) -> None:
    """The exporter stores equal tensors once and copies them with Identity nodes. Give each its own name again."""
    tensors = {tensor.name: tensor for tensor in graph.initializer}
    for node in [node for node in graph.node if node.op_type == "Identity" and node.input[0] in tensors]:
        graph.initializer.append(numpy_helper.from_array(numpy_helper.to_array(tensors[node.input[0]]), node.output[0]))
        graph.node.remove(node)


def _take_bytes(graph: onnx.GraphProto) -> None:
    """Normalising bytes is exactly a dequantisation, which ONNX Runtime folds into the first convolution."""
    image = graph.input[0]
    graph.initializer.append(numpy_helper.from_array(np.array(1 / IMAGE_SPREAD, np.float32), "image.step"))
    graph.initializer.append(numpy_helper.from_array(np.array(NO_DATA_GREY, np.uint8), "image.zero"))
    graph.node.insert(0, helper.make_node("DequantizeLinear", ["image", "image.step", "image.zero"], [image.name]))
    image.name, image.type.tensor_type.elem_type = "image", onnx.TensorProto.UINT8


def _check(model: onnx.ModelProto, sample: Tensors, expected: Tensors) -> None:
    options = onnxruntime.SessionOptions()
    options.log_severity_level = 3
    # Otherwise ONNX Runtime would see the dequantisation of the image, and quantise the first convolution itself.
    options.add_session_config_entry("session.disable_quant_qdq", "1")
    session = onnxruntime.InferenceSession(model.SerializeToString(), options, ["CPUExecutionProvider"])
    outputs = session.run(list(expected), {entry.name: sample[entry.name] for entry in session.get_inputs()})
    for (name, wanted), (got,) in zip(expected.items(), outputs, strict=True):
        # Rounding can move a peak to the next cell, so a few values may differ outright.
        agreeing = np.isclose(got, wanted, rtol=0.01, atol=1e-3 * np.abs(wanted).max()).mean()
        if agreeing < 0.98:
            raise RuntimeError(f"Only {agreeing:.0%} of the exported '{name}' agrees with PyTorch.")
