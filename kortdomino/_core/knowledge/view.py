"""What one seat, or a spectator, knows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from operator import attrgetter
from typing import TYPE_CHECKING, Literal

import attrs

from kortdomino._common.words import counted, spaced
from kortdomino._core.knowledge.position import PublicPosition
from kortdomino._core.pieces.pieces import ORDER, Card, Domino, without_all
from kortdomino._core.pieces.piles import Hand, Pile
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.origin import Opening
from kortdomino._core.play.referee import list_actions
from kortdomino._core.play.turns import History, Outcome, Turn, outcome_dict, turn_dict
from kortdomino._core.rules.actions import ExtraAction, Match
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import unchecked

if TYPE_CHECKING:
    from kortdomino._core.dicts import OpeningDict, SeatDict, ViewDict


@attrs.frozen(repr=False)
class SeatView:
    """What everyone can see of a seat.

    >>> kd.new_game(seed=7).view(None).seats[0]
    <SeatView 0-3 1-4 1-6 4-6 5-5; 5 cards>
    """

    hand_size: int
    """How many cards it holds now."""
    dominoes: tuple[Domino, ...]
    """The dominoes still to match, in order."""
    matches: tuple[Match, ...]
    """The matches made, oldest first."""
    hand: Hand | None = None
    """Its cards if it is among `Rules.open_hands`, else ``None``, even in its own view."""
    skips: int = 0
    """How many of its next turns it will miss."""
    resigned: bool = False
    """Whether it has left the game."""

    def __str__(self) -> str:
        notes = [
            spaced(self.dominoes) or "no dominoes",
            counted(self.hand_size, "card") + (f" ({self.hand})" if self.hand else ""),
            self.matches and f"matched {spaced(match.domino for match in self.matches)}",
            self.skips and f"misses {counted(self.skips, 'turn')}",
            self.resigned and "resigned",
        ]
        return "; ".join(str(note) for note in notes if note)

    def __repr__(self) -> str:
        return f"<SeatView {self}>"


@attrs.frozen(repr=False)
class View(PublicPosition):
    """A game as one seat or a spectator sees it. `Game.view` and `load_view` make one.

    It holds neither the game, nor the seed, nor the place of any piece that its owner has not
    seen, so it is safe to hand to that player or bot. ``print(view)`` shows the table.

    >>> view = kd.new_game(seed=7).view(0)
    >>> view.hand, view.seats[1].hand_size, len(view.hidden_cards)
    (<Hand 5D 5S 6C 7H 10H>, 5, 46)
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
    """The face-up cards, top first."""
    boneyard_size: int
    """How many spare dominoes there are."""
    turn: Turn
    """The turn in progress, as in `Game.turn`."""
    _history: History
    outcome: Outcome | None
    """How the game ended, or ``None`` while it runs."""
    _opening: Opening
    direction: Literal[1, -1] = 1
    """1 while play goes to the next seat up, and -1 while it goes down."""
    # Only in the view that `veto_action` is given, which must not ask that hook again.
    _unvetoed: LegalActions | None = attrs.field(default=None, eq=False, kw_only=True)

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
        """The cards in the foundation and in hands that this seat cannot see, sorted."""
        seen = [*self.discard_pile._pieces]
        for number, seat in enumerate(self.seats):
            seen += self.hand if number == self.player else seat.hand or ()
            for match in seat.matches:
                seen += match.cards
        for action in self.turn.actions:
            if type(action) is ExtraAction:  # `turn_effects` sees these on their way to the pile
                seen += action.cards
        return tuple(without_all(self._opening.cards_in_play, sorted(seen, key=ORDER)))

    @property
    def hidden_dominoes(self) -> tuple[Domino, ...]:
        """The dominoes in the boneyard, found by elimination, and sorted."""
        seen: list[Domino] = []
        for seat in self.seats:
            seen += seat.dominoes
            for match in seat.matches:
                seen.append(match.domino)
        in_play = sorted(chain(self._opening.boneyard, *self._opening.dominoes), key=ORDER)
        return tuple(without_all(in_play, sorted(seen, key=ORDER)))

    def legal_actions(self) -> LegalActions:
        """Return what this seat may do now: nothing out of turn, or once the game is over."""
        if self.player != self.turn.player or self.outcome is not None:
            return NO_ACTIONS
        if self._unvetoed is not None:
            return self._unvetoed
        return list_actions(self, self.hand._cards, self.boneyard_size)

    def _veto_view(self, unvetoed: LegalActions) -> View:
        return view_of(*_public_fields(self), unvetoed)

    def to_dict(self) -> ViewDict:
        """Return the view as plain data, ready for ``json.dumps``. `load_view` reads it back."""
        rules, actions = self.rules, [action.to_dict() for action in self.legal_actions()]
        return {
            "player": self.player,
            "variants": list(map(str, rules.variants)),
            "wild_cards": [str(card) for card in dict.fromkeys(rules.cards) if rules.is_wild(card)],
            "hand": list(map(str, self.hand)),
            "seats": list(map(_seat_dict, self.seats)),
            "foundation_size": self.foundation_size,
            "discard_pile": list(map(str, self.discard_pile)),
            "boneyard_size": self.boneyard_size,
            "turn": turn_dict(self.turn),
            "history": list(map(turn_dict, self.history)),
            "outcome": None if self.outcome is None else outcome_dict(self.outcome),
            "legal_actions": [action["text"] for action in actions],
            "actions": actions,
            "first_player": self.first_player,
            "direction": self.direction,
            "next_player": self.next_player,
            "rules": rules.to_dict(),
            "opening": _opening_dict(self._opening),
        }

    def __str__(self) -> str:
        top = f" ({self.discard_pile.top} on top)" if self.discard_pile else ""
        lines = [
            self._status().capitalize() + ("; play is reversed" if self.direction < 0 else ""),
            *(f"  seat {number}: {seat}" for number, seat in enumerate(self.seats)),
            f"  foundation {self.foundation_size}, discards {len(self.discard_pile)}{top}, "
            f"boneyard {self.boneyard_size}",
        ]
        if self.player is not None:
            lines.append(f"  seat {self.player} holds {self.hand or 'nothing'}")
        return "\n".join(lines)

    def __repr__(self) -> str:
        owner = "a spectator" if self.player is None else f"seat {self.player}"
        return f"<View for {owner}: {self._status()}>"


view_of, seat_view_of = unchecked(View), unchecked(SeatView)
_public_fields = attrgetter(*View.__match_args__)


def _seat_dict(seat: SeatView) -> SeatDict:
    return {
        "hand_size": seat.hand_size,
        "dominoes": list(map(str, seat.dominoes)),
        "matches": [match.to_dict() for match in seat.matches],
        "hand": None if seat.hand is None else list(map(str, seat.hand)),
        "skips": seat.skips,
        "resigned": seat.resigned,
    }


def _opening_dict(opening: Opening) -> OpeningDict:
    return {
        "hand_sizes": list(opening.hand_sizes),
        "dominoes": [list(map(str, own)) for own in opening.dominoes],
        "foundation_size": opening.foundation_size,
        "discard_pile": list(map(str, opening.discards)),
        "boneyard": list(map(str, opening.boneyard)),
        "cards_in_play": list(map(str, opening.cards_in_play)),
        "first_player": opening.player,
    }
