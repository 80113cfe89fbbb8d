"""The package's layers, and the private names that the upper ones may not use."""

import ast
from functools import cache

from tests.helpers import ROOT

LAYERS = [
    "__main__",
    "cli",
    "envs",
    "testing",
    "ui",
    "render",
    "simulation",
    "bots",
    "variants",
    "_presenting",
    "records",
    "__init__",
    "effects",
    "_saving",
    "series",
    "_sampling",
    "_plugins",
    "_core",
    "_common",
    "_errors",
]


STABLE_API = {"records", "series", "__init__", "effects"}


FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "kortdomino").rglob("*.py"))
}


def layer(module):
    return [*module.split("."), "__init__"][1]


def depth(module):
    return LAYERS.index(layer(module))


UPPER = [name for name in FILES if depth(name) < min(map(LAYERS.index, STABLE_API))]


def private_names(source, *, of_self):
    """Yield the private attributes that some code uses, on `self` or else on other objects."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(owner, name) if of_self == (ast.unparse(owner) == "self"):
                yield name
            case ast.FunctionDef(name) | ast.AnnAssign(ast.Name(name)) if of_self:
                yield name
            case ast.Assign([ast.Name(name)]) if of_self:
                yield name
            case ast.Call(ast.Name("getattr"), [_, ast.Constant(name), *_]) if not of_self:
                yield name


@cache
def private_below():
    sources = [path.read_text("utf-8") for name, path in FILES.items() if name not in UPPER]
    names = {name for source in sources for name in private_names(source, of_self=True)}
    names.discard("_replace")  # it is also a public method of any named tuple
    return {name for name in names if name.startswith("_") and not name.endswith("__")}


def back_doors(source):
    return set(private_names(source, of_self=False)) & private_below()
