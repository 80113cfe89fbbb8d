"""The page "Play": several people at one device, and the settings."""

import re
from itertools import product

import pytest

import kortdomino as kd
from kortdomino import bots, records, ui
from tests.helpers import position, python
from tests.playground.pages import in_symbols

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow

FAMILY = ui.Seating(["North", "KC", "<b>West</b>"], [None] * 3)
PLACES_OF = "s => [...document.querySelectorAll(s)].map(each => each.getBoundingClientRect())"
EDGES = [("left", "right"), ("top", "bottom")]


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
    expect(tab.story.last).to_have_text(f"KC traded {in_symbols('2H')}.")
    expect(tab.status).to_have_text("<b>West</b> to move")


def test_three_peoples_game_goes_from_the_terminal_to_the_page_and_back(table, tmp_path):
    path, names = (
        tmp_path / "game.json",
        [word for name in FAMILY.names for word in ("--name", name)],
    )
    options = ["--seed", 7, "--players", 4, "--bot", "random", "--save", path]
    python("-m", "kortdomino", "play", *options, *names, input="\ntrade all\n")
    meta, game = records.read_meta(path), records.load(path)
    table.begin(kd.new_game(seed=1))
    table.changing_the_game(lambda: table.open_file(path.read_text("utf-8").encode("utf-16")))
    assert table.download() == path.read_bytes()
    table.show_my_cards()
    table.tap(trade := kd.TradeCards(game.seats[1].hand))
    path.write_bytes(table.download())
    shown = python("-m", "kortdomino", "play", "--resume", path, input="quit\n").stdout
    assert "Pass the keyboard to <b>West</b>" in shown
    assert (records.read_meta(path), records.load(path)) == (meta, game.after(trade))


def test_new_game_seats_named_people_and_a_handicap_picks_one_by_name(table):
    dialog = table.begin(kd.new_game(seed=1)).settings("handicap")
    dialog.get_by_label("Name of player 1").fill("North")
    dialog.get_by_label("Who is player 3").select_option("person")
    dialog.get_by_label("Name of player 3").fill("West")
    dialog.get_by_label("Who is player 2").select_option("hard bot")
    dialog.locator("[data-option=seat]").first.select_option(label="West")
    dialog.locator("[data-option=dominoes]").first.select_option("-2")
    table.press("Add another seat")
    table.changing_the_game(lambda: table.press("Deal"))
    assert table.game() == kd.new_game(variants=["handicap:seat=2,dominoes=-2", "handicap"], seed=7)
    seating = ui.Seating.from_meta(records.read_meta(table.stored("game")["record"]), 3)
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
    expect(dialog.locator(".at-fault code")).to_have_text(["partners", "solitaire"])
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


def test_a_family_sets_up_beside_its_names_and_its_link_carries_all_but_those(tab):
    dialog = tab.play("seed=1&practice").settings()
    dialog.get_by_label("Name of player 1").fill("North")
    dialog.get_by_label("Who is player 3").select_option("person")
    dialog.get_by_label("Name of player 3").fill("West")
    dialog.get_by_label("Dominoes each").select_option("4")
    dialog.get_by_label("Head start for player 3").select_option(index=2)
    expect(dialog.get_by_label("Head start for player 2")).to_be_hidden()
    expect(dialog.locator(".variant label").first).to_have_text(re.compile("^Lets a jack"))
    expect(link := dialog.get_by_label("This link")).to_have_value(re.compile("handicap"))
    address = link.input_value()
    assert not re.search("North|West", address)
    tab.changing_the_game(lambda: tab.press("Deal"))
    game = kd.new_game(variants=["house:dominoes=4", "handicap:seat=2,dominoes=-2"], seed=7)
    family = ui.Seating(["North", "", "West"], [None, "random", None], practice=True)
    assert (tab.game(), seating_in(tab)) == (game, family)

    # An older link has one person and no word of practice.
    tab.play("seed=8&players=2&bot=planner")
    assert (tab.game(), seating_in(tab)) == (
        kd.new_game(2, seed=8),
        ui.Seating(["North", ""], [None, "planner"]),
    )
    tab.switch_to(kd.new_game(2, seed=9), ui.Seating(["West", ""], [None, "greedy"]))
    tab.changing_the_game(lambda: tab.page.goto(address))
    assert (tab.game(), seating_in(tab)) == (game, family)


def seating_in(tab):
    return ui.Seating.from_meta(
        records.read_meta(tab.stored("game")["record"]), tab.game().rules.players
    )


def test_a_handicap_whose_seat_has_gone_takes_another(table):
    dialog = table.begin(kd.new_game(4, seed=1)).settings("handicap")
    table.wait_for_replies()
    dialog.locator("[data-option=seat]").first.select_option(label="Bot 3")
    dialog.locator("[name=handicap]").uncheck()
    dialog.get_by_label("Players").first.select_option("2")
    expect(dialog.locator("li:visible")).to_have_count(2)
    dialog.locator("[name=handicap]").check()
    table.changing_the_game(lambda: table.press("Deal"))
    assert table.game() == kd.new_game(2, variants=["handicap"], seed=7)


def test_a_refused_move_is_not_left_in_the_menu_for_the_next_person(table):
    table.begin(kd.new_game(seed=7), FAMILY).show_my_cards()
    table.type("4-6 5D 7H")
    expect(table.message).to_contain_text("No:")
    table.tap(kd.TradeCards("6C"))
    table.menu()
    expect(table.page.locator("#typed")).to_have_value("")


@pytest.mark.parametrize("size", [(375, 553), (667, 375), (1280, 720)])
def test_a_button_that_reveals_or_destroys_is_never_where_another_has_been(table, size):
    def places(selector):
        table.page.wait_for_selector(selector)
        return table.page.evaluate(PLACES_OF, selector)

    table.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    game = position(["7D 9C", "AC", "2C"], ["3-4", "0-1", "0-2"], variants=["cooperative"])
    [ready] = table.begin(game, FAMILY).page.evaluate(PLACES_OF, "[data-key=ready]")
    table.show_my_cards()
    table.press("Hint")
    others = places("[data-key=hinted]") + places("#playground button")
    table.switch_to(bots.play_out(game, bots.greedy_bot), FAMILY)
    [again] = places("[data-key=again]")
    for a, b in [(ready, again), *product([ready, again], others)]:
        assert any(a[end] <= b[start] or b[end] <= a[start] for start, end in EDGES)


def test_a_run_of_taps_or_of_enters_shows_no_hand_but_a_new_tap_does(table):
    table.begin(kd.new_game(seed=7), FAMILY)
    ready = table.page.locator("[data-key=ready]")
    spot = ready.bounding_box()
    table.show_my_cards()
    table.choose(kd.TradeCards("5D"))
    table.hold_replies()
    table.button("Trade").press("Enter")
    table.page.wait_for_function("held.length === 1")
    table.page.mouse.click(*(at := (spot["x"] + 60, spot["y"] + 20)))
    table.button("Trade").focus()
    table.page.evaluate("release()")
    table.page.keyboard.press("Enter")
    for _ in range(4):
        table.page.mouse.click(*at)
        table.page.wait_for_timeout(650)
    table.wait_for_replies()
    assert ready.count() == 1
    expect(table.message).to_have_text("Wait a moment, and then tap once.")
    table.page.mouse.click(at[0] + 60, at[1])
    expect(table.page.locator(".own button.card")).to_have_count(5)
