"""Common mistakes in the editor: each must be found, with its cause and its line."""

import pytest

import kortdomino as kd
from docs.playground.worker.own_code import variants_in
from kortdomino import records
from tests.playground.asking import ask
from tests.recipes import RECIPES, SOURCES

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
    "under an if of another hook": (
        f"{HEAD}    def kortdomino_veto_match(self, cards):\n"
        "        for card in cards:\n"
        "            if card.rank == 8:\n"
        "                @kd.hookimpl\n"
        "                def kortdomino_hand_size(self): return 4",
        "is inside kortdomino_veto_match",
        "return 4",
    ),
    "a class in a class": (
        f"{HEAD}    def kortdomino_hand_size(self): return 3\n"
        "    class Inner:\n"
        "        @kd.hookimpl\n"
        "        def kortdomino_round_limit(self): return 4",
        "Inner is inside Faulty",
        "class Inner",
    ),
    "misspelt prefix and no mark": (
        f"{HEAD}    def kortdomino_round_limit(self): return 3\n"
        "    def kort_domnio_hand_size(self): return 4",
        "must start with kortdomino_",
        "return 4",
    ),
    "a die at the top": (
        f"\nROLL = random.randint(1, 6){HEAD}    def kortdomino_round_limit(self): return ROLL",
        "Do not use random",
        "ROLL =",
    ),
    "a coin in the class": (
        f"{HEAD}    def kortdomino_veto_match(self): return self.reason\n"
        "    reason = random.choice(['no', None])",
        "Do not use random",
        "reason =",
    ),
    "a die in a hook": (
        f"{HEAD}    def kortdomino_first_player(self): return random.randrange(2)",
        "must not use random",
        "randrange",
    ),
    "an error in __init__": (
        f"{HEAD}    def kortdomino_hand_size(self): return 4\n"
        "    def __init__(self):\n"
        "        self.size = len(4)",
        "has no len()",
        "len(4)",
    ),
    "fails for five players": (
        f"{HEAD}    def kortdomino_hand_size(self, players): return 10 // abs(players - 5)",
        "It happened with 5 players.",
        "abs(",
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
    assert "check_" not in error["message"]
    assert ("a default" in error["message"]) == (name == "needs an argument")
    first_line = code[: code.index(faulty)].count("\n")
    assert error["line"] - first_line == next(
        n for n, line in enumerate(faulty.split("\n"), 1) if marked in line
    )


@pytest.mark.parametrize("name", ["a die at the top", "a class in a class"])
def test_a_new_game_refuses_what_the_editor_does_but_a_stored_game_still_opens(name):
    code = "import random\nimport kortdomino as kd\n" + MISTAKES[name][0].replace("1, 6", "6, 6")
    game = kd.new_game(variants=variants_in(code))
    table = {"code": code, "language": "en", "practice": False}
    assert "result" in ask("show", record=records.dumps(game), shown=0, **table)
    table["code"] = code.replace("6, 6", "1, 6")
    error = ask("deal", players=3, variants=[], seats=[], seed="1", **table)["error"]
    assert MISTAKES[name][1] in error["message"]


UNTRIED = """import kortdomino as kd
class Base:
    @kd.hookimpl
    def kortdomino_is_wild(self, card):
        return True if card.rank == "8" else None
class Idle(Base):
    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("rest")]
    @kd.hookimpl
    def kortdomino_veto_extra(self):
        return "never"
    @kd.hookimpl
    def kortdomino_player_counts(self):
        return [2, 3]
    def hand_size(self):
        return 4
"""


def test_what_was_never_tried_is_told_on_its_line_and_the_check_reports_its_progress():
    shares = []
    untried = ask("try", code=UNTRIED, progress=shares.append)["result"]["untried"]
    assert [(each["line"], each["message"].partition(".")[0]) for each in untried] == [
        (8, "The move rest was never played"),
        (4, "kortdomino_is_wild never changed anything"),
        (16, "hand_size is never used"),
    ]
    assert shares == [0.25, 0.75]


def printed_by(code):
    texts = []
    ask("try", code=f"import kortdomino as kd\n{code}", printed=texts.append)
    return "".join(texts).splitlines()


def test_a_print_with_no_line_break_is_shown_in_its_own_run():
    assert printed_by("print(1, end=' ')\nprint(2, end=' ')") == ["1 2 "]
    assert printed_by("print(3)") == ["3"]


def test_a_busy_print_does_not_crowd_out_a_later_one():
    lines = printed_by("for n in range(999):\n    print('same')\n    print(n)\nprint('last')")
    assert (lines.count("same"), lines[-1], len(lines)) == (1, "last", 24)
    assert "(Line 4 printed more, which is partly left out.)" in lines


def test_helpers_base_classes_and_a_modules_own_hooks_are_all_used():
    code = f"""import enum
import kortdomino as kd
class Unused(enum.Enum):
    RED = 1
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


@pytest.mark.slow
@pytest.mark.parametrize("name", RECIPES)
def test_a_recipe_passes_with_no_warning_and_has_its_sentence(name):
    code = f"from collections.abc import Iterator\nimport kortdomino as kd\n{SOURCES[name]}"
    result = ask("try", code=code)["result"]
    assert (result["untried"], "Changes " in result["sheet"][-1]) == ([], False)
