"""A whole game, and the step from one position to the next."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import lru_cache

import attrs

from kortdomino._core.actions import Action, Match, TradeCards, TradeDomino, parse_action
from kortdomino._core.chance import as_seed
from kortdomino._core.dealing import StartPosition, deal, draw, swap_domino, turned, without
from kortdomino._core.endings import outcome_after
from kortdomino._core.legal import NO_ACTIONS, LegalActions, list_actions
from kortdomino._core.limits import whole_number
from kortdomino._core.origin import Origin, arrange, opening_of, pieces_in
from kortdomino._core.pieces import ORDER, Card, Domino, in_order
from kortdomino._core.piles import Hand, Pile, hand_of, pile_of
from kortdomino._core.referee import check_action
from kortdomino._core.rules import Rules
from kortdomino._core.turns import History, Outcome, Seat, Turn
from kortdomino._core.view import SeatView, View, status
from kortdomino._core.words import print_briefly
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
        opening = opening_of(position, rules.cards, rules.dominoes)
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
        opening = opening_of(position, *pieces_in(position))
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
        if self.outcome is not None:
            return NO_ACTIONS
        turn = self.turn
        seat = self.seats[turn.player]
        has_boneyard = bool(self.boneyard._pieces)
        return list_actions(
            self.rules, seat.hand._cards, seat.dominoes, bool(turn.actions), has_boneyard
        )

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
        if isinstance(action, str):
            action = parse_action(action)
        seat, has_boneyard = self.seats[turn.player], bool(self.boneyard._pieces)
        kept = check_action(self.rules, seat, bool(turn.actions), has_boneyard, action)
        return self._play(action, seat, kept)

    def _play(self, action: Action, seat: Seat, cards: list[Card]) -> Game:
        """Carry out a legal action, which leaves `cards` in the mover's hand."""
        rules, turn, boneyard = self.rules, self.turn, self.boneyard
        dominoes, matches = seat.dominoes, seat.matches
        foundation, discards = self.foundation._pieces, self.discard_pile._pieces
        new_domino, turned_over = None, turn.turned_over
        goes_on = used_up_hand = False

        if isinstance(action, TradeCards):
            discards = action.cards[::-1] + discards
        elif isinstance(action, Match):
            dominoes, matches = without(dominoes, action.domino), (*matches, action)
            used_up_hand = not cards
            goes_on = rules._can_match(dominoes, cards)
        elif isinstance(action, TradeDomino):
            new_domino, boneyard = swap_domino(action.domino, boneyard, self.seed, turn.number)
            dominoes = in_order((*without(dominoes, action.domino), new_domino))

        if dominoes and not goes_on and len(cards) < rules.hand_size:
            wanted = rules.hand_size - len(cards)
            drawn, foundation, left = draw(wanted, foundation, discards, self._turn_over)
            turned_over = turned_over or len(left) < len(discards)
            discards = left
            cards += drawn
            cards.sort(key=ORDER)
            goes_on = used_up_hand and rules._can_match(dominoes, cards)  # R13

        changed = list(self.seats)
        changed[turn.player] = Seat(hand_of(tuple(cards)), dominoes, matches)
        seats, history, outcome = tuple(changed), self._history, None
        turn = Turn(turn.number, turn.player, (*turn.actions, action), new_domino, turned_over)
        if not goes_on:
            history = history.plus(turn)
            spare = boneyard._pieces
            outcome = outcome_after(turn, history, rules, seats, foundation, discards, spare)
            turn = _new_turn(turn.number + 1, (turn.player + 1) % rules.players)
        face_down, face_up = pile_of(foundation), pile_of(discards)
        return Game(
            rules, seats, face_down, face_up, boneyard, turn, history, outcome, self._origin
        )

    def _turn_over(self, discards: tuple[Card, ...]) -> tuple[Card, ...]:
        return turned(discards, self.rules, self.seed, self.turn.number)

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


@lru_cache(maxsize=4096)
def _new_turn(number: int, player: int) -> Turn:
    return Turn(number, player, (), None, False)


def _begin(rules: Rules, position: StartPosition, origin: Origin) -> Game:
    _, foundation, discards = draw(
        0,
        position.foundation._pieces,
        position.discard_pile._pieces,
        lambda cards: turned(cards, rules, origin.seed, 0),
    )
    pieces = zip(position.hands, position.dominoes, strict=True)
    return Game(
        rules=rules,
        seats=tuple([Seat(hand, dominoes, ()) for hand, dominoes in pieces]),
        foundation=Pile(foundation),
        discard_pile=Pile(discards),
        boneyard=position.boneyard,
        turn=_new_turn(1, position.player),
        history=History(),
        outcome=None,
        origin=origin,
    )
