"""A view as one flat array. The manual's PettingZoo page gives the layout."""

from collections import Counter

import numpy as np

import kortdomino as kd
from kortdomino.envs._layout import card_places, domino_places, has_effects, seats_from

Vector = np.ndarray[tuple[int], np.dtype[np.float32]]

_MOST_SKIPS = 10


class Encoder:
    """Turns views under one set of rules into arrays of numbers from 0 to 1.

    Each number is a count over a scale. The pieces are all counted at once, by their columns.
    """

    def __init__(self, rules: kd.Rules) -> None:
        cards, dominoes = Counter(rules.cards), Counter(rules.dominoes)
        players, places = rules.players, domino_places(rules)
        scales: list[int] = []

        def add(part: list[int]) -> int:
            scales.extend(part)
            return len(scales) - len(part)

        self._cards = {card: column for column, card in enumerate(cards)}
        self._dominoes = {domino: column for column, domino in enumerate(dominoes)}
        self._hand = [add([1] * len(cards)) for _ in range(card_places(rules))]
        self._rows = [[add([1] * len(dominoes)) for _ in range(places)] for _ in range(players)]
        self._discards = add([*cards.values()])
        self._hidden = add([*cards.values()])
        self._boneyard = add([*dominoes.values()])
        self._figures = add([card_places(rules)] * players + [1] * (2 * players))
        add([1, len(rules.cards), rules.round_limit * players])

        # Only rules that need them have these, so that the others keep their space.
        self._has_effects = has_effects(rules)
        self._has_teams = len(rules.teams) < players
        self._is_uneven = len(set(rules.hand_sizes)) > 1
        add(([_MOST_SKIPS] * players + [1]) * self._has_effects)
        add([1] * players * self._has_teams)
        add([rules.hand_size] * players * self._is_uneven)
        self._open_hands = [add([*cards.values()]) for _ in range(players) if rules.open_hands]

        self._scales = np.array(scales, np.float64)
        self.size = len(scales)

    def encode(self, view: kd.View) -> Vector:
        assert view.player is not None
        order = seats_from(view.player, len(view.seats))
        seats = [view.seats[number] for number in order]
        counts = np.bincount(self._columns(view, seats), minlength=self.size)
        figures = self._figures_of(view, seats, order)
        counts[self._figures : self._figures + len(figures)] = figures
        return (counts / self._scales).astype(np.float32)

    def _columns(self, view: kd.View, seats: list[kd.SeatView]) -> list[int]:
        """Return the place in the array at which each piece is counted."""
        cards, dominoes = self._cards, self._dominoes
        columns = [row + cards[card] for row, card in zip(self._hand, view.hand, strict=False)]
        columns += [
            row + dominoes[domino]
            for rows, seat in zip(self._rows, seats, strict=True)
            for row, domino in zip(rows, seat.dominoes, strict=False)
        ]
        columns += [self._discards + cards[card] for card in view.discard_pile]
        columns += [self._hidden + cards[card] for card in view.hidden_cards]
        columns += [self._boneyard + dominoes[domino] for domino in view.hidden_dominoes]
        for start, seat in zip(self._open_hands, seats, strict=False):
            columns += [start + cards[card] for card in seat.hand or ()]
        return columns

    def _figures_of(self, view: kd.View, seats: list[kd.SeatView], order: list[int]) -> list[int]:
        mover, starter = None if view.is_over else view.turn.player, view.first_player
        figures = [seat.hand_size for seat in seats]
        figures += [number == mover for number in order]
        figures += [number == starter for number in order]
        figures += [bool(view.turn.actions), view.foundation_size, len(view.history)]
        if self._has_effects:
            figures += [min(seat.skips, _MOST_SKIPS) for seat in seats]
            figures.append(view.direction < 0)
        if self._has_teams:
            [team] = [team for team in view.rules.teams if view.player in team]
            figures += [number in team for number in order]
        if self._is_uneven:
            figures += [view.rules.hand_sizes[number] for number in order]
        return figures
