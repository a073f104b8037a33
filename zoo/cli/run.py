"""`factzoo run`."""

from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

from zoo.cli.options import Assignments, Entities, Exact, Model, SettingsFile, gather_settings
from zoo.cli.terminal import show
from zoo.errors import UserError


def run(
    texts: Annotated[
        list[str] | None,
        Argument(
            help="Headline and article; premise and hypothesis; claim and sentence; or sentence and entities."
        ),
    ] = None,
    model: Model = None,
    input: Annotated[
        Path | None, Option(metavar="FILE", help="A table: CSV, TSV, JSON lines or Excel.")
    ] = None,
    text: Annotated[
        Path | None,
        Option(metavar="FILE", help="A tagger: find the triples in this document, or in a folder of them."),
    ] = None,
    entities: Entities = None,
    output: Annotated[
        Path | None,
        Option(
            metavar="FILE", help="Write .jsonl, .json, .csv or .tsv; a tagger also .txt; --text also .html."
        ),
    ] = None,
    heat_map: Annotated[
        Path | None, Option(metavar="FILE", help="ESIM: draw how it aligns the two texts (.png, .svg, .pdf).")
    ] = None,
    exact: Exact = False,
    file: SettingsFile = None,
    assignments: Assignments = None,
) -> None:
    """Run a model of any family on your own texts or on each row of a file, or a tagger on a document."""
    settings = gather_settings(file, assignments)
    from zoo.data.text_files import require_file
    from zoo.data.writers import check_output
    from zoo.families.loading import open_for_use
    from zoo.families.nli.alignment import PICTURE_KINDS, align, draw_heat_map
    from zoo.families.running import predict_file, predict_into_file, predict_texts

    if sum(map(bool, (texts, input, text))) != 1:
        raise UserError('Give either texts, as in "headline" "article", or --input FILE, or --text FILE.')
    if entities and not input:
        raise UserError("--entities is for relation models only, and goes with --input.")
    for path in filter(None, (input, entities)):
        require_file(path)
    if heat_map:
        if not texts:
            raise UserError("--heat-map draws one pair. Give its two texts in place of a file.")
        check_output(heat_map, [], PICTURE_KINDS)
    predictor = open_for_use(model, settings, exact)
    if text:
        _run_on_document(predictor, text, output)
    elif texts:
        if heat_map:
            draw_heat_map(heat_map, align(predictor, predictor.parse(texts)))
        show(predict_texts(predictor, texts, output).to_text())
    elif input and output:
        predict_into_file(predictor, input, output, entities)
    elif input:
        for answer in predict_file(predictor, input, entities):
            show(f"{answer.to_record()['id']}\t{answer.to_text()}")


def _run_on_document(predictor: Any, path: Path, output: Path | None) -> None:
    from zoo.families.lorem.documents import extract_into_file
    from zoo.progress import log

    if predictor.family != "lorem":
        raise UserError(
            "--text is for relation models. To check a text's claims, use `factzoo verify --text`."
        )
    count = 0
    if output:
        count = extract_into_file(predictor, path, output)
    else:
        for triple in predictor.stream_triples(path):
            show(triple.to_text())
            count += 1
    log.info("Triples found: %d.%s", count, "" if count else " One needs two names in the same sentence.")
