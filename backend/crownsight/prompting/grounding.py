"""Boxes from a text prompt, through Grounding DINO."""

import re
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from transformers import GroundingDinoForObjectDetection, GroundingDinoProcessor

from crownsight.errors import InputError
from crownsight.prompting.checkpoints import load_folder

NAME = "Grounding DINO"


def phrases_in(text: str) -> list[str]:
    """The things to look for, in the lower case that the model was trained on."""
    phrases = [" ".join(phrase.split()) for phrase in re.split(r"[.,;?]", text.lower())]
    if not any(phrases):
        raise InputError('The text names nothing to look for. Give a phrase such as "tree".')
    return list(dict.fromkeys(filter(None, phrases)))


class GroundingDino:
    """`tick` is called between the network's layers, since a tile takes seconds."""

    def __init__(self, folder: Path, phrases: list[str], tick: Callable[[], None]) -> None:
        self._network = load_folder(folder, {"grounding-dino": GroundingDinoForObjectDetection}, NAME)
        incomplete = InputError(f"{folder} lacks {NAME}'s processor or tokenizer. Copy the whole folder.")
        try:
            self._processor = GroundingDinoProcessor.from_pretrained(folder, local_files_only=True)  # nosec B615
        except (OSError, ValueError) as error:
            raise incomplete from error
        # Without its files, the tokenizer loads with an empty vocabulary.
        if len(self._processor.tokenizer) < self._network.config.text_config.vocab_size:
            raise incomplete
        for module in self._network.modules():
            if type(module).__name__.endswith("Layer"):
                module.register_forward_pre_hook(lambda *_: tick())

        tokenizer = self._processor.tokenizer
        self._text = tokenizer(" ".join(f"{phrase}." for phrase in phrases), return_tensors="pt")
        tokens = self._text.input_ids[0].numpy()
        if len(tokens) > self._network.config.max_text_len:
            raise InputError(
                f"The text is longer than {NAME}'s {self._network.config.max_text_len} tokens. Shorten it."
            )
        is_stop = tokens == tokenizer.convert_tokens_to_ids(".")
        is_word = ~is_stop & ~np.isin(tokens, tokenizer.all_special_ids)
        self._words = [np.flatnonzero(is_word & (is_stop.cumsum() == index)) for index in range(len(phrases))]
        for phrase, words in zip(phrases, self._words, strict=True):
            if not len(words):
                raise InputError(f'{NAME} knows no word of "{phrase}". Give the text in English.')

    @torch.inference_mode()
    def find(self, rgb: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For (3, H, W) bytes: (N, 4) boxes in pixels, their (N,) scores, and their (N, phrases) text matches.

        A box's score is its best word's. Its match with a phrase is the mean over that phrase's words.
        """
        pixels = self._processor.image_processor(torch.from_numpy(rgb), return_tensors="pt")
        outputs = self._network(**pixels, **self._text)
        chances = outputs.logits[0].sigmoid().numpy()
        centres, sides = np.hsplit(outputs.pred_boxes[0].numpy() * np.tile(rgb.shape[:0:-1], 2), 2)
        matches = np.column_stack([chances[:, words].mean(axis=1) for words in self._words])
        scores = chances[:, np.concatenate(self._words)].max(axis=1)
        return np.hstack([centres - sides / 2, centres + sides / 2]), scores, matches
