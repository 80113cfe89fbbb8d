"""Every hash that turns a seed into chance, or into another seed. None may ever change.

A hash cannot be run backwards, so one derived seed tells nothing of its source or its siblings.
"""

import hashlib
import os

from kortdomino._common.limits import MAX_SEED, whole_number

_SEED_BYTES = 16


def as_seed(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(_SEED_BYTES))
    return whole_number(seed, "a seed", 0, MAX_SEED)


def stream(size: int, seed: int, purpose: str, counter: int) -> bytes:
    return hashlib.shake_128(f"kortdomino:{seed}:{purpose}:{counter}".encode()).digest(size)


def derived_seed(seed: int, purpose: str, counter: int) -> int:
    return int.from_bytes(stream(_SEED_BYTES, seed, purpose, counter))


# These two are spelt differently only because released seeds depend on them.
def next_episode_seed(seed: int) -> int:
    return int.from_bytes(hashlib.shake_128(f"next:{seed}".encode()).digest(_SEED_BYTES))


def terminal_bot_seed(seed: int, turn: int, actions: int) -> bytes:
    return hashlib.sha256(f"{seed}:{turn}:{actions}".encode()).digest()
