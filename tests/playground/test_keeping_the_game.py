"""The page "Play" loses no game: to a slow reply, a double click, a link, a file or another tab."""

import json
import re

import pytest

import kortdomino as kd
from kortdomino import records
from kortdomino.series import Series
from tests.helpers import ROOT
from tests.playground.pages import GAME, greedy
from tests.plugins.making import variant

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.slow


def leave_a_bot_thinking(tab):
    """Move, and hold back the reply to the bot's request that follows."""
    tab.choose(kd.TradeCards("5D"))
    tab.hold_replies()
    tab.press("Trade")
    tab.page.wait_for_function("held.length === 1")
    tab.page.evaluate("held.shift()()")
    tab.page.wait_for_function("held.length === 1 && asked.at(-1) === 'bot'")


def test_replacing_the_game_while_a_bot_thinks_is_final(table):
    table.begin(kd.new_game(seed=7)).tap(kd.TradeCards("5D"))
    # Each reply in turn lets the file's game come up to the question, with a bot's still to come.
    table.choose(trade := kd.TradeCards(table.game().seats[0].hand))
    table.hold_replies()
    table.click(table.move_button(trade))
    table.open_file(records.dumps(new := kd.new_game(seed=8)).encode())
    table.page.wait_for_function("held.length === 2")
    table.page.evaluate("held.splice(0).forEach(deliver => deliver())")
    table.page.wait_for_function("held.length === 1 && asked.at(-1) === 'bot'")
    table.press("Replace it")
    expect(table.dialogs).to_have_count(0)
    table.release_replies()
    assert table.game() == new
    expect(table.status).to_have_text("Your turn")


def test_cancel_after_deal_cancels_and_undo_overtakes_a_bot(table):
    game = table.begin(kd.new_game(seed=7)).game()
    table.settings(seed="8")
    table.wait_for_replies()
    table.hold_replies()
    table.press("Deal")
    table.page.wait_for_function("held.length === 1")
    table.page.evaluate("held.shift()()")
    table.page.wait_for_function("held.length === 1 && asked.at(-1) === 'deal'")
    table.press("Cancel")
    table.release_replies()
    assert table.game() == game
    leave_a_bot_thinking(table)
    table.press("Match")
    expect(table.message).to_have_text("It is not your turn.")
    table.press("Undo")
    table.release_replies()
    assert table.game() == game
    expect(table.message).not_to_contain_text("not your turn")


@pytest.mark.parametrize("delay", [0, 150])
def test_a_double_click_does_one_thing(table, delay):
    def twice(locator):
        table.page.wait_for_timeout(550)
        table.tap_repeatedly(locator, [delay, delay])
        table.wait_for_replies()

    table.begin(kd.new_game(seed=7, variants=["solitaire"]))
    for turns in (1, 2):
        table.choose(kd.TradeCards(table.game().seats[0].hand[:1]))
        twice(table.button("Trade"))
        assert len(table.game().history) == turns
        assert "answer" not in table.message.get_attribute("class")
    twice(table.button("Undo"))
    assert len(table.game().history) == 1
    for name in ["Menu", "New game"]:
        twice(table.button(name))
        expect(table.dialogs).to_have_count(1)
    twice(table.button("Deal"))
    expect(table.dialogs).to_have_count(2)
    assert len(table.game().history) == 1


def test_a_link_survives_a_reload_while_it_loads_and_declining_it_changes_nothing(tab):
    tab.page.add_init_script("isHolding = !sessionStorage.again; sessionStorage.again = 1")
    tab.go("play.html?seed=7&variant=jokers").page.wait_for_function("asked.length > 0")
    tab.page.reload()
    tab.wait_for_turn()
    assert tab.game() == kd.new_game(variants=["jokers"], seed=7)
    tab.tap(greedy(tab.game()))
    game = tab.game()
    tab.go("play.html?seed=8&language=da&practice").press("Nej, behold")
    tab.page.wait_for_url("**/play.html")
    assert (tab.game(), tab.stored("preferences")) == (game, {"language": "en", "practice": False})
    expect(tab.button("Hint")).to_be_visible()
    tab.changing_the_game(
        lambda: tab.go("play.html?seed=8&language=da&practice").press("Ja, erstat")
    )
    assert (tab.game().seed, tab.stored("preferences")) == (8, {"language": "da", "practice": True})
    expect(tab.page.locator("h1")).to_contain_text("Spil")


def test_a_second_tab_follows_the_first_and_goes_on_when_that_is_closed(tab):
    other = tab.play("seed=7").another().play()
    leave_a_bot_thinking(tab)
    expect(other.page.locator(".pile [data-card]")).to_have_attribute("data-card", "5D")
    tab.page.close()
    other.wait_for_turn()
    assert other.game().turn.number == 4


def test_a_reply_is_dropped_if_another_tab_has_moved_meanwhile(tab):
    other = tab.play("seed=7").another().play()
    tab.hold_replies()
    tab.type("1-4 5")
    other.tap(kd.Match("1-6", "7H"))
    tab.page.wait_for_function("asked.at(-1) === 'show'")
    tab.release_replies()
    assert tab.game() == kd.new_game(seed=7).after("match 1-6 7H")
    expect(tab.page.locator(".own .matched [data-domino]")).to_have_attribute("data-domino", "1-6")


def test_a_change_that_is_still_awaited_gives_way_when_another_tab_is_touched(tab):
    other = tab.play("seed=7").another().play()
    tab.hold_replies()
    tab.type("1-4 5")
    other.choose(kd.TradeCards("5D"))
    tab.page.wait_for_function("asked.at(-1) === 'show'")
    tab.release_replies()
    assert tab.game() == kd.new_game(seed=7)


def test_a_bad_link_is_explained_and_there_is_still_a_game(tab):
    for query, problem in [
        ("variant=os:system", "there is no variant 'os'"),
        ("variant=<img src=x onerror=alert(1)>", "<img src=x"),
        ("seed=-1", "only digits"),
        ("players=3x", "must be a whole number"),
        ("bot=os:system", "no such bot"),
        ("variant=jokers&variant=no-wilds", "disagree about which cards are wild"),
    ]:
        expect(tab.go(f"play.html?{query}").message).to_contain_text(problem)
        tab.wait_for_turn()
        expect(tab.message).to_contain_text(problem)
        assert (tab.game().rules, tab.page.locator("#playground img").count()) == (
            kd.make_rules(),
            0,
        )


def test_a_damaged_or_foreign_file_is_refused_in_sight_and_the_game_stays(table):
    game = table.begin(kd.new_game(4, seed=7)).game()
    own = kd.new_game(variants=[variant(hand_size=lambda: 4)])
    for content, cause in [
        (records.dumps(game)[:-20], "It is damaged"),
        (records.dumps(Series.start(game.rules)), "It is a series"),
        ("", "It is damaged"),
        ("\udcff\udcd8 a photo", "It is damaged"),
        (records.dumps(own), "a variant that this page does not have"),
        ('{"name": "a package"}', "it is not a saved game"),
        ('{"format": 99}', "A later release"),
    ]:
        table.open_file(content.encode(errors="surrogateescape"))
        table.wait_for_replies()
        expect(table.message).to_contain_text(cause)
        expect(table.message).not_to_contain_text(re.compile("codec|load_series"))
        expect(table.message).to_be_in_viewport(ratio=1)
        assert table.game() == game
    table.tap(greedy(game))


@pytest.mark.parametrize("path", sorted(ROOT.glob("tests/samples/browser/*")), ids=lambda p: p.stem)
def test_what_each_release_stored_in_a_browser_still_opens(tab, path):
    stored = json.loads(path.read_text("utf-8"))
    tab.go("index.html").page.evaluate("stored => Object.assign(localStorage, stored)", stored)
    tab.play().menu("Det er sket")
    record = json.loads(stored[GAME])["record"]
    [name, *_] = records.read_meta(record)["kortdomino-play"]["names"]
    expect(tab.page.locator(".reading")).to_contain_text(
        f"{name.replace('Spiller 0', 'Du')} byttede"
    )
    assert tab.page.locator(".hand .card").count() == 6
    code = json.loads(stored["kortdomino-playground.code"])
    assert tab.write().download().decode() == code


def test_a_stored_game_that_cannot_be_opened_is_not_lost(tab):
    stored = [GAME, json.dumps({"record": "precious", "code": None})]
    tab.go("index.html").page.evaluate("([key, text]) => localStorage[key] = text", stored)
    expect(tab.go("play.html").message).to_contain_text("Your last game cannot be opened")
    assert tab.download() == b"precious"
    tab.settings()
    tab.press("Deal")
    tab.press("Keep it")
    assert tab.stored("game")["record"] == "precious"


def test_without_storage_the_game_goes_on_and_the_page_says_so(tab):
    tab.page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    tab.play("seed=7").type("1-4 5")
    expect(tab.status).to_have_text("Match again")
    expect(tab.message).to_contain_text("cannot keep the game")
