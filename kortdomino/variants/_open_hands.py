from collections.abc import Generator, Sequence

import attrs

import kortdomino as kd
from kortdomino._common.language import say, translated
from kortdomino.variants._bundled import Bundled, Within


@attrs.frozen
class OpenHands(Bundled):
    """Shows everyone's cards, or one seat's, to the whole table.

    You may give it once for each seat.

    >>> kd.new_game(seed=7, variants=["open-hands:seat=0"]).view(1).seats[0].hand
    <Hand 5D 5S 6C 7H 10H>
    """

    seat: int | None = attrs.field(default=None, validator=Within(0, 29))
    """The only seat whose hand is open. By default, every hand is open."""

    @kd.hookimpl(wrapper=True)
    def kortdomino_player_counts(self) -> Generator[None, Sequence[int], Sequence[int]]:
        counts = yield
        return [count for count in counts if count > (self.seat or 0)]

    @kd.hookimpl
    def kortdomino_open_hand(self, seat: int) -> bool | None:
        return True if self.seat in (None, seat) else None

    @kd.hookimpl
    def kortdomino_describe(self, language: str) -> str:
        if self.seat is None:
            return translated(say("Everyone can see everyone's cards."), language)
        rule = say("Everyone can see the cards of the player in seat {seat}.", seat=self.seat)
        return translated(rule, language)
