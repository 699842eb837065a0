"""An encoder, fine-tuned on people's ratings, that rates sentences for the small model."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from formalist_builder.models.formality_ratings import Rated

ENCODER = "FacebookAI/roberta-base"
# Dropping the top layers and freezing the bottom ones makes this practical without a GPU.
LAYERS, FROZEN_LAYERS = 8, 4
EPOCHS, BATCH, LEARNING_RATE, MAX_TOKENS = 2, 16, 6e-5, 64


class Teacher:
    def __init__(self, seed: int = 0) -> None:
        torch.manual_seed(seed)
        self._random = random.Random(seed)
        self._tokenizer: Any = AutoTokenizer.from_pretrained(ENCODER)
        self.model: Any = AutoModelForSequenceClassification.from_pretrained(
            ENCODER,
            num_labels=1,
            num_hidden_layers=LAYERS,
            hidden_dropout_prob=0.0,
            attention_probs_dropout_prob=0.0,
        )

    def fine_tune(self, ratings: Sequence[Rated]) -> None:
        encoder = self.model.roberta
        for frozen in (encoder.embeddings, *encoder.encoder.layer[:FROZEN_LAYERS]):
            frozen.requires_grad_(False)
        trained = [weights for weights in self.model.parameters() if weights.requires_grad]
        optimiser = torch.optim.AdamW(trained, lr=LEARNING_RATE, fused=True)
        sentences = [rated.sentence for rated in ratings]
        batches = [batch for _ in range(EPOCHS) for batch in self._batches(sentences)]
        warm_up = max(len(batches) // 15, 1)
        schedule = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / warm_up, 1 - step / len(batches))
        )
        self.model.train()
        for batch in batches:
            targets = torch.tensor([ratings[row].score for row in batch])
            scores = self._forward(self.model, [sentences[row] for row in batch])
            ((scores - targets) ** 2).mean().backward()
            torch.nn.utils.clip_grad_norm_(trained, 1.0)
            optimiser.step()
            schedule.step()
            optimiser.zero_grad()

    def rate(self, sentences: Sequence[str]) -> list[float]:
        quantise: Any = torch.ao.quantization.quantize_dynamic
        per_channel = torch.ao.quantization.per_channel_dynamic_qconfig
        # The layers that write to the residual stream have outliers that 8 bits cannot hold.
        narrow = {
            name: per_channel
            for name, _ in self.model.named_modules()
            if name.endswith(("query", "key", "value", "intermediate.dense"))
        }
        model = quantise(self.model.eval(), narrow)
        scores = [0.0] * len(sentences)
        with torch.inference_mode():
            for batch in self._batches(sentences):
                rated = self._forward(model, [sentences[row] for row in batch])
                for row, score in zip(batch, rated.tolist(), strict=True):
                    scores[row] = score
        return scores

    def _batches(self, sentences: Sequence[str]) -> list[list[int]]:
        """Rows of similar length together, so that little is padding, in a shuffled order."""
        lengths = [len(ids) for ids in self._tokenizer(list(sentences))["input_ids"]]
        order = sorted(range(len(sentences)), key=lambda row: lengths[row] + self._random.random())
        batches = [order[start : start + BATCH] for start in range(0, len(order), BATCH)]
        self._random.shuffle(batches)
        return batches

    def _forward(self, model: Any, sentences: list[str]) -> Any:
        inputs = self._tokenizer(
            sentences, padding=True, truncation=True, max_length=MAX_TOKENS, return_tensors="pt"
        )
        states = model.roberta(**inputs).last_hidden_state
        mask = inputs["attention_mask"].unsqueeze(-1)
        return model.classifier.out_proj((states * mask).sum(1) / mask.sum(1)).squeeze(-1)
