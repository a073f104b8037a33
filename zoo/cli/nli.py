"""The MultiNLI baselines' command lines, with their flags spelt as they were."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from zoo.cli.options import Assignments, Overwrite, Sample, SettingsFile, gather_settings
from zoo.cli.terminal import show
from zoo.errors import UserError
from zoo.progress import log

_ALPHA = Option("--alpha", help="NLI_ALPHA, for train_mnli.py: the share of SNLI to draw each epoch.")
_GENRE = Option(
    "--genre", help="NLI_GENRE, for train_genre.py: travel, fiction, slate, telephone, ... or snli."
)
_LOG_FOLDER = Option("--logpath", metavar="DIR", help="Where MODEL_NAME.log and prediction files go.")
_VECTORS = Option(
    "--emb_to_load", metavar="N|PATH", help="A count of vectors to read, or their file or folder."
)
_OUTPUT = Option(
    metavar="FILE",
    help="The test's scores and rows, as `factzoo test` writes them; for predictions.py, the CSV.",
)
_INPUT = Option(metavar="FILE", help="For predictions.py: the pairs. Default: NLI_UNLABELLED_FILES.")


def _script(name: str, description: str) -> Callable[..., None]:
    """The four scripts take the same flags, so that a command line can be carried from one to another."""

    def script(
        model_type: Annotated[str, Argument(help="cbow, bilstm, esim or transformer.")],
        model_name: Annotated[str, Argument(help="The experiment's name, and its folder in SAVE_FOLDER.")],
        datapath: Annotated[Path | None, Option(metavar="DIR", help="DATA_DIR.")] = None,
        ckptpath: Annotated[Path | None, Option(metavar="DIR", help="SAVE_FOLDER.")] = None,
        logpath: Annotated[Path | None, _LOG_FOLDER] = None,
        emb_to_load: Annotated[str | None, _VECTORS] = None,
        learning_rate: Annotated[float | None, Option("--learning_rate", help="LEARNING_RATE.")] = None,
        keep_rate: Annotated[float | None, Option("--keep_rate", help="NLI_KEEP_RATE: 1 - dropout.")] = None,
        seq_length: Annotated[int | None, Option("--seq_length", help="NLI_SEQUENCE_LENGTH.")] = None,
        emb_train: Annotated[bool, Option("--emb_train", help="Train the embeddings too.")] = False,
        alpha: Annotated[float | None, _ALPHA] = None,
        genre: Annotated[str | None, _GENRE] = None,
        test: Annotated[bool, Option("--test", help="Score the trained model, and do not train.")] = False,
        input: Annotated[Path | None, _INPUT] = None,
        output: Annotated[Path | None, _OUTPUT] = None,
        sample: Sample = False,
        overwrite: Overwrite = False,
        file: SettingsFile = None,
        assignments: Assignments = None,
    ) -> None:
        from zoo.experiments.results import check_results_output, write_results
        from zoo.families.nli import experiments

        flags: dict[str, Any] = {
            "FAMILY": "nli",
            "NLI_MODEL": model_type,
            "MODEL_NAME": model_name,
            "DATA_DIR": datapath,
            "SAVE_FOLDER": ckptpath,
            "LEARNING_RATE": learning_rate,
            "NLI_KEEP_RATE": keep_rate,
            "NLI_SEQUENCE_LENGTH": seq_length,
            "NLI_TRAIN_EMBEDDINGS": emb_train or None,
        }
        if name == "predictions":
            settings = gather_settings(file, assignments, sample, **flags)
            experiments.predict_unlabelled(settings, input, output, logpath)
            return
        if input:
            raise UserError("--input is for predictions.py. See NLI_TRAIN_FILE and NLI_TEST_FILE.")
        if emb_to_load and not test:
            flags |= experiments.vector_settings(emb_to_load)
        flags["NLI_CORPUS"] = "multinli" if name == "train_mnli" else "snli"
        flags["NLI_ALPHA"] = alpha if name == "train_mnli" else 0
        flags["NLI_GENRE"] = genre if name == "train_genre" else None
        settings = gather_settings(file, assignments, sample, **flags)
        if name != "train_genre":
            settings = settings.replace(NLI_GENRE=None)
        asked = gather_settings(file, assignments, sample)
        for fixed in ("NLI_CORPUS", "NLI_ALPHA", "NLI_GENRE"):
            was_set = fixed in asked.given and asked.given[fixed].source == "command"
            if was_set and asked.value(fixed) != settings.value(fixed):
                raise UserError(f"--set {fixed} would have no effect on {name}.py. Use `factzoo train nli`.")
        if name == "train_genre" and not settings.nli.NLI_GENRE:
            raise UserError("Give --genre: travel, fiction, slate, telephone, government or snli.")
        is_transformer = settings.nli.NLI_MODEL == "transformer"
        unused = {
            "--alpha is for train_mnli.py": alpha and name != "train_mnli",
            "--genre is for train_genre.py": genre and name != "train_genre",
            "--keep_rate is for the word models": keep_rate and is_transformer,
            "--seq_length is for the word models": seq_length and is_transformer,
        }
        for notice in filter(unused.get, unused):
            log.warning("%s, and has no effect here.", notice)
        if output:
            check_results_output(output, settings)
        if reports := experiments.run_experiment(settings, test, overwrite, logpath):
            show("\n\n".join(report.to_text() for report in reports))
            if output:
                write_results(output, reports, model_name)
        elif output:
            log.warning("There is no test set, so %s was not written. Set NLI_TEST_FILE.", output)

    script.__doc__ = description
    return script


train_snli = _script("train_snli", "Train on SNLI, stopping early by its dev set.")
train_mnli = _script("train_mnli", "Train on MultiNLI and a share of SNLI, stopping by the matched dev set.")
train_genre = _script("train_genre", "Train on one genre of MultiNLI, stopping by that genre's dev pairs.")
predictions = _script("predictions", "Write a trained model's pairID,gold_label CSV for unlabelled pairs.")
