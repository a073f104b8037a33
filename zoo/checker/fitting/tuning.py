"""The head's few settings, fitted on what each member predicts for the fold that it never saw."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from sklearn.linear_model import LogisticRegression

from zoo.checker.calibration import margins
from zoo.checker.deciding import MOST_COMPANY, faults_of
from zoo.checker.fitting.training import Row, held_out
from zoo.checker.head import Head, HeadSettings
from zoo.data.labels import SUPPORTS

# The sets of real texts that have both labels.
TEXT_SETS = ("ragtruth", "wice", "summedits", "contractnli", "infotabs", "defacto", "factcg")
# The sets in which people marked the spans.
SPAN_SETS = ("ragtruth", "wice_spans")
LONG_TEXT = 4
COMPANY_WEIGHTS = [step / 20 for step in range(21)]
WORD_MARGINS = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5)
SETTLED_LEADS = [step / 4 for step in range(4, 21)]
MOST_FAULTS_LOST = 0.0075
# Most sets do not tell the two unsupported labels apart, and their claims draw the head towards NOT ENOUGH
# INFO. This makes up for that. It was chosen on FEVER's dev claims, and the bias against SUPPORTS
# for the best balanced accuracy on held-out training rows.
LABEL_BIAS = np.array([-0.2, 0.35, -0.3])

Predictions = Sequence[tuple[np.ndarray, np.ndarray]]


def tuned(
    head: Head, rows: Sequence[Row], predictions: Predictions, label_bias: np.ndarray = LABEL_BIAS
) -> Head:
    head = replace(
        head, weights={**head.weights, "claim_output.bias": head.weights["claim_output.bias"] + label_bias}
    )
    predictions = [(logits + label_bias, words) for logits, words in predictions]
    company, scale = _score_settings(rows, predictions)
    word_margin = max(WORD_MARGINS, key=lambda margin: _word_f1(rows, predictions, margin))
    settled_lead = _settled_lead(head, rows, predictions)
    return replace(head, settings=HeadSettings(company, round(scale, 3), word_margin, settled_lead))


def _settled_lead(head: Head, rows: Sequence[Row], predictions: Predictions) -> float | None:
    """The least lead from which stopping early lets hardly any fault through that reading on would find."""
    caught = [
        row
        for row, (logits, _) in zip(rows, predictions, strict=True)
        if row.example.label != SUPPORTS and margins(logits) < 0
    ]
    early = [[row._replace(features=each) for each in row.early] for row in caught if row.early]
    leads = np.array([max(margins(logits) for logits, _ in held_out(head, each)) for each in early])
    safe = (lead for lead in SETTLED_LEADS if (leads > lead).sum() <= MOST_FAULTS_LOST * len(caught))
    return next(safe, None) if early else None


def _score_settings(rows: Sequence[Row], predictions: Predictions) -> tuple[float, float]:
    """The company weight, and the scale that calibrates the score with each set's labels balanced."""
    texts = defaultdict(list)
    for row, (logits, _) in zip(rows, predictions, strict=True):
        if row.set_name in TEXT_SETS:
            texts[row.set_name, row.example.text_id].append((margins(logits), row.example.label == SUPPORTS))
    weakest = np.array([min(each)[0] for each in texts.values()])
    company = np.log([min(len(each), MOST_COMPANY) for each in texts.values()])
    labels = np.array([all(is_supported for _, is_supported in each) for each in texts.values()])
    strata = [(name, label) for (name, _), label in zip(texts, labels, strict=True)]
    sizes = Counter(strata)
    weights = np.array([len(strata) / len(sizes) / sizes[each] for each in strata])

    def flagged(weight: float, among: np.ndarray) -> float:
        return float(np.average(weakest + weight * company < 0, weights=weights * labels * among))

    # The least weight at which faithful long texts are flagged no more often than faithful single claims.
    is_long, alone = company >= np.log(LONG_TEXT), flagged(0, company == 0)
    weight = next((each for each in COMPANY_WEIGHTS if flagged(each, is_long) <= alone), COMPANY_WEIGHTS[-1])
    fitted = LogisticRegression(fit_intercept=False).fit(
        (weakest + weight * company)[:, None], labels, weights
    )
    return weight, float(fitted.coef_[0, 0])


def _word_f1(rows: Sequence[Row], predictions: Predictions, margin: float) -> float:
    """The mean over the sets, among their unsupported claims."""
    shared, total = Counter[str](), Counter[str]()
    for row, (_, logits) in zip(rows, predictions, strict=True):
        if row.set_name in SPAN_SETS and row.faults and any(row.faults):
            gold = {word for word, is_fault in zip(row.words, row.faults, strict=True) if is_fault}
            marked = {word for run in faults_of(row.words, logits, margin) for word in run}
            shared[row.set_name] += 2 * len(gold & marked)
            total[row.set_name] += len(gold) + len(marked)
    return float(np.mean([shared[name] / total[name] for name in total]))
