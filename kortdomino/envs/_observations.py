"""A view as one flat array. The manual's PettingZoo page gives the layout."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

import kortdomino as kd

Vector = NDArray[np.float32]
Piece = TypeVar("Piece", kd.Card, kd.Domino)


class Encoder:
    """Turns views under one set of rules into arrays of numbers from 0 to 1."""

    def __init__(self, rules: kd.Rules) -> None:
        self._card_supply = Counter(rules.cards)
        self._domino_supply = Counter(rules.dominoes)
        self._cards = {card: place for place, card in enumerate(self._card_supply)}
        self._dominoes = {domino: place for place, domino in enumerate(self._domino_supply)}

    def encode(self, view: kd.View) -> Vector:
        assert view.player is not None
        rules, turn = view.rules, view.turn
        order = [(view.player + step) % rules.players for step in range(rules.players)]
        seats = [view.seats[number] for number in order]
        parts = [
            _one_hot(view.hand, rules.hand_size, self._cards),
            *(_one_hot(seat.dominoes, rules.draft.total, self._dominoes) for seat in seats),
            _shares(view.discard_pile, self._card_supply),
            _shares(view.hidden_cards, self._card_supply),
            _shares(view.hidden_dominoes, self._domino_supply),
            [seat.hand_size / rules.hand_size for seat in seats],
            [number == turn.player and not view.is_over for number in order],
            [number == 0 for number in order],
            [
                bool(turn.actions),
                view.foundation_size / len(rules.cards),
                len(view.history) / (rules.round_limit * rules.players),
            ],
        ]
        return np.concatenate([np.asarray(part, np.float32) for part in parts])


def _one_hot(pieces: Sequence[Piece], places: int, columns: Mapping[Piece, int]) -> Vector:
    rows = np.zeros((places, len(columns)), np.float32)
    for place, piece in enumerate(pieces):
        rows[place, columns[piece]] = 1
    return rows.ravel()


def _shares(pieces: Iterable[Piece], supply: Mapping[Piece, int]) -> list[float]:
    counts = Counter(pieces)
    return [counts.get(piece, 0) / copies for piece, copies in supply.items()]
