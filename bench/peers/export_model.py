"""Exports KeyBERT's model for transformers.js, with int8 weights: `python export_model.py FOLDER`."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import torch
from onnxruntime import InferenceSession
from onnxruntime.quantization import quantize_dynamic
from transformers import AutoModel, AutoTokenizer

from keybert_peer import MODEL

MOST_TOKENS = 128  # where sentence-transformers cuts a text for this model
LEAST_COSINE = 0.95


def main(folder: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(MODEL, model_max_length=MOST_TOKENS)
    model = AutoModel.from_pretrained(MODEL, add_pooling_layer=False).eval()
    inputs = dict(tokenizer(["giá vàng", "a drought in Brazil"], padding=True, return_tensors="pt"))
    target = folder / "onnx" / "model_quantized.onnx"
    target.parent.mkdir(parents=True, exist_ok=True)
    tokenizer.save_pretrained(folder)
    model.config.save_pretrained(folder)

    with TemporaryDirectory() as scratch:
        exported = torch.onnx.export(
            model,
            kwargs=inputs,
            output_names=["last_hidden_state"],
            dynamic_shapes={name: {0: "batch", 1: "tokens"} for name in inputs},
        )
        exported.save(f"{scratch}/model.onnx")
        quantize_dynamic(f"{scratch}/model.onnx", target, per_channel=True)

    (actual,) = InferenceSession(target).run(None, {k: v.numpy() for k, v in inputs.items()})
    expected = model(**inputs).last_hidden_state
    cosine = torch.cosine_similarity(torch.tensor(actual).mean(1), expected.mean(1)).min().item()
    assert cosine > LEAST_COSINE, f"The exported model is too far from the original: {cosine}"


if __name__ == "__main__":
    main(Path(sys.argv[1]))
