"""Finding the code in the editor that Python would pass over, because of its place or its name."""

import ast
from collections.abc import Iterator
from difflib import SequenceMatcher

from .mistakes import Mistake, is_a_hook

Definition = ast.FunctionDef | ast.ClassDef
_PREFIX = "kortdomino"
_ADVICE = "If it is meant as a hook, its name must start with kortdomino_, under @kd.hookimpl."


def check_the_layout(tree: ast.Module) -> None:
    """Refuse a hook or a variant that would never be used."""
    _check_scope(tree)
    for function in unused_functions(tree):
        start = function.name.replace("_", "").lower()[: len(_PREFIX)]
        if SequenceMatcher(a=start, b=_PREFIX).ratio() >= 0.7:
            raise Mistake(never_used(function), function.lineno)


def unused_functions(tree: ast.Module) -> Iterator[ast.FunctionDef]:
    """Yield the functions and methods that are not hooks, and that no code names."""
    used = {getattr(node, "attr", getattr(node, "id", None)) for node in ast.walk(tree)}
    for node in ast.walk(tree):
        if not isinstance(node, ast.FunctionDef) or node.decorator_list:
            continue
        if not (is_a_hook(node) or node.name in used or node.name.startswith("__")):
            yield node


def never_used(function: ast.FunctionDef) -> str:
    return f"{function.name} is never used. {_ADVICE}"


def _check_scope(scope: ast.Module | Definition) -> None:
    body = list(ast.iter_child_nodes(scope))
    seen = set()
    for definition in _definitions_in(scope):
        name, line = definition.name, definition.lineno
        if definition in body and (isinstance(definition, ast.ClassDef) or is_a_hook(definition)):
            if name in seen:
                raise Mistake(f"{name} is defined twice, so the first is lost", line)
            seen.add(name)
        if problem := _wrong_with_its_place(definition, scope):
            raise Mistake(f"{name} is {problem}", line)
        _check_scope(definition)


def _definitions_in(parent: ast.AST) -> Iterator[Definition]:
    """Yield the functions and classes of one scope, also those under an `if` or a `for`."""
    for node in ast.iter_child_nodes(parent):
        yield from [node] if isinstance(node, Definition) else _definitions_in(node)


def _wrong_with_its_place(definition: Definition, scope: ast.Module | Definition) -> str | None:
    if isinstance(definition, ast.ClassDef):
        if not isinstance(scope, ast.Module) and any(map(is_a_hook, _definitions_in(definition))):
            return f"inside {scope.name}; indent it less, so that it starts its line"
    elif is_a_hook(definition):
        if isinstance(scope, ast.FunctionDef):
            return f"inside {scope.name}; indent it less, to put it in the class"
        takes_self = [each.arg for each in definition.args.args[:1]] == ["self"]
        if isinstance(scope, ast.Module) and takes_self:
            return "outside its class; indent it more"
    return None
