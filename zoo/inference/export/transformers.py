"""A transformer's graph: from raw texts if its tokenizer is BERT's WordPiece, and otherwise from ids."""

import json
from collections.abc import Callable, Sequence
from typing import Any

import tensorflow as tf

from zoo.inference.export import strings
from zoo.inference.export.graph import Graph, Tensor, checked, classes, same_number, texts_named
from zoo.inference.transformer import Ranker, TransformerClassifier
from zoo.models.transformer import INPUT_NAMES
from zoo.text.subwords import SubwordTokenizer

TOKENIZER_FILE = "tokenizer.json"
# A character that BERT's normaliser leaves alone, and that none other turns into.
SEPARATOR = "\u2603"


def build(graph: Graph, predictor: Ranker | TransformerClassifier, names: Sequence[str] = ()) -> None:
    """`names` are those of the input texts, if they differ from the predictor's two."""
    source = predictor.source
    tokenizer = SubwordTokenizer(source.tokenizer_file, source.max_length, predictor.statement_first)
    config = json.loads(tokenizer.backend.to_str())
    split = word_pieces(graph, tokenizer.backend, config) if _is_word_piece(config) else None
    network = graph.network(source.build())
    graph.details["max_length"] = source.max_length

    def outputs(inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        logits = network(inputs)
        return {"score": logits[:, 0]} if isinstance(predictor, Ranker) else classes(logits, predictor.labels)

    def from_ids(token_ids: Tensor, *others: Tensor) -> dict[str, Tensor]:
        fits = tf.shape(token_ids)[1] <= source.max_length
        token_ids = checked(token_ids, fits, f"This model reads at most {source.max_length} tokens.")
        return outputs(dict(zip(INPUT_NAMES, (token_ids, *others), strict=True)))

    if not split:
        _save_tokenizer(graph, tokenizer)
        graph.details |= {"tokenizer": TOKENIZER_FILE, "text_order": predictor.order}
        graph.serve(from_ids, *(tf.TensorSpec([None, None], tf.int32, name) for name in INPUT_NAMES))
        return

    def from_texts(*texts: Tensor) -> dict[str, Tensor]:
        first, *rest = same_number(*texts)
        return outputs(_joined(tokenizer, [split(first), split(tf.strings.join(rest, " "))]))

    graph.serve(from_texts, *texts_named(*(names or predictor.order)))


def _is_word_piece(config: dict[str, Any]) -> bool:
    kinds = [(config[part] or {}).get("type") for part in ("normalizer", "pre_tokenizer", "model")]
    is_plain = all(token["special"] for token in config["added_tokens"])
    return is_plain and kinds == ["BertNormalizer", "BertPreTokenizer", "WordPiece"]


def word_pieces(graph: Graph, backend: Any, config: dict[str, Any]) -> Callable[[Tensor], tf.RaggedTensor]:
    """From texts to their ids.

    tensorflow-text's BERT tokeniser folds ß, ligatures and full-width letters, and the checkpoint's does not.
    So what happens to each character is read off the checkpoint's own tokenizer.
    """
    model, characters = config["model"], strings.all_characters().replace(SEPARATOR, "")
    splitter = graph.text_operations.WordpieceTokenizer(
        graph.table(model["vocab"], -1),
        model["continuing_subword_prefix"],
        max_bytes_per_word=4 * model["max_input_chars_per_word"],
        max_chars_per_token=max(map(len, model["vocab"])),
        unknown_token=model["unk_token"],
    )
    normalised = backend.normalizer.normalize_str(SEPARATOR.join(characters)).split(SEPARATOR)
    normalise = strings.translator(graph, dict(zip(characters, normalised, strict=True)))
    remaining = sorted(set("".join(normalised)))
    words = [word for word, _ in backend.pre_tokenizer.pre_tokenize_str(SEPARATOR.join(["", *remaining, ""]))]
    spaces = strings.character_class(set(remaining) - set("".join(words)))
    punctuation = strings.character_class({word for word in words if SEPARATOR not in word})
    too_long = f"[^ ]{{{model['max_input_chars_per_word'] + 1},}}"

    def split(texts: Tensor) -> tf.RaggedTensor:
        texts = strings.replace(strings.replace(normalise(texts), spaces, " "), punctuation, r" \0 ")
        ids = splitter.tokenize(tf.strings.split(strings.replace(texts, too_long, model["unk_token"])))
        return tf.cast(ids.merge_dims(1, 2), tf.int32)

    return split


def _joined(tokenizer: SubwordTokenizer, sides: list[tf.RaggedTensor]) -> dict[str, Tensor]:
    """As `SubwordTokenizer.encode` joins them: only the evidence is cut."""
    at = int(tokenizer.statement_first)
    statement, evidence = sides[1 - at], sides[at]
    most, lengths = tokenizer.longest_statement, statement.row_lengths()
    message = f"A statement has more than {most} tokens. Split it into shorter statements."
    room = tokenizer.budget - checked(lengths, lengths <= most, message)
    positions = tf.ragged.range(evidence.row_lengths())
    kept = positions.values < tf.gather(room, positions.value_rowids())
    sides[at] = tf.ragged.boolean_mask(evidence, evidence.with_values(kept))
    texts, token_ids, segment_ids = iter(sides), [], []
    for is_text, tokens, segments in tokenizer.template:
        if is_text:
            token_ids.append(next(texts))
            segment_ids.append(tf.zeros_like(token_ids[-1]) + segments[0])
        else:
            token_ids.append(tf.tile([tokens], [statement.nrows(), 1]))
            segment_ids.append(tf.tile([segments], [statement.nrows(), 1]))
    ids = tf.concat(token_ids, axis=1)
    arrays = ids, tf.concat(segment_ids, axis=1), tf.ones_like(ids)
    return {name: array.to_tensor() for name, array in zip(INPUT_NAMES, arrays, strict=True)}


def _save_tokenizer(graph: Graph, tokenizer: SubwordTokenizer) -> None:
    """Set up to cut only the evidence and to pad, so that `encode_batch` gives the graph's inputs."""
    evidence = "only_second" if tokenizer.statement_first else "only_first"
    tokenizer.backend.enable_truncation(tokenizer.max_length, strategy=evidence)
    tokenizer.backend.enable_padding(pad_id=0, pad_token=tokenizer.backend.id_to_token(0))
    (graph.folder / TOKENIZER_FILE).write_text(tokenizer.backend.to_str(), encoding="utf-8")
