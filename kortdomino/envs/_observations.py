"""A view as one flat array. The manual's PettingZoo page gives the layout."""

from collections import Counter
from collections.abc import Mapping
from itertools import count
from operator import getitem
from typing import Any, TypedDict

import numpy as np

import kortdomino as kd
from kortdomino._common.limits import expect
from kortdomino.envs._actions import numbers_for
from kortdomino.envs._layout import card_places, domino_places, has_effects, once_for_each

Vector = np.ndarray[tuple[int], np.dtype[np.float32]]

_MOST_SKIPS = 10

_Columns = dict[kd.Card | kd.Domino, int]
"""The column of each piece, in one part of the array."""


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

        def add_pieces(copies: Mapping[Any, int]) -> _Columns:
            return dict(zip(copies, count(add([*copies.values()]))))

        one_card, one_domino = dict.fromkeys(cards, 1), dict.fromkeys(dominoes, 1)
        self._hand = [add_pieces(one_card) for _ in range(card_places(rules))]
        self._rows = [[add_pieces(one_domino) for _ in range(places)] for _ in range(players)]
        self._discards, self._hidden = add_pieces(cards), add_pieces(cards)
        self._boneyard = add_pieces(dominoes)
        self._figures = add([card_places(rules)] * players + [1] * (2 * players))
        add([1, len(rules.cards), rules.round_limit * players])

        # Only rules that need them have these, so that the others keep their space.
        self._has_effects = has_effects(rules)
        self._has_teams = len(rules.teams) < players
        self._is_uneven = len(set(rules.hand_sizes)) > 1
        add(([_MOST_SKIPS] * players + [1]) * self._has_effects)
        add([1] * players * self._has_teams)
        add([rules.hand_size] * players * self._is_uneven)
        self._open_hands = [add_pieces(cards) for _ in range(players) if rules.open_hands]

        self._scales = np.array(scales, np.float32)
        self.size = len(scales)

    def encode(self, view: kd.View) -> Vector:
        if view.player is None:
            raise kd.RulesError("a spectator has no observation")
        order = [*range(view.player, len(view.seats)), *range(view.player)]  # its own seat first
        seats = [view.seats[number] for number in order]
        counts = np.bincount(self._columns(view, seats), minlength=self.size).astype(np.float32)
        figures = self._figures_of(view, seats, order)
        counts[self._figures : self._figures + len(figures)] = figures
        counts /= self._scales
        return counts

    def _columns(self, view: kd.View, seats: list[kd.SeatView]) -> list[int]:
        """Return the place in the array at which each piece is counted."""
        columns = [*map(getitem, self._hand, view.hand)]
        for places, seat in zip(self._rows, seats, strict=True):
            if len(seat.dominoes) > len(places):
                raise kd.RulesError("a seat has more dominoes than the spaces have places for")
            columns += map(getitem, places, seat.dominoes)
        columns += map(self._discards.__getitem__, view.discard_pile)
        columns += map(self._hidden.__getitem__, view.hidden_cards)
        columns += map(self._boneyard.__getitem__, view.hidden_dominoes)
        for shown, seat in zip(self._open_hands, seats, strict=False):
            columns += map(shown.__getitem__, seat.hand or ())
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


encoder_for = once_for_each(Encoder)


class Observation(TypedDict):
    """What an agent is shown. Both parts are built from its seat's `View` alone.

    >>> from kortdomino import envs
    >>> env = envs.env()
    >>> env.reset(seed=7)
    >>> int(env.observe(env.agent_selection)["action_mask"].sum())
    43
    """

    observation: np.ndarray[tuple[int], np.dtype[np.float32]]
    """The table, as numbers from 0 to 1."""
    action_mask: np.ndarray[tuple[int], np.dtype[np.int8]]
    """1 at the index of each legal action. It is all 0 when it is not this agent's turn."""


def view_to_observation(view: kd.View) -> Observation:
    """Return what the environment's ``observe`` gives for a view, so that a policy can be a bot.

    >>> from kortdomino import envs
    >>> envs.view_to_observation(kd.new_game(seed=7).view(0))["observation"].shape
    (808,)

    Args:
        view: A seat's view, from `Game.view` or `load_view`.

    Raises:
        RulesError: The view is a spectator's, or it comes from a position in which a seat has more
            dominoes than the spaces have places for.
    """
    expect(view, kd.View)
    observation = encoder_for(view.rules).encode(view)
    return {"observation": observation, "action_mask": numbers_for(view.rules).mask(view)}
