"""Each method on an input whose answer can be worked out on paper."""

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import sparse

from formalist_builder.evaluate.lexicon_table import training_sets
from formalist_builder.lexicon.accuracy import accuracies_along, pairwise_accuracy
from formalist_builder.lexicon.form import fit_form, spelling_matrix
from formalist_builder.lexicon.kernel import Kernel
from formalist_builder.lexicon.lda import SeededLda
from formalist_builder.lexicon.refinement import normalise, propagate, rank_regression
from formalist_builder.lexicon.seeds import Seeds
from formalist_builder.lexicon.similarity import lsa_scores, npmi_scores
from formalist_builder.lexicon.svd import right_vectors


def test_npmi_is_one_for_companions_zero_for_independence_and_minus_one_for_strangers():
    # The seed, a companion, an independent word and a stranger.
    documents = sparse.csr_array([[1, 1, 1, 0], [1, 1, 0, 0], [0, 0, 1, 1], [0, 0, 0, 1]])
    scores = npmi_scores(documents, np.array([0]), np.array([[True]]))
    assert scores[1:, 0] - 1 == pytest.approx([1, 0, -1])


def test_lsa_sums_cosines_and_leaves_each_seed_out():
    vectors = np.array([[2, 0], [0, 3], [1, 0], [-1, 0]], np.float32)
    scores = lsa_scores(vectors, np.array([0, 1]), np.array([[True], [True]]))
    # A seed sees only the other, at cosine 0, scaled to two seeds: (0 + 1) * 2.
    assert scores[:, 0] == pytest.approx([2, 2, 3, 1])


def test_normalisation():
    assert normalise(np.array([[3.0, 1.0], [10.0, 30.0]])) == pytest.approx(
        np.array([[1, -1], [-1, 1]])
    )


def test_lda_passes_a_seeds_topic_to_its_companions_but_not_to_itself():
    documents = sparse.csr_array(np.array([[1, 1, 0, 0, 1]] * 5 + [[0, 0, 1, 1, 1]] * 5, bool))
    model = SeededLda(documents, np.array([0, 2]))
    beta = model.beta(np.eye(2, dtype=bool))
    assert beta.sum(axis=0) == pytest.approx([1, 1])
    assert beta[0, 1] == pytest.approx(0, abs=1e-9)
    assert beta[1, 0] > 3 * beta[1, 1] > 0
    assert beta[3, 1] > 3 * beta[3, 0] > 0
    assert beta[4, 0] == pytest.approx(beta[4, 1])
    assert model.scores(np.eye(2, dtype=bool), 0)[0, 1] > 0.01


def test_propagation_sums_the_nearest_seeds_of_each_style():
    base = np.array([[0.0, 0], [1, 0], [2, 0], [4, 0]])
    labels = np.array([[1, 0], [0, 1], [1, 0]])
    scores = propagate(base, np.array([0, 1]), np.array([1, 2, 3]), labels, "l2", np.array([1, 2]))
    assert scores[0] == pytest.approx(np.array([[1, 0], [1, 1 / 2]]), abs=1e-5)
    assert scores[1] == pytest.approx(np.array([[0, 1], [1 / 3, 1]]), abs=1e-5)


def test_regression_takes_the_smallest_weight_that_orders_every_pair():
    vectors = np.array([[1.0, 0.0], [1.5, 1.0]])
    weights = rank_regression(vectors, np.array([[1, 0], [0, 1]]))
    assert weights == pytest.approx(np.array([[1, 0], [-0.501, 1]]))


def test_pairwise_accuracy_counts_a_tie_as_wrong_and_skips_the_unsure():
    assert pairwise_accuracy(np.array([3, 1, 1, 0, 9]), np.array([1, 1, 0, 0, -1])) == 3 / 4


@settings(derandomize=True, max_examples=50, deadline=None)
@given(st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=2, max_size=9))
def test_the_search_agrees_with_the_definition(points):
    start, direction = np.array(points, float).T
    labels, steps = np.arange(len(points)) % 2, np.arange(-8, 9) / 4
    expected = [pairwise_accuracy(start + step * direction, labels) for step in steps]
    assert accuracies_along(start, direction, steps, labels) == pytest.approx(expected)


def test_svd_agrees_with_the_exact_one():
    chance = np.random.default_rng(0)
    matrix, rows, columns = chance.random((40, 25)) < 0.3, chance.random(40), chance.random(25) + 1
    vectors, values = right_vectors(sparse.csr_array(matrix), 5, 0, 2, rows, columns)
    _, exact_values, exact = np.linalg.svd(matrix * rows[:, None] * columns)
    assert values == pytest.approx(exact_values[:5], rel=1e-3)
    assert np.abs(exact[:5] @ vectors) == pytest.approx(np.eye(5), abs=1e-2)


def test_svd_gives_no_more_dimensions_than_the_matrix_has():
    assert right_vectors(sparse.csr_array(np.ones((9, 4))), 3, 0)[1] == pytest.approx([6])


def test_the_kernel_learns_what_no_line_can():
    corners = np.array([[0, 0], [1, 1], [0, 1], [1, 0]], np.float32)
    rows, targets = np.arange(4), np.array([1.0, 1, 0, 0])
    kernel = Kernel(corners, rows, 0)
    coefficients = kernel.fit(sparse.csr_array(np.eye(4)), targets, np.ones(4), 1e-4)
    assert kernel.predict(coefficients, rows) == pytest.approx(targets, abs=0.01)


def test_the_form_table_learns_an_ending():
    stems = [first + second for first in "bcdfglmp" for second in "aeiou"]
    words = [stem + ending for ending in ("tion", "zzle") for stem in stems]
    table = fit_form(spelling_matrix(words), np.repeat([[1.0], [-1.0]], len(stems), axis=0))
    assert spelling_matrix(["rotion", "rozzle"]) @ table == pytest.approx(
        np.array([[1], [-1]]), abs=0.15
    )


def test_each_run_tests_every_word_once_in_even_folds():
    seeds = Seeds(("a", "b"), list("abcdefghi"), np.array([[1, 0]] * 3 + [[0, 1]] * 6))
    tested = ~np.array(training_sets(seeds, 2, 0)).reshape(2, 3, 9)
    assert (tested.sum(axis=1) == 1).all()
    assert (tested[:, :, :3].sum(axis=2) == 1).all()
    assert (tested[0] != tested[1]).any()
