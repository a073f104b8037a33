"""Running a model of any family on texts, or on each row of a file."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from zoo.data.batching import chunks
from zoo.data.writers import check_output
from zoo.families import dispatch
from zoo.inference.journal import ROWS_AT_A_TIME, answer_file, count_rows
from zoo.inference.predictor import Predictor, Result


def predict_texts(predictor: Predictor, texts: Sequence[str], output: Path | None = None) -> Result:
    """The answer to one input, which is also written to any `output`."""
    files = dispatch.model_files(predictor)
    if output:
        check_output(output, [], files.output_kinds)
    (answer,) = predictor.predict([predictor.parse(texts)])
    if output:
        files.writer(output)(output, [answer.to_record() | {"id": 1}])
    return answer


def predict_file(predictor: Predictor, input: Path, entities: Path | None = None) -> Iterator[Result]:
    """The answer to each row, in flat memory. Every row is checked before the first is answered."""
    files = dispatch.model_files(predictor, entities)
    count_rows(input, files.read(input), predictor.check)
    for chunk in chunks(files.read(input), ROWS_AT_A_TIME):
        yield from predictor.predict(chunk)


def predict_into_file(predictor: Predictor, input: Path, output: Path, entities: Path | None = None) -> None:
    """Write the answer to each row. After an interruption, the same call carries on."""
    files = dispatch.model_files(predictor, entities)
    check_output(output, [input, *files.companions(input)], files.output_kinds)
    answer_file(predictor, files, input, output, files.writer(output))
