"""The three kinds of domino, and how many of each a player starts with."""

from typing import NamedTuple

import attrs

from kortdomino._common.limits import MAX_DOMINOES_EACH, whole_number
from kortdomino._core.pieces.pieces import Domino


def _pool_size(count: int) -> int:
    return whole_number(count, "the dominoes taken from a pool")


@attrs.frozen
class Draft:
    """How many dominoes of each kind a player starts with. There must be 1 to 20 in all.

    >>> kd.Draft(blanks=1, doubles=1, others=3).total
    5
    """

    blanks: int = attrs.field(converter=_pool_size)
    """How many dominoes with an empty half. The 0-0 counts as one of these."""
    doubles: int = attrs.field(converter=_pool_size)
    """How many dominoes with equal halves."""
    others: int = attrs.field(converter=_pool_size)
    """How many dominoes that are neither blanks nor doubles."""

    def __attrs_post_init__(self) -> None:
        whole_number(self.total, "the dominoes in a draft", 1, MAX_DOMINOES_EACH)

    @property
    def total(self) -> int:
        """How many dominoes a player starts with."""
        return self.blanks + self.doubles + self.others


class Pools(NamedTuple):
    """The three kinds of domino that a draft takes from (R3)."""

    blanks: tuple[Domino, ...]
    doubles: tuple[Domino, ...]
    others: tuple[Domino, ...]


def pools_in(dominoes: tuple[Domino, ...]) -> Pools:
    return Pools(
        blanks=tuple(domino for domino in dominoes if domino.is_blank),
        doubles=tuple(each for each in dominoes if each.is_double and not each.is_blank),
        others=tuple(each for each in dominoes if not (each.is_double or each.is_blank)),
    )
