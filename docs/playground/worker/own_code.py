"""Running the code in the editor, and finding the line of a mistake in it."""

import random
import re
import sys
import traceback
from functools import lru_cache
from types import ModuleType

import kortdomino as kd
from kortdomino import bots, render

_MODULE, _FILE = "my_variant", "my_variant.py"
_TRIAL_MOVES = 60


@lru_cache(maxsize=1)
def variants_in(code: str) -> tuple[object, ...]:
    """Return an object of each class that has a hook, unless another class extends that one."""
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    exec(compile(code, _FILE, "exec"), vars(module))
    classes = [
        cls
        for cls in dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
        if cls.__module__ == _MODULE and any(name.startswith("kortdomino_") for name in dir(cls))
    ]
    if not classes:
        raise kd.VariantError("write a class with a hook, which is a method named kortdomino_...")
    return tuple(cls() for cls in classes if not any(cls in each.__mro__[1:] for each in classes))


def rule_sheet(code: str) -> list[str]:
    """Try the variant for some moves, so that a mistake shows up here, and then tell its rules."""
    game, rng = kd.new_game(variants=variants_in(code), seed=1), random.Random(1)
    for _ in range(_TRIAL_MOVES):
        if not game.is_over:
            game = game.after(bots.random_bot(game.view(game.turn.player), rng))
    return render.describe_rules(game.rules).split("\n\n")


def line_of(error: BaseException, code: str) -> int | None:
    """Return the line that raised an error, or else the line of the hook that its message names."""
    cause: BaseException | None = error
    while cause is not None:
        if isinstance(cause, SyntaxError) and cause.filename == _FILE:
            return cause.lineno
        steps = traceback.extract_tb(cause.__traceback__)
        if lines := [step.lineno for step in steps if step.filename == _FILE]:
            return lines[-1]
        cause = cause.__cause__
    hook = re.search(r"kortdomino_\w+", str(error))
    found = re.search(rf"def {hook[0]}\b" if hook else r"^class\b", code, re.M)
    return code.count("\n", 0, found.start()) + 1 if found else None
