"""The fixed action space. The manual's PettingZoo page gives the layout.

An index names places, not pieces: a choice of cards is a bit mask over the sorted hand, a domino is
a place among the seat's sorted, unmatched dominoes, and another seat is so many steps leftwards.
"""

import operator
from functools import lru_cache
from typing import NamedTuple, SupportsIndex

import numpy as np

import kortdomino as kd
from kortdomino._common.limits import expect
from kortdomino.envs._layout import card_places, domino_places, once_for_each

Mask = np.ndarray[tuple[int], np.dtype[np.int8]]


class Holding(NamedTuple):
    """The seat and the pieces that an index is read against."""

    seat: int
    cards: tuple[kd.Card, ...]
    dominoes: tuple[kd.Domino, ...]
    mates: list[tuple[kd.Domino, ...]]
    """Each team-mate's dominoes, if they are shared."""


def holding_in(position: kd.Game | kd.View, seat: int, hand: kd.Hand) -> Holding:
    seats, rules = position.seats, position.rules
    mates = rules.owners_for(seat)[1:] if rules.shared_dominoes else ()
    shared = [seats[mate].dominoes for mate in mates]
    return Holding(seat, tuple(hand), seats[seat].dominoes, shared)


class _FormBlock(NamedTuple):
    """The indices of one extra action: by choice of cards, then by domino, then by seat."""

    form: kd.ActionForm
    start: int
    choices: list[int]
    dominoes: int
    seats: int


class ActionNumbers:
    """Numbers the actions of one set of rules."""

    def __init__(self, rules: kd.Rules) -> None:
        self._players, self._places = rules.players, domino_places(rules)
        self._block = (1 << card_places(rules)) - 1
        rows = max(map(len, rules.teams)) if rules.shared_dominoes else 1
        self._card_trades = rows * self._places * self._block
        self._domino_trades = self._card_trades + self._block
        self._pass = self._domino_trades + self._places
        self._forms: dict[str, _FormBlock] = {}
        self.size = self._pass + 1
        for form in rules.extra_actions:
            masks = sorted(range(self._block + 1), key=int.bit_count)
            choices = [bits for bits in masks if _takes(form, bits.bit_count())]
            dominoes = self._places if form.domino else 1
            seats = rules.players - 1 if form.seat else 1
            self._forms[form.verb] = _FormBlock(form, self.size, choices, dominoes, seats)
            self.size += len(choices) * dominoes * seats

    def holding(self, view: kd.View) -> Holding:
        if view.player is None:
            raise kd.RulesError("a spectator has no actions")
        own = holding_in(view, view.player, view.hand)
        if max(map(len, (own.dominoes, *own.mates))) > self._places:
            raise kd.RulesError("the seat has more dominoes than the action space has places for")
        return own

    def mask(self, view: kd.View) -> Mask:
        mask = np.zeros(self.size, np.int8)
        if not (legal := view.legal_actions()):
            return mask
        own, matches = self.holding(view), legal.matches
        for match in matches:
            mask[self._match_index(match, own)] = 1
        # The trades follow. If there are as many as the pieces allow, then all are legal, and none
        # of them need be made.
        rest = len(matches)
        for kind, start, (marks, count) in (
            (kd.TradeCards, self._card_trades, _distinct_choices(_copies_in(own.cards))),
            (kd.TradeDomino, self._domino_trades, _distinct_places(_copies_in(own.dominoes))),
        ):
            if not 0 < count <= len(legal) - rest or type(legal[rest + count - 1]) is not kind:
                break
            mask[start : start + len(marks)] = marks
            rest += count
        for place in range(rest, len(legal)):
            mask[self.index(legal[place], own)] = 1
        return mask

    def _match_index(self, match: kd.Match, own: Holding) -> int:
        for row, dominoes in enumerate((own.dominoes, *own.mates)):
            if match.domino in dominoes:
                place = row * self._places + dominoes.index(match.domino)
                return place * self._block + _bits(own.cards, match.cards) - 1
        raise ValueError(match.domino)

    def index(self, action: kd.Action, own: Holding) -> int:
        try:
            if type(action) is kd.Match and action.cards:
                return self._match_index(action, own)
            if type(action) is kd.TradeDomino:
                return self._domino_trades + own.dominoes.index(action.domino)
            if type(action) is kd.TradeCards and action.cards:
                return self._card_trades + _bits(own.cards, action.cards) - 1
            if type(action) is kd.Pass:
                return self._pass
            if type(action) is kd.ExtraAction:
                return self._extra_index(action, own)
        except kd.RulesError:
            raise
        except ValueError:  # a piece was not found
            pass
        raise kd.RulesError(f"'{action}' has no index: seat {own.seat} lacks the pieces for it")

    def _extra_index(self, action: kd.ExtraAction, own: Holding) -> int:
        block = self._forms.get(action.verb)
        shape = action.domino is not None, action.seat is not None
        if not (
            block
            and _takes(block.form, len(action.cards))
            and shape == (block.form.domino, block.form.seat)
        ):
            raise kd.RulesError(f"'{action}' has no index: these rules have no such action")
        place = 0 if action.domino is None else own.dominoes.index(action.domino)
        steps = 1
        if action.seat is not None:
            if action.seat == own.seat or action.seat not in range(self._players):
                raise kd.RulesError(f"'{action}' has no index: it must name another seat")
            steps = (action.seat - own.seat) % self._players
        choice = block.choices.index(_bits(own.cards, action.cards))
        return block.start + (choice * block.dominoes + place) * block.seats + steps - 1

    def action(self, index: SupportsIndex, own: Holding) -> kd.AnyAction:
        number = operator.index(index)
        if not 0 <= number < self.size:
            raise kd.RulesError(f"an action index must be from 0 to {self.size - 1}, not {number}")
        try:
            if number < self._domino_trades:
                place, choice = divmod(number, self._block)
                cards = _chosen(own.cards, choice + 1)
                if number >= self._card_trades:
                    return kd.TradeCards(cards)
                row, place = divmod(place, self._places)
                return kd.Match((own.dominoes, *own.mates)[row][place], cards)
            if number < self._pass:
                return kd.TradeDomino(own.dominoes[number - self._domino_trades])
            return kd.Pass() if number == self._pass else self._extra_action(number, own)
        except IndexError:
            message = f"action {number} points at a card or domino that seat {own.seat} lacks"
            raise kd.RulesError(message) from None

    def _extra_action(self, number: int, own: Holding) -> kd.ExtraAction:
        block = next(each for each in reversed(self._forms.values()) if each.start <= number)
        rest, seats_between = divmod(number - block.start, block.seats)
        choice, place = divmod(rest, block.dominoes)
        return kd.ExtraAction(
            block.form.verb,
            _chosen(own.cards, block.choices[choice]),
            own.dominoes[place] if block.form.domino else None,
            (own.seat + 1 + seats_between) % self._players if block.form.seat else None,
        )


def _takes(form: kd.ActionForm, cards: int) -> bool:
    return form.cards <= cards <= (form.max_cards or form.cards)


def _bits(hand: tuple[kd.Card, ...], cards: tuple[kd.Card, ...]) -> int:
    """Return the first places in the hand that hold these sorted cards."""
    bits = place = 0
    for card in cards:
        place = hand.index(card, place) + 1
        bits |= 1 << place - 1
    return bits


def _chosen(hand: tuple[kd.Card, ...], bits: int) -> list[kd.Card]:
    return [hand[place] for place in range(bits.bit_length()) if bits >> place & 1]


def _copies_in(pieces: tuple[object, ...]) -> tuple[bool, ...]:
    """Say, for each of some sorted pieces, whether it equals the one before."""
    return tuple(map(operator.is_, pieces, (None, *pieces)))


@lru_cache(maxsize=1024)
def _distinct_choices(copies: tuple[bool, ...]) -> tuple[Mask, int]:
    """Mark and count the choices that take the first of equal cards."""
    later = sum(is_copy << place for place, is_copy in enumerate(copies))
    marks = [not bits & later & ~(bits << 1) for bits in range(1, 1 << len(copies))]
    return np.array(marks, np.int8), sum(marks)


@lru_cache(maxsize=1024)
def _distinct_places(copies: tuple[bool, ...]) -> tuple[Mask, int]:
    """Mark and count the first of equal dominoes."""
    return np.array([not is_copy for is_copy in copies], np.int8), copies.count(False)


numbers_for = once_for_each(ActionNumbers)


def action_to_index(view: kd.View, action: kd.Action | str) -> int:
    """Return an action's index: the lowest, if copies of a piece give it several.

    >>> from kortdomino import envs
    >>> envs.action_to_index(kd.new_game(seed=7).view(0), "match 1-4 5D")
    31

    Args:
        view: The view of the seat that acts, since an index names places among its pieces.
        action: An action, legal or not, or its text.

    Raises:
        RulesError: The action needs a piece that the seat does not have, the rules have no such
            action, or the view is a spectator's.
        NotationError: The text cannot be read.
    """
    numbers = numbers_for(view.rules)
    own = numbers.holding(view)
    action = kd.parse_action(action, rules=view.rules) if isinstance(action, str) else action
    expect(action, kd.Action)
    return numbers.index(action, own)


def index_to_action(view: kd.View, index: SupportsIndex) -> kd.AnyAction:
    """Return the action, legal or not, that an index stands for.

    >>> from kortdomino import envs
    >>> envs.index_to_action(kd.new_game(seed=7).view(0), 31)
    <match 1-4 5D>

    Args:
        view: The view of the seat that acts.
        index: A number from the action space. NumPy integers are fine.

    Raises:
        RulesError: The index is outside the space or points at an empty place, or the view is a
            spectator's.
    """
    numbers = numbers_for(view.rules)
    return numbers.action(index, numbers.holding(view))
