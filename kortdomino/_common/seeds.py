"""Every hash that turns a seed into chance, or into another seed. None may ever change.

A hash cannot be run backwards, so one derived seed tells nothing of its source or its siblings.
"""

import os

from kortdomino._common.limits import MAX_SEED, whole_number

_SEED_BYTES = 16


def as_seed(seed: int | None) -> int:
    if seed is None:
        return int.from_bytes(os.urandom(_SEED_BYTES))
    return whole_number(seed, "a seed", 0, MAX_SEED)


def shake(data: bytes, size: int) -> bytes:
    import hashlib  # late, since it loads OpenSSL

    return hashlib.shake_128(data).digest(size)


def sha256(data: bytes) -> bytes:
    import hashlib

    return hashlib.sha256(data).digest()


def stream(size: int, seed: int, purpose: str, counter: int) -> bytes:
    return shake(f"kortdomino:{seed}:{purpose}:{counter}".encode(), size)


def derived_seed(seed: int, purpose: str, counter: int) -> int:
    return int.from_bytes(stream(_SEED_BYTES, seed, purpose, counter))


# These two are spelt differently only because released seeds depend on them.
def next_episode_seed(seed: int) -> int:
    return int.from_bytes(shake(f"next:{seed}".encode(), _SEED_BYTES))


def decision_seed(seed: int, turn: int, actions: int) -> bytes:
    return sha256(f"{seed}:{turn}:{actions}".encode())
