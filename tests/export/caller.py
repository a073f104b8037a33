"""Calls exports as a stranger would, without `zoo`. It reads calls as JSON and prints their answers."""

import json
import sys
from pathlib import Path

sys.modules["zoo"] = None

import tensorflow as tf  # noqa: E402


def call(folder, batches, signature="serving_default"):
    description = json.loads(Path(folder, "export.json").read_text())
    if description["needs_tensorflow_text"]:
        import tensorflow_text  # noqa: F401
    model = tf.saved_model.load(folder)
    for inputs in batches:
        if "tokenizer" in description:
            inputs = encoded(
                Path(folder, description["tokenizer"]), *map(inputs.get, description["text_order"])
            )
        try:
            outputs = model.signatures[signature](
                **{name: tf.constant(each) for name, each in inputs.items()}
            )
            yield {name: each.numpy().tolist() for name, each in outputs.items()}
        except tf.errors.InvalidArgumentError as error:
            yield {"error": error.message}


def encoded(path, first, second):
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(path))
    tokenizer.encode_special_tokens = True
    rows = tokenizer.encode_batch(list(zip(first, second, strict=True)))
    fields = {"token_ids": "ids", "segment_ids": "type_ids", "padding_mask": "attention_mask"}
    return {name: [getattr(row, field) for row in rows] for name, field in fields.items()}


if __name__ == "__main__":
    answers = {name: list(call(**each)) for name, each in json.load(sys.stdin).items()}
    print(json.dumps(answers, default=bytes.decode))
