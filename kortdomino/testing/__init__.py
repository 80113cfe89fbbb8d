"""A test kit for variant authors. Only `strategies` needs the ``testing`` extra."""

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

from kortdomino.testing._conformance import check_variant
from kortdomino.testing._invariants import check_game
from kortdomino.testing._untried import UntriedRuleWarning

if TYPE_CHECKING:
    from kortdomino.testing import strategies
else:

    def __getattr__(name: str) -> ModuleType:
        """Import the strategies, and so Hypothesis, only when they are asked for."""
        if name != "strategies":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return importlib.import_module(f"{__name__}.{name}")


__all__ = ["UntriedRuleWarning", "check_game", "check_variant", "strategies"]
