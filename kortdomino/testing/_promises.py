"""How the kit fails."""

IMPURE = "; does a hook depend on more than its arguments?"


def require(holds: object, promise: str) -> None:
    # Not `assert`, which python -O would drop.
    if not holds:
        raise AssertionError(promise)
