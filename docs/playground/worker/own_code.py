"""Running the code in the editor, so that nothing in it is passed over in silence."""

import ast
import sys
from functools import lru_cache
from types import ModuleType

import kortdomino as kd
from kortdomino import render
from kortdomino.testing import check_variant

from .mistakes import FILE, Mistake, check_the_layout, line_of

_MODULE = FILE.removesuffix(".py")
_TRIAL_GAMES = 2


@lru_cache(maxsize=1)
def variants_in(code: str) -> tuple[object, ...]:
    """Return an object of each class that is meant as a variant, and the module if it has hooks."""
    tree = ast.parse(code, FILE)
    check_the_layout(tree)
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    exec(compile(tree, FILE, "exec"), vars(module))
    own = [each for each in vars(module).values() if isinstance(each, type)]
    classes = [cls for cls in dict.fromkeys(own) if cls.__module__ == _MODULE]
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    variants: list[object] = [
        _made(cls, tree)
        for cls in classes
        # A class with no hook is a helper only if some code uses it.
        if (_seems_to_have_hooks(cls) or cls.__name__ not in used)
        and not any(cls in other.__mro__[1:] for other in classes)
    ]
    variants += [module] if _seems_to_have_hooks(module) else []
    if not variants:
        raise Mistake("write a class with a hook, which is a method named kortdomino_...", 1)
    return tuple(variants)


def _seems_to_have_hooks(owner: object) -> bool:
    """A marked function counts whatever its name, so that the library can correct its spelling."""
    return any(
        name.startswith("kortdomino_") or hasattr(getattr(owner, name, None), "kortdomino_impl")
        for name in dir(owner)
    )


def _made(cls: type, tree: ast.Module) -> object:
    try:
        return cls()
    except TypeError as error:
        lines = [
            n.lineno for n in tree.body if isinstance(n, ast.ClassDef) and n.name == cls.__name__
        ]
        raise Mistake(
            f"{error}; give each option a default", lines[0] if lines else None
        ) from error


def try_out(code: str) -> dict[str, object]:
    """Check the variants over whole games, and tell their rules."""
    variants_in.cache_clear()  # so that the code runs, and prints, each time
    variants = variants_in(code)
    rules = kd.make_rules(variants=variants)
    try:
        check_variant(*variants, players=rules.players, games=_TRIAL_GAMES)
    except AssertionError as error:
        culprits = [each for each in variants if len(variants) == 1 or _fails(each, rules.players)]
        names = [
            kd.make_rules(rules.players, variants=[each]).variants[0].name for each in culprits
        ]
        raise Mistake(str(error), line_of(error, code, names)) from error
    variants_in.cache_clear()  # a game must not start from objects that the trial has used
    sheet = render.describe_rules(rules).split("\n\n")
    return {"sheet": sheet, "games": _TRIAL_GAMES, "players": rules.players}


def _fails(variant: object, players: int) -> bool:
    try:
        check_variant(variant, players=players, games=_TRIAL_GAMES)
    except AssertionError:
        return True
    except kd.KortdominoError:  # it needs the others to make a game
        pass
    return False
