"""All of a game's chance. Saved games depend on every detail here: none may ever change.

Each random event reads its own SHAKE-128 stream, named by the seed, a purpose and a counter.
"""

import struct
from collections.abc import Sequence
from operator import itemgetter
from typing import TypeVar

from kortdomino._common.seeds import stream

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: int, purpose: str, counter: int = 0) -> tuple[T, ...]:
    """Sort the items by a random 64-bit number each."""
    count = len(items)
    keys = [*struct.unpack(f">{count}Q", stream(8 * count, seed, purpose, counter))]
    places = sorted(range(count), key=keys.__getitem__)
    return itemgetter(*places)(items) if count > 1 else tuple(items)


def below(limit: int, seed: int, purpose: str, counter: int) -> int:
    """Pick from `range(limit)`. With 64 bits and 2,000 pieces, the bias is about 1e-16 at most."""
    return int.from_bytes(stream(8, seed, purpose, counter)) % limit
