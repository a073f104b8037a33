"""The CRF against a plain enumeration of every path."""

import itertools

import keras
import numpy as np
import pytest
from scipy.special import logsumexp, softmax

from zoo.data.relation_tags import (
    AFTER,
    BEFORE,
    FOLLOWERS,
    LAST_STATES,
    STATES,
    marked_span,
    span_states,
    span_tags,
)
from zoo.data.relations import RelationRow
from zoo.families.lorem.decoding import decode, decode_with_phrases, with_prior
from zoo.families.lorem.targets import allowed_states
from zoo.metrics.relations import spans
from zoo.models.crf import (
    LinearChainCRF,
    build_decoder,
    likelihood_loss,
    log_likelihood,
    marginal_loss,
    only,
    partial_likelihood_loss,
    partial_marginal_loss,
)
from zoo.models.inference import forward

FREE = [[0, 1, 2]] * 3, [0, 1, 2]
RELATION = [FOLLOWERS[state] for state in range(len(STATES))], LAST_STATES
LENGTHS = (4, 1, 3, 2)


def random_chain(rules, seed, lengths=LENGTHS):
    random = np.random.default_rng(seed)
    layer = LinearChainCRF(*rules)
    scores = random.normal(0, 2, (len(lengths), max(lengths), layer.states)).astype("float32")
    present = np.arange(max(lengths)) < np.array(lengths)[:, None]
    layer.build(scores.shape)
    layer.set_weights([random.normal(0, 1, weight.shape) for weight in layer.weights])
    return layer, scores, present


def enumerated(layer, scores):
    """Every allowed path of one row, and its log-probability, from the textbook definition."""
    transitions, start, end = (weight.astype(float) for weight in layer.get_weights())
    paths = [
        path
        for path in itertools.product(range(layer.states), repeat=len(scores))
        if path[-1] in layer.last_states
        and all(after in layer.followers[before] for before, after in itertools.pairwise((0, *path)))
    ]
    totals = [
        start[path[0]]
        + sum(scores[position, state] for position, state in enumerate(path))
        + sum(transitions[move] for move in itertools.pairwise(path))
        + end[path[-1]]
        for path in paths
    ]
    return np.array(paths), np.array(totals) - logsumexp(totals)


def marginals(paths, log_probabilities, states):
    return np.einsum("p,pts->ts", np.exp(log_probabilities), np.eye(states)[paths])


@pytest.mark.parametrize("rules", [FREE, RELATION], ids=["free", "relation"])
def test_likelihood_marginals_and_viterbi_match_enumeration(rules):
    decoder = forward(build_decoder(len(rules[0])))
    for seed in range(4):
        layer, scores, present = random_chain(rules, seed)
        potentials = np.array(layer(scores, present))
        decoded = decoder(potentials)
        for row, length in enumerate(LENGTHS):
            paths, expected = enumerated(layer, scores[row, :length])
            padded = np.pad(paths, [(0, 0), (0, max(LENGTHS) - length)])
            repeated = potentials[[row] * len(paths)]
            assert np.array(log_likelihood(repeated, padded)) == pytest.approx(expected, abs=1e-4)
            assert decoded["path"][row].tolist() == padded[expected.argmax()].tolist()
            assert decoded["log_probability"][row] == pytest.approx(expected.max(), abs=1e-4)
            shares = marginals(paths, expected, layer.states)
            assert np.exp(decoded["log_marginals"][row, :length]) == pytest.approx(shares, abs=1e-5)
            cross_entropy = -np.log(shares[np.arange(length), paths[-1]]).sum()
            assert float(marginal_loss(padded[-1:], repeated[:1])[0]) == pytest.approx(
                cross_entropy, abs=1e-4
            )


@pytest.mark.skipif(keras.backend.backend() != "tensorflow", reason="uses TensorFlow's tape")
def test_the_gradient_in_a_traced_graph_is_the_marginals_less_the_truth():
    import tensorflow as tf

    layer, scores, present = random_chain(RELATION, 0, lengths=(4,))
    truth = span_states((1, 3), 4)

    @tf.function(input_signature=[tf.TensorSpec((None, None, layer.states))], autograph=False)
    def gradient(scores):
        with tf.GradientTape() as tape:
            tape.watch(scores)
            loss = likelihood_loss(truth[None], layer(scores, present))
        return tape.gradient(loss, scores)

    expected = marginals(*enumerated(layer, scores[0]), layer.states) - np.eye(layer.states)[truth]
    assert gradient(scores).numpy()[0] == pytest.approx(expected, abs=1e-5)


def test_the_relation_chain_allows_exactly_the_rows_with_one_span_or_none():
    layer, scores, _ = random_chain(RELATION, 0, lengths=(4,))
    every_span = [None, *itertools.combinations(range(5), 2)]
    paths, _ = enumerated(layer, scores[0])
    assert sorted(paths.tolist()) == sorted(span_states(span, 4).tolist() for span in every_span)


def test_two_taggers_are_multiplied():
    changed = 0
    for seed in range(0, 12, 2):
        chains = [random_chain(RELATION, seed + offset) for offset in (0, 1)]
        potentials = [
            [row[:length] for row, length in zip(np.array(layer(scores, present)), LENGTHS, strict=True)]
            for layer, scores, present in chains
        ]
        valid, argmax, alone = decode(potentials), decode(potentials, "argmax"), decode(potentials[:1])
        for row, length in enumerate(LENGTHS):
            (paths, first), (_, second) = (
                enumerated(layer, scores[row, :length]) for layer, scores, _ in chains
            )
            assert valid[row].tags == [STATES[state] for state in paths[(first + second).argmax()]]
            assert valid[row].confidence == pytest.approx(softmax((first + second) / 2).max(), abs=1e-5)
            by_tag = [marginals(paths % AFTER, each, AFTER) for each in (first, second)]
            assert argmax[row].tags == [STATES[state] for state in (by_tag[0] * by_tag[1]).argmax(axis=1)]
            changed += valid[row].tags != alone[row].tags
    assert changed


def test_decoding_is_valid_and_avoids_entities_where_the_argmax_is_not():
    lengths = tuple(np.random.default_rng(0).integers(1, 70, 200))
    layer, scores, present = random_chain(RELATION, 0, lengths)
    entities = np.random.default_rng(1).random(present.shape) < 0.2
    scores[:, :, 1:AFTER] += 1
    scores = scores / 4 + entities[:, :, None] * only([BEFORE, AFTER], len(STATES))
    rows = [row[:length] for row, length in zip(np.array(layer(scores, present)), lengths, strict=True)]

    def is_valid(tags):
        return tags == span_tags("R", (spans(tags) or [None])[0], len(tags))

    for (tags, confidence), taken in zip(decode([rows]), entities, strict=True):
        assert is_valid(tags) and 0 < confidence <= 1
        assert all(tag == "O" for tag, entity in zip(tags, taken, strict=False) if entity)
    assert not all(is_valid(tags) for tags, _ in decode([rows], "argmax"))
    assert all(len(spans(tags)) == (set(tags) != {"O"}) for tags, _ in decode([rows], "clean"))


def two_chains(length):
    """Potentials for the head and the phrase, padded by one, and each CRF's probability of every span."""
    potentials, chances = [], []
    for seed in range(2):
        layer, scores, present = random_chain(RELATION, seed, (length, length + 1))
        potentials.append(np.array(layer(scores, present))[0])
        paths, logarithms = enumerated(layer, scores[0, :length])
        marked = (marked_span([STATES[state] for state in path], "R") for path in paths)
        chances.append(dict(zip(marked, np.exp(logarithms), strict=True)))
    return np.stack(potentials, axis=1), *chances


def covers(outer, inner):
    return bool(outer and inner) and outer[0] <= inner[0] and inner[1] <= outer[1]


def test_a_row_that_marks_one_of_head_and_phrase_bounds_the_other():
    potentials, heads, phrases = two_chains(4)

    def loss(function, span, **known):
        row = RelationRow(1, "", ("a",) * 4, tags=tuple(span_tags("R", span, 4)), **known)
        allowed = np.pad(allowed_states(row), [(0, 1), (0, 0), (0, 0)], constant_values=1)
        return float(function(allowed[None].astype("float32"), potentials[None])[0])

    for span in filter(None, heads):
        around = sum(chance for other, chance in phrases.items() if covers(other, span))
        inside = sum(chance for other, chance in heads.items() if covers(span, other))
        found = [
            loss(partial_likelihood_loss, span, **known)
            for known in ({}, {"phrase": span, "has_head": False})
        ]
        assert found == pytest.approx(-np.log([heads[span] * around, inside * phrases[span]]), abs=1e-3)
    assert loss(partial_likelihood_loss, None) == pytest.approx(-np.log(heads[None]), abs=1e-3)
    expected = marginal_loss(np.zeros((1, 5)), potentials[None, :, 0])
    assert loss(partial_marginal_loss, None) == pytest.approx(float(expected[0]), abs=1e-3)


def test_a_prior_multiplies_the_odds_of_a_relation():
    potentials, heads, _ = two_chains(3)
    for odds in (1e-6, 4):
        weights = [chance * (odds if span else 1) for span, chance in heads.items()]
        for row in (potentials[:3], potentials[:3, 0]):
            ((tagged, _),) = decode_with_phrases([[with_prior(row, odds)]])
            assert tagged.confidence == pytest.approx(max(weights) / sum(weights), abs=1e-4)


def test_the_phrase_is_the_best_span_around_the_head():
    for length in range(1, 5):
        potentials, heads, phrases = two_chains(length)
        ((tagged, phrase),) = decode_with_phrases([[potentials[:length]]])
        head = max(heads, key=heads.get)
        best = max((span for span in phrases if covers(span, head)), key=phrases.get, default=None)
        assert (marked_span(tagged.tags, "R"), marked_span(phrase, "R")) == (head, best)
