"""What a variant may ask to have done as a turn ends. `Table.apply` does it."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar, cast, final, get_args

import attrs

from kortdomino._common.limits import any_whole_number
from kortdomino._core.pieces.pieces import Domino, as_domino

if TYPE_CHECKING:
    from kortdomino._core.dicts import EffectDict, EffectKind


def _seat(seat: int) -> int:
    return any_whole_number(seat, "a seat")


class Effect:
    """The base of the six effects. Plugins cannot add their own."""

    __slots__ = ()
    _kind: ClassVar[str]


@final
@attrs.frozen
class TakeDiscard(Effect):
    """The mover takes the top discard, if their hand is short and they have a domino."""

    _kind = "take-discard"


@final
@attrs.frozen
class SwapHands(Effect):
    """Two seats swap hands, unseen by the others. A hand that is then too large is kept whole."""

    _kind = "swap-hands"
    seat: int = attrs.field(converter=_seat)
    """One of the two seats."""
    other: int = attrs.field(converter=_seat)
    """The other one."""


@final
@attrs.frozen
class DrawDomino(Effect):
    """A seat draws a domino blind from the boneyard."""

    _kind = "draw-domino"
    seat: int = attrs.field(converter=_seat)
    """The seat that draws."""


@final
@attrs.frozen
class GiveDomino(Effect):
    """An unmatched domino goes from one seat to another."""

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
    """A seat misses its next turn. Skips add up. To play again, skip everyone else."""

    _kind = "skip"
    seat: int = attrs.field(converter=_seat)
    """The seat that misses a turn."""


@final
@attrs.frozen
class Reverse(Effect):
    """Play changes direction."""

    _kind = "reverse"


AnyEffect = TakeDiscard | SwapHands | DrawDomino | GiveDomino | Skip | Reverse
EFFECTS: dict[str, type[AnyEffect]] = {cls._kind: cls for cls in get_args(AnyEffect)}


def seats_in(effect: Effect) -> list[int]:
    return [getattr(effect, name) for name in ("seat", "other", "to") if hasattr(effect, name)]


def effect_dict(effect: Effect) -> EffectDict:
    return {
        "kind": cast("EffectKind", effect._kind),
        "seat": getattr(effect, "seat", None),
        "other": getattr(effect, "other", None),
        "domino": str(effect.domino) if isinstance(effect, GiveDomino) else None,
        "to": getattr(effect, "to", None),
    }
