import ast
import graphlib

import pytest

from tests.helpers import python
from tests.layers import (
    FILES,
    UPPER,
    back_doors,
    depth,
    layer,
)

CORE = ["game", "live_play", "view", "public_position", "replay", "play", "rules"]
CORE += ["json_forms", "pieces", "randomness", "unchecked"]
EXCEPTIONS = {
    # Finding a bundled variant by name must load it, by a statement that freezing tools can follow.
    ("kortdomino._plugins.entry_points", "kortdomino.variants"),
    # Players must be shown the variants' own words, which `Rules` hold as functions.
    ("kortdomino._presenting.variant_words", "_wordings"),
    # The kit must hear what each hook returns, to say which rules it never saw at work.
    ("kortdomino.testing._untried", "_hooks"),
}


def imports(module):
    """Yield every module that this one imports, from inside functions too."""
    for node in ast.walk(ast.parse(FILES[module].read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import | ast.ImportFrom):
            names = [alias.name for alias in node.names if (module, alias.name) not in EXCEPTIONS]
            if isinstance(node, ast.Import):
                yield from names
            else:
                for name in (f"{node.module}.{name}" for name in names):
                    yield name if name in FILES else node.module


@pytest.mark.parametrize("module", FILES)
def test_imports_point_down_and_upper_layers_use_the_public_api(module):
    is_upper = module in UPPER
    for imported in imports(module):
        if imported in FILES:
            assert depth(imported) >= depth(module), imported
            assert not (
                is_upper and layer(imported) in ("_saving", "_sampling", "_plugins", "_core")
            ), imported
            is_private = "._" in imported and layer(imported) not in ("_common", "_presenting")
            assert not (is_upper and is_private and layer(imported) != layer(module)), imported
        assert not (imported.startswith("pluggy") and layer(module) != "_plugins")


@pytest.mark.parametrize("module", UPPER)
def test_upper_layers_read_no_private_attribute_of_a_core_object(module):
    found = back_doors(FILES[module].read_text("utf-8"))
    assert {(module, name) for name in found} <= EXCEPTIONS


def test_a_back_door_is_found():
    code = "rules._combining, game.seats[0].hand._pieces, getattr(view, '_opening'), game._table()"
    assert back_doors(code) == {"_combining", "_pieces", "_opening", "_table"}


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
