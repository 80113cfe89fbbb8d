"""Telling a mistake in the editor's code, and finding its line."""

import ast
import re
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress

import kortdomino as kd

FILE = "my_variant.py"


class Mistake(Exception):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


def is_a_hook(node: ast.AST) -> bool:
    return isinstance(node, ast.FunctionDef) and (
        node.name.startswith("kortdomino_")
        or any("hookimpl" in ast.unparse(mark) for mark in node.decorator_list)
    )


def message_for_the_author(error: BaseException) -> str:
    """The editor's games have no secret, so this also tells what a hook that sees hands raised."""
    if not isinstance(error, kd.KortdominoError | Mistake):
        return f"{type(error).__name__}: {error}"
    *_, cause = _causes(error)
    is_told = isinstance(error, Mistake) or str(cause) in str(error) or repr(cause) in str(error)
    message = str(error) if is_told else f"{error}: {cause}"
    return "\n".join([message, *map(without_code, getattr(error, "__notes__", ()))])


def without_code(message: str) -> str:
    """Leave out the kit's lines of Python, which cannot be run in a browser."""
    return message.partition("\n\nThis code raises the same error:")[0]


def line_of(error: BaseException, code: str, variants: Iterable[str] = ()) -> int | None:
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
        return line_in(ast.parse(code), str(error), variants)
    return None


def _causes(error: BaseException) -> Iterator[BaseException]:
    yield error
    if error.__cause__ is not None:
        yield from _causes(error.__cause__)


def line_in(tree: ast.Module, message: str, variants: Iterable[str]) -> int | None:
    """Of two classes that disagree, the later one is marked."""
    blamed = set(map(_letters, variants))
    classes = [n for n in tree.body if isinstance(n, ast.ClassDef) and _names_of(n) & blamed]
    if not classes and _letters(FILE.removesuffix(".py")) not in blamed:
        return None
    body = classes[-1].body if classes else tree.body
    hooks = _lines_of_hooks(body)
    or_inherited = _lines_of_hooks(ast.walk(tree)) | hooks
    named = [or_inherited[word] for word in re.findall(r"\w+", message) if word in or_inherited]
    if named or len(hooks) == 1:
        return [*named, *hooks.values()][0]
    return classes[-1].lineno if classes else None


def _lines_of_hooks(nodes: Iterable[ast.AST]) -> dict[str, int]:
    return {n.name: n.lineno for n in nodes if isinstance(n, ast.FunctionDef) and is_a_hook(n)}


def _names_of(definition: ast.ClassDef) -> set[str]:
    """A variant is called after its class, unless the class has a `name`."""
    own = re.findall(r"^    name\b[^=\n]*= '(.*)'", ast.unparse(definition), re.M)
    return set(map(_letters, own or [definition.name]))


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name).lower()
