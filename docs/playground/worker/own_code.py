"""Running the code in the editor, so that nothing in it is passed over in silence."""

import ast
import inspect
import io
import re
import sys
from contextlib import redirect_stderr, redirect_stdout
from functools import lru_cache
from types import ModuleType

from .layout import check_the_layout
from .mistakes import FILE, Mistake

_MODULE = FILE.removesuffix(".py")
_RERUNS = 20


@lru_cache(maxsize=1)
def variants_in(code: str) -> tuple[object, ...]:
    """Return an object of each class that is meant as a variant, and the module if it has hooks."""
    tree = ast.parse(code, FILE)
    module = _run(tree)
    classes = _classes_in(module)
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    variants: list[object] = [
        _made(cls, tree)
        for cls in classes
        if (_seems_to_have_hooks(cls) or not _is_a_helper(cls, used))
        and not any(cls in other.__mro__[1:] for other in classes)
    ]
    variants += [module] if _seems_to_have_hooks(module) else []
    if not variants:
        raise Mistake("write a class with a hook, which is a method named kortdomino_...", 1)
    return tuple(variants)


@lru_cache(maxsize=1)
def variants_for_a_new_game(code: str) -> tuple[object, ...]:
    """Make the checks that a saved game is spared, since it must keep opening."""
    tree = ast.parse(code, FILE)
    check_the_layout(tree)
    variants_in.cache_clear()
    variants = variants_in(code)
    _check_that_it_repeats(tree)
    return variants


def _run(tree: ast.Module) -> ModuleType:
    module = sys.modules[_MODULE] = ModuleType(_MODULE)
    exec(compile(tree, FILE, "exec"), vars(module))
    return module


def _classes_in(module: ModuleType) -> list[type]:
    classes = dict.fromkeys(each for each in vars(module).values() if isinstance(each, type))
    return [cls for cls in classes if cls.__module__ == _MODULE]


def _seems_to_have_hooks(owner: object) -> bool:
    """A marked function counts whatever its name, so that the library can correct its spelling."""
    return any(
        name.startswith("kortdomino_") or hasattr(getattr(owner, name, None), "kortdomino_impl")
        for name in dir(owner)
    )


def _is_a_helper(cls: type, used: set[str]) -> bool:
    """Some code uses it, or it holds data, as an enum does."""
    return cls.__name__ in used or cls.__bases__ != (object,) or "__init__" in vars(cls)


def _made(cls: type, tree: ast.Module) -> object:
    try:
        inspect.signature(cls).bind()
    except TypeError as error:
        problem = f"{cls.__name__}() is {error}; give each option a default"
        raise Mistake(problem, _line_that_sets(cls.__name__, tree)) from error
    return cls()


def _check_that_it_repeats(tree: ast.Module) -> None:
    """The code runs again whenever a saved game is opened, so it must make the same values."""
    module = sys.modules[_MODULE]
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
            first, *others = (_values_in(_run(tree)) for _ in range(_RERUNS))
    finally:
        sys.modules[_MODULE] = module
    for (owner, name), value in first.items():
        if not all(_are_alike(value, other.get((owner, name))) for other in others):
            raise Mistake(
                f"{name} differs each time that the code runs, so a saved game could not be "
                "opened. Do not use random or the time. Give it a fixed value, or work the rule "
                "out from the cards.",
                _line_that_sets(name, tree),
            )


def _values_in(module: ModuleType) -> dict[tuple[str, str], object]:
    owners: list[ModuleType | type] = [module, *_classes_in(module)]
    return {
        (owner.__name__, name): value
        for owner in owners
        for name, value in vars(owner).items()
        if not name.startswith("__")
    }


def _are_alike(one: object, other: object) -> bool:
    """Each run has its own functions and classes, which differ only in their addresses."""
    return one == other or len({re.sub("0x[0-9a-fA-F]+", "", repr(it)) for it in (one, other)}) == 1


def _line_that_sets(name: str, tree: ast.Module) -> int | None:
    for node in ast.walk(tree):
        match node:
            case ast.Name(found, ast.Store()) | ast.ClassDef(found) if found == name:
                return node.lineno
    return None
