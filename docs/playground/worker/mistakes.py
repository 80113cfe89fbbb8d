"""Finding the mistakes in the editor's code that Python lets pass, and the line of any mistake."""

import ast
import re
import traceback
from collections.abc import Iterator, Sequence
from contextlib import suppress

import kortdomino as kd

FILE = "my_variant.py"


class Mistake(Exception):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


def check_the_layout(tree: ast.Module) -> None:
    """Refuse a hook or a class that would never be used, because of where it stands."""
    for parent in ast.walk(tree):
        seen = set()
        for node in ast.iter_child_nodes(parent):
            if not (isinstance(node, ast.ClassDef) or _is_a_hook(node)):
                continue
            assert isinstance(node, ast.ClassDef | ast.FunctionDef)
            if node.name in seen:
                raise Mistake(f"{node.name} is defined twice, so the first is lost", node.lineno)
            seen.add(node.name)
            if isinstance(node, ast.FunctionDef):
                _check_its_place(node, parent)


def _check_its_place(hook: ast.FunctionDef, parent: ast.AST) -> None:
    if isinstance(parent, ast.FunctionDef):
        problem = f"{hook.name} is inside {parent.name}; indent it less, to put it in the class"
        raise Mistake(problem, hook.lineno)
    if isinstance(parent, ast.Module) and [each.arg for each in hook.args.args[:1]] == ["self"]:
        raise Mistake(f"{hook.name} is outside its class; indent it more", hook.lineno)


def _is_a_hook(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and (
        node.name.startswith("kortdomino_")
        or any("hookimpl" in ast.unparse(mark) for mark in node.decorator_list)
    )


def message_for_the_author(error: BaseException) -> str:
    """The editor's games have no secret, so this also tells what a hook that sees hands raised."""
    if not isinstance(error, kd.KortdominoError | Mistake):
        return f"{type(error).__name__}: {error}"
    *_, cause = _causes(error)
    is_told = str(cause) in str(error) or repr(cause) in str(error)
    return str(error) if is_told else f"{error}: {cause}"


def line_of(error: BaseException, code: str, variants: Sequence[str] = ()) -> int | None:
    """Return the line that raised an error, or else that of the hook or class that it is about."""
    if isinstance(error, Mistake):
        return error.line
    for cause in reversed(list(_causes(error))):
        if isinstance(cause, SyntaxError) and cause.filename == FILE:
            return cause.lineno
        steps = traceback.extract_tb(cause.__traceback__)
        if lines := [step.lineno for step in steps if step.filename == FILE]:
            return lines[-1]
        if isinstance(cause, kd.RulesError | kd.VariantError) and cause.variants:
            variants = cause.variants
    with suppress(SyntaxError):
        return _line_in(ast.parse(code), str(error), variants)
    return None


def _causes(error: BaseException) -> Iterator[BaseException]:
    yield error
    if error.__cause__ is not None:
        yield from _causes(error.__cause__)


def _line_in(tree: ast.Module, message: str, variants: Sequence[str]) -> int | None:
    """Of two classes that disagree, the later one is marked."""
    blamed = set(map(_letters, variants))
    classes = [n for n in tree.body if isinstance(n, ast.ClassDef) and _names_of(n) & blamed]
    if not classes and _letters(FILE.removesuffix(".py")) not in blamed:
        return None
    body = classes[-1].body if classes else tree.body
    hooks = {
        node.name: node.lineno
        for node in body
        if isinstance(node, ast.FunctionDef) and _is_a_hook(node)
    }
    named = [hooks[word] for word in re.findall(r"\w+", message) if word in hooks]
    if named or len(hooks) == 1:
        return [*named, *hooks.values()][0]
    return classes[-1].lineno if classes else None


def _names_of(definition: ast.ClassDef) -> set[str]:
    """A variant is called after its class, unless the class has a `name`."""
    own = re.findall(r"^    name\b[^=\n]*= '(.*)'", ast.unparse(definition), re.M)
    return set(map(_letters, own or [definition.name]))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
