"""A whole game, and the step from one position to the next."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import chain
from types import EllipsisType
from typing import Literal

import attrs

from kortdomino._common.limits import expect, whole_number
from kortdomino._common.phrases import print_briefly
from kortdomino._common.seeds import as_seed
from kortdomino._core.live_play import LivePlay
from kortdomino._core.pieces.pieces import Card, Domino, in_order
from kortdomino._core.pieces.pile import Pile
from kortdomino._core.play.dealing import Opening, StartPosition, deal, opening_of
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.positions import arrange, check_opening
from kortdomino._core.play.referee import check_action, list_actions
from kortdomino._core.play.refusals import refusal
from kortdomino._core.play.state import History, Outcome, Seat, Turn
from kortdomino._core.play.table import Table
from kortdomino._core.play.turn import play_action, resign
from kortdomino._core.public_position import PublicPosition
from kortdomino._core.rules.action_text import as_action
from kortdomino._core.rules.actions import Action
from kortdomino._core.rules.hook_results import seat_from
from kortdomino._core.rules.rules import Rules
from kortdomino._core.unchecked import unchecked
from kortdomino._core.view import View, view_of
from kortdomino._errors import RefusalCode


@attrs.frozen(repr=False)
class Game(PublicPosition):
    """One position of a game. It holds every secret, so give each player a `view` instead.

    A game never changes. `after` returns a new game, so you can undo a move by keeping the old one.
    `new_game`, `deal` and `from_position` make a game. ``print(game)`` shows the table as a
    spectator sees it.

    >>> game = kd.new_game(seed=7)
    >>> game.after("trade 5-5")
    <Game for 3 players: turn 2, seat 1 to move>
    >>> game
    <Game for 3 players: turn 1, seat 0 to move>
    """

    rules: Rules
    """The rules in force."""
    seats: tuple[Seat, ...]
    """Each player's pieces, by seat number."""
    foundation: Pile[Card]
    """The face-down cards that players draw, top first."""
    discard_pile: Pile[Card]
    """The face-up cards, top first."""
    boneyard: Pile[Domino]
    """The spare dominoes. They are kept sorted, and a trade picks one of them at random."""
    turn: Turn
    """The turn in progress. Its ``player`` is the seat whose turn it is.

    Once the game is over, this is the empty turn that would have come next. If another seat ended
    the game by resigning, it is the turn that was cut short.
    """
    _history: History
    outcome: Outcome | None
    """How the game ended, or ``None`` while it runs."""
    _live: LivePlay
    direction: Literal[1, -1] = 1
    """1 while play goes to the next seat up, and -1 while it goes down."""

    @classmethod
    def deal(
        cls, rules: Rules, *, seed: int | None = None, first_player: int | None = None
    ) -> Game:
        """Deal a new game.

        >>> kd.Game.deal(kd.make_rules(4), seed=7, first_player=2)
        <Game for 4 players: turn 1, seat 2 to move>

        Args:
            rules: From `make_rules`.
            seed: A number from 0 to 2²⁵⁶ - 1. The same rules, seed and actions give the same game
                on every platform and release. If you leave it out, the operating system supplies
                128 random bits.
            first_player: The starting seat. It does not change the deal. If you leave it out, seat
                0 starts, unless a variant chooses another seat.

        Raises:
            RulesError: The seed or the seat is out of range.
        """
        expect(rules, Rules)
        seed = as_seed(seed)
        starter = 0
        if first_player is not None:
            starter = whole_number(first_player, "the first player", 0, rules.players - 1)
        elif hooks := rules._hooks.first_player:
            view = cls.deal(rules, seed=seed, first_player=0).view(None)
            starter = seat_from(hooks[0], rules.players, view) or 0
        start = deal(rules, seed, starter)
        live = LivePlay(seed, opening_of(start, rules.cards))
        return game_on(Table.set_up(rules, start, live), live)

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
        """Set up a position of your own, for a puzzle or a test.

        You can give each group of pieces as objects, or as text such as ``"AS 2H"``.

        If you leave out the foundation, it gets all the cards that you have not named, shuffled.
        The same goes for the boneyard and the dominoes. If you do give one of those piles, the
        pieces that you have not named are out of play, and every player knows it.

        An empty foundation is refilled from the discard pile at once. The game cannot end until a
        turn has been played.

        >>> rules = kd.make_rules(2)
        >>> puzzle = kd.Game.from_position(rules, hands=["AC 2C", ""], dominoes=["0-3", "6-6"])
        >>> puzzle.after("match 0-3 AC 2C").outcome
        <Outcome: won by seat 0>

        Args:
            rules: From `make_rules`.
            hands: Each seat's cards. A seat may have fewer than a full hand.
            dominoes: Each seat's dominoes. Every seat needs at least one.
            foundation: The face-down cards, top first.
            discard_pile: The face-up cards, top first.
            boneyard: The spare dominoes, in any order.
            player: The seat that moves first.
            seed: As in `deal`.

        Raises:
            RulesError: A hand is too large, a seat has no domino, or there are more copies of a
                piece than the rules supply.
        """
        expect(rules, Rules)
        seed = as_seed(seed)
        start = arrange(rules, hands, dominoes, foundation, discard_pile, boneyard, player, seed)
        cards_in_play = in_order(chain(*start.hands, start.foundation, start.discard_pile))
        live = LivePlay(seed, opening_of(start, cards_in_play), start_position=start)
        check_opening(live.opening, rules)
        return game_on(Table.set_up(rules, start, live), live)

    @property
    def seed(self) -> int:
        """The number that decides all the randomness in this game. It reveals every card."""
        return self._live.seed

    @property
    def start_position(self) -> StartPosition | None:
        """Where the game began if `from_position` made it, else ``None``."""
        return self._live.start_position

    @property
    def is_sampled(self) -> bool:
        """Whether the game comes from `sample_game`. Such a game cannot be saved or replayed."""
        return self._live.is_sampled

    @property
    def _opening(self) -> Opening:
        return self._live.opening

    def legal_actions(self) -> LegalActions:
        """Return the actions that may be played now. There are none only once the game is over.

        >>> kd.new_game(seed=7).legal_actions()
        <LegalActions: match 1-4 5D, match 1-4 5S, match 1-6 7H, match 4-6 10H and 39 more>

        Raises:
            VariantError: A variant's veto failed.
        """
        if self.outcome is not None:
            return NO_ACTIONS
        hand = self.seats[self.turn.player].hand
        return list_actions(self, hand._pieces, len(self.boneyard._pieces), self._movers_view)

    def after(self, action: Action | str, *, player: int | EllipsisType | None = ...) -> Game:
        """Play an action, and return the new game.

        If the action ends the turn, the library also does everything that follows: it applies any
        effects, draws cards, passes for seats that miss their turns, and checks for a winner.

        >>> kd.new_game(seed=7).after("match 4-6 5D 5S", player=0).turn
        <Turn 1, seat 0: match 4-6 5D 5S>

        Args:
            action: An action, or its text.
            player: The seat that sent the action. A move out of turn is then refused, and so is a
                move from ``None``, which means a spectator. If you leave this out, the action is
                played for the seat whose turn it is.

        Raises:
            IllegalActionError: The rules refuse the action.
            NotationError: The text cannot be read.
            RulesError: ``player`` is not a seat at this table.
            VariantError: A variant's hook failed.
        """
        self._check_not_over()
        if player is not ...:
            self._check_is_mover(player)
        move, hand = as_action(action, self.rules), self.seats[self.turn.player].hand
        check_action(move, self, hand._pieces, len(self.boneyard._pieces), self._movers_view)
        table = self._table()
        play_action(table, move)
        return game_on(table, self._live)

    def resign(self, player: int) -> Game:
        """Take a seat out of the game, and return the new game. A seat may resign at any time.

        The seat's pieces stay where they are, out of play, and the library passes its turns. When
        only one player or team is left, they win. Resigning is never among the `legal_actions`.

        >>> game = kd.new_game(3, seed=7).resign(1)
        >>> game.next_player, game.resign(0).outcome
        (2, <Outcome: won by seat 2>)

        Args:
            player: The seat that resigns.

        Raises:
            IllegalActionError: The game is over, or the seat has resigned already.
            RulesError: There is no such seat.
        """
        self._check_not_over()
        table = self._table()
        resign(table, self._seat_in_play(player))
        return game_on(table, self._live)

    def view(self, player: int | None) -> View:
        """Return what one seat knows. Pass ``None`` for what a spectator knows.

        >>> game = kd.new_game(seed=7)
        >>> game.view(0).hand, game.view(None).hand
        (<Hand 5D 5S 6C 7H 10H>, <Hand empty>)

        Raises:
            RulesError: There is no such seat.
        """
        seat = None if player is None else self.rules._seat(player)
        return view_of(self._table(), self._live.opening, seat)

    def _movers_view(self) -> View:
        return self.view(self.turn.player)

    def _check_not_over(self) -> None:
        if self.outcome is not None:
            ending, winners = self.outcome.ending.value, list(self.outcome.winners)
            raise refusal(RefusalCode.GAME_OVER, ending=ending, winners=winners)

    def _check_is_mover(self, player: int | None) -> None:
        sender = None if player is None else self._seat_in_play(player)
        if sender != self.turn.player:
            raise refusal(RefusalCode.NOT_YOUR_TURN, seat=sender, mover=self.turn.player)

    def _seat_in_play(self, player: int) -> int:
        seat = self.rules._seat(player)
        if self.seats[seat].resigned:
            raise refusal(RefusalCode.RESIGNED, seat=seat)
        return seat

    def _table(self) -> Table:
        """Copy the position to a table, on which pieces can be moved."""
        return Table(
            self.rules,
            list(self.seats),
            self.foundation,
            self.discard_pile,
            self.boneyard,
            self.turn,
            self._history,
            self.direction,
            self._live,
            self.outcome,
        )

    def __str__(self) -> str:
        return str(self.view(None))

    def __repr__(self) -> str:
        return f"<Game for {self.rules}: {self._status()}>"

    _repr_pretty_ = print_briefly


_make_game = unchecked(Game)


def game_on(table: Table, live: LivePlay) -> Game:
    """Return the position that is now on a table."""
    return _make_game(
        rules=table.rules,
        seats=tuple(table.seats),
        foundation=table.foundation,
        discard_pile=table.discard_pile,
        boneyard=table.boneyard,
        turn=table.turn,
        history=table.history,
        outcome=table.outcome,
        live=live,
        direction=table.direction,
    )
