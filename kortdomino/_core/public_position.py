"""What a `Game` and a `View` have in common: all that the whole table knows."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Literal

from kortdomino._common.limits import whole_number
from kortdomino._common.phrases import as_html, counted
from kortdomino._core.pieces.pieces import Domino
from kortdomino._core.play.dealing import Opening
from kortdomino._core.play.events import Event
from kortdomino._core.play.referee import PublicSeat, dominoes_to_match
from kortdomino._core.play.state import History, Outcome, Turn
from kortdomino._core.replay.replay import PublicRecord, events_in
from kortdomino._core.rules.rules import Rules


class PublicPosition:
    __slots__ = ()

    if TYPE_CHECKING:  # each subclass has these as fields

        @property
        def rules(self) -> Rules: ...
        @property
        def seats(self) -> Sequence[PublicSeat]: ...
        @property
        def turn(self) -> Turn: ...
        @property
        def outcome(self) -> Outcome | None: ...
        @property
        def direction(self) -> Literal[1, -1]: ...
        @property
        def _history(self) -> History: ...
        @property
        def _opening(self) -> Opening: ...

    @property
    def history(self) -> Sequence[Turn]:
        """The finished turns, oldest first."""
        return self._history

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.outcome is not None

    @property
    def first_player(self) -> int:
        """The starting seat."""
        return self._opening.first_player

    @property
    def next_player(self) -> int:
        """The next seat in the direction of play that has not resigned.

        It may be a seat that has a turn to miss. If there is no other seat, it is the mover.
        """
        mover, players = self.turn.player, len(self.seats)
        others = ((mover + step * self.direction) % players for step in range(1, players))
        return next((seat for seat in others if not self.seats[seat].resigned), mover)

    def dominoes_to_match(self, seat: int) -> tuple[Domino, ...]:
        """Return the unmatched dominoes that a seat may match, in the order of `Rules.owners_for`.

        >>> len(kd.new_game(variants=["cooperative"]).dominoes_to_match(0))
        15

        Raises:
            RulesError: There is no such seat.
        """
        return dominoes_to_match(self, self.rules._seat(seat))

    def events(self, since: int = 0) -> tuple[Event, ...]:
        """Return everything that the players have seen happen. Every viewer gets the same list.

        The list is empty at the deal, and later positions only add to it. Each call reads the whole
        history.

        >>> game = kd.new_game(seed=7).after("trade 5D 5S")
        >>> [(event.kind.value, event.count) for event in game.events(since=1)]
        [('drew', 2), ('turn-ended', None)]

        Args:
            since: How many events you already have. Those are left out. Each game of a series has
                its own list.

        Raises:
            RulesError: ``since`` is negative.
        """
        first = whole_number(since, "since")
        return tuple(events_in(self._public_record())[first:])

    def _public_record(self) -> PublicRecord:
        return PublicRecord(self.rules, self._opening, (*self._history, self.turn), self.outcome)

    def _repr_html_(self) -> str:
        return as_html(str(self))

    def _status(self) -> str:
        if self.outcome is not None:
            return f"{self.outcome} after {counted(self.turn.number - 1, 'turn')}"
        return f"turn {self.turn.number}, seat {self.turn.player} to move"
