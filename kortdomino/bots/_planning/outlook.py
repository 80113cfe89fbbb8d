"""The quick estimate: a seat's chance of winning from where a turn leaves it."""

import random
from collections.abc import Iterable, Sequence
from functools import cached_property
from statistics import fmean
from typing import NamedTuple

import kortdomino as kd
from kortdomino.bots._planning import costs, fitted
from kortdomino.bots._planning.loads import LoadsAfterTurn
from kortdomino.bots._planning.matching import Kinds
from kortdomino.bots._planning.race import Race, Runner, race_for
from kortdomino.bots._planning.study import Study
from kortdomino.bots._situation import movers_dominoes, without


class Landing(NamedTuple):
    """Where a plan leaves the mover, before the cards that it cannot foresee are drawn."""

    cards: Kinds
    dominoes: Kinds
    race: Race
    turns_to_wait: int
    """1 if it plays the filled hand on its next turn, and 0 if within this one (R13)."""
    extra_cards: int = 0
    """How far above its usual size the filled hand is."""


_WON, _LOST = (Landing((), (), Race.decided(chance), 0) for chance in (1, 0))


class _OtherSeat(NamedTuple):
    """What the mover can see of a seat that does not share its dominoes."""

    number: int
    dominoes: tuple[kd.Domino, ...]
    open_hand: kd.Hand | None


class Outlook:
    """Estimates for one decision. They share their sampled draws, so they compare fairly."""

    def __init__(self, view: kd.View, study: Study, rng: random.Random) -> None:
        self._view, self._study, self._rng = view, study, rng
        self._matching, self._loads = study.matching, study.loads(view)
        self._mover = view.turn.player
        self._hand_size = view.rules.hand_sizes[self._mover]
        self._known_races: dict[object, Race] = {}
        self._known_turns: dict[tuple[Kinds, Kinds], LoadsAfterTurn] = {}
        self._draws: list[list[int]] = []
        self._chance_with_each_draw: dict[Landing, list[float]] = {}
        next_seat = (self._mover + view.direction) % view.rules.players
        self._race = self._race_in(view, kd.Turn(view.turn.number + 1, next_seat))

    def landing(
        self, cards: Iterable[kd.Card], dominoes: Iterable[kd.Domino], *, goes_on: bool = False
    ) -> Landing:
        """Describe a turn that changes nothing but the mover's own pieces."""
        if not (left := self._matching.dominoes(dominoes)):
            return Landing((), (), self._race, turns_to_wait=0)
        return Landing(self._matching.hand(cards), left, self._race, 0 if goes_on else 1)

    def landing_in(self, game: kd.Game, foreseen: Iterable[kd.Card]) -> Landing:
        """Describe a sampled game after the turn, in which some of the mover's cards are sure."""
        if game.outcome is not None:
            return _WON if self._mover in game.outcome.winners else _LOST
        landing = self.landing(foreseen, game.dominoes_to_match(self._mover))
        extra_cards = max(0, len(game.seats[self._mover].hand) - self._hand_size)
        return landing._replace(race=self._race_in(game, game.turn), extra_cards=extra_cards)

    def at_a_glance(self, *landings: Landing) -> float:
        """Judge equally likely landings by their loads alone."""
        total = 0.0
        for cards, dominoes, race, turns_to_wait, _ in landings:
            total += race.chance(self._loads.of(cards, dominoes) if dominoes else 0, turns_to_wait)
        return total / len(landings)

    def by_drawing(self, landings: Sequence[Landing], draws: int) -> float:
        """Judge them by filling the hand, and playing one turn with it, so many times in all."""
        each = max(1, draws // len(landings))
        return sum([self._by_drawing(landing, each) for landing in landings]) / len(landings)

    def _by_drawing(self, landing: Landing, draws: int) -> float:
        if not landing.dominoes:
            return self.at_a_glance(landing)
        wanted = max(0, self._hand_size + landing.extra_cards - len(landing.cards))
        if not wanted or self._coming_cards is not None:
            return self._chance_after_turn(landing, self._known_draw(landing, wanted))
        while len(self._draws) < draws:
            self._draws += _balanced_draws(self._hidden_cards, self._hand_size, self._rng)
        chances = self._chance_with_each_draw.setdefault(landing, [])
        for draw in self._draws[len(chances) : draws]:
            chances.append(self._chance_after_turn(landing, draw[:wanted]))
        return sum(chances) / len(chances)

    def _chance_after_turn(self, landing: Landing, drawn: list[int]) -> float:
        pieces = tuple(sorted([*landing.cards, *drawn])), landing.dominoes
        if (loads := self._known_turns.get(pieces)) is None:
            loads = self._known_turns[pieces] = self._loads.after_turn(*pieces)
        race, wait = landing.race, landing.turns_to_wait
        chance = race.chance(loads.with_cards_left, wait + 1 if loads.with_cards_left else wait)
        if loads.with_new_hand is None:
            return chance
        return max(chance, race.chance(loads.with_new_hand, wait))

    def _known_draw(self, landing: Landing, wanted: int) -> list[int]:
        cards = (self._coming_cards or [])[:wanted]
        is_trade = len(landing.dominoes) == len(movers_dominoes(self._view))
        if len(cards) < wanted and is_trade:
            # The piles run out, so what the mover has just laid down comes straight back.
            cards += without(self._matching.hand(self._view.hand), landing.cards)
        return cards[:wanted]

    @cached_property
    def _hidden_cards(self) -> list[int]:
        return list(self._matching.hand(self._view.hidden_cards))

    @cached_property
    def _coming_cards(self) -> list[int] | None:
        """The cards that will be drawn, in order, if a good memory can tell (U6)."""
        view = self._view
        was_turned_over = view.turn.turned_over or any(turn.turned_over for turn in view.history)
        if view.foundation_size and (view.rules.shuffle_on_turnover or not was_turned_over):
            return None
        foundation = kd.sample_game(view, seed=0).foundation
        coming = [*foundation, *reversed(view.discard_pile)][: self._hand_size]
        return [self._matching.card_kinds[card] for card in coming]

    def _race_in(self, position: kd.View | kd.Game, next_turn: kd.Turn) -> Race:
        rules = position.rules
        seats: Sequence[kd.Seat | kd.SeatView] = position.seats
        others = [
            _OtherSeat(
                n, position.dominoes_to_match(n), seat.hand if n in rules.open_hands else None
            )
            for n, seat in enumerate(seats)
            if n not in rules.owners_for(self._mover) and not seat.resigned
        ]
        order = next_turn.number, next_turn.player, position.direction
        key = *order, *others, *[seat.skips for seat in seats]
        if key not in self._known_races:
            runners = {other.number: self._runner_for(other) for other in others}
            pace, finishing = self._pace_of(self._mover), self._study.finishing
            race = race_for(self._mover, position, next_turn, runners, pace, finishing)
            self._known_races[key] = race
        return self._known_races[key]

    def _pace_of(self, seat: int) -> float:
        sharers = self._view.rules.owners_for(seat)
        return fitted.RACING_PACE * fmean([self._study.paces[each] for each in sharers])

    def _runner_for(self, seat: _OtherSeat) -> Runner:
        dominoes, pace = self._matching.dominoes(seat.dominoes), self._pace_of(seat.number)
        if not dominoes:
            return Runner(0, pace, has_finished=True)
        if seat.open_hand is None or self._study.cost_of_a_hand > costs.LOOKING_AT_AN_OPEN_HAND:
            return Runner(self._unseen_load(seat.number, dominoes), pace)
        loads = self._loads.after_turn(self._matching.hand(seat.open_hand), dominoes)
        if loads.with_new_hand is not None:
            return Runner(loads.with_new_hand, pace)
        idle_turns = 1 if loads.with_cards_left else 0
        return Runner(loads.with_cards_left, pace, idle_turns)

    def _unseen_load(self, seat: int, dominoes: Kinds) -> float:
        """Guess at a seat's cards from what it did in its last turn."""
        load, sizes = self._loads.of((), dominoes), self._view.rules.hand_sizes
        last_round = {turn.player: turn.actions for turn in self._view.history[-len(sizes) :]}
        actions = last_round.get(seat, ())
        if actions and isinstance(actions[0], kd.TradeCards):
            return fitted.UNSEEN_LOAD_AFTER_A_TRADE * load
        used = sum(len(action.cards) for action in actions if isinstance(action, kd.Match))
        poor_cards = fitted.POOR_SHARE_OF_LEFTOVERS * (-used % sizes[seat])
        return fitted.UNSEEN_LOAD * load + poor_cards * self._loads.of_useless_card


def _balanced_draws(cards: list[int], size: int, rng: random.Random) -> list[list[int]]:
    """Sample draws in which every card comes up once in every place."""
    ring = rng.sample(cards, len(cards))
    steps = rng.sample(range(len(ring)), min(size, len(ring)))
    return [[ring[first - step] for step in steps] for first in range(len(ring))] or [[]]
