"""Running code in a process that has imported Keras and nothing of `zoo`, without paying for each import."""

import multiprocessing
from concurrent.futures import ProcessPoolExecutor

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["keras", "tensorflow"])


def in_new_process(code, **variables):
    """Runs `code` with these variables, in the working folder. Gives its `result`, or raises its error."""
    with ProcessPoolExecutor(1, _CONTEXT) as process:
        return process.submit(_run, code, variables).result()


def _run(code, variables):
    import gc
    import sys

    import tensorflow as tf

    assert "zoo" not in sys.modules
    gc.freeze()  # For the same reasons as in conftest.py.
    tf.config.optimizer.set_experimental_options({"disable_meta_optimizer": True})
    exec(code, variables)
    return variables.get("result")
