import re
import runpy
from collections import Counter
from functools import partial

import pytest

import kortdomino as kd
from tests.helpers import BUNDLED, ROOT, needs_pettingzoo, python
from tests.plugins.making import rules_with, variant

EXAMPLES = ROOT / "examples"


def test_the_quickstart_tells_a_game():
    output = python(EXAMPLES / "quickstart.py").stdout
    assert " 1. Seat 0 matched" in output
    assert "Won by seat" in output


@needs_pettingzoo
def test_the_masked_agent_plays_to_the_end():
    rewards = [line.split()[1] for line in python(EXAMPLES / "masked_agent.py").stdout.splitlines()]
    assert sorted(rewards) == ["+1", "-1", "-1"]


@pytest.mark.slow
def test_the_chart_shows_every_bundled_variant(tmp_path):
    python(EXAMPLES / "variant_chart.py", tmp_path / "chart.svg", "--games", 20)
    for chart in (tmp_path / "chart.svg", ROOT / "docs/images/variants.svg"):
        assert all(f">{name}" in chart.read_text("utf-8") for name in BUNDLED)


def test_each_answer_on_the_puzzle_sheet_uses_its_puzzles_cards_and_makes_its_domino(tmp_path):
    path = tmp_path / "sheet.html"
    python(EXAMPLES / "puzzle_sheet.py", path, "--variant", "up-to-ten", "--seed", 1)
    items = re.findall("<li>(.*?)</li>", path.read_text("utf-8"))
    assert len(items) == 24
    assert "<p>A is worth 1.</p>" in path.read_text("utf-8").partition("</section>")[0]
    for question, answers in zip(items[:12], items[12:], strict=True):
        domino = re.search('aria-label="(.*?)"', question)[1]
        cards = re.findall('"card">(.*?)</span>', question)
        assert question.count("<circle") == kd.Domino.parse(domino).total
        assert 'class="line"' in question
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
    dominoes = [re.search('aria-label="(.*?)"', question)[1] for question in items[:100]]
    assert len(set(zip(dominoes, items[100:], strict=True))) == 100


def test_the_chat_bot_plays_to_the_end_through_restarts(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(kd, "new_game", partial(kd.new_game, seed=7))

    def say(text, channel="#cards'; DROP TABLE games"):
        runpy.run_path(str(EXAMPLES / "chat_bot.py"))["on_message"](channel, text)  # a new start
        return capsys.readouterr().out

    assert "Your hand: 5D 5S 6C 7H 10H" in say("hello")
    assert say("4-6 5*5") == "No: 5 \u00d7 5 is 25, but 4-6 needs 10.\n"
    reply = say("4-6 5+5")
    assert "Player matched 4-6 with 5D 5S (5 + 5 = 10)." in reply
    assert "Your hand: 6C 7H 10H" in reply
    assert re.match("match (1-6 7H|5-5 10H).*Then you can match", say("Hint"))
    assert say("undo").startswith("You took back 'match 4-6 5D 5S'.")
    assert say("undo") == "No: you have no move to take back in this game.\n"
    assert say("4-6 5+5") == reply
    assert "Your hand: 5D 5S" in say("hello", channel="#other")
    for _ in range(100):
        if re.search(r"^(Player|Bot \d) wins", reply, re.M):
            break
        offered = re.findall("You could (.*)", reply)
        reply = say(offered[0] if offered else "trade all")
    assert "Player matched" in reply or "Player traded" in reply
    assert "In Kortdomino" in say("again")
