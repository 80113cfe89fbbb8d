"""What one seat, or a spectator, knows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import attrs

from kortdomino._common.words import counted, spaced
from kortdomino._core.knowledge.dicts import OutcomeDict, ViewDict, turn_dict
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.pieces.piles import Hand, Pile
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.origin import Opening
from kortdomino._core.play.referee import list_actions
from kortdomino._core.play.turns import History, Outcome, Turn
from kortdomino._core.rules.actions import Match, action_dict
from kortdomino._core.rules.rules import Rules


@attrs.frozen(repr=False)
class SeatView:
    """What everyone can see of a seat."""

    hand_size: int
    """How many cards it holds now."""
    dominoes: tuple[Domino, ...]
    """The dominoes still to match, in order."""
    matches: tuple[Match, ...]
    """The matches made, oldest first."""

    def __str__(self) -> str:
        pieces = f"{spaced(self.dominoes) or 'no dominoes'}; {counted(self.hand_size, 'card')}"
        matched = spaced(match.domino for match in self.matches)
        return f"{pieces}; matched {matched}" if matched else pieces

    def __repr__(self) -> str:
        return f"<SeatView {self}>"


@attrs.frozen(repr=False)
class View:
    """A game as one seat or a spectator sees it. `Game.view` makes one.

    It holds neither the game, nor the seed, nor the place of any piece that its owner has not
    seen, so it is safe to hand to that player or bot. ``print(view)`` shows the table.
    """

    player: int | None
    """The seat that is looking, or ``None`` for a spectator."""
    rules: Rules
    """The rules in force."""
    hand: Hand
    """This seat's cards; empty for a spectator."""
    seats: tuple[SeatView, ...]
    """The table: every seat's dominoes, matches and number of cards."""
    foundation_size: int
    """How many cards lie face down."""
    discard_pile: Pile[Card]
    """The face-up cards."""
    boneyard_size: int
    """How many spare dominoes there are."""
    turn: Turn
    """The turn in progress, as in `Game.turn`."""
    _history: History
    outcome: Outcome | None
    """How the game ended, or ``None`` while it runs."""
    _opening: Opening

    @property
    def history(self) -> Sequence[Turn]:
        """The finished turns, oldest first."""
        return self._history

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def hidden_cards(self) -> tuple[Card, ...]:
        """The cards in other hands and in the foundation, found by elimination, and sorted."""
        matched = [card for seat in self.seats for match in seat.matches for card in match.cards]
        visible = Counter([*self.hand, *self.discard_pile, *matched])
        return tuple((Counter(self._opening.cards_in_play) - visible).elements())

    @property
    def hidden_dominoes(self) -> tuple[Domino, ...]:
        """The dominoes in the boneyard, found by elimination, and sorted."""
        visible = Counter(domino for seat in self.seats for domino in seat.dominoes)
        visible.update(match.domino for seat in self.seats for match in seat.matches)
        in_play = Counter(chain(self._opening.boneyard, *self._opening.dominoes))
        return in_order((in_play - visible).elements())

    def legal_actions(self) -> LegalActions:
        """Return what this seat may do now: nothing out of turn, or once the game is over."""
        turn = self.turn
        if self.player != turn.player or self.outcome is not None:
            return NO_ACTIONS
        dominoes = self.seats[turn.player].dominoes
        return list_actions(self.rules, self.hand._cards, dominoes, turn, self.boneyard_size)

    def to_dict(self) -> ViewDict:
        """Return the view as plain data, ready for ``json.dumps``."""
        rules = self.rules
        outcome: OutcomeDict | None = None
        if self.outcome is not None:
            outcome = {"ending": self.outcome.ending.value, "winners": list(self.outcome.winners)}
        return {
            "player": self.player,
            "variants": list(map(str, rules.variants)),
            "wild_cards": [str(card) for card in dict.fromkeys(rules.cards) if rules.is_wild(card)],
            "hand": list(map(str, self.hand)),
            "seats": [
                {
                    "hand_size": seat.hand_size,
                    "dominoes": list(map(str, seat.dominoes)),
                    "matches": list(map(action_dict, seat.matches)),
                }
                for seat in self.seats
            ],
            "foundation_size": self.foundation_size,
            "discard_pile": list(map(str, self.discard_pile)),
            "boneyard_size": self.boneyard_size,
            "turn": turn_dict(self.turn),
            "history": list(map(turn_dict, self.history)),
            "outcome": outcome,
            "legal_actions": list(map(str, self.legal_actions())),
        }

    def __str__(self) -> str:
        top = f" ({self.discard_pile.top} on top)" if self.discard_pile else ""
        lines = [
            status(self.turn, self.outcome).capitalize(),
            *(f"  seat {number}: {seat}" for number, seat in enumerate(self.seats)),
            f"  foundation {self.foundation_size}, discards {len(self.discard_pile)}{top}, "
            f"boneyard {self.boneyard_size}",
        ]
        if self.player is not None:
            lines.append(f"  seat {self.player} holds {self.hand or 'nothing'}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        owner = "a spectator" if self.player is None else f"seat {self.player}"
        return f"<View for {owner}: {status(self.turn, self.outcome)}>"


def status(turn: Turn, outcome: Outcome | None) -> str:
    if outcome is not None:
        return f"{outcome} after {counted(turn.number - 1, 'turn')}"
    return f"turn {turn.number}, seat {turn.player} to move"
