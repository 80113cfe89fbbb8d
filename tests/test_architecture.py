import ast
import graphlib

import pytest

from tests.helpers import ROOT, python

LAYERS = [
    "__main__",
    "cli",
    "envs",
    "testing",
    "render",
    "simulation",
    "bots",
    "variants",
    "records",
    "series",
    "__init__",
    "effects",
    "_saving",
    "_plugins",
    "_core",
    "_common",
    "_errors",
]
STABLE_API = {"records", "series", "__init__", "effects"}
CORE = ["series", "sampling", "game", "view", "public_position", "replay", "play", "rules"]
CORE += ["json_forms", "pieces", "randomness", "unchecked"]
EXCEPTIONS = {
    # Finding a bundled variant by name must load it, by a statement that freezing tools can follow.
    ("kortdomino._plugins.discovery", "kortdomino.variants"),
    # These two are for mypy alone, which then finds a kind that has no sentence.
    ("kortdomino.render._sentences", "AnyAction"),
    ("kortdomino.render._sentences", "AnyEffect"),
    # The public API offers only the whole rule sheet. These need some of what it is made from.
    ("kortdomino.render._variant_words", "kortdomino._core.rules.operations"),
    ("kortdomino.render._rule_sheet", "can_block"),
    ("kortdomino.cli._opening", "kortdomino.render._rule_sheet"),
    ("kortdomino.cli._opening", "kortdomino.render._variant_words"),
}
FILES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in sorted((ROOT / "kortdomino").rglob("*.py"))
}


def imports(module):
    """Yield every module that this one imports, from inside functions too."""
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [alias.name for alias in node.names if (module, alias.name) not in EXCEPTIONS]
            if isinstance(node, ast.Import):
                yield from names
            elif (module, node.module) not in EXCEPTIONS:
                for name in (f"{node.module}.{name}" for name in names):
                    yield name if name in FILES else node.module


def layer(module):
    return [*module.split("."), "__init__"][1]


def depth(module):
    return LAYERS.index(layer(module))


@pytest.mark.parametrize("module", FILES)
def test_imports_point_down_and_upper_layers_use_the_public_api(module):
    is_upper = depth(module) < min(map(LAYERS.index, STABLE_API))
    for imported in imports(module):
        if imported in FILES:
            assert depth(imported) >= depth(module), imported
            assert not (is_upper and layer(imported) in ("_saving", "_plugins", "_core")), imported
            is_private = "._" in imported and layer(imported) != "_common"
            assert not (is_upper and is_private and layer(imported) != layer(module)), imported
        assert not (imported.startswith("pluggy") and layer(module) != "_plugins")


def test_the_cores_folders_import_only_those_below():
    parts = {name: CORE.index(name.split(".")[2]) for name in FILES if "._core." in name}
    for module, place in parts.items():
        assert all(parts.get(imported, place) >= place for imported in imports(module)), module


def test_there_is_no_import_cycle():
    graph = {module: set(imports(module)) & FILES.keys() for module in FILES}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(FILES)


def test_playing_the_standard_game_loads_nothing_heavy():
    script = "import sys, kortdomino; kortdomino.new_game(); print(*sys.modules)"
    loaded = set(python("-c", script).stdout.split())
    assert "pluggy" in loaded
    heavy = {"importlib.metadata", "click", "rich", "numpy", "pettingzoo", "hypothesis"}
    assert not loaded & {*heavy, "kortdomino.cli", "kortdomino.envs", "kortdomino.variants"}
