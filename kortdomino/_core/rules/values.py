"""The values that rules are made of."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import attrs

from kortdomino._common.limits import MAX_DOMINOES_EACH, whole_number
from kortdomino._core.pieces.pieces import Domino

OptionValue = bool | int | str | None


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


def is_bundled(origin: str) -> bool:
    """Say whether the variant that is defined at "module:Class" comes with the library."""
    return origin.startswith("kortdomino.variants.")


@attrs.frozen(repr=False)
class AppliedVariant:
    """A variant as `Rules` remember it. ``str`` gives text that `make_rules` reads back.

    >>> [jokers] = kd.make_rules(variants=["jokers"]).variants
    >>> jokers.name, jokers.options, str(jokers)
    ('jokers', {'count': 2}, 'jokers:count=2')
    """

    name: str
    """The variant's name."""
    _options: tuple[tuple[str, OptionValue], ...]
    # Where it is defined, as "module:Class".
    _origin: str = attrs.field(eq=is_bundled)
    _text: str = attrs.field(eq=False)
    # Says why its name and options would not bring it back. The text is empty if they would.
    _why_unsavable: Callable[[], str] = attrs.field(eq=False)

    @property
    def _is_bundled(self) -> bool:
        return is_bundled(self._origin)

    @property
    def options(self) -> dict[str, bool | int | str | None]:
        """The value of every option, defaults included."""
        return dict(self._options)

    def _json_fields(self) -> dict[str, object]:
        return {"name": self.name, "options": self.options, "bundled": self._is_bundled}

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"<variant {self}>"
