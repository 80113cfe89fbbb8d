"""A whole game, and the step from one position to the next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from types import EllipsisType
from typing import Any, Literal

import attrs

from kortdomino._common.limits import whole_number
from kortdomino._common.seeds import as_seed
from kortdomino._common.words import print_briefly
from kortdomino._core.knowledge.position import PublicPosition
from kortdomino._core.knowledge.view import View, seat_view_of, view_of
from kortdomino._core.pieces.pieces import Card, Domino
from kortdomino._core.pieces.piles import Hand, Pile
from kortdomino._core.play import flow
from kortdomino._core.play.dealing import StartPosition, deal
from kortdomino._core.play.legal import NO_ACTIONS, LegalActions
from kortdomino._core.play.origin import Opening, Origin, arrange, cards_in, opening_of
from kortdomino._core.play.referee import check_action, list_actions
from kortdomino._core.play.refusals import refusal
from kortdomino._core.play.table import Table
from kortdomino._core.play.turns import NEW_TURNS, History, Outcome, Seat, Turn, seat_of
from kortdomino._core.rules.actions import KINDS, Action, ExtraAction, Match
from kortdomino._core.rules.reading import as_action
from kortdomino._core.rules.rules import Rules, check_rules
from kortdomino._core.unchecked import thawed, unchecked
from kortdomino._errors import RefusalCode

_NO_CARDS, _NO_TURNS = Hand(), History()


@attrs.frozen(repr=False)
class Game(PublicPosition):
    """One moment of a game, with every secret: give players a `view` instead.

    A game never changes. `after` returns the next one, so to undo, keep the old one.
    ``print(game)`` shows the table as a spectator sees it.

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
    """The spare dominoes. They are kept sorted: a trade picks one by chance."""
    turn: Turn
    """The turn in progress. Once the game is over, the empty turn that would have been next, or
    the turn that another seat's resignation cut short."""
    _history: History
    outcome: Outcome | None
    """How the game ended, or ``None`` while it runs."""
    _origin: Origin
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
            seed: From 0 to 2²⁵⁶ - 1. The same rules, seed and actions give the same game on
                every platform and release. If omitted, 128 bits from the operating system.
            first_player: The seat that starts, which does not change the deal. If omitted, a
                variant may choose; otherwise seat 0.

        Raises:
            RulesError: The seed or the seat is out of range.
        """
        check_rules(rules)
        seed = as_seed(seed)
        starter = 0
        if first_player is not None:
            starter = whole_number(first_player, "the first player", 0, rules.players - 1)
        elif hooks := rules._hooks.first_player:
            view = cls.deal(rules, seed=seed, first_player=0).view(None)
            starter = hooks[0].seat(rules.players, view) or 0
        position = deal(rules, seed, starter)
        return _begin(rules, position, Origin(seed, opening_of(position, rules.cards), None, False))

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

        >>> rules = kd.make_rules(2)
        >>> puzzle = kd.Game.from_position(rules, hands=["AC 2C", ""], dominoes=["0-3", "6-6"])
        >>> puzzle.after("match 0-3 AC 2C").outcome
        <Outcome: won by seat 0>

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
        check_rules(rules)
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

    @property
    def _opening(self) -> Opening:
        return self._origin.opening

    def legal_actions(self) -> LegalActions:
        """Return what the seat to move may do. It is empty only when the game is over.

        >>> kd.new_game(seed=7).legal_actions()
        <LegalActions: match 1-4 5D, match 1-4 5S, match 1-6 7H, match 4-6 10H and 39 more>

        Raises:
            VariantError: A variant's veto failed.
        """
        if self.outcome is not None:
            return NO_ACTIONS
        hand = self.seats[self.turn.player].hand
        return list_actions(self, hand._cards, len(self.boneyard._pieces))

    def after(self, action: Action | str, *, player: int | EllipsisType | None = ...) -> Game:
        """Return the game after an action, and after all that follows from it by itself.

        That is any effects, the draw, the turns of seats that are skipped, and the ending.

        >>> kd.new_game(seed=7).after("match 4-6 5D 5S", player=0).turn
        <Turn 1, seat 0: match 4-6 5D 5S>

        Args:
            action: An action, or its text.
            player: The seat that sent it, so that a move out of turn is refused. ``None`` is a
                spectator, who is always refused. If you leave it out, the seat to move plays.

        Raises:
            IllegalActionError: The rules refuse the action.
            NotationError: The text cannot be read.
            RulesError: ``player`` is not a seat at this table.
            VariantError: A variant's hook failed.
        """
        mover = self.turn.player
        if player is None and self.outcome is None:
            raise refusal(RefusalCode.NOT_YOUR_TURN, seat=None, mover=mover)
        if player is not ... or self.outcome is not None:
            sender = self._check_playing(mover if player is ... or player is None else player)
            if sender != mover:
                raise refusal(RefusalCode.NOT_YOUR_TURN, seat=sender, mover=mover)
        rules, kind = self.rules, type(action)
        move: Any = action
        if kind not in KINDS:
            move = as_action(action, rules)
            kind = type(move)
        kept = check_action(move, self, self.seats[mover].hand._cards, len(self.boneyard._pieces))
        table = self._table()
        if kind is Match or kind is ExtraAction or rules._hooks.turn_effects:
            table.act(move, kept)
            game = table.frozen()
            if kind is Match and game.legal_actions()._match_count:
                return game
            table = game._table()
            if rules._hooks.turn_effects:
                flow.apply_effects(table, game.view(None))
            flow.finish_turn(table)
        else:  # nothing can come between this action and its draw
            table.act(move, kept, True)
            flow.move_on(table)
        return table.frozen()

    def resign(self, player: int) -> Game:
        """Return the game after a seat leaves it, which it may do at any moment.

        The seat's pieces stay where they are, out of play, and the library passes its turns. When
        one team is left, it wins. Resigning is never among the `legal_actions`.

        >>> game = kd.new_game(3, seed=7).resign(1)
        >>> game.next_player, game.resign(0).outcome
        (2, <Outcome: won by seat 2>)

        Args:
            player: The seat that resigns.

        Raises:
            IllegalActionError: The game is over, or the seat has resigned already.
            RulesError: There is no such seat.
        """
        table = self._table()
        flow.resign(table, self._check_playing(player))
        return table.frozen()

    def view(self, player: int | None) -> View:
        """Return what a seat knows, or with ``None`` what a spectator knows.

        >>> game = kd.new_game(seed=7)
        >>> game.view(0).hand, game.view(None).hand
        (<Hand 5D 5S 6C 7H 10H>, <Hand empty>)

        Raises:
            RulesError: There is no such seat.
        """
        rules, hand = self.rules, _NO_CARDS
        if player is not None:
            player = whole_number(player, "a seat", 0, rules.players - 1)
            hand = self.seats[player].hand
        seats, open_hands = [], rules.open_hands
        for number, seat in enumerate(self.seats):
            shown = seat.hand if number in open_hands else None
            size = len(seat.hand._cards)
            seats.append(
                seat_view_of(size, seat.dominoes, seat.matches, shown, seat.skips, seat.resigned)
            )
        return view_of(
            player,
            rules,
            hand,
            tuple(seats),
            len(self.foundation._pieces),
            self.discard_pile,
            len(self.boneyard._pieces),
            self.turn,
            self._history,
            self.outcome,
            self._origin.opening,
            self.direction,
            None,
        )

    def _veto_view(self, unvetoed: LegalActions) -> View:
        return self.view(self.turn.player)._veto_view(unvetoed)

    def _check_playing(self, player: int) -> int:
        if self.outcome is not None:
            ending, winners = self.outcome.ending.value, list(self.outcome.winners)
            raise refusal(RefusalCode.GAME_OVER, ending=ending, winners=winners)
        seat = whole_number(player, "a seat", 0, self.rules.players - 1)
        if self.seats[seat].resigned:
            raise refusal(RefusalCode.RESIGNED, seat=seat)
        return seat

    def _table(self) -> _NextGame:
        table = _NextGame()
        table.rules = self.rules
        table.seats = [*self.seats]
        table.foundation = self.foundation
        table.discard_pile = self.discard_pile
        table.boneyard = self.boneyard
        table.turn = self.turn
        table._history = self._history
        table.outcome = None
        table._origin = self._origin
        table.direction = self.direction
        return table

    def __str__(self) -> str:
        return str(self.view(None))

    def __repr__(self) -> str:
        return f"<Game for {self.rules}: {self._status()}>"

    _repr_pretty_ = print_briefly


game_of = unchecked(Game)


class _NextGame(Table, thawed(Game)):  # type: ignore[misc]
    """A table that is laid out as a game is, so that it can become one without being copied."""

    __slots__ = ()

    def frozen(self: Any) -> Game:
        self.seats = tuple(self.seats)
        self.__class__ = Game
        return self  # type: ignore[no-any-return]


def game_on(table: Table) -> Game:
    """Return the position on a table that goes on changing."""
    return game_of(
        table.rules,
        tuple(table.seats),
        table.foundation,
        table.discard_pile,
        table.boneyard,
        table.turn,
        table._history,
        table.outcome,
        table._origin,
        table.direction,
    )


def _begin(rules: Rules, start: StartPosition, origin: Origin) -> Game:
    pieces = zip(start.hands, start.dominoes, strict=True)
    seats = tuple([seat_of(hand, dominoes, (), 0, False) for hand, dominoes in pieces])
    piles = start.foundation, start.discard_pile, start.boneyard
    game = game_of(rules, seats, *piles, NEW_TURNS[start.player][1], _NO_TURNS, None, origin, 1)
    table = game._table()
    table.open()
    return table.frozen()
