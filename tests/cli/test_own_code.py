"""Variants and bots that are named as module:name, and the text that they bring along."""

import json

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.cli._user_code import variant_texts
from tests.cli.screens import STEADY, unwrapped

MINE = r"""
import attrs
import kortdomino as kd

open("imported", "w").close()
NASTY = "[red]:smile:{0}\x1b[2J"


@attrs.frozen
class BigHands:
    size: int = 6

    @kd.hookimpl
    def kortdomino_hand_size(self):
        return self.size


@attrs.frozen
class Loud:
    __doc__ = f"doc {NASTY}"
    word: str = NASTY

    @kd.hookimpl
    def kortdomino_extra_actions(self):
        return [kd.ActionForm("tip", domino=True, seat=True, help=f"help {NASTY}")]

    @kd.hookimpl
    def kortdomino_veto_action(self, action):
        return f"veto {NASTY}" if isinstance(action, kd.TradeDomino) else None

    @kd.hookimpl
    def kortdomino_domino_values(self, domino):
        return [domino.total, 20]


class Leaves:
    def __init__(self):
        raise SystemExit(0)


HUGE = BigHands(8)
"""


@pytest.fixture(autouse=True)
def mine(tmp_path):
    (tmp_path / "mine.py").write_text(MINE)


def test_resume_never_imports_what_the_file_names(command, tmp_path):
    (tmp_path / "mine.py").write_text(
        "open('imported', 'w').close()\nfrom kortdomino.bots import greedy_bot as bot"
    )
    meta = {"kortdomino-play": {"bots": [None, "mine:bot", "greedy"]}, "venue": "kept"}
    records.dump(kd.new_game(seed=7), tmp_path / "g.json", meta=meta)
    assert "--bot" in command("play", "--resume", "g.json", status=2)
    assert not (tmp_path / "imported").exists()
    command("play", "--resume", "g.json", "--bot", "mine:bot", typed=STEADY)
    assert records.load(tmp_path / "g.json").is_over
    assert records.read_meta(tmp_path / "g.json")["venue"] == "kept"


@pytest.mark.parametrize(("name", "size"), [("BigHands", 6), ("HUGE", 8)])
def test_a_variant_is_imported_only_when_the_user_names_it(command, tmp_path, name, size):
    own = ["--variant", f"mine:{name}"]
    output = command("play", "--variant", "jokers", *own, "--seed", 7, "--save", "g.json")
    assert f"big-hands (size={size}): Changes hand_size." in output
    assert f"kortdomino play --resume g.json --variant mine:{name}\n" in output
    (tmp_path / "imported").unlink()
    for arguments in (["play", "--resume", "g.json"], ["replay", "g.json"]):
        assert "--variant module:Class" in command(*arguments, status=1)
    assert not (tmp_path / "imported").exists()
    assert "Game over" in command("play", "--resume", "g.json", *own, typed=STEADY)
    assert f"0 matched, {size} in hand" in command("replay", "g.json", *own)


def test_a_record_that_names_a_module_imports_nothing(command, tmp_path):
    record = records.dumps(kd.new_game(variants=["jokers"]))
    (tmp_path / "g.json").write_text(record.replace('"jokers"', '"mine:BigHands"'))
    assert "there is no variant 'mine:BigHands'" in command("replay", "g.json", status=1)
    assert not (tmp_path / "imported").exists()


def test_every_command_takes_a_variant_from_a_module(command):
    assert "with big-hands:size=6" in command("rules", "--variant", "mine:BigHands")
    compared = json.loads(command("compare", "jokers+mine:HUGE", "--games", 4, "--json"))
    assert compared["reports"][1]["variants"] == ["jokers:count=2", "big-hands:size=8"]
    assert "4 games" in command("simulate", "--variant", "mine:HUGE", "--games", 4, "--workers", 2)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("rules --variant mine:Missing", 2, "cannot load the variant 'mine:Missing'"),
        ("rules --variant mine:Leaves", 2, "cannot make the variant 'mine:Leaves'"),
        ("rules --variant mine:BigHands:size=7", 2, "make an instance"),
        ("rules --variant jokers:count", 1, "'count' cannot be read as an option and its value"),
        ("replay g.json --variant mine:HUGE", 2, "BigHands is not in it"),
        ("play --resume g.json --variant jokers", 2, "leave out --variant jokers"),
    ],
)
def test_a_variant_that_cannot_be_used(command, tmp_path, arguments, status, message):
    records.dump(kd.new_game(), tmp_path / "g.json")
    assert message in command(*arguments.split(), status=status)


def test_a_variants_text_stays_text_and_its_verb_stays_its_own(command):
    options = ["--variant", "mine:Loud", "--seed", 7, "--language", "da"]
    output = unwrapped(command("play", *options, typed="trade 0-3\ntip 0-3 to 2\n"))
    for kind in ("doc", "help", "veto"):
        assert f"{kind} [red]:smile:{{0}}?[2J" in output
    assert "\x1b" not in output
    assert "> Spiller 0 0-3(=3 eller 20)" in output
    assert "Spiller 0 spillede tip 0-3 til Robot 2." in output


@pytest.mark.parametrize(
    "parts",
    [
        ["arithmetic:operations=+-*/"],
        ["arithmetic:operations=+-*/", "jokers"],
        ["jokers", "arithmetic:operations=*+-"],
        ["arithmetic:operations=-+", "jokers:count=+4", "mine:HUGE"],
        ["arithmetic:operations=+", "house"],
        ['loud:word="a+b \\"+c"', "house"],
    ],
    ids="+".join,
)
def test_a_plus_joins_variants_but_never_splits_an_option(parts):
    assert variant_texts(["+".join(parts)]) == variant_texts(parts) == tuple(parts)


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("mine.py", "mine:YourClass"),
        ("rules/mine.py:Loud", "mine:Loud"),
        ("mine.py:Loud", "mine:Loud"),
    ],
)
def test_a_variants_file_name_gets_advice(command, typed, advice):
    assert f"such as {advice}," in command("rules", "--variant", typed, status=2)


@pytest.mark.parametrize("name", ["rules", "play"])
def test_a_conflict_is_told_plainly_in_the_language_asked_for(command, name):
    words = [name, "--language", "da", "--variant", "jokers+no-wilds"]
    assert "hvilke kort der er vilde" in command(*words, status=1)
