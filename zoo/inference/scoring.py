"""A classifier's answers beside the gold labels."""

from collections.abc import Sequence

from zoo.data.pairs import Pair
from zoo.inference.predictor import PairClassifier, Prediction, rounded
from zoo.metrics.report import ScoredRow


def scored_pairs(
    predictor: PairClassifier, pairs: Sequence[Pair], answers: Sequence[Prediction]
) -> list[ScoredRow]:
    """The pairs' labels are in the predictor's spelling."""
    has_genres = any(pair.genre for pair in pairs)
    rows = []
    for pair, answer in zip(pairs, answers, strict=True):
        texts = (pair.statement, pair.evidence)[:: 1 if predictor.statement_first else -1]
        extra = {"probabilities": rounded(answer.probabilities)}
        rows.append(
            ScoredRow(
                id=pair.id,
                texts=dict(zip(predictor.order, texts, strict=True)),
                gold=pair.label,
                predicted=answer.label,
                correct=pair.label == answer.label,
                severity=severity(answer.probabilities, str(pair.label)),
                cell=(str(pair.label), answer.label),
                group=pair.evidence,
                extra=extra
                | ({"genre": pair.genre} if has_genres else {})
                | ({} if answer.sentences is None else {"sentences": list(answer.sentences)}),
            )
        )
    return rows


def severity(probabilities: dict[str, float], gold: str) -> float:
    """By how much the likeliest other label leads the gold one."""
    others = (probability for label, probability in probabilities.items() if label != gold)
    return max(others, default=0.0) - probabilities.get(gold, 0.0)
