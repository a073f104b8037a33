"""Lets a `.keras` file of `zoo.TextPairClassifier` load after `import zoo.models`, like any other.

That class opens presets and writes saved models, so it lives above this package. Once it is imported, it
takes this name's place in Keras's registry.
"""

from typing import Any

import keras

TASK_NAME = "TextPairClassifier"


@keras.saving.register_keras_serializable("zoo", TASK_NAME)
class _TaskLoader(keras.layers.Layer):
    @classmethod
    def from_config(cls, config: dict[str, Any]) -> keras.Model:
        from zoo.families.nli.text_pair_classifier import TextPairClassifier

        return TextPairClassifier.from_config(config)
