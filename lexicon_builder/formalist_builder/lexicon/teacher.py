"""Word vectors from a pretrained encoder, which teaches at build time and never ships."""

import warnings
from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

import numpy as np

from formalist.errors import FormalistError
from formalist_builder.arrays import Floats, pack_strings, unpack_strings
from formalist_builder.cache import Cache, digest
from formalist_builder.progress import step

_WORDS_IN_STEP = 4096
_WORDS_IN_BATCH = 128

Encoder = Callable[[Sequence[str]], Floats]


def embed(words: Sequence[str], model: str, cache: Cache) -> Floats:
    """One row a word. Only the words that the cache lacks are sent through the model."""
    prefix = f"teacher-{digest(model)}-"
    vectors: dict[str, Floats] = {}
    for key in cache.keys(prefix):
        if arrays := cache.get(key):
            vectors.update(zip(unpack_strings(arrays["words"]), arrays["vectors"], strict=True))
    if missing := [word for word in words if word not in vectors]:
        encode = load_encoder(model)
        with step("Consulting the teacher", "words", len(missing)) as advance:
            for start in range(0, len(missing), _WORDS_IN_STEP):
                batch = missing[start : start + _WORDS_IN_STEP]
                encoded = encode(batch).astype(np.float16)
                cache.put(
                    prefix + digest(*batch), {"words": pack_strings(batch), "vectors": encoded}
                )
                vectors.update(zip(batch, encoded, strict=True))
                advance(len(batch))
    return np.array([vectors[word] for word in words], np.float32)


def load_encoder(model: str) -> Encoder:
    """The mean of the last layer, with the linear layers quantised to eight bits for speed."""
    try:
        import torch
        from transformers import AutoModel, AutoTokenizer
    except ImportError:
        raise FormalistError(
            "--teacher needs torch and transformers; run: pip install torch transformers"
        ) from None
    try:
        tokeniser = AutoTokenizer.from_pretrained(model)
        network = AutoModel.from_pretrained(model, use_safetensors=True).eval()
    except (OSError, ValueError) as error:
        raise FormalistError(
            f"{model}: cannot be loaded; name a Hugging Face encoder with safetensors weights"
        ) from error
    with warnings.catch_warnings(action="ignore"):
        recipe = {torch.nn.Linear: torch.ao.quantization.per_channel_dynamic_qconfig}
        network = torch.ao.quantization.quantize_dynamic(network, recipe)

    def encode(words: Sequence[str]) -> Floats:
        pieces: list[Any] = tokeniser(list(words))["input_ids"]
        vectors = np.empty((len(words), network.config.hidden_size), np.float32)
        # Words of one length need no padding.
        by_length = sorted(range(len(words)), key=lambda row: len(pieces[row]))
        for _, group in groupby(by_length, lambda row: len(pieces[row])):
            rows = list(group)
            for start in range(0, len(rows), _WORDS_IN_BATCH):
                batch = rows[start : start + _WORDS_IN_BATCH]
                with torch.inference_mode():
                    states = network(torch.tensor([pieces[row] for row in batch]))
                vectors[batch] = states.last_hidden_state.mean(dim=1).numpy()
        return vectors

    return encode
