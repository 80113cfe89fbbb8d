"""All of a game's chance. Saved games depend on every detail here: none may ever change.

Each random event reads its own SHAKE-128 stream, named by the seed, a purpose and a counter.
"""

import hashlib
import os
import struct
from collections.abc import Sequence
from typing import TypeVar

from kortdomino._core.limits import MAX_SEED, whole_number

T = TypeVar("T")


def as_seed(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(16))
    return whole_number(seed, "a seed", 0, MAX_SEED)


def _numbers(count: int, seed: int, purpose: str, counter: int) -> tuple[int, ...]:
    stream = hashlib.shake_128(f"kortdomino:{seed}:{purpose}:{counter}".encode())
    return struct.unpack(f">{count}Q", stream.digest(8 * count))


def shuffled(items: Sequence[T], seed: int, purpose: str, counter: int = 0) -> tuple[T, ...]:
    """Sort the items by a random 64-bit number each."""
    keys = _numbers(len(items), seed, purpose, counter)
    return tuple([items[place] for place in sorted(range(len(items)), key=keys.__getitem__)])


def below(limit: int, seed: int, purpose: str, counter: int) -> int:
    """Pick from `range(limit)`. With 64 bits and 2,000 pieces, the bias is about 1e-16 at most."""
    return _numbers(1, seed, purpose, counter)[0] % limit
