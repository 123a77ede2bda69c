"""Downloading a pinned revision of a model, in a process of its own."""

from huggingface_hub import snapshot_download
from huggingface_hub.errors import HTTPError

from crownsight.errors import InputError
from crownsight.prompting import child

# Settings, vocabulary and tensors: no code and no pickles.
_FILES = ["*.json", "*.txt", "*.safetensors"]


def fetch(repository: str, revision: str, folder: str) -> None:
    try:
        snapshot_download(repository, revision=revision, local_dir=folder, allow_patterns=_FILES)
    except (OSError, HTTPError) as error:
        raise InputError(str(error).strip().partition("\n")[0]) from error


if __name__ == "__main__":
    child.serve(fetch)
