"""The public API as sorted lines of text: names, signatures, hooks and command-line flags."""

import enum
import importlib
import inspect
import typing
from collections.abc import Sequence

import kortdomino as kd
from kortdomino._core.pieces.sequences import Pieces, TupleLike
from kortdomino._core.public_position import PublicPosition
from kortdomino._core.rules.settings import Settings
from kortdomino._plugins import hookspecs
from kortdomino.cli._app import app
from kortdomino.variants._bundled import Bundled

MODULES = [
    "",
    ".bots",
    ".effects",
    ".envs",
    ".records",
    ".render",
    ".series",
    ".simulation",
    ".testing",
    ".testing.strategies",
    ".ui",
    ".variants",
]
MIXINS = (
    Pieces,
    TupleLike,
    PublicPosition,
    Settings,
    Bundled,
)  # private, but their members are not
CONSTRUCTIBLE = (
    kd.Card,
    kd.Domino,
    kd.Hand,
    kd.Pile,
    kd.Turn,
    kd.Action,
    kd.ActionForm,
    kd.Draft,
    kd.Resignation,
    kd.effects.Effect,
)


def public_names():
    for module in (importlib.import_module(f"kortdomino{suffix}") for suffix in MODULES):
        for name in module.__all__:
            if not inspect.ismodule(thing := getattr(module, name)):
                yield f"{module.__name__}.{name}", thing


def signature(function):
    """Give the names, kinds and defaults of the arguments; annotations print unevenly."""
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def class_lines(path, cls):
    hidden = (object, typing.Generic, *MIXINS)
    shown = [Sequence if base in (Pieces, TupleLike) else base for base in cls.__bases__]
    bases = [base.__name__ for base in shown if base not in hidden]
    yield from (f"{path} is a {base}" for base in bases)
    if issubclass(cls, CONSTRUCTIBLE) or path.startswith("kortdomino.variants"):
        yield f"{path}{signature(cls)}"
    if issubclass(cls, enum.Enum):
        yield from (f"{path}.{member.name} = {member.value!r}" for member in cls)
    for name in members(cls):
        member = getattr(cls, name, None)
        is_method = inspect.isfunction(member) or inspect.ismethod(member)
        yield f"{path}.{name}{signature(member) if is_method else ''}"


def members(cls):
    inherited = [name for base in cls.__mro__ if base in MIXINS for name in vars(base)]
    names = {*vars(cls), *inspect.get_annotations(cls), *inherited}
    names -= set(getattr(cls, "__members__", ()))
    return sorted(name for name in names if not name.startswith("_"))


def lines():
    found = []
    for path, thing in public_names():
        found.append(f"{path}{signature(thing)}" if inspect.isfunction(thing) else path)
        if inspect.isclass(thing):
            found += class_lines(path, thing)
    for hook in hookspecs.HOOKS:
        found.append(f"hook {hook}{signature(getattr(hookspecs, hookspecs.PREFIX + hook))}")
    for name, command in app.commands.items():
        found += [f"command {name} {flag}" for option in command.params for flag in option.opts]
    return sorted(set(found))


if __name__ == "__main__":
    print(*lines(), sep="\n")
