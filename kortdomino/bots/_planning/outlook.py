"""The quick estimate: a seat's chance of winning from where a turn leaves it."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning.matching import Kinds
from kortdomino.bots._planning.race import Race, race_for
from kortdomino.bots._planning.study import Study
from kortdomino.bots._situation import movers_dominoes, without

# These two were fitted so that, among planners, the chances come true.
_UNSEEN_LOAD = 0.67  # loads overstate what a hand needs when nobody looks for its best turn
_RACING_PACE = 0.8
_MOST_OPEN_HAND_WORK = 1_000
_WON, _LOST = Race([], 1, 1), Race([], 0, 1)


class Landing(NamedTuple):
    """Where a plan leaves the mover, before the cards that it cannot foresee are drawn."""

    cards: Kinds
    dominoes: Kinds
    race: Race
    wait: int
    """1 if it plays the filled hand on its next turn, and 0 if within this one (R13)."""
    extra_cards: int = 0
    """How far above its usual size the filled hand is."""


class Outlook:
    """Estimates for one decision. They share their sampled draws, so they compare fairly."""

    def __init__(self, view: kd.View, study: Study, rng: random.Random) -> None:
        self._view, self._study, self._rng = view, study, rng
        self._matching, self._loads = study.matching, study.loads(view)
        self._hand_size = view.rules.hand_sizes[view.turn.player]
        self._races: dict[object, Race] = {}
        self._turns: dict[tuple[Kinds, Kinds], tuple[float, float | None]] = {}
        self._drawn: dict[Landing, list[float]] = {}
        self._draws: list[list[int]] = []
        mover = view.turn.player
        self._race = self._race_in(view, mover + view.direction, view.turn.number + 1)

    def landing(
        self, cards: Iterable[kd.Card], dominoes: Iterable[kd.Domino], *, goes_on: bool = False
    ) -> Landing:
        """Describe a turn that changes nothing but the mover's own pieces."""
        kept, left = self._matching.hand(cards), self._matching.dominoes(dominoes)
        return Landing(kept if left else (), left, self._race, int(bool(left) and not goes_on))

    def landing_in(self, game: kd.Game, foreseen: Iterable[kd.Card]) -> Landing:
        """Describe a sampled game after the turn, in which some of the mover's cards are sure."""
        mover = self._view.turn.player
        if game.outcome is not None:
            return Landing((), (), _WON if mover in game.outcome.winners else _LOST, 0)
        race = self._race_in(game, game.turn.player, game.turn.number)
        landing = self.landing(foreseen, game.dominoes_to_match(mover))
        extra_cards = max(0, len(game.seats[mover].hand) - self._hand_size)
        return landing._replace(race=race, extra_cards=extra_cards)

    def at_a_glance(self, *landings: Landing) -> float:
        """Judge equally likely landings by their loads alone."""
        total = 0.0
        for cards, dominoes, race, wait, _ in landings:
            total += race.chance(self._loads.of(cards, dominoes) if dominoes else 0, wait)
        return total / len(landings)

    def by_drawing(self, landings: Sequence[Landing], draws: int) -> float:
        """Judge them by filling the hand, and playing one turn with it, so many times in all."""
        each = max(1, draws // len(landings))
        return sum([self._by_drawing(landing, each) for landing in landings]) / len(landings)

    def _by_drawing(self, landing: Landing, samples: int) -> float:
        cards, dominoes, race, wait, extra_cards = landing
        if not dominoes:
            return race.chance(0, wait)
        wanted = max(0, self._hand_size + extra_cards - len(cards))
        if not wanted or self._foreseen is not None:
            return self._after_turn([*cards, *self._top_cards(landing, wanted)], landing)
        chances = self._drawn.setdefault(landing, [])
        while len(self._draws) < samples:
            self._draws += _even_draws(self._hidden, self._hand_size, self._rng)
        for draw in self._draws[len(chances) : samples]:
            chances.append(self._after_turn([*cards, *draw[:wanted]], landing))
        return sum(chances) / len(chances)

    def _after_turn(self, cards: list[int], landing: Landing) -> float:
        cards.sort()
        pieces = tuple(cards), landing.dominoes
        if (loads := self._turns.get(pieces)) is None:
            loads = self._turns[pieces] = self._loads.after_turn(*pieces)
        (load, with_new_hand), race, wait = loads, landing.race, landing.wait
        chance = race.chance(load, wait + 1 if load else wait)
        return chance if with_new_hand is None else max(chance, race.chance(with_new_hand, wait))

    def _top_cards(self, landing: Landing, wanted: int) -> list[int]:
        cards = (self._foreseen or [])[:wanted]
        is_trade = len(landing.dominoes) == len(movers_dominoes(self._view))
        if len(cards) < wanted and is_trade:
            # The piles run out, so what the mover has just laid down comes straight back.
            cards += without(self._matching.hand(self._view.hand), landing.cards)
        return cards[:wanted]

    @cached_property
    def _hidden(self) -> list[int]:
        return list(self._matching.hand(self._view.hidden_cards))

    @cached_property
    def _foreseen(self) -> list[int] | None:
        """The cards that will be drawn, in order, if a good memory can tell (U6)."""
        view = self._view
        if view.foundation_size and (
            view.rules.shuffle_on_turnover
            or not (view.turn.turned_over or any(turn.turned_over for turn in view.history))
        ):
            return None
        foundation = kd.sample_game(view, seed=0).foundation
        coming = [*foundation, *reversed(view.discard_pile)][: self._hand_size]
        return [self._matching.card_kinds[card] for card in coming]

    def _race_in(self, position: kd.View | kd.Game, next_seat: int, next_turn: int) -> Race:
        view, mover, players = self._view, self._view.turn.player, len(position.seats)
        order = tuple(
            [(next_seat + step * position.direction) % players for step in range(players)]
        )
        seats: Sequence[kd.Seat | kd.SeatView] = position.seats
        others = tuple(
            [
                (
                    number,
                    position.dominoes_to_match(number),
                    seat.hand if number in view.rules.open_hands else None,
                )
                for number, seat in enumerate(seats)
                if number not in view.rules.owners_for(mover) and not seat.resigned
            ]
        )
        key = order, next_turn, others, tuple([seat.skips for seat in seats])
        if key not in self._races:
            loads = {other[0]: self._load_of(*other) for other in others}
            turns_left = view.rules.round_limit * players - next_turn + 1
            pace = _RACING_PACE * self._study.pace
            self._races[key] = race_for(mover, position, order, turns_left, loads, pace)
        return self._races[key]

    def _load_of(
        self, seat: int, dominoes: tuple[kd.Domino, ...], hand: kd.Hand | None
    ) -> tuple[int, float]:
        """Return the turns that another seat will take without finishing, and its load then."""
        kinds = self._matching.dominoes(dominoes)
        if not kinds:
            return 0, 0
        if hand is not None and self._study.hand_work < _MOST_OPEN_HAND_WORK:
            load, with_new_hand = self._loads.after_turn(self._matching.hand(hand), kinds)
            return (0, with_new_hand) if with_new_hand is not None else (int(load > 0), load)
        clutter = self._loads.clutter / 2 * self._left_over.get(seat, 0)
        return 0, _UNSEEN_LOAD * self._loads.of((), kinds) + clutter

    @cached_property
    def _left_over(self) -> dict[int, int]:
        """For each seat that has just matched, the cards that it could not use."""
        sizes = self._view.rules.hand_sizes
        return {
            turn.player: -sum(len(a.cards) for a in turn.actions if isinstance(a, kd.Match))
            % sizes[turn.player]
            for turn in self._view.history[-len(sizes) :]
        }


def _even_draws(cards: list[int], size: int, rng: random.Random) -> list[list[int]]:
    """Sample draws in which every card comes up once in every place."""
    ring = rng.sample(cards, len(cards))
    steps = rng.sample(range(len(ring)), min(size, len(ring)))
    return [[ring[first - step] for step in steps] for first in range(len(ring))] or [[]]
