"""Plant a fault on each line of each hook in turn, and count how many `check_variant` finds.

It also gives the CPU seconds of a default check. The variants are the bundled ones, the cookbook's
recipes and the examples on the hooks page.
"""

import ast
import inspect
import sys
import time
import warnings
from collections import Counter
from types import ModuleType

import kortdomino as kd
from kortdomino.testing import check_variant
from tests.benchmarks.worst_cases import Busy, Large
from tests.helpers import BUNDLED, ROOT
from tests.pages import blocks
from tests.plugins.making import variant

# Many lines run only if an option is set, so these are checked as well as the defaults.
OPTIONS = {
    "Arithmetic": [{"operations": "+-*/"}],
    "EqualTurns": [{"tie_break": True}],
    "Handicap": [{"cards": 1, "dominoes": 1}, {"cards": -1, "dominoes": -1}],
    "OpenHands": [{"seat": 0}],
    "Partners": [{"share_dominoes": True}],
    "WildCards": [{"per_match": 1}],
}


def sources():
    """Yield the name of each group, a file of code, and the name of a variant's class in it."""
    for name in BUNDLED:
        cls = type(kd.load_variant(name))
        yield "bundled", inspect.getsource(inspect.getmodule(cls)), cls.__name__
    for page in ("cookbook", "hooks"):
        imports, *examples = (code for _, code in blocks(ROOT / f"docs/{page}.md", "python"))
        for code in examples:
            [cls] = [node for node in ast.parse(code).body if isinstance(node, ast.ClassDef)]
            yield page, f"{imports}\n{ast.unparse(cls)}", cls.name


def lines_of_hooks(tree):
    """Yield each statement in a hook, as the block that holds it and its place there."""
    for hook in ast.walk(tree):
        if isinstance(hook, ast.FunctionDef) and hook.name.startswith("kortdomino_"):
            for node in ast.walk(hook):
                for block in getattr(node, "body", ()), getattr(node, "orelse", ()):
                    if isinstance(block, list):
                        yield from ((block, place) for place in range(len(block)))


def is_found(tree, name):
    module = sys.modules["planted"] = ModuleType("planted")
    exec(compile(ast.fix_missing_locations(tree), "planted.py", "exec"), vars(module))
    for options in [{}, *OPTIONS.get(name, [])]:
        try:
            check_variant(getattr(module, name)(**options))
        except (AssertionError, kd.VariantError) as error:
            return "ZeroDivisionError" in str(error)
    return False


def plant_faults(group, source, name, planted, found):
    tree = ast.parse(source)
    for block, place in list(lines_of_hooks(tree)):
        block.insert(place, ast.parse("1 // 0").body[0])
        was_found = is_found(tree, name)
        del block[place]
        planted[group] += 1
        found[group] += was_found
        if not was_found:
            print(f"missed in {name}: {ast.unparse(block[place]).splitlines()[0][:70]}", flush=True)


def seconds(*variants):
    start = time.process_time()
    check_variant(*variants)
    return time.process_time() - start


def slowest_checks():
    everyone = {"player_counts": lambda: range(2, 31), "round_limit": lambda: 10_000}
    most_pieces = "house:deck_count=38,set_count=74,hand_size=10,dominoes=20"
    at_the_limits = [
        [Large(), Busy()],
        [Large(6), Busy(), "arithmetic:operations=+-*/"],
        [variant(**everyone, veto_action=lambda: None), most_pieces],
        [
            variant(**everyone, winners=lambda: []),
            "arithmetic:operations=+-*/",
            "house:hand_size=6",
        ],
    ]
    print("slowest bundled: {:.1f} s, {}".format(*max((seconds(name), name) for name in BUNDLED)))
    print("at the limits:", *(f"{seconds(*variants):.1f} s" for variants in at_the_limits))


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    slowest_checks()
    planted, found = Counter(), Counter()
    for each in sources() if "--times" not in sys.argv else ():
        plant_faults(*each, planted, found)
    for group in planted:
        print(f"{group}: {found[group]} of {planted[group]}")
    if planted:
        print(
            f"in all: {found.total()} of {planted.total()}, {found.total() / planted.total():.1%}"
        )
