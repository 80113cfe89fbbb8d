"""A whole game, and the step from one position to the next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._common.seeds import as_seed
from kortdomino._common.words import print_briefly
from kortdomino._core.knowledge.view import SeatView, View, status
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.pieces.piles import Hand, Pile
from kortdomino._core.play.dealing import StartPosition, deal
from kortdomino._core.play.endings import outcome_after
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.origin import Origin, arrange, cards_in, opening_of
from kortdomino._core.play.referee import check_action, list_actions
from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import History, Outcome, Seat, Turn, new_turn
from kortdomino._core.rules.actions import Action, Match
from kortdomino._core.rules.reading import as_action
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import unchecked
from kortdomino._errors import IllegalActionError, RefusalCode, quoted


@attrs.frozen(repr=False)
class Game:
    """One moment of a game, with every secret: give players a `view` instead.

    A game never changes. `after` returns the next one, so to undo, keep the old one.
    ``print(game)`` shows the table as a spectator sees it.
    """

    rules: Rules
    """The rules in force."""
    seats: tuple[Seat, ...]
    """Each player's pieces, by seat number."""
    foundation: Pile[Card]
    """The face-down cards that players draw."""
    discard_pile: Pile[Card]
    """The face-up cards."""
    boneyard: Pile[Domino]
    """The spare dominoes. They are kept sorted: a trade picks one by chance."""
    turn: Turn
    """The turn in progress. Once the game is over, the empty turn that would have been next."""
    _history: History
    outcome: Outcome | None
    """How the game ended, or ``None`` while it runs."""
    _origin: Origin

    @classmethod
    def deal(cls, rules: Rules, *, seed: int | None = None) -> Game:
        """Deal a new game.

        Args:
            rules: From `make_rules`.
            seed: From 0 to 2²⁵⁶ - 1. The same rules, seed and actions give the same game on
                every platform and release. If omitted, 128 bits from the operating system.
        """
        _check_rules(rules)
        seed = as_seed(seed)
        position = deal(rules, seed)
        opening = opening_of(position, rules.cards)
        return _begin(rules, position, Origin(seed, opening, None, is_sampled=False))

    @classmethod
    def from_position(
        cls,
        rules: Rules,
        *,
        hands: Iterable[Iterable[Card | str]],
        dominoes: Iterable[Iterable[Domino | str]],
        foundation: Iterable[Card | str] | None = None,
        discard_pile: Iterable[Card | str] = (),
        boneyard: Iterable[Domino | str] | None = None,
        player: int = 0,
        seed: int | None = None,
    ) -> Game:
        """Set up a puzzle or a test. Each group of pieces is objects, or text such as ``"AS 2H"``.

        A pile left as ``None`` takes all the pieces that are not named, shuffled. Otherwise those
        pieces are out of play, as everyone can see. An empty foundation is refilled from the
        discard pile at once; endings are first checked after a turn.

        Args:
            rules: From `make_rules`.
            hands: Each seat's cards. A hand may be short.
            dominoes: Each seat's dominoes, at least one.
            foundation: The face-down cards, top first.
            discard_pile: The face-up cards, top first.
            boneyard: The spare dominoes, in any order.
            player: The seat that moves first.
            seed: As in `deal`.

        Raises:
            RulesError: A hand is too large, a seat has no domino, or there are more copies of a
                piece than the rules supply.
        """
        _check_rules(rules)
        seed = as_seed(seed)
        position = arrange(rules, hands, dominoes, foundation, discard_pile, boneyard, player, seed)
        opening = opening_of(position, cards_in(position))
        return _begin(rules, position, Origin(seed, opening, position, is_sampled=False))

    @property
    def seed(self) -> int:
        """The source of all chance in this game. Whoever knows it knows every card."""
        return self._origin.seed

    @property
    def history(self) -> Sequence[Turn]:
        """The finished turns, oldest first."""
        return self._history

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def start_position(self) -> StartPosition | None:
        """Where the game began if `from_position` made it, else ``None``."""
        return self._origin.position

    @property
    def is_sampled(self) -> bool:
        """Whether the game comes from `sample_game`, and so cannot be saved or replayed."""
        return self._origin.is_sampled

    def legal_actions(self) -> LegalActions:
        """Return what the seat to move may do. It is empty only when the game is over."""
        return _listed(self) if self.outcome is None else NO_ACTIONS

    def after(self, action: Action | str, *, player: int | None = None) -> Game:
        """Return the game after an action, and after any draw and ending that follow from it.

        Args:
            action: An action, or its text.
            player: The seat that sent it, to refuse a move out of turn. ``None`` skips that check.

        Raises:
            IllegalActionError: The rules refuse the action.
            NotationError: The text cannot be read.
        """
        turn = self.turn
        if self.outcome is not None:
            raise IllegalActionError(RefusalCode.GAME_OVER, f"the game is over: {self.outcome}")
        if player is not None and self._seat_number(player) != turn.player:
            message = f"it is seat {turn.player}'s turn, not seat {player}'s"
            raise IllegalActionError(RefusalCode.NOT_YOUR_TURN, message)
        action = as_action(action)
        seat, spare = self.seats[turn.player], len(self.boneyard._pieces)
        check_action(action, self.rules, seat.hand._cards, seat.dominoes, turn, spare)
        table = Table(
            self.rules,
            self.seats,
            self.foundation,
            self.discard_pile,
            self.boneyard,
            turn,
            self._history,
            self._origin.seed,
        )
        if type(action) is Match:
            table.act(action)
            if _listed(table)._matches_end:
                return _game_on(table, self._origin)
            table.draw_up()
        else:
            table.act(action, True)
        table.outcome = outcome_after(table.end_turn(), table)
        return _game_on(table, self._origin)

    def view(self, player: int | None) -> View:
        """Return what a seat knows, or with ``None`` what a spectator knows."""
        if player is not None:
            player = self._seat_number(player)
        seats = [
            SeatView(len(seat.hand._cards), seat.dominoes, seat.matches) for seat in self.seats
        ]
        return View(
            player,
            self.rules,
            Hand() if player is None else self.seats[player].hand,
            tuple(seats),
            len(self.foundation),
            self.discard_pile,
            len(self.boneyard),
            self.turn,
            self._history,
            self.outcome,
            self._origin.opening,
        )

    def _seat_number(self, player: int) -> int:
        return whole_number(player, "a seat", 0, self.rules.players - 1)

    def __str__(self) -> str:
        return str(self.view(None))

    def __repr__(self) -> str:
        return f"<Game for {self.rules}: {status(self.turn, self.outcome)}>"

    _repr_pretty_ = print_briefly


def _check_rules(rules: object) -> None:
    if not isinstance(rules, Rules):
        raise TypeError(f"expected Rules, from make_rules(), not {quoted(rules)}")


def _listed(position: Game | Table) -> LegalActions:
    turn = position.turn
    seat, spare = position.seats[turn.player], len(position.boneyard._pieces)
    return list_actions(position.rules, seat.hand._cards, seat.dominoes, turn, spare)


def _begin(rules: Rules, start: StartPosition, origin: Origin) -> Game:
    seats = [Seat(hand, own, ()) for hand, own in zip(start.hands, start.dominoes, strict=True)]
    piles = start.foundation, start.discard_pile, start.boneyard
    table = Table(rules, tuple(seats), *piles, new_turn(1, start.player), History(), origin.seed)
    table.open()
    return _game_on(table, origin)


_game_of = unchecked(Game)


def _game_on(table: Table, origin: Origin) -> Game:
    return _game_of(
        table.rules,
        tuple(table.seats),
        table.foundation,
        table.discard_pile,
        table.boneyard,
        table.turn,
        table.history,
        table.outcome,
        origin,
    )
