"""Raw scores that sum a word's similarity to the seeds: NPMI and LSA (section 4.1).

`members` is a matrix of seeds by sets of seeds. Each function returns r_ij + |S_i| for every word
j and set i, which is not negative, with each seed left out of its own score.
"""

import numpy as np

from formalist_builder.arrays import Floats, Integers, Mask, Sparse, unit_rows
from formalist_builder.lexicon.svd import right_vectors

_SEEDS_AT_ONCE = 256


def npmi(together: Floats, first: Floats, second: Floats) -> Floats:
    """NPMI(x, y) = log(p(x, y) / (p(x) p(y))) / -log p(x, y), for words that meet."""
    surprise = -np.log(together)
    scores: Floats = np.divide(
        np.log(together / (first * second)), surprise, np.ones_like(surprise), where=surprise > 0
    )
    return scores


def npmi_scores(documents: Sparse, seeds: Integers, members: Mask) -> Floats:
    """r_ij is the sum of NPMI(w_j, s) over the seeds s of set i; words that never meet have -1."""
    counts = documents.astype(np.int32)
    total = counts.shape[0]
    chance = counts.sum(axis=0) / total
    of_seeds = counts[:, seeds].T.tocsr()
    sums = np.zeros((counts.shape[1], members.shape[1]))
    for start in range(0, len(seeds), _SEEDS_AT_ONCE):
        some = slice(start, start + _SEEDS_AT_ONCE)
        pairs = (of_seeds[some] @ counts).tocoo()
        pairs.data = 1 + npmi(pairs.data / total, chance[seeds[some]][pairs.row], chance[pairs.col])
        sums += pairs.T @ members[some].astype(float)
    return _leave_one_out(sums, seeds, members, np.where(chance[seeds] > 0, 2.0, 0.0))


def lsa_vectors(documents: Sparse, dimensions: int, seed: int, threads: int) -> Floats:
    """Latent semantic analysis of the binary matrix: each word's row of V S."""
    vectors, values = right_vectors(documents, dimensions, seed, threads)
    vectors *= values
    return vectors


def lsa_scores(vectors: Floats, seeds: Integers, members: Mask) -> Floats:
    """r_ij is the sum of cos(v_j, v_s) over the seeds s of set i."""
    units = unit_rows(vectors)
    sums = (units @ (units[seeds].T @ members.astype(np.float32))).astype(float) + members.sum(0)
    return _leave_one_out(sums, seeds, members, 1 + np.square(units[seeds]).sum(axis=1))


def _leave_one_out(sums: Floats, seeds: Integers, members: Mask, own: Floats) -> Floats:
    """The other seeds' sum is scaled up to the whole set, to compare with other words."""
    sizes = members.sum(axis=0)
    others = (sums[seeds] - own[:, None]) * sizes / np.maximum(sizes - 1, 1)
    sums[seeds] = np.where(members & (sizes > 1), others, sums[seeds])
    return sums
