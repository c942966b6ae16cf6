import numpy as np

from hilo_lab._policies import are_probabilities


def test_only_float16_rows_may_miss_one_by_more_than_a_ten_thousandth():
    thirds = np.full((1, 3), 1 / 3, dtype=np.float16).astype(np.float64)
    assert abs(thirds.sum() - 1) > 2e-4
    assert are_probabilities(thirds)
    assert are_probabilities(np.array([[0.3, 0.70005]]))
    assert not are_probabilities(np.array([[0.3, 0.7005]]))
    assert not are_probabilities(np.array([[1e9, 0.0]]))
