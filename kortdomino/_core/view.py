"""What one seat, or a spectator, knows."""

from __future__ import annotations

from itertools import chain
from typing import Literal, cast

import attrs

from kortdomino._common.phrases import counted, spaced
from kortdomino._core.json_forms import ViewDict, as_json, fields_for
from kortdomino._core.pieces.hand import Hand
from kortdomino._core.pieces.pieces import Card, Domino, in_order, without
from kortdomino._core.pieces.pile import Pile
from kortdomino._core.play.dealing import Opening
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.referee import list_actions
from kortdomino._core.play.state import History, Outcome, Turn
from kortdomino._core.play.table import Table
from kortdomino._core.public_position import PublicPosition
from kortdomino._core.rules.actions import ExtraAction, Match
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import unchecked


@attrs.frozen(repr=False)
class SeatView:
    """What everyone can see of a seat.

    >>> kd.new_game(seed=7).view(None).seats[0]
    <SeatView 0-3 1-4 1-6 4-6 5-5; 5 cards>
    """

    hand_size: int
    """How many cards it holds now."""
    dominoes: tuple[Domino, ...]
    """The dominoes that are still to be matched, sorted."""
    matches: tuple[Match, ...]
    """The matches that cleared its dominoes, oldest first."""
    hand: Hand | None = None
    """Its cards, if it is among `Rules.open_hands`. Otherwise this is ``None``.

    The viewer's own cards are in `View.hand`.
    """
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

    A view is safe to hand to its player or bot. It does not hold the game or the seed, and it does
    not say where any hidden piece is. ``print(view)`` shows the table.

    >>> view = kd.new_game(seed=7).view(0)
    >>> view.hand, view.seats[1].hand_size, len(view.hidden_cards)
    (<Hand 5D 5S 6C 7H 10H>, 5, 46)
    """

    player: int | None
    """The seat that is looking, or ``None`` for a spectator."""
    rules: Rules
    """The rules in force."""
    hand: Hand
    """This seat's cards. A spectator's hand is empty."""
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
    # Set only in the view that a veto hook is given, so that listing there does not call it again.
    _before_vetoes: LegalActions | None = attrs.field(default=None, eq=False, kw_only=True)

    @property
    def hidden_cards(self) -> tuple[Card, ...]:
        """The cards in the foundation and in hands that this seat cannot see, sorted."""
        seen = [*self.discard_pile]
        for number, seat in enumerate(self.seats):
            seen += self.hand if number == self.player else seat.hand or ()
            for match in seat.matches:
                seen += match.cards
        # `turn_effects` sees an extra action's cards on their way to the discard pile.
        for action in self.turn.actions:
            if isinstance(action, ExtraAction):
                seen += action.cards
        return without(self._opening.cards_in_play, in_order(seen))

    @property
    def hidden_dominoes(self) -> tuple[Domino, ...]:
        """The dominoes in the boneyard, found by elimination, and sorted."""
        seen = [domino for seat in self.seats for domino in seat.dominoes]
        seen += [match.domino for seat in self.seats for match in seat.matches]
        in_play = chain(self._opening.boneyard, *self._opening.dominoes)
        return without(in_order(in_play), in_order(seen))

    def legal_actions(self) -> LegalActions:
        """Return what this seat may do now. It is empty when it is not this seat's turn."""
        if self.player != self.turn.player or self.outcome is not None:
            return NO_ACTIONS
        if self._before_vetoes is not None:
            return self._before_vetoes
        return list_actions(self, self.hand._pieces, self.boneyard_size, lambda: self)

    def _for_vetoes(self, before_vetoes: LegalActions) -> View:
        """Return the view that a veto hook is given, which lists these actions as legal."""
        return attrs.evolve(self, before_vetoes=before_vetoes)

    def to_dict(self) -> ViewDict:
        """Return the view as JSON data, ready for ``json.dumps``. `load_view` reads it back."""
        rules, actions = self.rules, tuple(self.legal_actions())
        data = fields_for(
            ViewDict,
            self,
            variants=list(map(str, rules.variants)),
            wild_cards=list(filter(rules.is_wild, dict.fromkeys(rules.cards))),
            legal_actions=list(map(str, actions)),
            actions=actions,
            opening=self._opening,
        )
        return cast(ViewDict, as_json(data))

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


_make_view, _make_seat_view = unchecked(View), unchecked(SeatView)
_NO_CARDS = Hand()


def view_of(table: Table, opening: Opening, player: int | None) -> View:
    """Return what a seat, or a spectator, sees of a table."""
    seats = []
    for number, seat in enumerate(table.seats):
        size = len(seat.hand._pieces)
        shown = seat.hand if number in table.rules.open_hands else None
        seats.append(
            _make_seat_view(size, seat.dominoes, seat.matches, shown, seat.skips, seat.resigned)
        )
    return _make_view(
        player=player,
        rules=table.rules,
        hand=_NO_CARDS if player is None else table.seats[player].hand,
        seats=tuple(seats),
        foundation_size=len(table.foundation._pieces),
        discard_pile=table.discard_pile,
        boneyard_size=len(table.boneyard._pieces),
        turn=table.turn,
        history=table.history,
        outcome=table.outcome,
        opening=opening,
        direction=table.direction,
    )
