"""Reading weights into transformers' networks, without ever running a pickle's code or keeping a random weight."""

import re
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from transformers import PreTrainedConfig, Sam2Model, SamConfig, SamModel

from crownsight.errors import InputError

_SAM_NETWORKS = {"sam": SamModel, "sam2": Sam2Model, "sam2_video": Sam2Model}

# From the names in Meta's checkpoints to those in transformers, applied in order.
_META_NAMES = {
    r"^image_encoder\.blocks": "vision_encoder.layers",
    r"^image_encoder": "vision_encoder",
    r"patch_embed\.proj": "patch_embed.projection",
    r"neck\.0": "neck.conv1",
    r"neck\.1": "neck.layer_norm1",
    r"neck\.2": "neck.conv2",
    r"neck\.3": "neck.layer_norm2",
    r"\.norm(\d|_final_attn)": r".layer_norm\1",
    r"pe_layer\.positional_encoding_gaussian_matrix": "shared_embedding.positional_embedding",
    r"point_embeddings": "point_embed",
    r"mask_downscaling\.0": "mask_embed.conv1",
    r"mask_downscaling\.1": "mask_embed.layer_norm1",
    r"mask_downscaling\.3": "mask_embed.conv2",
    r"mask_downscaling\.4": "mask_embed.layer_norm2",
    r"mask_downscaling\.6": "mask_embed.conv3",
    r"output_upscaling\.0": "upscale_conv1",
    r"output_upscaling\.1": "upscale_layer_norm",
    r"output_upscaling\.3": "upscale_conv2",
    r"(_mlps\.\d|_head)\.layers\.0": r"\1.proj_in",
    r"(_mlps\.\d|_head)\.layers\.1": r"\1.layers.0",
    r"(_mlps\.\d|_head)\.layers\.2": r"\1.proj_out",
}


def load_sam(path: Path) -> SamModel | Sam2Model:
    """SAM or SAM 2 from a folder in the hub's layout, or SAM from one of Meta's checkpoints."""
    return load_folder(path, _SAM_NETWORKS, "SAM") if path.is_dir() else _load_meta_checkpoint(path)


def load_folder(folder: Path, networks: dict[str, Any], name: str) -> Any:
    """The network in a folder in the hub's layout. `networks` holds the classes for the accepted model types."""
    cure = f"Give a folder with the config.json and model.safetensors of {name}."
    try:
        model_type = PreTrainedConfig.get_config_dict(folder)[0].get("model_type")
        if model_type not in networks:
            raise InputError(f"{folder} does not hold {name}. {cure}")
        network, report = networks[model_type].from_pretrained(
            folder, use_safetensors=True, local_files_only=True, dtype=torch.float32, output_loading_info=True
        )
    except (OSError, ValueError, RuntimeError, SafetensorError) as error:
        raise InputError(f"Cannot load {name} from {folder} ({error}). {cure}") from error
    if report["missing_keys"]:
        raise InputError(f"{folder} lacks some weights of {name}, such as {min(report['missing_keys'])}. {cure}")
    return network.eval()


def _load_meta_checkpoint(path: Path) -> SamModel:
    try:
        stored = torch.load(path, map_location="cpu", weights_only=True)
        weights = {_renamed(name): tensor for name, tensor in stored.items()}
        positions = weights["prompt_encoder.shared_embedding.positional_embedding"]
        sam = SamModel(SamConfig(vision_config=_vision_config(weights)))
        sam.load_state_dict(weights | {"shared_image_embedding.positional_embedding": positions})
    except Exception as error:  # A broken file can make PyTorch's reader raise anything.
        raise InputError(
            f"{path} is not a complete checkpoint of SAM ViT-B, L or H that holds only tensors. Download Meta's "
            "sam_vit_*.pth again, or give a SAM's name or folder."
        ) from error
    return sam.eval()


def _renamed(name: str) -> str:
    for pattern, replacement in _META_NAMES.items():
        name = re.sub(pattern, replacement, name)
    return name


def _vision_config(weights: dict[str, torch.Tensor]) -> dict[str, Any]:
    """The encoder's structure, read from its tensors so that the file's name does not matter."""
    _, cells, _, width = weights["vision_encoder.pos_embed"].shape
    depth = sum(name.endswith("rel_pos_h") for name in weights)
    offsets = [weights[f"vision_encoder.layers.{layer}.attn.rel_pos_h"].shape for layer in range(depth)]
    return {
        "hidden_size": width,
        "num_hidden_layers": depth,
        "num_attention_heads": width // offsets[0][1],
        "global_attn_indexes": [layer for layer, (reach, _) in enumerate(offsets) if reach == 2 * cells - 1],
    }
