"""Common mistakes in the editor: each must be found, with its cause and its line."""

import pytest

from tests.playground.asking import ask

SOUND = '''
class Sound:
    """A rule with nothing wrong in it."""

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return None

    @kd.hookimpl
    def kortdomino_veto_match(self, cards):
        return None
'''
HEAD = "\nclass Faulty:\n    @kd.hookimpl\n"
# Each is a class, a part of its message, and a part of the line that is to be marked.
MISTAKES = {
    "misspelt prefix": (
        f"{HEAD}    def kortdomno_hand_size(self): return 4",
        "did you mean 'kortdomino_hand_size'",
        "kortdomno",
    ),
    "misspelt hook": (
        f"{HEAD}    def kortdomino_handsize(self): return 4",
        "there is no hook",
        "handsize",
    ),
    "no mark": (
        "\nclass Faulty:\n    def kortdomino_hand_size(self): return 4",
        "marked @kortdomino.hookimpl",
        "return 4",
    ),
    "no hook": (
        "\nclass Faulty:\n    def hand_size(self): return 4",
        "it has no hooks",
        "class Faulty",
    ),
    "out of its class": (
        "\nclass Faulty:\n    pass\n@kd.hookimpl\ndef kortdomino_hand_size(self): return 4",
        "outside its class",
        "return 4",
    ),
    "in another hook": (
        f"{HEAD}    def kortdomino_deck(self):\n"
        "        @kd.hookimpl\n"
        "        def kortdomino_hand_size(self): return 4",
        "is inside kortdomino_deck",
        "return 4",
    ),
    "written twice": (
        f"{HEAD}    def kortdomino_hand_size(self): return 3\n"
        "    @kd.hookimpl\n"
        "    def kortdomino_hand_size(self): return 4",
        "defined twice",
        "return 4",
    ),
    "no self": (
        f"{HEAD}    def kortdomino_hand_size(seat): return 4",
        "first argument must be self",
        "return 4",
    ),
    "wrong argument": (
        f"{HEAD}    def kortdomino_veto_match(self, card): return None",
        "did you mean 'cards'",
        "(self, card)",
    ),
    "bad value": (
        f"{HEAD}    def kortdomino_hand_size(self): return 44",
        "from 1 to 10, not 44",
        "return 44",
    ),
    "veto returns True": (
        f"{HEAD}    def kortdomino_veto_match(self): return True",
        "kortdomino_veto_match",
        "return True",
    ),
    "veto raises": (
        f"{HEAD}    def kortdomino_veto_match(self, cards):\n        return cards[0].colour",
        "no attribute 'colour'",
        ".colour",
    ),
    "unknown name": (
        f"{HEAD}    def kortdomino_hand_size(self):\n        return four",
        "'four' is not defined",
        "return four",
    ),
    "syntax": (
        f"{HEAD}    def kortdomino_hand_size(self)\n        return 4",
        "SyntaxError",
        "(self)",
    ),
    "needs an argument": (
        f"{HEAD}    def kortdomino_hand_size(self): return 4\n    def __init__(self, size): pass",
        "give each option a default",
        "class Faulty",
    ),
    "random setting": (
        f"{HEAD}    def kortdomino_is_wild(self, card): return random.random() < 0.5",
        "differ from one call",
        "random()",
    ),
    "random veto": (
        f"{HEAD}    def kortdomino_veto_match(self): return None if random.random() < 0.7 else 'x'",
        "seed:",
        "random()",
    ),
    "a counter": (
        f"{HEAD}    def kortdomino_veto_match(self):\n"
        "        calls.append(1)\n"
        "        return 'no' if len(calls) % 3 == 0 else None",
        "seed:",
        "kortdomino_veto_match(self)",
    ),
    "exit": ("\nraise SystemExit('<b>')", "SystemExit: <b>", "raise"),
}


@pytest.mark.parametrize(
    "layout",
    ["{faulty}\n", "{sound}{faulty}\n", "{faulty}\n{sound}"],
    ids=["alone", "second", "first"],
)
@pytest.mark.parametrize("name", MISTAKES)
def test_the_cause_and_the_line_are_found(name, layout):
    faulty, cause, marked = MISTAKES[name]
    start = "import random\nimport kortdomino as kd\ncalls = []\n"
    code = start + layout.format(faulty=faulty, sound=SOUND)
    error = ask("try", code=code)["error"]
    assert cause in error["message"]
    first_line = code[: code.index(faulty)].count("\n")
    assert error["line"] - first_line == next(
        n for n, line in enumerate(faulty.split("\n"), 1) if marked in line
    )


def test_helpers_base_classes_and_a_modules_own_hooks_are_all_used():
    code = f"""import enum
import kortdomino as kd
class Size(enum.IntEnum):
    SMALL = 3
@kd.hookimpl
def kortdomino_hand_size():
    return Size.SMALL.value
{SOUND}
class Better(Sound):
    "It extends the other."
"""
    sheet = ask("try", code=code)["result"]["sheet"]
    assert sheet[-2:] == [
        "Variant better: It extends the other.",
        "Variant my-variant: Changes hand_size.",
    ]
