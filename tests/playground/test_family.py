"""The page "Play": several people at one device, practice, and the settings."""

import re

import pytest

import kortdomino as kd
from kortdomino import records, ui
from tests.helpers import position, python
from tests.playground.pages import in_symbols

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

FAMILY = ui.Seating(["North", "KC", "<b>West</b>"], [None] * 3)
PRACTICE = ui.Seating(["", ""], [None, "greedy"], practice=True)


def cards_in_the_page(tab):
    tab.page.wait_for_function("document.getAnimations().length === 0")
    page, cards = tab.page.content(), kd.make_rules().cards
    return {
        card for card in cards if f'data-card="{card}"' in page or in_symbols(str(card)) in page
    }


def test_between_people_no_hand_is_in_the_page_and_undo_is_the_librarys(tab):
    game = kd.new_game(seed=7)
    tab.resume(game, FAMILY)
    assert cards_in_the_page(tab) == {game.discard_pile.top}
    tab.press("I am North. Show my cards")
    tab.wait_for_replies()
    assert cards_in_the_page(tab) == {game.discard_pile.top, *game.seats[0].hand}
    tab.tap(kd.Match("1-6", "7H"))
    tab.changing_the_game(lambda: tab.press("Undo"))
    tab.tap(kd.TradeCards("5D"))
    assert cards_in_the_page(tab) == {kd.Card.parse("5D")}
    tab.press("Undo")
    expect(tab.message).to_have_text("No: hidden cards or dominoes have come out since your move.")
    tab.press("I am KC. Show my cards")
    tab.wait_for_replies()
    assert cards_in_the_page(tab) == {kd.Card.parse("5D"), *game.seats[1].hand}
    tab.page.reload()
    tab.wait_for_turn()
    assert cards_in_the_page(tab) == {kd.Card.parse("5D")}
    tab.show_my_cards()
    tab.tap(kd.TradeCards("2H"))
    expect(tab.message).to_have_text(f"KC traded {in_symbols('2H')}.")
    expect(tab.status).to_have_text("<b>West</b> to move")


def test_three_peoples_game_goes_from_the_terminal_to_the_page_and_back(tab, tmp_path):
    path, names = (
        tmp_path / "game.json",
        [word for name in FAMILY.names for word in ("--name", name)],
    )
    options = ["--seed", 7, "--players", 4, "--bot", "random", "--save", path]
    python("-m", "kortdomino", "play", *options, *names, input="\ntrade all\n")
    meta, game = records.read_meta(path), records.load(path)
    tab.play().changing_the_game(lambda: tab.open_file(path.read_text("utf-8").encode("utf-16")))
    assert tab.download() == path.read_bytes()
    tab.show_my_cards()
    tab.tap(trade := kd.TradeCards(game.seats[1].hand))
    path.write_bytes(tab.download())
    shown = python("-m", "kortdomino", "play", "--resume", path, input="quit\n").stdout
    assert "Pass the keyboard to <b>West</b>" in shown
    assert (records.read_meta(path), records.load(path)) == (meta, game.after(trade))


def test_new_game_seats_named_people_and_a_handicap_picks_one_by_name(tab):
    dialog = tab.play().settings("handicap")
    dialog.get_by_label("Name in seat 0").fill("North")
    dialog.get_by_label("Who plays seat 2").select_option("person")
    dialog.get_by_label("Name in seat 2").fill("West")
    dialog.get_by_label("Who plays seat 1").select_option("hard bot")
    dialog.locator("[data-option=seat]").first.select_option(label="West")
    dialog.locator("[data-option=dominoes]").first.select_option("-2")
    tab.press("Add another seat")
    tab.changing_the_game(lambda: tab.press("Deal"))
    assert tab.game() == kd.new_game(variants=["handicap:seat=2,dominoes=-2", "handicap"], seed=7)
    seating = ui.Seating.from_meta(records.read_meta(tab.stored("game")["record"]), 3)
    assert seating == ui.Seating(["North", "", "West"], [None, "planner", None])


def test_the_settings_follow_the_variants_and_explain_what_is_wrong(tab):
    game = tab.play("seed=1").game()
    dialog = tab.settings("partners")
    players = dialog.get_by_label("Players", exact=False).first
    expect(players).to_have_value("4")
    dialog.locator("[name=solitaire]").check()
    expect(tab.problem).to_have_text(
        "No game: partners and solitaire disagree about how many can play."
    )
    expect(dialog.locator(".at-fault b")).to_have_text(["partners", "solitaire"])
    dialog.locator("[name=partners]").uncheck()
    expect(dialog.locator("li:visible")).to_have_count(1)
    dialog.locator("[name=solitaire]").uncheck()
    expect(players).to_have_value("3")
    dialog.locator("[name=cooperative]").check()
    for typed in ["1o", "", "2,5", "-"]:
        dialog.locator("[data-option=rounds]").fill(typed)
        tab.press("Deal")
        expect(tab.problem).to_contain_text(f"rounds must be a whole number, not '{typed}'")
    dialog.locator("[data-option=rounds]").fill("3")
    dialog.get_by_label("Deal number").fill("7x")
    expect(tab.problem).to_have_text("A deal number must have only digits.")
    assert tab.game() == game

    tab.hold_replies()
    tab.page.evaluate("asked.length = 0")
    dialog.get_by_label("Deal number").fill("")
    dialog.get_by_label("Deal number").press_sequentially("123456789")
    tab.release_replies()
    expect(link := dialog.get_by_label("This link")).to_have_value(re.compile("seed=123456789&"))
    assert tab.page.evaluate("asked") == ["check", "check"]
    tab.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    tab.press("Copy the link")
    dialog.get_by_text("Copied").wait_for()
    address = tab.page.evaluate("navigator.clipboard.readText()")
    assert address == link.input_value()
    tab.changing_the_game(lambda: tab.page.goto(address))
    assert tab.game() == kd.new_game(variants=["cooperative:rounds=3"], seed=123456789)


def keys(tab, *names):
    for name in names:
        is_a_card = re.fullmatch(r"\w+[CDHS]", name)
        tab.click(
            tab.page.locator(f'dialog [data-card="{name}"]') if is_a_card else tab.button(name)
        )


def test_a_child_builds_a_sum_by_tapping_and_the_library_judges_it(tab):
    game = position(["5D 6S KC 9H", "JC"], ["5-6 4-6 0-1", "0-2"])
    tab.resume(game, PRACTICE)
    assert (
        tab.page.locator(".can-match, .felt :is(.card, .domino)[aria-disabled=true]").count() == 0
    )
    tab.choose(kd.Match("5-6", "5D"))
    keys(tab, "Match", "6S", "Check")
    expect(tab.problem).to_have_text("Now tap the number that it makes.")
    keys(tab, "1", "2", "Check")
    expect(tab.problem).to_have_text(in_symbols("No: 5D + 6S is 11, not 12."))
    assert tab.out_of_sight("dialog :is(button, .problem, .sum)") == []
    keys(tab, "Erase", "Erase")
    tab.button("1").dblclick()
    expect(tab.page.locator(".sum")).to_have_text(in_symbols("5D + 6S = 11"))
    tab.changing_the_game(lambda: tab.press("Check"))
    expect(tab.dialogs).to_have_count(0)
    assert tab.game() == game.after("match 5-6 5D 6S")


def test_the_signs_are_those_that_the_rules_allow(tab):
    game = position(["2C 4D 9H", "JC"], ["4-6 0-1", "0-2"], variants=["arithmetic:operations=-*"])
    tab.resume(game, PRACTICE).choose(kd.TradeDomino("4-6"))
    tab.press("Match")
    expect(tab.page.locator(".signs button")).to_have_text(["-", "\u00d7", "(", ")"])
    keys(tab, "(", "9H", "-", "4D", ")", "\u00d7", "2C", "1", "0")
    tab.changing_the_game(lambda: tab.press("Check"))
    assert tab.game().seats[0].matches == (kd.Match("4-6", "2C 4D 9H"),)


def test_in_practice_a_hints_move_can_be_played_and_a_stray_tap_trades_no_domino(tab):
    game = tab.play("seed=43&practice").game()
    tab.choose(kd.TradeDomino(game.seats[0].dominoes[0]))
    tab.button("Trade").dblclick()
    tab.press("Keep it")
    assert tab.game() == game
    while not (game := tab.game()).is_over and len(game.history) < 7:
        for step in (steps := ui.hints(game.view(0), practice=True)):
            tab.button("Hint").press("Enter")
            expect(tab.message).to_contain_text(in_symbols(step.text))
        tab.changing_the_game(lambda: tab.press("Play it"))
        assert (game, steps[-1].action) in list(records.decisions(tab.game()))
