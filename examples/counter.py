"""A card counter that sees only the card, graded on POPGym's three levels of HigherLower."""

import numpy as np
from numpy.typing import NDArray

import hilo_lab as hilo

RANKS = np.arange(13)


class Counter:
    """Remembers the cards that have gone. Each hand it keeps only the share ``keeps`` of that."""

    def __init__(self, decks: int, keeps: float = 1.0) -> None:
        self.copies, self.keeps = 4 * decks, keeps

    def reset(self, n: int) -> None:
        self.gone = np.zeros((n, 13))

    def act(self, cards: NDArray[np.int64]) -> NDArray[np.bool_]:
        self.gone = self.keeps * self.gone + (cards[:, None] == RANKS)
        higher_less_lower = (self.copies - self.gone) * np.sign(RANKS - cards[:, None])
        return np.asarray(higher_less_lower.sum(axis=1) > 0)


scores = {}
for level, decks in {"Easy": 1, "Medium": 2, "Hard": 3}.items():
    for keeps in (1.0, 0.99):
        grade = hilo.evaluate(Counter(decks, keeps), "even", decks=decks, observe="card")
        # POPGym divides rewards by the number of cards.
        score, error = grade.agent.per_episode / (52 * decks), grade.agent.std_error or 0.0
        scores[level, keeps] = score
        print(f"{level:6} keeps {keeps:4.0%}: {score:.5f} ± {error / (52 * decks):.5f}")
