"""What a variant may ask to have done as a turn ends. `Table.apply` does it."""

from typing import ClassVar, final

import attrs

from kortdomino._common.limits import any_whole_number, whole_number
from kortdomino._core.json_forms import EffectDict, EffectKind
from kortdomino._core.pieces.pieces import Domino, as_domino


def _seat(seat: int) -> int:
    """Convert a field that names a seat. `Effect._seats` finds such fields by this converter."""
    return any_whole_number(seat, "a seat")


@attrs.frozen
class Effect:
    """The base of the effects. Plugins cannot add their own.

    >>> isinstance(kd.effects.Reverse(), kd.effects.Effect)
    True
    """

    _kind: ClassVar[EffectKind]

    @property
    def _seats(self) -> list[int]:
        """The seats that the effect names."""
        fields = attrs.fields(type(self))
        return [getattr(self, field.name) for field in fields if field.converter is _seat]

    def _json_fields(self) -> dict[str, object]:
        # Every kind of effect has the same keys. Those that it has no field for are None.
        unused = dict.fromkeys(EffectDict.__annotations__)
        return unused | {"kind": self._kind} | attrs.asdict(self, recurse=False)


@final
@attrs.frozen
class TakeDiscard(Effect):
    """The mover takes the top card of the discard pile.

    This happens only if their hand is not full, and they still have a domino to match. It does
    nothing for a full hand, whatever ``extra_cards`` allows, so let your move lay a card first.

    >>> game = kd.new_game(seed=7, variants=["take-discard"]).after("take 6C")
    >>> game.history[0].effects, game.seats[0].hand
    ((TakeDiscard(),), <Hand 5D 5S 7H 10H KC>)
    """

    _kind = "take-discard"


@final
@attrs.frozen
class SwapHands(Effect):
    """Two seats swap hands.

    The other players do not see the cards. A seat that gets more than a full hand keeps them all.

    >>> class Carousel:
    ...     @kd.hookimpl
    ...     def kortdomino_turn_effects(self, view):
    ...         yield kd.effects.SwapHands(view.turn.player, view.next_player)
    >>> kd.new_game(seed=7, variants=[Carousel()]).after("trade 5-5").seats[1].hand
    <Hand 5D 5S 6C 7H 10H>
    """

    _kind = "swap-hands"
    seat: int = attrs.field(converter=_seat)
    """One of the two seats."""
    other: int = attrs.field(converter=_seat)
    """The other one."""


@final
@attrs.frozen
class DrawDomino(Effect):
    """A seat draws a random domino from the boneyard.

    >>> class TwoForOne:
    ...     @kd.hookimpl
    ...     def kortdomino_turn_effects(self, view):
    ...         if view.turn.new_domino:
    ...             yield kd.effects.DrawDomino(view.turn.player)
    >>> len(kd.new_game(seed=7, variants=[TwoForOne()]).after("trade 5-5").seats[0].dominoes)
    6
    """

    _kind = "draw-domino"
    seat: int = attrs.field(converter=_seat)
    """The seat that draws."""


@final
@attrs.frozen
class GiveDomino(Effect):
    """An unmatched domino goes from one seat to another.

    >>> class HotPotato:
    ...     @kd.hookimpl
    ...     def kortdomino_turn_effects(self, view):
    ...         yield kd.effects.GiveDomino("5-5", view.turn.player, to=view.next_player)
    >>> kd.new_game(seed=7, variants=[HotPotato()]).after("trade 5D").seats[1].dominoes[-2]
    <Domino 5-5>
    """

    _kind = "give-domino"
    domino: Domino = attrs.field(converter=as_domino)
    """The domino, as an object or as text."""
    seat: int = attrs.field(converter=_seat)
    """The seat that has it."""
    to: int = attrs.field(converter=_seat)
    """The seat that gets it."""


@final
@attrs.frozen
class Skip(Effect):
    """A seat misses its next turn.

    After two skips, it misses two turns.

    >>> rules = kd.make_rules(2, variants=["action-cards"])
    >>> game = kd.Game.from_position(rules, hands=["JS", ""], dominoes=["0-1", "0-2"])
    >>> [(turn.effects, turn.skipped) for turn in game.after("block JS").history]
    [((Skip(seat=1),), False), ((), True)]
    """

    _kind = "skip"
    seat: int = attrs.field(converter=_seat)
    """The seat that misses a turn."""


@final
@attrs.frozen
class Reverse(Effect):
    """Play changes direction.

    Your hook's view is from before any effect. So after this one, ``view.next_player`` is no longer
    the next player. The :doc:`cookbook </cookbook>` shows how to find that seat.

    >>> rules = kd.make_rules(2, variants=["action-cards"])
    >>> game = kd.Game.from_position(rules, hands=["QS", ""], dominoes=["0-1", "0-2"])
    >>> game.after("reverse QS").direction
    -1
    """

    _kind = "reverse"


def _card_count(count: int) -> int:
    return whole_number(count, "the count of cards to draw", 1)


@final
@attrs.frozen
class DrawCards(Effect):
    """A seat draws cards from the foundation.

    The variant must also implement ``kortdomino_extra_cards``, to say how far past its usual size a
    hand may grow. A seat with no domino to match draws nothing. In `Turn.effects`, the count is the
    number that was really drawn.

    >>> class Generous:
    ...     @kd.hookimpl
    ...     def kortdomino_extra_cards(self):
    ...         return 2
    ...     @kd.hookimpl
    ...     def kortdomino_turn_effects(self, view):
    ...         yield kd.effects.DrawCards(view.next_player, 3)
    >>> kd.new_game(seed=7, variants=[Generous()]).after("trade 5D").history[0].effects
    (DrawCards(seat=1, count=2),)
    """

    _kind = "draw-cards"
    seat: int = attrs.field(converter=_seat)
    """The seat that draws."""
    count: int = attrs.field(default=1, converter=_card_count)
    """How many cards it draws. This is at least 1."""


@final
@attrs.frozen
class PlayAgain(Effect):
    """The mover has the next turn too.

    The new turn has the next number, and counts towards the round limit. If the mover has a turn to
    miss, they miss this new turn. ``PlayAgain`` does nothing if the mover has no domino to match,
    or if it has already been used in this turn.

    >>> class TradeAndGo:
    ...     @kd.hookimpl
    ...     def kortdomino_turn_effects(self, view):
    ...         if view.turn.new_domino:
    ...             yield kd.effects.PlayAgain()
    >>> kd.new_game(seed=7, variants=[TradeAndGo()]).after("trade 5-5").turn
    <Turn 2, seat 0: to move>
    """

    _kind = "play-again"


AnyEffect = (
    TakeDiscard | SwapHands | DrawDomino | GiveDomino | Skip | Reverse | DrawCards | PlayAgain
)
"""Every kind of effect, so that a type checker finds a missing case in a ``match`` statement."""
