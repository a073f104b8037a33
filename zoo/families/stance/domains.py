"""The data sets as stance rows: a headline, an article and a label."""

import dataclasses
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from zoo.data.claims import normal, read_claims
from zoo.data.label_sets import join_labels, read_training_pairs
from zoo.data.labels import NLI_LABELS, REFUTES, STANCE_LABELS, SUPPORTS, translate
from zoo.data.pairs import Pair, only_labelled, read_labelled_pairs, read_pairs
from zoo.data.splits import DataSplit, split_by_group, split_by_story
from zoo.documents import find_sources, read_pages
from zoo.errors import UserError
from zoo.progress import log
from zoo.settings import Settings

# With fewer stories, as in tweets about a few targets, holding one out would leave a topic unlearnt.
MIN_STORIES = 20


@dataclass(frozen=True)
class Domain:
    """In an unlabelled domain, every row's label is None."""

    name: str
    training: list[Pair]
    validation: list[Pair]


def training_files(settings: Settings, domain: str) -> list[Path]:
    stance, find = settings.stance, settings.common.data_path
    if domain == "FNC":
        return [find(stance.FNC_TRAIN_STANCES, "fnc1"), find(stance.FNC_TRAIN_BODIES, "fnc1")]
    if domain == "FEVER":
        return [find(stance.FEVER_TRAIN, "fever"), find(stance.FEVER_WIKI, "fever")]
    if domain == "SNLI":
        return [find(stance.SNLI_TRAIN, "snli"), find(stance.SNLI_VAL, "snli")]
    return [find(domain)]


def read_domains(settings: Settings) -> list[Domain]:
    """Every enabled domain, split. All files are looked for before any is read."""
    files = {name: training_files(settings, name) for name in settings.stance.domains}
    parts = {}
    for name, paths in files.items():
        training, validation = _with_every_label(_read_split(settings, name, paths))
        if not training or not validation:
            raise UserError(
                f"{paths[0]} has too few rows to hold any out. It needs several articles for each label."
            )
        if settings.stance.is_unlabelled(name):
            training, validation = _hide_labels(training), _hide_labels(validation)
        log.info("%s: %d rows to train on, %d held out.", name, len(training), len(validation))
        parts[name] = training, validation
    _, joined = join_labels({name: first + second for name, (first, second) in parts.items()}, STANCE_LABELS)
    return [
        Domain(name, joined[name][: len(training)], joined[name][len(training) :])
        for name, (training, _) in parts.items()
    ]


def read_test_set(settings: Settings, domain: str, use_sentences: bool) -> list[Pair]:
    stance, find = settings.stance, settings.common.data_path
    if domain == "FEVER":
        return read_fever(find(stance.FEVER_DEV, "fever"), find(stance.FEVER_WIKI, "fever"), use_sentences)
    if domain == "SNLI":
        return read_snli(find(stance.SNLI_TEST, "snli"))
    stances, bodies = find(stance.FNC_TEST_STANCES, "fnc1"), find(stance.FNC_TEST_BODIES, "fnc1")
    return read_labelled_pairs(stances, STANCE_LABELS, bodies)


def _read_split(settings: Settings, name: str, paths: Sequence[Path]) -> DataSplit[Pair]:
    stance = settings.stance
    given = stance.RAND0 if name == "FNC" else stance.RAND1
    share, seed = stance.VALIDATION_SET_SIZE, settings.common.SEED if given is None else given
    if name == "SNLI":
        return DataSplit(read_snli(paths[0]), read_snli(paths[1]))
    if name == "FEVER":
        pairs = read_fever(paths[0], paths[1], stance.USE_FEVER_SENT)
        return split_by_group(pairs, [pair.statement for pair in pairs], share, seed)
    hidden = stance.is_unlabelled(name)
    if hidden or name == "FNC":
        bodies = paths[1] if name == "FNC" else None
        pairs = list(read_pairs(paths[0], None if hidden else STANCE_LABELS, bodies))
    else:
        pairs = read_training_pairs(paths[0], STANCE_LABELS, settings.common.LABEL_MAP)
    if not pairs:
        raise UserError(f"{paths[0]} has no rows.")
    if hidden or (stance.USE_DOMAINS and not any(pair.label for pair in pairs)):
        log.info("%s is an unlabelled domain: only the domain head learns from it.", name)
        return split_by_group(pairs, [pair.evidence for pair in pairs], share, seed)
    return split_by_story(only_labelled(pairs, paths[0]), share, seed, 1 if name == "FNC" else MIN_STORIES)


def _with_every_label(split: DataSplit[Pair]) -> DataSplit[Pair]:
    """A rare label whose rows were all held out is trained on instead, or the model would lack it."""
    learnt = {pair.label for pair in split.training}
    unlearnt = [pair for pair in split.validation if pair.label not in learnt]
    return DataSplit(split.training + unlearnt, [pair for pair in split.validation if pair.label in learnt])


def _hide_labels(pairs: Sequence[Pair]) -> list[Pair]:
    return [dataclasses.replace(pair, label=None) for pair in pairs]


def read_snli(path: Path) -> list[Pair]:
    """The hypothesis is the statement, so it plays the headline."""
    # Read in NLI's own spelling first: only it has numbers for the labels.
    pairs = read_labelled_pairs(path, NLI_LABELS)
    return [dataclasses.replace(pair, label=translate(str(pair.label), STANCE_LABELS)) for pair in pairs]


def read_fever(claims_path: Path, wiki: Path, use_sentences: bool) -> list[Pair]:
    """A row for each page that holds evidence for a verifiable claim: the whole page, or those sentences."""
    wanted: dict[str, list[tuple[Pair, set[int]]]] = defaultdict(list)
    for claim in read_claims(claims_path):
        if claim.label in (SUPPORTS, REFUTES):
            lines: dict[str, set[int]] = defaultdict(set)
            for page, line in (normal(place) for group in claim.evidence or () for place in group):
                lines[page].add(line)
            pair = Pair(claim.text, "", translate(claim.label, STANCE_LABELS), claim.id)
            for page, numbers in lines.items():
                wanted[page].append((pair, numbers))
    total, pairs = sum(map(len, wanted.values())), []
    sources, problems = find_sources([wiki])
    for problem in problems:
        log.warning("%s", problem)
    for found in (each for source in sources for each in read_pages(source)):
        if rows := wanted.pop(normal((found.id, 0))[0], None):
            sentences = found.document().sentences
            whole = " ".join(sentence.text for sentence in sentences)
            for pair, numbers in rows:
                text = (
                    " ".join(each.text for each in sentences if each.line in numbers)
                    if use_sentences
                    else whole
                )
                if text:
                    pairs.append(Pair(pair.statement, text, pair.label, pair.id))
    if not pairs:
        raise UserError(f"{claims_path} has no verifiable claim whose evidence is in {wiki}.")
    if len(pairs) < total:
        log.warning(
            "%s: skipped %d of %d rows, whose evidence is not in %s.",
            claims_path,
            total - len(pairs),
            total,
            wiki,
        )
    return pairs
