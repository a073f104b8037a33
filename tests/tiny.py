"""Tiny random checkpoints in the hub's layout, written without Keras."""

import json
import string
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file
from tokenizers import Tokenizer, decoders, models, normalizers, pre_tokenizers, processors

ARCHITECTURES = ("bert", "roberta", "xlm-roberta", "deberta-v2", "distilbert", "electra", "modernbert")
WIDTH, INNER_WIDTH, LAYERS, MAX_LENGTH = 32, 64, 2, 256
WORDS = """a an the is was are in of on and not no to it by has lake river city town bridge mill dog cat man
woman film north south deep opened built born runs sleeps true false yes orva norland"""

_IN_DISTILBERT = {
    ".encoder.": ".transformer.",
    "self.query": "q_lin",
    "self.key": "k_lin",
    "self.value": "v_lin",
    "attention.output.dense": "attention.out_lin",
    "attention.output.LayerNorm": "sa_layer_norm",
    "intermediate.dense": "ffn.lin1",
    "output.dense": "ffn.lin2",
    "output.LayerNorm": "output_layer_norm",
}


def tiny_checkpoint(
    folder, architecture="bert", labels=("entailment", "neutral", "contradiction"), head=True, seed=0, **keys
) -> Path:
    """Write a checkpoint of two layers. One label makes a ranker. Words outside WORDS are spelt out.

    `head` is True, False or "tokens". `keys` replace those of config.json.
    """
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer = _tokenizer(architecture)
    tokenizer.save(str(folder / "tokenizer.json"))
    (folder / "tokenizer_config.json").write_text(json.dumps({"tokenizer_class": "PreTrainedTokenizerFast"}))
    config = _config(architecture, tokenizer.get_vocab_size(), labels, head) | keys
    (folder / "config.json").write_text(json.dumps(config))
    weights = _modernbert_weights if architecture == "modernbert" else _weights
    save_file(weights(config, len(labels) if head else 0, seed), folder / "model.safetensors")
    return folder


def tiny_saved_model(folder, architecture, labels) -> Path:
    """A tiny checkpoint, saved as fine-tuning saves it. No labels make a ranker."""
    from zoo.saving.checkpoint import open_checkpoint
    from zoo.settings import load_settings
    from zoo.training.fine_tuning import FineTuning, Hyperparameters
    from zoo.training.run import start_run

    base = open_checkpoint(tiny_checkpoint(f"{folder} base", architecture, labels or ("LABEL_0",)))
    family, kind, network = ("nli", "transformer", "classifier") if labels else ("fever", "ranker", "ranker")
    settings = load_settings(flags={"FAMILY": family})
    with start_run(settings, [base.weights_file], False, folder) as run, run.saving(kind, labels) as draft:
        FineTuning(run, network, base, labels, Hyperparameters(1, 1, 1.0, MAX_LENGTH)).save(draft)
    return folder


def _tokenizer(architecture):
    roberta = architecture.endswith("roberta")
    specials = ["<s>", "<pad>", "</s>", "<unk>"] if roberta else ["[CLS]", "[PAD]", "[SEP]", "[UNK]"]
    first, _, separator, unknown = specials
    characters = string.ascii_letters + string.digits + string.punctuation
    if architecture not in ("xlm-roberta", "deberta-v2"):
        pieces = dict.fromkeys(
            [*specials, *WORDS.split(), *characters, *(f"##{each}" for each in characters)]
        )
        vocabulary = {piece: number for number, piece in enumerate(pieces)}
        tokenizer = Tokenizer(models.WordPiece(vocabulary, unk_token=unknown))
        tokenizer.normalizer = normalizers.BertNormalizer()
        tokenizer.pre_tokenizer = pre_tokenizers.BertPreTokenizer()
        tokenizer.decoder = decoders.WordPiece()
    else:
        pieces = [*(f"▁{word}" for word in WORDS.split()), "▁", *characters]
        vocabulary = [(token, 0.0) for token in specials] + [(piece, -5.0) for piece in pieces]
        tokenizer = Tokenizer(models.Unigram(vocabulary, unk_id=3))
        tokenizer.pre_tokenizer = pre_tokenizers.Metaspace()
    tokenizer.add_special_tokens(specials)
    second = f"{separator} $B:0 {separator}" if roberta else f"$B:1 {separator}:1"
    tokenizer.post_processor = processors.TemplateProcessing(
        single=f"{first} $A {separator}",
        pair=f"{first} $A {separator} {second}",
        special_tokens=[(first, 0), (separator, 2)],
    )
    return tokenizer


def _config(architecture, vocabulary_size, labels, head):
    names = "Bert", "Roberta", "XLMRoberta", "DebertaV2", "DistilBert", "Electra", "ModernBert"
    task = {True: "ForSequenceClassification", "tokens": "ForTokenClassification", False: "Model"}[head]
    config = {
        "model_type": architecture,
        "architectures": [names[ARCHITECTURES.index(architecture)] + task],
        "vocab_size": vocabulary_size,
        "hidden_size": WIDTH,
        "intermediate_size": INNER_WIDTH,
        "num_hidden_layers": LAYERS,
        "num_attention_heads": 2,
        "max_position_embeddings": MAX_LENGTH,
        "type_vocab_size": 2,
        "pad_token_id": 1,
    }
    if head:
        config["id2label"] = dict(enumerate(labels))
    if architecture.endswith("roberta"):
        config |= {"max_position_embeddings": MAX_LENGTH + 2, "type_vocab_size": 1}
    if architecture == "deberta-v2":
        config |= {
            "type_vocab_size": 0,
            "position_biased_input": False,
            "relative_attention": True,
            "position_buckets": 16,
            "share_att_key": True,
            "norm_rel_ebd": "layer_norm",
            "pos_att_type": ["p2c", "c2p"],
            "pooler_hidden_size": WIDTH,
        }
    if architecture == "distilbert":
        renamed = ("hidden_size", "intermediate_size", "num_hidden_layers", "num_attention_heads")
        config |= dict(
            zip(("dim", "hidden_dim", "n_layers", "n_heads"), map(config.pop, renamed), strict=True)
        )
        del config["type_vocab_size"]
    if architecture == "electra":
        config["embedding_size"] = WIDTH // 2
    if architecture == "modernbert":
        config |= {
            "local_attention": 8,
            "global_rope_theta": 900.0,
            "local_rope_theta": 40.0,
            "mlp_dropout": 0.1,
        }
    return config


def _weights(config, outputs, seed):
    random, weights = np.random.default_rng(seed), {}
    deberta, roberta = config["model_type"] == "deberta-v2", config["model_type"].endswith("roberta")
    base = "deberta" if deberta else "roberta" if roberta else config["model_type"]
    embedding_width = config.get("embedding_size", WIDTH)

    def table(name, rows):
        weights[f"{base}.{name}.weight"] = random.normal(0, 0.1, (rows, embedding_width))

    def dense(name, units=WIDTH, inputs=WIDTH):
        weights[f"{name}.weight"] = random.normal(0, inputs**-0.5, (units, inputs))
        weights[f"{name}.bias"] = random.normal(0, 0.02, units)

    def norm(name, width=WIDTH):
        weights[f"{name}.LayerNorm.weight"] = random.normal(1, 0.05, width)
        weights[f"{name}.LayerNorm.bias"] = random.normal(0, 0.02, width)

    table("embeddings.word_embeddings", config["vocab_size"])
    norm(f"{base}.embeddings", embedding_width)
    if embedding_width != WIDTH:
        dense(f"{base}.embeddings_project", inputs=embedding_width)
    if deberta:
        table("encoder.rel_embeddings", 2 * config["position_buckets"])
        norm(f"{base}.encoder")
    else:
        table("embeddings.position_embeddings", config["max_position_embeddings"])
    if config.get("type_vocab_size"):
        table("embeddings.token_type_embeddings", config["type_vocab_size"])
    for number in range(config.get("n_layers") or config["num_hidden_layers"]):
        block = f"{base}.encoder.layer.{number}"
        for part in ("query", "key", "value"):
            dense(f"{block}.attention.self.{part}{'_proj' if deberta else ''}")
        dense(f"{block}.attention.output.dense")
        norm(f"{block}.attention.output")
        dense(f"{block}.intermediate.dense", INNER_WIDTH)
        dense(f"{block}.output.dense", inputs=INNER_WIDTH)
        norm(f"{block}.output")
    if outputs and "Token" in config["architectures"][0]:
        dense("classifier", outputs)
    elif outputs:
        pools = {"bert": "bert.pooler.dense", "deberta": "pooler.dense", "distilbert": "pre_classifier"}
        dense(pools.get(base, "classifier.dense"))
        dense("classifier" if base in pools else "classifier.out_proj", outputs)
    for old, new in _IN_DISTILBERT.items() if base == "distilbert" else ():
        weights = {name.replace(old, new): value for name, value in weights.items()}
    return {name: value.astype("float32") for name, value in weights.items()}


def _modernbert_weights(config, outputs, seed):
    shapes = {"model.embeddings.tok_embeddings": (config["vocab_size"], WIDTH)}
    shapes |= dict.fromkeys(["model.embeddings.norm", "model.final_norm"], (WIDTH,))
    for number in range(config["num_hidden_layers"]):
        block = {
            "attn.Wqkv": (3 * WIDTH, WIDTH),
            "attn.Wo": (WIDTH, WIDTH),
            "mlp_norm": (WIDTH,),
            "mlp.Wi": (2 * INNER_WIDTH, WIDTH),
            "mlp.Wo": (WIDTH, INNER_WIDTH),
        } | ({"attn_norm": (WIDTH,)} if number else {})
        shapes |= {f"model.layers.{number}.{name}": shape for name, shape in block.items()}
    if outputs:
        shapes |= {"head.dense": (WIDTH, WIDTH), "head.norm": (WIDTH,), "classifier": (outputs, WIDTH)}
    random = np.random.default_rng(seed)
    weights = {
        f"{name}.weight": random.normal(0, shape[1] ** -0.5, shape)
        if shape[1:]
        else random.normal(1, 0.05, shape)
        for name, shape in shapes.items()
    }
    if outputs:
        weights["classifier.bias"] = random.normal(0, 0.02, outputs)
    if config.get("classifier_bias"):
        weights["head.dense.bias"] = random.normal(0, 0.2, WIDTH)
    return {name: value.astype("float32") for name, value in weights.items()}
