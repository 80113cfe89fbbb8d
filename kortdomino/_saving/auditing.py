"""Playing an untrusted history through, as far as what the table saw can check it."""

from collections.abc import Iterable

import attrs

from kortdomino._core.knowledge.memory import Memory
from kortdomino._core.knowledge.view import View
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.play import endings
from kortdomino._core.play.origin import Opening
from kortdomino._core.play.referee import check_action
from kortdomino._core.play.turns import Ending, Outcome, Turn
from kortdomino._core.rules.actions import AnyAction, Match, Pass
from kortdomino._core.rules.effects import AnyEffect, seats_in
from kortdomino._core.rules.rules import Rules
from kortdomino._core.sampling import sample_game
from kortdomino._errors import RulesError


def require(holds: object, problem: str) -> None:
    if not holds:
        raise RulesError(problem)


class Auditor(Memory):
    """Raises `RulesError` or `IllegalActionError` at a step that cannot have happened."""

    def __init__(self, rules: Rules, opening: Opening) -> None:
        self.has_winners_hook, self.keeps_scores = (
            bool(rules._hooks.winners),
            bool(rules._hooks.scores),
        )
        self.has_action_vetoes = bool(rules._hooks.veto_action)
        # These hooks look at hands, which are not known.
        hooks = attrs.evolve(rules._hooks, veto_action=(), winners=(), scores=())
        super().__init__(attrs.evolve(rules, hooks=hooks), opening)

    def follow_moves(self, turn: Turn) -> None:
        seat = self.seats[self.turn.player]
        require(
            (turn.number, turn.player) == (self.turn.number, self.turn.player), "it is out of order"
        )
        is_empty = not (turn.actions or turn.resignations)
        require(is_empty or self.outcome is None, "the game was over")
        require(is_empty or turn.skipped == bool(seat.skips or seat.resigned), "its skip is wrong")
        super().follow_moves(turn)

    def show(self, seat: int, cards: Iterable[Card]) -> None:
        try:
            super().show(seat, cards)
        except ValueError:
            raise RulesError(f"seat {seat} cannot have held those cards") from None

    def act(self, action: AnyAction, cards: list[Card], draw_up: bool = False) -> None:
        self._check_going_on()
        hand = self.seats[self.turn.player].hand._cards
        if type(action) is not Pass:
            check_action(action, self, hand, len(self.boneyard))
        elif not self.has_action_vetoes:  # any card can stand for the hand, as it can be traded
            check_action(action, self, self.rules.cards[:1] if hand else (), len(self.boneyard))
        super().act(action, cards, draw_up)

    def resign(self, seat: int) -> None:
        self._check_going_on()
        require(
            seat in range(len(self.seats)) and not self.seats[seat].resigned,
            "no such seat can resign",
        )
        super().resign(seat)
        self.outcome = endings.outcome_by_resignation(self)

    def _check_going_on(self) -> None:
        only_matches = all(type(action) is Match for action in self.turn.actions)
        require(only_matches and self.outcome is None, "it goes on after its end")

    def apply(self, effect: AnyEffect) -> bool:
        is_possible = self.rules._hooks.turn_effects and self.turn.actions
        require(
            is_possible and set(seats_in(effect)) <= set(range(len(self.seats))),
            "an effect is impossible",
        )
        return super().apply(effect)

    def discard_laid(self) -> tuple[Card, ...]:
        require(self.turn.actions and self.outcome is None, "it cannot have been finished")
        return super().discard_laid()

    def pick_domino(self, purpose: str) -> Domino:
        require(
            self.blind_draws[:1] and self.blind_draws[0] in self.boneyard,
            "no such domino was spare",
        )
        return super().pick_domino(purpose)

    def end_turn(self) -> Turn:
        turn = super().end_turn()
        is_standard = self.outcome is None and not self.has_winners_hook
        if is_standard and (winners := endings.winners_after(turn, self)):
            self.outcome = endings.outcome_for(Ending.WON, winners, self)
        require(
            turn.number <= self.rules.round_limit * self.rules.players, "it is past the round limit"
        )
        return turn

    def check_outcome(self, claimed: Outcome | None) -> None:
        """Accept the ending that the table shows, or else one that hidden hands could bring."""
        rules, turn = self.rules, self.turn
        possible = [self.outcome]
        if self.outcome is None:
            if turn.number > rules.round_limit * rules.players:
                possible = [endings.outcome_for(Ending.ROUND_LIMIT, (), self)]
            elif claimed is None:
                mover = self.seats[turn.player]
                require(not (mover.skips or mover.resigned), "the mover should have been skipped")
                require(not turn.actions or (mover.hand and mover.dominoes), "the turn has ended")
                self._check_going_on()
            if claimed and self.history and not (turn.actions or turn.resignations):
                possible.append(endings.outcome_for(Ending.BLOCKED, (), self))
                if self.has_winners_hook and claimed.winners:
                    possible.append(endings.outcome_for(Ending.WON, claimed.winners, self))
        if claimed and self.keeps_scores and len(claimed.scores) == rules.players:
            possible = [each and attrs.evolve(each, scores=claimed.scores) for each in possible]
        require(claimed in possible, "the outcome does not follow")

    def _veto_view(self, unvetoed: object) -> None:
        """Never called, since that hook is left out."""


def check_as_a_whole(view: View) -> None:
    """Check what the history alone cannot: that a turn could go on, and any block."""
    ending = view.outcome and view.outcome.ending
    if view.turn.actions:
        if view.player == view.turn.player and not (ending or view.rules._hooks.veto_action):
            require(view.legal_actions().matches, "the turn has ended")
    elif view.history and ending not in (Ending.WON, Ending.RESIGNED):
        # While all play and there are cards to draw, a block is the same whoever holds what.
        is_public = (view.foundation_size or view.discard_pile) and not any(
            seat.resigned for seat in view.seats
        )
        if is_public or not endings.can_block(view.rules):
            is_blocked = endings.is_blocked(sample_game(view, seed=0)._table())
            require(is_blocked == (ending is Ending.BLOCKED), "the outcome does not follow")
