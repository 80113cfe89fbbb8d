"""The page "Play" in practice mode: the sum pad, its hints and its undo."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, ui
from tests.helpers import position
from tests.playground.pages import alone, in_symbols

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

PRACTICE = alone(2, practice=True)
FOCUSED = "selector => document.activeElement.matches(selector)"


def keys(tab, *names):
    for name in names:
        is_a_card = re.fullmatch(r"\w+[CDHS]", name)
        tab.click(
            tab.page.locator(f'dialog [data-card="{name}"]') if is_a_card else tab.button(name)
        )


def test_a_child_builds_a_sum_by_tapping_and_the_library_judges_it(table):
    game = position(["5D 6S KC 9H", "JC"], ["5-6 4-6 0-1", "0-2"])
    page = table.begin(game, PRACTICE).page
    assert page.locator(".can-match, .felt :is(.card, .domino)[aria-disabled=true]").count() == 0
    table.choose(kd.Match("5-6", "5D"))
    keys(table, "Match", "6S")
    expect(page.locator(".guide")).to_have_text("Tap the number that your cards make, then Check.")
    keys(table, "1", "2", "Check")
    expect(table.problem).to_have_text(in_symbols("No: 5D + 6S is 11, not 12."))
    table.button("1").dblclick()
    expect(page.locator(".sum")).to_have_text(in_symbols("5D + 6S = 11"))
    table.changing_the_game(lambda: page.keyboard.press("Enter"))
    expect(table.dialogs).to_have_count(0)
    assert table.game() == game.after("match 5-6 5D 6S")
    expect(page.locator(".correct")).to_have_text(in_symbols("✓ Correct: 5D + 6S = 11"))
    table.changing_the_game(lambda: table.press("Undo"))
    expect(table.message).to_contain_text(in_symbols("Taken back: match 5-6 5D 6S (5 + 6 = 11)"))
    table.prefer("da", practice=True)
    expect(table.message).not_to_contain_text("Taken back")


def test_the_signs_are_those_that_the_rules_allow(table):
    game = position(["2C 4D 9H", "JC"], ["4-6 0-1", "0-2"], variants=["arithmetic:operations=-*"])
    table.begin(game, PRACTICE).choose(kd.TradeDomino("4-6"))
    table.press("Match")
    expect(table.page.locator(".guide")).to_have_text("Tap the cards that make this domino.")
    expect(table.page.locator(".signs button")).to_have_text(["-", "\u00d7", "(", ")"])
    keys(table, "(", "9H")
    table.page.keyboard.type("*-")
    keys(table, "4D", ")", "\u00d7", "2C", "1", "5", "Erase", "0")
    table.changing_the_game(lambda: table.press("Check"))
    assert table.game().seats[0].matches == (kd.Match("4-6", "2C 4D 9H"),)


def test_the_pad_keeps_the_hint_and_its_cards_and_fits_every_screen(table):
    game = position(["4D 9H QC", "JC"], ["2-3 0-6", "0-2"], variants=["arithmetic"])
    page = table.begin(game, PRACTICE).page
    expect(page.get_by_label("queen of clubs, counts as 12")).to_be_visible()
    table.press("Hint")
    expect(page.locator("[aria-pressed=true]")).to_have_attribute("data-domino", "2-3")
    keys(table, "Hint", "Match")
    expect(page.locator(".hinted")).to_have_text(in_symbols("Use 9H and 4D: 9 - 4 = 5."))
    for width, height in [(375, 553), (667, 375), (1280, 720)]:
        page.set_viewport_size({"width": width, "height": height})
        assert table.out_of_sight("dialog :is(button, .guide, .sum, .hinted)") == []
    table.press("Change the sign +")
    page.keyboard.type("5")
    expect(page.locator(".sum")).to_have_text(in_symbols("9H - 4D = 5"))
    table.changing_the_game(lambda: page.locator("dialog [data-card='4D']").press("Enter"))
    assert table.game().seats[0].matches == (kd.Match("2-3", "4D 9H"),)


def test_a_hints_move_can_be_played_and_a_stray_tap_trades_no_domino(table):
    game = table.begin(kd.new_game(seed=43), alone(3, practice=True)).game()
    table.choose(kd.TradeDomino(game.seats[0].dominoes[0]))
    table.button("Trade").dblclick()
    table.press("Keep it")
    assert table.game() == game
    while not (game := table.game()).is_over and len(game.history) < 7:
        for step in (steps := ui.hints(game.view(0), practice=True)):
            table.button("Hint").press("Enter")
            expect(table.message).to_contain_text(in_symbols(step.text))
        table.changing_the_game(lambda: table.press("Play it"))
        assert (game, steps[-1].action) in list(records.decisions(table.game()))


def test_a_whole_game_by_keyboard_alone_never_takes_the_focus_out_of_the_game(table):
    page, sums = table.begin(kd.new_game(2, seed=7), PRACTICE).page, 0

    def key(name):
        page.keyboard.press(name)
        table.wait_for_replies()
        assert page.evaluate(FOCUSED, "#playground *")

    def press(selector):
        """Tab towards a button, forwards or backwards, and press it."""
        is_ahead = """selector => document.activeElement.compareDocumentPosition(
            document.querySelector(selector)) & Node.DOCUMENT_POSITION_FOLLOWING"""
        for _ in range(40):
            if page.evaluate(FOCUSED, selector):
                return key("Space")
            key("Tab" if page.evaluate(is_ahead, selector) else "Shift+Tab")
        raise AssertionError(f"the keyboard cannot reach {selector}")

    while not (game := table.game()).is_over:
        action = ui.hints(game.view(0), practice=True)[-1].action
        if isinstance(action, kd.Match):
            press(f'.own button[data-domino="{action.domino}"]')
            press("[data-key='match null']")
        for card in action.cards:
            press(f'{"dialog" if action.domino else ".own"} [data-card="{card}"]')
        if isinstance(action, kd.Match):
            for digit in str(action.domino.total):
                key(digit)
            table.changing_the_game(lambda: key("Enter"))
            sums += 1
        else:
            table.changing_the_game(lambda: press("[data-key='trade null']"))
        assert (game, action) in list(records.decisions(table.game()))
        assert page.evaluate(FOCUSED, ".own, .own *")
    table.changing_the_game(lambda: press("[data-key=again]"))
    assert (sums > 2, table.game().first_player) == (True, 1)
