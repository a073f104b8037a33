"""The runs that the distribution tests compare. `python -m` it with `devices`, `workers` or `worker`."""

import contextlib
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np

from zoo.data.batching import cut
from zoo.errors import UserError
from zoo.families import dispatch
from zoo.settings import load_settings
from zoo.settings.loading import SAMPLE_SETTINGS
from zoo.training import curves
from zoo.training.run import start_run

RANDOM = np.random.default_rng(0)
ROWS, BATCH_SIZE = 22, 7  # Batches that do not halve, and a last one of a single row.
WORDS, TARGETS = RANDOM.integers(0, 9, (ROWS, 4)), RANDOM.normal(size=(ROWS, 1)).astype("float32")
WEIGHTS = RANDOM.uniform(0, 3, ROWS).astype("float32")


def interrupt():
    raise KeyboardInterrupt


def train_toy(name, die_at=None, die=interrupt, seed=0):
    """It has row weights, two heads, a penalty, sparse gradients and gradients that get clipped."""
    with start_run(load_settings(flags={"MODEL_NAME": name, "SEED": seed}), [], overwrite=False) as run:
        import keras

        from zoo.models.inference import forward
        from zoo.training import loop
        from zoo.training.adam import FusedAdam

        run.seed()
        words = keras.Input((None,), dtype="int32")
        pooled = keras.ops.sum(keras.layers.Embedding(9, 3)(words), axis=1)
        heads = {head: keras.layers.Dense(1, kernel_regularizer="l2", name=head)(pooled) for head in "ab"}
        # Several devices draw other masks than one, so this has a random state but drops nothing.
        model = keras.Model(words, heads | {"b": keras.layers.Dropout(1e-12)(heads["b"])})
        model.compile(FusedAdam(0.05, global_clipnorm=1.5), {"a": "mse", "b": "mae"}, {"a": 0.7, "b": 0.3})
        predict, loads = forward(model), iter(range(100))

        def load(rows):
            if next(loads) == die_at:
                die()
            return WORDS[rows], {"a": TARGETS[rows], "b": -TARGETS[rows]}, dict.fromkeys("ab", WEIGHTS[rows])

        spec = loop.TrainingSpec(
            batches=lambda random: cut(random.permutation(ROWS), BATCH_SIZE),
            load=load,
            validate=lambda: {"loss": np.mean((predict(WORDS.astype("int32"))["a"] - TARGETS) ** 2)},
            monitor="loss",
            epochs=3,
            seed=0,
            validate_every=3,
        )
        history = run.train("toy", model, spec).history
        with run.saving("toy", []) as draft:
            draft.add_network("toy", "toy", {}, model)
    weights = [each.numpy().ravel().tolist() for each in model.weights]
    seeds = [each.numpy().tolist() for each in model.non_trainable_variables]
    return {"history": history, "weights": weights, "seeds": seeds}


def train_stance():
    flags = {"MODEL_NAME": "stance", "TRAIN_KEEP_PROB": 1.0, "EPOCHS": 2, "RELATEDNESS_EPOCHS": 2}
    dispatch.train(load_settings(None, (), flags, SAMPLE_SETTINGS))


def refusal(*arguments, **options):
    try:
        train_toy(*arguments, **options)
    except UserError as error:
        return str(error)


def take_part(rank=None):
    curves.write_curves = lambda folder, histories: (folder / "history.json").write_text(
        json.dumps(histories)
    )
    with contextlib.suppress(KeyboardInterrupt):
        train_toy("plain", die_at=7)
    results = train_toy("plain")
    if rank is not None:
        train_stance()
        results |= {"taken": refusal("plain"), "unlike": refusal("unlike", seed=rank)}
    print(json.dumps(results), flush=True)
    if rank is not None:
        print(json.dumps(refusal("lost", die_at=2 if rank else None, die=lambda: os._exit(1))), flush=True)


def start_workers():
    """Each in a folder of its own, as on machines that share no disk."""
    workers = []
    for rank in range(2):
        cluster = {"worker": ["127.0.0.1:7000", "127.0.0.1:7001"]}
        config = json.dumps({"cluster": cluster, "task": {"type": "worker", "index": rank}})
        Path(str(rank)).mkdir()
        command = [sys.executable, "-m", __spec__.name, "worker", str(rank)]
        options = {"env": os.environ | {"TF_CONFIG": config}, "cwd": str(rank), "stdout": subprocess.PIPE}
        workers.append(subprocess.Popen(command, **options))
    try:
        printed = [worker.communicate(timeout=400)[0].splitlines() for worker in workers]
        print(json.dumps([json.loads(line) for lines in printed for line in lines]))
    finally:
        for worker in workers:
            worker.kill()


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["devices"]:
            import tensorflow as tf

            (processor,) = tf.config.list_physical_devices("CPU")
            tf.config.set_visible_devices([], "GPU")
            tf.config.set_logical_device_configuration(
                processor, [tf.config.LogicalDeviceConfiguration()] * 3
            )
            take_part()
            from zoo.training.distribution import current_context

            assert current_context().strategy.num_replicas_in_sync == 3
        case ["workers"]:
            start_workers()
        case ["worker", rank]:
            take_part(int(rank))
