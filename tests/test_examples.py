import re
import runpy
from collections import Counter

import pytest

import kortdomino as kd
from tests.helpers import BUNDLED, ROOT, python
from tests.plugins.making import rules_with, variant

EXAMPLES = ROOT / "examples"


def test_the_quickstart_tells_a_game():
    output = python(EXAMPLES / "quickstart.py").stdout
    assert " 1. Seat 0 matched" in output
    assert "Won by seat" in output


def test_the_masked_agent_plays_to_the_end():
    rewards = [line.split()[1] for line in python(EXAMPLES / "masked_agent.py").stdout.splitlines()]
    assert sorted(rewards) == ["+1", "-1", "-1"]


def test_the_chart_shows_every_bundled_variant(tmp_path):
    python(EXAMPLES / "variant_chart.py", tmp_path / "chart.svg", "--games", 20)
    for chart in (tmp_path / "chart.svg", ROOT / "docs/images/variants.svg"):
        assert all(f">{name}" in chart.read_text("utf-8") for name in BUNDLED)


def test_each_answer_on_the_puzzle_sheet_uses_its_puzzles_cards_and_makes_its_domino(tmp_path):
    path = tmp_path / "sheet.html"
    python(EXAMPLES / "puzzle_sheet.py", path, "--variant", "up-to-ten", "--seed", 1)
    items = re.findall("<li>(.*?)</li>", path.read_text("utf-8"))
    assert len(items) == 24
    for question, answers in zip(items[:12], items[12:], strict=True):
        domino, *cards = re.findall('">(.*?)</span>', question)
        for answer in answers.split("; "):
            *numbers, total = map(int, re.findall(r"\d+", answer))
            assert sum(numbers) == total == kd.Domino.parse(domino).total
            assert Counter(numbers) <= Counter(kd.Card.parse(card).rank for card in cards)


def test_the_puzzle_sheet_keeps_a_variants_words_as_text_and_gives_up_on_hopeless_rules():
    sheet = runpy.run_path(str(EXAMPLES / "puzzle_sheet.py"))["sheet"]
    page = sheet(rules_with(variant(describe=lambda: "<script>")), 1, 1, "da")
    assert ("<script>" in page, "&lt;script&gt;" in page) == (False, True)
    with pytest.raises(SystemExit, match="only 0 of 3 puzzles"):
        sheet(rules_with("house:hand_size=1"), 3, 1, "en")


def test_no_puzzle_comes_twice_on_a_sheet():
    sheet = runpy.run_path(str(EXAMPLES / "puzzle_sheet.py"))["sheet"]
    items = re.findall("<li>(.*?)</li>", sheet(rules_with("up-to-ten"), 100, 1, "en"))
    dominoes = [re.search('">(.*?)<', question)[1] for question in items[:100]]
    assert len(set(zip(dominoes, items[100:], strict=True))) == 100
