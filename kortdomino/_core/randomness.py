"""All of a game's randomness. Saved games depend on every detail here, so none may ever change.

Each random event reads its own SHAKE-128 stream, which is named by the seed, a purpose such as
"cards", and a counter.
"""

import struct
from collections.abc import Sequence
from typing import TypeVar

from kortdomino._common.seeds import stream

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: int, purpose: str, counter: int = 0) -> tuple[T, ...]:
    """Give each item a random 64-bit number, and sort them by it."""
    numbers = struct.unpack(f">{len(items)}Q", stream(8 * len(items), seed, purpose, counter))
    places = sorted(range(len(items)), key=list(numbers).__getitem__)
    return tuple([items[place] for place in places])


def picked(items: Sequence[T], seed: int, purpose: str, counter: int) -> T:
    """Pick one item. With 64 bits and 2,000 items, the bias is about 1e-16 at most."""
    return items[int.from_bytes(stream(8, seed, purpose, counter)) % len(items)]
