"""The kit's players, and its stacked decks. Both go to extremes, which is where rare rules fire."""

import random
from collections.abc import Callable, Sequence

import attrs

import kortdomino as kd
from kortdomino.testing._trials import Move, seats_in_play

_COLLECTIONS: list[Callable[[kd.Domino], bool]] = [
    lambda domino: False,
    lambda domino: domino.is_double,
    lambda domino: domino.low == 0,
    lambda domino: domino.total > 7,
]


@attrs.frozen
class Player:
    """A way to play. Each float is the chance of making that kind of move, when there is one."""

    rng: random.Random
    matching: float = 0
    trading_dominoes: float = 0.2
    playing_extras: float = 0
    spends_most: bool = False
    """Whether it uses as many cards as it can."""
    collects: Callable[[kd.Domino], bool] = _COLLECTIONS[0]
    """Says which dominoes it never trades."""
    waiting_rounds: int = 0
    """How many rounds it lets pass before it matches."""
    resignations: int = 0
    """How many seats it lets resign."""

    @classmethod
    def at_random(cls, rng: random.Random, waiting_rounds: Sequence[int] = (0,)) -> "Player":
        return cls(
            rng,
            matching=rng.choice([1, 1, 1, 0.7, 0.2]),
            trading_dominoes=rng.choice([0, 0.2, 0.9]),
            playing_extras=rng.choice([0, 0.1, 0.5, 1]),
            spends_most=rng.random() < 0.5,
            collects=rng.choice(_COLLECTIONS),
            waiting_rounds=rng.choice(waiting_rounds),
            resignations=rng.choice([0, 0, 0, 0, 0, 1, 2, 30]),
        )

    def choose(self, game: kd.Game, legal: kd.LegalActions) -> Move:
        rng, seat, matches = self.rng, game.seats[game.turn.player], legal.matches
        if self.resignations and rng.random() < 0.2:
            playing = seats_in_play(game)
            if len(game.seats) - len(playing) < self.resignations:
                return kd.Resignation(rng.choice(playing))
        if rng.random() < self.playing_extras and (extras := _of_one_verb(legal, rng)):
            return self._one_of(extras)
        has_waited = game.turn.number > self.waiting_rounds * len(game.seats)
        if len(matches) == len(legal) or (matches and has_waited and rng.random() < self.matching):
            return self._one_of(matches)
        return self._trade(seat, legal) or legal[rng.randrange(len(matches), len(legal))]

    def _trade(self, seat: kd.Seat, legal: kd.LegalActions) -> kd.Action | None:
        """Return a trade that suits this player, if there is one and it is legal."""
        trade: kd.Action | None = None
        if self.rng.random() < self.trading_dominoes:
            spare = [domino for domino in seat.dominoes if not self.collects(domino)]
            trade = kd.TradeDomino(self.rng.choice(spare)) if spare else None
        elif self.spends_most:
            trade = kd.TradeCards(seat.hand)
        elif seat.hand and self.rng.random() < 0.3:
            rank = self.rng.choice(seat.hand).rank
            trade = kd.TradeCards([card for card in seat.hand if card.rank is rank])
        return trade if trade and trade in legal else None

    def _one_of(self, actions: Sequence[kd.Action]) -> kd.Action:
        if self.spends_most:
            most = max(len(action.cards) for action in actions)
            actions = [action for action in actions if len(action.cards) == most]
        return self.rng.choice(actions)


def _of_one_verb(legal: kd.LegalActions, rng: random.Random) -> list[kd.Action]:
    """Pick the verb first, so that a move with few forms is played as often as one with many."""
    by_verb: dict[str, list[kd.Action]] = {}
    for action in reversed(legal):
        if not isinstance(action, kd.ExtraAction):  # those come last
            break
        by_verb.setdefault(action.verb, []).append(action)
    return rng.choice(list(by_verb.values())) if by_verb else []


def stacked(deal: kd.Game, rng: random.Random) -> kd.StartPosition:
    """Return what a lucky shuffle could have dealt: the same dominoes, and patterned hands."""
    deck = [*deal.foundation, *(card for seat in deal.seats for card in seat.hand)]
    hands = []
    for seat in deal.seats:
        # The sort is stable, so some hands also show the pattern of the hand before.
        deck.sort(key=_pattern(deal.rules, rng))
        hands.append(kd.Hand(deck[: len(seat.hand)]))
        del deck[: len(seat.hand)]
    rng.shuffle(deck)
    dominoes = tuple(seat.dominoes for seat in deal.seats)
    piles = kd.Pile(deck), deal.discard_pile, deal.boneyard
    return kd.StartPosition(tuple(hands), dominoes, *piles, deal.turn.player)


def _pattern(rules: kd.Rules, rng: random.Random) -> Callable[[kd.Card], int]:
    """Return a sort key, which puts the cards of some pattern first."""
    one, other = rng.choices(rules.cards, k=2)
    lowest, run_length = rules.cards[0].rank, rng.choice([3, 4, 5])
    run = {one.rank + step: rng.choice([one.suit, other.suit]) for step in range(run_length)}
    patterns: list[Callable[[kd.Card], bool]] = [
        lambda card: card.rank is one.rank,
        lambda card: card.rank in (one.rank, other.rank),
        lambda card: card.suit is one.suit,
        lambda card: card.suit in (one.suit, other.suit),
        lambda card: card.rank in run and card.suit is run[card.rank],
        lambda card: card.rank < lowest + run_length,
        lambda card: card.rank > one.rank,
        lambda card: rules.is_wild(card) or card.rank is one.rank,
    ]
    fits = rng.choice(patterns)
    return lambda card: not fits(card)
