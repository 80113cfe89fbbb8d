"""A test kit for variant authors. It needs the ``testing`` extra."""

from kortdomino.testing import strategies
from kortdomino.testing._conformance import check_variant
from kortdomino.testing._invariants import check_game

__all__ = ["check_game", "check_variant", "strategies"]
